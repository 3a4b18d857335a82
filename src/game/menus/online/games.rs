//! The player's games online, with whose turn it is in each, and the way in by a link.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::online::{Hosting, Join, Wake, person_name, trouble};
use crate::game::ui::*;
use crate::game::words::{listed, save_error};
use crate::online::{Enquiry, GameLink, Glance, Stage, Ticket, Trouble};

const LINK_FIELD: TextField = TextField::line("link", 400);
const LOOK_AGAIN: Duration = Duration::from_secs(20);
/// So that a long list is not taken for a flood.
const ASKED_AT_ONCE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ListAction>().add_systems(OnEnter(Screen::Online), read);
    let systems = (obey, look_again.run_if(on_real_timer(LOOK_AGAIN)), enquire).chain();
    app.add_systems(Update, systems.in_set(Phase::Act).run_if(in_state(Screen::Online)));
    draws(app, Screen::Online, draw);
}

#[derive(Message, Clone, PartialEq)]
enum ListAction {
    Join,
    AskToForget(Option<usize>),
    Forget(usize),
}

#[derive(Resource, Default)]
struct Games {
    listed: Vec<Listed>,
    /// Why each file that could not be read could not.
    unread: Vec<String>,
    link: String,
    to_forget: Option<usize>,
}

struct Listed {
    ticket: Ticket,
    is_due: bool,
    enquiry: Option<Enquiry<Glance>>,
    glance: Option<Result<Glance, Trouble>>,
}

fn read(mut commands: Commands) {
    let mut games = Games::default();
    for ticket in Ticket::all() {
        match ticket {
            Ok(ticket) => games.listed.push(Listed { ticket, is_due: true, enquiry: None, glance: None }),
            Err(error) => games.unread.push(save_error(&error)),
        }
    }
    commands.insert_resource(games);
}

fn look_again(mut games: ResMut<Games>) {
    for listed in &mut games.listed {
        listed.is_due = true;
    }
}

/// A game that is hosted here waits for the player to open it, which starts its server.
fn enquire(mut games: ResMut<Games>, hosting: Res<Hosting>, wake: Res<Wake>) {
    for listed in &mut games.listed {
        if let Some(answer) = listed.enquiry.as_mut().and_then(Enquiry::answer) {
            listed.glance = Some(answer);
            listed.enquiry = None;
        }
    }
    let asking = games.listed.iter().filter(|listed| listed.enquiry.is_some()).count();
    let may_ask = |listed: &&mut Listed| listed.is_due && (!listed.ticket.is_hosted_here || hosting.server().is_some());
    for listed in games.listed.iter_mut().filter(may_ask).take(ASKED_AT_ONCE.saturating_sub(asking)) {
        if listed.ticket.is_hosted_here
            && let Some(server) = hosting.server()
        {
            listed.ticket.link.server = server.clone();
        }
        listed.is_due = false;
        listed.enquiry = Some(Enquiry::peek(&listed.ticket, wake.0.clone()));
    }
}

/// Or says what is wrong with it.
pub fn open_link(text: &str) -> Result<Join, String> {
    let link = GameLink::parse(text).ok_or_else(|| say!(online_broken_link))?;
    Ticket::for_link(link).map(Join).map_err(|error| say!(profile_not_stored, cause = save_error(&error)))
}

fn obey(
    mut actions: MessageReader<ListAction>,
    mut typed: MessageReader<Typed>,
    mut entered: MessageReader<Entered>,
    mut games: ResMut<Games>,
    mut joins: MessageWriter<Join>,
    mut toast: ResMut<Toast>,
) {
    for Typed(_, link) in typed.read().filter(|Typed(field, _)| *field == LINK_FIELD) {
        games.link.clone_from(link);
    }
    let entered = entered.read().filter(|Entered(field)| *field == LINK_FIELD).map(|_| &ListAction::Join);
    for action in actions.read().chain(entered) {
        match *action {
            ListAction::Join => match open_link(&games.link) {
                Ok(join) => {
                    joins.write(join);
                }
                Err(why) => toast.say(why),
            },
            ListAction::AskToForget(place) => games.to_forget = place,
            ListAction::Forget(place) => {
                games.to_forget = None;
                if let Err(error) = games.listed.remove(place).ticket.forget() {
                    toast.say(save_error(&error));
                }
            }
        }
    }
}

