//! Playing apart, as far as a client knows it: links, the messages to and from a server, and a connection that mends itself.

mod enquiry;
mod gathering;
mod keyring;
mod link;
mod plan;
mod remote;
#[cfg_attr(target_family = "wasm", path = "page_socket.rs")]
mod socket;
mod wire;

pub use enquiry::Enquiry;
pub use gathering::{Gathering, Glance, Lobby, Person, Remark, Said, SeatId, Stage, is_plain_text};
pub use gathering::{LONGEST_NAME, LONGEST_REMARK};
pub use keyring::{Networking, Ticket};
pub use link::{GameLink, Server, random_token};
pub use plan::{CLOCKS, Plan, Subject};
pub use remote::{Contact, Heard, Remote};
pub use socket::{Signal, Socket};
pub use wire::*;

/// Called, on any thread, when a socket has something to be taken.
pub type Waker = std::sync::Arc<dyn Fn() + Send + Sync>;

/// For a caller that parks while it waits.
#[cfg(not(target_family = "wasm"))]
pub fn this_thread() -> Waker {
    let thread = std::thread::current();
    std::sync::Arc::new(move || thread.unpark())
}
