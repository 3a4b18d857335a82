//! `train tune`, for the script that `hard` corrects. Each pair of games nudges every chosen weight at once, one way and then the other, on the same dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde_json::Value;
use strum::VariantArray;

use super::arena::{self, Fault};
use super::courses::{self, Sort, TRAINING_SEEDS};
use crate::ai::model::Model;
use crate::ai::network::Chooser;
use crate::ai::{Mind, Skill, Weights, script, worth};
use crate::battle::{Battle, Setup, View};
use crate::cli::named;
use crate::content::{Level, Side};

/// A nudge multiplies a weight by e to this power, or divides it.
const NUDGE: f64 = 0.5;

#[derive(clap::Args)]
pub struct Args {
    /// Levels to play on, beside the generated ones
    levels: Vec<String>,
    /// Sorts of battle to generate ships for
    #[arg(long, value_delimiter = ',', value_parser = |text: &str| named(text, Sort::VARIANTS))]
    generated: Vec<Sort>,
    /// The side to tune. The others are played by `hard`, and in one game of five by `normal`
    #[arg(long, value_parser = |text: &str| named(text, Side::VARIANTS))]
    side: Side,
    /// Tune `normal` instead, which moves the balance of every level
    #[arg(long)]
    normal: bool,
    /// The weights to tune, as src/ai/weights.rs names them. NAME=VALUE starts one from that value
    #[arg(long, value_delimiter = ',', required = true)]
    weights: Vec<String>,
    #[arg(long, default_value_t = 10)]
    passes: u64,
    /// Pairs of games in a pass
    #[arg(long, default_value_t = 200)]
    pairs: u64,
    /// How far a pass moves a weight, for each point of score that its nudge gains
    #[arg(long, default_value_t = 12.0)]
    rate: f64,
}

struct Tuned<'a> {
    name: &'a str,
    value: f64,
}

/// Two games on the same dice.
struct Pair {
    /// Which way each weight was nudged in the first game: 1 or -1. In the second it went the other way.
    signs: Vec<f64>,
    scores: [f64; 2],
}

impl Pair {
    /// What raising one of the weights gained.
    fn gain(&self, index: usize) -> f64 {
        let [first, second] = self.scores;
        self.signs[index] * (first - second) / 2.0
    }
}

pub fn run(args: &Args) -> Result<(), Fault> {
    let mut levels = args.levels.iter().map(|name| arena::named(name)).collect::<Result<Vec<_>, _>>()?;
    for &sort in &args.generated {
        levels.extend(courses::load(&[sort], &TRAINING_SEEDS)?.into_iter().flat_map(|course| course.generated));
    }
    let first_level = levels.first().ok_or("name a level, or a scenario to generate")?;
    let (opening, ..) = Battle::start(&Setup::new(first_level.clone(), 0));
    let skill = if args.normal { Skill::Normal } else { Skill::Hard };
    let usual = serde_json::to_value(skill.weights(&opening.view(args.side)))?;
    let mut tuned = args.weights.iter().map(|weight| starting_point(weight, &usual)).collect::<Result<Vec<_>, _>>()?;
    for pass in 0..args.passes {
        let pair = |index: u64| {
            let seed = 2_000_000 + pass * args.pairs + index;
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
            let signs: Vec<_> = tuned.iter().map(|_| if dice.random() { 1.0 } else { -1.0 }).collect();
            let level = &levels[dice.random_range(0..levels.len())];
            let opponent = if index.is_multiple_of(5) || args.normal { Skill::Normal } else { Skill::Hard };
            let scores = [NUDGE, -NUDGE].map(|nudge| {
                let nudged = tuned
                    .iter()
                    .zip(&signs)
                    .map(|(weight, sign)| (weight.name, weight.value * libm::exp(sign * nudge)));
                score(level, seed, args.side, Player { skill, weights: with(&usual, nudged) }, opponent)
            });
            Pair { signs, scores }
        };
        let pairs: Vec<_> = (0..args.pairs).into_par_iter().map(pair).collect();
        for (index, weight) in tuned.iter_mut().enumerate() {
            let gain = pairs.iter().map(|pair| pair.gain(index)).sum::<f64>() / pairs.len() as f64;
            let rate = args.rate * (1.0 - 0.7 * pass as f64 / args.passes as f64);
            weight.value *= libm::exp((rate * gain).clamp(-NUDGE, NUDGE));
        }
        let mean = pairs.iter().flat_map(|pair| pair.scores).sum::<f64>() / (2 * pairs.len()) as f64;
        let values: String = tuned.iter().map(|Tuned { name, value }| format!("{name}: {value:.2}, ")).collect();
        println!("{mean:.3}  {values}");
    }
    Ok(())
}

/// From `NAME` or `NAME=VALUE`.
fn starting_point<'a>(argument: &'a str, usual: &Value) -> Result<Tuned<'a>, Fault> {
    let (name, start) = argument.split_once('=').unwrap_or((argument, ""));
    let known = usual[name].as_f64().ok_or(format!("`{name}` is not a weight with a number"))?;
    let value =
        if start.is_empty() { known } else { start.parse().map_err(|_| format!("`{start}` is not a number"))? };
    Ok(Tuned { name, value })
}

fn with<'a>(usual: &Value, changes: impl Iterator<Item = (&'a str, f64)>) -> Weights {
    let mut weights = usual.clone();
    for (name, value) in changes {
        weights[name] = if usual[name].is_f64() { value.into() } else { (value.round().min(60.0) as i64).into() };
    }
    serde_json::from_value(weights).expect("each number keeps its type")
}

struct Player {
    skill: Skill,
    weights: Weights,
}

/// `hard` plays with its networks, so that its weights come to suit them.
fn score(level: &Level, seed: u64, side: Side, player: Player, opponent: Skill) -> f64 {
    let decide = |_: &Battle, view: &View, so_far: &_| {
        if view.side == side {
            let chooser = Chooser::of_the_best(Model::shipped().networks_for(view));
            script::decide(view, so_far, player.weights, (player.skill == Skill::Hard).then_some(chooser))
        } else {
            Mind::Skilled(opponent).decide(view, so_far, seed)
        }
    };
    arena::play(&Setup::new(level.clone(), seed), decide, |battle| worth::at_the_end(battle, side).into())
}
