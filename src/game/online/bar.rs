//! The bar over every screen of a game online: who is there and whose turn it is, with the talk and the seats behind it.

use bevy::prelude::*;

use super::seats::{Typist, lamp, seats_card};
use super::talk::{TALK_FIELD, Talk, speaker, talk_card, words_of};
use super::wording::{person_name, time_left, trouble};
use super::{Join, OnlineGame, Speak, WhileOnline};
use crate::game::Phase;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::listed;
use crate::online::{Contact, Deed, Gathering, Person, Stage, Trouble};

const HEIGHT: f32 = 32.0;
/// In seconds: less time than this is shown in red.
const HURRY: u64 = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BarAction>().init_resource::<Drawer>();
    app.add_systems(Update, (obey.in_set(Phase::Act), draw.in_set(Phase::Draw)).in_set(WhileOnline));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Drawer {
    #[default]
    Shut,
    Talk,
    Seats,
}

#[derive(Message, Clone, PartialEq)]
enum BarAction {
    Toggle(Drawer),
    Ping,
}

fn obey(
    mut actions: MessageReader<BarAction>,
    screen: Res<State<Screen>>,
    talk: Res<Talk>,
    mut drawer: ResMut<Drawer>,
    mut game: ResMut<OnlineGame>,
    mut typing: ResMut<Typing>,
) {
    if **screen == Screen::Lobby {
        *drawer = Drawer::Shut;
    }
    for action in actions.read() {
        match *action {
            BarAction::Toggle(opened) if *drawer == opened => *drawer = Drawer::Shut,
            BarAction::Toggle(opened) => {
                *drawer = opened;
                if opened == Drawer::Talk && game.own().is_some() {
                    typing.0 = Some((TALK_FIELD, talk.draft.clone()));
                }
            }
            BarAction::Ping => game.is_pinging = !game.is_pinging,
        }
    }
    if *drawer == Drawer::Talk || **screen == Screen::Lobby {
        game.unread = 0;
    }
}

fn draw(
    game: Res<OnlineGame>,
    screen: Res<State<Screen>>,
    drawer: Res<Drawer>,
    talk: Res<Talk>,
    typist: Typist,
    mut layers: ResMut<Layers>,
) {
    if let Contact::Ended(why) = &game.remote.contact {
        layers.show(Layer::Alert, ending(&game, why));
    }
    let Some(gathering) = &game.remote.gathering else { return };
    if **screen == Screen::Lobby {
        return;
    }
    let people = gathering.people.iter().map(|person| pill(&game, gathering, person));
    let bar = row().height(HEIGHT).rigid().pad(8.0, 0.0).gap(6.0).fill(SPACE).edge(LINE, UiRect::bottom(px(1))).solid();
    let middle = row()
        .grow()
        .gap(8.0)
        .pad(8.0, 0.0)
        .clipped()
        .with_all(headline(&game, gathering))
        .with_all(unread(&game, gathering));
    layers.show_header(bar.with_all(people).with(middle).with_all(buttons(&game, gathering, *drawer, **screen)));
    let content = match *drawer {
        Drawer::Shut => return,
        Drawer::Talk => talk_card(&game, gathering, &talk, &typist.typing).size(330.0, 380.0),
        Drawer::Seats => card().width(430.0).pad(8.0, 8.0).with(seats_card(&game, gathering, &typist)),
    };
    // The town's questions are on the right, and are what the talk is about.
    let margin = if **screen == Screen::Campaign { 404.0 } else { 4.0 };
    let corner = content.fill(PANEL).border(CYAN).solid().at(0.0, HEIGHT + 50.0).style(|node| {
        node.left = Val::Auto;
        node.right = px(margin);
    });
    layers.show(Layer::Notice, corner);
}

fn pill(game: &OnlineGame, gathering: &Gathering, person: &Person) -> El {
    let is_playing = gathering.stage == Stage::Playing;
    let name = text(person_name(gathering, person.seat), 13.0).bold().one_line().colour(side_colour(person.seat.side));
    let time = person.deadline.map(|deadline| game.remote.time_until(deadline));
    let time = time.map(|time| note(time_left(time)).one_line().colour(if time.as_secs() < HURRY { RED } else { INK }));
    let stand_in = person.is_away.then(|| note(say!(online_ai)).one_line().colour(AMBER));
    let ready = (!is_playing && person.is_ready).then(|| picture("icons/done", 14.0).colour(GREEN));
    let frame = row().height(24.0).rigid().gap(6.0).pad(8.0, 0.0).round(12.0).border(LINE);
    let frame = frame.when(is_playing && person.is_awaited, chosen);
    frame.with(lamp(person)).with(name).with_all(time).with_all(stand_in).with_all(ready)
}

