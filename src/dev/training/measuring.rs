//! `train measure`: how often each of some players wins in each seat, against one opponent, on the same dice.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;
use strum::VariantArray;

use super::arena::{self, Fault};
use super::courses::{self, CHECKING_SEEDS, Sort};
use super::folder;
use super::league::{Opponent, Style};
use crate::ai::{Mind, Skill};
use crate::battle::{Battle, Ending, Setup, View, hire};
use crate::cli::named;
use crate::content::{Level, Side};

/// Players are `normal`, `hard`, `expert`, a style of the league's, or a folder that holds another `hard`.
#[derive(clap::Args)]
pub struct Args {
    #[arg(default_values = ["normal", "hard"])]
    players: Vec<String>,
    /// Who plays every other seat
    #[arg(long, default_value = "hard")]
    against: String,
    /// The model of `hard` and `expert`
    #[arg(long, value_name = "FOLDER", default_value = folder::SHIPPED)]
    model: PathBuf,
    /// Games in each cell
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Only these sorts of battle
    #[arg(long, value_delimiter = ',', value_parser = |text: &str| named(text, Sort::VARIANTS))]
    only: Vec<Sort>,
    /// The share of its points that the measured side has
    #[arg(long, default_value_t = 1.0, conflicts_with = "shipped")]
    points: f64,
    /// Only this side
    #[arg(long, value_parser = |text: &str| named(text, Side::VARIANTS))]
    side: Option<Side>,
    /// On the shipped levels, rather than on generated ships that are not trained on
    #[arg(long)]
    shipped: bool,
    /// The first seed of those ships
    #[arg(long, default_value_t = CHECKING_SEEDS.start)]
    ships: u64,
}

struct Ended {
    is_won: bool,
    is_on_the_clock: bool,
    rounds: i32,
}

pub fn run(args: &Args) -> Result<(), Fault> {
    let players = args.players.iter().map(|name| player(name, &args.model)).collect::<Result<Vec<_>, _>>()?;
    let against = player(&args.against, &args.model)?;
    let ships = if args.shipped { 0 } else { CHECKING_SEEDS.count() as u64 };
    println!("Per cent won (of those, on the clock), rounds, and seconds taken, against {}", args.against);
    println!("{:22}{}", "", args.players.iter().map(|name| format!("{name:>24}")).collect::<String>());
    for course in courses::load(&args.only, &(args.ships..args.ships + ships))? {
        let levels = if args.shipped { &course.shipped } else { &course.generated };
        let sides = if course.sort == Sort::Race { &[Side::Team1][..] } else { &[Side::Defender, Side::Team1] };
        for &side in sides.iter().filter(|&&side| args.side.is_none_or(|only| only == side)) {
            let cells: String = players.iter().map(|player| cell(levels, side, player, &against, args)).collect();
            println!("{:22}{cells}", format!("{}, {side}", course.sort));
        }
    }
    Ok(())
}

fn player(name: &str, model: &Path) -> Result<Opponent, Fault> {
    Ok(match name {
        "normal" => Opponent::normal(),
        "hard" => Opponent::hard(Arc::new(folder::read(model)?)),
        "expert" => Opponent::Mind(Mind::Expert, Arc::new(folder::read(model)?)),
        _ if name.contains('/') => Opponent::Mind(Mind::Skilled(Skill::Hard), Arc::new(folder::read(name.as_ref())?)),
        _ => Opponent::Script(named(name, Style::VARIANTS)?),
    })
}

fn handicapped(mut setup: Setup, side: Side, share: f64) -> Setup {
    if !side.is_team() {
        setup.level.defender_ratio *= share;
    } else if share != 1.0 {
        let team_points = (share * f64::from(setup.level.team_points)) as i32;
        setup.rosters.insert(side, hire(&Level { team_points, ..setup.level.clone() }));
    }
    setup
}

fn cell(levels: &[Level], side: Side, player: &Opponent, against: &Opponent, args: &Args) -> String {
    let games = args.games;
    let started = Instant::now();
    let game = |seed: u64| {
        let setup = handicapped(Setup::new(levels[seed as usize % levels.len()].clone(), seed), side, args.points);
        let mut orders = 0;
        let decide = |_: &Battle, view: &View, so_far: &_| {
            orders += 1;
            if view.side == side { player } else { against }.decide(view, so_far, seed << 32 | orders)
        };
        let finish = |battle: &Battle| Ended {
            is_won: arena::winner(battle) == Some(side),
            is_on_the_clock: battle.outcome().is_some_and(|outcome| outcome.ending == Ending::RoundLimit),
            rounds: battle.round(),
        };
        arena::play(&setup, decide, finish)
    };
    let ends: Vec<_> = (1..=games).into_par_iter().map(game).collect();
    let wins = ends.iter().filter(|end| end.is_won).count();
    let on_the_clock = 100 * ends.iter().filter(|end| end.is_won && end.is_on_the_clock).count() / wins.max(1);
    let rounds = f64::from(ends.iter().map(|end| end.rounds).sum::<i32>()) / games as f64;
    let won = 100.0 * wins as f64 / games as f64;
    format!("{won:8.1} ({on_the_clock:2}) {rounds:4.1} {:5.1}", started.elapsed().as_secs_f64())
}
