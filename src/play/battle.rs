//! A saved battle. It loads from its snapshot and is watched from its events, so it outlives changes to the rules.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::ai::Stance;
use crate::battle::{BattleState, LoggedEvent, Order, Setup, Snapshot, ensure};
use crate::content::{Name, Side, is_default};
use crate::matches::{MATCH_LENGTHS, Match};
use crate::save::{FateOffers, Player, Seats};
use crate::storage;

/// Raise this whenever the same orders and dice would give a different battle.
pub const RULES: u32 = 4;

/// A `Recorder` holds its orders as they are written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save<Entry = RecordedOrder> {
    /// The revision of the rules under which it was begun.
    pub rules: u32,
    #[serde(flatten)]
    pub setup: Setup,
    pub seats: Seats,
    #[serde(default, rename = "prompting", skip_serializing_if = "FateOffers::is_empty")]
    pub fate_offers: FateOffers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Match>,
    /// A hint has been given, or it was played on from another battle.
    #[serde(default, rename = "coached", skip_serializing_if = "is_default")]
    pub is_coached: bool,
    /// The people who share team 1 by squads, if several do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partners: Vec<Name>,
    pub opening: BattleState,
    pub current: BattleState,
    /// What happened before the first order.
    pub opening_events: Vec<LoggedEvent>,
    pub orders: Vec<Entry>,
}

/// An order, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedOrder {
    pub side: Side,
    #[serde(flatten)]
    pub order: Order,
    /// How the AI means to play the activation that this order begins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stance: Stance,
    pub events: Vec<LoggedEvent>,
}

/// A save is known by its content: no level begins with a brace.
pub fn is_save(path: &Path) -> bool {
    let begins_with_brace = |start: Vec<u8>| encoding_rs::UTF_8.decode(&start).0.trim_start().starts_with('{');
    storage::is_plain_file(path) && storage::read_start(path, 1024).is_ok_and(begins_with_brace)
}

impl Save {
    pub fn opening(&self) -> Snapshot {
        Snapshot::new(&self.setup.level, self.opening.clone())
    }

    pub fn current(&self) -> Snapshot {
        Snapshot::new(&self.setup.level, self.current.clone())
    }

    pub fn is_over(&self) -> bool {
        self.current.outcome().is_some()
    }

    /// Gives `player` every seat that is not an AI's, so that the window and the engine can continue each other's saves.
    pub fn reseat_outsiders(&mut self, player: Player) {
        for seated in self.seats.values_mut().filter(|seated| seated.mind().is_none()) {
            *seated = player;
        }
    }

    pub(super) fn audit(&self) -> Result<(), String> {
        self.setup.audit()?;
        ensure(self.series.iter().all(|series| MATCH_LENGTHS.contains(&series.best_of)), "its match has no end")?;
        self.opening.audit(&self.setup.level)?;
        self.current.audit(&self.setup.level)?;
        self.current.audit_prompt(&self.setup.level)?;
        if let Some(side) = self.setup.level.sides().find(|side| !self.seats.contains_key(side)) {
            return Err(format!("nobody is seated as {side}"));
        }
        let mut events = self.opening_events.iter().chain(self.orders.iter().flat_map(|entry| &entry.events));
        events.try_for_each(|logged| logged.audit(&self.setup.level))
    }
}
