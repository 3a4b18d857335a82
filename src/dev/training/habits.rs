//! Fitting a `hard` hive's habits: least squares of how each plan fared in the search, against the others of its turn.

use std::fmt::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use strum::VariantArray;

use super::arena::{self, Fault};
use crate::ai::search::SurveyedPlan;
use crate::ai::signs::Sign;
use crate::ai::{Skill, Stance, script, search};
use crate::battle::{Prompt, Ruleset, Setup, View};
use crate::content::Level;

const WORLDS: usize = 6;
/// The share of a game's choices that are tried.
const TRIED: f64 = 0.5;
/// How hard a weight that all stances share, and each stance's own, is pulled towards 0.
const SHARED_RIDGE: f64 = 15.0;
const OWN_RIDGE: f64 = 100.0;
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
type Choice = Vec<SurveyedPlan>;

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
        let skill = if view.side.is_team() { team } else { Skill::Hard };
        script::decide(view, so_far, skill.weights(view))
    };
    arena::play(&Setup::new(level.clone(), seed), decide, |_| ());
    choices.retain(|plans| plans.len() > 1);
    choices
}

/// A value for every plan, less the mean of its choice.
fn centred(choices: &[Choice], value: impl Fn(&SurveyedPlan) -> f64) -> Vec<f64> {
    let mut values = Vec::new();
    for plans in choices {
        let mean = plans.iter().map(&value).sum::<f64>() / plans.len() as f64;
        values.extend(plans.iter().map(|plan| value(plan) - mean));
    }
    values
}

/// What one weight multiplies, in every plan.
struct Column {
    values: Vec<f64>,
    sum_of_squares: f64,
    ridge: f64,
}

impl Column {
    fn new(values: Vec<f64>, ridge: f64) -> Self {
        Self { sum_of_squares: values.iter().map(|value| value * value).sum(), values, ridge }
    }
}

/// For each sign, a weight for each stance. Only the differences within a choice count.
fn fit(choices: &[Choice]) -> Vec<Vec<f64>> {
    // Each sign has a column that all stances share, and then one for each.
    let mut columns = Vec::new();
    for sign in 0..Sign::VARIANTS.len() {
        columns.push(Column::new(centred(choices, |plan| plan.signs[sign]), SHARED_RIDGE));
        for &stance in Stance::VARIANTS {
            let values = centred(choices, |plan| f64::from(plan.stance == stance) * plan.signs[sign]);
            columns.push(Column::new(values, OWN_RIDGE));
        }
    }

    let mut misses = centred(choices, |plan| 100.0 * plan.chance);
    let mut weights = vec![0.0; columns.len()];
    for _ in 0..SWEEPS {
        for (weight, Column { values, sum_of_squares, ridge }) in weights.iter_mut().zip(&columns) {
            let slope = values.iter().zip(&misses).map(|(value, miss)| value * miss).sum::<f64>() - ridge * *weight;
            let step = slope / (sum_of_squares + ridge);
            *weight += step;
            for (miss, value) in misses.iter_mut().zip(values) {
                *miss -= step * value;
            }
        }
    }
    weights.chunks(1 + Stance::VARIANTS.len()).map(|row| row[1..].iter().map(|own| row[0] + own).collect()).collect()
}