fn is_own_turn(listed: &Listed) -> bool {
    let glance = listed.glance.as_ref().and_then(|glance| glance.as_ref().ok());
    glance.and_then(|glance| glance.gathering.own_person()).is_some_and(|own| own.is_awaited)
}

fn state(game: &Listed) -> El {
    let Glance { gathering, is_overdue } = match &game.glance {
        Some(Ok(glance)) => glance,
        Some(Err(why)) => return note(trouble(why)).colour(AMBER),
        None if game.ticket.is_hosted_here && game.is_due => return note(say!(online_hosted_here)),
        None => return note(say!(online_looking)),
    };
    let awaited = gathering.people.iter().filter(|person| person.is_awaited);
    let awaited: Vec<_> = awaited.map(|person| person_name(gathering, person.seat)).collect();
    match gathering.stage {
        Stage::Over => note(say!(online_is_over)),
        _ if is_own_turn(game) => text(say!(online_your_turn), 14.0).bold().colour(CYAN),
        _ if awaited.is_empty() => note(say!(online_ai_is_playing)),
        _ if *is_overdue => note(say!(online_overdue, names = listed(&awaited))).colour(AMBER),
        _ => note(say!(online_waiting_for, names = listed(&awaited))),
    }
}

fn game_card(place: usize, game: &Listed) -> El {
    let ticket = &game.ticket;
    let mut facts = Vec::new();
    if let Some(Ok(Glance { gathering, .. })) = &game.glance {
        facts.push(listed(
            &gathering.people.iter().map(|person| person_name(gathering, person.seat)).collect::<Vec<_>>(),
        ));
    }
    facts.extend(ticket.link.invitation.is_none().then(|| say!(online_as_a_watcher)));
    facts.push(ticket.link.server.name().into());
    let name = if ticket.title.is_empty() { say!(online_untitled) } else { ticket.title.clone() };
    let about = column().grow().gap(2.0).clipped().with(text(name, 16.0).bold().one_line());
    let about = about.with(note(facts.join(" · ")).one_line()).with(state(game));
    let open = button(say!(online_open), Join(ticket.clone())).known_as(ticket.link.to_string()).rigid();
    let forget = chip("×", ListAction::AskToForget(Some(place))).hint(say!(online_forget));
    card().rigid().when(is_own_turn(game), chosen).with(row().gap(10.0).with(about).with(open).with(forget))
}

fn draw(games: Res<Games>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let mut in_order: Vec<_> = games.listed.iter().enumerate().collect();
    in_order.sort_by_key(|(_, game)| !is_own_turn(game));
    let mut list = column().grow().gap(8.0).scrolling().with(heading(say!(online_your_games)));
    list = list.with_all(in_order.into_iter().map(|(place, game)| game_card(place, game)));
    list = list.with_all(games.unread.iter().map(|why| note(why).colour(RED).rigid()));
    list = list.with_all(games.listed.is_empty().then(|| text(say!(online_no_games), 15.0).colour(MUTED)));

    let make = card().rigid().with(heading(say!(online_new_game))).with(text(say!(online_new_game_about), 14.5));
    let make = make.with(primary(say!(online_new_game), Screen::Invite).key(KeyCode::Enter));
    let field = text_field(LINK_FIELD, &games.link, say!(online_paste_link), &typing).grow();
    let join = card().rigid().with(heading(say!(online_got_a_link)));
    let join = join.with(row().gap(8.0).with(field).with(chip(say!(online_join), ListAction::Join).rigid()));
    let body = row().stretched().gap(14.0).with(list).with(column().width(440.0).gap(10.0).with(make).with(join));
    let back = button(say!(button_main_menu), Screen::Menu).key(KeyCode::Escape);
    layers.show(Layer::Screen, page(title(say!(menu_play_online), 26.0), body, [back]));

    if let Some(place) = games.to_forget {
        let stay = (say!(button_cancel), ListAction::AskToForget(None));
        let forget = (say!(online_forget), ListAction::Forget(place));
        layers.show(Layer::Dialog, question(say!(online_forget), say!(online_forget_warning), stay, forget));
    }
}
