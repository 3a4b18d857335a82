//! One game while somebody is connected to it, or its AI has a turn to play. Nothing is told before it is stored.

mod journal;
mod visits;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::Receiver;
use tokio::task::{JoinError, JoinHandle, block_in_place};

use self::journal::Journal;
use super::hub::Hub;
use super::now;
use super::outbox::Outbox;
use crate::online::{Act, Claim, Notice, Trouble};
use crate::play::{Attendance, Entry, GuestId, Meeting, Thought};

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

struct Room {
    hub: Arc<Hub>,
    game: String,
    meeting: Meeting,
    journal: Journal,
    outboxes: BTreeMap<GuestId, Outbox>,
    thinking: Option<JoinHandle<Result<Thought, JoinError>>>,
    /// At the other servers, and what they were last told of this one.
    elsewhere: Attendance,
    reported: Attendance,
}

/// For the log. The whole of a game's id lets one watch it.
pub fn tag(game: &str) -> &str {
    &game[..6]
}

pub async fn run(hub: Arc<Hub>, game: String, visits: Receiver<Visit>) {
    let open = metrics::gauge!("derelict_games_open");
    open.increment(1);
    // In a task of its own, so that a panic ends only this game.
    if let Err(error) = tokio::spawn(hold(hub.clone(), game.clone(), visits)).await {
        tracing::error!(game = tag(&game), %error, "failed");
    }
    hub.forget(&game);
    open.decrement(1);
}

async fn hold(hub: Arc<Hub>, game: String, mut visits: Receiver<Visit>) {
    let mut outboxes = Vec::new();
    let result = match Room::open(hub, game.clone()).await {
        Ok(mut room) => {
            let result = room.serve(&mut visits).await;
            outboxes.extend(std::mem::take(&mut room.outboxes).into_values());
            room.withdraw().await;
            result
        }
        Err(stop) => Err(stop),
    };
    let Err(stop) = result else { return };
    visits.close();
    while let Some(visit) = visits.recv().await {
        if let Visit::Arrive { outbox, .. } = visit {
            outboxes.push(outbox);
        }
    }
    if !matches!(stop, Stop::NoSuchGame) {
        tracing::warn!(game = tag(&game), "closed: {stop}");
    }
    let trouble = match stop {
        Stop::NoSuchGame => Trouble::NoSuchGame,
        Stop::Fault(_) => Trouble::Fault,
        Stop::Overtaken | Stop::Database(_) => return,
    };
    for outbox in outboxes {
        outbox.post(&Notice::Goodbye(trouble.clone()));
    }
}

async fn next_thought(thinking: &mut Option<JoinHandle<Result<Thought, JoinError>>>) -> Result<Thought, JoinError> {
    let Some(task) = thinking else { return std::future::pending().await };
    let thought = task.await;
    *thinking = None;
    thought?
}

impl Room {
    async fn serve(&mut self, visits: &mut Receiver<Visit>) -> Result<(), Stop> {
        let mut stopping = Box::pin(self.hub.stopping());
        loop {
            self.set_thinking();
            if self.outboxes.is_empty() && self.thinking.is_none() && visits.is_empty() {
                self.take_snapshot().await?;
                if self.hub.close_if_unvisited(visits, &self.game) {
                    return Ok(());
                }
            } else if self.journal.is_long() && !self.meeting.can_undo() {
                self.take_snapshot().await?;
            }
            // The clock runs out only while somebody is there to see it.
            let deadline = self.meeting.deadline().filter(|_deadline| !self.outboxes.is_empty());
            let time_left = Duration::from_millis(deadline.unwrap_or(0).saturating_sub(now()));
            tokio::select! {
                biased;
                () = &mut stopping => return self.take_snapshot().await,
                thought = next_thought(&mut self.thinking) => self.take_thought(thought).await?,
                Some(visit) = visits.recv() => self.receive(visit).await?,
                () = tokio::time::sleep(time_left), if deadline.is_some() => {
                    self.enter(Entry::time_up(now())).await?;
                }
            }
            self.tell_news();
            self.report_attendance().await?;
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
            self.hub.store.keep_replay(&self.game, &name, battle).await?;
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
        if std::mem::replace(&mut self.reported, here) != here {
            self.hub.store.report_attendance(&self.game, here).await?;
        }
        Ok(())
    }

    async fn withdraw(&self) {
        if self.reported != Attendance::default() {
            drop(self.hub.store.report_attendance(&self.game, Attendance::default()).await);
        }
    }
}

/// It still has guests only if it has panicked.
impl Drop for Room {
    fn drop(&mut self) {
        for outbox in self.outboxes.values().filter(|_outbox| std::thread::panicking()) {
            outbox.post(&Notice::Goodbye(Trouble::Fault));
        }
    }
}
