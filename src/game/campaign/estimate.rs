//! The risk of the march that is being planned, worked out while the player looks at it.

use bevy::prelude::*;

use crate::campaign::{Errand, FactionId, March, TownState};
use crate::game::background::Background;
use crate::game::ui::*;
use crate::play::{PlannedMarch, Risk, TRIALS};

#[derive(Default)]
pub struct Estimate {
    /// What it is for.
    march: Option<March>,
    working: Background<PlannedMarch>,
    risk: Option<Risk>,
}

impl Estimate {
    /// Follows the march that is planned, one estimate at a time. Returns whether it is at work.
    pub fn follow(&mut self, town: &TownState, planned: Option<(FactionId, March)>) -> bool {
        let planned = planned.map(|(faction, march)| (faction, March { plots: Vec::new(), ..march }));
        self.risk = self.working.take().or(self.risk.take());
        if self.march.as_ref() != planned.as_ref().map(|(_, march)| march) {
            self.march = None;
            self.risk = None;
            if let Some((faction, march)) = planned
                && !self.working.is_working()
                && let Errand::Expedition(area) = march.errand
            {
                self.march = Some(march.clone());
                self.working = Background::of(PlannedMarch { town: town.clone(), faction, area, march });
            }
        }
        self.working.is_working()
    }

    pub fn lines(&self) -> Vec<El> {
        let Some(risk) = &self.risk else {
            return Vec::from_iter(self.working.is_working().then(|| note(say!(town_risk_working))));
        };
        let mean = |sum: f64| sum / TRIALS as f64;
        let fallen = format!("{:.1}", mean(risk.fallen.iter().sum::<usize>() as f64));
        let worst = risk.fallen.iter().max().unwrap_or(&0);
        let empty = risk.hauls.iter().filter(|&&haul| haul == 0).count();
        let colour = match risk.death {
            ..0.15 => GREEN,
            ..0.35 => AMBER,
            _ => RED,
        };
        let death = 5.0 * (20.0 * risk.death).round();
        let haul = format!("{:.0}", mean(risk.hauls.iter().sum::<i32>().into()));
        let losses = if death == 0.0 {
            say!(town_risk_losses_slight, fallen, worst)
        } else {
            say!(town_risk_losses, chance = format!("{death:.0}"), fallen, worst)
        };
        vec![
            fact(say!(town_risk_label), losses, colour),
            fact(say!(town_risk_haul_label), say!(town_risk_haul, trials = TRIALS, haul, empty), colour),
            text(say!(town_risk_note, trials = TRIALS), 12.0).colour(MUTED),
        ]
    }
}
