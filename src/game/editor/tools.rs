//! The editor's tools, and what each does to a level.

use std::collections::{BTreeMap, BTreeSet};

use toml::Value;

use super::form::Change;
use super::mirror::Mirror;
use crate::board::{Square, Tile};
use crate::content::{DoorState, KindId, Level, Scenario, Side, count, normalise};
use crate::game::ui::cycled;
use crate::workshop::{Area, Edit, Ids, Outline, Place, Stroke, block, corridor, room, square_value, table_value};

pub const TOO_LARGE: &str = "A map is at most 256 squares each way";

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
                *drawn = if *drawn == '#' { letter } else { *drawn };
            }
        }
        all.into_iter().collect()
    }

    /// Has the next figure or prize be like the one that is being inspected.
    pub fn learn(&mut self, outline: &Outline, table: &Place) {
        match (table.name(), outline.get(table).cloned()) {
            ("figure", Some(Value::Table(mut figure))) => {
                figure.retain(|key, _| !["at", "id", "name", "reserve"].contains(&key));
                figure.extend((table.0.len() > 2).then(|| ("extra".to_owned(), true.into())));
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
    pub fn stamp(&self, level: &Level) -> Value {
        let is_known = |figure: &Value| {
            let kind = figure.get("kind").and_then(Value::as_str);
            kind.is_none_or(|kind| level.catalogue.kinds.contains_key(&KindId::new(&normalise(kind))))
        };
        self.figure.clone().filter(is_known).unwrap_or_else(|| {
            let line = level.defenders.iter().max_by_key(|line| line.weight);
            let (side, kind) = line.map_or((Side::Team1, "trooper"), |line| (Side::Defender, line.kind.as_str()));
            let weapon = line.and_then(|line| line.weapon).map(|weapon| ("weapon", weapon.as_str().into()));
            let fields = [("side", side.to_string().into()), ("kind", kind.into())]
                .into_iter()
                .chain(weapon)
                .chain([("extra", true.into())]);
            Value::Table(fields.map(|(key, value)| (key.to_owned(), value)).collect())
        })
    }

    /// What a click does, with a tool that places things.
    pub fn place(&self, outline: &Outline, level: &Level, origin: Square, at: Square) -> Result<Change, &'static str> {
        let images = self.mirror.on_map(origin).images(at);
        let is_floor = |at: &Square| matches!(level.deck.tile(*at), Tile::Floor | Tile::Tunnel);
        let lay = |kind: &str, table: &dyn Fn(Square) -> Value| {
            if let Some(earlier) = standing(outline, kind, |own| own == at).first() {
                return Ok(Change::show(earlier));
            }
            let free = images
                .iter()
                .filter(|image| is_floor(image) && standing(outline, kind, |own| own == **image).is_empty());
            let laid =
                Change::of(free.map(|&image| add(kind, table(image)))).showing(&outline.end_of(&Place::of(kind)));
            is_floor(&at).then_some(laid).ok_or("Click a square of floor")
        };
        // One for each room or square, however many images fall in it.
        let events = |trigger: &str, place_of: &dyn Fn(Square) -> Option<Square>| {
            place_of(at)?;
            let mut squares: Vec<_> = images.iter().copied().filter(|&image| place_of(image).is_some()).collect();
            let mut known = BTreeSet::new();
            squares.retain(|&image| known.insert(place_of(image)));
            let added = squares.into_iter().map(|image| add("event", table_value([(trigger, square_value(image))])));
            Some(Change::of(added).showing(&outline.end_of(&Place::of("event"))))
        };
        let deck = &level.deck;
        match self.tool {
            Tool::Figure => lay("figure", &|at| self.figure_at(level, at)),
            Tool::SetCounter => lay("counter", &|at| {
                table_value([("at", square_value(at)), ("value", self.value.clone().unwrap_or(20.into()))])
            }),
            Tool::Objective => objective(outline, level, at),
            Tool::Event => events("enter", &|at| Some(deck.middle(deck.section_at(at)?))).ok_or("Click inside a room"),
            Tool::Console => events("use", &|at| (deck.tile(at) != Tile::Outside).then_some(at))
                .ok_or("Click floor, or a wall or a crate beside it"),
            Tool::DoorState => next_door_state(outline, level, &images),
            Tool::TeamEntry => next_owner(outline, level, at),
            _ => toggle_vacuum(outline, level, &images),
        }
    }

    /// One that breathes gets a suit where there is no air.
    fn figure_at(&self, level: &Level, at: Square) -> Value {
        let mut figure = self.stamp(level).try_into::<toml::Table>().unwrap_or_default();
        let kind =
            figure.get("kind").and_then(Value::as_str).and_then(|kind| level.catalogue.kinds.get(&KindId::new(kind)));
        if level.starts_in_vacuum(at) && kind.is_some_and(|kind| kind.breathes()) {
            figure.entry("suit").or_insert(1.into());
        }
        figure.insert("at".into(), square_value(at));
        figure.into()
    }
}

fn add(kind: &str, table: Value) -> Edit {
    Place::of(kind).item(usize::MAX).set(table)
}

/// The tables of a kind whose squares are `wanted`.
fn standing(outline: &Outline, kind: &str, wanted: impl Fn(Square) -> bool) -> Vec<Place> {
    outline
        .tables(&[kind])
        .into_iter()
        .filter(|table| outline.anchor(table).is_some_and(|(_, at)| wanted(at)))
        .collect()
}

/// Removes whatever stands in these areas.
pub fn erasing(outline: &Outline, areas: &[Area]) -> Vec<Edit> {
    let named = outline.squares().into_iter().filter(|&(_, at)| areas.iter().any(|area| area.contains(at)));
    outline.removing(named.map(|(place, _)| place.owner()).collect())
}

/// To kill the figure that is there, to leave by the entry, or to reach the square.
fn objective(outline: &Outline, level: &Level, at: Square) -> Result<Change, &'static str> {
    let next = outline.end_of(&Place::of("objective"));
    let square = ("at", square_value(at));
    let quarry = outline.figures().into_iter().find(|figure| outline.square(&figure.key("at")) == Some(at));
    let edits = match quarry {
        Some(figure) => {
            let id = outline.id(&figure).unwrap_or_else(|| {
                outline.fresh_id(Ids::Figures, &outline.word(&figure.key("kind")).unwrap_or_default())
            });
            let kind = |kind: &str| ("kind", kind.into());
            let who = ("figure", id.as_str().into());
            let is_foe = outline.word(&figure.key("side")).as_deref() == Some("defender");
            let table =
                if is_foe { table_value([kind("kill"), who, square]) } else { table_value([kind("protect"), who]) };
            vec![figure.key("id").set(id), next.set(table)]
        }
        None if level.deck.is_entry(at) => vec![next.set(table_value([("kind", "escape".into()), square]))],
        None if level.deck.section_at(at).is_some() => vec![next.set(table_value([("kind", "reach".into()), square]))],
        None => return Err("Click a figure, an entry or a square of floor"),
    };
    Ok(Change::of(edits).showing(&next))
}

