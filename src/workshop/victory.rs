//! Can the level be won at all? The question is put to the rules, as the judge puts it during a battle.

use crate::battle::{Battle, Obstacle, Setup};
use crate::board::{FAR, Grid};
use crate::content::{Goal, Level, Problems, Spots, Trigger};

/// Tries a set-up, so the level must be sound in every other way. What another team might overcome is only a warning.
pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let deck = &level.deck;
    let can_happen = |trigger| match trigger {
        Trigger::Round(_) => true,
        Trigger::Enter(at) => {
            deck.section_at(at).is_some_and(|room| deck.section_squares(room).iter().any(|&at| walk[at] < FAR))
        }
    };
    for (objective, obstacle) in Battle::obstacles(&Setup::new(level.clone(), 0), can_happen) {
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
            (Obstacle::NoQuarry, _) => {
                let hint = "its event must happen by the last round, or in a room that can be reached";
                problems.error(spot, "the figure to be killed never comes aboard, so this cannot be done", hint);
            }
        }
    }
}
