//! What a battle is fought for, how it stands, and how it ended.

use super::text::plain;
use crate::battle::{COUNTER_VALUE, Ending, NEST_POINTS, RESCUE_ROUND, Raid, View};
use crate::career::RECORDER;
use crate::content::{Goal, HiveTemperament, Level, Objective, Scenario, title};

/// The figure, place or thing that an objective is about.
pub fn subject(objective: &Objective) -> String {
    if let Some(name) = objective.name {
        return name.to_string();
    }
    match objective.goal {
        Goal::Kill { figure, .. } | Goal::Protect { figure } => {
            say!(subject_figure, figure = plain(figure).replace('-', " "))
        }
        Goal::Hold { .. } => say!(subject_room),
        Goal::Trigger { event } => plain(event).replace('-', " "),
        Goal::Reach { .. } => say!(subject_square),
        Goal::Retrieve { .. } if objective.id.is_some_and(|id| id.as_str() == RECORDER) => say!(career_recorder),
        Goal::Retrieve { .. } => say!(subject_prize),
        Goal::Escape { .. } | Goal::Scenario => say!(subject_way_out),
    }
}

/// One objective, as an order.
pub fn goal(level: &Level, objective: &Objective) -> String {
    let name = subject(objective);
    let goal = match objective.goal {
        Goal::Kill { .. } => say!(goal_kill, name),
        Goal::Reach { .. } => say!(goal_reach, name),
        Goal::Protect { .. } => say!(goal_protect, name),
        Goal::Hold { rounds, .. } => say!(goal_hold, name, rounds),
        Goal::Trigger { .. } => title(&name),
        Goal::Retrieve { .. } => say!(goal_retrieve, name),
        Goal::Escape { figures, .. } if objective.name.is_some() => say!(goal_escape_by_name, figures, name),
        Goal::Escape { figures, at: Some(_) } => say!(goal_escape_by_marked_entry, figures),
        Goal::Escape { figures, at: None } => say!(goal_escape_by_own_entry, figures),
        Goal::Scenario => return scenario_mission(level).trim_end_matches('.').into(),
    };
    if objective.optional {
        say!(goal_optional, goal, points = objective.points)
    } else if level.is_race() {
        say!(goal_with_points, goal, points = objective.points)
    } else {
        goal
    }
}

/// How the teams win.
pub fn mission(level: &Level) -> String {
    let mut objectives: Vec<_> = level.objectives.iter().filter(|objective| !objective.hidden).collect();
    objectives.sort_by_key(|objective| objective.goal.is_escape());
    let mut sentences = Vec::new();
    if objectives.is_empty() || !level.has_tasks() {
        sentences.push(scenario_mission(level));
    } else if level.is_race() && !level.plays_scenario() {
        sentences.push(say!(mission_score_most));
    }
    for objective in objectives {
        sentences.push(say!(mission_goal, goal = goal(level, objective)));
    }
    sentences.join(" ")
}

fn scenario_mission(level: &Level) -> String {
    let nests = level.nests;
    match level.scenario {
        _ if level.is_wall() => say!(mission_wall),
        _ if level.town_battle.is_some() => say!(mission_expedition),
        Scenario::Infested if level.is_race() => say!(mission_infested_race, points = NEST_POINTS, nests),
        _ if level.is_race() && level.set_counters.len() >= level.counters => say!(mission_race_set_counters),
        _ if level.is_race() => say!(mission_race, points = COUNTER_VALUE.to_string()),
        Scenario::Infested => say!(mission_infested, nests),
        Scenario::LastStand if level.rescue => say!(mission_rescue, round = RESCUE_ROUND),
        Scenario::LastStand => say!(mission_last_stand, rounds = level.rounds),
        _ if level.counters == 0 => say!(mission_clear),
        _ => say!(mission_clear_or_bank, counters = level.counters / 2 + 1),
    }
}

