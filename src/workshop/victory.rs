//! Can the level be won at all? The question is put to the rules, as the judge puts it during a battle.

use crate::battle::{Battle, Obstacle, Setup};
use crate::board::{FAR, Grid};
use crate::content::{Goal, Level, Problems, Recruit, Side, Spots, Trigger};

/// What stands in the way of a crew that is not the level's own standard team, each with its cause.
pub(super) fn crew_faults(level: &Level, crew: &[Recruit]) -> Vec<String> {
    if level.is_fixed(Side::Team1) {
        return Vec::new();
    }
    let standard = Setup::new(level.clone(), 0);
    let crewed = Setup { rosters: [(Side::Team1, crew.to_vec())].into(), ..standard.clone() };
    let known = Battle::forecast(&standard, |_| true).obstacles;
    let mut faults = Vec::new();
    for (objective, obstacle) in Battle::forecast(&crewed, |_| true).obstacles {
        match obstacle {
            _ if known.contains(&(objective, obstacle)) => {}
            Obstacle::TooFewToEscape { most } => faults.push(format!("only {most} of it could get out, and more must")),
            Obstacle::NothingToBurnWith(at) => faults.push(format!("none of it can destroy the nest at {at}")),
            _ => faults.push("none of it can walk".into()),
        }
    }
    faults
}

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
    let shown: Vec<_> = (0..level.objectives.len()).filter(|&index| !level.objectives[index].hidden).collect();
    let mut obstacles: Vec<_> = forecast
        .obstacles
        .iter()
        .map(|&(objective, obstacle)| (objective.map(|index| shown[index]), obstacle))
        .collect();
    for (index, objective) in level.objectives.iter().enumerate() {
        if objective.id.is_some_and(|id| forecast.hopeless.contains(&id)) {
            let is_hold = matches!(objective.goal, Goal::Hold { .. });
            obstacles.push((Some(index), if is_hold { Obstacle::NoTime } else { Obstacle::NoEvent }));
        }
    }
    for (objective, obstacle) in obstacles {
        // A level can be won without one that is optional.
        let is_optional = objective.is_some_and(|index| level.objectives[index].optional);
        let report = if is_optional { Problems::warn } else { Problems::error };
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
            (Obstacle::NoEvent, _) => report(
                problems,
                spot,
                "its event can never happen, so this cannot be done",
                "see the warning on that event",
            ),
            (Obstacle::NoTime, _) => {
                let cause = "it is revealed too late for the room to be held so long, so this cannot be done";
                report(problems, spot, cause, "reveal it sooner, lower its `rounds`, or raise the battle's");
            }
            (Obstacle::NoQuarry, _) => {
                let hint = "its event must happen by the last round, or in a room that can be reached";
                report(problems, spot, "the figure to be killed never comes aboard, so this cannot be done", hint);
            }
        }
    }
}
