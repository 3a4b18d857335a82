//! The chance of winning from a position: a logistic function of its features, with weights fitted to self-play.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::{Display, VariantArray};

use super::features::{self, Feature, Features};
use crate::battle::{Battle, Ruleset, Victory};
use crate::content::{Level, Side};

/// Each sort of battle has its own weights, under this name in assets/judge.toml.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Sort {
    Robot,
    Inhabited,
    Infested,
    LastStand,
    Rescue,
    Objectives,
    Race,
}

impl Sort {
    pub fn of(level: &Level) -> Self {
        let rules = Ruleset::of(level);
        if rules.is_race {
            return Self::Race;
        }
        if !level.objectives.is_empty() {
            return Self::Objectives;
        }
        match rules.victory {
            Victory::Nests => Self::Infested,
            Victory::HoldOut | Victory::Wall => Self::LastStand,
            Victory::Rescue => Self::Rescue,
            _ if rules.has_alien_doors => Self::Inhabited,
            Victory::Claims | Victory::Salvage | Victory::Expedition => Self::Robot,
        }
    }
}

fn weights(sort: Sort) -> &'static Features {
    static FITTED: LazyLock<Vec<Features>> = LazyLock::new(|| {
        let tables: BTreeMap<String, BTreeMap<String, f64>> =
            toml::from_str(include_str!("../../../assets/judge.toml")).expect("assets/judge.toml is tables of numbers");
        let weight = |sort: &Sort, feature: Feature| tables.get(&sort.to_string())?.get(&feature.to_string()).copied();
        Sort::VARIANTS
            .iter()
            .map(|sort| std::array::from_fn(|index| weight(sort, Feature::VARIANTS[index]).unwrap_or(0.0)))
            .collect()
    });
    &FITTED[sort as usize]
}

pub fn chance(weights: &Features, features: &Features) -> f64 {
    let sum: f64 = weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum();
    1.0 / (1.0 + libm::exp(-sum))
}

/// The defender's is what the teams leave.
pub fn chance_of_winning(battle: &Battle, side: Side) -> f64 {
    let of_team = |team| chance(weights(Sort::of(battle.level())), &features::of(battle, team));
    match battle.outcome() {
        Some(outcome) => f64::from(outcome.winner == Some(side)),
        None if side.is_team() => of_team(side),
        None => 1.0 - battle.level().team_sides().map(of_team).sum::<f64>(),
    }
}
