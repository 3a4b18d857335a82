//! Fitting the judge: logistic regression of who won on the features at the start of each round.

use std::collections::BTreeMap;
use std::fmt::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use strum::VariantArray;

use super::arena::{self, Fault};
use crate::ai::search::features::{self, Feature, Features};
use crate::ai::search::judge::{Sort, chance};
use crate::ai::{ReasonedOrder, Skill, Stance, script};
use crate::battle::Setup;
use crate::content::{Level, Scenario};

/// How hard each weight is pulled towards 0, against the loss of one position.
const RIDGE: f64 = 2.0;
const SWEEPS: usize = 120;
/// The share of activations that get a stance at random, so that the judge sees what the search will lead to.
const EXPLORING: f64 = 0.3;

#[derive(clap::Args)]
pub struct Args {
    /// Games for each sort of battle
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// Only these tables, as in --only infested,last_stand
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
}

/// A position, and whether its team went on to win.
type Sample = (Features, f64);

pub fn run(args: &Args) -> Result<(), Fault> {
    let mut by_sort = BTreeMap::<_, Vec<_>>::new();
    arena::training_levels()?.into_iter().for_each(|level| by_sort.entry(Sort::of(&level)).or_default().push(level));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/judge.toml");
    let mut tables: toml::Table = std::fs::read_to_string(path)?.parse()?;
    for (sort, levels) in
        by_sort.iter().filter(|(sort, _)| args.only.is_empty() || args.only.contains(&sort.to_string()))
    {
        let play = |seed: u64| self_play(&levels[seed as usize % levels.len()], 1_000_000 + seed);
        let games: Vec<_> = (0..args.games).into_par_iter().map(play).collect();
        let (held_out, fitted_on) = games.split_at(games.len() / 10);
        let held_out = held_out.concat();
        let fitted_on = fitted_on.concat();
        let weights = fit(&fitted_on);
        let called = held_out.iter().filter(|(features, won)| (chance(&weights, features) - won).abs() < 0.5).count();
        println!(
            "{sort}: {} positions; it calls {}% of those held out",
            fitted_on.len(),
            100 * called / held_out.len().max(1)
        );
        let rounded = Feature::VARIANTS
            .iter()
            .zip(weights)
            .map(|(feature, weight)| (feature.to_string(), (1000.0 * weight).round() / 1000.0));
        let table: toml::Table =
            rounded.filter(|(_, weight)| *weight != 0.0).map(|(name, weight)| (name, weight.into())).collect();
        tables.insert(sort.to_string(), table.into());
    }
    let mut text = "# The weights of `expert`'s judge, as `scripts/train judge` fits them. src/ai/search/features.rs says what each is.\n\n".to_owned();
    write!(text, "{tables}")?;
    Ok(std::fs::write(path, text)?)
}

fn self_play(level: &Level, seed: u64) -> Vec<Sample> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let skills: BTreeMap<_, _> =
        level.sides().map(|side| (side, if dice.random_bool(0.7) { Skill::Hard } else { Skill::Normal })).collect();
    let mut positions = Vec::new();
    let mut round = 0;
    let decide = |battle: &_, view: &crate::battle::View, so_far: &_| {
        if std::mem::replace(&mut round, view.progress.round) < view.progress.round {
            positions.extend(level.team_sides().map(|team| (team, features::of(battle, team))));
        }
        let usual = script::decide(view, so_far, skills[&view.side].weights(view));
        let stance = Stance::VARIANTS.choose(&mut dice).filter(|_| dice.random_bool(EXPLORING));
        ReasonedOrder { stance: stance.copied().unwrap_or(usual.stance), ..usual }
    };
    let winner = arena::play(&Setup::new(level.clone(), seed), decide, |battle| {
        battle.outcome().and_then(|outcome| outcome.winner)
    });
    positions.into_iter().map(|(team, features)| (features, f64::from(winner == Some(team)))).collect()
}

/// Newton's method, one weight at a time, on features that are centred so that it settles quickly.
fn fit(samples: &[Sample]) -> Features {
    let mut means: Features = std::array::from_fn(|index| {
        samples.iter().map(|(features, _)| features[index]).sum::<f64>() / samples.len() as f64
    });
    means[Feature::Bias as usize] = 0.0;
    let columns: Vec<Vec<f64>> = (0..means.len())
        .map(|index| samples.iter().map(|(features, _)| features[index] - means[index]).collect())
        .collect();
    let mut weights = Features::default();
    let mut sums = vec![0.0; samples.len()];
    for _ in 0..SWEEPS {
        for (weight, column) in weights.iter_mut().zip(&columns) {
            let mut slope = -RIDGE * *weight;
            let mut curve = RIDGE;
            for ((value, sum), (_, won)) in column.iter().zip(&sums).zip(samples) {
                let chance = 1.0 / (1.0 + libm::exp(-sum));
                slope = slope + value * (won - chance);
                curve = curve + value * value * chance * (1.0 - chance);
            }
            *weight += slope / curve;
            sums.iter_mut().zip(column).for_each(|(sum, value)| *sum += value * slope / curve);
        }
    }
    weights[Feature::Bias as usize] -= weights.iter().zip(means).map(|(weight, mean)| weight * mean).sum::<f64>();
    weights
}
