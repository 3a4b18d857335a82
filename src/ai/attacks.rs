//! What each attack is worth, from the same odds that the player is shown.

use super::errands::{burns_nests, is_burner};
use super::{Skill, best, weights};
use crate::battle::{
    Cause, Field, Figure, FireMode, Harm, NEST_TOUGHNESS, Order, View, aim, blast_damage, breach_chance, cost, duel,
    harm, hit_chance, is_gasproof, needs_air, plan_throw,
};
use crate::board::Square;
use crate::content::{Scenario, WeaponId, WeaponTrait};

/// A figure that might attack. It may be imagined on another square, with a field to match.
pub struct Attacker<'a> {
    pub view: &'a View,
    pub field: &'a Field,
    pub figure: &'a Figure,
    pub skill: Skill,
}

impl Attacker<'_> {
    /// The attack worth most for each AP that it costs.
    pub fn best(&self) -> Option<(f64, Order)> {
        if self.figure.blip {
            return None;
        }
        best(self.shots().chain(self.fights()).chain(self.blasts()))
    }

    /// The points that this harm takes from a figure's side, and the danger that it removes.
    fn worth(&self, target: &Figure, harm: Harm) -> f64 {
        let mut worth = f64::from(target.points);
        if target.side != self.figure.side {
            worth += weights::MENACE * f64::from((weights::MENACE_RANGE - target.at.distance(self.figure.at)).max(0));
            let carries = !target.counters.is_empty() || (!self.view.nests.is_empty() && is_burner(self.view, target));
            worth += if carries && self.skill == Skill::Hard { weights::CARRIER } else { 0.0 };
        }
        worth * (harm.kill + (harm.wound - harm.kill) / f64::from(target.wounds.max(1)))
    }

    /// Rival teams are fought only for the counters that they carry.
    fn targets(&self) -> impl Iterator<Item = &Figure> {
        let is_fair_game =
            |enemy: &&Figure| !(enemy.side.is_team() && self.figure.side.is_team()) || !enemy.counters.is_empty();
        self.view.enemies().filter(is_fair_game)
    }

    fn shots(&self) -> impl Iterator<Item = (f64, Order)> {
        let (level, figure) = (&self.view.level, self.figure);
        let in_sight =
            self.targets().filter(move |target| figure.weapon.is_some() && self.field.sees(figure.at, target.at));
        let options = in_sight.flat_map(|target| FireMode::ALL.map(|mode| (target, mode)));
        options.filter(|&(_, mode)| cost::shot(mode) <= figure.ap).filter_map(move |(target, mode)| {
            let aim = aim(level, self.field, figure, target, mode, false).ok()?;
            let (weapon, hit) = (level.catalogue.weapon(aim.weapon), hit_chance(aim.needed));
            let breaches = breach_chance(level, weapon).filter(|_| needs_air(level, figure)).unwrap_or(0.0)
                * (1.0 - hit)
                * f64::from(aim.shots);
            let worth = self.worth(target, harm(level, target, weapon.damage, Cause::Shot, hit, aim.shots))
                - weights::BREACH * breaches;
            // An AP that would be left over is as good as spent.
            let ap = if figure.ap - cost::shot(mode) == 1 { figure.ap } else { cost::shot(mode) };
            Some((worth / f64::from(ap), Order::Shoot { figure: figure.id, target: target.id, mode }))
        })
    }

    fn fights(&self) -> impl Iterator<Item = (f64, Order)> {
        let (figure, ap) = (self.figure, cost::fight(self.view.kind(self.figure)));
        self.targets().filter(move |target| target.at.is_beside(figure.at) && ap <= figure.ap).map(move |target| {
            let odds = duel(&self.view.level, figure, target);
            let worth = self.worth(target, odds.dealt) - self.worth(figure, odds.taken);
            (worth / f64::from(ap), Order::Fight { figure: figure.id, target: target.id })
        })
    }

    fn blasts(&self) -> impl Iterator<Item = (f64, Order)> {
        let (view, figure) = (self.view, self.figure);
        let weapons = view.area_weapons(figure).into_iter().filter(|_| figure.ap >= cost::BLAST);
        weapons.flat_map(move |weapon| {
            let marks = self.targets().map(|target| target.at).chain(view.nests.iter().map(|nest| nest.at));
            marks.filter_map(move |at| {
                Some((self.blast(weapon, at)? / f64::from(cost::BLAST), Order::Blast { figure: figure.id, weapon, at }))
            })
        })
    }

    /// Everyone and every nest that it may catch, scatter included, less the price of the ammunition.
    pub fn blast(&self, id: WeaponId, at: Square) -> Option<f64> {
        let (view, field, figure) = (self.view, self.field, self.figure);
        let weapon = view.level.catalogue.weapon(id);
        if figure.at.distance(at) > weapon.long
            || (weapon.is(WeaponTrait::NeedsAir) && (view.is_vacuum(at) || view.is_vacuum(figure.at)))
        {
            return None;
        }
        let throw = plan_throw(field, figure, weapon, at).ok()?;
        let landings = throw.landings(field);
        let caught = |square| throw.chance_to_catch(field, weapon, &landings, square);
        let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
        let mut worth = view.blips.iter().map(|blip| caught(blip.at) * weights::BLIP / 2.0).sum::<f64>();
        for other in view.figures.iter().map(|other| if other.id == figure.id { figure } else { other }) {
            let chance = caught(other.at);
            if chance > 0.0 && !(cause == Cause::Gas && is_gasproof(&view.level, other)) {
                let loss = self
                    .worth(other, harm(&view.level, other, blast_damage(field, weapon, other.at), cause, chance, 1));
                worth += if other.side == figure.side { -weights::FRIENDLY_FIRE * loss } else { loss };
            }
        }
        let mut price = weights::AMMUNITION;
        if weapon.is(WeaponTrait::DestroysNests) {
            let burnt = view.nests.iter().map(|nest| caught(nest.at)).sum::<f64>()
                * weapon.damage.chance_of_at_least(NEST_TOUGHNESS);
            worth += burnt * if figure.side.is_team() { weights::NEST } else { -weights::NEST };
            let burners = view.own().flat_map(Figure::arms).filter(|&arm| burns_nests(view, arm));
            let is_scarce = burners.map(|arm| arm.uses.unwrap_or(100)).sum::<i32>()
                <= weights::BURNERS_KEPT * view.nests.len() as i32;
            if is_scarce && view.level.scenario == Scenario::Infested {
                price = weights::LAST_BURNERS;
            }
        }
        Some(worth - price)
    }
}
