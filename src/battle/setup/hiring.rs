//! The limits on buying a team, and a team bought within them.

use crate::content::{Atmosphere, Forces, KindTrait, Level, Recruit};

pub const POINTS_PER_FIGURE: i32 = 25;
const POINTS_PER_SQUAD: usize = 175;
const LARGEST_SQUAD: usize = 6;
/// No generated force is larger, whatever its points.
pub(super) const LARGEST_FORCE: usize = 400;

/// At least one squad for every 175 points or part, and none of more than 6.
pub fn squad_count(team_points: i32, figures: usize) -> usize {
    fewest_squads(team_points).max(figures.div_ceil(LARGEST_SQUAD)).min(figures).max(1)
}

fn fewest_squads(team_points: i32) -> usize {
    (team_points as usize).div_ceil(POINTS_PER_SQUAD)
}

fn most_figures(level: &Level) -> usize {
    (level.team_points / POINTS_PER_FIGURE).max(1) as usize
}

/// A way in which a team or a defender's force breaks the limits on buying.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BuyingFault {
    #[error("it costs {points} points, and may cost {allowed}")]
    TooCostly { points: i32, allowed: i32 },
    #[error("it has {leaders} leaders, and needs exactly one")]
    NotOneLeader { leaders: usize },
    #[error("everyone must be armed")]
    Unarmed,
    #[error("it has {figures} figures, and may have {most}")]
    TooMany { figures: usize, most: usize },
    #[error("it needs enough figures for {squads} squads")]
    TooFew { squads: usize },
    #[error("in vacuum everyone needs a spacesuit")]
    NoSpacesuit,
    #[error("it needs at least one figure")]
    Empty,
    #[error("it has a figure that this wreck does not offer")]
    NotOffered,
}

/// Each way in which a team breaks the limits on buying.
pub fn buying_faults(level: &Level, team: &[Recruit]) -> Vec<BuyingFault> {
    let catalogue = &level.catalogue;
    let points: i32 = team.iter().map(|recruit| catalogue.price(recruit)).sum();
    let leaders = team.iter().filter(|recruit| catalogue.kind(recruit.kind).is(KindTrait::Leader)).count();
    let allowed = level.team_points;
    let most = most_figures(level);
    let squads = fewest_squads(level.team_points);
    let mut faults = Vec::new();
    if points > allowed {
        faults.push(BuyingFault::TooCostly { points, allowed });
    }
    if leaders != 1 {
        faults.push(BuyingFault::NotOneLeader { leaders });
    }
    if team.iter().any(|recruit| recruit.weapon.is_none()) {
        faults.push(BuyingFault::Unarmed);
    }
    if team.len() > most {
        faults.push(BuyingFault::TooMany { figures: team.len(), most });
    }
    if team.len() < squads {
        faults.push(BuyingFault::TooFew { squads });
    }
    if level.atmosphere == Atmosphere::Vacuum && team.iter().any(|recruit| recruit.suit == 0) {
        faults.push(BuyingFault::NoSpacesuit);
    }
    faults
}

/// The standard team for a level's points. In vacuum its armour is bought as spacesuits. Where the hull may
/// be holed, or is, it carries light suits as well, since a suit protects nobody until it is put on.
pub fn hire(level: &Level) -> Vec<Recruit> {
    let forces = Forces::shipped();
    let catalogue = &level.catalogue;
    let may_lose_air = level.hull_toughness.is_some() || !level.vacuum.is_empty();
    let dress = |recruit: &Recruit| {
        if level.atmosphere == Atmosphere::Vacuum {
            Recruit { suit: recruit.armour.max(1), armour: 0, ..recruit.clone() }
        } else if may_lose_air {
            Recruit { suit: 1, ..recruit.clone() }
        } else {
            recruit.clone()
        }
    };
    let most = most_figures(level).min(LARGEST_FORCE);
    let mut team = Vec::new();
    let mut left = level.team_points;
    for recruit in forces.core.iter().chain(forces.extras.iter().cycle().take(most)).map(dress) {
        // There is always a leader, however few the points.
        if team.is_empty() || (team.len() < most && catalogue.price(&recruit) <= left) {
            left -= catalogue.price(&recruit);
            team.push(recruit);
        }
    }
    for index in (0..team.len()).cycle().take(2 * team.len()) {
        let Some(&gear) = forces.spare_gear.iter().find(|&&gear| catalogue.weapon(gear).points <= left) else { break };
        left -= catalogue.weapon(gear).points;
        team[index].gear.push(gear);
    }
    team
}
