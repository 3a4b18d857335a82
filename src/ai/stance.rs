//! The ways in which a squad can be told to play one activation. Each is the usual script with other aims.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::weights::Weights;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    #[default]
    Usual,
    /// Forward, whatever it costs.
    Storm,
    /// Those that can attack do, and nobody stays in the open.
    Raid,
    /// Out of harm's way, to gather strength.
    HoldBack,
    /// Nobody comes nearer, and every AP goes on watch.
    Ambush,
    /// By another door, and at whoever carries the flamer or the loot.
    Hunt,
    /// Grenades and fuel are not spared.
    Barrage,
}

impl Stance {
    /// Creatures have nothing to throw.
    pub fn suits(self, has_arms: bool) -> bool {
        has_arms || self != Self::Barrage
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Usual => "choosing who acts",
            Self::Storm => "planning to storm",
            Self::Raid => "planning to strike and fall back",
            Self::HoldBack => "planning to hold back",
            Self::Ambush => "planning an ambush",
            Self::Hunt => "planning a hunt",
            Self::Barrage => "planning a barrage",
        }
    }

    pub(super) fn adjust(self, usual: Weights) -> Weights {
        let pressing =
            |by: f64| Weights { progress: usual.progress * by, hurried_progress: usual.hurried_progress * by, ..usual };
        match self {
            Self::Usual => usual,
            Self::Storm => Weights {
                caution: usual.caution / 4.0,
                watch_caution: usual.watch_caution / 3.0,
                late_door_cost: 0.0,
                storm_force: 0.0,
                least_blows: 1,
                self_preservation: 0.0,
                crowding_cost: 0.0,
                flanking_steps: 0,
                guard_range: None,
                ..pressing(3.0)
            },
            Self::Raid => Weights {
                looks_ahead: true,
                caution: usual.caution * 2.0,
                strike_force: 0.0,
                storm_force: f64::INFINITY,
                least_blows: 1,
                exposure_cost: usual.exposure_cost * 3.0 + 2.0,
                danger_cost: usual.danger_cost * 3.0,
                ..pressing(0.6)
            },
            Self::HoldBack => Weights {
                looks_ahead: true,
                caution: usual.caution * 4.0,
                watch_caution: usual.watch_caution * 3.0,
                holds_back: true,
                least_blows: 2,
                risk_limit: usual.risk_limit.min(0.35),
                exposure_cost: usual.exposure_cost * 4.0 + 4.0,
                danger_cost: usual.danger_cost * 4.0,
                lurking_range: usual.lurking_range + 2,
                ..pressing(0.2)
            },
            Self::Ambush => Weights {
                watch: usual.watch * 4.0 + 4.0,
                watch_fade: 0.9,
                holds_back: true,
                least_blows: 2,
                risk_limit: usual.risk_limit.min(0.35),
                crowding_cost: usual.crowding_cost / 3.0,
                lurking_range: 1,
                ..pressing(0.3)
            },
            Self::Hunt => Weights {
                carrier_bonus: usual.carrier_bonus + 60.0,
                straggler_bonus: usual.straggler_bonus + 20.0,
                target_preference: 3.0,
                risk_limit: 1.0,
                flanking_steps: 30,
                strike_force: 0.0,
                straying_cost: 0.0,
                ..pressing(1.5)
            },
            Self::Barrage => Weights { ammunition: 1.0, ..usual },
        }
    }
}
