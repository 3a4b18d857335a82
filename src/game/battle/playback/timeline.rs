//! Where the rounds begin and the salvagers fall among a battle's events, for a replay.

use std::collections::BTreeMap;

use crate::battle::{Event, View};
use crate::content::Side;
use crate::game::words::figure_name;

#[derive(Default)]
pub struct Timeline {
    /// How many events there are in all.
    pub length: usize,
    pub rounds: Vec<RoundMark>,
    pub deaths: Vec<DeathMark>,
}

pub struct RoundMark {
    pub round: i32,
    /// The count of events at which it begins.
    pub start: usize,
}

pub struct DeathMark {
    pub name: String,
    pub side: Side,
    /// The count of events before the attack that killed it.
    pub before: usize,
}

impl Timeline {
    pub(super) fn of<'a>(opening: &View, events: impl Iterator<Item = &'a (usize, Event)>, length: usize) -> Self {
        let mut figures: BTreeMap<_, _> = opening.figures.iter().map(|figure| (figure.id, figure)).collect();
        let mut timeline = Self { length, ..Self::default() };
        let mut before_attack = 0;
        for (count, event) in events {
            match event {
                Event::Round { round } => timeline.rounds.push(RoundMark { round: *round, start: *count }),
                Event::Arrived { profile, .. } => {
                    figures.insert(profile.id, profile);
                }
                Event::Shot { .. }
                | Event::Fight { .. }
                | Event::Throw { .. }
                | Event::Flame { .. }
                | Event::Ended { .. } => before_attack = count - 1,
                Event::Fell { figure, .. } => {
                    if let Some(dead) = figures.get(figure).filter(|dead| dead.side.is_team()) {
                        let name = figure_name(&opening.level.catalogue, dead);
                        timeline.deaths.push(DeathMark { name, side: dead.side, before: before_attack });
                    }
                }
                _ => {}
            }
        }
        timeline
    }
}
