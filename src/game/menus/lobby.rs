//! Setting up a match for two: their names, the ship, its length and their teams.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::builder::BuilderAction;
use super::exits::open_game;
use super::level_list::{LevelList, LoadedLevel};
use crate::battle::{Setup, audit_recruit, buying_faults};
use crate::content::{Level, Name, Recruit, Side};
use crate::game::Phase;
use crate::game::battle::BattleScreen;
use crate::game::listing::{Listing, unfinished};
use crate::game::navigation::{OpenMatch, Resume, Screen, draws};
use crate::game::ui::*;
use crate::game::words::{level_scenario_name, mission};
use crate::matches::{MATCH_LENGTHS, Match, RIVALS};
use crate::play::Host;
use crate::save::Seating;

const NAME_FIELDS: [TextField; 2] = [TextField::text("first_player", 14), TextField::text("second_player", 14)];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LobbyAction>().init_resource::<UnderWay>();
    app.add_systems(Update, (open, obey.run_if(in_state(Screen::Match))).in_set(Phase::Act));
    app.add_systems(OnEnter(Screen::Match), build_next);
    draws(app, Screen::Match, draw);
}

#[derive(Message, Clone, PartialEq)]
enum LobbyAction {
    Ship(usize),
    BestOf(usize),
    Start,
}

/// An earlier match that is not over, which a new one offers to go back to.
#[derive(Resource, Default)]
struct UnderWay(Option<Listing>);

/// The races for two, easiest first.
fn ships(library: &LevelList) -> Vec<&LoadedLevel> {
    let mut ships: Vec<_> = library.playable().filter(|loaded| loaded.level.teams == RIVALS.len()).collect();
    ships.sort_by_key(|loaded| (!loaded.is_shipped(), loaded.level.difficulty));
    ships
}

fn usual_name(side: Side) -> String {
    if side == RIVALS[0] { say!(lobby_first_player) } else { say!(lobby_second_player) }
}

fn name_sides(level: &mut Level, seating: &Seating) {
    for side in RIVALS {
        let typed = seating.names.get(&side).map_or("", |name| name.trim());
        let name = if typed.is_empty() { Name::new(&usual_name(side)) } else { Name::new(typed) };
        level.side_names.insert(side, name);
    }
}

/// Takes up the names that the players gave themselves for an earlier race.
fn remember_names(level: &Level, seating: &mut ResMut<Seating>) {
    for (&side, name) in &level.side_names {
        if side.is_team() && name.as_str() != usual_name(side) {
            seating.names.insert(side, name.to_string());
        }
    }
}

/// The race that was played last, or chosen last.
struct LastRace<'a> {
    level: &'a Level,
    rosters: &'a BTreeMap<Side, Vec<Recruit>>,
}

/// The teams of the last ship are kept, where this one has the same points and allows them.
fn plan_race(
    ship: &LoadedLevel,
    series: Match,
    last: Option<LastRace>,
    seating: &Seating,
) -> Result<BattleSetup, String> {
    let mut plan = BattleSetup::new(ship.clone().with_pictures()?);
    plan.series = Some(series);
    name_sides(&mut plan.level, seating);
    if let Some(last) = last
        && last.level.team_points == plan.level.team_points
    {
        plan.rosters = last.rosters.clone();
        plan.rosters.retain(|&side, team| is_allowed(&plan.level, side, team));
    }
    Ok(plan)
}

fn is_allowed(level: &Level, side: Side, team: &[Recruit]) -> bool {
    let is_known = team.iter().all(|recruit| audit_recruit(level, recruit).is_ok());
    is_known && !level.is_fixed(side) && buying_faults(level, team).is_empty()
}

/// The match whose race has just ended, as it goes on, and how that race began.
fn after_race(battle: &BattleScreen) -> Option<(Match, &Setup)> {
    let status = &battle.seat.status;
    let result = status.result.as_ref()?;
    Some((status.standing.clone()?.after(result.report.outcome.winner).going_on(), &result.setup))
}

fn open(
    mut requests: MessageReader<OpenMatch>,
    battle: Option<Res<BattleScreen>>,
    mut library: ResMut<LevelList>,
    mut gallery: Gallery,
    mut seating: ResMut<Seating>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Some(request) = requests.read().last() else { return };
    library.refresh(&mut gallery);
    let ships = ships(&library);
    let (series, last) = match battle.as_deref().and_then(after_race) {
        Some((series, last)) if *request != OpenMatch::New => (series, Some(last)),
        _ => (Match::new(seating.best_of), None),
    };
    let mut place = 0;
    if let Some(last) = last {
        remember_names(&last.level, &mut seating);
        if let Some(last_place) = ships.iter().position(|ship| ship.level.id == last.level.id) {
            place = if *request == OpenMatch::OnANewShip { last_place + 1 } else { last_place };
        }
    }
    let Some(ship) = ships.get(place).or(ships.first()) else {
        toast.say(say!(lobby_no_ships));
        return;
    };
    let last_race = last.map(|last| LastRace { level: &last.level, rosters: &last.rosters });
    let mut plan = match plan_race(ship, series, last_race, &seating) {
        Ok(plan) => plan,
        Err(report) => {
            toast.say(report);
            return;
        }
    };
    if *request == OpenMatch::WithNewTeams {
        plan.to_build = RIVALS.into_iter().rev().filter(|&side| !plan.level.is_fixed(side)).collect();
    }
    let under_way = if last.is_none() { unfinished().find(|listing| listing.race.is_some()) } else { None };
    commands.insert_resource(UnderWay(under_way));
    commands.insert_resource(plan);
    commands.set_state(Screen::Match);
}

