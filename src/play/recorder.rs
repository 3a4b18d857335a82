//! Saving a battle again and again as it goes on. Each order is put into JSON only once.

use std::path::Path;

use serde_json::value::{RawValue, to_raw_value};

use super::battle::Save;
use crate::save::{SaveError, disk};
use crate::storage::UserFile;

/// For a battle that only gains orders: nothing is undone, and its seats stay as they are.
pub struct Recorder {
    file: UserFile,
    written: Option<Save<Box<RawValue>>>,
}

impl Recorder {
    /// It is refused if the file holds anything but a saved battle.
    pub fn to(path: &Path) -> Result<Self, SaveError> {
        Ok(Self { file: disk::claim(path, "battle")?, written: None })
    }

    pub(super) fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        let written = self.written.get_or_insert_with(|| Save {
            rules: save.rules,
            setup: save.setup.clone(),
            seats: save.seats.clone(),
            fate_offers: save.fate_offers.clone(),
            series: save.series.clone(),
            is_coached: save.is_coached,
            partners: save.partners.clone(),
            opening: save.opening.clone(),
            current: save.current.clone(),
            opening_events: save.opening_events.clone(),
            orders: Vec::new(),
        });
        for entry in &save.orders[written.orders.len()..] {
            written.orders.push(to_raw_value(entry).expect("every key of an order is text"));
        }
        written.current.clone_from(&save.current);
        Ok(self.file.write(&disk::encode("battle", written))?)
    }
}
