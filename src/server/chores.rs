//! What a server does by the clock.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{interval, sleep};

use super::hub::Hub;
use super::now;

/// A game in which nothing has happened for so long is deleted.
const KEPT: Duration = Duration::from_hours(90 * 24);
const POLLING: Duration = Duration::from_secs(1);
/// In milliseconds: how far apart two servers' clocks may be.
const OVERLAP: u64 = 2000;

pub async fn run(hub: Arc<Hub>) {
    let chores = async { tokio::join!(tidy(&hub), delete_abandoned(&hub), poll(&hub), listen(&hub)) };
    tokio::select! {
        () = hub.stopping() => {}
        _never = chores => {}
    }
}

async fn tidy(hub: &Hub) {
    loop {
        sleep(Duration::from_secs(5)).await;
        hub.limits.forget_the_quiet();
        if let Some(metrics) = &hub.metrics {
            metrics.run_upkeep();
        }
    }
}

async fn delete_abandoned(hub: &Hub) {
    let mut hours = interval(Duration::from_hours(1));
    loop {
        hours.tick().await;
        match hub.store.delete_abandoned(now().saturating_sub(KEPT.as_millis() as u64)).await {
            Ok(0) => {}
            Ok(games) => tracing::info!(games, "deleted abandoned games"),
            Err(error) => tracing::warn!(%error, "abandoned games were not deleted"),
        }
    }
}

/// Behind the notifications, any of which may be lost.
async fn poll(hub: &Hub) {
    let mut last = now();
    while hub.store.is_shared() {
        sleep(POLLING).await;
        let began = now();
        match tokio::try_join!(hub.store.beat(), hub.store.games_changed_since(last - OVERLAP)) {
            Ok((deserted, changed)) => {
                last = began;
                for game in deserted.iter().chain(&changed) {
                    hub.wake(game);
                }
            }
            Err(error) => tracing::warn!(%error, "the database was not polled"),
        }
    }
}

async fn listen(hub: &Hub) {
    while let Err(error) = hub.store.listen(|game| hub.wake(game)).await {
        tracing::warn!(%error, "notifications were lost");
        sleep(POLLING).await;
    }
}
