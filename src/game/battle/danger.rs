//! Where enemies could walk and strike in their next activation.

use std::collections::BTreeSet;

use crate::battle::{Figure, Turn, View};
use crate::board::Square;

#[derive(Default)]
pub struct Danger {
    pub walk: BTreeSet<Square>,
    pub strike: BTreeSet<Square>,
}

impl Danger {
    /// To `victim`, from the enemies and blips on the chosen squares.
    pub fn of(view: &View, victim: &Figure, is_chosen: impl Fn(Square) -> bool) -> Self {
        let mut danger = Self::default();
        let mut view = view.clone();
        // One that is about to move will no longer bar the way.
        if victim.turn == Turn::Acting {
            view.occupancy = view.occupancy.without(victim);
        }
        for threat in view.threats(is_chosen) {
            danger.walk.extend(threat.walk());
            for at in threat.foe().at.around(threat.range()).filter(|&at| view.occupancy.is_open(at)) {
                if !danger.strike.contains(&at) && threat.can_strike(victim, at) {
                    danger.strike.insert(at);
                }
            }
        }
        danger
    }
}
