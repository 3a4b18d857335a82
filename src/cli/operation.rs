//! `derelict operation`: `check` and `simulate`

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use strum::VariantArray;

use super::Failure;
use super::batch::Batch;
use super::options::named;
use super::terminal::{complain, print_data, say};
use crate::content::{Library, Name, OperationPlan, Side, count};
use crate::operation::{OperationState, Played};
use crate::play::{OperationSession, interval, short_seed};
use crate::save::Player;
use crate::workshop::load_operation;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Report every error and warning in operations, and in their levels
    Check {
        #[arg(required = true)]
        file: Vec<String>,
    },
    /// Have the AI play whole operations, and report how they went
    Simulate(Simulation),
}

#[derive(clap::Args)]
pub struct Simulation {
    /// An operation's file, or its id
    file: String,
    #[command(flatten)]
    batch: Batch,
    /// The seed of the first game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who leads the crew: easy, normal, hard, expert, random or rush
    #[arg(long, value_name = "P", default_value = "normal", value_parser = parse_player)]
    player: Player,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_player(text: &str) -> Result<Player, String> {
    named(text, &Player::VARIANTS.iter().copied().filter(|player| player.mind().is_some()).collect::<Vec<_>>())
}

pub fn load(name: &str) -> Result<Arc<OperationPlan>, Failure> {
    let (plan, warnings) = load_operation(&Library::Operations.find(name)?)?;
    complain(warnings);
    Ok(plan)
}

pub fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Check { file } => super::check::run_as(Library::Operations, file),
        Command::Simulate(args) => simulate(args),
    }
}

#[derive(Serialize)]
struct MissionReport {
    played: usize,
    won: usize,
    /// At its start.
    crew_mean: f64,
}

#[derive(Serialize)]
struct Report {
    operation: String,
    games: usize,
    seed: u64,
    won: usize,
    missions: BTreeMap<Name, MissionReport>,
    deaths_mean: f64,
    refused_orders: usize,
    timing: BTreeMap<&'static str, f64>,
}

/// What is measured of one operation.
struct Game {
    is_won: bool,
    history: Vec<Played>,
    deaths: usize,
    refused_orders: usize,
}

fn play(mut session: OperationSession) -> Game {
    while session.step() {}
    let operation = session.operation();
    Game {
        is_won: operation.stage() == OperationState::Won,
        history: operation.history().to_vec(),
        deaths: operation.dead().count(),
        refused_orders: session.refused_orders,
    }
}

fn simulate(args: &Simulation) -> Result<(), Failure> {
    let plan = load(&args.file)?;
    let seed = args.seed.unwrap_or_else(short_seed);
    let started = Instant::now();
    let start = |seed| OperationSession::start(plan.clone(), seed, [(Side::Team1, args.player)].into());
    let games = args.batch.play(&plan.id, seed, |seed| play(start(seed)))?;
    let of_mission = |index: usize| {
        let tries = || games.iter().flat_map(|game| &game.history).filter(move |played| played.mission == index);
        let (played, crew) = (tries().count(), tries().map(|played| played.crew).sum::<usize>());
        MissionReport {
            played,
            won: tries().filter(|played| played.is_won).count(),
            crew_mean: crew as f64 / played.max(1) as f64,
        }
    };
    let report = Report {
        operation: plan.id.clone(),
        games: games.len(),
        seed,
        won: games.iter().filter(|game| game.is_won).count(),
        missions: plan.missions.iter().enumerate().map(|(index, mission)| (mission.id, of_mission(index))).collect(),
        deaths_mean: games.iter().map(|game| game.deaths).sum::<usize>() as f64 / games.len() as f64,
        refused_orders: games.iter().map(|game| game.refused_orders).sum(),
        timing: [("seconds", started.elapsed().as_secs_f64())].into(),
    };
    if args.json {
        return Ok(print_data(&(serde_json::to_string(&report).map_err(io::Error::from)? + "\n"))?);
    }
    Ok(say(report.table(&plan))?)
}

impl Report {
    fn table(&self, plan: &OperationPlan) -> String {
        let Self { operation, games, seed, won, deaths_mean, refused_orders, .. } = self;
        let share = |won: usize, of: usize| 100.0 * won as f64 / of.max(1) as f64;
        let (low, high) = interval(*won, *games);
        let width = self.missions.keys().map(|id| id.as_str().chars().count()).fold("mission".len(), usize::max);
        let mut lines = vec![
            format!("{operation}: {} from seed {seed}, in {:.1} s", count(*games, "operation"), self.timing["seconds"]),
            format!(
                "  won {won}: {:.0}% ({low:.0}–{high:.0}%), with {deaths_mean:.1} dead an operation",
                share(*won, *games)
            ),
            format!("  {:width$}  played     won  share  crew", "mission"),
        ];
        for id in plan.missions.iter().map(|mission| mission.id) {
            let MissionReport { played, won, crew_mean } = self.missions[&id];
            lines.push(format!("  {id:width$} {played:7} {won:7} {:5.0}% {crew_mean:5.1}", share(won, played)));
        }
        lines.push(format!("  the rules refused {refused_orders} of the AI's orders"));
        lines.join("\n")
    }
}
