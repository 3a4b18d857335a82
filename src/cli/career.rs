//! `derelict career`: `template`, `check` and `simulate`

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use strum::{Display, VariantArray};

use super::Failure;
use super::batch::Batch;
use super::options::named;
use super::terminal::{complain, print_data, say};
use crate::career::{CareerOptions, Corporation, Fortune, Parting, WeekReport};
use crate::content::{CareerRules, Difficulty, Library, Management, Quality, Scenario, count};
use crate::play::{CareerSession, interval, percentile, short_seed};
use crate::save::{Owner, Player};
use crate::workshop::load_career;

const SHIPPED: &str = "the-scramble";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Report every error and warning in careers' files
    Check {
        #[arg(required = true)]
        file: Vec<String>,
    },
    /// Have the AI play whole careers at the middle difficulty, and report how they went
    Simulate(Simulation),
    /// Print the shipped career's file, to copy and change
    Template,
}

#[derive(clap::Args)]
pub struct Simulation {
    /// A career's file, or its id
    #[arg(default_value = SHIPPED)]
    file: String,
    #[command(flatten)]
    batch: Batch,
    /// The seed of the first game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who manages and fights: easy, normal, hard or expert; or as normal, always taking the safest or the richest contract
    #[arg(long, value_name = "P", default_value = "normal", value_parser = |text: &str| named(text, Boss::VARIANTS))]
    player: Boss,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Boss {
    Easy,
    Normal,
    Hard,
    Expert,
    Safest,
    Richest,
}

impl Boss {
    fn owner(self) -> Owner {
        let (management, captain) = match self {
            Self::Easy => (Management::Careless, Player::Easy),
            Self::Normal => (Management::Shrewd, Player::Normal),
            Self::Hard => (Management::Shrewd, Player::Hard),
            Self::Expert => (Management::Shrewd, Player::Expert),
            Self::Safest => (Management::Careful, Player::Normal),
            Self::Richest => (Management::Bold, Player::Normal),
        };
        Owner { management: Some(management), captain }
    }
}

fn load(name: &str) -> Result<Arc<CareerRules>, Failure> {
    let (rules, warnings) = load_career(&Library::Careers.find(name)?)?;
    complain(warnings);
    Ok(rules)
}

pub fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Check { file } => super::check::run_as(Library::Careers, file),
        Command::Simulate(args) => simulate(args),
        Command::Template => {
            let shipped = Library::Careers.shipped().iter().filter(|file| file.id == SHIPPED);
            Ok(print_data(&shipped.map(|file| file.text.as_str()).collect::<String>())?)
        }
    }
}

/// What is kept of one career.
struct Game {
    own: Corporation,
    rivals_bankrupt: usize,
    refused_orders: usize,
}

#[derive(Serialize)]
struct Week {
    played: usize,
    won: usize,
    /// After its bills.
    money_mean: f64,
}

#[derive(Serialize)]
struct Report {
    career: String,
    games: usize,
    seed: u64,
    won: usize,
    bankrupt: usize,
    contracts_median: usize,
    deaths_mean: f64,
    veterans_mean: f64,
    scenarios: BTreeMap<Scenario, usize>,
    scenarios_won: BTreeMap<Scenario, usize>,
    weeks: Vec<Week>,
    rivals_bankrupt_mean: f64,
    refused_orders: usize,
    timing: BTreeMap<&'static str, f64>,
}

fn simulate(args: &Simulation) -> Result<(), Failure> {
    let rules = load(&args.file)?;
    let seed = args.seed.unwrap_or_else(short_seed);
    let started = Instant::now();
    let games = args.batch.play(&rules.id, seed, |seed| {
        let terms = CareerOptions { seed, difficulty: Difficulty::Normal, players: 1 };
        let mut session = CareerSession::start(rules.clone(), terms, args.player.owner(), seed);
        while session.step() {}
        let own = session.career().corporations()[0].clone();
        let rivals = &session.career().corporations()[1..];
        Game {
            own,
            rivals_bankrupt: rivals.iter().filter(|rival| rival.fortune == Fortune::Bankrupt).count(),
            refused_orders: session.refused_orders,
        }
    })?;
    let report = Report::new(&rules, seed, &games, started.elapsed().as_secs_f64());
    if args.json {
        return Ok(print_data(&(serde_json::to_string(&report).map_err(io::Error::from)? + "\n"))?);
    }
    Ok(say(report.table())?)
}

