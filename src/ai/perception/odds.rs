//! Quick odds, for weighing hundreds of attacks at a time. They leave out grazes on suits and breathing gear.

use std::cell::RefCell;

use crate::battle::{Cause, Figure, INSTANT_DEATH_MARGIN, melee_dice, toughness};
use crate::content::{Dice, Level};

/// Remembers, for each handful of dice, the chance of each total or more.
#[derive(Default)]
pub struct Odds(RefCell<Vec<(Dice, Vec<f64>)>>);

impl Odds {
    pub fn at_least(&self, dice: Dice, target: i32) -> f64 {
        let (plain, mut tables) = (Dice::new(dice.count, dice.sides), self.0.borrow_mut());
        let index = tables.iter().position(|(known, _)| *known == plain).unwrap_or_else(|| {
            let mut rest = 1.0;
            let tail = |(_, chance)| {
                rest -= chance;
                rest + chance
            };
            tables.push((plain, plain.totals().map(tail).collect()));
            tables.len() - 1
        });
        tables[index].1.get((target - dice.bonus - dice.count).max(0) as usize).copied().unwrap_or(0.0)
    }

    /// The share of a figure that one wound roll takes.
    pub fn share(&self, level: &Level, damage: Dice, target: &Figure, cause: Cause) -> f64 {
        let toughness = toughness(level, target, cause);
        let (wound, kill) = (self.at_least(damage, toughness), self.at_least(damage, toughness + INSTANT_DEATH_MARGIN));
        kill + (wound - kill) / f64::from(target.wounds.max(1))
    }

    /// The share of `target` that `by` takes in one round of melee, whoever began it.
    pub fn melee_share(&self, level: &Level, by: &Figure, target: &Figure) -> f64 {
        // One 2D6 less another is 4D6 less 14.
        let edge = melee_dice(level, by).bonus - melee_dice(level, target).bonus;
        let wins = self.at_least(Dice::new(4, 6).plus(edge - 14), 1);
        wins * self.share(level, level.catalogue.kind(by.kind).melee_damage, target, Cause::Melee)
    }
}

/// 1 + `fade` + `fade`² and so on, for `count` terms.
pub fn fading_sum(fade: f64, count: i32) -> f64 {
    (0..count).fold(0.0, |sum, _| 1.0 + fade * sum)
}
