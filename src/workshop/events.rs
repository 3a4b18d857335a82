//! Does each event name things that there are, and do no events wait on each other in a circle?

use std::collections::BTreeMap;

use pathfinding::prelude::bfs_loop;

use super::script::{COUNTING, Checker};
use crate::board::{Grid, Tile};
use crate::content::{Console, Goal, Level, Name, Problems, ScriptEvent, Side, Spot, Spots, Trigger, suggest};

pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let mut checker = Checker { level, walk, problems };
    let of_events = level.events.iter().zip(&spots.event_keys).map(|(event, keys)| (event.id, &keys["id"]));
    let of_objectives = level.objectives.iter().map(|objective| objective.id).zip(&spots.objectives);
    let mut ids = Vec::new();
    for (id, spot) in of_events.chain(of_objectives) {
        let Some(id) = id else { continue };
        if ids.contains(&id) {
            checker.problems.error(
                spot,
                format!("the id `{id}` is given twice"),
                "each event and objective needs its own",
            );
        }
        ids.push(id);
    }
    for (index, event) in level.events.iter().enumerate() {
        let spot = &spots.events[index];
        let keys = &spots.event_keys[index];
        checker.trigger(event, spot, keys, &ids);
        checker.effects(index, spot, keys);
        checker.squares_of_effects(event, keys);
        checker.names_in_effects(event, keys);
    }
    let event_ids: Vec<_> = level.events.iter().filter_map(|event| event.id).collect();
    for (objective, spot) in level.objectives.iter().zip(&spots.objectives) {
        if let Goal::Trigger { event } = objective.goal {
            checker.known(event, &event_ids, "event", spot);
        }
        let is_revealed = objective.id.is_some_and(|id| level.events.iter().any(|event| event.reveals.contains(&id)));
        if objective.hidden && !is_revealed {
            let hint = match objective.id {
                Some(id) => format!("have an event `reveal` \"{id}\""),
                None => "give it an `id`, and have an event `reveal` that".into(),
            };
            checker.problems.warn(spot, "no event reveals this hidden objective", hint);
        }
    }
}

/// The ids that must come before this one can: those in an event's `after`, a `trigger` objective's event, and the one event
/// that reveals a hidden objective.
fn awaited(level: &Level, id: Name) -> Vec<Name> {
    let before = |event: &ScriptEvent| if let Trigger::After(ids) = &event.trigger { ids.clone() } else { Vec::new() };
    let mut ids: Vec<_> = level.events.iter().filter(|event| event.id == Some(id)).flat_map(before).collect();
    for objective in level.objectives.iter().filter(|objective| objective.id == Some(id)) {
        if let Goal::Trigger { event } = objective.goal {
            ids.push(event);
        }
    }
    let revealers: Vec<_> = level.events.iter().filter(|event| event.reveals.contains(&id)).collect();
    if let [only] = revealers[..] {
        ids.extend(before(only));
    }
    ids
}

/// The place of each of an event's keys.
type Keys = BTreeMap<&'static str, Spot>;

