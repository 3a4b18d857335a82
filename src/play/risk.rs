//! What a march is likely to cost and bring, found by fighting it out on other dice.

use super::session::Session;
use crate::battle::Presence;
use crate::campaign::{Engagement, FactionId, March, TownState};
use crate::content::{AreaId, Side};
use crate::crew::Lot;
use crate::save::Player;

pub const TRIALS: usize = 20;

/// Each trial's, with the `normal` AI leading and no rival there.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Risk {
    pub fallen: Vec<usize>,
    pub hauls: Vec<i32>,
    /// The chance that anyone dies of it, by the recovery table and before any Fate is burnt to undo that.
    pub death: f64,
}

impl Risk {
    pub fn of(town: &TownState, faction: FactionId, area: AreaId, march: &March) -> Self {
        let mut risk = Self::default();
        for seed in 0..TRIALS as u64 {
            let seats = [faction.side(), Side::Defender].map(|side| (side, Player::Normal)).into();
            let mut session = Session::start(Engagement::trial(faction, area, march, seed).setup(town), seats);
            session.play_on();
            let Some(report) = session.report() else { continue };
            let party = march.party.iter().filter_map(|&id| report.member(id.into()));
            let fallen: Vec<_> = party.filter(|figure| figure.presence == Presence::Fallen).collect();
            let survival = fallen.iter().map(|figure| match report.lot_of(figure) {
                Some(Lot::Killed | Lot::LeftBehind) => 0.0,
                _ if figure.fate_points.is_some() => 4.0 / 6.0,
                _ => 5.0 / 6.0,
            });
            risk.death += (1.0 - survival.product::<f64>()) / TRIALS as f64;
            risk.fallen.push(fallen.len());
            risk.hauls.push(report.banked(faction.side()));
        }
        risk
    }
}
