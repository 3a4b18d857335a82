//! `derelict career`: `template`, `check` and `simulate`

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use strum::{Display, VariantArray};

use super::Failure;
use super::options::named;
use super::report::{Figures, Run, mean, percent, print_template, range};
use super::terminal::complain;
use crate::career::{Career, CareerOptions, Corporation, Fortune, Parting};
use crate::content::{CareerRules, Difficulty, Library, Management, Quality, Scenario};
use crate::play::{percentile, play_career};
use crate::save::Player;
use crate::seat::Owner;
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
    run: Run,
    /// Who manages and fights: easy, normal, hard or expert; or as normal, always taking the safest or the richest contract
    #[arg(long, value_name = "P", default_value = "normal", value_parser = |text: &str| named(text, Boss::VARIANTS))]
    player: Boss,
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
        Command::Template => print_template(Library::Careers, SHIPPED),
    }
}

/// What is kept of one career.
struct Game {
    own: Corporation,
    rivals_bankrupt: usize,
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
    won: usize,
    bankrupt: usize,
    contracts_median: usize,
    deaths_mean: f64,
    veterans_mean: f64,
    scenarios: BTreeMap<Scenario, usize>,
    scenarios_won: BTreeMap<Scenario, usize>,
    weeks: Vec<Week>,
    rivals_bankrupt_mean: f64,
}

fn measure(career: Career) -> Game {
    let rivals = &career.corporations()[1..];
    Game {
        own: career.corporations()[0].clone(),
        rivals_bankrupt: rivals.iter().filter(|rival| rival.fortune == Fortune::Bankrupt).count(),
    }
}

fn simulate(args: &Simulation) -> Result<(), Failure> {
    let rules = load(&args.file)?;
    let play = |seed| {
        let options = CareerOptions { seed, difficulty: Difficulty::Normal, players: 1 };
        play_career(rules.clone(), options, args.player.owner())
    };
    args.run.report(&rules.id, play, measure, |games| Report::new(&rules, games))
}

impl Week {
    /// `None` if no career lasted so long.
    fn of(rules: &CareerRules, games: &[Game], index: usize) -> Option<Self> {
        let mut week = Self { played: 0, won: 0, money_mean: 0.0 };
        let mut careers = 0;
        for so_far in games.iter().filter_map(|game| game.own.returns.get(..=index)) {
            let earned: i32 = so_far.iter().flat_map(|filed| filed.accounts.values()).sum();
            week.played += usize::from(so_far[index].wreck.is_some());
            week.won += usize::from(so_far[index].is_won());
            week.money_mean += f64::from(rules.money.start + earned);
            careers += 1;
        }
        week.money_mean /= f64::from(careers);
        (careers > 0).then_some(week)
    }
}

impl Report {
    fn new(rules: &CareerRules, games: &[Game]) -> Self {
        let mut scenarios = BTreeMap::new();
        let mut scenarios_won = BTreeMap::new();
        for filed in games.iter().flat_map(|game| &game.own.returns) {
            let Some((_, scenario)) = filed.wreck else { continue };
            *scenarios.entry(scenario).or_default() += 1;
            if filed.is_won() {
                *scenarios_won.entry(scenario).or_default() += 1;
            }
        }
        let ended = |fortune| games.iter().filter(|game| game.own.fortune == fortune).count();
        let contracts = |game: &Game| {
            game.own.returns.iter().filter(|filed| filed.wreck.is_some() && filed.week <= rules.weeks).count()
        };
        let deaths = |game: &Game| game.own.gone.iter().filter(|gone| gone.how != Parting::Dismissed).count();
        let veterans =
            |game: &Game| game.own.crew.iter().filter(|member| member.recruit.quality >= Quality::Veteran).count();
        Self {
            won: ended(Fortune::Triumphant),
            bankrupt: ended(Fortune::Bankrupt),
            contracts_median: percentile(games.iter().map(contracts).collect(), 0.5),
            deaths_mean: mean(games, deaths),
            veterans_mean: mean(games, veterans),
            scenarios,
            scenarios_won,
            weeks: (0..).map_while(|index| Week::of(rules, games, index)).collect(),
            rivals_bankrupt_mean: mean(games, |game| game.rivals_bankrupt),
        }
    }
}

impl Figures for Report {
    const KIND: &'static str = "career";

    fn lines(&self, games: usize) -> Vec<String> {
        let Self { won, bankrupt, contracts_median, deaths_mean, veterans_mean, rivals_bankrupt_mean, .. } = *self;
        let mut lines = vec![
            format!(
                "  won {won}: {:.0}% ({}); {bankrupt} went bankrupt, as did {rivals_bankrupt_mean:.1} rivals a career",
                percent(won, games),
                range(won, games)
            ),
            format!(
                "  the median career took {contracts_median} contracts; {deaths_mean:.1} died in one, and {veterans_mean:.1} ended as veterans or better"
            ),
        ];
        for (scenario, &fought) in &self.scenarios {
            let of_all = percent(fought, self.scenarios.values().sum());
            let won = percent(self.scenarios_won.get(scenario).copied().unwrap_or(0), fought);
            lines.push(format!("  {scenario:9} {of_all:3.0}% of battles, {won:3.0}% won"));
        }
        lines.push("  week  played   won  credits".into());
        for (number, &Week { played, won, money_mean }) in (1..).zip(&self.weeks) {
            lines.push(format!("  {number:4} {played:7} {:4.0}% {money_mean:8.0}", percent(won, played)));
        }
        lines
    }
}
