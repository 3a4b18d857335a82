//! The page on which a game online is made.

use bevy::prelude::*;
use strum::VariantArray;

use super::invite::{Invite, InviteAction, SERVER_FIELD};
use super::offers::Sort;
use crate::content::Side;
use crate::game::briefing::sharing_stepper;
use crate::game::navigation::{Screen, draws};
use crate::game::online::{Hosting, clock_name};
use crate::game::ui::*;
use crate::game::words::{player_name, side_name};
use crate::matches::{MATCH_LENGTHS, RIVALS};
use crate::online::{Plan, SeatId, Subject};
use crate::save::Player;
use crate::seat::Ruler;

const PLAYERS: [Player; 5] = [Player::Human, Player::Easy, Player::Normal, Player::Hard, Player::Expert];
const RULERS: [Ruler; 4] = [Ruler::Human, Ruler::Easy, Ruler::Normal, Ruler::Hard];
const CLOCKS: [Option<u32>; 8] =
    [None, Some(30), Some(60), Some(120), Some(300), Some(3600), Some(86_400), Some(3 * 86_400)];

pub(super) fn plugin(app: &mut App) {
    draws(app, Screen::Invite, draw);
}

fn name_of_side(plan: &Plan, side: Side) -> String {
    match &plan.subject {
        Subject::Battle { level, .. } => side_name(level, side),
        Subject::Operation { .. } if side.is_team() => say!(side_salvagers),
        _ => plan.side_name(side).unwrap_or_else(|| say!(online_defender)),
    }
}

fn name_of(plan: &Plan, seat: SeatId) -> String {
    let is_shared = seat.side == Side::Team1 && plan.partners > 1;
    if is_shared { say!(online_partner, number = seat.partner + 1) } else { name_of_side(plan, seat.side) }
}

fn seat_rows(plan: &Plan) -> Vec<El> {
    let line = |side: Side, picker: El| row().gap(8.0).with(badge(side, 16.0)).with(picker.grow());
    let name = |side| name_of_side(plan, side);
    let mut rows = Vec::new();
    match &plan.subject {
        Subject::Battle { seats, .. } | Subject::Operation { seats, .. } => {
            let is_an_operation = matches!(plan.subject, Subject::Operation { .. });
            for (&side, &player) in seats.iter().filter(|(side, _)| !is_an_operation || !side.is_team()) {
                let players = &PLAYERS[usize::from(is_an_operation)..];
                let step = |by| InviteAction::Seat(side, cycled(players, player, by));
                rows.push(line(side, stepper(name(side), player_name(player), step)));
            }
            if seats.get(&Side::Team1) == Some(&Player::Human) {
                rows.push(sharing_stepper(plan.partners, InviteAction::Partners));
            }
        }
        Subject::Campaign { rulers, .. } => {
            for (side, &ruler) in Side::TEAMS.into_iter().zip(rulers) {
                let player = if ruler == Ruler::Human { Player::Human } else { ruler.captain() };
                let step = |by| InviteAction::Rule(side, cycled(&RULERS, ruler, by));
                rows.push(line(side, stepper(name(side), player_name(player), step)));
            }
        }
    }
    rows
}

fn options(invite: &Invite, plan: &Plan) -> El {
    let mut options = card().rigid().gap(4.0).with(heading(say!(briefing_seats))).with_all(seat_rows(plan));
    if let Some(own) = invite.own() {
        let step = |by| InviteAction::Own(cycled(&plan.seats(), own, by));
        options = options.with(stepper(say!(online_your_seat), name_of(plan, own), step));
    }
    if let Subject::Battle { level, best_of, .. } = &plan.subject
        && level.teams == RIVALS.len()
    {
        let shown = if *best_of == 1 { say!(lobby_one_race) } else { say!(lobby_best_of, races = *best_of) };
        let step = |by| InviteAction::BestOf(cycled(&MATCH_LENGTHS, *best_of, by));
        options = options.with(stepper(say!(lobby_length), shown, step));
    }
    let clock =
        stepper(say!(online_clock), clock_name(plan.clock), |by| InviteAction::Clock(cycled(&CLOCKS, plan.clock, by)));
    options.with(clock.hint(say!(online_clock_hint)))
}

fn server_card(invite: &Invite, typing: &Typing) -> El {
    let choice = |label, here| chip(label, InviteAction::HostHere(here)).grow().when(invite.hosts_here == here, chosen);
    let choices = [choice(say!(online_host_here), true), choice(say!(online_use_a_server), false)];
    let field = text_field(SERVER_FIELD, &invite.server, say!(online_server_example), typing).grow();
    card()
        .rigid()
        .with(heading(say!(online_server)))
        .with_all(Hosting::IS_POSSIBLE.then(|| row().gap(6.0).with_all(choices)))
        .with(if invite.hosts_here { note(say!(online_hosted_here_about)) } else { row().with(field) })
}

fn draw(invite: Res<Invite>, typing: Res<Typing>, mut layers: ResMut<Layers>) {
    let tab = |(place, sort): (usize, &Sort)| {
        chip(sort.name(), InviteAction::Sort(place)).when(invite.sort == Some(*sort), chosen)
    };
    let head = row().gap(8.0).with(title(say!(online_new_game), 26.0)).with(spacer());
    let head = head.with_all(Sort::VARIANTS.iter().enumerate().map(tab));
    let mut list = column().width(250.0).gap(6.0).scrolling();
    for (place, offer) in invite.offers.iter().enumerate() {
        let frame =
            card().rigid().gap(0.0).pad(12.0, 8.0).on(InviteAction::Pick(place)).when(place == invite.picked, chosen);
        list = list.with(frame.with(text(&offer.name, 15.0).bold()).with(note(&offer.detail).one_line()));
    }
    let mut story = card().grow().gap(10.0).scrolling();
    let mut setup = column().width(450.0).gap(8.0).scrolling();
    if let Some(plan) = &invite.plan {
        story = story.with(title(plan.title(), 20.0).rigid());
        setup = setup.with(options(&invite, plan)).with(server_card(&invite, &typing));
    }
    story = story.with_all(invite.sort.map(|sort| text(sort.about(), 14.5).bold().colour(AMBER).rigid()));
    if let Some(offer) = invite.offers.get(invite.picked) {
        story = story.with_all(offer.chart(Vec2::new(440.0, 210.0))).with(text(&offer.story, 15.0).rigid());
    }
    let body = row().stretched().gap(14.0).with_all(invite.sort.map(|_| list)).with(story).with(setup);

    let label = if invite.making.is_some() { say!(online_making) } else { say!(online_make) };
    let foot = [
        button(say!(button_back), if invite.sort.is_some() { Screen::Online } else { Screen::Briefing })
            .key(KeyCode::Escape),
        row().grow().centred().with_all(invite.fault.as_ref().map(|fault| text(fault, 14.0).colour(RED))),
        primary(label, InviteAction::Make)
            .key(KeyCode::Enter)
            .off(invite.own().is_none().then(|| say!(online_needs_a_person))),
    ];
    layers.show(Layer::Screen, page(head, body, foot));
}
