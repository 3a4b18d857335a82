//! The briefing, and beside it the battle's set-up.

use bevy::prelude::*;
use strum::VariantArray;

use super::battle_setup::{BattleSetup, SEED_FIELD, SetupAction};
use super::builder::BuilderAction;
use super::online::InviteAction;
use super::random;
use crate::content::{Atmosphere, Dice, HULLS, Level, Scenario, Side};
use crate::game::briefing::{briefing_card, sharing_stepper};
use crate::game::navigation::{OpenEditor, Screen, draws};
use crate::game::outfit::shop::advice;
use crate::game::ui::*;
use crate::game::words::{atmosphere_name, level_scenario_name, player_name, side_name};
use crate::save::Player;

const PLAYERS: [Player; 5] = [Player::Human, Player::Easy, Player::Normal, Player::Hard, Player::Expert];

pub(super) fn plugin(app: &mut App) {
    draws(app, Screen::Briefing, draw);
}

fn draw(plan: Res<BattleSetup>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let level = &plan.level;
    let story = briefing_card(level, &plan.loaded.chart);
    let seats = level.sides().map(|side| seat(&plan, side));
    let setup = column()
        .width(470.0)
        .gap(6.0)
        .scrolling()
        .with_all(plan.blueprint.map(random::card_for))
        .with(card().rigid().gap(4.0).with(heading(say!(briefing_seats))).with_all(seats).with_all(sharing(&plan)))
        .with(options(&plan, &typing));
    let fault = plan.fault();
    let first_advice = || level.team_sides().flat_map(|side| advice(level, &plan.team(side))).next();
    let warning = fault.clone().or_else(first_advice).map(|words| text(words, 14.0).colour(AMBER));
    let buttons = [
        button(say!(button_back), Screen::Levels).key(KeyCode::Escape),
        button(say!(briefing_edit), OpenEditor(Some(plan.loaded.file.clone()))).hint(say!(briefing_edit_hint)),
        row().grow().centred().with_all(warning),
        button(say!(menu_play_online), InviteAction::FromBriefing).hint(say!(online_from_briefing_hint)),
        primary(say!(briefing_start), SetupAction::Start).key(KeyCode::Enter).off(fault),
    ];
    let name =
        row().gap(16.0).with(title(&level.name, 26.0)).with(text(level_scenario_name(level), 16.0).colour(MUTED));
    layers.show(Layer::Screen, page(name, row().stretched().gap(14.0).with(story).with(setup), buttons));
}

fn seat(plan: &BattleSetup, side: Side) -> El {
    let level = &plan.level;
    let player = plan.seats[&side];
    let picker = stepper(side_name(level, side), player_name(player), |by| {
        SetupAction::Seat(side, cycled(&PLAYERS, player, by))
    });
    let has_force_for_sale = !level.is_fixed(side) && !level.defenders.is_empty() && level.defender_ratio > 0.0;
    let buying = if side.is_team() {
        chip(say!(briefing_team, figures = plan.team(side).len()), BuilderAction::Open(side))
            .hint(say!(briefing_team_hint))
            .off(level.is_fixed(side).then(|| say!(briefing_team_fixed)))
    } else if player == Player::Human && has_force_for_sale {
        let label = if plan.rosters.contains_key(&side) { say!(briefing_own_force) } else { say!(briefing_buy_force) };
        chip(label, Screen::Force).hint(say!(briefing_force_hint))
    } else {
        row()
    };
    row().gap(8.0).with(badge(side, 16.0)).with(picker.grow()).with(buying.width(100.0))
}

fn sharing(plan: &BattleSetup) -> Option<El> {
    let is_a_persons = plan.seats.get(&Side::Team1) == Some(&Player::Human);
    is_a_persons.then(|| sharing_stepper(plan.partners(), SetupAction::Share))
}

fn set(key: &'static str, value: impl ToString) -> SetupAction {
    SetupAction::Set(key, value.to_string())
}

fn options(plan: &BattleSetup, typing: &Typing) -> El {
    let reset = (!plan.overrides.is_empty()).then(|| chip(say!(briefing_reset), SetupAction::Reset).height(22.0));
    let head = row().spread().height(22.0).with(heading(say!(briefing_options))).with_all(reset);
    let seed_field = text_field(SEED_FIELD, &plan.seed, say!(briefing_random_seed), typing);
    let seed = row().with(note(say!(briefing_seed)).grow()).with(seed_field);
    card().rigid().gap(4.0).with(head).with_all(force_options(plan)).with_all(rule_options(&plan.level)).with(seed)
}

/// How many teams there are, and how strong each side is.
fn force_options(plan: &BattleSetup) -> Vec<El> {
    let level = &plan.level;
    let is_bought = level.team_sides().any(|team| !level.is_fixed(team));
    let can_be_a_race = level.scenario != Scenario::LastStand && level.deck.entries().len() > 1;
    let mut rows = Vec::new();
    // A random wreck's own card sets its teams.
    if is_bought && can_be_a_race && plan.blueprint.is_none() {
        let step = |by: i32| set("teams", (level.teams as i32 + by).clamp(1, 4));
        rows.push(stepper(say!(briefing_teams), level.teams.to_string(), step));
    }
    if is_bought {
        let step = |by: i32| set("team_points", (level.team_points + 25 * by).clamp(100, 2000));
        rows.push(stepper(say!(briefing_team_points), level.team_points.to_string(), step));
    }
    if plan.loaded.level.defender_ratio > 0.0 && !level.is_fixed(Side::Defender) {
        let twentieths = (level.defender_ratio * 20.0).round();
        let step = |by: i32| set("defender_ratio", (twentieths + f64::from(by)).clamp(1.0, 100.0) / 20.0);
        let shown = say!(percentage, share = format!("{:.0}", 100.0 * level.defender_ratio));
        rows.push(stepper(say!(briefing_defender_ratio), shown, step));
    }
    rows
}

/// The air, the hull, the nests and fate.
fn rule_options(level: &Level) -> Vec<El> {
    let step = |by| set("atmosphere", cycled(Atmosphere::VARIANTS, level.atmosphere, by));
    let mut rows = vec![stepper(say!(briefing_atmosphere), atmosphere_name(level.atmosphere), step)];
    if level.atmosphere != Atmosphere::Vacuum {
        let shown = level.hull_toughness.map_or_else(|| say!(briefing_no_breaches), |toughness| toughness.to_string());
        rows.push(stepper(say!(briefing_hull_toughness), shown, |by| match cycled(&HULLS, level.hull_toughness, by) {
            Some(toughness) => set("hull_toughness", toughness),
            None => set("hull_toughness", "none"),
        }));
    }
    if level.nests > 0 {
        let is_darker = level.nest_dice == Dice::new(1, 8);
        let other_dice = if is_darker { "1d6" } else { "1d8" };
        rows.push(on_off_stepper(say!(briefing_darker), is_darker, || set("nest_dice", other_dice)));
    }
    let fate = on_off_stepper(say!(briefing_fate), level.fate, || set("fate", !level.fate));
    rows.push(fate.hint(say!(briefing_fate_hint)));
    rows
}
