//! Tuning `hard`: each pair of games nudges every chosen weight at once, one way and then the other, on the same dice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use serde_json::Value;
use strum::VariantArray;

use super::arena::{self, Fault};
use crate::ai::{Skill, Weights, script};
use crate::battle::{Battle, Presence, Setup};
use crate::cli::named;
use crate::content::{Level, Scenario, Side};

/// A nudge multiplies a weight by e to this power, or divides it.
const NUDGE: f64 = 0.4;

#[derive(clap::Args)]
pub struct Args {
    /// Levels to play on, beside the generated ones
    levels: Vec<String>,
    /// Scenarios to generate ships of
    #[arg(long, value_delimiter = ',', value_parser = |text: &str| named(text, Scenario::VARIANTS))]
    generated: Vec<Scenario>,
    /// The side to tune. The others are played by `hard` and `normal` in turn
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

pub fn run(args: &Args) -> Result<(), Fault> {
    let mut levels = args.levels.iter().map(|name| arena::named(name)).collect::<Result<Vec<_>, _>>()?;
    for &scenario in &args.generated {
        levels.extend(arena::generated(scenario, 1)?);
    }
    let opening =
        Battle::start(&Setup::new(levels.first().ok_or("name a level, or a scenario to generate")?.clone(), 0)).0;
    let usual =
        serde_json::to_value(if args.normal { Skill::Normal } else { Skill::Hard }.weights(&opening.view(args.side)))?;
    let mut tuned = Vec::new();
    for weight in &args.weights {
        let (name, start) =
            weight.split_once('=').map_or((weight.as_str(), None), |(name, start)| (name, start.parse().ok()));
        let known = usual[name].as_f64().ok_or(format!("`{name}` is not a weight with a number"))?;
        tuned.push((name, start.unwrap_or(known)));
    }
    for pass in 0..args.passes {
        let pair = |index: u64| {
            let seed = 2_000_000 + pass * args.pairs + index;
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
            let signs: Vec<_> = tuned.iter().map(|_| if dice.random() { 1.0 } else { -1.0 }).collect();
            let level = &levels[dice.random_range(0..levels.len())];
            let opponent = if index.is_multiple_of(3) || args.normal { Skill::Normal } else { Skill::Hard };
            let scores = [NUDGE, -NUDGE].map(|nudge| {
                let nudged =
                    tuned.iter().zip(&signs).map(|(&(name, value), sign)| (name, value * libm::exp(sign * nudge)));
                score(level, seed, args.side, with(&usual, nudged), opponent)
            });
            (signs, scores)
        };
        let pairs: Vec<_> = (0..args.pairs).into_par_iter().map(pair).collect();
        for (index, (_, value)) in tuned.iter_mut().enumerate() {
            let gain = pairs.iter().map(|(signs, [up, down])| signs[index] * (up - down) / 2.0).sum::<f64>()
                / pairs.len() as f64;
            *value *= libm::exp((args.rate * gain).clamp(-NUDGE, NUDGE));
        }
        let mean = pairs.iter().flat_map(|(_, scores)| scores).sum::<f64>() / (2 * pairs.len()) as f64;
        println!(
            "{mean:.3}  {}",
            tuned.iter().map(|(name, value)| format!("{name}: {value:.2}, ")).collect::<String>()
        );
    }
    Ok(())
}

fn with<'a>(usual: &Value, changes: impl Iterator<Item = (&'a str, f64)>) -> Weights {
    let mut weights = usual.clone();
    for (name, value) in changes {
        weights[name] = if usual[name].is_f64() { value.into() } else { (value.round().min(60.0) as i64).into() };
    }
    serde_json::from_value(weights).expect("each number keeps its type")
}

/// From 0 to 1. A team scores for winning, and more for each who lived, but nothing for hiding out the clock.
/// The defender scores for winning, and for each salvager who fell.
fn score(level: &Level, seed: u64, side: Side, weights: Weights, opponent: Skill) -> f64 {
    let finish = |battle: &Battle| {
        let end = battle.snapshot();
        let salvagers = || end.figures().iter().filter(|figure| figure.side.is_team());
        let fallen = salvagers().filter(|figure| figure.presence == Presence::Fallen).count() as f64
            / salvagers().count().max(1) as f64;
        let is_won = battle.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        if side.is_team() { f64::from(is_won) * (1.0 - fallen / 2.0) } else { (f64::from(is_won) + fallen) / 2.0 }
    };
    arena::play(
        &Setup::new(level.clone(), seed),
        |_, view, so_far| {
            script::decide(view, so_far, if view.side == side { weights } else { opponent.weights(view) })
        },
        finish,
    )
}
