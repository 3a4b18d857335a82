//! Where a level's own objectives send a salvager. They are taken in the order listed, with the escape last.

use super::destination::Destination;
use crate::ai::perception::maps::{distances, enemy_squares};
use crate::ai::weights;
use crate::battle::{Figure, ObjectiveState, Victory, View, is_fixed};
use crate::board::{SectionId, Square};
use crate::content::{DoorState, FigureId, Goal};

/// `None` while it is the scenario's own victory that is to be won.
pub fn destination(view: &View, figure: &Figure) -> Option<Destination> {
    if view.rules.is_race && view.has_thing(figure) {
        return Some(Destination::run(way_out(view)));
    }
    let next = next_objective(view);
    let is_going_home = next.is_some_and(|(goal, _)| goal.is_escape());
    if view.is_ward(figure.id) && !is_going_home {
        let escorts: Vec<_> = view.own().filter(|friend| !view.is_ward(friend.id)).map(|friend| friend.at).collect();
        if !escorts.is_empty() {
            return Some(Destination::assault(escorts));
        }
    }
    let stands = |at: Square| at.neighbours().into_iter().filter(|&stand| view.occupancy.is_open(stand));
    let consoles: Vec<_> = wanted_consoles(view).flat_map(stands).collect();
    if !consoles.is_empty() {
        return Some(Destination::sweep(consoles));
    }
    let (goal, state) = next?;
    pursue(view, figure, goal, state)
}

fn next_objective(view: &View) -> Option<(Goal, &ObjectiveState)> {
    let does_side_jobs = !is_hurried(view) && view.rules.is_race;
    view.open_objectives()
        .filter(|&(index, ..)| does_side_jobs || !view.level.objectives[index].optional)
        .map(|(_, goal, state)| (goal, state))
        .filter(|(goal, _)| !matches!(goal, Goal::Protect { .. }))
        .min_by_key(|(goal, state)| (goal.is_escape(), is_in_hand(view, state)))
}

fn pursue(view: &View, figure: &Figure, goal: Goal, state: &ObjectiveState) -> Option<Destination> {
    let destination = match goal {
        Goal::Scenario if is_time_to_run(view, figure) => Destination::sweep(way_out(view)),
        Goal::Scenario => return None,
        Goal::Escape { .. } if is_short_handed(view) => Destination::sweep(unsearched_rooms(view)),
        Goal::Escape { .. } if is_hurried(view) => Destination::run(way_out(view)),
        Goal::Escape { .. } => Destination::sweep(way_out(view)),
        Goal::Hold { at, .. } => {
            let room = view.deck().section_at(at)?;
            let squares = view.deck().section_squares(room).to_vec();
            let is_there = view.deck().section_at(figure.at) == Some(room);
            if is_there { Destination::hold(squares) } else { Destination::sweep(squares) }
        }
        // With no console left, its event may hang on a room or on a death.
        Goal::Trigger { .. } if can_search(view) => Destination::sweep(unsearched_rooms(view)),
        Goal::Trigger { .. } => Destination::assault(enemy_squares(view)),
        // The escort keeps off the way out, and leaves it to whoever has the thing.
        _ if is_in_hand(view, state) && !view.has_thing(figure) => Destination::assault(way_out(view)),
        _ if is_in_hand(view, state) => Destination::sweep(way_out(view)),
        Goal::Kill { figure: quarry, at: lair } => hunt(view, quarry, lair, state),
        _ => match state.at {
            Some(at) => Destination::sweep(vec![at]),
            None => Destination::assault(carrier(view, state).map(|rival| rival.at).into_iter().collect()),
        },
    };
    Some(destination)
}

/// After a figure that is to be killed: where it is seen, else where it is said to be, else wherever it could hide.
fn hunt(view: &View, quarry: FigureId, lair: Option<Square>, state: &ObjectiveState) -> Destination {
    if let Some(seen) = view.figure(quarry) {
        if seen.side != view.side {
            return Destination::assault(vec![seen.at]);
        }
    } else if let Some(room) = state.at {
        return Destination::sweep(vec![room]);
    } else if (lair.is_none() || view.blips.is_empty()) && can_search(view) {
        return Destination::sweep(unsearched_rooms(view));
    }
    if view.blips.is_empty() {
        Destination::assault(enemy_squares(view))
    } else {
        Destination::assault(view.blips.iter().map(|blip| blip.at).collect())
    }
}

