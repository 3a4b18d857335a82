//! Saving a battle again and again as it goes on, at a cost that does not grow with its length.

use std::path::Path;

use serde::Serialize;

use super::{FateOffers, Match, Save, SaveError, Seats, disk};
use crate::battle::{BattleState, LoggedEvent, Setup};
use crate::storage::UserFile;

/// For a battle that only gains orders: nothing is undone, and its seats stay as they are.
pub struct Recorder {
    file: UserFile,
    /// How many orders the file has, and the offset at which they end.
    written: Option<(usize, usize)>,
}

/// The fields of a save that stand before its orders.
#[derive(Serialize)]
struct Head<'a> {
    rules: u32,
    #[serde(flatten)]
    setup: &'a Setup,
    seats: &'a Seats,
    #[serde(skip_serializing_if = "FateOffers::is_empty")]
    prompting: &'a FateOffers,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: &'a Option<Match>,
    opening: &'a BattleState,
    opening_events: &'a [LoggedEvent],
}

impl Recorder {
    pub fn to(path: &Path) -> Result<Self, SaveError> {
        Ok(Self { file: Save::claim(path)?, written: None })
    }

    pub fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        let Save { rules, setup, seats, prompting, series, opening, opening_events, orders, current } = save;
        let (had, kept) = self.written.unwrap_or_default();
        let mut end = Vec::new();
        if self.written.is_none() {
            end = disk::encode(
                "battle",
                &Head { rules: *rules, setup, seats, prompting, series, opening, opening_events },
            );
            end.splice(end.len() - 1.., *br#","orders":["#);
        }
        for (index, entry) in orders.iter().enumerate().skip(had) {
            end.extend((index > 0).then_some(b','));
            end.extend(disk::json(entry));
        }
        let orders_end = kept + end.len();
        end.extend([br#"],"current":"#.as_slice(), &disk::json(current), b"}"].concat());
        self.file.write_end(kept, &end)?;
        self.written = Some((orders.len(), orders_end));
        Ok(())
    }
}
