//! A person's seat at a game online.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::campaign::{FactionId, March, Matter};
use crate::content::Recruit;
use crate::online::SeatId;

/// Of an invitation or a key, neither of which is stored. They are random, and so need no salt.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Digest(pub String);

impl Digest {
    pub fn of(secret: &str) -> Self {
        Self(STANDARD_NO_PAD.encode(Sha256::digest(secret)))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub seat: SeatId,
    /// The one that can yet be claimed, and those that have been.
    pub invitation: Option<Digest>,
    pub claimed: Vec<Digest>,
    pub key: Option<Digest>,
    pub name: String,
    pub team: Option<Vec<Recruit>>,
    pub is_ready: bool,
    /// Whether it leads the battle of a series by hand. `None` until it has said.
    pub leads: Option<bool>,
    /// The number of its last act that was carried out.
    pub acts: u64,
    /// What the game is waiting for from it, and since when. `turn` rises whenever that changes.
    pub asked: Option<Asked>,
    pub since: u64,
    pub turn: u64,
    /// While the AI stands in for it: the part of the game in which its time ran out.
    pub away: Option<Spell>,
    /// Its time has run out since it last did anything.
    #[serde(default)]
    pub has_lapsed: bool,
    pub marks: Marks,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Asked {
    Ready,
    /// Whether it will fight the battle that is called for.
    Lead,
    Orders,
    Town(Matter),
}

/// A day of a campaign, or a round of a battle.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Spell {
    Day(i32),
    Round { battle: u64, round: Option<i32> },
}

/// How far it has got in a campaign: see `CampaignSeat`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Marks {
    pub read: usize,
    pub staged: usize,
    pub planned: Option<March>,
}

impl Member {
    pub fn new(seat: SeatId, invitation: &str) -> Self {
        Self {
            seat,
            invitation: Some(Digest::of(invitation)),
            claimed: Vec::new(),
            key: None,
            name: String::new(),
            team: None,
            is_ready: false,
            leads: None,
            acts: 0,
            asked: None,
            since: 0,
            turn: 0,
            away: None,
            has_lapsed: false,
            marks: Marks::default(),
        }
    }

    pub fn faction(&self) -> Option<FactionId> {
        FactionId::of(self.seat.side)
    }

    /// Its time has run out, or it has yet to come at all.
    pub fn is_absent(&self) -> bool {
        self.away.is_some() || self.key.is_none()
    }

    pub fn is_stood_in_for(&self) -> bool {
        self.is_absent() || self.leads == Some(false)
    }

    pub fn come_back(&mut self, now: u64) {
        self.away = None;
        self.since = now;
    }

    /// Getting ready is not on the clock.
    pub fn deadline(&self, clock: Option<u32>) -> Option<u64> {
        let is_timed = self.asked.as_ref().is_some_and(|asked| *asked != Asked::Ready);
        is_timed.then_some(self.since + 1000 * u64::from(clock?))
    }
}
