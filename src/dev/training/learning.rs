//! `train learn`: batches of games in the league, each followed by a few steps of every network.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rayon::prelude::*;
use strum::VariantArray;

use super::arena::Fault;
use super::courses::{self, Course, Sort, TRAINING_SEEDS};
use super::episode::{self, Experience};
use super::folder;
use super::league::League;
use super::student::{Student, Tally};
use crate::ai::Role;
use crate::ai::model::Model;
use crate::ai::network::Networks;
use crate::cli::named;

/// Games of each sort in a batch.
const BATCH: u64 = 64;
/// After so many batches it reports, saves, and joins the league as it then is.
const CHECKPOINT: u64 = 20;
/// The share of the learning rate that is left at the end.
const LAST_RATE: f64 = 0.1;
/// A choice is credited with far more luck than merit. So at first, roles that fight alike learn their moves as one:
/// the second of each pair from the first.
const ALIKE: [[Role; 2]; 5] = [
    [Role::Hive, Role::Besiegers],
    [Role::TeamAgainstHive, Role::Holdouts],
    [Role::TeamAgainstGuns, Role::Robots],
    [Role::TeamAgainstGuns, Role::Inhabitants],
    [Role::TeamAgainstGuns, Role::Racer],
];

#[derive(clap::Args)]
pub struct Args {
    /// Games of each sort of battle
    #[arg(long, default_value_t = 60_000)]
    games: u64,
    /// A model to go on from, rather than starting from the script
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
    /// Where the model is saved, as it goes
    #[arg(long, value_name = "FOLDER", default_value = folder::SHIPPED)]
    to: PathBuf,
    /// Train an exploiter: play only against the model that it goes on from
    #[arg(long, requires = "from")]
    exploit: bool,
    /// Other models to take into the league, such as exploiters
    #[arg(long, value_name = "FOLDER", conflicts_with = "exploit")]
    guest: Vec<PathBuf>,
    /// Only these sorts of battle
    #[arg(long, value_delimiter = ',', value_parser = |text: &str| named(text, Sort::VARIANTS))]
    only: Vec<Sort>,
    /// The share of the games in which roles that fight alike learn as one
    #[arg(long, default_value_t = 0.5, default_value_if("exploit", "true", "0"))]
    together: f64,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.004)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(args: &Args) -> Result<(), Fault> {
    let started = Instant::now();
    let courses = courses::load(&args.only, &TRAINING_SEEDS)?;
    let mut model = match &args.from {
        Some(from) => folder::read(from)?,
        None => Model(std::array::from_fn(|_| Networks::default().into())),
    };
    let guests = args.guest.iter().map(|guest| folder::read(guest).map(Arc::new)).collect::<Result<_, _>>()?;
    let first = Arc::new(model.clone());
    let mut league = if args.exploit { League::One(first) } else { League::Open { earlier: vec![first], guests } };
    let students = Role::VARIANTS.iter().map(|&role| Student::new(role, model.networks(role)));
    let mut students = students.collect::<Result<Vec<_>, _>>()?;

    let batches = args.games.div_ceil(BATCH);
    for batch in 0..batches {
        let games = BATCH * courses.len() as u64;
        let game = |index: u64| {
            let seed = (u64::from(args.seed) << 32) + batch * games + index;
            play(&courses[index as usize % courses.len()], &model, &league, seed)
        };
        let experiences: Vec<_> = (0..games).into_par_iter().flat_map_iter(game).collect();
        for experience in experiences {
            students[experience.role as usize].take_in(experience);
        }
        let done = batch as f64 / batches as f64;
        let pairs = if done < args.together { &ALIKE[..] } else { &[] };
        study(&mut students, pairs, args.rate, 1.0 - (1.0 - LAST_RATE) * done)?;
        for student in &students {
            model.0[student.role as usize] = student.networks()?.into();
        }
        if (batch + 1).is_multiple_of(CHECKPOINT) || batch + 1 == batches {
            println!("{} games of each sort, in {} s", (batch + 1) * BATCH, started.elapsed().as_secs());
            checkpoint(&args.to, &model, &mut students)?;
            league.remember(&model);
        }
    }
    Ok(())
}

/// `share` is how much of the learning rate is left.
fn study(students: &mut [Student], pairs: &[[Role; 2]], rate: f64, share: f64) -> Result<(), Fault> {
    for pair in pairs {
        let [teacher, pupil] = students.get_disjoint_mut(pair.map(|role| role as usize))?;
        teacher.take_moves_of(pupil);
    }
    students.par_iter_mut().with_max_len(1).map(|student| student.learn(rate, share)).collect::<Result<(), _>>()?;
    for pair in pairs {
        let [teacher, pupil] = students.get_disjoint_mut(pair.map(|role| role as usize))?;
        pupil.move_as(teacher)?;
    }
    Ok(())
}

/// One side is the learner's for certain, and the league fills the rest.
fn play(course: &Course, model: &Model, league: &League, seed: u64) -> Vec<Experience> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let setup = course.draw(&mut dice);
    let learner = match course.sort {
        Sort::Race => setup.level.team_sides().choose(&mut dice),
        _ => setup.level.sides().choose(&mut dice),
    };
    let others = setup.level.sides().filter(|&side| Some(side) != learner);
    let opponents: BTreeMap<_, _> = others.filter_map(|side| Some((side, league.draw(&mut dice)?))).collect();
    episode::play(&setup, model, &opponents)
}

fn checkpoint(to: &Path, model: &Model, students: &mut [Student]) -> Result<(), Fault> {
    for student in students.iter_mut().filter(|student| student.tally.games > 0) {
        let Tally { games, wins, rounds, decisions, unexplained, judges_loss } = student.tally;
        println!(
            "  {:18} wins {:2}%, in {:4.1} rounds of {:3} choices; the judge is out by {:.3}; luck is {:2.0}% of the swings",
            student.role,
            100 * wins / games,
            f64::from(rounds) / games as f64,
            decisions / games,
            judges_loss.sqrt(),
            100.0 * (1.0 - unexplained / games as f32)
        );
        student.tally = Tally { judges_loss, ..Tally::default() };
    }
    folder::write(to, model)
}
