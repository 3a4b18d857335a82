//! The card of a game's seats: who has each, and the links to those that are free.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sharing::Sharing;
use super::wording::{clock_name, role};
use super::{Hosting, OnlineGame, Speak, WhileOnline, platform};
use crate::game::Phase;
use crate::game::ui::*;
use crate::online::{Deed, GameLink, Gathering, LONGEST_NAME, Networking, Person, Stage, is_plain_text, random_token};

const NAME_FIELD: TextField = TextField::text("own_name", LONGEST_NAME);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HandOver>().add_systems(Update, obey.in_set(Phase::Act).in_set(WhileOnline));
}

#[derive(Message, Clone, PartialEq)]
struct HandOver;

/// What the cards need of the player, besides the game.
#[derive(SystemParam)]
pub struct Typist<'w> {
    pub typing: Res<'w, Typing>,
    pub networking: Res<'w, Networking>,
    hosting: Res<'w, Hosting>,
}

/// If it will do for one.
pub fn own_name(networking: &Networking) -> Option<&str> {
    Some(networking.name.trim()).filter(|name| is_plain_text(name, LONGEST_NAME))
}

/// The player's name is sent once it has been typed, and to each game that does not have it.
fn obey(
    mut typed: MessageReader<Typed>,
    mut hand_overs: MessageReader<HandOver>,
    mut typing: ResMut<Typing>,
    mut networking: ResMut<Networking>,
    mut game: ResMut<OnlineGame>,
    mut is_edited: Local<bool>,
    mut was_seated: Local<bool>,
) {
    for Typed(_, name) in typed.read().filter(|Typed(field, _)| *field == NAME_FIELD) {
        networking.name.clone_from(name);
        *is_edited = true;
    }
    let remote = &mut game.remote;
    let own = remote.gathering.as_ref().and_then(Gathering::own_person);
    let is_unnamed = own.is_some_and(|own| own.name.is_empty()) && !remote.is_waiting();
    let has_just_come = !std::mem::replace(&mut *was_seated, own.is_some());
    if has_just_come && is_unnamed && own_name(&networking).is_none() {
        typing.0 = Some((NAME_FIELD, String::new()));
    }
    if !typing.is_in(NAME_FIELD)
        && (std::mem::take(&mut *is_edited) || is_unnamed)
        && let Some(name) = own_name(&networking)
    {
        remote.send(Deed::Name(name.into()));
    }
    if hand_overs.read().count() > 0 {
        remote.send(Deed::HandOver(random_token()));
    }
}

/// Green while it is connected.
pub(super) fn lamp(person: &Person) -> El {
    let hint = if person.is_connected { say!(online_connected) } else { say!(online_not_connected) };
    row().size(8.0, 8.0).rigid().round(4.0).fill(if person.is_connected { GREEN } else { FAINT }).hint(hint)
}

fn state(person: &Person, stage: Stage) -> El {
    match stage {
        _ if !person.has_come => note(say!(online_has_not_come)),
        Stage::Playing if person.is_away => note(say!(online_away)).colour(AMBER),
        Stage::Playing if person.is_awaited => note(say!(online_to_play)).colour(CYAN),
        Stage::Playing => row(),
        _ if person.is_ready => note(say!(online_is_ready)).colour(GREEN),
        _ => note(say!(online_is_not_ready)),
    }
}

fn link_buttons(link: GameLink, name: String, is_urgent: bool) -> [El; 2] {
    let copy = chip(say!(online_copy_link), Sharing::Copy(link.clone())).when(is_urgent, |copy| copy.border(CYAN));
    [copy.rigid(), chip(say!(online_qr_code), Sharing::Show(link, name)).rigid()]
}

fn seat(game: &OnlineGame, gathering: &Gathering, person: &Person, typist: &Typist) -> El {
    let ticket = &game.remote.ticket;
    let role = role(gathering, person);
    let is_own = gathering.own == Some(person.seat);
    let head = row().gap(8.0).with(badge(person.seat.side, 16.0)).with(text(&role, 14.5).bold().one_line());
    let head = head.with(spacer()).with(state(person, gathering.stage)).with(lamp(person));
    let invitation = ticket.invitations.iter().find(|(seat, _)| *seat == person.seat && !person.has_come);
    let body = if is_own {
        let is_editing = typist.typing.is_in(NAME_FIELD) || person.name.is_empty();
        let name = if is_editing { &typist.networking.name } else { &person.name };
        let field = text_field(NAME_FIELD, name, say!(online_your_name), &typist.typing);
        let field = field.when(own_name(&typist.networking).is_none(), |field| field.border(CYAN));
        vec![field, spacer(), chip(say!(online_hand_over), HandOver).hint(say!(online_hand_over_about))]
    } else if let Some((_, invitation)) = invitation {
        let buttons = link_buttons(ticket.link.with(Some(invitation.clone())), role, true);
        [note(say!(online_send_this)).grow()].into_iter().chain(buttons).collect()
    } else {
        vec![text(&person.name, 15.0).one_line()]
    };
    let frame = card().rigid().gap(6.0).pad(12.0, 8.0).when(is_own, |own| own.fill(CHOSEN));
    frame.with(head).with(row().height(30.0).gap(6.0).with_all(body))
}

pub fn seats_card(game: &OnlineGame, gathering: &Gathering, typist: &Typist) -> El {
    let ticket = &game.remote.ticket;
    let seats = gathering.people.iter().map(|person| seat(game, gathering, person, typist));
    let watchers = note(say!(online_watchers, count = gathering.watchers)).grow();
    let watch = row().gap(6.0).with(watchers).with_all(link_buttons(ticket.link.with(None), say!(online_watch), false));
    let mut facts = vec![
        watch,
        fact(say!(online_clock), clock_name(gathering.clock), INK),
        fact(say!(online_server), ticket.link.server.name(), INK),
    ];
    if ticket.is_hosted_here {
        facts.push(note(say!(online_hosted_here_about)));
        facts.extend(typist.hosting.lacks_a_site().then(|| note(say!(online_no_site)).colour(AMBER)));
    }
    facts.extend(platform::offer_to_notify());
    let back = gathering.own_person().filter(|own| own.is_away).map(|_| chip(say!(online_back), Speak(Deed::Back)));
    column().gap(6.0).scrolling().with_all(seats).with_all(back).with(card().rigid().gap(6.0).with_all(facts))
}
