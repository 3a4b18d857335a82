//! `derelict campaign`: `template`, `check` and `simulate`

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;
use strum::VariantArray;

use super::Failure;
use super::batch::Batch;
use super::options::{named, parse_pair};
use super::terminal::{complain, print_data, say};
use crate::campaign::{CampaignPrompt, Errand, FactionId, News, Place, Sitting};
use crate::content::{CampaignRules, Library, count};
use crate::play::short_seed;
use crate::play::{CampaignSession, interval, percentile};
use crate::save::Ruler;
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
    batch: Batch,
    /// The seed of the first game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who heads faction1 to faction4: easy, normal, hard, idle, hoarder, bunker, random or rush
    #[arg(long, value_name = "factionN=PLAYER", value_parser = parse_seat)]
    seat: Vec<(FactionId, Ruler)>,
    /// One of the file's variants, such as short or hard
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_seat(text: &str) -> Result<(FactionId, Ruler), String> {
    let (faction, player) = parse_pair(text)?;
    let machines: Vec<_> = Ruler::VARIANTS.iter().copied().filter(|ruler| ruler.policy().is_some()).collect();
    Ok((named(&faction, FactionId::VARIANTS)?, named(&player, &machines)?))
}

fn load(name: &str) -> Result<Arc<CampaignRules>, Failure> {
    let (rules, warnings) = load_campaign(&Library::Campaigns.find(name)?)?;
    complain(warnings);
    Ok(rules)
}

pub fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Check { file } => super::check::run_as(Library::Campaigns, file),
        Command::Simulate(args) => simulate(args),
        Command::Template => {
            let shipped = Library::Campaigns.shipped().iter().filter(|file| file.id == SHIPPED);
            Ok(print_data(&shipped.map(|file| file.text.as_str()).collect::<String>())?)
        }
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
    refused_orders: usize,
}

fn play(mut session: CampaignSession) -> CampaignResult {
    while session.step() {}
    let campaign = session.campaign();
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
            News::Recovery { .. } if is_day => result.fell += 1,
            News::Banked { goods, .. } => {
                result.resources += goods.total();
                result.expeditions += 1;
            }
            _ => {}
        }
    }
    let winner = if let CampaignPrompt::Over(winner) = campaign.prompt() { Some(winner) } else { None };
    result.sittings = Sitting::all(campaign.chronicle()).collect();
    CampaignResult { winner, days: campaign.day(), refused_orders: session.refused_orders, ..result }
}

#[derive(Serialize)]
struct Report {
    campaign: String,
    games: usize,
    seed: u64,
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
    refused_orders: usize,
    timing: BTreeMap<&'static str, f64>,
}

fn simulate(args: &Simulation) -> Result<(), Failure> {
    let rules = load(&args.file)?;
    let seed = args.seed.unwrap_or_else(short_seed);
    let mut seats = [Ruler::Normal; 4];
    args.seat.iter().for_each(|&(faction, ruler)| seats[faction as usize] = ruler);
    let rules = match &args.variant {
        Some(name) => {
            let names: Vec<_> = rules.variants.iter().map(|variant| variant.name).collect();
            let wanted = rules.variants.iter().find(|variant| variant.name.as_str().eq_ignore_ascii_case(name));
            let known = names.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
            let unknown = || Failure::Usage(format!("the campaign has no variant `{name}`; it has: {known}"));
            Arc::new(rules.varied(wanted.ok_or_else(unknown)?))
        }
        None => rules,
    };
    let started = Instant::now();
    let results = args.batch.play(&rules.id, seed, |seed| play(CampaignSession::start(rules.clone(), seed, seats)))?;
    let sum = |of: fn(&CampaignResult) -> f64| results.iter().map(of).sum::<f64>();
    let sittings = || results.iter().flat_map(|result| &result.sittings);
    let share = |wanted: &dyn Fn(&Sitting) -> bool| {
        sittings().filter(|one| wanted(one)).count() as f64 / sittings().count().max(1) as f64
    };
    let report = Report {
        deals_mean: sum(|result| result.deals as f64) / results.len() as f64,
        deals_broken_mean: sum(|result| result.broken as f64) / results.len() as f64,
        contested_share: share(&Sitting::is_contested),
        decided_share: FactionId::ALL.map(|id| (id, share(&|one| one.was_decided_by(id)))).into(),
        campaign: rules.id.clone(),
        games: results.len(),
        seed,
        wins: FactionId::ALL.map(|id| (id, results.iter().filter(|result| result.winner == Some(id)).count())).into(),
        days_median: percentile(results.iter().map(|result| result.days).collect(), 0.5),
        first_wall_day_median: percentile(results.iter().filter_map(|result| result.first_wall_day).collect(), 0.5),
        betrayals_mean: sum(|result| result.betrayals as f64) / results.len() as f64,
        haul_mean: sum(|result| result.resources.into()) / sum(|result| result.expeditions as f64).max(1.0),
        fallen_share: sum(|result| result.fell as f64) / sum(|result| result.marched as f64).max(1.0),
        refused_orders: results.iter().map(|result| result.refused_orders).sum(),
        timing: [("seconds", started.elapsed().as_secs_f64())].into(),
    };
    if args.json {
        return Ok(print_data(&(serde_json::to_string(&report).map_err(io::Error::from)? + "\n"))?);
    }
    Ok(say(report.table(&rules, seats))?)
}

impl Report {
    fn table(&self, rules: &CampaignRules, seats: [Ruler; 4]) -> String {
        let Self { campaign, games, seed, days_median, first_wall_day_median, betrayals_mean, haul_mean, .. } = self;
        let mut lines = vec![
            format!("{campaign}: {} from seed {seed}, in {:.1} s", count(*games, "campaign"), self.timing["seconds"]),
            "  faction   player    wins  share  95% interval".into(),
        ];
        for ((faction, &wins), (ruler, house)) in self.wins.iter().zip(seats.iter().zip(&rules.factions)) {
            let share = 100.0 * wins as f64 / *games as f64;
            let (low, high) = interval(wins, *games);
            let range = format!("{low:.0}–{high:.0}%");
            lines.push(format!(
                "  {faction:9} {ruler:7} {wins:6} {share:5.0}% {range:>13}  {}, {}",
                house.name, house.temperament
            ));
        }
        lines.push(format!(
            "  the median campaign took {days_median} days, with its first wall battle on day {first_wall_day_median}"
        ));
        lines.push(format!("  {betrayals_mean:.1} betrayals a campaign"));
        lines.push(format!(
            "  {:.1} deals a campaign, and {:.1} promises broken",
            self.deals_mean, self.deals_broken_mean
        ));
        let decided: Vec<_> = self.decided_share.values().map(|share| format!("{:.0}%", 100.0 * share)).collect();
        lines.push(format!(
            "  {:.0}% of councils were contested; each seat's votes decided {}",
            100.0 * self.contested_share,
            decided.join(", ")
        ));
        lines.push(format!(
            "  an expedition banks {haul_mean:.1} resources, and {:.0}% of its party falls",
            100.0 * self.fallen_share
        ));
        lines.push(format!("  the rules refused {} of the AI's orders", self.refused_orders));
        lines.join("\n")
    }
}
