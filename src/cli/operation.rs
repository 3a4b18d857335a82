//! `derelict operation`: `check` and `simulate`

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use strum::VariantArray;

use super::Failure;
use super::options::named;
use super::report::{Figures, Run, mean, percent, range};
use super::terminal::complain;
use crate::content::{Library, Name, OperationPlan, Side};
use crate::operation::{Operation, OperationState, Played};
use crate::play::play_operation;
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
    run: Run,
    /// Who leads the crew: easy, normal, hard, expert, random or rush
    #[arg(long, value_name = "P", default_value = "normal", value_parser = parse_player)]
    player: Player,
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
    won: usize,
    missions: BTreeMap<Name, MissionReport>,
    deaths_mean: f64,
    /// The missions' ids, as the file lists them.
    #[serde(skip)]
    order: Vec<Name>,
}

/// What is measured of one operation.
struct Game {
    is_won: bool,
    history: Vec<Played>,
    deaths: usize,
}

fn measure(operation: Operation) -> Game {
    Game {
        is_won: operation.stage() == OperationState::Won,
        history: operation.history().to_vec(),
        deaths: operation.dead().count(),
    }
}

fn simulate(args: &Simulation) -> Result<(), Failure> {
    let plan = load(&args.file)?;
    let play = |seed| play_operation(plan.clone(), seed, [(Side::Team1, args.player)].into());
    args.run.report(&plan.id, play, measure, |games| Report::new(&plan, games))
}

impl Report {
    fn new(plan: &OperationPlan, games: &[Game]) -> Self {
        let mut missions = BTreeMap::new();
        for (index, mission) in plan.missions.iter().enumerate() {
            let tries: Vec<_> =
                games.iter().flat_map(|game| &game.history).filter(|played| played.mission == index).collect();
            let won = tries.iter().filter(|played| played.is_won).count();
            let crew_mean = mean(&tries, |played| played.crew);
            missions.insert(mission.id, MissionReport { played: tries.len(), won, crew_mean });
        }
        Self {
            won: games.iter().filter(|game| game.is_won).count(),
            missions,
            deaths_mean: mean(games, |game| game.deaths),
            order: plan.missions.iter().map(|mission| mission.id).collect(),
        }
    }
}

impl Figures for Report {
    const KIND: &'static str = "operation";

    fn lines(&self, games: usize) -> Vec<String> {
        let Self { won, deaths_mean, .. } = *self;
        let share = percent(won, games);
        let width = self.order.iter().map(|id| id.as_str().chars().count()).fold("mission".len(), usize::max);
        let mut lines = vec![
            format!("  won {won}: {share:.0}% ({}), with {deaths_mean:.1} dead an operation", range(won, games)),
            format!("  {:width$}  played     won  share  crew", "mission"),
        ];
        for id in &self.order {
            let MissionReport { played, won, crew_mean } = self.missions[id];
            lines.push(format!("  {id:width$} {played:7} {won:7} {:5.0}% {crew_mean:5.1}", percent(won, played)));
        }
        lines
    }
}
