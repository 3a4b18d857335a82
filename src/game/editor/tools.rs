//! The editor's tools, and what those that draw do to a level.

use std::collections::BTreeMap;

use toml::Value;

use super::mirror::Mirror;
use crate::board::Square;
use crate::content::{KindId, Level, Side, normalise};
use crate::workshop::{Area, Edit, Outline, Place, Stroke, block, corridor, room};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    Select,
    Paste,
    #[default]
    Room,
    Corridor,
    Erase,
    /// Paints a map letter.
    Letter(char),
    Figure,
    Objective,
    Event,
    Console,
    DoorState,
    TeamEntry,
    Vacuum,
    SetCounter,
}

/// The tool in hand, and what it works with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolSettings {
    pub tool: Tool,
    pub mirror: Mirror,
    /// The figure that was last inspected, less what was its alone. The next one is like it.
    figure: Option<Value>,
    /// That of the prize that was last inspected.
    value: Option<Value>,
}

impl Tool {
    /// The squares that a drag over `trail` would change, if this tool draws.
    fn strokes(self, trail: &[Square], letter: impl Fn(Square) -> char) -> Vec<Stroke> {
        let Some(&from) = trail.first() else { return Vec::new() };
        let Some(&to) = trail.last() else { return Vec::new() };
        match self {
            Self::Room if from.x.abs_diff(to.x).min(from.y.abs_diff(to.y)) < 2 => Vec::new(),
            Self::Room => room(from, to, letter),
            Self::Corridor => corridor(from, to, letter),
            Self::Erase => block(from, to).map(|at| (at, ' ')).collect(),
            // A tunnel brings its own walls.
            Self::Letter('~') => {
                let round =
                    trail.iter().flat_map(|at| at.around(1)).filter(|&at| letter(at) == ' ' && !trail.contains(&at));
                round.map(|at| (at, '#')).chain(trail.iter().map(|&at| (at, '~'))).collect()
            }
            Self::Letter(letter) => trail.iter().map(|&at| (at, letter)).collect(),
            _ => Vec::new(),
        }
    }

    pub fn draws(self) -> bool {
        matches!(self, Self::Room | Self::Corridor | Self::Erase | Self::Letter(_))
    }
}

impl ToolSettings {
    /// With their images in the mirror. Where a shape overlaps its image, floor comes before wall.
    pub fn strokes(&self, level: &Level, origin: Square, trail: &[Square]) -> Vec<Stroke> {
        let mut all = BTreeMap::new();
        for reflection in self.mirror.on_map(origin).reflections() {
            let strokes = self.tool.strokes(trail, |at| level.deck.letter(reflection.reflect(at)));
            for (at, letter) in strokes.into_iter().collect::<BTreeMap<_, _>>() {
                let drawn = all.entry(reflection.reflect(at)).or_insert(letter);
                if *drawn == '#' {
                    *drawn = letter;
                }
            }
        }
        all.into_iter().collect()
    }

    /// Has the next figure or prize be like the one that is being inspected.
    pub fn learn(&mut self, outline: &Outline, table: &Place) {
        match (table.name(), outline.get(table).cloned()) {
            ("figure", Some(Value::Table(mut figure))) => {
                figure.retain(|key, _| !["at", "id", "name", "reserve"].contains(&key));
                if table.is_nested() {
                    figure.insert("extra".into(), true.into());
                }
                self.figure = Some(figure.into());
            }
            ("counter", _) => self.value = outline.get(&table.key("value")).cloned(),
            _ => {}
        }
    }

    /// The next figure goes on naming a kind or a weapon that is renamed.
    pub fn follow_renames(&mut self, edits: &[Edit]) {
        let Some(Value::Table(figure)) = &mut self.figure else { return };
        for edit in edits {
            let Edit::Rename(entry, new) = edit else { continue };
            let keys: &[&str] = if entry.parent().name() == "kinds" { &["kind"] } else { &["weapon", "gear"] };
            for (_, value) in figure.iter_mut().filter(|(key, _)| keys.contains(&key.as_str())) {
                let ids = match value {
                    Value::Array(ids) => ids.as_mut_slice(),
                    id => std::slice::from_mut(id),
                };
                for id in ids.iter_mut().filter(|id| id.as_str().is_some_and(|id| normalise(id) == entry.name())) {
                    *id = new.as_str().into();
                }
            }
        }
    }

    /// The level's commonest defender, at first or if the last figure's kind has gone.
    pub fn next_figure(&self, level: &Level) -> Value {
        if let Some(figure) = &self.figure {
            let kind = figure.get("kind").and_then(Value::as_str);
            if kind.is_none_or(|kind| level.catalogue.kinds.contains_key(&KindId::new(&normalise(kind)))) {
                return figure.clone();
            }
        }
        commonest_defender(level)
    }

    /// What the next prize is worth.
    pub fn next_value(&self) -> Value {
        self.value.clone().unwrap_or(20.into())
    }
}

/// Or a trooper, in a level that has no defenders.
fn commonest_defender(level: &Level) -> Value {
    let line = level.defenders.iter().max_by_key(|line| line.weight);
    let (side, kind) = line.map_or((Side::Team1, "trooper"), |line| (Side::Defender, line.kind.as_str()));
    let mut figure = toml::Table::new();
    figure.insert("side".into(), side.to_string().into());
    figure.insert("kind".into(), kind.into());
    if let Some(weapon) = line.and_then(|line| line.weapon) {
        figure.insert("weapon".into(), weapon.as_str().into());
    }
    figure.insert("extra".into(), true.into());
    figure.into()
}

/// Removes whatever stands in these areas.
pub fn erasing(outline: &Outline, areas: &[Area]) -> Vec<Edit> {
    let named = outline.squares().into_iter().filter(|&(_, at)| areas.iter().any(|area| area.contains(at)));
    outline.removing(named.map(|(place, _)| place.owner()).collect())
}

/// What a change took away that the map may not have shown.
pub fn what_was_erased(before: &Outline, after: &Outline) -> Option<String> {
    let mut parts = Vec::new();
    let mut tally = |count_in: fn(&Outline) -> usize, words: fn(usize) -> String| {
        let gone = count_in(before).saturating_sub(count_in(after));
        if gone > 0 {
            parts.push(words(gone));
        }
    };
    tally(|outline| outline.tables(&["event"]).len(), |count| say!(editor_erased_events, count));
    tally(|outline| count_effects(outline, "figure"), |count| say!(editor_erased_figures, count));
    tally(|outline| count_effects(outline, "door"), |count| say!(editor_erased_doors, count));
    tally(|outline| outline.tables(&["objective"]).len(), |count| say!(editor_erased_objectives, count));
    (!parts.is_empty()).then(|| say!(editor_erased, things = parts.join(", ")))
}

/// Of one kind, in all the events.
fn count_effects(outline: &Outline, key: &str) -> usize {
    outline.tables(&["event"]).iter().map(|event| outline.items(&event.key(key)).len()).sum()
}
