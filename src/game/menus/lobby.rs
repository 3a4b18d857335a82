//! Setting up a match for two: their names, the ship, its length and their teams.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::battle_setup::BattleSetup;
use super::builder::BuilderAction;
use super::levels::{LevelList, LoadedLevel};
use crate::battle::{audit_recruit, buying_faults};
use crate::content::Name;
use crate::content::{Level, Recruit, Side, title as capitalised};
use crate::game::Phase;
use crate::game::battle::BattleScreen;
use crate::game::listing::{Listing, unfinished};
use crate::game::navigation::{OpenMatch, Resume, Screen, draws};
use crate::game::ui::*;
use crate::game::words::{count, mission, side_name};
use crate::play::{Seat, Session};
use crate::save::{MATCH_LENGTHS, Match, RIVALS, Seating};

const NAME_FIELDS: [TextField; 2] = [TextField::text("first player", 14), TextField::text("second player", 14)];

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
    let levels = library.levels.iter().filter_map(|(_, loaded)| loaded.as_ref().ok());
    let mut ships: Vec<_> = levels.filter(|loaded| loaded.level.teams == RIVALS.len()).collect();
    ships.sort_by_key(|loaded| (loaded.file.path.is_some(), loaded.level.difficulty));
    ships
}

fn usual_name(side: Side) -> &'static str {
    if side == RIVALS[0] { "Player 1" } else { "Player 2" }
}

fn name_sides(level: &mut Level, seating: &Seating) {
    let name = |side| {
        seating.names.get(&side).map(|name| name.trim()).filter(|name| !name.is_empty()).unwrap_or(usual_name(side))
    };
    level.side_names.extend(RIVALS.map(|side| (side, Name::new(name(side)))));
}

/// The teams of the last ship are kept, where this one has the same points and allows them.
fn board(
    ship: &LoadedLevel,
    series: Match,
    last: Option<(&Level, &BTreeMap<Side, Vec<Recruit>>)>,
    seating: &Seating,
) -> Result<BattleSetup, String> {
    let mut plan = BattleSetup::new(ship.clone().with_pictures()?);
    plan.series = Some(series);
    name_sides(&mut plan.level, seating);
    if let Some((last, rosters)) = last {
        let level = &plan.level;
        let fits = |side, team: &[Recruit]| {
            let is_known = team.iter().all(|recruit| audit_recruit(level, recruit).is_ok());
            is_known
                && last.team_points == level.team_points
                && !level.is_fixed(side)
                && buying_faults(level, team).is_empty()
        };
        plan.rosters = rosters.clone().into_iter().filter(|(side, team)| fits(*side, team)).collect();
    }
    Ok(plan)
}

fn open(
    mut requests: MessageReader<OpenMatch>,
    mut library: ResMut<LevelList>,
    mut gallery: Gallery,
    mut seating: ResMut<Seating>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Some(request) = requests.read().last() else { return };
    library.refresh(&mut gallery);
    let ships = ships(&library);
    let (series, last) = match request {
        OpenMatch::New => (Match::new(seating.best_of), None),
        OpenMatch::OnANewShip(series, last) | OpenMatch::WithNewTeams(series, last) => (series.clone(), Some(last)),
    };
    last.iter()
        .flat_map(|last| &last.level.side_names)
        .filter(|(side, name)| side.is_team() && name.as_str() != usual_name(**side))
        .for_each(|(&side, name)| {
            seating.names.insert(side, name.to_string());
        });
    let place = last.and_then(|last| ships.iter().position(|ship| ship.level.id == last.level.id));
    let place = place.map_or(0, |place| place + usize::from(matches!(request, OpenMatch::OnANewShip(..))));
    let Some(ship) = ships.get(place).or(ships.first()) else { return toast.say("No race for two can be read") };
    let mut plan = match board(ship, series, last.map(|last| (&last.level, &last.rosters)), &seating) {
        Ok(plan) => plan,
        Err(report) => return toast.say(report),
    };
    if matches!(request, OpenMatch::WithNewTeams(..)) {
        plan.to_build = RIVALS.into_iter().rev().filter(|&side| !plan.level.is_fixed(side)).collect();
    }
    let under_way = || unfinished().find(|listing| listing.race.is_some());
    commands.insert_resource(UnderWay(last.is_none().then(under_way).flatten()));
    commands.insert_resource(plan);
    commands.set_state(Screen::Match);
}

