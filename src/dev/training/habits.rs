//! Fitting a `hard` hive's habits: least squares of how each plan fared in the search, against the others of its turn.

use std::fmt::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use strum::VariantArray;

use super::arena;
use super::arena::Fault;
use crate::ai::signs::{Sign, Signs};
use crate::ai::{Skill, Stance, script, search};
use crate::battle::{Prompt, Ruleset, Setup, View};
use crate::content::Level;

const WORLDS: usize = 6;
/// The share of a game's choices that are tried.
const TRIED: f64 = 0.5;
/// How hard a weight that all stances share, and each stance's own, is pulled towards 0.
const RIDGES: [f64; 2] = [15.0, 100.0];
const SWEEPS: usize = 200;

const HEADING: &str =
    "# A `hard` hive's habits, as `scripts/train habits` fits them. src/ai/defender/signs.rs says what each row is.
# The columns are the stances: usual, storm, raid, hold back, ambush, hunt and barrage.\n";

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 300)]
    games: u64,
}

/// The plans of one choice, each with its chance of winning.
type Choice = Vec<(Signs, Stance, f64)>;

pub fn run(args: &Args) -> Result<(), Fault> {
    let mut levels = arena::training_levels()?;
    levels.retain(|level| level.has_hive() && level.teams == 1 && !Ruleset::of(level).holds_a_room);
    let play = |seed: u64| self_play(&levels[seed as usize % levels.len()], 3_000_000 + seed);
    let choices: Vec<_> = (0..args.games).into_par_iter().flat_map(play).collect();
    println!("{} choices", choices.len());
    let mut text = HEADING.to_owned();
    for (sign, row) in Sign::VARIANTS.iter().zip(fit(&choices)) {
        writeln!(text, "{sign} = {row:.2?}")?;
    }
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/habits.toml"), text)?)
}

/// The hive plays by the habits that it has, so that it learns about the positions that they lead to.
fn self_play(level: &Level, seed: u64) -> Vec<Choice> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut choices = Vec::new();
    let team = if dice.random_bool(0.7) { Skill::Hard } else { Skill::Normal };
    let decide = |_: &_, view: &View, so_far: &_| {
        if !view.side.is_team() && view.prompt == Some(Prompt::Activate) && dice.random_bool(TRIED) {
            choices.push(search::survey(view, dice.random(), WORLDS));
        }
        script::decide(view, so_far, if view.side.is_team() { team } else { Skill::Hard }.weights(view))
    };
    arena::play(&Setup::new(level.clone(), seed), decide, |_| ());
    choices.retain(|plans| plans.len() > 1);
    choices
}

/// For each sign, a weight for each stance. Only the differences within a choice count.
fn fit(choices: &[Choice]) -> Vec<Vec<f64>> {
    let column = |value: &dyn Fn(&(Signs, Stance, f64)) -> f64| -> Vec<f64> {
        let centred = |plans: &Choice| {
            let mean = plans.iter().map(value).sum::<f64>() / plans.len() as f64;
            plans.iter().map(|plan| value(plan) - mean).collect::<Vec<_>>()
        };
        choices.iter().flat_map(centred).collect()
    };
    // Each sign has a column that all stances share, and then one for each.
    let stances = || [None].into_iter().chain(Stance::VARIANTS.iter().copied().map(Some));
    let columns: Vec<_> = (0..Sign::VARIANTS.len())
        .flat_map(|sign| stances().map(move |only| (sign, only)))
        .map(|(sign, only)| {
            let values = column(&|&(signs, stance, _)| f64::from(only.is_none_or(|only| only == stance)) * signs[sign]);
            (RIDGES[usize::from(only.is_some())], values.iter().map(|value| value * value).sum::<f64>(), values)
        })
        .collect();

    let mut misses = column(&|&(.., chance)| 100.0 * chance);
    let mut weights = vec![0.0; columns.len()];
    for _ in 0..SWEEPS {
        for (weight, (ridge, size, values)) in weights.iter_mut().zip(&columns) {
            let slope = values.iter().zip(&misses).map(|(value, miss)| value * miss).sum::<f64>() - ridge * *weight;
            let step = slope / (size + ridge);
            *weight += step;
            misses.iter_mut().zip(values).for_each(|(miss, value)| *miss -= step * value);
        }
    }
    weights.chunks(stances().count()).map(|row| row[1..].iter().map(|own| row[0] + own).collect()).collect()
}
