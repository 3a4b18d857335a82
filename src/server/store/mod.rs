//! The database: SQLite for one server, or PostgreSQL for several. The same statements serve both.

mod appending;
mod sharing;

use std::ops::Range;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Error, Executor, SqlStr, query, query_as, query_scalar};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use self::appending::Append;
use super::now;

/// Never change one that has been released: add another.
const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1-games.sql")];
/// A commit is on the disk before it returns.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Store {
    reads: AnyPool,
    writes: AnyPool,
    appends: UnboundedSender<Append>,
    /// Of a PostgreSQL database, which other servers may share.
    shared_url: Option<String>,
    /// This server's, for as long as it runs.
    server: i64,
}

fn text(bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes).map_err(|error| Error::Encode(error.into()))
}

fn pool(connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(connections).acquire_timeout(PATIENCE).test_before_acquire(false)
}

async fn sqlite_pool(connections: u32, file: &str) -> Result<AnyPool, Error> {
    let path = std::path::absolute(file)?;
    let url = format!("sqlite:{}?mode=rwc", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC));
    let set_up = pool(connections)
        .after_connect(|connection, _| Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) }));
    set_up.connect(&url).await
}

async fn migrate(pool: &AnyPool) -> Result<(), Error> {
    let migration =
        |(version, sql)| Migration::new(version, "".into(), MigrationType::Simple, SqlStr::from_static(sql), false);
    Ok(Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(pool).await?)
}

impl Store {
    pub async fn open(database: &str) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let scheme = database.split_once("://").map(|(scheme, _)| scheme);
        let (writes, reads) = match scheme {
            Some("postgres" | "postgresql") => (pool(4).connect(database).await?, pool(4).connect(database).await?),
            Some(_) => return Err(Error::Configuration("it must be a file, or a postgres:// URL".into())),
            // SQLite has one writer at a time, and makes any other sleep.
            None => (sqlite_pool(1, database).await?, sqlite_pool(2, database).await?),
        };
        migrate(&writes).await?;
        let (appends, waiting) = unbounded_channel();
        let shared_url = scheme.map(|_| database.to_owned());
        let store = Self { reads, writes, appends, shared_url, server: rand::random_range(0..i64::MAX) };
        tokio::spawn(appending::write_all(store.writes.clone(), store.server, store.is_shared(), waiting));
        store.beat().await?;
        Ok(store)
    }

    pub async fn check(&self) -> Result<(), Error> {
        self.reads.execute("SELECT 1 FROM games LIMIT 1").await.map(drop)
    }

    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }

    pub async fn create(&self, game: &str, snapshot: Vec<u8>) -> Result<(), Error> {
        let insert = query("INSERT INTO games (id, number, stored_at, snapshot) VALUES ($1, 0, $2, $3)");
        insert.bind(game).bind(now() as i64).bind(text(snapshot)?).execute(&self.writes).await.map(drop)
    }

    /// With the number of the last entry that is in it.
    pub async fn snapshot(&self, game: &str) -> Result<Option<(i64, String)>, Error> {
        query_as("SELECT number, snapshot FROM games WHERE id = $1").bind(game).fetch_optional(&self.reads).await
    }

    /// `numbers` are those of the last snapshot and this one. The large entries between are emptied, and keep their keys.
    pub async fn keep_snapshot(&self, game: &str, numbers: Range<i64>, snapshot: Vec<u8>) -> Result<(), Error> {
        let mut change = self.writes.begin().await?;
        let keep = query("UPDATE games SET number = $2, stored_at = $3, snapshot = $4 WHERE id = $1 AND number < $2");
        keep.bind(game).bind(numbers.end).bind(now() as i64).bind(text(snapshot)?).execute(&mut *change).await?;
        let empty = query(
            "UPDATE entries SET entry = '' WHERE game = $1 AND number BETWEEN $2 AND $3 AND length(entry) > 16384",
        );
        empty.bind(game).bind(numbers.start).bind(numbers.end).execute(&mut *change).await?;
        change.commit().await
    }

    pub async fn entries_after(&self, game: &str, number: i64) -> Result<Vec<String>, Error> {
        let select = query_scalar("SELECT entry FROM entries WHERE game = $1 AND number > $2 ORDER BY number");
        select.bind(game).bind(number).fetch_all(&self.reads).await
    }

    pub async fn keep_replay(&self, game: &str, name: &str, battle: Vec<u8>) -> Result<(), Error> {
        let keep = query(
            "INSERT INTO replays (game, name, battle) VALUES ($1, $2, $3)
             ON CONFLICT (game, name) DO UPDATE SET battle = excluded.battle",
        );
        keep.bind(game).bind(name).bind(text(battle)?).execute(&self.writes).await.map(drop)
    }

    pub async fn replay(&self, game: &str, name: &str) -> Result<Option<String>, Error> {
        let select = query_scalar("SELECT battle FROM replays WHERE game = $1 AND name = $2");
        select.bind(game).bind(name).fetch_optional(&self.reads).await
    }

    /// Deletes the games in which nothing has happened since a time, one by one, and says how many.
    pub async fn delete_abandoned(&self, since: u64) -> Result<usize, Error> {
        let select = query_scalar(
            "SELECT id FROM games WHERE stored_at < $1
             AND NOT EXISTS (SELECT 1 FROM entries WHERE game = id AND entries.stored_at >= $1)",
        );
        let games: Vec<String> = select.bind(since as i64).fetch_all(&self.reads).await?;
        let deletions = [
            "DELETE FROM games WHERE id = $1",
            "DELETE FROM entries WHERE game = $1",
            "DELETE FROM replays WHERE game = $1",
        ];
        for game in &games {
            let mut change = self.writes.begin().await?;
            for deletion in deletions {
                query(deletion).bind(game).execute(&mut *change).await?;
            }
            change.commit().await?;
        }
        Ok(games.len())
    }
}

#[tokio::test]
async fn the_first_entry_of_a_number_stands_and_only_abandoned_games_are_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("odd name?#%20é.db").to_string_lossy()).await.unwrap();
    for game in ["left", "played"] {
        store.create(game, b"{}".into()).await.unwrap();
    }
    tokio::time::sleep(Duration::from_millis(2)).await;
    let since = now();
    assert!(store.append("played", 1, "first".into()).await.unwrap());
    assert!(!store.append("played", 1, "second".into()).await.unwrap());
    assert_eq!(store.delete_abandoned(since).await.unwrap(), 1);
    assert_eq!(store.snapshot("left").await.unwrap(), None);
    assert_eq!(store.entries_after("played", 0).await.unwrap(), ["first"]);
    assert!(folder.path().join("odd name?#%20é.db").exists());
}
