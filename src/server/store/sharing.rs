//! What servers that share a database tell each other: that a game has changed, and who is connected where.
//! With SQLite, none of it does anything.

use sqlx::postgres::PgListener;
use sqlx::{AnyPool, Error, query, query_as, query_scalar};

use super::Store;
use crate::play::Attendance;
use crate::server::now;

const CHANNEL: &str = "derelict";
/// In milliseconds: a server that has not been seen for so long has gone, and its guests with it.
const GONE_AFTER: u64 = 4000;

/// It only wakes the others early, since they also look for changes by themselves.
pub async fn notify(pool: &AnyPool, server: i64, games: Vec<String>) {
    let payload = format!("{server} {}", games.join(" "));
    if let Err(error) = query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(pool).await {
        tracing::warn!(%error, "the other servers were not woken");
    }
}

impl Store {
    pub fn is_shared(&self) -> bool {
        self.shared_url.is_some()
    }

    /// Calls `wake` with each game that another server says it has changed.
    pub async fn listen(&self, wake: impl Fn(&str)) -> Result<(), Error> {
        let Some(url) = &self.shared_url else { return Ok(()) };
        let mut listener = PgListener::connect(url).await?;
        listener.listen(CHANNEL).await?;
        let own = self.server.to_string();
        loop {
            let notification = listener.recv().await?;
            let mut words = notification.payload().split(' ');
            if words.next() != Some(&own) {
                for game in words {
                    wake(game);
                }
            }
        }
    }

    /// Says that this server is still there. It gives the games that have lost guests with a server that is not.
    pub async fn beat(&self) -> Result<Vec<String>, Error> {
        if !self.is_shared() {
            return Ok(Vec::new());
        }
        let seen = query("INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = $2");
        seen.bind(self.server).bind(now() as i64).execute(&self.writes).await?;
        let gone = query_scalar(
            "WITH gone AS (DELETE FROM servers WHERE seen_at < $1 RETURNING id)
             DELETE FROM attendance WHERE server IN (SELECT id FROM gone) RETURNING game",
        );
        let games: Vec<String> = gone.bind((now() - GONE_AFTER) as i64).fetch_all(&self.writes).await?;
        for some in games.chunks(256) {
            notify(&self.writes, self.server, some.to_vec()).await;
        }
        Ok(games)
    }

    /// By other servers.
    pub async fn games_changed_since(&self, time: u64) -> Result<Vec<String>, Error> {
        let select = query_scalar("SELECT DISTINCT game FROM entries WHERE stored_at >= $1 AND server <> $2");
        select.bind(time as i64).bind(self.server).fetch_all(&self.reads).await
    }

    pub async fn report_attendance(&self, game: &str, here: Attendance) -> Result<(), Error> {
        if !self.is_shared() {
            return Ok(());
        }
        let change = if here == Attendance::default() {
            query("DELETE FROM attendance WHERE game = $1 AND server = $2").bind(game).bind(self.server)
        } else {
            let keep = query(
                "INSERT INTO attendance VALUES ($1, $2, $3, $4)
                 ON CONFLICT (game, server) DO UPDATE SET members = $3, watchers = $4",
            );
            keep.bind(game).bind(self.server).bind(here.members).bind(here.watchers)
        };
        change.execute(&self.writes).await?;
        notify(&self.writes, self.server, vec![game.into()]).await;
        Ok(())
    }

    pub async fn attendance_elsewhere(&self, game: &str) -> Result<Attendance, Error> {
        let mut all = Attendance::default();
        if self.is_shared() {
            let select = query_as("SELECT members, watchers FROM attendance WHERE game = $1 AND server <> $2");
            for (members, watchers) in select.bind(game).bind(self.server).fetch_all(&self.reads).await? {
                all = all + Attendance { members, watchers };
            }
        }
        Ok(all)
    }
}