impl Checker<'_> {
    fn known(&mut self, id: Name, ids: &[Name], what: &str, spot: &Spot) {
        if !ids.contains(&id) {
            let names: Vec<_> = ids.iter().map(Name::to_string).collect();
            let hint = if ids.is_empty() { format!("give one `id = \"{id}\"`") } else { suggest(id.as_str(), &names) };
            self.problems.error(spot, format!("no {what} has the id `{id}`"), hint);
        }
    }

    fn trigger(&mut self, event: &ScriptEvent, spot: &Spot, keys: &Keys, ids: &[Name]) {
        if let Some(id) = event.timing.unless {
            self.known(id, ids, "event or objective", &keys["unless"]);
        }
        match &event.trigger {
            Trigger::Round(_) => {}
            &Trigger::Enter(at) => {
                self.room(at, spot);
            }
            &Trigger::Falls(id) => {
                self.figure(id, &keys["falls"]);
            }
            Trigger::Use(console) => self.console(console, spot),
            Trigger::After(before) => {
                for &id in before {
                    self.known(id, ids, "event or objective", &keys["after"]);
                }
                self.circle(event, &keys["after"]);
            }
        }
    }

    fn console(&mut self, console: &Console, spot: &Spot) {
        let deck = &self.level.deck;
        let has_floor = console.at.neighbours().iter().any(|&at| deck.tile(at).is_walkable());
        if !has_floor || matches!(deck.tile(console.at), Tile::Outside | Tile::Door) {
            let cause = format!("the console at {} is not on floor, or on a wall or a crate beside floor", console.at);
            self.problems.error(spot, cause, COUNTING);
        }
        let first = self.level.consoles().into_iter().find(|first| first.at == console.at);
        if console.difficulty.is_some() && first.is_some_and(|first| first.difficulty != console.difficulty) {
            let cause = "an earlier event gives this console another `difficulty`";
            self.problems.error(spot, cause, "give it in the first alone");
        }
    }

    fn circle(&mut self, event: &ScriptEvent, spot: &Spot) {
        let mut own = event.id.iter().chain(&event.reveals);
        if let Some(circle) = own.find_map(|id| bfs_loop(id, |&id| awaited(self.level, id))) {
            let circle: Vec<_> = circle.iter().map(|id| format!("`{id}`")).collect();
            let cause = format!("these wait on each other in a circle: {}", circle.join(" after "));
            self.problems.error(spot, cause, "give one of them another trigger");
        }
    }

    fn effects(&mut self, index: usize, spot: &Spot, keys: &Keys) {
        let level = self.level;
        let ScriptEvent { id, timing, message, doors, blasts, breaches, nests, counters, reveals, end, .. } =
            &level.events[index];
        let brought: Vec<_> = level.figures.iter().filter(|one| one.event == Some(index)).collect();
        let lists =
            doors.len() + brought.len() + blasts.len() + breaches.len() + nests.len() + counters.len() + reveals.len();
        if lists == 0 && message.is_none() && end.is_none() && id.is_none() {
            self.problems.warn(
                spot,
                "this event does nothing",
                "give it an effect, such as a `message`, or an `id` for others to wait on",
            );
        }
        if timing.repeat.is_some() && brought.iter().any(|figure| figure.id.is_some()) {
            self.problems.error(
                &keys["repeat"],
                "a figure that comes again and again can have no `id`",
                "remove the one or the other",
            );
        }
    }

    fn squares_of_effects(&mut self, event: &ScriptEvent, keys: &Keys) {
        let level = self.level;
        for &(at, weapon) in &event.blasts {
            if !level.catalogue.weapon(weapon).is_area() {
                let cause = format!("`{weapon}` is a gun, and makes no blast");
                self.problems.error(&keys["blast"], cause, "name one that has a `radius`");
            } else if !level.deck.tile(at).is_walkable() {
                self.problems.error(&keys["blast"], format!("the blast at {at} is not on open deck"), COUNTING);
            }
        }
        for &at in &event.breaches {
            self.room(at, &keys["breach"]);
        }
        for &(at, _) in &event.counters {
            self.floor(at, "counter", &keys["counter"]);
        }
        for &at in &event.nests {
            if level.sides().all(Side::is_team) {
                let cause = "a cold wreck has no defender to hatch for";
                self.problems.error(&keys["nest"], cause, "choose another `scenario`");
            } else if level.deck.tile(at) != Tile::Floor {
                self.problems.error(&keys["nest"], format!("the nest at {at} is not on the floor"), COUNTING);
            }
        }
    }

    fn names_in_effects(&mut self, event: &ScriptEvent, keys: &Keys) {
        let level = self.level;
        let hidden: Vec<_> =
            level.objectives.iter().filter(|objective| objective.hidden).filter_map(|objective| objective.id).collect();
        for &id in &event.reveals {
            self.known(id, &hidden, "hidden objective", &keys["reveal"]);
        }
        if let Some(winner) = event.end.and_then(|end| end.winner())
            && level.sides().all(|side| side != winner)
        {
            self.problems.error(&keys["end"], format!("{winner} is not in this battle"), "check `end` and `teams`");
        }
    }
}
