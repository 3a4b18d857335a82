//! The messages between a client and a server: JSON, one to a frame of a WebSocket. The first is a `Hello`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Gathering, Glance, Lobby, Plan, Remark, SeatId};
use crate::board::Square;
use crate::content::{Recruit, printable};
use crate::seat::{BattleUpdate, Refused, Request, SeriesUpdate, Trophy};

/// Both ends must have the same. Raise the number after the `+` whenever a message, or `RULES`, changes within a version.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+1");

/// In bytes: of a `Hello`, which may hold a level, and of any later message.
pub const LARGEST_HELLO: usize = 4 << 20;
pub const LARGEST_ACT: usize = 64 << 10;
pub const ACTS_A_SECOND: u32 = 200;
/// A server sends a `Pulse` this often, and either end hangs up after `SILENCE` with nothing from the other.
pub const PULSE: Duration = Duration::from_secs(20);
pub const SILENCE: Duration = Duration::from_secs(50);

/// The shape of `version` never changes, so that any two releases can tell that they differ.
#[derive(Serialize, Deserialize)]
pub struct Hello<W = Wish> {
    pub version: String,
    pub wish: W,
}

#[derive(Serialize, Deserialize)]
pub enum Wish {
    Create(Box<Plan>),
    Join(Pass),
    /// A `Glance` at a game, without sitting down.
    Peek(Pass),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Pass {
    pub game: String,
    /// `None` to watch.
    pub claim: Option<Claim>,
}

/// The client makes up the key, and keeps it before it asks. So a claim whose answer is lost can be made again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Claim {
    pub invitation: String,
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Act {
    /// Higher than the seat's last, unless it is being sent again.
    pub number: u64,
    /// That of the last `News`. An order from an earlier turn is stale.
    pub turn: u64,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Play(Request),
    Name(String),
    /// What it buys for its side. `None` leaves that to the game.
    Team(Option<Vec<Recruit>>),
    Ready(bool),
    /// Starts without those who have not come. The AI plays for them until they do.
    Begin,
    Say {
        /// `None` for everyone.
        to: Option<SeatId>,
        text: String,
    },
    Ping(Square),
    /// Takes the seat back from the AI.
    Back,
    /// An invitation that passes the seat to whoever opens it.
    HandOver(String),
    /// Asks for the save of a game that is over.
    Keep,
}

#[derive(Serialize, Deserialize)]
pub enum Notice {
    Created(Created),
    Glance(Glance),
    Welcome {
        /// The number of the last act of this seat's that was carried out.
        acts: u64,
        /// By the server's clock, in milliseconds.
        now: u64,
    },
    News(Box<News>),
    Pulse,
    /// The last.
    Goodbye(Trouble),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Created {
    pub game: String,
    pub invitations: Vec<(SeatId, String)>,
}

/// All that has changed for one connection.
#[derive(Default, Serialize, Deserialize)]
pub struct News {
    /// To the oldest acts that had none. What was granted has been stored.
    pub answers: Vec<Result<(), Refused>>,
    pub turn: u64,
    pub gathering: Option<Gathering>,
    pub lobby: Option<Lobby>,
    pub talk: Vec<Remark>,
    pub battle: Option<BattleUpdate>,
    pub series: Option<SeriesUpdate>,
    pub trophy: Option<Trophy>,
    /// A save's text.
    pub keepsake: Option<String>,
}

/// Why a connection has ended, or could not be made. The shape of `OtherVersion` never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Trouble {
    #[error(
        "the server has version {0}, and this is {VERSION}: get the server's version, or open the link in a browser"
    )]
    OtherVersion(String),
    #[error("the server has no such game: the link is incomplete, or the game was abandoned")]
    NoSuchGame,
    #[error("that is no link to a seat of this game")]
    WrongLink,
    #[error("that seat is taken: a link is claimed by the first to open it")]
    SeatTaken,
    #[error("this seat has been opened somewhere else")]
    Replaced,
    #[error("the server could not read a message: {0}")]
    Unreadable(String),
    #[error("a message is over the server's limit of {0} bytes")]
    TooLarge(usize),
    #[error("the server cannot host that: {0}")]
    BadPlan(String),
    #[error("too many messages were sent at once")]
    TooFast,
    #[error("too many games have been made from this address: try again in a minute")]
    TooManyGames,
    #[error("there are too many connections from this address, or to this game")]
    TooManyConnections,
    #[error("the server could not go on with this game")]
    Fault,
    #[error("cannot reach the server: {0}")]
    Unreachable(String),
}

impl Trouble {
    /// Whether it is worth trying again.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::TooFast)
    }
}

impl Hello {
    pub fn text(wish: Wish) -> String {
        to_text(&Self { version: VERSION.into(), wish })
    }
}

fn read<T: serde::de::DeserializeOwned>(text: &str, largest: usize) -> Result<T, Trouble> {
    if text.len() > largest {
        return Err(Trouble::TooLarge(largest));
    }
    serde_json::from_str(text).map_err(|error| Trouble::Unreadable(printable(&error.to_string())))
}

/// The version is read first, as the rest of another version's may be of any shape.
pub fn read_hello(text: &str) -> Result<Wish, Trouble> {
    if read::<Hello<serde::de::IgnoredAny>>(text, LARGEST_HELLO)?.version != VERSION {
        return Err(Trouble::OtherVersion(VERSION.into()));
    }
    Ok(read::<Hello>(text, LARGEST_HELLO)?.wish)
}

pub fn read_act(text: &str) -> Result<Act, Trouble> {
    read(text, LARGEST_ACT)
}

pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every key of a message is text")
}
