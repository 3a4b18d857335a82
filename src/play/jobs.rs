//! The slow work that a screen hands off. Each job is plain data, so that it can go to a thread or to a browser's worker.

use std::time::Duration;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{CampaignSession, CareerSession, Game, Risk, play_out};
use crate::battle::Setup;
use crate::campaign::{FactionId, March, TownState};
use crate::content::{AreaId, Level};
use crate::save::{Replay, Save, Seats};

pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// What a worker knows it by.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self) -> Self::Output;
}

/// The AI's decisions up to the next battle or dawn, or one battle.
impl Job for CampaignSession {
    const NAME: &'static str = "campaign";
    /// With the battle, to keep as a replay.
    type Output = (Self, Option<(Replay, Save)>);

    fn run(mut self) -> Self::Output {
        let Some(mut battle) = self.battle(&[]) else {
            let day = self.campaign().day();
            while self.campaign().day() == day && self.think() {}
            return (self, None);
        };
        battle.play_on();
        let fought = self.conclude(&mut battle).map(|replay| (replay, battle.save().clone()));
        (self, fought)
    }
}

/// One step, whoever's it is, and then all that needs nobody.
impl Job for CareerSession {
    const NAME: &'static str = "career";
    type Output = Self;

    fn run(mut self) -> Self {
        while self.step() && self.is_ai_turn() {}
        self
    }
}

#[derive(Serialize, Deserialize)]
pub struct PlannedMarch(pub TownState, pub FactionId, pub AreaId, pub March);

impl Job for PlannedMarch {
    const NAME: &'static str = "risk";
    type Output = Risk;

    fn run(self) -> Risk {
        Risk::of(&self.0, self.1, self.2, &self.3)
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
        let mut games = Vec::new();
        for seeds in self.seeds.chunks(rayon::current_num_threads()) {
            games
                .par_extend(seeds.par_iter().map(|&seed| play_out(&Setup::new(self.level.clone(), seed), &self.seats)));
            if started.elapsed() > MOMENT {
                break;
            }
        }
        games
    }
}
