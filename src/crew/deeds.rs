//! What each figure did in a battle, and how the dice fell, counted from its events.

use std::collections::BTreeMap;

use super::report::BattleReport;
use crate::battle::{Event, WoundResult, hit_chance};
use crate::content::{FigureId, Side};

#[derive(Clone, Copy, Default)]
pub struct Deeds {
    pub shots: usize,
    pub hits: usize,
    /// The hits that average dice would have given.
    pub expected_hits: f64,
    pub fights_won: usize,
    pub kills: usize,
    pub nests: usize,
    pub banked: i32,
    pub wounds_taken: usize,
    pub fell_in: Option<i32>,
}

impl BattleReport {
    pub fn deeds(&self) -> BTreeMap<FigureId, Deeds> {
        let sides: BTreeMap<FigureId, Side> = self.figures.iter().map(|figure| (figure.id, figure.side)).collect();
        let (mut deeds, mut now) = (BTreeMap::<_, Deeds>::new(), 0);
        for event in &self.events {
            match *event {
                Event::Round { round } => now = round,
                Event::Shot { figure, needed, hit, .. } | Event::Throw { figure, needed, hit, .. } => {
                    let deeds = deeds.entry(figure).or_default();
                    deeds.shots += 1;
                    deeds.hits += usize::from(hit);
                    deeds.expected_hits += hit_chance(needed);
                }
                Event::Fight { figure, target, ref attack, ref defence, .. } if attack.total != defence.total => {
                    deeds.entry(if attack.total > defence.total { figure } else { target }).or_default().fights_won +=
                        1;
                }
                Event::WoundRoll { target, result: WoundResult::Wound | WoundResult::InstantDeath, .. } => {
                    deeds.entry(target).or_default().wounds_taken += 1
                }
                Event::Fell { figure, by, .. } => {
                    deeds.entry(figure).or_default().fell_in = Some(now);
                    if let Some(killer) = by.filter(|killer| sides.get(killer) != sides.get(&figure)) {
                        deeds.entry(killer).or_default().kills += 1;
                    }
                }
                Event::NestRoll { by, destroyed: true, .. } => deeds.entry(by).or_default().nests += 1,
                Event::Banked { figure, points, .. } => deeds.entry(figure).or_default().banked += points,
                _ => {}
            }
        }
        deeds
    }
}
