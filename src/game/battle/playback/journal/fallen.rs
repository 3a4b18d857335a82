//! The log's words for what becomes of the fallen.

use super::Journal;
use crate::battle::{Event, Plight};
use crate::game::ui::{PURPLE, RED};

impl Journal {
    pub(super) fn record_fallen(&mut self, event: &Event) {
        match *event {
            Event::PatchedUp { figure, by, .. } => {
                self.deed(by, say!(log_patches_up, name = self.name(by), target = self.name(figure)));
            }
            Event::Plight { figure, plight } => {
                let name = self.name(figure);
                match plight {
                    Plight::Carried { by } if self.known(by).side.is_team() => {
                        self.deed(by, say!(log_carries, name = self.name(by), target = name));
                    }
                    Plight::Carried { by } => self.deed(by, say!(log_drags, name = self.name(by), target = name)),
                    Plight::Lying => self.line(say!(log_put_down, name)),
                    Plight::Nested { until } => self.head(PURPLE, say!(log_nested, name, round = until)),
                    Plight::BroughtOut => self.deed(figure, say!(log_brought_out, name)),
                    Plight::Dead => self.head(RED, say!(log_dies_lying, name)),
                }
            }
            _ => {}
        }
    }
}
