//! Can each objective be met, and does everything that names a square name a fit one?

use crate::board::{FAR, Grid, Square, Tile};
use crate::content::{Atmosphere, FigureId, Goal, Level, Placement, Problems, Scenario, Spot, Spots, suggest};

pub(super) const COUNTING: &str = "squares are [x, y], counted from 0 at the top left of the map";

pub(super) struct Checker<'a> {
    pub level: &'a Level,
    /// Steps from wherever a team may start.
    pub walk: &'a Grid<i32>,
    pub problems: &'a mut Problems,
}

pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let mut checker = Checker { level, walk, problems };
    for (index, (objective, spot)) in level.objectives.iter().zip(&spots.objectives).enumerate() {
        checker.objective(objective.goal, spot);
        let is_twin = |other: Goal| other == objective.goal || (other.is_escape() && objective.goal.is_escape());
        if level.objectives[..index].iter().any(|earlier| is_twin(earlier.goal)) {
            checker.problems.error(spot, "this objective repeats an earlier one", "keep one of them");
        }
    }

    for (&(at, _), spot) in level.set_counters.iter().zip(&spots.counters) {
        checker.floor(at, "counter", spot);
    }
    for (&at, spot) in level.vacuum.iter().zip(&spots.vacuum) {
        checker.room(at, spot);
        if level.atmosphere == Atmosphere::Vacuum {
            checker.problems.warn(spot, "the whole wreck is in vacuum already", "remove this, or `atmosphere`");
        }
    }
    for (lesson, spot) in level.lessons.iter().zip(&spots.lessons) {
        if let Some(at) = lesson.at
            && !level.deck.tile(at).is_walkable()
        {
            checker.problems.error(spot, format!("the lesson points at {at}, where nobody can stand"), COUNTING);
        }
    }
    checker.given_entries(spots);
}

impl<'a> Checker<'a> {
    fn objective(&mut self, goal: Goal, spot: &Spot) {
        let level = self.level;
        match goal {
            Goal::Reach { at } => self.floor(at, "objective", spot),
            Goal::Retrieve { at } => {
                self.floor(at, "objective", spot);
                self.way_home(spot);
            }
            Goal::Kill { figure, at } => {
                if let Some(at) = at {
                    self.room(at, spot);
                }
                self.quarry(figure, spot);
            }
            Goal::Escape { at: Some(at), .. } => {
                if self.entry(at, spot) {
                    self.reach(at, "way out", spot);
                }
            }
            Goal::Escape { at: None, .. } => self.way_home(spot),
            Goal::Protect { figure } => {
                self.figure(figure, spot);
            }
            Goal::Hold { at, rounds } => {
                if self.room(at, spot) {
                    self.reach(at, "objective", spot);
                }
                if rounds > level.rounds {
                    let cause =
                        format!("the room is to be held for {rounds} rounds, and the battle has {}", level.rounds);
                    self.problems.error(spot, cause, "lower the one `rounds`, or raise the other");
                }
            }
            Goal::Scenario | Goal::Trigger { .. } => {}
        }
    }

    fn quarry(&mut self, id: FigureId, spot: &Spot) {
        let Some(quarry) = self.figure(id, spot) else { return };
        if quarry.side.is_team() && !self.level.is_race() {
            self.problems.error(spot, format!("`{id}` is one of the team"), "name a defender");
        } else if let Some(at) = quarry.at {
            self.reach(at, "objective", spot);
        }
    }

    pub fn figure(&mut self, id: FigureId, spot: &Spot) -> Option<&'a Placement> {
        let found = self.level.figures.iter().find(|figure| figure.id == Some(id));
        if found.is_none() {
            let ids: Vec<_> = self.level.figures.iter().filter_map(|one| Some(one.id?.to_string())).collect();
            let list_it = format!("list it as a [[figure]] with `id = \"{id}\"`");
            let hint = if ids.is_empty() { list_it } else { suggest(id.as_str(), &ids) };
            self.problems.error(spot, format!("no figure has the id `{id}`"), hint);
        }
        found
    }

    fn way_home(&mut self, spot: &Spot) {
        let level = self.level;
        let has_own_entry = level.scenario != Scenario::LastStand || level.rescue;
        if level.deck.entries().is_empty() || !(has_own_entry || level.exit().is_some()) {
            let hint = "mark an entry with `E`, and in a last stand name it in an `escape` objective's `at`";
            self.problems.error(spot, "this objective needs a way out, and the team has none", hint);
        }
    }

    fn given_entries(&mut self, spots: &Spots) {
        let level = self.level;
        let deck = &self.level.deck;
        for (index, (&(at, side), spot)) in level.entries.iter().zip(&spots.entries).enumerate() {
            let mut earlier = level.entries[..index].iter();
            if !self.entry(at, spot) {
                continue;
            }
            if level.scenario == Scenario::LastStand {
                self.problems.error(spot, "the team of a last stand comes in by no entry", "remove this [[entry]]");
            } else if level.team_sides().all(|team| team != side) {
                self.problems.error(spot, format!("{side} is not in this battle"), "check `side` and `teams`");
            } else if earlier.any(|&(other, owner)| owner == side || deck.entry_at(other) == deck.entry_at(at)) {
                self.problems.error(spot, "this team, or this entry, is given twice", "each team has one of its own");
            }
        }
    }

    fn entry(&mut self, at: Square, spot: &Spot) -> bool {
        let is_entry = self.level.deck.is_entry(at);
        if !is_entry {
            self.problems.error(spot, format!("there is no entry at {at}"), "give a square that has `E` on the map");
        }
        is_entry
    }

    pub fn room(&mut self, at: Square, spot: &Spot) -> bool {
        let is_in_room = self.level.deck.section_at(at).is_some();
        if !is_in_room {
            self.problems.error(spot, format!("{at} is in no room"), COUNTING);
        }
        is_in_room
    }

    pub fn floor(&mut self, at: Square, what: &str, spot: &Spot) {
        let deck = &self.level.deck;
        if !matches!(deck.tile(at), Tile::Floor | Tile::Tunnel) {
            self.problems.error(spot, format!("the {what} at {at} is not on the floor"), COUNTING);
        } else if deck.is_site(at, 'N') {
            self.problems.error(spot, format!("the {what} at {at} is on a nest site"), "move one of them");
        } else {
            self.reach(at, what, spot);
        }
    }

    fn reach(&mut self, at: Square, what: &str, spot: &Spot) {
        if self.level.deck.tile(at).is_walkable() && self.walk[at] == FAR {
            self.problems.error(spot, format!("nobody can reach the {what} at {at}"), "open a way to it from an entry");
        }
    }
}
