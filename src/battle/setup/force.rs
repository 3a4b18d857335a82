//! What a defender may be given or may buy, and for how many points.

use super::hiring::{BuyingFault, LARGEST_FORCE};
use crate::content::{Atmosphere, Level, Recruit};

/// A generated defender that breathes is given a suit, if it is to start with no air.
pub(in crate::battle) fn suited(level: &Level, recruit: Recruit, is_airless: bool) -> Recruit {
    Recruit { suit: i32::from(is_airless && level.catalogue.kind(recruit.kind).breathes()), ..recruit }
}

/// Each line of the level's list, dressed for the wreck, with its weight.
pub fn force_list(level: &Level) -> Vec<(Recruit, i32)> {
    let is_airless = level.atmosphere == Atmosphere::Vacuum;
    level.defenders.iter().map(|line| (suited(level, line.recruit(), is_airless), line.weight)).collect()
}

pub(super) fn force_target(level: &Level) -> f64 {
    level.defender_ratio * f64::from(level.team_points) * level.teams as f64
}

/// The most that a bought force may cost.
pub fn force_points(level: &Level) -> i32 {
    (force_target(level) + 1e-9) as i32
}

/// Each way in which a bought force breaks the limits.
pub(super) fn force_faults(level: &Level, force: &[Recruit]) -> Vec<BuyingFault> {
    let points: i32 = force.iter().map(|one| level.catalogue.price(one)).sum();
    let allowed = force_points(level);
    let list = force_list(level);
    let is_listed = |recruit: &Recruit| list.iter().any(|(listed, _)| listed == recruit);
    let mut faults = Vec::new();
    if points > allowed {
        faults.push(BuyingFault::TooCostly { points, allowed });
    }
    if force.is_empty() {
        faults.push(BuyingFault::Empty);
    }
    if force.len() > LARGEST_FORCE {
        faults.push(BuyingFault::TooMany { figures: force.len(), most: LARGEST_FORCE });
    }
    if !force.iter().all(is_listed) {
        faults.push(BuyingFault::NotOffered);
    }
    faults
}
