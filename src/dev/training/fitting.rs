//! Fitting the judge: logistic regression of who won on the features at the start of each round.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use strum::VariantArray;

use super::arena::{self, Fault};
use crate::ai::search::features::{self, Feature, Features};
use crate::ai::search::judge::{Sort, chance};
use crate::ai::{ReasonedOrder, Skill, Stance, script};
use crate::battle::{Setup, View};
use crate::content::Level;

/// How hard each weight is pulled towards 0, against the loss of one position.
const RIDGE: f64 = 2.0;
const SWEEPS: usize = 120;
/// The share of activations that get a stance at random, so that the judge sees what the search will lead to.
const EXPLORING: f64 = 0.3;

const HEADING: &str = "# The weights of `expert`'s judge, as `scripts/train judge` fits them. \
    src/ai/search/features.rs says what each is.";

#[derive(clap::Args)]
pub struct Args {
    /// Games for each sort of battle
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// Only these tables, as in --only infested,last_stand
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
}

#[derive(Clone)]
struct Sample {
    features: Features,
    /// 1 if its team went on to win, and else 0.
    won: f64,
}

pub fn run(args: &Args) -> Result<(), Fault> {
    let mut by_sort = BTreeMap::<_, Vec<_>>::new();
    for level in arena::training_levels()? {
        by_sort.entry(Sort::of(&level)).or_default().push(level);
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/judge.toml");
    let mut tables: toml::Table = std::fs::read_to_string(path)?.parse()?;
    for (sort, levels) in &by_sort {
        if !args.only.is_empty() && !args.only.contains(&sort.to_string()) {
            continue;
        }
        let play = |seed: u64| self_play(&levels[seed as usize % levels.len()], 1_000_000 + seed);
        let games: Vec<_> = (0..args.games).into_par_iter().map(play).collect();
        let (held_out, fitted_on) = games.split_at(games.len() / 10);
        let held_out = held_out.concat();
        let fitted_on = fitted_on.concat();
        let weights = fit(&fitted_on);
        let called =
            held_out.iter().filter(|sample| (chance(&weights, &sample.features) - sample.won).abs() < 0.5).count();
        println!(
            "{sort}: {} positions; it calls {}% of those held out",
            fitted_on.len(),
            100 * called / held_out.len().max(1)
        );
        tables.insert(sort.to_string(), to_table(&weights).into());
    }
    Ok(std::fs::write(path, format!("{HEADING}\n\n{tables}"))?)
}

/// Rounded, and without those that round to nothing.
fn to_table(weights: &Features) -> toml::Table {
    let mut table = toml::Table::new();
    for (feature, weight) in Feature::VARIANTS.iter().zip(weights) {
        let rounded = (1000.0 * weight).round() / 1000.0;
        if rounded != 0.0 {
            table.insert(feature.to_string(), rounded.into());
        }
    }
    table
}

fn self_play(level: &Level, seed: u64) -> Vec<Sample> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let skills: BTreeMap<_, _> =
        level.sides().map(|side| (side, if dice.random_bool(0.7) { Skill::Hard } else { Skill::Normal })).collect();
    let mut positions = Vec::new();
    let mut round = 0;
    let decide = |battle: &_, view: &View, so_far: &_| {
        if round < view.progress.round {
            round = view.progress.round;
            positions.extend(level.team_sides().map(|team| (team, features::of(battle, team))));
        }
        let usual = script::decide(view, so_far, skills[&view.side].weights(view));
        let drawn = Stance::VARIANTS.choose(&mut dice);
        match drawn {
            Some(&stance) if dice.random_bool(EXPLORING) => ReasonedOrder { stance, ..usual },
            _ => usual,
        }
    };
    let winner = arena::play(&Setup::new(level.clone(), seed), decide, arena::winner);
    positions.into_iter().map(|(team, features)| Sample { features, won: f64::from(winner == Some(team)) }).collect()
}

/// Newton's method, one weight at a time, on features that are centred so that it settles quickly.
fn fit(samples: &[Sample]) -> Features {
    let mut means: Features = std::array::from_fn(|index| {
        samples.iter().map(|sample| sample.features[index]).sum::<f64>() / samples.len() as f64
    });
    means[Feature::Bias as usize] = 0.0;
    let columns: Vec<Vec<f64>> = (0..means.len())
        .map(|index| samples.iter().map(|sample| sample.features[index] - means[index]).collect())
        .collect();
    let mut weights = Features::default();
    let mut sums = vec![0.0; samples.len()];
    for _ in 0..SWEEPS {
        for (weight, column) in weights.iter_mut().zip(&columns) {
            let mut slope = -RIDGE * *weight;
            let mut curve = RIDGE;
            for ((value, sum), sample) in column.iter().zip(&sums).zip(samples) {
                let chance = 1.0 / (1.0 + libm::exp(-sum));
                slope += value * (sample.won - chance);
                curve += value * value * chance * (1.0 - chance);
            }
            *weight += slope / curve;
            for (sum, value) in sums.iter_mut().zip(column) {
                *sum += value * slope / curve;
            }
        }
    }
    weights[Feature::Bias as usize] -= weights.iter().zip(means).map(|(weight, mean)| weight * mean).sum::<f64>();
    weights
}
