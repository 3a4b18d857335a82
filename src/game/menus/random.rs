//! A random wreck's card on the briefing: what sort of ship to build.

use strum::VariantArray;

use super::battle_setup::SetupAction;
use crate::content::Scenario;
use crate::game::ui::*;
use crate::game::words::{job_name, scenario_name};
use crate::workshop::Blueprint;

const SMALL: [i32; 2] = [28, 16];
const MEDIUM: [i32; 2] = [40, 22];
const LARGE: [i32; 2] = [54, 28];
const VAST: [i32; 2] = [72, 36];

/// A link may ask for a size that has no name.
fn size_name(size: [i32; 2]) -> String {
    match size {
        SMALL => say!(random_wreck_small),
        MEDIUM => say!(random_wreck_medium),
        LARGE => say!(random_wreck_large),
        VAST => say!(random_wreck_vast),
        _ => String::new(),
    }
}

/// Builds a changed blueprint, with any job, and with teams and strains that its scenario allows.
fn rebuild(changed: Blueprint) -> SetupAction {
    let counts = Blueprint::team_counts(changed.scenario);
    SetupAction::Build(Blueprint {
        teams: changed.teams.clamp(*counts.start(), *counts.end()),
        strains: changed.strains && changed.scenario.has_hive(),
        job: None,
        ..changed
    })
}

pub(super) fn card_for(blueprint: Blueprint) -> El {
    let Blueprint { scenario, size, teams, .. } = blueprint;
    let head = row()
        .spread()
        .height(22.0)
        .with(heading(say!(random_wreck_title)))
        .with_all(scenario.has_hive().then(|| hive_chip(blueprint)))
        .with(chip(say!(random_wreck_another), SetupAction::Reroll).height(24.0).border(CYAN));
    let steppers = [
        stepper(say!(random_wreck_scenario), scenario_name(scenario), |by| {
            let next = cycled(Scenario::VARIANTS, scenario, by);
            let teams = if scenario == Scenario::Cold { Blueprint::new(next, 0).teams } else { teams };
            rebuild(Blueprint { scenario: next, teams, ..blueprint })
        }),
        stepper(say!(random_wreck_size), size_name(size), |by| {
            rebuild(Blueprint { size: cycled(&[SMALL, MEDIUM, LARGE, VAST], size, by), ..blueprint })
        }),
        stepper(say!(briefing_teams), teams.to_string(), |by| {
            rebuild(Blueprint { teams: teams.saturating_add_signed(by as isize), ..blueprint })
        }),
    ];
    let job = (blueprint.jobs().len() > 1).then(|| job_stepper(blueprint));
    card().rigid().gap(4.0).with(head).with_all(steppers).with_all(job)
}

fn hive_chip(blueprint: Blueprint) -> El {
    let label = if blueprint.strains { say!(random_wreck_every_strain) } else { say!(random_wreck_cockroaches) };
    let other = Blueprint { strains: !blueprint.strains, ..blueprint };
    chip(label, SetupAction::Build(other)).height(24.0).hint(say!(random_wreck_hive_hint))
}

fn job_stepper(blueprint: Blueprint) -> El {
    let jobs: Vec<_> = [None].into_iter().chain(blueprint.jobs().iter().copied().map(Some)).collect();
    let name = blueprint.job.map_or_else(|| say!(random_wreck_any_job), job_name);
    stepper(say!(random_wreck_job), name, |by| {
        SetupAction::Build(Blueprint { job: cycled(&jobs, blueprint.job, by), ..blueprint })
    })
}
