//! A saved battle. It loads from its snapshot and is watched from its events, so it outlives changes to the rules.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Player, Prompting, SaveError, Seats, disk};
use crate::battle::{LoggedEvent, Order, Setup, Snapshot};
use crate::content::Side;
use crate::storage::{self, UserFile};

/// Raise this whenever the same orders and dice would give a different battle.
pub const RULES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// The revision of the rules under which it was begun.
    pub rules: u32,
    #[serde(flatten)]
    pub setup: Setup,
    pub seats: Seats,
    #[serde(default, skip_serializing_if = "Prompting::is_empty")]
    pub prompting: Prompting,
    pub opening: Snapshot,
    pub current: Snapshot,
    /// What happened before the first order.
    pub opening_events: Vec<LoggedEvent>,
    pub orders: Vec<RecordedOrder>,
}

/// An order, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedOrder {
    pub side: Side,
    #[serde(flatten)]
    pub order: Order,
    pub events: Vec<LoggedEvent>,
}

/// A save is known by its content: no level begins with a brace.
pub fn is_save(path: &Path) -> bool {
    let begins_with_brace = |start: Vec<u8>| encoding_rs::UTF_8.decode(&start).0.trim_start().starts_with('{');
    storage::is_plain_file(path) && storage::read_start(path, 1024).is_ok_and(begins_with_brace)
}

/// No battle reaches a million of anything, and below that no sum overflows. Only seeds and the dice use all their bits.
fn holds_wild_number(json: &Value) -> bool {
    match json {
        Value::Number(number) => number.as_f64().is_none_or(|number| number.abs() > 1e6),
        Value::Array(items) => items.iter().any(holds_wild_number),
        Value::Object(fields) => {
            fields.iter().any(|(key, value)| key != "seed" && key != "generator" && holds_wild_number(value))
        }
        _ => false,
    }
}

pub(super) fn audit_numbers(save: &impl Serialize) -> Result<(), String> {
    let is_wild = serde_json::to_value(save).is_ok_and(|json| holds_wild_number(&json));
    if is_wild { Err("it holds an impossible number".into()) } else { Ok(()) }
}

impl Save {
    /// A file to save a battle to, unless it holds something else.
    pub fn claim(path: &Path) -> Result<UserFile, SaveError> {
        disk::claim(path, "battle")
    }

    pub fn write(&self, file: &mut UserFile) -> Result<(), SaveError> {
        Ok(file.write(&disk::encode("battle", self))?)
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let save: Self = disk::read(path, "battle")?;
        save.audit().map_err(|cause| SaveError::Damaged { path: path.into(), cause })?;
        Ok(save)
    }

    /// Gives `player` every seat that is not an AI's, so that the window and the engine can continue each other's saves.
    pub fn reseat_outsiders(&mut self, player: Player) {
        self.seats.values_mut().filter(|seated| seated.mind().is_none()).for_each(|seated| *seated = player);
    }

    pub(super) fn audit(&self) -> Result<(), String> {
        audit_numbers(self)?;
        self.setup.audit()?;
        self.opening.audit(&self.setup.level)?;
        self.current.audit(&self.setup.level)?;
        self.current.audit_prompt()?;
        if let Some(side) = self.setup.level.sides().find(|side| !self.seats.contains_key(side)) {
            return Err(format!("nobody is seated as {side}"));
        }
        let mut events = self.opening_events.iter().chain(self.orders.iter().flat_map(|entry| &entry.events));
        events.try_for_each(|logged| logged.audit(&self.setup.level))
    }
}
