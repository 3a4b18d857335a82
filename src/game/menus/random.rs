//! A random wreck's card on the briefing: what sort of ship to build.

use strum::VariantArray;

use super::battle_setup::SetupAction;
use crate::content::{Scenario, title as capitalised};
use crate::game::ui::*;
use crate::play::short_seed;
use crate::workshop::Blueprint;

const SIZES: [([i32; 2], &str); 4] =
    [([28, 16], "Small"), ([40, 22], "Medium"), ([54, 28], "Large"), ([72, 36], "Vast")];

pub(super) fn card_for(blueprint: Blueprint) -> El {
    let Blueprint { scenario, size, teams, .. } = blueprint;
    let rebuild = |scenario: Scenario, size, teams: usize| {
        let counts = Blueprint::team_counts(scenario);
        SetupAction::Build(Blueprint {
            scenario,
            size,
            teams: teams.clamp(*counts.start(), *counts.end()),
            strains: blueprint.strains && scenario.has_hive(),
            job: None,
            ..blueprint
        })
    };
    let size_name = SIZES.iter().find(|(known, _)| *known == size).map_or("", |(_, name)| name);
    let usual_teams = |next| if scenario == Scenario::Cold { Blueprint::new(next, 0).teams } else { teams };
    let hive = scenario.has_hive().then(|| {
        let label = if blueprint.strains { "Hive: every strain" } else { "Hive: cockroaches" };
        chip(label, SetupAction::Build(Blueprint { strains: !blueprint.strains, ..blueprint }))
            .height(24.0)
            .hint("Click to change. With every strain, a blip may also be a spitter, a burster, a lurker or a carrier")
    });
    let jobs: Vec<_> = [None].into_iter().chain(blueprint.jobs().iter().copied().map(Some)).collect();
    let job = (blueprint.jobs().len() > 1).then(|| {
        let name = blueprint.job.map_or("Any".into(), |job| capitalised(&job.to_string()));
        stepper("Job", name, |by| SetupAction::Build(Blueprint { job: cycled(&jobs, blueprint.job, by), ..blueprint }))
    });
    card()
        .rigid()
        .gap(4.0)
        .with_all([
            row()
                .spread()
                .height(22.0)
                .with(heading("Random wreck"))
                .with_all(hive)
                .with(chip("Another ship", SetupAction::Reroll).height(24.0).border(CYAN)),
            stepper("Scenario", capitalised(&scenario.to_string()), |by| {
                let next = cycled(Scenario::VARIANTS, scenario, by);
                rebuild(next, size, usual_teams(next))
            }),
            stepper("Size", size_name, |by| rebuild(scenario, cycled(&SIZES.map(|(size, _)| size), size, by), teams)),
            stepper("Teams", teams.to_string(), |by| rebuild(scenario, size, teams.saturating_add_signed(by as isize))),
        ])
        .with_all(job)
}

/// As the last one was, if there was one, but for its seed.
pub(super) fn another(last: Option<Blueprint>) -> Blueprint {
    Blueprint { seed: short_seed(), ..last.unwrap_or(Blueprint::new(Scenario::Infested, 0)) }
}
