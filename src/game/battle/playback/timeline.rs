//! Where the rounds begin and the salvagers fall among a battle's events, for a replay.

use std::collections::BTreeMap;

use crate::battle::{Event, Profile, View};

#[derive(Default)]
pub struct Timeline {
    /// How many events there are in all.
    pub length: usize,
    /// Each round, with the count of events at which it begins.
    pub rounds: Vec<(i32, usize)>,
    /// Each of the fallen, with the count of events before the attack that killed it.
    pub deaths: Vec<(Profile, usize)>,
}

impl Timeline {
    pub(super) fn of<'a>(opening: &View, events: impl Iterator<Item = &'a (usize, Event)>, length: usize) -> Self {
        let mut cast: BTreeMap<_, _> = opening.figures.iter().map(|figure| (figure.id, figure.profile)).collect();
        let mut timeline = Self { length, ..Self::default() };
        let mut attack = 0;
        for (count, event) in events {
            match event {
                Event::Round { round } => timeline.rounds.push((*round, *count)),
                Event::Arrived { profile, .. } => {
                    cast.insert(profile.id, profile.profile);
                }
                Event::Shot { .. }
                | Event::Fight { .. }
                | Event::Throw { .. }
                | Event::Flame { .. }
                | Event::Ended { .. } => attack = count - 1,
                Event::Fell { figure, .. } => timeline
                    .deaths
                    .extend(cast.get(figure).filter(|dead| dead.side.is_team()).map(|&dead| (dead, attack))),
                _ => {}
            }
        }
        timeline
    }
}
