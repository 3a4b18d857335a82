//! The game online that is open, over whatever screen shows it: its connection, its people, and their talk.

mod alert;
mod bar;
#[cfg_attr(target_family = "wasm", path = "page.rs")]
mod platform;
mod seats;
mod sharing;
mod talk;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::Phase;
use super::audio::Sounds;
use super::connection::{OpenedHere, Received, Receiving, take_up_trophy};
use super::navigation::Screen;
use super::pacing::Activity;
use super::ui::Toast;
use super::words::{refused, save_error};
use crate::board::Square;
use crate::online::{Deed, Heard, Remote, Said, SeatId, Ticket, Waker};
use crate::save::{Trophies, UserFolder};
use crate::sound::Sound;

pub use platform::{Hosting, usual_server};
pub use seats::{Typist, own_name, seats_card};
pub use talk::{Talk, talk_card};
pub use wording::{clock_name, person_name, trouble};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Join>().add_message::<Speak>().init_resource::<Hosting>();
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Wake(Arc::new(move || {
        if let Some(proxy) = &proxy {
            // It fails only once the window has closed.
            proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default();
        }
    })));
    app.configure_sets(Update, WhileOnline.run_if(resource_exists::<OnlineGame>));
    // Just before the screen changes, so that none is drawn for the last game with the next one's resources.
    app.add_systems(PreUpdate, join).add_systems(Update, leave.before(Phase::Input));
    app.add_systems(Update, exchange.in_set(WhileOnline).after(Phase::Act).before(Receiving));
    app.add_plugins((alert::plugin, bar::plugin, seats::plugin, sharing::plugin, talk::plugin));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WhileOnline;

/// Brings a frame, so that what a socket has is taken at once.
#[derive(Resource)]
pub struct Wake(pub Waker);

/// Opens the lobby, and whatever else the server's first news is for.
#[derive(Message, Clone, PartialEq)]
pub struct Join(pub Ticket);

#[derive(Message, Clone, PartialEq)]
pub struct Speak(pub Deed);

#[derive(Resource)]
pub struct OnlineGame {
    pub remote: Remote,
    /// The next click on the board is a ping.
    pub is_pinging: bool,
    pub pings: Vec<Ping>,
    /// Remarks that came while the talk was out of sight.
    unread: usize,
}

pub struct Ping {
    pub at: Square,
    pub by: SeatId,
    pub made: Duration,
}

impl OnlineGame {
    /// `None` for a watcher, and before the first connection.
    pub fn own(&self) -> Option<SeatId> {
        self.remote.gathering.as_ref()?.own
    }
}

fn join(
    mut joins: MessageReader<Join>,
    wake: Res<Wake>,
    mut hosting: ResMut<Hosting>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let Some(Join(mut ticket)) = joins.read().last().cloned() else { return };
    if ticket.is_hosted_here {
        match hosting.start() {
            Ok(server) => ticket.link.server = server,
            Err(why) => return toast.say(why),
        }
    }
    let remote = Remote::new(ticket, wake.0.clone());
    commands.insert_resource(OnlineGame { remote, is_pinging: false, pings: Vec::new(), unread: 0 });
    commands.insert_resource(Talk::default());
    commands.set_state(Screen::Lobby);
}

fn leave(screen: Res<State<Screen>>, mut others: MessageReader<OpenedHere>, mut commands: Commands) {
    let has_left = screen.is_changed() && !screen.keeps_a_seat_online() && **screen != Screen::Starting;
    if others.read().count() > 0 || has_left {
        commands.remove_resource::<OnlineGame>();
    }
}

/// What news of a game can touch.
#[derive(bevy::ecs::system::SystemParam)]
struct Outlets<'w> {
    inbox: MessageWriter<'w, Received>,
    trophies: ResMut<'w, Trophies>,
    toast: ResMut<'w, Toast>,
    sounds: ResMut<'w, Sounds>,
    activity: ResMut<'w, Activity>,
    sharing: MessageWriter<'w, sharing::Sharing>,
}

/// Screens take in at most one update a frame.
fn exchange(mut game: ResMut<OnlineGame>, mut deeds: MessageReader<Speak>, time: Res<Time<Real>>, mut out: Outlets) {
    for Speak(deed) in deeds.read() {
        game.remote.send(deed.clone());
    }
    while let Some(heard) = game.remote.exchange() {
        out.activity.wants_a_frame = true;
        match heard {
            Heard::Update(update) => {
                take_up_trophy(&update, &mut out.trophies);
                let line = game.remote.line.clone();
                out.inbox.write(Received { answers: line.receive(&update), line, update: *update });
                break;
            }
            Heard::Remark(remark) => {
                let is_anothers = Some(remark.from) != game.own();
                match remark.said {
                    Said::Words(_) => game.unread += usize::from(is_anothers),
                    Said::Ping(at) => game.pings.push(Ping { at, by: remark.from, made: time.elapsed() }),
                }
                out.sounds.effects.extend(is_anothers.then(|| Sound::Click.into()));
            }
            Heard::Answer(Deed::HandOver(invitation), Ok(())) => {
                out.sharing.write(sharing::Sharing::HandOver(game.remote.ticket.link.with(Some(invitation))));
            }
            Heard::Answer(_, Ok(())) => {}
            Heard::Answer(_, Err(why)) => out.toast.say(refused(&why).unwrap_or_else(|| say!(online_not_now))),
            Heard::Keepsake(save) => out.toast.say(keep(&game.remote.ticket.title, &save)),
        }
    }
    note_title(&mut game.remote, &mut out.toast);
}

fn keep(title: &str, save: &str) -> String {
    let written =
        UserFolder::Saves.create(&format!("online-{title}")).and_then(|mut file| Ok(file.write(save.as_bytes())?));
    match written {
        Ok(()) => say!(online_kept),
        Err(error) => say!(online_not_kept, cause = save_error(&error)),
    }
}

/// For the list of games, when their server cannot be reached.
fn note_title(remote: &mut Remote, toast: &mut Toast) {
    if let Some(gathering) = &remote.gathering
        && gathering.title != remote.ticket.title
    {
        remote.ticket.title.clone_from(&gathering.title);
        if let Err(error) = remote.ticket.keep() {
            toast.say(say!(profile_not_stored, cause = save_error(&error)));
        }
    }
}
