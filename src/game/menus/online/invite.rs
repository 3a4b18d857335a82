//! Making a game online: what is played, who has which seat, the clock, and the server.

use bevy::prelude::*;
use strum::VariantArray;

use super::offers::{Offer, Sort};
use crate::content::Side;
use crate::game::Phase;
use crate::game::briefing::sharing_stepper;
use crate::game::menus::battle_setup::BattleSetup;
use crate::game::menus::level_list::LevelList;
use crate::game::navigation::{Screen, draws};
use crate::game::online::{Hosting, Join, Wake, clock_name, trouble, usual_server};
use crate::game::ui::*;
use crate::game::words::{player_name, save_error, side_name};
use crate::matches::{MATCH_LENGTHS, RIVALS};
use crate::online::{Created, Enquiry, GameLink, Networking, Plan, SeatId, Server, Subject, Ticket};
use crate::save::Player;
use crate::seat::Ruler;

const SERVER_FIELD: TextField = TextField::line("server", 200);
const PLAYERS: [Player; 5] = [Player::Human, Player::Easy, Player::Normal, Player::Hard, Player::Expert];
const RULERS: [Ruler; 4] = [Ruler::Human, Ruler::Easy, Ruler::Normal, Ruler::Hard];
const CLOCKS: [Option<u32>; 8] =
    [None, Some(30), Some(60), Some(120), Some(300), Some(3600), Some(86_400), Some(3 * 86_400)];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<InviteAction>().add_systems(OnEnter(Screen::Invite), open);
    let systems = (obey, take_answer).chain().run_if(in_state(Screen::Invite));
    app.add_systems(Update, (systems, take_briefing).in_set(Phase::Act));
    app.add_systems(OnExit(Screen::Invite), |mut commands: Commands| commands.remove_resource::<Invite>());
    draws(app, Screen::Invite, draw);
}

#[derive(Message, Clone, PartialEq)]
pub enum InviteAction {
    /// The battle whose briefing is open, with its settings.
    FromBriefing,
    Sort(usize),
    Pick(usize),
    Seat(Side, Player),
    Rule(Side, Ruler),
    Partners(usize),
    BestOf(usize),
    Clock(Option<u32>),
    Own(SeatId),
    HostHere(bool),
    Make,
}

#[derive(Resource)]
struct Invite {
    /// `None` for a battle that came from its briefing.
    sort: Option<Sort>,
    offers: Vec<Offer>,
    picked: usize,
    plan: Option<Plan>,
    own: Option<SeatId>,
    hosts_here: bool,
    server: String,
    making: Option<(Server, Enquiry<Created>)>,
    fault: Option<String>,
}

impl Invite {
    fn new(networking: &Networking) -> Self {
        let server = usual_server().or(networking.server.clone());
        Self {
            sort: None,
            offers: Vec::new(),
            picked: 0,
            plan: None,
            own: None,
            hosts_here: Hosting::IS_POSSIBLE && server.is_none(),
            server: server.map(|server| server.to_string()).unwrap_or_default(),
            making: None,
            fault: None,
        }
    }

    fn turn_to(&mut self, sort: Sort, library: &LevelList) {
        self.sort = Some(sort);
        self.offers = sort.offers(library);
        self.pick(0);
    }

    fn pick(&mut self, place: usize) {
        let clock = self.plan.take().and_then(|plan| plan.clock);
        self.picked = place;
        match self.offers.get(place).zip(self.sort).map(|(offer, sort)| offer.plan(sort)).transpose() {
            Ok(plan) => self.plan = plan.map(|plan| Plan { clock, ..plan }),
            Err(report) => self.fault = Some(report),
        }
    }

    /// The one that was chosen, as long as a person has it.
    fn own(&self) -> Option<SeatId> {
        let seats = self.plan.as_ref()?.seats();
        self.own.filter(|own| seats.contains(own)).or(seats.first().copied())
    }

