//! What a click does, with a tool that places things.

use std::collections::{BTreeMap, BTreeSet};

use toml::Value;

use super::form::Change;
use super::tools::{Tool, ToolSettings};
use crate::board::{Square, Tile};
use crate::content::{DoorState, KindId, Level, Scenario};
use crate::game::ui::cycled;
use crate::workshop::{Edit, Ids, Outline, Place, square_value, table_value};

struct Click<'a> {
    outline: &'a Outline,
    level: &'a Level,
    at: Square,
    /// The same square, and then its images in the mirror.
    images: Vec<Square>,
}

impl ToolSettings {
    pub fn place(&self, outline: &Outline, level: &Level, origin: Square, at: Square) -> Result<Change, String> {
        let click = Click { outline, level, at, images: self.mirror.on_map(origin).images(at) };
        let deck = &level.deck;
        match self.tool {
            Tool::Figure => click.lay("figure", |at| self.figure_at(level, at)),
            Tool::SetCounter => {
                click.lay("counter", |at| table_value([("at", square_value(at)), ("value", self.next_value())]))
            }
            Tool::Objective => click.objective(),
            Tool::Event => {
                let room_of = |at| deck.section_at(at).map(|room| deck.middle(room));
                click.events("enter", room_of).ok_or_else(|| say!(editor_click_room))
            }
            Tool::Console => {
                let aboard = |at| (deck.tile(at) != Tile::Outside).then_some(at);
                click.events("use", aboard).ok_or_else(|| say!(editor_click_for_console))
            }
            Tool::DoorState => click.next_door_state(),
            Tool::TeamEntry => click.next_owner(),
            _ => click.toggle_vacuum(),
        }
    }

    /// One that breathes gets a suit where there is no air.
    fn figure_at(&self, level: &Level, at: Square) -> Value {
        let mut figure = self.next_figure(level).try_into::<toml::Table>().unwrap_or_default();
        let id = figure.get("kind").and_then(Value::as_str).map(KindId::new);
        let kind = id.and_then(|id| level.catalogue.kinds.get(&id));
        if level.starts_in_vacuum(at) && kind.is_some_and(|kind| kind.breathes()) {
            figure.entry("suit").or_insert(1.into());
        }
        figure.insert("at".into(), square_value(at));
        figure.into()
    }
}

fn add(kind: &str, table: Value) -> Edit {
    Place::of(kind).new_item().set(table)
}

