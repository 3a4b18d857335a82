//! Storing entries. All that wait are written in one commit, so that many games share one wait for the disk.

use std::sync::Arc;

use sqlx::{AnyPool, AssertSqlSafe, Error, query_as};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot;

use super::Store;
use super::sharing::notify;
use crate::server::now;

const LARGEST_BATCH: usize = 96;

pub struct Append {
    game: String,
    number: i64,
    entry: String,
    is_stored: oneshot::Sender<Result<bool, Arc<Error>>>,
}

impl Store {
    /// False if the game has an entry of that number already.
    pub async fn append(&self, game: &str, number: i64, entry: String) -> Result<bool, Error> {
        let (is_stored, answer) = oneshot::channel();
        self.appends.send(Append { game: game.into(), number, entry, is_stored }).map_err(|_| Error::PoolClosed)?;
        answer.await.map_err(|_| Error::PoolClosed)?.map_err(|error| Error::Protocol(error.to_string()))
    }
}

/// It gives the key of each row that was new.
async fn insert(pool: &AnyPool, server: i64, batch: &mut [Append]) -> Result<Vec<(String, i64)>, Error> {
    let row = |place: usize| format!("($1, $2, ${}, ${}, ${})", 3 * place + 3, 3 * place + 4, 3 * place + 5);
    let rows: Vec<_> = (0..batch.len()).map(row).collect();
    let statement = format!(
        "INSERT INTO entries (stored_at, server, game, number, entry) VALUES {}
         ON CONFLICT DO NOTHING RETURNING game, number",
        rows.join(", ")
    );
    let mut insert = query_as(AssertSqlSafe(statement)).bind(now() as i64).bind(server);
    for append in batch {
        insert = insert.bind(append.game.clone()).bind(append.number).bind(std::mem::take(&mut append.entry));
    }
    insert.fetch_all(pool).await
}

pub async fn write_all(pool: AnyPool, server: i64, is_shared: bool, mut waiting: UnboundedReceiver<Append>) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        // In one order, so that two servers' batches cannot wait for each other.
        batch.sort_by(|one, other| one.game.cmp(&other.game));
        let stored = insert(&pool, server, &mut batch).await.map_err(Arc::new);
        for append in batch.drain(..) {
            let key = (append.game, append.number);
            drop(append.is_stored.send(stored.as_ref().map(|stored| stored.contains(&key)).map_err(Arc::clone)));
        }
        if is_shared && let Ok(stored) = stored {
            let pool = pool.clone();
            tokio::spawn(
                async move { notify(&pool, server, stored.into_iter().map(|(game, _)| game).collect()).await },
            );
        }
    }
}
