//! One game while somebody is connected to it, or its AI has a turn to play. Nothing is told before it is stored.

mod journal;
mod life;
mod visits;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::mpsc::Receiver;
use tokio::task::{JoinError, JoinHandle, block_in_place};

pub use life::{run, tag};

use self::journal::Journal;
use super::hub::Hub;
use super::now;
use super::outbox::Outbox;
use crate::online::{Act, Claim, Notice, Trouble};
use crate::play::{Attendance, Entry, GuestId, Meeting, Thought};

/// With more games than this in memory, one in which nothing happens for a while is put out of it.
const MOST_IDLE: usize = 200;
const IDLE_AFTER: Duration = Duration::from_secs(4);
/// For one that has only been opened, as every game is at once after a restart.
const UNPLAYED_AFTER: Duration = Duration::from_millis(20);

pub enum Visit {
    /// One that does not stay gets only a glance.
    Arrive {
        guest: GuestId,
        claim: Option<Claim>,
        outbox: Outbox,
        stays: bool,
    },
    Act(GuestId, Box<Act>),
    Leave(GuestId),
    /// Another server has changed the game, or who is connected to it.
    Wake,
}

/// Why a room ends early. Its clients come back by themselves, unless they are told not to.
#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error("there is no such game")]
    NoSuchGame,
    #[error("another server wrote to it first")]
    Overtaken,
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Fault(String),
}

#[derive(PartialEq)]
enum Parting {
    Closed,
    /// Its guests stay connected, and it is read again at the next visit.
    Dozing,
}

struct Room<'a> {
    hub: &'a Arc<Hub>,
    game: &'a str,
    meeting: Meeting,
    journal: Journal,
    outboxes: &'a mut BTreeMap<GuestId, Outbox>,
    thinking: Option<JoinHandle<Result<Thought, JoinError>>>,
    /// Since it was read.
    is_being_played: bool,
    /// At the other servers, and what they were last told of this one.
    elsewhere: Attendance,
    reported: &'a mut Attendance,
}

async fn next_thought(thinking: &mut Option<JoinHandle<Result<Thought, JoinError>>>) -> Result<Thought, JoinError> {
    let Some(task) = thinking else { return std::future::pending().await };
    let thought = task.await;
    *thinking = None;
    thought?
}

impl Room<'_> {
    async fn serve(&mut self, visits: &mut Receiver<Visit>) -> Result<Parting, Stop> {
        let mut stopping = Box::pin(self.hub.stopping());
        loop {
            self.tell_news();
            self.report_attendance().await?;
            self.set_thinking();
            if self.outboxes.is_empty() && self.thinking.is_none() && visits.is_empty() {
                self.take_snapshot().await?;
                if self.hub.close_if_unvisited(visits, self.game) {
                    return Ok(Parting::Closed);
                }
            } else if self.journal.is_long() && !self.meeting.can_undo() {
                self.take_snapshot().await?;
            }
            // The clock runs out only while somebody is there to see it.
            let deadline = if self.outboxes.is_empty() { None } else { self.meeting.deadline() };
            let time_left = Duration::from_millis(deadline.unwrap_or(0).saturating_sub(now()));
            let is_crowded = self.hub.awake.load(Ordering::Relaxed) > MOST_IDLE;
            let patience = if is_crowded && !self.is_being_played { UNPLAYED_AFTER } else { IDLE_AFTER };
            tokio::select! {
                biased;
                () = &mut stopping => return self.take_snapshot().await.map(|()| Parting::Closed),
                thought = next_thought(&mut self.thinking) => self.take_thought(thought).await?,
                Some(visit) = visits.recv() => self.receive(visit).await?,
                () = tokio::time::sleep(time_left), if deadline.is_some() => {
                    self.enter(Entry::time_up(now())).await?;
                }
                () = tokio::time::sleep(patience), if self.thinking.is_none() => {
                    if self.hub.awake.load(Ordering::Relaxed) > MOST_IDLE {
                        return Ok(Parting::Dozing);
                    }
                }
            }
        }
    }

    fn set_thinking(&mut self) {
        if self.thinking.is_none()
            && let Some(thinking) = self.meeting.thinking()
        {
            let hub = self.hub.clone();
            self.thinking = Some(tokio::spawn(async move { hub.think(|| thinking.run()).await }));
        }
    }

    async fn take_thought(&mut self, thought: Result<Thought, JoinError>) -> Result<(), Stop> {
        let mut thought = thought.map_err(|error| Stop::Fault(error.to_string()))?;
        if !self.meeting.is_current(&thought) {
            return Ok(());
        }
        if thought.is_stuck {
            return Err(Stop::Fault("the AI cannot go on".into()));
        }
        for (name, battle) in std::mem::take(&mut thought.replays) {
            self.hub.store.keep_replay(self.game, &name, battle).await?;
        }
        self.enter(thought.entry(now())).await.map(drop)
    }

    fn attendance(&self) -> Attendance {
        self.meeting.attendance() + self.elsewhere
    }

    /// A guest whose outbox is full is let go, and the rest are told of that too.
    fn tell_news(&mut self) {
        let attendance = self.attendance();
        let meeting = &mut self.meeting;
        block_in_place(|| {
            self.outboxes.retain(|&guest, outbox| {
                if !meeting.is_in(guest) {
                    outbox.post(&Notice::Goodbye(Trouble::Replaced));
                }
                while let Some(news) = meeting.news_for(guest, attendance) {
                    if !outbox.post(&Notice::News(Box::new(news))) {
                        meeting.let_out(guest);
                    }
                }
                meeting.is_in(guest)
            });
        });
        if self.attendance() != attendance {
            self.tell_news();
        }
    }

    async fn report_attendance(&mut self) -> Result<(), Stop> {
        let here = self.meeting.attendance();
        if std::mem::replace(self.reported, here) != here {
            self.hub.store.report_attendance(self.game, here).await?;
        }
        Ok(())
    }
}
