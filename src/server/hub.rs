//! What all of a server's tasks share, and its open rooms.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::{Semaphore, watch};
use tokio::task::{JoinError, spawn_blocking};

use super::limits::Limits;
use super::room::{self, Visit};
use super::store::Store;
use crate::online::{Created, GameLink, Plan, Trouble, random_token};
use crate::play::{GuestId, Meeting};

/// How many visits may wait for one room.
const QUEUE: usize = 256;
/// In seconds.
const TIMES: [f64; 8] = [0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1.0, 5.0];

/// A program has one recorder, however many servers it starts.
static METRICS: LazyLock<Option<PrometheusHandle>> =
    LazyLock::new(|| PrometheusBuilder::new().set_buckets(&TIMES).ok()?.install_recorder().ok());

pub struct Hub {
    pub store: Store,
    pub limits: Limits,
    pub metrics: Option<PrometheusHandle>,
    /// How many rooms have their games in memory.
    pub awake: AtomicUsize,
    rooms: Mutex<HashMap<String, Sender<Visit>>>,
    guests: AtomicU64,
    /// One for each core. They are given out in the order of asking, and a game asks for one at a time.
    thinkers: Semaphore,
    is_stopping: watch::Sender<bool>,
}

impl Hub {
    pub fn new(store: Store, cores: usize) -> Self {
        Self {
            store,
            limits: Limits::default(),
            metrics: METRICS.clone(),
            awake: AtomicUsize::new(0),
            rooms: Mutex::default(),
            guests: AtomicU64::new(0),
            thinkers: Semaphore::new(cores),
            is_stopping: watch::Sender::new(false),
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Sender<Visit>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn new_guest(&self) -> GuestId {
        GuestId(self.guests.fetch_add(1, Ordering::Relaxed))
    }

    /// Slow work, on a thread that answers nobody. It fails if the work panics.
    pub async fn think<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, JoinError> {
        let _turn = self.thinkers.acquire().await;
        spawn_blocking(work).await
    }

    pub async fn create(&self, plan: Plan) -> Result<Created, Trouble> {
        let made = spawn_blocking(|| {
            Meeting::create(plan).map(|(mut meeting, invitations)| (meeting.snapshot(), invitations))
        });
        let made = made.await.unwrap_or_else(|_panic| Err("its file is not one that `check` passes".into()));
        let (snapshot, invitations) = made.map_err(Trouble::BadPlan)?;
        let game = random_token();
        if let Err(error) = self.store.create(&game, snapshot).await {
            tracing::error!(%error, "a game could not be made");
            return Err(Trouble::Unreachable("its database failed".into()));
        }
        tracing::info!(game = room::tag(&game), seats = invitations.len(), "made");
        metrics::counter!("derelict_games_made_total").increment(1);
        Ok(Created { game, invitations })
    }

    /// The game's room is opened if it is not already.
    pub fn enter(self: &Arc<Self>, game: &str, visit: Visit) -> Result<Sender<Visit>, Trouble> {
        if !GameLink::is_token(game) {
            return Err(Trouble::NoSuchGame);
        }
        let mut rooms = self.rooms();
        let room = rooms.entry(game.into()).or_insert_with(|| {
            let (room, visits) = channel(QUEUE);
            tokio::spawn(room::run(self.clone(), game.into(), visits));
            room
        });
        room.try_send(visit).map_err(|_| Trouble::TooFast)?;
        Ok(room.clone())
    }

    /// Another server has changed the game.
    pub fn wake(&self, game: &str) {
        if let Some(room) = self.rooms().get(game) {
            drop(room.try_send(Visit::Wake));
        }
    }

    /// Unless a visit is waiting. Visits are only begun under the same lock, so none is lost.
    pub fn close_if_unvisited(&self, visits: &mut Receiver<Visit>, game: &str) -> bool {
        let mut rooms = self.rooms();
        if visits.is_empty() {
            rooms.remove(game);
            visits.close();
        }
        visits.is_closed()
    }

    /// Of a room that has ended in any other way.
    pub fn forget(&self, game: &str) {
        let mut rooms = self.rooms();
        if rooms.get(game).is_some_and(Sender::is_closed) {
            rooms.remove(game);
        }
    }

    pub fn stopping(&self) -> impl Future<Output = ()> + use<> {
        let mut is_stopping = self.is_stopping.subscribe();
        async move { drop(is_stopping.wait_for(|&is_stopping| is_stopping).await) }
    }

    /// Each room takes its snapshot, and its clients are left to come back.
    pub async fn stop(&self) {
        self.is_stopping.send_replace(true);
        let rooms: Vec<_> = self.rooms().values().cloned().collect();
        for room in rooms {
            room.closed().await;
        }
        self.store.close().await;
        tracing::info!("stopped");
    }
}
