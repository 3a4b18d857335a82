//! Shots, throws and melee.

use super::Action;
use crate::battle::steps::{MeleeRound, Shot, Step};
use crate::battle::{Figure, FireMode, Order, Refusal, Throw, View, aim, check_throw, cost, plan_throw};
use crate::board::Square;
use crate::content::{FigureId, Side, Weapon, WeaponId, WeaponTrait};

impl View {
    fn enemy(&self, id: FigureId) -> Result<&Figure, Refusal> {
        match self.figure(id) {
            Some(figure) if figure.side == self.side => Err(Refusal::NotAnEnemy),
            Some(figure) => Ok(figure),
            None if self.blips.iter().any(|blip| blip.id == id) => Err(Refusal::NotInSight),
            None => Err(Refusal::UnknownFigure),
        }
    }

    pub(super) fn shoot(&self, figure: &Figure, target: FigureId, mode: FireMode) -> Result<Action, Refusal> {
        aim(&self.level, &self.occupancy, figure, self.enemy(target)?, mode, false)?;
        let shot = Shot { figure: figure.id, target, mode, opportunity: false };
        Ok(Action { ap: cost::shot(mode), step: Step::Shoot(shot) })
    }

    pub(super) fn fight(&self, figure: &Figure, target: FigureId) -> Result<Action, Refusal> {
        if !self.enemy(target)?.at.is_beside(figure.at) {
            return Err(Refusal::NotAdjacent);
        }
        Ok(Action { ap: cost::fight(self.kind(figure)), step: Step::Fight(MeleeRound::new(figure.id, target, false)) })
    }

    /// Checks everything about a `blast` but its AP.
    pub fn can_throw(&self, figure: &Figure, id: WeaponId, at: Square) -> Result<&Weapon, Refusal> {
        if !figure.arms().any(|arm| arm.id == id) || !self.level.catalogue.weapon(id).is_area() {
            let is_empty = figure.weapon.is_some_and(|arm| arm.id == id && !arm.is_loaded());
            return Err(if is_empty { Refusal::OutOfAmmo } else { Refusal::NoSuchWeapon });
        }
        let weapon = self.level.catalogue.weapon(id);
        check_throw(&self.occupancy, figure, weapon, at)?;
        if weapon.is(WeaponTrait::NeedsAir) && (self.is_vacuum(figure.at) || self.is_vacuum(at)) {
            return Err(Refusal::NeedsAir);
        }
        Ok(weapon)
    }

    pub fn throw(&self, figure: &Figure, id: WeaponId, at: Square) -> Result<Throw, Refusal> {
        plan_throw(&self.occupancy, figure, self.can_throw(figure, id, at)?, at)
    }

    /// The teams at peace that an order is aimed at. A blast that only scatters onto one is an accident.
    pub fn truces_broken_by(&self, order: &Order) -> Vec<Side> {
        if !self.rules.starts_at_peace {
            return Vec::new();
        }
        let Some(squares) = self.squares_attacked(order) else { return Vec::new() };
        let is_hit = |&team: &Side| squares.iter().any(|&at| self.occupancy.side_at(at) == Some(team));
        self.level.team_sides().filter(|&team| self.occupancy.truce.holds(self.side, team)).filter(is_hit).collect()
    }

    fn squares_attacked(&self, order: &Order) -> Option<Vec<Square>> {
        match *order {
            Order::Shoot { target, .. } | Order::Fight { target, .. } => Some(vec![self.figure(target)?.at]),
            Order::Blast { figure, weapon, at } => Some(self.throw(self.figure(figure)?, weapon, at).ok()?.squares),
            _ => None,
        }
    }

    /// The different area weapons that a figure can still use.
    pub fn area_weapons(&self, figure: &Figure) -> Vec<WeaponId> {
        let mut ids = Vec::new();
        for arm in figure.arms().filter(|arm| self.level.catalogue.weapon(arm.id).is_area()) {
            if !ids.contains(&arm.id) {
                ids.push(arm.id);
            }
        }
        ids
    }
}