impl Click<'_> {
    /// The tables of a kind whose squares are `wanted`.
    fn standing(&self, kind: &str, wanted: impl Fn(Square) -> bool) -> Vec<Place> {
        let mut tables = self.outline.tables(&[kind]);
        tables.retain(|table| self.outline.anchor(table).is_some_and(&wanted));
        tables
    }

    /// Puts a table on each image that is free floor, or shows the one that is there.
    fn lay(&self, kind: &str, table_at: impl Fn(Square) -> Value) -> Result<Change, String> {
        if let Some(earlier) = self.standing(kind, |own| own == self.at).first() {
            return Ok(Change::show(earlier));
        }
        let is_floor = |at: Square| matches!(self.level.deck.tile(at), Tile::Floor | Tile::Tunnel);
        if !is_floor(self.at) {
            return Err(say!(editor_click_floor));
        }
        let is_free = |image: &Square| is_floor(*image) && self.standing(kind, |own| own == *image).is_empty();
        let added = self.images.iter().copied().filter(is_free).map(|image| add(kind, table_at(image)));
        Ok(Change::of(added).showing(&self.outline.end_of(&Place::of(kind))))
    }

    /// One for each room or square that `site_of` gives, however many images fall in it. `None` if the click is in none.
    fn events(&self, trigger: &str, site_of: impl Fn(Square) -> Option<Square>) -> Option<Change> {
        site_of(self.at)?;
        let mut sites = BTreeSet::new();
        let mut added = Vec::new();
        for &image in &self.images {
            if let Some(site) = site_of(image)
                && sites.insert(site)
            {
                added.push(add("event", table_value([(trigger, square_value(image))])));
            }
        }
        Some(Change::of(added).showing(&self.outline.end_of(&Place::of("event"))))
    }

    /// To kill or protect the figure that is there, to leave by the entry, or to reach the square.
    fn objective(&self) -> Result<Change, String> {
        let Self { outline, level, at, .. } = *self;
        let next = outline.end_of(&Place::of("objective"));
        let square = ("at", square_value(at));
        let figure = outline.figures().into_iter().find(|figure| outline.square(&figure.key("at")) == Some(at));
        let edits = if let Some(figure) = figure {
            let kind = outline.word(&figure.key("kind")).unwrap_or_default();
            let id = outline.id(&figure).unwrap_or_else(|| outline.fresh_id(Ids::Figures, &kind));
            let who = ("figure", id.as_str().into());
            let table = if outline.word(&figure.key("side")).as_deref() == Some("defender") {
                table_value([("kind", "kill".into()), who, square])
            } else {
                table_value([("kind", "protect".into()), who])
            };
            vec![figure.key("id").set(id), next.set(table)]
        } else if level.deck.is_entry(at) {
            vec![next.set(table_value([("kind", "escape".into()), square]))]
        } else if level.deck.section_at(at).is_some() {
            vec![next.set(table_value([("kind", "reach".into()), square]))]
        } else {
            return Err(say!(editor_click_for_objective));
        };
        Ok(Change::of(edits).showing(&next))
    }

    fn next_door_state(&self) -> Result<Change, String> {
        let deck = &self.level.deck;
        if deck.door_at(self.at).is_none() {
            return Err(say!(editor_click_door));
        }
        let next = cycled(&DoorState::INTACT, self.level.door_state(self.at), 1);
        let first_square = |at: Square| deck.door_at(at).map(|door| deck.door_squares(door)[0]);
        let doors: BTreeSet<_> = self.images.iter().copied().filter_map(first_square).collect();
        let old = self.standing("door", |at| first_square(at).is_some_and(|first| doors.contains(&first)));
        let mut edits = self.outline.removing(old);
        // A door that would be in this state anyway needs no table.
        let unset = Level { doors: Vec::new(), ..self.level.clone() };
        for at in doors.into_iter().filter(|&at| unset.door_state(at) != next) {
            edits.push(add("door", table_value([("at", square_value(at)), ("state", next.to_string().into())])));
        }
        Ok(Change::of(edits))
    }

    fn toggle_vacuum(&self) -> Result<Change, String> {
        let deck = &self.level.deck;
        if deck.section_at(self.at).is_none() {
            return Err(say!(editor_click_room));
        }
        let rooms: BTreeMap<_, _> =
            self.images.iter().rev().filter_map(|&at| Some((deck.section_at(at)?, at))).collect();
        let old = self.standing("vacuum", |at| deck.section_at(at).is_some_and(|room| rooms.contains_key(&room)));
        let new = rooms.values().map(|&at| add("vacuum", table_value([("at", square_value(at))])));
        Ok(if old.is_empty() { Change::of(new) } else { Change::of(self.outline.removing(old)) })
    }

    /// Gives an entry to the next team that has none or, after the last, to nobody.
    fn next_owner(&self) -> Result<Change, String> {
        let level = self.level;
        if level.scenario == Scenario::LastStand {
            return Err(say!(editor_last_stand_has_no_entry));
        }
        let entry = level.deck.entry_at(self.at).ok_or_else(|| say!(editor_click_entry))?;
        let squares = &level.deck.entries()[entry];
        let owner = level.entries.iter().find(|(given, _)| squares.contains(given)).map(|&(_, side)| side);
        let next =
            level.team_sides().find(|team| Some(*team) > owner && level.entries.iter().all(|(_, side)| side != team));
        let mut edits = self.outline.removing(self.standing("entry", |at| squares.contains(&at)));
        if let Some(team) = next {
            edits
                .push(add("entry", table_value([("at", square_value(squares[0])), ("side", team.to_string().into())])));
        }
        if edits.is_empty() {
            return Err(say!(editor_entries_all_given));
        }
        Ok(Change::of(edits))
    }
}
