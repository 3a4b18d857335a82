//! Which enemies a squad has in sight, for a march to stop at.

use std::collections::BTreeSet;

use crate::battle::{Prompt, Turn, View};
use crate::board::Square;
use crate::content::FigureId;

/// The enemies in sight of a square.
pub fn seen_from(view: &View, at: Square) -> impl Iterator<Item = FigureId> {
    view.enemies().filter(move |enemy| view.occupancy.sees(at, enemy.at)).map(|enemy| enemy.id)
}

/// The enemies in sight of the squad or, before one is chosen, of any.
pub fn contacts(view: &View) -> BTreeSet<FigureId> {
    let marchers = view.own().filter(|figure| view.prompt == Some(Prompt::Activate) || figure.turn == Turn::Acting);
    marchers.flat_map(|figure| seen_from(view, figure.at)).collect()
}
