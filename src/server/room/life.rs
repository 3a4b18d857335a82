//! A room from its first visit to its end: awake, or dozing with only its connections in memory.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc::Receiver;

use super::{Parting, Room, Stop, Visit};
use crate::online::{Notice, Trouble};
use crate::play::{Attendance, GuestId, Guests};
use crate::server::hub::Hub;
use crate::server::now;
use crate::server::outbox::Outbox;

/// What a room has, awake or not.
#[derive(Default)]
pub(super) struct Company {
    pub outboxes: BTreeMap<GuestId, Outbox>,
    /// What the other servers were last told of it.
    pub reported: Attendance,
    pub doze: Option<Doze>,
}

pub(super) struct Doze {
    pub guests: Guests,
    /// Of the last entry that they were told of.
    pub number: i64,
    deadline: Option<u64>,
    needs_a_snapshot: bool,
}

/// For the log. The whole of a game's id lets one watch it.
pub fn tag(game: &str) -> &str {
    &game[..6]
}

pub async fn run(hub: Arc<Hub>, game: String, mut visits: Receiver<Visit>) {
    let open = metrics::gauge!("derelict_games_open");
    open.increment(1);
    let mut company = Company::default();
    let result = hold(&hub, &game, &mut visits, &mut company).await;
    if company.reported != Attendance::default() {
        drop(Box::pin(hub.store.report_attendance(&game, Attendance::default())).await);
    }
    visits.close();
    hub.forget(&game);
    if let Err(stop) = result {
        dismiss(&game, &stop, visits, company);
    }
    open.decrement(1);
}

async fn hold(hub: &Arc<Hub>, game: &str, visits: &mut Receiver<Visit>, company: &mut Company) -> Result<(), Stop> {
    let mut first = None;
    loop {
        hub.awake.fetch_add(1, Ordering::Relaxed);
        // A panic ends only this game.
        let spell = AssertUnwindSafe(Box::pin(stay_awake(hub, game, visits, company, first))).catch_unwind().await;
        hub.awake.fetch_sub(1, Ordering::Relaxed);
        spell.unwrap_or_else(|_panic| Err(Stop::Fault("it panicked".into())))?;
        let Some(doze) = &company.doze else { return Ok(()) };
        let time_left = Duration::from_millis(doze.deadline.unwrap_or(0).saturating_sub(now()));
        first = tokio::select! {
            visit = visits.recv() => visit,
            () = tokio::time::sleep(time_left), if doze.deadline.is_some() => None,
            () = hub.stopping() => if doze.needs_a_snapshot { None } else { return Ok(()) },
        };
    }
}

async fn stay_awake(
    hub: &Arc<Hub>,
    game: &str,
    visits: &mut Receiver<Visit>,
    company: &mut Company,
    first: Option<Visit>,
) -> Result<(), Stop> {
    let mut room = Room::open(hub, game, company).await?;
    if let Some(visit) = first {
        room.receive(visit).await?;
    }
    if room.serve(visits).await? == Parting::Dozing {
        let Room { meeting, journal, .. } = room;
        let deadline = meeting.deadline();
        let guests = meeting.into_guests();
        company.doze = Some(Doze { guests, number: journal.number, deadline, needs_a_snapshot: journal.has_a_tail() });
    }
    Ok(())
}

fn dismiss(game: &str, stop: &Stop, mut visits: Receiver<Visit>, company: Company) {
    if !matches!(stop, Stop::NoSuchGame) {
        tracing::warn!(game = tag(game), "closed: {stop}");
    }
    let goodbye = Notice::Goodbye(match stop {
        Stop::NoSuchGame => Trouble::NoSuchGame,
        Stop::Fault(_) => Trouble::Fault,
        Stop::Overtaken | Stop::Database(_) => return,
    });
    for outbox in company.outboxes.values() {
        outbox.post(&goodbye);
    }
    while let Ok(visit) = visits.try_recv() {
        if let Visit::Arrive { outbox, .. } = visit {
            outbox.post(&goodbye);
        }
    }
}