impl Report {
    fn new(rules: &CareerRules, seed: u64, games: &[Game], seconds: f64) -> Self {
        let ended = |fortune| games.iter().filter(|game| game.own.fortune == fortune).count();
        let mean = |of: fn(&Game) -> usize| games.iter().map(of).sum::<usize>() as f64 / games.len() as f64;
        let by_scenario = |wanted: fn(&&WeekReport) -> bool| {
            let mut battles = BTreeMap::new();
            let wrecks =
                games.iter().flat_map(|game| &game.own.returns).filter(wanted).filter_map(|filed| filed.wreck.as_ref());
            wrecks.for_each(|&(_, scenario)| *battles.entry(scenario).or_default() += 1);
            battles
        };
        let week = |index: usize| {
            let seen: Vec<_> = games.iter().filter_map(|game| game.own.returns.get(..=index)).collect();
            let money = seen
                .iter()
                .map(|so_far| rules.money.start + so_far.iter().flat_map(|filed| filed.accounts.values()).sum::<i32>());
            let played = seen.iter().filter(|so_far| so_far[index].wreck.is_some());
            let won = seen.iter().filter(|so_far| so_far[index].is_won());
            (!seen.is_empty()).then(|| Week {
                played: played.count(),
                won: won.count(),
                money_mean: money.map(f64::from).sum::<f64>() / seen.len() as f64,
            })
        };
        let contracts = |game: &Game| {
            game.own.returns.iter().filter(|filed| filed.wreck.is_some() && filed.week <= rules.weeks).count()
        };
        Self {
            career: rules.id.clone(),
            games: games.len(),
            seed,
            won: ended(Fortune::Triumphant),
            bankrupt: ended(Fortune::Bankrupt),
            contracts_median: percentile(games.iter().map(contracts).collect(), 0.5),
            deaths_mean: mean(|game| game.own.gone.iter().filter(|gone| gone.how != Parting::Dismissed).count()),
            veterans_mean: mean(|game| {
                game.own.crew.iter().filter(|member| member.recruit.quality >= Quality::Veteran).count()
            }),
            scenarios: by_scenario(|_| true),
            scenarios_won: by_scenario(|filed| filed.is_won()),
            weeks: (0..).map_while(week).collect(),
            rivals_bankrupt_mean: mean(|game| game.rivals_bankrupt),
            refused_orders: games.iter().map(|game| game.refused_orders).sum(),
            timing: [("seconds", seconds)].into(),
        }
    }

    fn table(&self) -> String {
        let Self { career, games, seed, won, bankrupt, contracts_median, deaths_mean, veterans_mean, .. } = self;
        let share = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
        let (low, high) = interval(*won, *games);
        let mut lines = vec![
            format!("{career}: {} from seed {seed}, in {:.1} s", count(*games, "career"), self.timing["seconds"]),
            format!(
                "  won {won}: {:.0}% ({low:.0}–{high:.0}%); {bankrupt} went bankrupt, as did {:.1} rivals a career",
                share(*won, *games),
                self.rivals_bankrupt_mean
            ),
            format!(
                "  the median career took {contracts_median} contracts; {deaths_mean:.1} died in one, and {veterans_mean:.1} ended as veterans or better"
            ),
        ];
        lines.extend(self.scenarios.iter().map(|(scenario, &fought)| {
            let of_all = share(fought, self.scenarios.values().sum());
            let won = self.scenarios_won.get(scenario).unwrap_or(&0);
            format!("  {scenario:9} {of_all:3.0}% of battles, {:3.0}% won", share(*won, fought))
        }));
        lines.push("  week  played   won  credits".into());
        lines.extend((1..).zip(&self.weeks).map(|(number, week)| {
            format!("  {number:4} {:7} {:4.0}% {:8.0}", week.played, share(week.won, week.played), week.money_mean)
        }));
        lines.push(format!("  the rules refused {} of the AI's orders", self.refused_orders));
        lines.join("\n")
    }
}