    fn change(&mut self, action: &InviteAction) {
        let Some(plan) = &mut self.plan else { return };
        match (action, &mut plan.subject) {
            (&InviteAction::Seat(side, player), Subject::Battle { seats, .. } | Subject::Operation { seats, .. }) => {
                seats.insert(side, player);
                if seats.get(&Side::Team1) != Some(&Player::Human) {
                    plan.partners = 1;
                }
            }
            (&InviteAction::Rule(side, ruler), Subject::Campaign { rulers, .. }) => rulers[side as usize] = ruler,
            (&InviteAction::BestOf(races), Subject::Battle { best_of, .. }) => *best_of = races,
            (&InviteAction::Partners(partners), _) => plan.partners = partners,
            (&InviteAction::Clock(clock), _) => plan.clock = clock,
            _ => {}
        }
    }

    fn make(&mut self, hosting: &mut Hosting, wake: &Wake) -> Result<(), String> {
        let Some(plan) = self.plan.clone() else { return Ok(()) };
        let named = || Server::parse(&self.server).ok_or_else(|| say!(online_bad_server));
        let server = if self.hosts_here { hosting.start()? } else { named()? };
        self.making = Some((server.clone(), Enquiry::create(&server, plan, wake.0.clone())));
        Ok(())
    }
}

fn take_briefing(
    mut actions: MessageReader<InviteAction>,
    setup: Option<Res<BattleSetup>>,
    networking: Res<Networking>,
    mut commands: Commands,
) {
    if actions.read().any(|action| *action == InviteAction::FromBriefing)
        && let Some(setup) = setup
    {
        let subject = Subject::Battle { level: Box::new(setup.level.clone()), seats: setup.seats.clone(), best_of: 1 };
        let plan = Plan { subject, partners: setup.partners(), clock: None };
        commands.insert_resource(Invite { plan: Some(plan), ..Invite::new(&networking) });
        commands.set_state(Screen::Invite);
    }
}

fn open(
    invite: Option<Res<Invite>>,
    networking: Res<Networking>,
    mut library: ResMut<LevelList>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    library.refresh(&mut gallery);
    if invite.is_none() {
        let mut invite = Invite::new(&networking);
        invite.turn_to(Sort::Race, &library);
        commands.insert_resource(invite);
    }
}

fn obey(
    mut actions: MessageReader<InviteAction>,
    mut typed: MessageReader<Typed>,
    mut invite: ResMut<Invite>,
    library: Res<LevelList>,
    mut hosting: ResMut<Hosting>,
    wake: Res<Wake>,
) {
    for Typed(_, server) in typed.read().filter(|Typed(field, _)| *field == SERVER_FIELD) {
        invite.server.clone_from(server);
    }
    for action in actions.read() {
        invite.fault = None;
        match *action {
            _ if invite.making.is_some() => {}
            InviteAction::Sort(place) => invite.turn_to(Sort::VARIANTS[place], &library),
            InviteAction::Pick(place) => invite.pick(place),
            InviteAction::Own(seat) => invite.own = Some(seat),
            InviteAction::HostHere(hosts_here) => invite.hosts_here = hosts_here,
            InviteAction::Make => invite.fault = invite.make(&mut hosting, &wake).err(),
            _ => invite.change(action),
        }
    }
}

fn take_answer(mut invite: ResMut<Invite>, mut networking: ResMut<Networking>, mut joins: MessageWriter<Join>) {
    let Some(answer) = invite.making.as_mut().and_then(|(_, enquiry)| enquiry.answer()) else { return };
    let Some((server, _)) = invite.making.take() else { return };
    let kept = answer.map_err(|why| trouble(&why)).and_then(|Created { game, mut invitations }| {
        let own = invitations.extract_if(.., |(seat, _)| Some(*seat) == invite.own()).next().map(|(_, own)| own);
        let link = GameLink { server: server.clone(), game, invitation: own };
        let ticket = Ticket { invitations, is_hosted_here: invite.hosts_here, ..Ticket::new(link) };
        ticket.keep().map(|()| ticket).map_err(|error| say!(profile_not_stored, cause = save_error(&error)))
    });
    match kept {
        Ok(ticket) => {
            if !invite.hosts_here {
                networking.server = Some(server);
            }
            joins.write(Join(ticket));
        }
        Err(fault) => invite.fault = Some(fault),
    }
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
