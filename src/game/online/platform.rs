//! What only the installed game can do online: host for a home network, and use the system's clipboard and task bar.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use bevy::clipboard::Clipboard;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::WINIT_WINDOWS;
use winit::window::UserAttentionType;

use crate::game::ui::GAME_NAME;
use crate::online::Server;
use crate::server::{self, Options, Running};

/// Always the same, so that links outlast a restart. DERELICT_LISTEN names another.
const LISTEN: &str = "0.0.0.0:8642";

/// The server in this program. It runs from the first game that needs it until the program ends.
#[derive(Resource, Default)]
pub struct Hosting(Option<(Running, Server)>);

/// By which others reach this machine. Connecting such a socket only picks a route, and sends nothing.
fn own_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

impl Hosting {
    pub const IS_POSSIBLE: bool = true;

    /// If it is running.
    pub fn server(&self) -> Option<&Server> {
        self.0.as_ref().map(|(_, server)| server)
    }

    /// Whether it is running, and its links do not open in a browser.
    pub fn lacks_a_site(&self) -> bool {
        self.0.as_ref().is_some_and(|(running, _)| !running.has_a_site)
    }

    pub fn start(&mut self) -> Result<Server, String> {
        if let Some(server) = self.server() {
            return Ok(server.clone());
        }
        let listen = std::env::var("DERELICT_LISTEN").unwrap_or_else(|_| LISTEN.into());
        let running = server::start(Options { listen, database: None, site: None })
            .map_err(|error| say!(desktop_cannot_host, cause = error.to_string()))?;
        let mut address = running.address;
        if address.ip().is_unspecified() {
            address = SocketAddr::new(own_address().unwrap_or(Ipv4Addr::LOCALHOST.into()), address.port());
        }
        let server = Server::parse(&address.to_string()).ok_or_else(|| say!(online_bad_server))?;
        self.0 = Some((running, server.clone()));
        Ok(server)
    }
}

/// For a player who has named none.
pub fn usual_server() -> Option<Server> {
    None
}

/// Whether it is on the clipboard.
pub fn copy(text: String, world: &mut World) -> bool {
    world.get_resource_mut::<Clipboard>().is_some_and(|mut clipboard| clipboard.set_text(text).is_ok())
}

/// The installed game has no notifications to ask for.
pub fn offer_to_notify() -> Option<crate::game::ui::El> {
    None
}

pub fn plugin(_app: &mut App) {}

pub fn show_turn(
    In(is_awaited): In<Option<bool>>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    let Some(is_awaited) = is_awaited else { return };
    let (entity, mut window) = window.into_inner();
    window.title = if is_awaited { say!(desktop_your_turn, game = GAME_NAME) } else { GAME_NAME.into() };
    if is_awaited && !window.focused {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(entity) {
                window.request_user_attention(Some(UserAttentionType::Informational));
            }
        });
    }
}