/// The mission, as it now stands.
pub fn objective(view: &View) -> String {
    let level = &view.level;
    let progress = &view.progress;
    let banked: usize = progress.banked.values().sum();
    let needed = level.counters / 2 + 1;
    let burnt = view.burnt_nests.len();
    let nests = view.nests.len() + burnt;
    let is_team = view.side.is_team();
    if let Some(Raid { due, through }) = progress.raid {
        return say!(standing_raid, due, through);
    }
    match (level.scenario, progress.rescue) {
        _ if level.town_battle.is_some() => say!(standing_banked, banked, counters = level.counters),
        _ if level.has_tasks() => {
            let tasks = level.objectives.iter().zip(&progress.objectives).filter(|(objective, _)| objective.is_task());
            let done = tasks.clone().filter(|(_, state)| state.done).count();
            say!(standing_objectives, done, tasks = tasks.count())
        }
        (Scenario::Infested, _) if nests == 1 && is_team => say!(standing_destroy_nest),
        (Scenario::Infested, _) if nests == 1 => say!(standing_guard_nest),
        (Scenario::Infested, _) => say!(standing_nests, burnt, nests),
        _ if level.is_race() => {
            let carried: usize = view.figures.iter().map(|figure| figure.counters.len()).sum();
            say!(standing_race, counters = view.counters.len() + carried)
        }
        (_, Some(rescue)) => say!(standing_escaped, escaped = rescue.escaped, needed = rescue.needed),
        (scenario, _) if !is_team && (scenario == Scenario::LastStand || level.counters == 0) => {
            say!(standing_no_survivors)
        }
        _ if !is_team => say!(standing_stop_banking, banked, needed),
        (Scenario::LastStand, _) if level.rescue => say!(standing_rescue, round = RESCUE_ROUND),
        (Scenario::LastStand, _) => say!(standing_survive, rounds = level.rounds),
        _ if level.counters == 0 => say!(standing_clear),
        _ => say!(standing_bank_or_clear, banked, needed),
    }
}

pub fn ending(level: &Level, ending: Ending) -> String {
    let is_for_town = level.town_battle.is_some();
    match ending {
        Ending::Repelled => say!(ending_repelled),
        Ending::BrokeIn => say!(ending_broke_in),
        Ending::ShipCleared if is_for_town => say!(ending_area_cleared),
        Ending::CountersBanked if is_for_town => say!(ending_area_stripped),
        Ending::NoSalvagers if is_for_town => say!(ending_no_citizens),
        Ending::RoundLimit if level.is_wall() => say!(ending_over_the_wall),
        Ending::RoundLimit if is_for_town => say!(ending_dusk),
        Ending::NestsDestroyed => say!(ending_nests_destroyed),
        Ending::ShipCleared => say!(ending_ship_cleared),
        Ending::CountersBanked => say!(ending_counters_banked),
        Ending::Survived => say!(ending_survived),
        Ending::Escaped => say!(ending_escaped),
        Ending::ObjectivesMet => say!(ending_objectives_met),
        Ending::NoSalvagers => say!(ending_no_salvagers),
        Ending::NothingToBurnWith => say!(ending_nothing_to_burn_with),
        Ending::Decided if level.rescue => say!(ending_too_few_to_rescue),
        Ending::Decided if !level.is_race() => say!(ending_hopeless),
        Ending::Decided => say!(ending_decided),
        Ending::RoundLimit => say!(ending_round_limit),
        Ending::ObjectiveFailed => say!(ending_objective_failed),
        Ending::Scripted => say!(ending_scripted),
        Ending::Conceded => say!(ending_conceded),
    }
}

pub fn temperament(temperament: HiveTemperament) -> String {
    match temperament {
        HiveTemperament::Swarming => say!(hive_swarming),
        HiveTemperament::Stalking => say!(hive_stalking),
        HiveTemperament::Guarding => say!(hive_guarding),
    }
}
