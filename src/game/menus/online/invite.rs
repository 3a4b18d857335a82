//! Making a game online: what is played, who has which seat, the clock, and the server.

use bevy::prelude::*;
use strum::VariantArray;

use super::offers::{Offer, Sort};
use crate::content::Side;
use crate::game::Phase;
use crate::game::menus::battle_setup::BattleSetup;
use crate::game::menus::level_list::LevelList;
use crate::game::navigation::Screen;
use crate::game::online::{Hosting, Join, Wake, trouble, usual_server};
use crate::game::ui::*;
use crate::game::words::save_error;
use crate::online::{Created, Enquiry, GameLink, Networking, Plan, SeatId, Server, Subject, Ticket};
use crate::save::Player;
use crate::seat::Ruler;

pub(super) const SERVER_FIELD: TextField = TextField::line("server", 200);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<InviteAction>().add_systems(OnEnter(Screen::Invite), open);
    let systems = (obey, take_answer).chain().run_if(in_state(Screen::Invite));
    app.add_systems(Update, (systems, take_briefing).in_set(Phase::Act));
    app.add_systems(OnExit(Screen::Invite), |mut commands: Commands| commands.remove_resource::<Invite>());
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
pub(super) struct Invite {
    /// `None` for a battle that came from its briefing.
    pub sort: Option<Sort>,
    pub offers: Vec<Offer>,
    pub picked: usize,
    pub plan: Option<Plan>,
    own: Option<SeatId>,
    pub hosts_here: bool,
    pub server: String,
    pub making: Option<(Server, Enquiry<Created>)>,
    pub fault: Option<String>,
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
    pub fn own(&self) -> Option<SeatId> {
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
