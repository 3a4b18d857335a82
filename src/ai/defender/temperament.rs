//! How a hive's temperament bends whichever player commands it.

use crate::ai::weights::{self, Weights};
use crate::content::HiveTemperament;

pub fn adjust(temperament: HiveTemperament, usual: Weights) -> Weights {
    match temperament {
        // It comes early, by the shortest way, and does not mind being seen.
        HiveTemperament::Swarming => Weights {
            strike_force: usual.strike_force / 2.0,
            storm_force: usual.storm_force * 0.7,
            exposure_cost: usual.exposure_cost * 0.7,
            flanking_steps: usual.flanking_steps / 2,
            ..usual
        },
        // It keeps out of sight for longer, comes from several sides, and takes whoever strays.
        HiveTemperament::Stalking => Weights {
            storm_force: usual.storm_force * 1.5,
            exposure_cost: usual.exposure_cost * 1.5,
            flanking_steps: usual.flanking_steps * 2,
            straggler_bonus: usual.straggler_bonus * 4.0,
            ..usual
        },
        // It falls back on its nests, and meets the team there all together.
        HiveTemperament::Guarding => {
            Weights { guard_range: Some(weights::GUARD_RANGE), burner_bonus: usual.burner_bonus * 2.0, ..usual }
        }
    }
}
