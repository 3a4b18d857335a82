//! How a hive's temperament bends whichever player commands it.

use crate::ai::weights::{self, Weights};
use crate::content::HiveTemperament;

pub fn adjust(temperament: HiveTemperament, usual: Weights) -> Weights {
    match temperament {
        // It comes early, by the shortest way, and does not mind being seen.
        HiveTemperament::Swarming => Weights {
            strike_force: usual.strike_force / 2.0,
            storm_force: usual.storm_force * 0.7,
            exposure: usual.exposure * 0.7,
            flanking: usual.flanking / 2,
            ..usual
        },
        // It keeps out of sight for longer, comes from several sides, and takes whoever strays.
        HiveTemperament::Stalking => Weights {
            storm_force: usual.storm_force * 1.5,
            exposure: usual.exposure * 1.5,
            flanking: usual.flanking * 2,
            straggler: usual.straggler * 4.0,
            ..usual
        },
        // It falls back on its nests, and meets the team there all together.
        HiveTemperament::Guarding => {
            Weights { guard_range: Some(weights::GUARD_RANGE), nest_guard: usual.nest_guard * 2.0, ..usual }
        }
    }
}
