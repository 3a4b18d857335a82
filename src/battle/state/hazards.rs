//! Breaches and gas, which everyone can see.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::battle::holed_wall;
use crate::board::{SectionId, Square};
use crate::content::{Atmosphere, FigureId, Level, WeaponId};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hazards {
    pub breaches: Vec<Breach>,
    pub gas: Vec<Cloud>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breach {
    /// The holed wall, or the broken door through which the breach spread.
    pub at: Square,
    pub section: SectionId,
    /// Its doors seal at the end of this round, and it kills from the end of the next.
    pub round: i32,
    /// Whose miss holed the hull.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<FigureId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    pub weapon: WeaponId,
    pub squares: Vec<Square>,
    /// The last round that it hangs in the air.
    pub until: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<FigureId>,
}

impl Hazards {
    /// A room that starts in vacuum was breached before the battle.
    pub fn at_start(level: &Level) -> Self {
        let mut hazards = Self::default();
        for &at in &level.vacuum {
            if let Some(section) = level.deck.section_at(at)
                && hazards.breach_of(section).is_none()
            {
                let wall = holed_wall(&level.deck, section, at);
                hazards.breaches.push(Breach { at: wall, section, round: -1, by: None });
            }
        }
        hazards
    }

    pub fn breach_of(&self, section: SectionId) -> Option<&Breach> {
        self.breaches.iter().find(|breach| breach.section == section)
    }

    /// The first round at whose end this square kills. A doorway has air while either side of it does.
    #[inline]
    pub fn airless_from(&self, level: &Level, at: Square) -> Option<i32> {
        if level.atmosphere == Atmosphere::Vacuum {
            return Some(0);
        }
        if self.breaches.is_empty() {
            return None;
        }
        let mut last = None;
        for &section in level.deck.sections_touching(at) {
            let airless_from = self.breach_of(section)?.round + 1;
            last = last.max(Some(airless_from));
        }
        last
    }

    pub fn is_vacuum(&self, level: &Level, at: Square, round: i32) -> bool {
        self.airless_from(level, at).is_some_and(|from| from <= round)
    }

    /// Who let the air out of a square. For a doorway, that is whoever holed the last room beside it.
    pub fn holed_by(&self, level: &Level, at: Square) -> Option<FigureId> {
        let breaches = level.deck.sections_touching(at).iter().copied().filter_map(|section| self.breach_of(section));
        breaches.max_by_key(|breach| breach.round)?.by
    }

    pub fn has_gas(&self, at: Square) -> bool {
        self.gas.iter().any(|cloud| cloud.squares.contains(&at))
    }

    /// Of the clouds on a square, the strongest; of equals, the newest.
    pub fn gas_at(&self, level: &Level, at: Square) -> Option<&Cloud> {
        let strength = |cloud: &&Cloud| level.catalogue.weapon(cloud.weapon).damage.mean();
        let clouds = self.gas.iter().filter(|cloud| cloud.squares.contains(&at));
        clouds.max_by(|one, other| strength(one).total_cmp(&strength(other)))
    }
}
