//! What a server is asked to host.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SeatId;
use crate::campaign::FactionId;
use crate::content::{CampaignRules, Level, OperationPlan, Side};
use crate::save::{Player, Seats};
use crate::seat::Ruler;

/// The seconds that a turn may be given.
pub const CLOCKS: std::ops::RangeInclusive<u32> = 1..=30 * 24 * 3600;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub subject: Subject,
    /// How many people share team 1.
    pub partners: usize,
    pub clock: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Subject {
    Battle { level: Box<Level>, seats: Seats, best_of: usize },
    Operation { plan: Arc<OperationPlan>, seats: Seats },
    Campaign { rules: Arc<CampaignRules>, rulers: [Ruler; 4] },
}

impl Plan {
    pub fn title(&self) -> &str {
        match &self.subject {
            Subject::Battle { level, .. } => &level.name,
            Subject::Operation { plan, .. } => &plan.name,
            Subject::Campaign { rules, .. } => &rules.name,
        }
    }

    /// Those that people have.
    pub fn seats(&self) -> Vec<SeatId> {
        let sides: Vec<_> = match &self.subject {
            Subject::Battle { seats, .. } | Subject::Operation { seats, .. } => {
                seats.iter().filter(|(_, player)| **player == Player::Human).map(|(&side, _)| side).collect()
            }
            Subject::Campaign { rulers, .. } => {
                let people = FactionId::ALL.into_iter().filter(|&faction| rulers[faction as usize] == Ruler::Human);
                people.map(FactionId::side).collect()
            }
        };
        let mut seats = Vec::new();
        for side in sides {
            let sharing = if side == Side::Team1 { self.partners } else { 1 };
            seats.extend((0..sharing).map(|partner| SeatId { side, partner }));
        }
        seats
    }

    pub fn side_name(&self, side: Side) -> Option<String> {
        match &self.subject {
            Subject::Battle { level, .. } => Some(level.side_names.get(&side)?.to_string()),
            Subject::Operation { .. } => None,
            Subject::Campaign { rules, .. } => Some(rules.factions.get(side as usize)?.name.to_string()),
        }
    }
}
