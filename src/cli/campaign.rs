//! `derelict campaign`: `template`, `check` and `simulate`

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use strum::VariantArray;

use super::Failure;
use super::options::{named, parse_pair};
use super::report::{Figures, Run, mean, percent, print_template, range};
use super::terminal::complain;
use crate::campaign::{Campaign, CampaignPrompt, End, Errand, FactionId, News, Place, Sitting};
use crate::content::{CampaignRules, Library};
use crate::play::{percentile, play_campaign};
use crate::seat::Ruler;
use crate::workshop::load_campaign;

const SHIPPED: &str = "ash-town";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Report every error and warning in campaign files
    Check {
        #[arg(required = true)]
        file: Vec<String>,
    },
    /// Play whole campaigns between AI factions, and report how they went
    Simulate(Simulation),
    /// Print the shipped campaign's file, to copy and change
    Template,
}

#[derive(clap::Args)]
pub struct Simulation {
    /// A campaign's file, or its id
    #[arg(default_value = SHIPPED)]
    file: String,
    #[command(flatten)]
    run: Run,
    /// Who heads faction1 to faction4: easy, normal, hard, idle, hoarder, bunker, random or rush
    #[arg(long, value_name = "factionN=PLAYER", value_parser = parse_seat)]
    seat: Vec<(FactionId, Ruler)>,
    /// One of the file's variants, such as short or hard
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
}

fn parse_seat(text: &str) -> Result<(FactionId, Ruler), String> {
    let (faction, player) = parse_pair(text)?;
    let machines: Vec<_> = Ruler::VARIANTS.iter().copied().filter(|ruler| ruler.policy().is_some()).collect();
    Ok((named(&faction, FactionId::VARIANTS)?, named(&player, &machines)?))
}

pub fn load(name: &str) -> Result<Arc<CampaignRules>, Failure> {
    let (rules, warnings) = load_campaign(&Library::Campaigns.find(name)?)?;
    complain(warnings);
    Ok(rules)
}

pub fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Check { file } => super::check::run_as(Library::Campaigns, file),
        Command::Simulate(args) => simulate(args),
        Command::Template => print_template(Library::Campaigns, SHIPPED),
    }
}

/// What is measured of one campaign.
#[derive(Default)]
struct CampaignResult {
    winner: Option<FactionId>,
    days: i32,
    first_wall_day: Option<i32>,
    betrayals: usize,
    marched: usize,
    fell: usize,
    resources: i32,
    expeditions: usize,
    sittings: Vec<Sitting>,
    deals: usize,
    broken: usize,
}

fn measure(campaign: Campaign) -> CampaignResult {
    let mut result = CampaignResult::default();
    let mut is_day = true;
    for entry in campaign.chronicle() {
        result.betrayals += usize::from(entry.news.is_betrayal());
        match entry.news {
            News::Battle { place: Place::Wall, .. } => {
                result.first_wall_day = result.first_wall_day.or(Some(entry.day));
                is_day = false;
            }
            News::Dawn => is_day = true,
            News::Struck { .. } => result.deals += 1,
            News::Broke { .. } => result.broken += 1,
            News::Marched { party, errand: Errand::Expedition(_), .. } => result.marched += party,
            News::Recovery { .. } | News::Lost { end: End::Killed | End::LeftBehind, .. } if is_day => result.fell += 1,
            News::Banked { goods, .. } => {
                result.resources += goods.total();
                result.expeditions += 1;
            }
            _ => {}
        }
    }
    let winner = if let CampaignPrompt::Over(winner) = campaign.prompt() { Some(winner) } else { None };
    result.sittings = Sitting::all(campaign.chronicle()).collect();
    CampaignResult { winner, days: campaign.day(), ..result }
}

#[derive(Serialize)]
struct Report<'a> {
    wins: BTreeMap<FactionId, usize>,
    days_median: i32,
    /// Of the campaigns that had a wall battle.
    first_wall_day_median: i32,
    betrayals_mean: f64,
    deals_mean: f64,
    deals_broken_mean: f64,
    /// Of all the councils, those with nothing to vote on included.
    contested_share: f64,
    decided_share: BTreeMap<FactionId, f64>,
    /// The resources that an expedition banks, and the share of its party that falls.
    haul_mean: f64,
    fallen_share: f64,
    #[serde(skip)]
    rules: &'a CampaignRules,
    #[serde(skip)]
    seats: [Ruler; 4],
}

