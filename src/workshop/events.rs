//! Does each event name things that there are, and do no events wait on each other in a circle?

use pathfinding::prelude::bfs_loop;

use super::script::{COUNTING, Checker};
use crate::board::{Grid, Tile};
use crate::content::{Goal, Level, Name, Problems, ScriptEvent, Side, Spot, Spots, Trigger, suggest};

pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let mut checker = Checker { level, walk, problems };
    let of_events = level.events.iter().zip(&spots.event_keys).map(|(event, keys)| (event.id, &keys["id"]));
    let of_objectives = level.objectives.iter().map(|objective| objective.id).zip(&spots.objectives);
    let mut ids = Vec::new();
    for (id, spot) in of_events.chain(of_objectives).filter_map(|(id, spot)| Some((id?, spot))) {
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
        let key = |key| &spots.event_keys[index][key];
        checker.trigger(event, &spots.events[index], &key, &ids);
        checker.effects(index, &spots.events[index], &key);
    }
    let event_ids: Vec<_> = level.events.iter().filter_map(|event| event.id).collect();
    for (objective, spot) in level.objectives.iter().zip(&spots.objectives) {
        if let Goal::Trigger { event } = objective.goal {
            checker.known(event, &event_ids, "event", spot);
        }
        if objective.hidden
            && !level.events.iter().any(|event| objective.id.is_some_and(|id| event.reveals.contains(&id)))
        {
            checker.problems.warn(
                spot,
                "no event reveals this hidden objective",
                objective.id.map_or("give it an `id`, and have an event `reveal` that".into(), |id| {
                    format!("have an event `reveal` \"{id}\"")
                }),
            );
        }
    }
}

/// The ids that must come before this one can: those in an event's `after`, a `trigger` objective's event, and the one event
/// that reveals a hidden objective.
fn awaited(level: &Level, id: Name) -> Vec<Name> {
    let before = |event: &ScriptEvent| if let Trigger::After(ids) = &event.trigger { ids.clone() } else { Vec::new() };
    let mut ids: Vec<_> = level.events.iter().filter(|event| event.id == Some(id)).flat_map(before).collect();
    for objective in level.objectives.iter().filter(|objective| objective.id == Some(id)) {
        ids.extend(if let Goal::Trigger { event } = objective.goal { Some(event) } else { None });
    }
    if let [only] = level.events.iter().filter(|event| event.reveals.contains(&id)).collect::<Vec<_>>()[..] {
        ids.extend(before(only));
    }
    ids
}

type Key<'a> = &'a dyn Fn(&'static str) -> &'a Spot;

impl Checker<'_> {
    fn known(&mut self, id: Name, ids: &[Name], what: &str, spot: &Spot) {
        if !ids.contains(&id) {
            let names: Vec<_> = ids.iter().map(Name::to_string).collect();
            let hint = if ids.is_empty() { format!("give one `id = \"{id}\"`") } else { suggest(id.as_str(), &names) };
            self.problems.error(spot, format!("no {what} has the id `{id}`"), hint);
        }
    }

    fn trigger(&mut self, event: &ScriptEvent, spot: &Spot, key: Key, ids: &[Name]) {
        let level = self.level;
        let deck = &self.level.deck;
        event.timing.unless.into_iter().for_each(|id| self.known(id, ids, "event or objective", key("unless")));
        match &event.trigger {
            Trigger::Round(_) => {}
            &Trigger::Enter(at) => _ = self.room(at, spot),
            &Trigger::Falls(id) => _ = self.figure(id, key("falls")),
            Trigger::Use(console) => {
                let has_floor = console.at.neighbours().iter().any(|&at| deck.tile(at).is_walkable());
                if !has_floor || matches!(deck.tile(console.at), Tile::Outside | Tile::Door) {
                    let cause =
                        format!("the console at {} is not on floor, or on a wall or a crate beside floor", console.at);
                    self.problems.error(spot, cause, COUNTING);
                }
                let first = level.consoles().into_iter().find(|first| first.at == console.at);
                if first.is_some_and(|first| console.difficulty.is_some() && first.difficulty != console.difficulty) {
                    self.problems.error(
                        spot,
                        "an earlier event gives this console another `difficulty`",
                        "give it in the first alone",
                    );
                }
            }
            Trigger::After(before) => {
                before.iter().for_each(|&id| self.known(id, ids, "event or objective", key("after")));
                let mut own = event.id.iter().chain(&event.reveals);
                if let Some(circle) = own.find_map(|id| bfs_loop(id, |&id| awaited(level, id))) {
                    let circle: Vec<_> = circle.iter().map(|id| format!("`{id}`")).collect();
                    let cause = format!("these wait on each other in a circle: {}", circle.join(" after "));
                    self.problems.error(key("after"), cause, "give one of them another trigger");
                }
            }
        }
    }

    fn effects(&mut self, index: usize, spot: &Spot, key: Key) {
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
                key("repeat"),
                "a figure that comes again and again can have no `id`",
                "remove the one or the other",
            );
        }
        for &(at, weapon) in blasts {
            if !level.catalogue.weapon(weapon).is_area() {
                self.problems.error(
                    key("blast"),
                    format!("`{weapon}` is a gun, and makes no blast"),
                    "name one that has a `radius`",
                );
            } else if !level.deck.tile(at).is_walkable() {
                self.problems.error(key("blast"), format!("the blast at {at} is not on open deck"), COUNTING);
            }
        }
        breaches.iter().for_each(|&at| _ = self.room(at, key("breach")));
        counters.iter().for_each(|&(at, _)| self.floor(at, "counter", key("counter")));
        for &at in nests {
            if level.sides().all(Side::is_team) {
                self.problems.error(
                    key("nest"),
                    "a cold wreck has no defender to hatch for",
                    "choose another `scenario`",
                );
            } else if level.deck.tile(at) != Tile::Floor {
                self.problems.error(key("nest"), format!("the nest at {at} is not on the floor"), COUNTING);
            }
        }
        let hidden: Vec<_> =
            level.objectives.iter().filter(|objective| objective.hidden).filter_map(|objective| objective.id).collect();
        reveals.iter().for_each(|&id| self.known(id, &hidden, "hidden objective", key("reveal")));
        if let Some(side) = end.and_then(|end| end.winner()).filter(|&side| level.sides().all(|other| other != side)) {
            self.problems.error(key("end"), format!("{side} is not in this battle"), "check `end` and `teams`");
        }
    }
}