/// Each player's builder opens in turn.
fn build_next(mut plan: ResMut<BattleSetup>, mut builder: MessageWriter<BuilderAction>) {
    if let Some(side) = plan.to_build.pop() {
        builder.write(BuilderAction::Open(side));
    }
}

fn obey(
    mut actions: MessageReader<LobbyAction>,
    mut typed: MessageReader<Typed>,
    mut plan: ResMut<BattleSetup>,
    mut seating: ResMut<Seating>,
    library: Res<LevelList>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for Typed(field, name) in typed.read() {
        if let Some(place) = NAME_FIELDS.iter().position(|own| own == field) {
            seating.names.insert(RIVALS[place], name.clone());
        }
        name_sides(&mut plan.level, &seating);
    }
    for action in actions.read() {
        let Some(mut series) = plan.series.clone() else { return };
        match *action {
            LobbyAction::Ship(index) => {
                let last = LastRace { level: &plan.level, rosters: &plan.rosters };
                match plan_race(ships(&library)[index], series, Some(last), &seating) {
                    Ok(next) => *plan = next,
                    Err(report) => toast.say(report),
                }
            }
            LobbyAction::BestOf(races) => {
                series.best_of = races;
                seating.best_of = races;
                plan.series = Some(series);
            }
            LobbyAction::Start => {
                open_game(&mut commands, Host::race(series, plan.level.clone(), plan.rosters.clone()), None);
            }
        }
    }
}

fn draw(
    plan: Res<BattleSetup>,
    library: Res<LevelList>,
    seating: Res<Seating>,
    typing: Res<Typing>,
    under_way: Res<UnderWay>,
    mut layers: ResMut<Layers>,
) {
    let level = &plan.level;
    let Some(series) = &plan.series else { return };
    let ships = ships(&library).into_iter().enumerate();
    let ships = ships.map(|(index, ship)| ship_card(index, &ship.level, ship.level.id == level.id));
    let story = card().grow().gap(10.0).scrolling().with_all([
        plan.loaded.chart.within(Vec2::new(520.0, 210.0)),
        text(&level.briefing, 15.0).rigid(),
        text(mission(level), 14.0).bold().colour(AMBER).rigid(),
    ]);
    let players = RIVALS.into_iter().zip(NAME_FIELDS).map(|(side, field)| {
        let typed = seating.names.get(&side).map_or("", String::as_str);
        player_card(&plan, series, side, text_field(field, typed, usual_name(side), &typing))
    });
    let body = row()
        .stretched()
        .gap(14.0)
        .with(column().width(250.0).gap(6.0).scrolling().with_all(ships))
        .with(story)
        .with(column().width(350.0).gap(8.0).scrolling().with_all(players).with(length_card(series)));

    let mut buttons = vec![button(say!(button_main_menu), Screen::Menu).key(KeyCode::Escape), spacer()];
    if let Some(listing) = &under_way.0
        && let Some(race) = listing.race
    {
        let [first, second] = race.score;
        buttons.push(button(say!(lobby_continue, first, second), Resume(listing.path.clone())).border(CYAN));
    }
    let races_run = series.winners.len();
    let start = if races_run == 0 { say!(lobby_start_match) } else { say!(lobby_start_race, race = races_run + 1) };
    buttons.push(primary(start, LobbyAction::Start).key(KeyCode::Enter).off(plan.fault()));
    layers.show(Layer::Screen, page(title(say!(lobby_title), 26.0), body, buttons));
}

fn ship_card(index: usize, level: &Level, is_chosen: bool) -> El {
    let about = format!("{} · {}", level_scenario_name(level), say!(count_rounds, count = level.rounds));
    let frame = card().rigid().gap(0.0).pad(12.0, 8.0).on(LobbyAction::Ship(index)).when(is_chosen, chosen);
    frame.with(text(&level.name, 15.0).bold()).with(note(about).one_line())
}

fn player_card(plan: &BattleSetup, series: &Match, side: Side, name: El) -> El {
    let level = &plan.level;
    let wins = (!series.winners.is_empty()).then(|| tally("icons/trophy", series.wins(side), side_colour(side)));
    let fixed = level.is_fixed(side).then(|| say!(lobby_teams_fixed));
    let change = chip(say!(lobby_team), BuilderAction::Open(side)).off(fixed);
    let head = row().gap(6.0).with(badge(side, 20.0)).with(name).with(spacer()).with_all(wins).with(change);
    let faces = plan.team(side).into_iter().map(|recruit| likeness_of_recruit(&level.catalogue, &recruit, side, 34.0));
    card().rigid().with(head).with(row().wrapping().gap(3.0).with_all(faces))
}

fn length_card(series: &Match) -> El {
    let races = series.best_of;
    let shown = if races == 1 { say!(lobby_one_race) } else { say!(lobby_best_of, races) };
    let length = stepper(say!(lobby_length), shown, |by| LobbyAction::BestOf(cycled(&MATCH_LENGTHS, races, by)));
    card().rigid().with(length.off((!series.winners.is_empty()).then(|| say!(lobby_has_begun))))
}
