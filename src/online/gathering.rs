//! The people of a game online, as each is told of them.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{Level, Recruit, Side, is_command};

/// In characters.
pub const LONGEST_NAME: usize = 20;
pub const LONGEST_REMARK: usize = 300;

/// Whether it is one line, with something in it, that can be shown anywhere as it is.
pub fn is_plain_text(text: &str, longest: usize) -> bool {
    !text.trim().is_empty() && text.chars().count() <= longest && !text.chars().any(is_command)
}

/// A faction has the seat of its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId {
    pub side: Side,
    /// From 0, among those who share the side.
    pub partner: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gathering {
    pub title: String,
    pub stage: Stage,
    /// How many battles have been opened.
    pub battles: u64,
    pub people: Vec<Person>,
    /// `None` for a watcher.
    pub own: Option<SeatId>,
    pub watchers: usize,
    /// The seconds allowed for a turn.
    pub clock: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Lobby,
    Playing,
    /// A race is over, and its match is not.
    BetweenRaces,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub seat: SeatId,
    /// What the level or the campaign calls its side, if anything.
    pub side_name: Option<String>,
    /// Empty until it is given.
    pub name: String,
    pub has_come: bool,
    pub is_connected: bool,
    pub is_ready: bool,
    /// The game is waiting for it.
    pub is_awaited: bool,
    /// The AI is playing for it.
    pub is_away: bool,
    /// By the server's clock, in milliseconds.
    pub deadline: Option<u64>,
}

impl Gathering {
    pub fn person(&self, seat: SeatId) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == seat)
    }

    pub fn own_person(&self) -> Option<&Person> {
        self.person(self.own?)
    }
}

/// For a battle that stands alone: what a seat needs to buy its team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// As far as it is public.
    pub level: Level,
    pub best_of: usize,
    pub may_buy: bool,
    pub team: Option<Vec<Recruit>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub from: SeatId,
    /// `None` for everyone.
    pub to: Option<SeatId>,
    pub said: Said,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Said {
    Words(String),
    Ping(Square),
}

/// For a list of one's games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Glance {
    pub gathering: Gathering,
    /// The clock has run out on somebody, which takes effect when the game is opened.
    pub is_overdue: bool,
}
