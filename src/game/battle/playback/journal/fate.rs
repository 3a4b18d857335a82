//! The log's words for Fate.

use super::Journal;
use crate::battle::{Choice, Figure};
use crate::content::FigureId;
use crate::game::ui::PURPLE;
use crate::game::words::figure_name;

impl Journal {
    /// `character` is as it is once it has paid.
    pub(super) fn record_fate(&mut self, figure: FigureId, choice: Choice, character: &Figure) {
        let name = self.name(figure);
        let left = character.fate_points.unwrap_or(0);
        let effect = match choice {
            Choice::PassHit { to } => say!(log_passes_hit, name, friend = self.name(to), left),
            Choice::PassWound { to } => say!(log_passes_wound, name, friend = self.name(to), left),
            Choice::CheatDeath => say!(log_cheats_death, name, left),
            _ => say!(log_rolls_again, name, left),
        };
        let name = figure_name(&self.catalogue, character);
        self.head(PURPLE, say!(log_burns_fate, name, points = choice.price()));
        self.line(effect);
    }
}