fn varied(rules: &CampaignRules, name: &str) -> Result<CampaignRules, Failure> {
    if let Some(variant) = rules.variants.iter().find(|variant| variant.name.as_str().eq_ignore_ascii_case(name)) {
        return Ok(rules.varied(variant));
    }
    let known: Vec<_> = rules.variants.iter().map(|variant| variant.name.as_str()).collect();
    Err(Failure::Usage(format!("the campaign has no variant `{name}`; it has: {}", known.join(", "))))
}

fn simulate(args: &Simulation) -> Result<(), Failure> {
    let mut rules = load(&args.file)?;
    if let Some(name) = &args.variant {
        rules = Arc::new(varied(&rules, name)?);
    }
    let mut seats = [Ruler::Normal; 4];
    for &(faction, ruler) in &args.seat {
        seats[faction as usize] = ruler;
    }
    let play = |seed| play_campaign(rules.clone(), seed, seats);
    args.run.report(&rules.id, play, measure, |results| Report::new(&rules, seats, results))
}

impl<'a> Report<'a> {
    fn new(rules: &'a CampaignRules, seats: [Ruler; 4], results: &[CampaignResult]) -> Self {
        let sum = |of: fn(&CampaignResult) -> f64| results.iter().map(of).sum::<f64>();
        let sittings: Vec<_> = results.iter().flat_map(|result| &result.sittings).collect();
        let decided_by = |id| mean(&sittings, |sitting| sitting.was_decided_by(id).into());
        let won_by = |id| results.iter().filter(|result| result.winner == Some(id)).count();
        Self {
            wins: FactionId::ALL.map(|id| (id, won_by(id))).into(),
            days_median: percentile(results.iter().map(|result| result.days).collect(), 0.5),
            first_wall_day_median: percentile(results.iter().filter_map(|result| result.first_wall_day).collect(), 0.5),
            betrayals_mean: mean(results, |result| result.betrayals),
            deals_mean: mean(results, |result| result.deals),
            deals_broken_mean: mean(results, |result| result.broken),
            contested_share: mean(&sittings, |sitting| sitting.is_contested().into()),
            decided_share: FactionId::ALL.map(|id| (id, decided_by(id))).into(),
            haul_mean: sum(|result| result.resources.into()) / sum(|result| result.expeditions as f64).max(1.0),
            fallen_share: sum(|result| result.fell as f64) / sum(|result| result.marched as f64).max(1.0),
            rules,
            seats,
        }
    }
}

impl Figures for Report<'_> {
    const KIND: &'static str = "campaign";

    fn lines(&self, games: usize) -> Vec<String> {
        let Self {
            days_median, first_wall_day_median, betrayals_mean, deals_mean, deals_broken_mean, haul_mean, ..
        } = *self;
        let mut lines = vec!["  faction   player    wins  share  95% interval".into()];
        for (&faction, &wins) in &self.wins {
            let ruler = self.seats[faction as usize];
            let house = &self.rules.factions[faction as usize];
            let share = percent(wins, games);
            let range = range(wins, games);
            lines.push(format!(
                "  {faction:9} {ruler:7} {wins:6} {share:5.0}% {range:>13}  {}, {}",
                house.name, house.temperament
            ));
        }
        let contested = 100.0 * self.contested_share;
        let decided: Vec<_> = self.decided_share.values().map(|share| format!("{:.0}%", 100.0 * share)).collect();
        let fallen = 100.0 * self.fallen_share;
        lines.extend([
            format!("  the median campaign took {days_median} days, with its first wall battle on day {first_wall_day_median}"),
            format!("  {betrayals_mean:.1} betrayals a campaign"),
            format!("  {deals_mean:.1} deals a campaign, and {deals_broken_mean:.1} promises broken"),
            format!("  {contested:.0}% of councils were contested; each seat's votes decided {}", decided.join(", ")),
            format!("  an expedition banks {haul_mean:.1} resources, and {fallen:.0}% of its party falls"),
        ]);
        lines
    }
}