fn way_out(view: &View) -> Vec<Square> {
    view.way_out(view.side).to_vec()
}

fn is_hurried(view: &View) -> bool {
    !view.progress.countdowns.is_empty()
}

fn carrier<'a>(view: &'a View, state: &ObjectiveState) -> Option<&'a Figure> {
    view.figure(state.carrier?)
}

fn is_in_hand(view: &View, state: &ObjectiveState) -> bool {
    carrier(view, state).is_some_and(|carrier| carrier.side == view.side)
}

/// Nobody knows what a console does. They are tried while an objective waits on an event, a door is locked or a countdown runs,
/// and not once all that is left is to get out.
pub fn wanted_consoles(view: &View) -> impl Iterator<Item = Square> {
    let has_cause = || {
        let awaits_event = view.open_objectives().any(|(_, goal, _)| matches!(goal, Goal::Trigger { .. }));
        let is_locked = view.doors.iter().any(|door| door.state == DoorState::Locked);
        view.side.is_team() && (awaits_event || (!is_leaving(view) && (is_locked || is_hurried(view))))
    };
    view.progress.consoles.iter().filter(move |console| !console.used && has_cause()).map(|console| console.at)
}

/// Whether the team is on its way off the wreck.
pub fn is_leaving(view: &View) -> bool {
    view.open_objectives().any(|(_, goal, _)| goal.is_escape()) && view.is_time_to_escape() && !is_short_handed(view)
}

/// Whether a last stand that ends in an escape must now make for the way out, to be there when it opens.
fn is_time_to_run(view: &View, figure: &Figure) -> bool {
    let level = &view.level;
    let must_escape = view.rules.holds_a_room && view.open_objectives().any(|(_, goal, _)| goal.is_escape());
    let rounds_away = || distances(view, view.way_out(view.side), false).at(figure.at) / weights::STEPS_A_ROUND + 1;
    must_escape
        && (view.is_time_to_escape()
            || (view.rules.victory == Victory::HoldOut && rounds_away() >= level.rounds - view.progress.round))
}

/// Whether more must get out than the team has, and there are rooms left in which to find them.
fn is_short_handed(view: &View) -> bool {
    let walkers = view.own().chain(&view.reserves).filter(|figure| !is_fixed(&view.level, figure)).count();
    let is_short = |(_, goal, state): (usize, Goal, &ObjectiveState)| {
        let Goal::Escape { figures: needed, .. } = goal else { return false };
        walkers + state.escaped.get(&view.side).unwrap_or(&0) < needed
    };
    view.open_objectives().any(is_short) && can_search(view)
}

fn can_search(view: &View) -> bool {
    unsearched(view).next().is_some()
}

/// The rooms that the team could walk to and that no salvager has been in. An event may be waiting there.
fn unsearched(view: &View) -> impl Iterator<Item = SectionId> {
    let reached = view.own().take(1).flat_map(|figure| view.deck().sections_reached(figure.at));
    reached.filter(|room| !view.progress.entered.contains(room))
}

/// A square just inside each door of those rooms.
pub fn unsearched_rooms(view: &View) -> Vec<Square> {
    let deck = view.deck();
    let thresholds = |room| {
        let beside_doors = deck.doors_of(room).flat_map(|door| deck.door_squares(door)).flat_map(|at| at.neighbours());
        beside_doors.filter(move |&at| deck.section_at(at) == Some(room) && view.occupancy.is_open(at))
    };
    unsearched(view).flat_map(thresholds).collect()
}

/// A defender that the teams have come to kill waits for them among its guards, until they are upon it.
pub fn is_waiting_boss(view: &View, figure: &Figure) -> bool {
    let is_near = |enemy: &Figure| {
        enemy.at.distance(figure.at) <= weights::ALERT_RANGE && view.occupancy.sees(enemy.at, figure.at)
    };
    !figure.side.is_team() && view.is_quarry(figure.id) && !view.enemies().any(is_near)
}
