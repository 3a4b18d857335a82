//! Can the level be won at all? The question is put to the rules, as the judge puts it during a battle.

use crate::battle::{Battle, Obstacle, Setup};
use crate::board::{FAR, Grid, Square};
use crate::content::{Fault, Goal, Level, Problems, Recruit, ScriptEvent, Side, Spots, Trigger};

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
        if known.contains(&(objective, obstacle)) {
            continue;
        }
        match obstacle {
            Obstacle::TooFewToEscape { most } => faults.push(format!("only {most} of it could get out, and more must")),
            Obstacle::NothingToBurnWith(at) => faults.push(format!("none of it can destroy the nest at {at}")),
            _ => faults.push("none of it can walk".into()),
        }
    }
    faults
}

/// Tries a set-up, so the level must be sound in every other way. What another team might overcome is only a warning.
pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let forecast = Battle::forecast(&Setup::new(level.clone(), 0), |trigger| is_in_reach(level, walk, trigger));
    for (index, event) in level.events.iter().enumerate() {
        let spot = &spots.events[index];
        if stops_itself(event) {
            let cause = "this event can never happen: what it waits for also stops it";
            problems.warn(spot, cause, "change `after` or `unless`");
        } else if !forecast.can_happen[index] {
            let Fault { cause, hint } = why_never(level, walk, &event.trigger);
            problems.warn(spot, cause, hint);
        }
    }
    // The rules count only the objectives that are shown.
    let shown: Vec<_> = (0..level.objectives.len()).filter(|&index| !level.objectives[index].hidden).collect();
    for &(objective, obstacle) in &forecast.obstacles {
        report(level, spots, objective.map(|index| shown[index]), obstacle, problems);
    }
    for (index, objective) in level.objectives.iter().enumerate() {
        if objective.id.is_some_and(|id| forecast.hopeless.contains(&id)) {
            let obstacle =
                if matches!(objective.goal, Goal::Hold { .. }) { Obstacle::NoTime } else { Obstacle::NoEvent };
            report(level, spots, Some(index), obstacle, problems);
        }
    }
}

fn is_in_reach(level: &Level, walk: &Grid<i32>, trigger: &Trigger) -> bool {
    let deck = &level.deck;
    let is_any_reached = |squares: &[Square]| squares.iter().any(|&at| walk[at] < FAR);
    match *trigger {
        Trigger::Enter(at) => deck.section_at(at).is_some_and(|room| is_any_reached(deck.section_squares(room))),
        Trigger::Use(console) => is_any_reached(&console.at.neighbours()),
        _ => true,
    }
}

fn stops_itself(event: &ScriptEvent) -> bool {
    let Trigger::After(awaited) = &event.trigger else { return false };
    event.timing.unless.is_some_and(|stop| awaited.contains(&stop))
}

fn why_never(level: &Level, walk: &Grid<i32>, trigger: &Trigger) -> Fault {
    if matches!(trigger, Trigger::After(_)) {
        Fault::new("this event can never happen: what it waits for cannot, or not in time", "mend that first")
    } else if !is_in_reach(level, walk, trigger) {
        Fault::new("this event can never happen: nobody can reach its square", "open a way to it from an entry")
    } else {
        let cause = format!("the battle ends in round {}, before this event", level.rounds);
        Fault::new(cause, "lower `round` or `delay`, or raise `rounds`")
    }
}

/// The obstacle is to the objective of that `index` or, without one, to the scenario's own victory.
fn report(level: &Level, spots: &Spots, index: Option<usize>, obstacle: Obstacle, problems: &mut Problems) {
    let objective = index.map(|index| &level.objectives[index]);
    let spot = &index.map_or_else(|| spots.key("scenario"), |index| spots.objectives[index].clone());
    // A level can be won without one that is optional.
    let is_optional = objective.is_some_and(|objective| objective.optional);
    let impossible = if is_optional { Problems::warn } else { Problems::error };
    match (obstacle, objective.map(|objective| objective.goal)) {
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
        (Obstacle::NoEvent, _) => {
            let cause = "its event can never happen, so this cannot be done";
            impossible(problems, spot, cause, "see the warning on that event");
        }
        (Obstacle::NoTime, _) => {
            let cause = "it is revealed too late for the room to be held so long, so this cannot be done";
            impossible(problems, spot, cause, "reveal it sooner, lower its `rounds`, or raise the battle's");
        }
        (Obstacle::NoQuarry, _) => {
            let hint = "its event must happen by the last round, or in a room that can be reached";
            impossible(problems, spot, "the figure to be killed never comes aboard, so this cannot be done", hint);
        }
    }
}
