//! Is an operation sound: can each of its levels be played, each mission be reached, and the whole be won?

use std::collections::BTreeMap;
use std::sync::Arc;

use super::named_files::{named_file, passed_over};
use super::victory::crew_faults;
use crate::battle::hire;
use crate::board::FAR;
use crate::content::{
    Fault, Level, LevelFile, Library, LoadError, OperationPlan, Problems, Side, Spot, read_operation,
};

/// A crew with fewer squares than this for each of it stands in its own way.
const SQUARES_A_FIGURE: usize = 4;

/// As much of an operation as can be read, what is wrong with it, and the reports on its levels.
pub fn examine_operation(file: &LevelFile) -> (Option<OperationPlan>, Problems, String) {
    let mut problems = Problems::default();
    let mut reports = String::new();
    let mut known = BTreeMap::new();
    let mut find =
        |name: &str| known.entry(name.to_owned()).or_insert_with(|| named_level(file, name, &mut reports)).clone();
    let read = read_operation(file, &mut find, &mut problems);
    if let Some((plan, spots)) = &read
        && !problems.has_errors()
    {
        check_ways(plan, spots, &mut problems);
        check_crew(plan, spots, &mut problems);
    }
    (read.map(|(plan, _)| plan), problems, reports)
}

/// Its errors and warnings are added to `reports`.
fn named_level(by: &LevelFile, name: &str, reports: &mut String) -> Result<Level, Fault> {
    let level = match named_file(Library::Levels, by, name)?.and_then(|level| super::load(&level, &[])) {
        Ok(loaded) => {
            *reports += &loaded.warnings;
            Ok(loaded.level)
        }
        Err(error) => {
            *reports += &format!("{error}\n");
            Err(Fault::new(format!("the level `{name}` cannot be played"), "mend its errors first"))
        }
    };
    if let Some(warning) = passed_over(Library::Levels, by, name) {
        *reports += &warning;
    }
    level
}

/// Reads and checks an operation. With it comes the report of its warnings.
pub fn load_operation(file: &LevelFile) -> Result<(Arc<OperationPlan>, String), LoadError> {
    let (plan, problems, of_levels) = examine_operation(file);
    let report = problems.report(&file.label, &file.text) + &of_levels;
    match plan {
        Some(plan) if !problems.has_errors() => Ok((Arc::new(plan), report)),
        _ => Err(LoadError::Invalid(report)),
    }
}

fn check_ways(plan: &OperationPlan, spots: &[Spot], problems: &mut Problems) {
    let reached = plan.reached_from(0);
    let can_be_won = |start| plan.reached_from(start).into_iter().any(|index| plan.missions[index].won.is_none());
    for (index, (mission, spot)) in plan.missions.iter().zip(spots).enumerate() {
        if !reached.contains(&index) {
            problems.warn(
                spot,
                format!("no way leads to the mission `{}`", mission.id),
                "name it in another's `won` or `lost`",
            );
        } else if !can_be_won(index) {
            let cause =
                format!("from `{}` the missions go round in a circle, and the operation can never be won", mission.id);
            problems.error(spot, cause, "leave `won` out of the last mission");
            return;
        }
    }
}

/// A level was checked with its own standard team, and is played with the operation's.
fn check_crew(plan: &OperationPlan, spots: &[Spot], problems: &mut Problems) {
    let first = &plan.missions[0].level;
    let crew = hire(&Level { team_points: plan.team_points, ..first.clone() });
    for fault in crew_faults(first, &crew) {
        let cause = format!("{} points buy a crew of {}: {fault}", plan.team_points, crew.len());
        problems.warn(&spots[0], cause, "raise the operation's `team_points`, or ask less of the first mission");
    }
    for (mission, spot) in plan.missions.iter().zip(spots) {
        let level = &mission.level;
        let walk = level.deck.steps_from(level.deck.entries().concat());
        let squares = level.deck.squares().filter(|&at| walk[at] < FAR).count();
        let is_crowded = squares > 0 && crew.len() * SQUARES_A_FIGURE > squares;
        if is_crowded && !level.is_fixed(Side::Team1) && plan.team_points > level.team_points {
            let cause = format!("a crew of {} is too large to move about this level's {squares} squares", crew.len());
            problems.warn(spot, cause, "lower the operation's `team_points`");
        }
    }
}
