//! How a saved game stands, with none of its secrets.

use crate::battle::Outcome;
use crate::career::Fortune;
use crate::content::{Level, Name};
use crate::matches::Match;
use crate::operation::OperationState;
use crate::save::Seats;

pub struct Summary {
    pub name: String,
    pub is_over: bool,
    pub details: Details,
}

pub enum Details {
    Battle {
        level: Box<Level>,
        seats: Seats,
        round: i32,
        outcome: Option<Outcome>,
        /// The match that it is a race of, as that stood before.
        standing: Option<Match>,
    },
    Operation {
        id: String,
        state: OperationState,
        /// The mission that is next or, at the end, was last: its number, and its level's name.
        mission: usize,
        level: String,
        crew: usize,
    },
    Career {
        players: Vec<Name>,
        /// The best of the players'.
        fortune: Fortune,
        week: i32,
        weeks: i32,
        /// The name of the last operation.
        finale: String,
        is_ironman: bool,
    },
    Campaign {
        people: Vec<Name>,
        day: i32,
        winner: Option<Name>,
    },
}

impl Summary {
    /// What its autosave is named after.
    pub(super) fn file_name(&self) -> &str {
        match &self.details {
            Details::Battle { level, .. } => &level.id,
            Details::Operation { id, .. } => id,
            Details::Career { .. } => "career",
            Details::Campaign { .. } => "campaign",
        }
    }

    pub(super) fn copy_name(&self) -> String {
        let moment = match self.details {
            Details::Battle { round, .. } => format!("round-{round}"),
            Details::Operation { mission, .. } => format!("mission-{mission}"),
            Details::Career { week, .. } => format!("week-{week}"),
            Details::Campaign { day, .. } => format!("day-{day}"),
        };
        format!("saved-{}-{moment}", self.file_name())
    }

    /// No copy of it may be made.
    pub(super) fn is_ironman(&self) -> bool {
        matches!(self.details, Details::Career { is_ironman: true, .. })
    }

    /// It goes on in its own file, even if that is no autosave. A campaign's replays lie beside it.
    pub(super) fn keeps_its_file(&self) -> bool {
        self.is_ironman() || matches!(self.details, Details::Campaign { .. })
    }
}
