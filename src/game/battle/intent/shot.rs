//! A shot as it would be fired, with whom it could strike.

use crate::battle::{Aim, Cause, Figure, FireMode, Harm, Refusal, View, aim, harm, hit_chance, struck_squares};
use crate::board::Square;

pub struct Shot {
    pub aim: Aim,
    pub mode: FireMode,
    /// Where each wound roll would fall.
    pub struck: Vec<Square>,
}

impl Shot {
    pub fn of(view: &View, actor: &Figure, enemy: &Figure, mode: FireMode) -> Result<Self, Refusal> {
        let aim = aim(&view.level, &view.occupancy, actor, enemy, mode, false)?;
        let gun = view.level.catalogue.weapon(aim.weapon);
        Ok(Self { aim, mode, struck: struck_squares(&view.occupancy, actor, gun, enemy.at, mode) })
    }

    pub fn rolls_on(&self, figure: &Figure) -> usize {
        self.struck.iter().filter(|&&at| at == figure.at).count()
    }

    pub fn harm_to(&self, view: &View, figure: &Figure) -> Harm {
        let damage = view.level.catalogue.weapon(self.aim.weapon).damage;
        harm(&view.level, figure, damage, Cause::Shot, hit_chance(self.aim.needed), self.rolls_on(figure) as i32)
    }
}
