//! People who go from battle to battle: what each did in one, the kit and Fate that it brings home, and how
//! the fallen recover.
//!
//! Whatever keeps a crew gives each `Recruit` a `CrewId`, and finds it again by that in the `BattleReport`.

mod deeds;
mod feats;
mod kit;
mod recovery;
mod report;

pub use deeds::{Death, Deeds};
pub use feats::{Feat, Record, shared_feats};
pub use kit::LooseGuns;
pub use recovery::{REPRIEVE_FATE, Recovery, days_out, roll_recovery};
pub use report::{BattleReport, Lot};
