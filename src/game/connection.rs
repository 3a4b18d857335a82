//! The window's way to the game that is open. Each frame it carries the screens' requests to the host, runs the host's
//! work, and brings back at most one update. No screen touches the host itself.

use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use strum::VariantArray;

use super::Phase;
use super::autosave::{Autosaves, HandIn};
use super::background::Background;
use super::navigation::Screen;
use super::pacing::Activity;
use super::ui::Toast;
use crate::play::{ClientId, Host, Role, Work};
use crate::save::Trophies;
use crate::seat::{Answer, Line, Request, Trophy, Update as HostUpdate};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Received>()
        .add_message::<OpenedHere>()
        .init_resource::<Connection>()
        .insert_resource(Carriers(|| Box::new(Direct)));
    app.configure_sets(Update, Receiving.after(exchange).before(Phase::Advance));
    app.add_systems(Update, (exchange.after(Phase::Act), keep_frames_coming.in_set(Phase::Show)));
    app.add_systems(Last, save_when_idle.in_set(HandIn));
    for &screen in Screen::VARIANTS.iter().filter(|screen| screen.shows_a_game()) {
        app.add_systems(OnExit(screen), save_and_leave);
    }
}

/// Where screens take in what was `Received`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Receiving;

#[derive(Message)]
pub struct Received {
    pub update: HostUpdate,
    /// The update's answers, each with what was asked.
    pub answers: Vec<Answer>,
    /// The way back to the host that sent it.
    pub line: Line,
}

/// A game in this program has been opened, in place of any other.
#[derive(Message)]
pub struct OpenedHere;

/// Takes messages each way. Each is asked once a frame, and may hold back what it is given until a later one.
pub trait Carrier: Send + Sync {
    fn carry_requests(&mut self, requests: Vec<Request>) -> Vec<Request>;
    fn carry_update(&mut self, update: Option<HostUpdate>) -> Option<HostUpdate>;
}

/// Makes the carrier of each game that is opened.
#[derive(Resource)]
pub struct Carriers(pub fn() -> Box<dyn Carrier>);

struct Direct;

impl Carrier for Direct {
    fn carry_requests(&mut self, requests: Vec<Request>) -> Vec<Request> {
        requests
    }

    fn carry_update(&mut self, update: Option<HostUpdate>) -> Option<HostUpdate> {
        update
    }
}

/// A host in this program, with the screen as its client.
pub struct LocalGame {
    /// Locked only so that it can be part of a resource.
    host: Mutex<Host>,
    client: ClientId,
    line: Line,
    carrier: Box<dyn Carrier>,
    work: Background<Work>,
    has_been_heard_from: bool,
}

impl LocalGame {
    pub fn new(mut host: Host, carrier: Box<dyn Carrier>) -> Self {
        let client = host.join(Role::Screen);
        Self { host: Mutex::new(host), client, line: default(), carrier, work: default(), has_been_heard_from: false }
    }

    fn host(&mut self) -> &mut Host {
        self.host.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether an update is still to come.
    pub fn is_busy(&self) -> bool {
        !self.has_been_heard_from || self.line.is_busy()
    }

    fn deliver_requests(&mut self) {
        let client = self.client;
        for request in self.carrier.carry_requests(self.line.take_unsent()) {
            self.host().receive(client, request);
        }
    }

    /// One frame's traffic.
    pub fn exchange(&mut self) -> Option<Received> {
        self.deliver_requests();
        if let Some(work) = self.host().take_work() {
            self.work = Background::of(work);
        }
        if let Some(done) = self.work.take() {
            self.host().finish(done);
        }
        let client = self.client;
        let sent = self.host().update_for(client);
        let update = self.carrier.carry_update(sent)?;
        self.has_been_heard_from = true;
        Some(Received { answers: self.line.receive(&update), line: self.line.clone(), update })
    }

    fn hand_in(&mut self, saves: &mut Autosaves) {
        for save in self.host().take_saves() {
            saves.keep(save);
        }
    }
}

#[derive(Resource, Default)]
pub struct Connection {
    open: Option<LocalGame>,
    /// It takes the other's place in the next exchange.
    next: Option<LocalGame>,
}

/// The screen that the host's first update is for opens by itself.
pub fn connect(commands: &mut Commands, host: Host) {
    commands.queue(|world: &mut World| {
        let carrier = (world.resource::<Carriers>().0)();
        world.resource_mut::<Connection>().next = Some(LocalGame::new(host, carrier));
        world.write_message(OpenedHere);
    });
}

fn exchange(
    mut connection: ResMut<Connection>,
    mut saves: ResMut<Autosaves>,
    mut trophies: ResMut<Trophies>,
    mut inbox: MessageWriter<Received>,
) {
    if let Some(next) = connection.next.take()
        && let Some(mut last) = connection.open.replace(next)
    {
        last.hand_in(&mut saves);
    }
    let Some(received) = connection.open.as_mut().and_then(LocalGame::exchange) else { return };
    take_up_trophy(&received.update, &mut trophies);
    inbox.write(received);
}

pub fn take_up_trophy(update: &HostUpdate, trophies: &mut ResMut<Trophies>) {
    let Some(trophy) = update.trophy.clone() else { return };
    match trophy {
        Trophy::Operation(id) => trophies.operations.insert(id),
        Trophy::Career(id) => trophies.careers.insert(id),
        Trophy::Campaign(id) => trophies.campaigns.insert(id),
    };
}

/// While an update is awaited.
fn keep_frames_coming(connection: Res<Connection>, mut activity: ResMut<Activity>) {
    let mut games = connection.open.iter().chain(&connection.next);
    activity.is_working |= games.clone().any(LocalGame::is_busy);
    activity.wants_a_frame |= games.any(|game| !game.has_been_heard_from || game.line.is_waiting());
}

fn save_when_idle(mut connection: ResMut<Connection>, mut saves: ResMut<Autosaves>) {
    if let Some(game) = &mut connection.open
        && (saves.is_idle() || saves.is_closing())
    {
        game.hand_in(&mut saves);
    }
}

/// The next screen may list the file. Unless it shows the game too, the game is closed.
fn save_and_leave(
    mut connection: ResMut<Connection>,
    next: Res<State<Screen>>,
    mut saves: ResMut<Autosaves>,
    mut toast: ResMut<Toast>,
) {
    if !next.shows_a_game()
        && let Some(mut game) = connection.open.take()
    {
        game.deliver_requests();
        game.hand_in(&mut saves);
        saves.flush(&mut toast);
    }
}