/// Each player's builder opens in turn.
fn build_next(mut plan: ResMut<BattleSetup>, mut builder: MessageWriter<BuilderAction>) {
    builder.write_batch(plan.to_build.pop().map(BuilderAction::Open));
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
        seating.names.extend(
            RIVALS.into_iter().zip(NAME_FIELDS).find(|(_, own)| own == field).map(|(side, _)| (side, name.clone())),
        );
        name_sides(&mut plan.level, &seating);
    }
    for action in actions.read() {
        let Some(mut series) = plan.series.clone() else { return };
        match *action {
            LobbyAction::Ship(index) => {
                match board(ships(&library)[index], series, Some((&plan.level, &plan.rosters)), &seating) {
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
                let session = Session::in_series(series, plan.level.clone(), plan.rosters.clone());
                BattleScreen::play(Seat::at(session), None).open(&mut commands);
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
    let ships = ships(&library).into_iter().enumerate().map(|(index, ship)| {
        let about = note(format!(
            "{} · {}",
            capitalised(&ship.level.scenario_name()),
            count(ship.level.rounds as usize, "round")
        ));
        let frame =
            card().rigid().gap(0.0).pad(12.0, 8.0).on(LobbyAction::Ship(index)).when(ship.level.id == level.id, chosen);
        frame.with(text(&ship.level.name, 15.0).bold()).with(about.one_line())
    });
    let story = card().grow().gap(10.0).scrolling().with_all([
        plan.loaded.chart.within(Vec2::new(520.0, 210.0)),
        text(&level.briefing, 15.0).rigid(),
        text(mission(level), 14.0).bold().colour(AMBER).rigid(),
    ]);
    let players = RIVALS.into_iter().zip(NAME_FIELDS).map(|(side, field)| {
        let name = text_field(field, seating.names.get(&side).map_or("", String::as_str), usual_name(side), &typing);
        let wins = (!series.winners.is_empty()).then(|| tally("icons/trophy", series.wins(side), side_colour(side)));
        let faces =
            plan.team(side).into_iter().map(|recruit| likeness_of_recruit(&level.catalogue, &recruit, side, 34.0));
        let crew = row().wrapping().gap(3.0).with_all(faces);
        let change = chip("Team", BuilderAction::Open(side))
            .off(level.is_fixed(side).then_some("This ship brings its own teams"));
        card()
            .rigid()
            .with(row().gap(6.0).with(badge(side, 20.0)).with(name).with(spacer()).with_all(wins).with(change))
            .with(crew)
    });
    let shown = if series.best_of == 1 { "One race".into() } else { format!("Best of {}", series.best_of) };
    let length = stepper("Length", shown, |by| LobbyAction::BestOf(cycled(&MATCH_LENGTHS, series.best_of, by)));
    let length = card().rigid().with(length.off((!series.winners.is_empty()).then_some("The match has begun")));
    let body = row()
        .stretched()
        .gap(14.0)
        .with(column().width(250.0).gap(6.0).scrolling().with_all(ships))
        .with(story)
        .with(column().width(350.0).gap(8.0).scrolling().with_all(players).with(length));
    let start = if series.winners.is_empty() {
        "Start the match".into()
    } else {
        format!("Start race {}", series.winners.len() + 1)
    };
    let fault = plan.fault().map(|(side, fault)| format!("{}: {fault}", side_name(level, side)));
    let earlier = under_way.0.as_ref().and_then(|listing| {
        let [one, other] = listing.race?.score;
        Some(button(format!("Continue the last match, at {one}–{other}"), Resume(listing.path.clone())).border(CYAN))
    });
    let menu = button("Main menu", Screen::Menu).key(KeyCode::Escape);
    let start = primary(start, LobbyAction::Start).key(KeyCode::Enter).off(fault);
    let buttons = [menu, spacer()].into_iter().chain(earlier).chain([start]);
    layers.show(Layer::Screen, page(title("Two players", 26.0), body, buttons));
}