fn next_door_state(outline: &Outline, level: &Level, images: &[Square]) -> Result<Change, &'static str> {
    let deck = &level.deck;
    deck.door_at(images[0]).ok_or("Click a door")?;
    let next = cycled(&DoorState::INTACT, level.door_state(images[0]), 1);
    let doors: BTreeSet<_> =
        images.iter().filter_map(|&at| deck.door_at(at)).map(|door| deck.door_squares(door)[0]).collect();
    let old = standing(outline, "door", |at| {
        deck.door_at(at).is_some_and(|door| doors.contains(&deck.door_squares(door)[0]))
    });
    let unset = Level { doors: Vec::new(), ..level.clone() };
    let new = doors.iter().filter(|&&at| unset.door_state(at) != next);
    let new = new.map(|&at| add("door", table_value([("at", square_value(at)), ("state", next.to_string().into())])));
    Ok(Change::of(outline.removing(old).into_iter().chain(new)))
}

fn toggle_vacuum(outline: &Outline, level: &Level, images: &[Square]) -> Result<Change, &'static str> {
    let deck = &level.deck;
    deck.section_at(images[0]).ok_or("Click inside a room")?;
    let rooms: BTreeMap<_, _> = images.iter().rev().filter_map(|&at| Some((deck.section_at(at)?, at))).collect();
    let old = standing(outline, "vacuum", |at| deck.section_at(at).is_some_and(|room| rooms.contains_key(&room)));
    let new = rooms.values().map(|&at| add("vacuum", table_value([("at", square_value(at))])));
    Ok(if old.is_empty() { Change::of(new) } else { Change::of(outline.removing(old)) })
}

/// Gives an entry to the next team that has none or, after the last, to nobody.
fn next_owner(outline: &Outline, level: &Level, at: Square) -> Result<Change, &'static str> {
    if level.scenario == Scenario::LastStand {
        return Err("In a last stand the team starts in a room, and has no entry");
    }
    let squares = &level.deck.entries()[level.deck.entry_at(at).ok_or("Click an entry")?];
    let owner = level.entries.iter().find(|(given, _)| squares.contains(given)).map(|&(_, side)| side);
    let is_free = |team: &Side| Some(*team) > owner && level.entries.iter().all(|(_, side)| side != team);
    let given =
        |team: Side| add("entry", table_value([("at", square_value(squares[0])), ("side", team.to_string().into())]));
    let old = outline.removing(standing(outline, "entry", |at| squares.contains(&at)));
    let change = Change::of(old.into_iter().chain(level.team_sides().find(is_free).map(given)));
    Some(change)
        .filter(|change| !change.edits.is_empty())
        .ok_or("Every team has its entry. Click one of those to free it")
}

/// What a change took away that the map may not have shown.
pub fn what_went(before: &Outline, after: &Outline) -> Option<String> {
    let sizes = |outline: &Outline| {
        let events = outline.tables(&["event"]);
        let effects = |key| events.iter().map(|event| outline.items(&event.key(key)).len()).sum::<usize>();
        [events.len(), effects("figure"), effects("door"), outline.tables(&["objective"]).len()]
    };
    let things =
        [("event", ""), ("figure", " that an event brought"), ("door", " that an event worked"), ("objective", "")];
    let gone = sizes(before).into_iter().zip(sizes(after)).map(|(before, after)| before.saturating_sub(after));
    let parts: Vec<_> =
        gone.zip(things).filter(|(gone, _)| *gone > 0).map(|(gone, (thing, how))| count(gone, thing) + how).collect();
    (!parts.is_empty()).then(|| format!("Erased {}. Ctrl+Z undoes that", parts.join(", ")))
}
