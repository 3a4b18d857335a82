//! Choosing an operation, and how well its enemies play.

use std::sync::Arc;

use bevy::prelude::*;

use crate::content::{Library, OperationPlan, Side};
use crate::game::Phase;
use crate::game::briefing::sharing_stepper;
use crate::game::connection::connect;
use crate::game::listing::{Listing, unfinished_operation};
use crate::game::navigation::{Resume, Screen, draws};
use crate::game::ui::*;
use crate::game::words::{partner_names, player_name};
use crate::play::{Host, random_seed};
use crate::save::{Player, Trophies};
use crate::workshop::load_operation;

const OPPONENTS: [Player; 4] = [Player::Easy, Player::Normal, Player::Hard, Player::Expert];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ListAction>();
    app.add_systems(OnEnter(Screen::Operations), read);
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Operations)));
    draws(app, Screen::Operations, draw);
}

#[derive(Message, Clone, PartialEq)]
enum ListAction {
    Oppose(Player),
    Share(usize),
    Begin(usize),
}

struct OperationFile {
    id: String,
    /// Or the report on why it cannot be played.
    plan: Result<Arc<OperationPlan>, String>,
    under_way: Option<Listing>,
}

#[derive(Resource)]
struct Operations {
    files: Vec<OperationFile>,
    opponent: Player,
    /// How many people share the crew.
    partners: usize,
}

fn read(last: Option<Res<Operations>>, mut commands: Commands) {
    let mut files = Vec::new();
    for (id, file) in Library::Operations.files() {
        let plan = match file.and_then(|file| load_operation(&file)) {
            Ok((plan, _warnings)) => Ok(plan),
            Err(error) => Err(error.to_string()),
        };
        let under_way = unfinished_operation(&id);
        files.push(OperationFile { id, plan, under_way });
    }
    let opponent = last.map_or(Player::Normal, |last| last.opponent);
    commands.insert_resource(Operations { files, opponent, partners: 1 });
}

fn obey(mut actions: MessageReader<ListAction>, mut list: ResMut<Operations>, mut commands: Commands) {
    for action in actions.read() {
        match *action {
            ListAction::Oppose(player) => list.opponent = player,
            ListAction::Share(people) => list.partners = people,
            ListAction::Begin(index) => {
                let Some(OperationFile { plan: Ok(plan), .. }) = list.files.get(index) else { continue };
                let others = Side::TEAMS.into_iter().chain([Side::Defender]).map(|side| (side, list.opponent));
                let seats = others.chain([(Side::Team1, Player::Human)]).collect();
                let host = Host::operation(plan.clone(), random_seed(), seats);
                connect(&mut commands, host.shared_between(partner_names(list.partners)));
            }
        }
    }
}

fn draw(list: Res<Operations>, trophies: Res<Trophies>, mut layers: ResMut<Layers>) {
    let mut body = column().gap(10.0).scrolling().with(text(say!(operation_list_about), 15.0).colour(MUTED).rigid());
    for (index, file) in list.files.iter().enumerate() {
        body = body.with(match &file.plan {
            Ok(plan) => {
                let entry = row().gap(20.0).with(description(file, plan, &trophies)).with(buttons(file, index));
                card().rigid().pad(20.0, 16.0).with(entry)
            }
            Err(report) => faulty(&file.id, report),
        });
    }
    let oppose = |by| ListAction::Oppose(cycled(&OPPONENTS, list.opponent, by));
    let opponent = stepper(say!(operation_list_against), player_name(list.opponent), oppose).width(250.0);
    let sharing = sharing_stepper(list.partners, ListAction::Share).width(300.0);
    let head =
        row().gap(24.0).with(title(say!(operation_list_title), 26.0)).with(spacer()).with(sharing).with(opponent);
    let foot = [
        button(say!(button_back), Screen::Menu).key(KeyCode::Escape),
        spacer(),
        button(say!(operation_list_packs), Screen::Packs),
    ];
    layers.show(Layer::Screen, page(head, body, foot));
}

fn description(file: &OperationFile, plan: &OperationPlan, trophies: &Trophies) -> El {
    let mut facts = vec![
        say!(operation_list_missions, count = plan.missions.len()),
        say!(operation_list_crew, points = plan.team_points),
    ];
    if let Some((pack, _)) = file.id.split_once('/') {
        facts.push(say!(operation_list_from_pack, pack));
    }
    let mut name = row().gap(12.0).with(title(&plan.name, 20.0));
    if trophies.operations.contains(&file.id) {
        name = name.with(picture("icons/trophy", 20.0).colour(GREEN));
    }
    let name = name.with(note(facts.join(" · ")));
    let state = file.under_way.as_ref().map(|saved| text(&saved.state, 14.0).colour(CYAN));
    column().grow().gap(6.0).with(name).with(text(&plan.description, 15.0)).with_all(state)
}

fn buttons(file: &OperationFile, index: usize) -> El {
    let stack = column().gap(8.0).rigid();
    let with_key = |onward: El| if index == 0 { onward.key(KeyCode::Enter) } else { onward };
    let Some(saved) = &file.under_way else {
        return stack.with(with_key(primary(say!(operation_list_begin), ListAction::Begin(index))));
    };
    let onward = primary(say!(operation_list_continue), Resume(saved.path.clone()));
    stack.with(with_key(onward)).with(button(say!(operation_list_begin_again), ListAction::Begin(index)))
}

fn faulty(id: &str, report: &str) -> El {
    let lines = report_lines(report, 3).map(|line| line.colour(RED));
    card().rigid().gap(3.0).border(RED).with(text(id, 16.0).bold()).with_all(lines)
}
