//! Where a level's own objectives send a salvager. They are taken in the order listed, with the escape last.

use super::maps::enemy_squares;
use super::mission::Manner;
use super::weights;
use crate::battle::{Figure, Task, View};
use crate::board::Square;
use crate::content::Goal;

/// `None` while it is the scenario's own victory that is to be won.
pub fn quest(view: &View, figure: &Figure) -> Option<(Vec<Square>, Manner)> {
    let is_in_hand = |task: &Task| task.carrier.and_then(|id| view.figure(id)).is_some_and(|one| one.side == view.side);
    let home = || (view.way_out(view.side).to_vec(), Manner::Sweep);
    if view.level.is_race() && view.has_thing(figure) {
        return Some((home().0, Manner::Run));
    }
    let next = view.open_objectives().min_by_key(|(_, goal, task)| (goal.is_escape(), is_in_hand(task)));
    let (_, goal, task) = next?;
    let holder = task.carrier.and_then(|id| view.figure(id));
    Some(match (goal, task.at) {
        (Goal::Scenario, _) => return None,
        (Goal::Escape { .. }, _) => home(),
        // The escort keeps off the way out, and leaves it to whoever has the thing.
        _ if is_in_hand(task) && !view.has_thing(figure) => (home().0, Manner::Assault),
        _ if is_in_hand(task) => home(),
        (Goal::Kill { figure: id, .. }, searched) => match (view.figure(id), searched) {
            (Some(quarry), _) if quarry.side != view.side => (vec![quarry.at], Manner::Assault),
            (None, Some(room)) => (vec![room], Manner::Sweep),
            _ if view.blips.is_empty() => (enemy_squares(view), Manner::Assault),
            _ => (view.blips.iter().map(|blip| blip.at).collect(), Manner::Assault),
        },
        (_, Some(at)) => (vec![at], Manner::Sweep),
        (_, None) => (holder.map(|rival| rival.at).into_iter().collect(), Manner::Assault),
    })
}

/// Whether the team is on its way off the wreck.
pub fn is_leaving(view: &View) -> bool {
    view.open_objectives().next().is_some() && view.is_time_to_escape()
}

/// A defender that the teams have come to kill waits for them among its guards, until they are upon it.
pub fn is_enthroned(view: &View, figure: &Figure) -> bool {
    let is_near =
        |enemy: &Figure| enemy.at.distance(figure.at) <= weights::ALERT_RANGE && view.field.sees(enemy.at, figure.at);
    !figure.side.is_team() && view.is_quarry(figure.id) && !view.enemies().any(is_near)
}
