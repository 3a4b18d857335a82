//! Deals between factions. They are made in the open, any can be broken, and the town remembers who did.

use serde::{Deserialize, Serialize};

use super::FactionId;
use crate::content::{AreaId, BuildingId, CitizenId};

/// Counting the day on which it is made.
pub const TRUCE_DAYS: i32 = 3;

/// A vote binds the faction that is paid. The others bind both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Promise {
    Vote(BuildingId),
    /// To vote for this citizen's exile, or against it.
    Verdict {
        accused: CitizenId,
        agrees: bool,
    },
    /// To go there today, and hold fire.
    March(AreaId),
    /// No shots, no march on the other's land, and no hand in an exile of theirs.
    Truce,
    /// To put at least half of its fighters on the wall tonight.
    Wall,
}

/// The part of the day in which a deal is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    March,
    Vote,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub day: i32,
    pub by: FactionId,
    pub to: FactionId,
    pub promise: Promise,
    /// Paid from the hoard of `by` as it is accepted.
    pub price: i32,
}

impl Promise {
    pub fn topic(self) -> Topic {
        match self {
            Self::Vote(_) | Self::Verdict { .. } => Topic::Vote,
            Self::March(_) | Self::Truce => Topic::March,
            Self::Wall => Topic::Wall,
        }
    }
}

impl Deal {
    /// The other party, if this faction is one.
    pub fn partner(&self, faction: FactionId) -> Option<FactionId> {
        if faction == self.by {
            Some(self.to)
        } else if faction == self.to {
            Some(self.by)
        } else {
            None
        }
    }

    pub fn binds(&self, faction: FactionId) -> bool {
        self.to == faction || (self.by == faction && self.promise.topic() != Topic::Vote)
    }

    pub fn forbids_fire(&self) -> bool {
        self.promise.topic() == Topic::March
    }
}
