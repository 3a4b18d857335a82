//! One connection to a meeting: letting it in, and what it has been told.

use std::collections::BTreeMap;

use super::member::{Digest, Marks};
use super::{Change, Entry, Meeting};
use crate::content::Side;
use crate::online::{Claim, Gathering, Trouble};
use crate::play::host::{ClientId, Feed, Host};
use crate::seat::{Refused, UndoStep};

/// How many used invitations a seat knows again.
const REMEMBERED_CLAIMS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GuestId(pub u64);

#[derive(Default)]
pub struct Guest {
    /// `None` for a watcher.
    pub member: Option<usize>,
    pub answers: Vec<Result<(), Refused>>,
    pub keepsake: Option<String>,
    /// While it is at the table.
    pub feed: Option<Feed>,
    /// It goes to the table, if there is one for it, with its next news.
    pub wants_to_sit: bool,
    /// A battle of the campaign that it is watching by itself.
    pub replay: Option<(Box<Host>, ClientId)>,
    /// A watcher's. A member's are stored.
    pub marks: Marks,
    pub told: Told,
}

/// What it was last sent. Nothing is sent twice, so that no news comes of what it may not know.
#[derive(Default)]
pub struct Told {
    pub gathering: Option<Gathering>,
    pub turn: u64,
    pub has_lobby: bool,
    pub remarks: usize,
    /// A hash of it.
    pub series: Option<u64>,
    /// The meeting's, when the series was last looked at.
    pub revision: Option<u64>,
    pub position: Option<Position>,
}

/// What can change in a battle with no event.
#[derive(PartialEq)]
pub struct Position {
    pub to_act: Option<Side>,
    pub prompt: Option<crate::battle::Prompt>,
    pub undo: Option<UndoStep>,
}

/// All of a meeting that is not stored. It is small, and can wait while the rest is out of memory.
#[derive(Default)]
pub struct Guests(BTreeMap<GuestId, Box<Guest>>);

impl Guest {
    /// From the table or a replay, back to the series.
    pub fn get_up(&mut self) {
        self.feed = None;
        self.replay = None;
        self.told.series = None;
        self.told.revision = None;
    }
}

impl Meeting {
    /// The member whose key it is.
    pub fn holder_of(&self, claim: &Claim) -> Option<usize> {
        let key = Some(Digest::of(&claim.key));
        self.state.members.iter().position(|member| member.key == key)
    }

    /// What must be applied before one with this claim is let in. To come is to come back, if the AI was standing in.
    pub fn admission(&self, claim: &Claim, at: u64) -> Result<Option<Entry>, Trouble> {
        let members = &self.state.members;
        if let Some(member) = self.holder_of(claim) {
            let is_overdue = members[member].deadline(self.state.plan.clock).is_some_and(|deadline| deadline <= at);
            let is_back = is_overdue || members[member].away.is_some();
            return Ok(is_back.then_some(Entry { at, change: Change::Back { member } }));
        }
        let invitation = Digest::of(&claim.invitation);
        if let Some(member) = members.iter().position(|member| member.invitation.as_ref() == Some(&invitation)) {
            return Ok(Some(Entry { at, change: Change::Claim { member, key: Digest::of(&claim.key) } }));
        }
        let is_used = members.iter().any(|member| member.claimed.contains(&invitation));
        Err(if is_used { Trouble::SeatTaken } else { Trouble::WrongLink })
    }

    /// Whoever had the seat is put out.
    pub(super) fn claim(&mut self, place: usize, key: Digest) {
        let member = &mut self.state.members[place];
        member.claimed.extend(member.invitation.take());
        member.claimed.drain(..member.claimed.len().saturating_sub(REMEMBERED_CLAIMS));
        member.key = Some(key);
        member.away = None;
        self.guests.retain(|_, guest| guest.member != Some(place));
    }

    /// A seat has one connection, so any other of this member's is put out. It returns the number of its last act.
    pub fn let_in(&mut self, id: GuestId, member: Option<usize>) -> u64 {
        self.guests.retain(|_, guest| guest.member.is_none() || guest.member != member);
        let seen = self.public_news();
        let marks = Marks { read: seen, staged: seen, planned: None };
        self.guests.insert(id, Box::new(Guest { member, wants_to_sit: true, marks, ..Guest::default() }));
        member.map_or(0, |member| self.state.members[member].acts)
    }

    /// How many entries of a campaign's chronicle a watcher gets.
    pub(super) fn public_news(&self) -> usize {
        self.campaign().map_or(0, |save| save.campaign.chronicle().iter().filter(|one| one.secret.is_none()).count())
    }

    pub fn into_guests(self) -> Guests {
        Guests(self.guests)
    }

    /// They must have come from this game, after just the same entries.
    pub fn take_back(&mut self, guests: Guests) {
        self.guests = guests.0;
        for guest in self.guests.values_mut() {
            guest.told.revision = None;
        }
    }

    pub fn let_out(&mut self, id: GuestId) {
        self.guests.remove(&id);
    }

    pub fn is_in(&self, id: GuestId) -> bool {
        self.guests.contains_key(&id)
    }
}
