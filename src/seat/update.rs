//! What a host tells a seat.

use serde::{Deserialize, Serialize};

use super::{BattleUpdate, SeriesUpdate};
use crate::battle::Refusal;
use crate::campaign::CampaignRefusal;
use crate::career::CareerRefusal;
use crate::operation::OperationRefusal;

/// All that has changed since the last one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    /// Counted from 0, for this seat alone.
    pub number: u64,
    /// To the oldest requests that had none. What came of them is in this same update.
    pub answers: Vec<Result<(), Refused>>,
    /// The AI is thinking, and another update will follow.
    pub is_working: bool,
    pub battle: Option<BattleUpdate>,
    pub series: Option<SeriesUpdate>,
    pub trophy: Option<Trophy>,
}

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refused {
    /// The game has moved on, or it is not this seat's to ask.
    NotNow,
    Order(Refusal),
    Operation(OperationRefusal),
    Career(CareerRefusal),
    Campaign(CampaignRefusal),
    /// Only those who came back from that battle know what happened.
    ReplayIsSecret,
    /// With the diagnostic of its file.
    ReplayIsUnreadable(String),
    /// The squad is a partner's.
    NotYourSquad,
    /// It was meant for a turn that has passed.
    Stale,
    /// It has been carried out already.
    Repeated,
    /// The team breaks the limits of the level.
    BadTeam,
    /// A name or a remark is blank, too long, or more than plain text.
    BadText,
}

/// A series that a person has won, by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trophy {
    Operation(String),
    Career(String),
    Campaign(String),
}
