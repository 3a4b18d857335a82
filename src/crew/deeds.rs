//! What each figure did in a battle, and how the dice fell, counted from its events.

use std::collections::BTreeMap;

use super::report::BattleReport;
use crate::battle::{Cause, Event, WoundResult, chance_to_outroll};
use crate::content::{FigureId, Side};

#[derive(Clone, Copy, Default)]
pub struct Deeds {
    pub shots: usize,
    pub hits: usize,
    /// The hits that average dice would have given.
    pub expected_hits: f64,
    pub fights: usize,
    pub fights_won: usize,
    pub expected_fights_won: f64,
    pub kills: usize,
    pub nests: usize,
    /// Friends that it patched up.
    pub rescues: usize,
    pub banked: i32,
    pub wounds_taken: usize,
    pub death: Option<Death>,
}

#[derive(Clone, Copy)]
pub struct Death {
    pub round: i32,
    pub cause: Cause,
    pub by: Option<FigureId>,
}

impl BattleReport {
    pub fn deeds(&self) -> BTreeMap<FigureId, Deeds> {
        let sides: BTreeMap<FigureId, Side> = self.figures.iter().map(|figure| (figure.id, figure.side)).collect();
        let mut deeds = BTreeMap::<_, Deeds>::new();
        let mut now = 0;
        for event in &self.events {
            match *event {
                Event::Round { round } => now = round,
                Event::Shot { figure, roll, .. } | Event::Throw { figure, roll, .. } => {
                    let deeds = deeds.entry(figure).or_default();
                    deeds.shots += 1;
                    deeds.hits += usize::from(roll.hit);
                    deeds.expected_hits += roll.chance();
                }
                Event::Fight { figure, target, ref attack, ref defence, .. } => {
                    for (fighter, own, other) in [(figure, attack, defence), (target, defence, attack)] {
                        let deeds = deeds.entry(fighter).or_default();
                        deeds.fights += 1;
                        deeds.fights_won += usize::from(own.total > other.total);
                        deeds.expected_fights_won += chance_to_outroll(own.bonus() - other.bonus(), 1);
                    }
                }
                Event::WoundRoll { target, result: WoundResult::Wound | WoundResult::InstantDeath, .. } => {
                    deeds.entry(target).or_default().wounds_taken += 1;
                }
                Event::Fell { figure, by, cause, .. } => {
                    deeds.entry(figure).or_default().death = Some(Death { round: now, cause, by });
                    if let Some(killer) = by
                        && sides.get(&killer) != sides.get(&figure)
                    {
                        deeds.entry(killer).or_default().kills += 1;
                    }
                }
                Event::PatchedUp { figure, by, .. } => {
                    deeds.entry(figure).or_default().death = None;
                    deeds.entry(by).or_default().rescues += 1;
                }
                Event::NestRoll { by: Some(by), destroyed: true, .. } => deeds.entry(by).or_default().nests += 1,
                Event::Banked { figure, points, .. } => deeds.entry(figure).or_default().banked += points,
                _ => {}
            }
        }
        deeds
    }
}
