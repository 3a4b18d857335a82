//! Shots, throws and melee.

use super::Action;
use crate::battle::steps::{Bout, Shot, Step};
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

    pub(super) fn shoot(&self, figure: &Figure, target: FigureId, mode: FireMode) -> Action {
        aim(&self.level, &self.occupancy, figure, self.enemy(target)?, mode, false)?;
        Ok((cost::shot(mode), Step::Shoot(Shot { figure: figure.id, target, mode, opportunity: false })))
    }

    pub(super) fn fight(&self, figure: &Figure, target: FigureId) -> Action {
        if !self.enemy(target)?.at.is_beside(figure.at) {
            return Err(Refusal::NotAdjacent);
        }
        Ok((cost::fight(self.kind(figure)), Step::Fight(Bout::new(figure.id, target, false))))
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
        let squares = match *order {
            _ if !self.rules.starts_at_peace => return Vec::new(),
            Order::Shoot { target, .. } | Order::Fight { target, .. } => self.figure(target).map(|one| vec![one.at]),
            Order::Blast { figure, weapon, at } => {
                self.figure(figure).and_then(|thrower| Some(self.throw(thrower, weapon, at).ok()?.squares))
            }
            _ => None,
        };
        let is_hit = |&team: &Side| squares.iter().flatten().any(|&at| self.occupancy.side_at(at) == Some(team));
        self.level.team_sides().filter(|&team| self.occupancy.truce.holds(self.side, team)).filter(is_hit).collect()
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
