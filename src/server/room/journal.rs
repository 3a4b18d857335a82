//! Keeping a room and the database in step.

use std::sync::Arc;

use tokio::task::block_in_place;

use super::life::Company;
use super::{Room, Stop, tag};
use crate::online::to_text;
use crate::play::{Attendance, Entry, Meeting};
use crate::server::hub::Hub;
use crate::server::now;

/// In bytes: no snapshot is taken during play for less.
const SHORTEST_TAIL: usize = 128 << 10;

/// How far the stored game has got.
pub struct Journal {
    pub number: i64,
    /// Of the last snapshot that this room knows of.
    snapshot_number: i64,
    snapshot_bytes: usize,
    /// Of the entries since.
    tail_bytes: usize,
}

impl Journal {
    /// A snapshot waits until the entries outweigh it, so its cost for each entry does not grow with the game.
    pub fn is_long(&self) -> bool {
        self.tail_bytes > SHORTEST_TAIL.max(self.snapshot_bytes)
    }

    pub fn has_a_tail(&self) -> bool {
        self.tail_bytes > 0
    }

    fn count(&mut self, bytes: usize) {
        self.number += 1;
        self.tail_bytes += bytes;
    }
}

impl<'a> Room<'a> {
    pub(super) async fn open(hub: &'a Arc<Hub>, game: &'a str, company: &'a mut Company) -> Result<Self, Stop> {
        let (number, snapshot) = hub.store.snapshot(game).await?.ok_or(Stop::NoSuchGame)?;
        let meeting = block_in_place(|| Meeting::restore(snapshot.as_bytes()));
        let mut room = Self {
            meeting: meeting.map_err(|error| Stop::Fault(error.to_string()))?,
            journal: Journal { number, snapshot_number: number, snapshot_bytes: snapshot.len(), tail_bytes: 0 },
            outboxes: &mut company.outboxes,
            thinking: None,
            is_being_played: false,
            elsewhere: Attendance::default(),
            reported: &mut company.reported,
            hub,
            game,
        };
        if let Some(doze) = company.doze.take() {
            // Its guests pick up just where they were, which another server's snapshot may have passed.
            let told = usize::try_from(doze.number - number).map_err(|_| Stop::Overtaken)?;
            for text in hub.store.entries_after(game, number).await?.iter().take(told) {
                room.follow(text)?;
            }
            room.meeting.take_back(doze.guests);
        }
        room.catch_up().await?;
        Ok(room)
    }

    /// With all that is stored and has yet to be applied here.
    pub(super) async fn catch_up(&mut self) -> Result<(), Stop> {
        self.elsewhere = self.hub.store.attendance_elsewhere(self.game).await?;
        for text in self.hub.store.entries_after(self.game, self.journal.number).await? {
            self.follow(&text)?;
            self.tell_news();
        }
        Ok(())
    }

    fn follow(&mut self, text: &str) -> Result<(), Stop> {
        // It was large, and a later snapshot has taken its place.
        if text.is_empty() {
            return Err(Stop::Overtaken);
        }
        let entry = block_in_place(|| serde_json::from_str(text)).map_err(|error| Stop::Fault(error.to_string()))?;
        self.journal.count(text.len());
        self.apply(entry);
        Ok(())
    }

    /// Only an order that was stored under other rules can be refused.
    fn apply(&mut self, entry: Entry) {
        if let Err(refusal) = block_in_place(|| self.meeting.apply(entry)) {
            tracing::warn!(game = tag(self.game), number = self.journal.number, ?refusal, "an entry no longer applies");
        }
    }

    /// False if another server has stored an entry of that number.
    pub(super) async fn store(&mut self, text: String) -> Result<bool, Stop> {
        let bytes = text.len();
        let is_stored = self.hub.store.append(self.game, self.journal.number + 1, text).await?;
        if is_stored {
            self.journal.count(bytes);
        }
        Ok(is_stored)
    }

    /// Stores an entry and then applies it. If another server came first, it follows that one instead, and says false.
    pub(super) async fn enter(&mut self, entry: Entry) -> Result<bool, Stop> {
        let is_stored = self.store(to_text(&entry)).await?;
        if is_stored {
            self.apply(entry);
        } else {
            self.catch_up().await?;
        }
        Ok(is_stored)
    }

    /// Unless nothing has changed since the last, or the game is being played at another server.
    pub(super) async fn take_snapshot(&mut self) -> Result<(), Stop> {
        let is_anothers = self.outboxes.is_empty() && self.elsewhere.members != 0;
        if !self.journal.has_a_tail() || is_anothers || !self.enter(Entry::checkpoint(now())).await? {
            return Ok(());
        }
        let snapshot = block_in_place(|| self.meeting.snapshot());
        let Journal { number, snapshot_number, .. } = self.journal;
        self.journal = Journal { number, snapshot_number: number, snapshot_bytes: snapshot.len(), tail_bytes: 0 };
        Ok(self.hub.store.keep_snapshot(self.game, snapshot_number..number, snapshot).await?)
    }
}
