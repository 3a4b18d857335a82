//! Choosing an operation, and how well its enemies play.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use crate::content::{Library, OperationPlan, Side, count};
use crate::game::Phase;
use crate::game::listing::{Listing, unfinished_operation};
use crate::game::navigation::{OpenOperation, Resume, Screen, draws};
use crate::game::ui::*;
use crate::game::words::player_name;
use crate::play::{OperationSession, random_seed};
use crate::save::{Player, Trophies};
use crate::workshop::load_operation;

const OPPONENTS: [Player; 4] = [Player::Easy, Player::Normal, Player::Hard, Player::Expert];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ListAction>().add_systems(OnEnter(Screen::Operations), read);
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Operations)));
    draws(app, Screen::Operations, draw);
}

#[derive(Message, Clone, PartialEq)]
enum ListAction {
    Oppose(Player),
    Begin(usize),
}

#[derive(Resource)]
struct Operations {
    /// By id, or why each cannot be played.
    plans: Vec<(String, Result<Arc<OperationPlan>, String>)>,
    opponent: Player,
    /// By the operations' ids.
    under_way: BTreeMap<String, Listing>,
}

fn read(last: Option<Res<Operations>>, mut commands: Commands) {
    let load = |(id, file): (_, Result<_, _>)| {
        (id, file.and_then(|file| load_operation(&file)).map(|read| read.0).map_err(|error| error.to_string()))
    };
    let plans: Vec<_> = Library::Operations.files().into_iter().map(load).collect();
    let under_way = plans.iter().filter_map(|(id, _)| Some((id.clone(), unfinished_operation(id)?))).collect();
    commands.insert_resource(Operations {
        plans,
        under_way,
        opponent: last.map_or(Player::Normal, |last| last.opponent),
    });
}

fn obey(mut actions: MessageReader<ListAction>, mut list: ResMut<Operations>, mut open: MessageWriter<OpenOperation>) {
    for action in actions.read() {
        match *action {
            ListAction::Oppose(player) => list.opponent = player,
            ListAction::Begin(index) => {
                let Some((_, Ok(plan))) = list.plans.get(index) else { continue };
                let others = Side::TEAMS.into_iter().chain([Side::Defender]).map(|side| (side, list.opponent));
                let seats = others.chain([(Side::Team1, Player::Human)]).collect();
                open.write(OpenOperation(OperationSession::start(plan.clone(), random_seed(), seats), None));
            }
        }
    }
}

fn draw(list: Res<Operations>, trophies: Res<Trophies>, mut layers: ResMut<Layers>) {
    let entry = |(index, (id, plan)): (usize, &(String, Result<Arc<OperationPlan>, String>))| match plan {
        Ok(plan) => {
            let pack = id.split_once('/').map_or(String::new(), |(pack, _)| format!(" · from {pack}"));
            let facts = note(format!(
                "{} · a crew of {} points{pack}",
                count(plan.missions.len(), "mission"),
                plan.team_points
            ));
            let won = trophies.operations.contains(id).then(|| picture("icons/trophy", 20.0).colour(GREEN));
            let name = row().gap(12.0).with(title(&plan.name, 20.0)).with_all(won).with(facts);
            let saved = list.under_way.get(id);
            let (again, onward) = match saved {
                Some(saved) => (
                    Some(button("Begin again", ListAction::Begin(index))),
                    primary("Continue", Resume(saved.path.clone())),
                ),
                None => (None, primary("Begin", ListAction::Begin(index))),
            };
            let onward = onward.when(index == 0, |first| first.key(KeyCode::Enter));
            let state = saved.map(|saved| text(&saved.state, 14.0).colour(CYAN));
            let words = column().grow().gap(6.0).with(name).with(text(&plan.description, 15.0)).with_all(state);
            let buttons = column().gap(8.0).rigid().with(onward).with_all(again);
            card().rigid().pad(20.0, 16.0).with(row().gap(20.0).with(words).with(buttons))
        }
        Err(report) => card()
            .rigid()
            .gap(3.0)
            .border(RED)
            .with(text(id, 16.0).bold())
            .with_all(report_lines(report, 3).map(|line| line.colour(RED))),
    };
    let about = "One crew plays every mission. Survivors keep their names, kit and Fate Points, and a defeat need not be the end.";
    let body = column()
        .gap(10.0)
        .scrolling()
        .with(text(about, 15.0).colour(MUTED).rigid())
        .with_all(list.plans.iter().enumerate().map(entry));
    let opponent =
        stepper("Against", player_name(list.opponent), |by| ListAction::Oppose(cycled(&OPPONENTS, list.opponent, by)));
    let name = row().with(title("Operations", 26.0)).with(spacer()).with(opponent.width(250.0));
    layers.show(
        Layer::Screen,
        page(name, body, [button("Back", Screen::Menu).key(KeyCode::Escape), spacer(), button("Packs", Screen::Packs)]),
    );
}
