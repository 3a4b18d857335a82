//! Can the level be won at all? The question is put to the rules, as the judge puts it during a battle.

use crate::battle::{Battle, Obstacle, Setup};
use crate::board::{FAR, Grid};
use crate::content::{Goal, Level, Problems, Spots, Trigger};

/// Tries a set-up, so the level must be sound in every other way. What another team might overcome is only a warning.
pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let deck = &level.deck;
    let in_reach = |trigger: &Trigger| match *trigger {
        Trigger::Enter(at) => {
            deck.section_at(at).is_some_and(|room| deck.section_squares(room).iter().any(|&at| walk[at] < FAR))
        }
        Trigger::Use(console) => console.at.neighbours().iter().any(|&at| walk[at] < FAR),
        _ => true,
    };
    let forecast = Battle::forecast(&Setup::new(level.clone(), 0), in_reach);
    for (index, event) in level.events.iter().enumerate() {
        let stops_itself =
            matches!((&event.trigger, event.timing.unless), (Trigger::After(ids), Some(stop)) if ids.contains(&stop));
        let (cause, hint) = match event.trigger {
            _ if stops_itself => {
                ("this event can never happen: what it waits for also stops it".into(), "change `after` or `unless`")
            }
            _ if forecast.can_happen[index] => continue,
            Trigger::After(_) => {
                ("this event can never happen: what it waits for cannot, or not in time".into(), "mend that first")
            }
            _ if !in_reach(&event.trigger) => {
                ("this event can never happen: nobody can reach its square".into(), "open a way to it from an entry")
            }
            _ => (
                format!("the battle ends in round {}, before this event", level.rounds),
                "lower `round` or `delay`, or raise `rounds`",
            ),
        };
        problems.warn(&spots.events[index], cause, hint);
    }
    let is_dead = |id| {
        level.events.iter().zip(&forecast.can_happen).any(|(event, can_happen)| event.id == Some(id) && !can_happen)
    };
    let (hidden, shown): (Vec<_>, Vec<_>) =
        (0..level.objectives.len()).partition(|&index| level.objectives[index].hidden);
    let hidden = hidden
        .into_iter()
        .filter(|&index| matches!(level.objectives[index].goal, Goal::Trigger { event } if is_dead(event)));
    let obstacles =
        forecast.obstacles.iter().map(|&(objective, obstacle)| (objective.map(|index| shown[index]), obstacle));
    for (objective, obstacle) in obstacles.chain(hidden.map(|index| (Some(index), Obstacle::NoEvent))) {
        let spot = &objective.map_or_else(|| spots.key("scenario"), |index| spots.objectives[index].clone());
        match (obstacle, objective.map(|index| level.objectives[index].goal)) {
            (Obstacle::NothingToBurnWith(at), _) => {
                let hint = "give one a flamer or a grenade, or a Molotov if the nest has air";
                problems.warn(spot, format!("no salvager can destroy a nest: the one at {at}"), hint);
            }
            (Obstacle::TooFewToEscape { most }, Some(Goal::Escape { figures, .. })) => {
                let cause = format!("{figures} must get out, and the standard team has {most} figures that can");
                problems.warn(spot, cause, "lower `survivors`");
            }
            (Obstacle::TooFewToEscape { .. } | Obstacle::NobodyCanWalk, _) => {
                problems.warn(spot, "no salvager can walk, so this cannot be done", "add one that is not `fixed`");
            }
            (Obstacle::NoEvent, _) => problems.error(
                spot,
                "its event can never happen, so this cannot be done",
                "see the warning on that event",
            ),
            (Obstacle::NoQuarry, _) => {
                let hint = "its event must happen by the last round, or in a room that can be reached";
                problems.error(spot, "the figure to be killed never comes aboard, so this cannot be done", hint);
            }
        }
    }
}
