//! The server of games online: a site, a WebSocket, and a database.
//!
//! Each connection has a task, and so has each game that somebody is connected to: its `Room`.

mod chores;
mod connection;
mod hub;
mod limits;
mod outbox;
mod room;
mod routes;
mod store;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::{Duration, SystemTime};

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use self::hub::Hub;
use self::store::Store;
use crate::storage;

/// How long games are given to store themselves as it stops.
const STOPPING: Duration = Duration::from_secs(30);

pub struct Options {
    pub listen: String,
    /// A SQLite file, or a PostgreSQL URL. Without one, a file in the user's folder.
    pub database: Option<String>,
    /// The browser's build. Without one, the `web` folder beside the program, if there is such a folder.
    pub site: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("cannot listen on {0}: {1}")]
    Listen(String, std::io::Error),
    #[error("cannot open the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("{} has no index.html, so it is not the browser's build", .0.display())]
    NoSite(PathBuf),
    #[error("there is no folder for the database: set DERELICT_HOME, or give --database")]
    NoHome,
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

/// It serves until it is dropped, and then stops cleanly.
pub struct Running {
    pub address: SocketAddr,
    pub has_a_site: bool,
    hub: Arc<Hub>,
    runtime: Option<Runtime>,
}

/// In milliseconds.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

fn usual_database() -> Result<String, ServerError> {
    let folder = storage::home().ok_or(ServerError::NoHome)?.join("server");
    storage::make_private_folder(&folder)?;
    Ok(folder.join("games.sqlite").to_string_lossy().into())
}

fn site_of(named: Option<PathBuf>) -> Result<Option<PathBuf>, ServerError> {
    let is_a_site = |folder: &PathBuf| storage::is_plain_file(&folder.join("index.html"));
    match named {
        Some(folder) if !is_a_site(&folder) => Err(ServerError::NoSite(folder)),
        Some(folder) => Ok(Some(folder)),
        None => Ok(std::env::current_exe().ok().map(|program| program.with_file_name("web")).filter(is_a_site)),
    }
}

pub fn start(options: Options) -> Result<Running, ServerError> {
    let Options { listen, database, site } = options;
    let site = site_of(site)?;
    let database = database.map_or_else(usual_database, Ok)?;
    let cores = available_parallelism().map_or(1, usize::from);
    // Each thread keeps some memory of its own, and a busy server would start hundreds.
    let runtime = Builder::new_multi_thread().max_blocking_threads(2 * cores + 2).enable_all().build()?;
    let listener = runtime.block_on(TcpListener::bind(&listen)).map_err(|error| ServerError::Listen(listen, error))?;
    let address = listener.local_addr()?;
    let hub = Arc::new(Hub::new(runtime.block_on(Store::open(&database))?, cores));
    let has_a_site = site.is_some();
    let service = routes::all(hub.clone(), site).into_make_service_with_connect_info::<SocketAddr>();
    let listener = listener.tap_io(|stream| {
        if let Err(error) = stream.set_nodelay(true) {
            tracing::warn!(%error, "a connection will be slow");
        }
    });
    runtime.spawn(axum::serve(listener, service).with_graceful_shutdown(hub.stopping()).into_future());
    runtime.spawn(chores::run(hub.clone()));
    Ok(Running { address, has_a_site, hub, runtime: Some(runtime) })
}

impl Running {
    /// For Ctrl+C or SIGTERM. `announce` is called once both are being listened for.
    pub fn until_interrupted(self, announce: impl FnOnce(&Self) -> std::io::Result<()>) -> std::io::Result<()> {
        let Some(runtime) = &self.runtime else { return Ok(()) };
        runtime.block_on(async {
            cfg_select! {
                unix => {
                    use tokio::signal::unix::{SignalKind, signal};
                    let mut interruptions = signal(SignalKind::interrupt())?;
                    let mut terminations = signal(SignalKind::terminate())?;
                    announce(&self)?;
                    tokio::select! {
                        _signal = interruptions.recv() => Ok(()),
                        _signal = terminations.recv() => Ok(()),
                    }
                }
                _ => {
                    announce(&self)?;
                    tokio::signal::ctrl_c().await
                }
            }
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let Some(runtime) = self.runtime.take() else { return };
        if runtime.block_on(async { tokio::time::timeout(STOPPING, self.hub.stop()).await }).is_err() {
            tracing::warn!("stopped before every game had taken its snapshot");
        }
        runtime.shutdown_background();
    }
}
