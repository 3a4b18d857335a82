//! `train judge`: of the positions to which the judge gives each chance, how many are won.

use std::path::PathBuf;

use rayon::prelude::*;

use super::arena::{self, Fault};
use super::courses::{self, CHECKING_SEEDS, role_in};
use super::folder;
use crate::ai::model::Model;
use crate::ai::{Mind, Role, Skill, position};
use crate::battle::{Battle, Prompt, Setup, View};
use crate::content::Level;

/// Each column takes the positions within five points of its chance.
const CHANCES: [f32; 5] = [0.1, 0.3, 0.5, 0.7, 0.9];
const WITHIN: f32 = 0.05;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "FOLDER", default_value = folder::SHIPPED)]
    model: PathBuf,
    /// Games of each sort of battle, with `hard` in every seat
    #[arg(long, default_value_t = 2000)]
    games: u64,
    /// The first seed of the ships
    #[arg(long, default_value_t = CHECKING_SEEDS.start)]
    ships: u64,
}

/// A position before one of a side's activations.
struct Judged {
    role: Role,
    chance: f32,
    is_won: bool,
}

pub fn run(args: &Args) -> Result<(), Fault> {
    let model = folder::read(&args.model)?;
    println!("Per cent won (of so many positions), by the chance that the judge gave");
    println!("{:20}{}", "", CHANCES.map(|chance| format!("{:14.0}", 100.0 * chance)).concat());
    for course in courses::load(&[], &(args.ships..args.ships + CHECKING_SEEDS.count() as u64))? {
        let game = |seed: u64| play(&model, &course.generated[seed as usize % course.generated.len()], seed);
        let judged: Vec<_> = (1..=args.games).into_par_iter().flat_map_iter(game).collect();
        let mut roles: Vec<_> = judged.iter().map(|one| one.role).collect();
        roles.sort();
        roles.dedup();
        for role in roles {
            println!(
                "{:20}{}  in {}",
                role.to_string(),
                CHANCES.map(|chance| cell(&judged, role, chance)).concat(),
                course.sort
            );
        }
    }
    Ok(())
}

fn cell(judged: &[Judged], role: Role, chance: f32) -> String {
    let near = judged.iter().filter(|one| one.role == role && (one.chance - chance).abs() <= WITHIN);
    let count = near.clone().count();
    format!("{:6} ({count:5})", 100 * near.filter(|one| one.is_won).count() / count.max(1))
}

fn play(model: &Model, level: &Level, seed: u64) -> Vec<Judged> {
    let mut chances = Vec::new();
    let decide = |_: &Battle, view: &View, so_far: &_| {
        if view.prompt == Some(Prompt::Activate) {
            let inputs = position::inputs_of(view, false);
            chances.push((view.side, position::chance_of_winning(model.networks_for(view), &inputs)));
        }
        Mind::Skilled(Skill::Hard).decide_by(model, view, so_far, seed)
    };
    let winner = arena::play(&Setup::new(level.clone(), seed), decide, arena::winner);
    let judged = |(side, chance)| Judged { role: role_in(level, side), chance, is_won: winner == Some(side) };
    chances.into_iter().map(judged).collect()
}
