//! The seats that the learned player has a set of networks for.

use strum::{Display, EnumCount, VariantArray};

use crate::battle::Ruleset;
use crate::content::{Level, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumCount, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Hive,
    /// The hive of a last stand.
    Besiegers,
    Robots,
    Inhabitants,
    TeamAgainstHive,
    TeamAgainstGuns,
    /// The team of a last stand.
    Holdouts,
    Racer,
}

impl Role {
    pub fn of(level: &Level, rules: Ruleset, side: Side) -> Self {
        match side.is_team() {
            true if rules.holds_a_room => Self::Holdouts,
            true if rules.is_race && !rules.starts_at_peace => Self::Racer,
            true if level.has_hive() => Self::TeamAgainstHive,
            true => Self::TeamAgainstGuns,
            false if rules.holds_a_room => Self::Besiegers,
            false if level.has_hive() => Self::Hive,
            false if rules.has_alien_doors => Self::Inhabitants,
            false => Self::Robots,
        }
    }
}
