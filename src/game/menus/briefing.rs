//! The briefing, and beside it the battle's set-up.

use bevy::prelude::*;

use super::battle_setup::{BattleSetup, SEED_FIELD, SetupAction};
use super::builder::BuilderAction;
use super::random;
use crate::content::{Atmosphere, Dice, HULLS, Scenario, Side, title as capitalised};
use crate::game::briefing::briefing_card;
use crate::game::navigation::{OpenEditor, Screen, draws};
use crate::game::outfit::shop::advice;
use crate::game::ui::*;
use crate::game::words::{player_name, side_name};
use crate::save::Player;

const PLAYERS: [Player; 5] = [Player::Human, Player::Easy, Player::Normal, Player::Hard, Player::Expert];

pub(super) fn plugin(app: &mut App) {
    draws(app, Screen::Briefing, draw);
}

fn draw(plan: Res<BattleSetup>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let level = &plan.level;
    let story = briefing_card(level, &plan.loaded.chart);
    let seats = card().rigid().gap(4.0).with(heading("Seats")).with_all(level.sides().map(|side| seat(&plan, side)));
    let setup = column()
        .width(470.0)
        .gap(6.0)
        .scrolling()
        .with_all(plan.blueprint.map(random::card_for))
        .with(seats)
        .with(options(&plan, &typing));
    let fault = plan.fault().map(|(side, fault)| format!("{}: {fault}", side_name(level, side)));
    let warnings = level.team_sides().flat_map(|side| advice(level, &plan.team(side)));
    let warning = fault.clone().or(warnings.into_iter().next()).map(|words| text(words, 14.0).colour(AMBER));
    let buttons = [
        button("Back", Screen::Levels).key(KeyCode::Escape),
        button("Edit", OpenEditor(Some(plan.loaded.file.clone()))).hint("Open this level in the editor"),
        row().grow().centred().with_all(warning),
        primary("Board the wreck", SetupAction::Start).key(KeyCode::Enter).off(fault),
    ];
    let name = row()
        .gap(16.0)
        .with(title(&level.name, 26.0))
        .with(text(capitalised(&level.scenario_name()), 16.0).colour(MUTED));
    layers.show(Layer::Screen, page(name, row().stretched().gap(14.0).with(story).with(setup), buttons));
}

fn seat(plan: &BattleSetup, side: Side) -> El {
    let player = plan.seats[&side];
    let who = player_name(player);
    let picker =
        stepper(side_name(&plan.level, side), who, |by| SetupAction::Seat(side, cycled(&PLAYERS, player, by))).grow();
    let team = side.is_team().then(|| {
        let label = format!("Team of {}", plan.team(side).len());
        let fixed = plan.level.is_fixed(side).then_some("This level brings its own team");
        chip(label, BuilderAction::Open(side)).width(100.0).hint("See the team, change it, or buy your own").off(fixed)
    });
    let can_buy = player == Player::Human
        && !plan.level.is_fixed(side)
        && !plan.level.defenders.is_empty()
        && plan.level.defender_ratio > 0.0;
    let force = can_buy.then(|| {
        let label = if plan.rosters.contains_key(&side) { "Own force" } else { "Buy force" };
        chip(label, Screen::Force).width(100.0).hint("Choose what defends the wreck. Otherwise it is drawn at random")
    });
    row().gap(8.0).with(badge(side, 16.0)).with(picker).with(team.or(force).unwrap_or(row().width(100.0)))
}

fn options(plan: &BattleSetup, typing: &Typing) -> El {
    let level = &plan.level;
    let set = |key, value: &dyn ToString| SetupAction::Set(key, value.to_string());
    let is_bought = level.team_sides().any(|team| !level.is_fixed(team));
    let hull = |toughness: Option<i32>| toughness.map_or("none".into(), |toughness| toughness.to_string());
    let is_darker = level.nest_dice == Dice::new(1, 8);
    let rows = [
        (level.scenario != Scenario::LastStand
            && plan.blueprint.is_none()
            && is_bought
            && level.deck.entries().len() > 1)
            .then(|| {
                stepper("Teams", level.teams.to_string(), |by| set("teams", &(level.teams as i32 + by).clamp(1, 4)))
            }),
        is_bought.then(|| {
            stepper("Points for each team", level.team_points.to_string(), |by| {
                set("team_points", &(level.team_points + 25 * by).clamp(100, 2000))
            })
        }),
        (plan.loaded.level.defender_ratio > 0.0 && !level.is_fixed(Side::Defender)).then(|| {
            let twentieths = (level.defender_ratio * 20.0).round();
            let step = |by| set("defender_ratio", &((twentieths + f64::from(by)).clamp(1.0, 100.0) / 20.0));
            stepper("Defenders, against the teams' points", format!("{:.0}%", 100.0 * level.defender_ratio), step)
        }),
        Some(stepper("Atmosphere", capitalised(&level.atmosphere.to_string()), |by| {
            set("atmosphere", &cycled(&[Atmosphere::Air, Atmosphere::Vacuum, Atmosphere::Alien], level.atmosphere, by))
        })),
        (level.atmosphere != Atmosphere::Vacuum).then(|| {
            let shown = level.hull_toughness.map_or("No breaches".into(), |toughness| toughness.to_string());
            stepper("Hull toughness", shown, |by| {
                set("hull_toughness", &hull(cycled(&HULLS, level.hull_toughness, by)))
            })
        }),
        (level.nests > 0).then(|| {
            stepper("Darker game: nests hatch 1d8", if is_darker { "On" } else { "Off" }, |_| {
                set("nest_dice", &if is_darker { "1d6" } else { "1d8" })
            })
        }),
        Some(stepper("Fate Points", if level.fate { "On" } else { "Off" }, |_| set("fate", &!level.fate)).hint(
            "The first three of each team are characters, with 2 wounds and 3 Fate Points to burn on re-rolls and narrow escapes. Fate is offered when a life is at stake; the pause menu can offer it for every roll",
        )),
        Some(row().with(note("Seed of the dice").grow()).with(text_field(SEED_FIELD, &plan.seed, "random", typing))),
    ];
    let reset = (!plan.overrides.is_empty()).then(|| chip("Reset", SetupAction::Reset).height(22.0));
    card()
        .rigid()
        .gap(4.0)
        .with(row().spread().height(22.0).with(heading("Battle")).with_all(reset))
        .with_all(rows.into_iter().flatten())
}