/// The most pressing of: a lost connection, the AI in the player's seat, and whose turn it is.
fn headline(game: &OnlineGame, gathering: &Gathering) -> Vec<El> {
    let line = |words: String, colour| text(words, 13.0).one_line().colour(colour);
    if game.remote.contact != Contact::Connected {
        return vec![line(say!(online_reconnecting), AMBER)];
    }
    let own = gathering.own_person();
    if own.is_some_and(|own| own.is_away) {
        let back = chip(say!(online_back), Speak(Deed::Back)).height(24.0).border(AMBER);
        return vec![line(say!(online_time_ran_out), AMBER), back];
    }
    let names = |is_meant: fn(&Person) -> bool| {
        let people = gathering.people.iter().filter(|person| is_meant(person));
        people.map(|person| person_name(gathering, person.seat)).collect::<Vec<_>>()
    };
    let awaited = names(|person| person.is_awaited);
    let ready = names(|person| person.is_ready);
    let own_side = own.filter(|own| own.is_awaited).map(|own| own.seat.side);
    let awaited_of_side =
        gathering.people.iter().filter(|person| person.is_awaited && Some(person.seat.side) == own_side);
    match gathering.stage {
        Stage::Playing if awaited_of_side.count() > 1 => vec![line(say!(online_any_partner), CYAN)],
        Stage::Playing if own.is_some_and(|own| own.is_awaited) => vec![line(say!(online_your_turn), CYAN)],
        Stage::Playing if awaited.is_empty() => vec![line(say!(online_ai_is_playing), MUTED)],
        Stage::Playing => vec![line(say!(online_waiting_for, names = listed(&awaited)), MUTED)],
        _ if ready.is_empty() => Vec::new(),
        _ if own.is_some_and(|own| own.is_ready) => {
            vec![line(say!(online_waiting_for, names = listed(&names(|person| !person.is_ready))), MUTED)]
        }
        _ => vec![line(say!(online_are_ready, count = ready.len(), names = listed(&ready)), GREEN)],
    }
}

/// The latest remark, until the talk has been opened.
fn unread(game: &OnlineGame, gathering: &Gathering) -> Option<El> {
    if game.unread == 0 {
        return None;
    }
    let (remark, words) = game.remote.talk.iter().rev().find_map(|remark| Some((remark, words_of(remark)?)))?;
    Some(row().gap(6.0).pad(12.0, 0.0).with(speaker(gathering, remark)).with(text(words, 13.0).one_line()))
}

fn buttons(game: &OnlineGame, gathering: &Gathering, drawer: Drawer, screen: Screen) -> Vec<El> {
    let mut buttons = Vec::new();
    if gathering.watchers > 0 {
        buttons.push(note(say!(online_watchers, count = gathering.watchers)).one_line());
    }
    if matches!(gathering.stage, Stage::Over | Stage::BetweenRaces) {
        buttons.push(chip(say!(online_keep), Speak(Deed::Keep)).hint(say!(online_keep_hint)));
    }
    if screen == Screen::Battle && gathering.own.is_some() {
        buttons
            .push(chip(say!(online_ping), BarAction::Ping).hint(say!(online_ping_hint)).when(game.is_pinging, chosen));
    }
    let label = if game.unread > 0 { say!(online_talk_unread, count = game.unread) } else { say!(online_talk) };
    let talk = chip(label, BarAction::Toggle(Drawer::Talk)).key(KeyCode::F2).hint(say!(online_talk_hint));
    buttons.push(talk.when(game.unread > 0, |talk| talk.border(AMBER)).when(drawer == Drawer::Talk, chosen));
    buttons.push(chip(say!(online_seats), BarAction::Toggle(Drawer::Seats)).when(drawer == Drawer::Seats, chosen));
    buttons.into_iter().map(|button| button.rigid().style(|node| node.max_height = px(24))).collect()
}

fn ending(game: &OnlineGame, why: &Trouble) -> El {
    let ticket = &game.remote.ticket;
    let onward = match why {
        Trouble::Replaced => Some(button(say!(online_play_here), Join(ticket.clone()))),
        Trouble::SeatTaken => Some(button(say!(online_watch_instead), Join(ticket.to_watch()))),
        Trouble::TooManyConnections | Trouble::Fault => Some(button(say!(online_try_again), Join(ticket.clone()))),
        _ => None,
    };
    let back = primary(say!(button_back), Screen::Online).key(KeyCode::Escape);
    let buttons = row().gap(10.0).with_all(onward).with(spacer()).with(back);
    dialog(say!(online_ended), 520.0, [text(trouble(why), 15.0), buttons])
}
