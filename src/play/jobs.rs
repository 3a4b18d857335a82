//! Games between AIs that a screen asks for, to estimate a march or to try a level.

use std::time::Duration;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::job::Job;
use super::risk::Risk;
use super::simulation::{Game, play_out};
use crate::battle::Setup;
use crate::campaign::{FactionId, March, TownState};
use crate::content::{AreaId, Level};
use crate::save::Seats;

#[derive(Serialize, Deserialize)]
pub struct PlannedMarch {
    pub town: TownState,
    pub faction: FactionId,
    pub area: AreaId,
    pub march: March,
}

impl Job for PlannedMarch {
    const NAME: &'static str = "risk";
    type Output = Risk;

    fn run(self) -> Risk {
        Risk::of(&self.town, self.faction, self.area, &self.march)
    }
}

/// Games between AIs, by their seeds: as many of the first as a moment allows, and at least one.
#[derive(Serialize, Deserialize)]
pub struct Games {
    pub level: Level,
    pub seats: Seats,
    pub seeds: Vec<u64>,
}

const MOMENT: Duration = Duration::from_millis(300);

impl Job for Games {
    const NAME: &'static str = "games";
    type Output = Vec<Game>;

    fn run(self) -> Vec<Game> {
        let started = Instant::now();
        let play = |&seed: &u64| play_out(&Setup::new(self.level.clone(), seed), &self.seats);
        let mut games = Vec::new();
        for seeds in self.seeds.chunks(rayon::current_num_threads()) {
            games.par_extend(seeds.par_iter().map(play));
            if started.elapsed() > MOMENT {
                break;
            }
        }
        games
    }
}
