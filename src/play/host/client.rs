//! Whoever is joined to a host, and what it has yet to be told.

use super::feed::Feed;
use super::table::Table;
use crate::content::Side;
use crate::seat::{BattleUpdate, Refused, Trophy};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClientId(pub(super) usize);

/// What a client speaks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Every person of the game. They take turns at one screen, which has one seat at a time.
    Screen,
    /// One side of the battle, and nothing else.
    Side(Side),
}

pub struct Client {
    pub role: Role,
    /// While a battle is open.
    pub feed: Option<Feed>,
    pub updates_sent: u64,
    pub answers: Vec<Result<(), Refused>>,
    pub trophy: Option<Trophy>,
    /// The game has changed since its last update.
    pub is_behind: bool,
}

impl Client {
    pub fn new(role: Role) -> Self {
        Self { role, feed: None, updates_sent: 0, answers: Vec::new(), trophy: None, is_behind: true }
    }

    pub fn sit_down(&mut self, table: &Table) {
        let side = match self.role {
            Role::Screen => table.first_side(),
            Role::Side(side) => side,
        };
        self.feed = Some(Feed::open(table, side));
    }

    /// The side that it may give orders for.
    pub fn own_side(&self, table: &Table) -> Option<Side> {
        self.feed.as_ref().map(|feed| feed.side).filter(|&side| table.is_seated(side) && !table.is_replay)
    }

    pub fn battle_update(&mut self, table: &mut Table, stands_alone: bool) -> Option<BattleUpdate> {
        let feed = self.feed.as_mut()?;
        let mut status = table.status(feed.side, stands_alone);
        if self.role == Role::Screen {
            status.open_views = status.players.keys().copied().filter(|&side| table.is_open_view(side)).collect();
            status.needs_a_curtain = table.needs_a_curtain();
            status.hint.clone_from(&table.hint);
        }
        Some(BattleUpdate { thought: table.thought.clone(), ..feed.update(&table.session, status) })
    }
}
