//! A room's answer to each visit.

use std::time::Instant;

use tokio::task::block_in_place;

use super::{Room, Stop, Visit};
use crate::online::{Act, Claim, Deed, Notice, Trouble};
use crate::play::GuestId;
use crate::seat::Request;
use crate::server::now;
use crate::server::outbox::Outbox;

const MOST_WATCHERS: i64 = 100;

impl Room<'_> {
    pub(super) async fn receive(&mut self, visit: Visit) -> Result<(), Stop> {
        match visit {
            Visit::Arrive { guest, claim, outbox, stays } => {
                if self.hub.store.is_shared() {
                    self.catch_up().await?;
                }
                if stays {
                    self.let_in(guest, claim, outbox).await?;
                } else {
                    outbox.post(&self.glance(claim));
                }
            }
            Visit::Act(guest, act) => self.act(guest, *act).await?,
            Visit::Leave(guest) => {
                self.meeting.let_out(guest);
                self.outboxes.remove(&guest);
            }
            Visit::Wake => self.catch_up().await?,
        }
        Ok(())
    }

    fn glance(&self, claim: Option<Claim>) -> Notice {
        if let Some(claim) = &claim
            && let Err(trouble) = self.meeting.admission(claim, now())
        {
            return Notice::Goodbye(trouble);
        }
        let own = claim.and_then(|claim| self.meeting.holder_of(&claim));
        Notice::Glance(self.meeting.glance(own, self.attendance(), now()))
    }

    async fn let_in(&mut self, guest: GuestId, claim: Option<Claim>, outbox: Outbox) -> Result<(), Stop> {
        let member = match claim {
            Some(claim) => self.admit(&claim).await?,
            None if self.attendance().watchers >= MOST_WATCHERS => Err(Trouble::TooManyConnections),
            None => Ok(None),
        };
        match member {
            Ok(member) => {
                let acts = self.meeting.let_in(guest, member);
                outbox.post(&Notice::Welcome { acts, now: now() });
                self.outboxes.insert(guest, outbox);
            }
            Err(trouble) => {
                outbox.post(&Notice::Goodbye(trouble));
            }
        }
        Ok(())
    }

    /// If another server is first with the same invitation, this claim is looked at again, and refused.
    async fn admit(&mut self, claim: &Claim) -> Result<Result<Option<usize>, Trouble>, Stop> {
        loop {
            let is_in = match self.meeting.admission(claim, now()) {
                Ok(Some(entry)) => self.enter(entry).await?,
                Ok(None) => true,
                Err(trouble) => return Ok(Err(trouble)),
            };
            if is_in {
                return Ok(Ok(self.meeting.holder_of(claim)));
            }
        }
    }

    /// An act must be applied to be checked. So if it cannot then be stored, the room is thrown away.
    async fn act(&mut self, guest: GuestId, act: Act) -> Result<(), Stop> {
        if let Deed::Play(Request::Watch(replay)) = act.deed {
            let battle = self.hub.store.replay(self.game, &replay.name()).await?;
            block_in_place(|| self.meeting.show_replay(guest, replay, battle.as_deref().map(str::as_bytes)));
            return Ok(());
        }
        let began = Instant::now();
        self.is_being_played |= matches!(act.deed, Deed::Play(_));
        if let Some(entry) = block_in_place(|| self.meeting.receive(guest, act, now())) {
            if !self.store(entry).await? {
                return Err(Stop::Overtaken);
            }
            metrics::histogram!("derelict_act_seconds").record(began.elapsed());
        }
        Ok(())
    }
}
