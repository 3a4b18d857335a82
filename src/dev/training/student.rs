//! One role's networks as they are trained, with the experience that they have yet to learn from.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::credit;
use super::descent::Trainee;
use super::episode::{Decision, Experience, Position};
use super::luck::LucksWorth;
use crate::ai::Role;
use crate::ai::network::{Head, Networks};

/// A network that chooses waits for this many decisions, and learns from no more than the most, so many at a step.
const LEAST_DECISIONS: usize = 512;
const MOST_DECISIONS: usize = 24_000;
const DECISIONS_A_STEP: usize = 2000;
/// The networks that move a figure.
const MOVING: [Head; 3] = [Head::Soldier, Head::Creature, Head::Rest];
/// A judge has targets that hold still, and is only blurred by a higher learning rate than this.
const JUDGES_RATE: f64 = 0.0015;
const POSITIONS_A_STEP: usize = 256;
/// Choices are not learned until the judge that they are credited by has seen this many positions.
const JUDGES_START: usize = 25_000;

/// How it has gone since it was last asked.
#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub wins: usize,
    pub rounds: i32,
    pub decisions: usize,
    /// Summed over the games: the share of each one's swings that was not put down to luck.
    pub unexplained: f32,
    pub judges_loss: f32,
}

pub struct Student {
    pub role: Role,
    /// By head.
    trainees: Vec<Trainee>,
    decisions: Vec<Vec<Decision>>,
    positions: Vec<Position>,
    positions_seen: usize,
    lucks_worth: LucksWorth,
    dice: Xoshiro256PlusPlus,
    pub tally: Tally,
}

impl Student {
    pub fn new(role: Role, networks: &Networks) -> candle_core::Result<Self> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(role as u64);
        let trainees = Head::VARIANTS.iter().map(|&head| Trainee::new(head, &networks[head], &mut dice));
        let trainees: Vec<_> = trainees.collect::<candle_core::Result<_>>()?;
        Ok(Self {
            role,
            positions_seen: if trainees[Head::Worth as usize].has_learned { JUDGES_START } else { 0 },
            trainees,
            decisions: Head::VARIANTS.iter().map(|_| Vec::new()).collect(),
            positions: Vec::new(),
            lucks_worth: LucksWorth::default(),
            dice,
            tally: Tally::default(),
        })
    }

    pub fn networks(&self) -> candle_core::Result<Networks> {
        let mut networks = Networks::default();
        for (network, trainee) in networks.0.iter_mut().zip(&self.trainees) {
            if trainee.has_learned {
                *network = trainee.network()?;
            }
        }
        Ok(networks)
    }

    pub fn take_in(&mut self, mut experience: Experience) {
        self.tally.unexplained += credit::assign(&mut experience, &mut self.lucks_worth).min(1.0);
        self.tally.games += 1;
        self.tally.wins += usize::from(experience.has_won);
        self.tally.rounds += experience.rounds;
        self.tally.decisions += experience.decisions.len();
        self.positions.extend(experience.positions);
        if self.positions_seen >= JUDGES_START {
            for decision in experience.decisions {
                self.decisions[decision.head as usize].push(decision);
            }
        }
    }

    /// Takes over what another has yet to learn of moving a figure.
    pub fn take_moves_of(&mut self, other: &mut Self) {
        for head in MOVING {
            self.decisions[head as usize].append(&mut other.decisions[head as usize]);
        }
    }

    pub fn move_as(&mut self, other: &Self) -> candle_core::Result<()> {
        for head in MOVING {
            self.trainees[head as usize].copy(&other.trainees[head as usize])?;
        }
        Ok(())
    }

    /// `share` is how much of the first learning rate is left.
    pub fn learn(&mut self, rate: f64, share: f64) -> candle_core::Result<()> {
        for (trainee, decisions) in self.trainees.iter_mut().zip(&mut self.decisions) {
            trainee.set_rate(share * if trainee.is_judge() { JUDGES_RATE } else { rate });
            if decisions.len() >= LEAST_DECISIONS {
                decisions.shuffle(&mut self.dice);
                decisions.truncate(MOST_DECISIONS);
                standardise(decisions);
                let steps = decisions.len().div_ceil(DECISIONS_A_STEP);
                for some in decisions.chunks(decisions.len().div_ceil(steps)) {
                    trainee.learn_to_choose(some)?;
                }
                decisions.clear();
            }
        }
        self.lucks_worth.fade();
        self.positions.shuffle(&mut self.dice);
        for some in self.positions.chunks_exact(POSITIONS_A_STEP) {
            let loss = self.trainees[Head::Worth as usize].learn_to_judge(some)?;
            self.trainees[Head::Odds as usize].learn_to_judge(some)?;
            self.tally.judges_loss += (loss - self.tally.judges_loss) / 20.0;
        }
        let learned = self.positions.len() / POSITIONS_A_STEP * POSITIONS_A_STEP;
        self.positions_seen += learned;
        self.positions.drain(..learned);
        Ok(())
    }
}

fn standardise(decisions: &mut [Decision]) {
    let count = decisions.len() as f32;
    let mean = decisions.iter().map(|decision| decision.advantage).sum::<f32>() / count;
    let variance = decisions.iter().map(|decision| (decision.advantage - mean).powi(2)).sum::<f32>() / count;
    for decision in decisions {
        decision.advantage = (decision.advantage - mean) / variance.sqrt().max(1e-4);
    }
}
