//! A game online before it begins, and between its races: names, links, teams and who is ready.

use bevy::prelude::*;

use crate::content::{Level, LevelFile, Side};
use crate::game::Phase;
use crate::game::battle::{BattleScreen, Exits, Finish, Opener, watch_replay};
use crate::game::briefing::briefing_beside;
use crate::game::menus::battle_setup::BattleSetup;
use crate::game::menus::builder::BuilderAction;
use crate::game::menus::level_list::LoadedLevel;
use crate::game::navigation::{Screen, draws};
use crate::game::online::{
    Join, OnlineGame, Speak, Talk, Typist, WhileOnline, own_name, seats_card, talk_card, trouble,
};
use crate::game::ui::*;
use crate::online::{Contact, Deed, Gathering, Lobby, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open).add_systems(Update, keep_team.in_set(Phase::Act).in_set(WhileOnline));
    draws(app, Screen::Lobby, draw.in_set(WhileOnline));
}

/// The ways out of a battle online that stands alone.
struct ToTheLobby;

fn my_games() -> El {
    button(say!(online_your_games), Screen::Online)
}

impl Exits for ToTheLobby {
    fn home(&self) -> Screen {
        Screen::Lobby
    }

    fn way_out(&self, _is_replay: bool) -> El {
        my_games().hint(say!(online_it_waits))
    }

    fn onward(&self, finish: &Finish) -> Vec<El> {
        let mut buttons = vec![my_games().key(KeyCode::Escape), watch_replay(), spacer()];
        if finish.people > 0 {
            let is_under_way = finish.standing.is_some_and(|standing| !standing.is_over());
            let next = if is_under_way { say!(result_next_race) } else { say!(result_rematch) };
            buttons.push(button(say!(online_to_the_lobby), Screen::Lobby));
            buttons.push(primary(next, Speak(Deed::Ready(true))).key(KeyCode::Enter));
        }
        buttons
    }
}

/// The last game's battle and teams are no part of this one.
fn open(mut joins: MessageReader<Join>, mut commands: Commands) {
    if joins.read().count() > 0 {
        commands.remove_resource::<BattleScreen>();
        commands.remove_resource::<BattleSetup>();
        commands.insert_resource(Opener::new(ToTheLobby));
    }
}

fn setup_of(lobby: &Lobby, side: Option<Side>, gallery: &mut Gallery) -> BattleSetup {
    let file = LevelFile::new(&lobby.level.id, "", "");
    let mut setup = BattleSetup::new(LoadedLevel::new(file, lobby.level.clone(), gallery));
    setup.rosters.extend(side.zip(lobby.team.clone()));
    setup.is_online = true;
    setup
}

/// The builders work on a `BattleSetup`, as they do for any battle, and what they leave there is sent on.
fn keep_team(
    mut game: ResMut<OnlineGame>,
    setup: Option<ResMut<BattleSetup>>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    let side = game.own().map(|own| own.side);
    let Some(lobby) = &game.remote.lobby else { return };
    let Some(mut setup) = setup else { return commands.insert_resource(setup_of(lobby, side, &mut gallery)) };
    let Some(side) = side.filter(|side| setup.rosters.get(side) != lobby.team.as_ref()) else { return };
    if setup.is_changed() {
        game.remote.send(Deed::Team(setup.rosters.get(&side).cloned()));
    } else if !game.remote.is_waiting() {
        // The server has refused it.
        setup.rosters = lobby.team.iter().map(|team| (side, team.clone())).collect();
    }
}

fn team_card(setup: &BattleSetup, side: Side, is_ready: bool) -> El {
    let level: &Level = &setup.level;
    let change = if side.is_team() {
        chip(say!(online_change_team), BuilderAction::Open(side))
    } else {
        chip(say!(briefing_buy_force), Screen::Force).hint(say!(briefing_force_hint))
    };
    let team = if side.is_team() { setup.team(side) } else { setup.rosters.get(&side).cloned().unwrap_or_default() };
    let faces = team.iter().take(24).map(|recruit| likeness_of_recruit(&level.catalogue, recruit, side, 32.0));
    let change = change.off(is_ready.then(|| say!(online_unready_first)));
    let head = row().with(heading(say!(online_your_team))).with(spacer()).with(change);
    let drawn = team.is_empty().then(|| note(say!(online_force_is_drawn)));
    card().rigid().with(head).with(row().wrapping().gap(3.0).with_all(faces).with_all(drawn))
}

fn foot(gathering: &Gathering, is_named: bool) -> Vec<El> {
    let mut buttons = vec![my_games().key(KeyCode::Escape).hint(say!(online_it_waits)), spacer()];
    let Some(own) = gathering.own_person() else { return buttons };
    if !own.is_ready {
        let ready = primary(say!(button_ready), Speak(Deed::Ready(true))).key(KeyCode::Enter);
        buttons.push(ready.off((!is_named && own.name.is_empty()).then(|| say!(online_name_first))));
        return buttons;
    }
    if gathering.people.iter().all(|person| person.is_ready || !person.has_come) {
        buttons.push(button(say!(online_begin_without), Speak(Deed::Begin)).hint(say!(online_begin_without_hint)));
    }
    buttons.push(button(say!(online_not_ready), Speak(Deed::Ready(false))));
    buttons
}

fn connecting(game: &OnlineGame) -> El {
    let server = game.remote.ticket.link.server.name();
    let mut body = column().centred().gap(10.0).with(text(say!(online_connecting, server), 18.0));
    if let Contact::Connecting(Some(why)) = &game.remote.contact {
        body = body.with(text(trouble(why), 15.0).colour(AMBER)).with(note(say!(online_keeps_trying)));
    }
    page(title(say!(menu_play_online), 26.0), body, [my_games().key(KeyCode::Escape)])
}

fn draw(
    game: Res<OnlineGame>,
    setup: Option<Res<BattleSetup>>,
    talk: Res<Talk>,
    typist: Typist,
    mut layers: ResMut<Layers>,
) {
    let Some(gathering) = game.remote.gathering.as_ref().filter(|gathering| gathering.stage != Stage::Playing) else {
        return layers.show(Layer::Screen, connecting(&game));
    };
    let mut name = row().gap(16.0).with(title(&gathering.title, 26.0));
    let mut story = column().grow().gap(8.0);
    if let Some((setup, lobby)) = setup.as_ref().zip(game.remote.lobby.as_ref()) {
        name = name.with_all((lobby.best_of > 1).then(|| note(say!(lobby_best_of, races = lobby.best_of))));
        let own = if lobby.may_buy { gathering.own_person() } else { None };
        story = story.with(briefing_beside(&setup.level, setup.loaded.chart.within(Vec2::new(460.0, 190.0))));
        story = story.with_all(own.map(|own| team_card(setup, own.seat.side, own.is_ready)));
    }
    let is_lost = game.remote.contact != Contact::Connected;
    name = name.with(spacer()).with_all(is_lost.then(|| text(say!(online_reconnecting), 15.0).colour(AMBER)));
    let talk = talk_card(&game, gathering, &talk, &typist.typing);
    let seats = seats_card(&game, gathering, &typist).width(400.0).rigid();
    let body = row().stretched().gap(12.0).with(seats);
    let body = if game.remote.lobby.is_some() {
        body.with(story).with(talk.width(270.0).rigid())
    } else {
        body.with(talk.grow())
    };
    layers.show(Layer::Screen, page(name, body, foot(gathering, own_name(&typist.networking).is_some())));
}
