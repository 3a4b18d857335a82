//! A game online: its people, its host, and what each connection has yet to be told. It has no thread, clock or socket.
//!
//! Every change is an `Entry`, and the same entries after the same snapshot give the same game. So a server need store
//! only the entry before it answers, and any other server can follow.

mod acts;
mod gathering;
mod guest;
mod member;
mod news;
mod opening;
mod playing;
mod progress;
mod thinking;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

pub use gathering::Attendance;
pub use guest::{GuestId, Guests};
pub use thinking::Thought;

use self::guest::Guest;
use self::member::{Digest, Member};
use super::host::{Host, Outcome, Table};
use super::record::{CampaignSave, Record};
use crate::matches::Match;
use crate::online::{Deed, Plan, Remark};
use crate::seat::Refused;

pub struct Meeting {
    state: State,
    /// `None` until the game begins.
    host: Option<Host>,
    /// Rises with each change to the host.
    revision: u64,
    guests: BTreeMap<GuestId, Box<Guest>>,
}

/// All that is stored, besides the host's record.
#[derive(Clone, Serialize, Deserialize)]
struct State {
    plan: Plan,
    /// Every battle's seed follows from it, and it is never told.
    seed: u64,
    members: Vec<Member>,
    /// Of a match, before the race that is under way.
    standing: Option<Match>,
    battles: u64,
    /// The latest, and how many remarks there have ever been.
    talk: VecDeque<Remark>,
    remarks: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// In milliseconds.
    at: u64,
    change: Change,
}

/// A member is known by its place.
#[derive(Serialize, Deserialize)]
enum Change {
    Claim {
        member: usize,
        key: Digest,
    },
    Act {
        member: usize,
        number: u64,
        deed: Deed,
    },
    Back {
        member: usize,
    },
    TimeUp,
    Worked(Box<Outcome>),
    /// A snapshot may be taken here. Nothing before it can be undone.
    Checkpoint,
}

impl Entry {
    pub fn checkpoint(at: u64) -> Self {
        Self { at, change: Change::Checkpoint }
    }

    pub fn time_up(at: u64) -> Self {
        Self { at, change: Change::TimeUp }
    }
}

impl Meeting {
    /// A refusal changes nothing.
    pub fn apply(&mut self, entry: Entry) -> Result<(), Refused> {
        match entry.change {
            Change::Claim { member, key } => self.claim(member, key),
            Change::Act { member, number, deed } => {
                self.carry_out(member, deed, entry.at)?;
                self.state.members[member].acts = number;
                self.state.members[member].has_lapsed = false;
            }
            Change::Back { member } => self.state.members[member].come_back(entry.at),
            Change::TimeUp => self.call_time(entry.at),
            Change::Worked(outcome) => self.take_outcome(*outcome),
            Change::Checkpoint => {
                if let Some(table) = self.table_mut() {
                    table.forget_undo();
                }
            }
        }
        self.move_on(entry.at);
        Ok(())
    }

    /// Whether a checkpoint would take an undo from somebody.
    pub fn can_undo(&self) -> bool {
        self.table().is_some_and(|table| table.session.undo_depth() > 0)
    }

    fn table(&self) -> Option<&Table> {
        self.host.as_ref()?.table.as_ref()
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.host.as_mut()?.table.as_mut()
    }

    fn campaign(&self) -> Option<&CampaignSave> {
        if let Record::Campaign(campaign) = &self.host.as_ref()?.record { Some(campaign) } else { None }
    }
}

#[cfg(test)]
mod tests;
