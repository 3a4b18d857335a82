//! `derelict generate`

use strum::VariantArray;

use super::Failure;
use super::options::named;
use super::terminal::print_data;
use crate::content::Scenario;
use crate::play::short_seed;
use crate::workshop::{Blueprint, WreckJob, generate};

#[derive(clap::Args)]
pub struct Args {
    /// cold, robot, inhabited, infested or last_stand
    #[arg(long, value_name = "S", value_parser = |text: &str| named(text, Scenario::VARIANTS))]
    scenario: Scenario,
    /// The same seed gives the same ship [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In squares, from 20x12 to 256x256 [default: 40x22]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[i32; 2]>,
    /// How many teams board it [default: 1, or 2 for cold]
    #[arg(long, value_name = "N")]
    teams: Option<usize>,
    /// Put spitters, bursters, lurkers and carriers in the hive
    #[arg(long)]
    strains: bool,
    /// What a lone team is to do: plain, recover, hunt, vault, scuttle or hold [default: by the seed]
    #[arg(long, value_name = "J", value_parser = |text: &str| named(text, WreckJob::VARIANTS))]
    job: Option<WreckJob>,
    /// Make each side of the ship the image of the other
    #[arg(long)]
    mirrored: bool,
}

fn parse_size(text: &str) -> Result<[i32; 2], &'static str> {
    const HINT: &str = "write it like 40x22";
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(HINT)?;
    let side = |digits: &str| digits.trim().parse().map_err(|_| HINT);
    Ok([side(width)?, side(height)?])
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let usual = Blueprint::new(args.scenario, args.seed.unwrap_or_else(short_seed));
    let blueprint = Blueprint {
        size: args.size.unwrap_or(usual.size),
        teams: args.teams.unwrap_or(usual.teams),
        strains: args.strains,
        mirrored: args.mirrored,
        job: args.job,
        ..usual
    };
    let file = generate(blueprint).map_err(Failure::Input)?;
    Ok(print_data(&format!("# {}\n{}", command_for(blueprint), file.text))?)
}

/// The command that gives the same ship again.
fn command_for(blueprint: Blueprint) -> String {
    let Blueprint { scenario, seed, size: [width, height], teams, strains, mirrored, job } = blueprint;
    let mut command =
        format!("derelict generate --scenario {scenario} --seed {seed} --size {width}x{height} --teams {teams}");
    if strains {
        command += " --strains";
    }
    if mirrored {
        command += " --mirrored";
    }
    if let Some(job) = job {
        command += &format!(" --job {job}");
    }
    command
}
