//! Trying out prices: how teams of one kind of figure do beside the standard team, with `normal` in every seat.

use rayon::prelude::*;
use strum::VariantArray;

use super::arena::{self, Fault};
use crate::ai::{Skill, script};
use crate::battle::{Setup, buying_faults, hire};
use crate::content::{Atmosphere, Catalogue, KindId, Level, Quality, Recruit, Side, WeaponId, WeaponTrait};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    levels: Vec<String>,
    /// Games for each team on each level
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// The values of armour to try
    #[arg(long, value_delimiter = ',', default_value = "1")]
    armour: Vec<i32>,
    /// Only the teams whose names hold one of these
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Fault> {
    let levels = args.levels.iter().map(|name| arena::named(name)).collect::<Result<Vec<_>, _>>()?;
    let row = |name: String, buy: &dyn Fn(&Level) -> Vec<Recruit>| {
        if args.only.is_empty() || args.only.iter().any(|part| name.contains(part)) {
            let shares: Vec<_> =
                levels.iter().map(|level| 100 * wins(level, buy(level), args.games) / args.games as usize).collect();
            let each: String = shares.iter().map(|share| format!("{share:4}")).collect();
            println!("{name:28} {:3}% |{each}", shares.iter().sum::<usize>() / shares.len());
        }
    };
    row("standard".into(), &hire);
    for (&id, weapon) in Catalogue::shipped().weapons.iter().filter(|(_, weapon)| !weapon.withheld) {
        if weapon.is(WeaponTrait::Thrown) {
            let figure = Recruit {
                quality: Quality::Veteran,
                weapon: Some(WeaponId::new("rifle")),
                armour: 1,
                gear: vec![id; 2],
                ..Recruit::plain(KindId::new("trooper"))
            };
            row(format!("two of {id} each"), &|level| alike(level, &figure));
            continue;
        }
        for &quality in Quality::VARIANTS {
            for &armour in &args.armour {
                let figure = Recruit {
                    quality,
                    weapon: Some(id),
                    armour,
                    gear: vec![WeaponId::new("grenade")],
                    ..Recruit::plain(KindId::new("trooper"))
                };
                row(format!("{quality} {id}, armour {armour}"), &|level| alike(level, &figure));
            }
        }
    }
    Ok(())
}

/// A leader and as many troopers as may be bought, all equipped as `figure`. In vacuum their armour is suits.
fn alike(level: &Level, figure: &Recruit) -> Vec<Recruit> {
    let figure = match level.atmosphere {
        Atmosphere::Vacuum => Recruit { suit: figure.armour.max(1), armour: 0, ..figure.clone() },
        _ => Recruit { suit: hire(level)[0].suit, ..figure.clone() },
    };
    let team = |troopers: usize| {
        let mut team = vec![figure.clone(); 1 + troopers];
        team[0].kind = KindId::new("leader");
        team
    };
    (0..30).rev().map(team).find(|team| buying_faults(level, team).is_empty()).unwrap_or_else(|| team(0))
}

fn wins(level: &Level, team: Vec<Recruit>, games: u64) -> usize {
    let is_won = |&seed: &u64| {
        let setup = Setup { rosters: [(Side::Team1, team.clone())].into(), ..Setup::new(level.clone(), seed) };
        let winner = arena::play(
            &setup,
            |_, view, so_far| script::decide(view, so_far, Skill::Normal.weights(view), None),
            arena::winner,
        );
        winner == Some(Side::Team1)
    };
    (0..games).into_par_iter().filter(is_won).count()
}
