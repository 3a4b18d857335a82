//! Where a level's own objectives send a salvager. They are taken in the order listed, with the escape last.

use super::mission::Manner;
use crate::ai::perception::maps::{distances, enemy_squares};
use crate::ai::weights;
use crate::battle::{Figure, ObjectiveState, Victory, View, is_fixed};
use crate::board::{SectionId, Square};
use crate::content::{DoorState, Goal};

/// `None` while it is the scenario's own victory that is to be won.
pub fn quest(view: &View, figure: &Figure) -> Option<(Vec<Square>, Manner)> {
    let is_in_hand =
        |state: &ObjectiveState| state.carrier.and_then(|id| view.figure(id)).is_some_and(|one| one.side == view.side);
    let home = || (view.way_out(view.side).to_vec(), Manner::Sweep);
    if view.rules.is_race && view.has_thing(figure) {
        return Some((home().0, Manner::Run));
    }
    let is_hurried = !view.progress.countdowns.is_empty();
    let is_worth_doing = |&(index, goal, _): &(usize, Goal, _)| {
        let is_side_job = view.level.objectives[index].optional;
        !matches!(goal, Goal::Protect { .. }) && (!is_side_job || (!is_hurried && view.rules.is_race))
    };
    let next = view
        .open_objectives()
        .filter(is_worth_doing)
        .min_by_key(|(_, goal, state)| (goal.is_escape(), is_in_hand(state)));
    let is_going_home = next.is_some_and(|(_, goal, _)| goal.is_escape());
    let escorts = || view.own().filter(|friend| !view.is_ward(friend.id)).map(|friend| friend.at);
    if view.is_ward(figure.id) && !is_going_home && escorts().next().is_some() {
        return Some((escorts().collect(), Manner::Assault));
    }
    let stands = |at: Square| at.neighbours().into_iter().filter(|&stand| view.occupancy.is_open(stand));
    let consoles: Vec<_> = wanted_consoles(view).flat_map(stands).collect();
    if !consoles.is_empty() {
        return Some((consoles, Manner::Sweep));
    }
    let (_, goal, state) = next?;
    let holder = state.carrier.and_then(|id| view.figure(id));
    Some(match (goal, state.at) {
        (Goal::Scenario, _) if is_time_to_run(view, figure) => home(),
        (Goal::Scenario, _) => return None,
        (Goal::Escape { .. }, _) if is_short_handed(view) => (unsearched_rooms(view), Manner::Sweep),
        (Goal::Escape { .. }, _) if is_hurried => (home().0, Manner::Run),
        (Goal::Escape { .. }, _) => home(),
        (Goal::Hold { at, .. }, _) => {
            let room = view.deck().section_at(at)?;
            let is_there = view.deck().section_at(figure.at) == Some(room);
            (view.deck().section_squares(room).to_vec(), if is_there { Manner::Hold } else { Manner::Sweep })
        }
        // With no console left, its event may hang on a room or on a death.
        (Goal::Trigger { .. }, _) if can_search(view) => (unsearched_rooms(view), Manner::Sweep),
        (Goal::Trigger { .. }, _) => (enemy_squares(view), Manner::Assault),
        // The escort keeps off the way out, and leaves it to whoever has the thing.
        _ if is_in_hand(state) && !view.has_thing(figure) => (home().0, Manner::Assault),
        _ if is_in_hand(state) => home(),
        (Goal::Kill { figure: id, at: lair }, searched) => match (view.figure(id), searched) {
            (Some(quarry), _) if quarry.side != view.side => (vec![quarry.at], Manner::Assault),
            (None, Some(room)) => (vec![room], Manner::Sweep),
            (None, None) if (lair.is_none() || view.blips.is_empty()) && can_search(view) => {
                (unsearched_rooms(view), Manner::Sweep)
            }
            _ if view.blips.is_empty() => (enemy_squares(view), Manner::Assault),
            _ => (view.blips.iter().map(|blip| blip.at).collect(), Manner::Assault),
        },
        (_, Some(at)) => (vec![at], Manner::Sweep),
        (_, None) => (holder.map(|rival| rival.at).into_iter().collect(), Manner::Assault),
    })
}

/// Nobody knows what a console does. They are tried while an objective waits on an event, a door is locked or a countdown runs,
/// and not once all that is left is to get out.
pub fn wanted_consoles(view: &View) -> impl Iterator<Item = Square> {
    let has_cause = || {
        let awaits_event = view.open_objectives().any(|(_, goal, _)| matches!(goal, Goal::Trigger { .. }));
        let is_locked = view.doors.iter().any(|door| door.state == DoorState::Locked);
        view.side.is_team()
            && (awaits_event || (!is_leaving(view) && (is_locked || !view.progress.countdowns.is_empty())))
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
    let rounds_away = || distances(view, view.way_out(view.side), false).at(figure.at) / weights::PACE + 1;
    must_escape
        && (view.is_time_to_escape()
            || (view.rules.victory == Victory::HoldOut && rounds_away() >= level.rounds - view.progress.round))
}

/// Whether more must get out than the team has, and there are rooms left in which to find them.
fn is_short_handed(view: &View) -> bool {
    let walkers = view.own().chain(&view.reserves).filter(|figure| !is_fixed(&view.level, figure)).count();
    let is_short = |(_, goal, state): (usize, Goal, &ObjectiveState)| matches!(goal, Goal::Escape { figures, .. } if walkers + state.escaped.get(&view.side).unwrap_or(&0) < figures);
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
