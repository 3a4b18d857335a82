//! What a figure's AP are worth if spent on attacks, from where it stands or from where it might.

use std::cell::OnceCell;

use super::abilities::{backlash, stagger_share};
use super::blasts::Blast;
use super::situation::Situation;
use crate::ai::{best, weights};
use crate::battle::{
    Cause, Figure, FireMode, Occupancy, Order, Sighting, breach_chance, cost, counter_share, gun_of, hit_chance,
    melee_share, needed, needs_air, place_to_stand, struck_squares, wound_share,
};
use crate::content::{KindTrait, Weapon};

/// What does not depend on the square, worked out once for one figure.
pub struct Arsenal<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    gun: Option<&'a Weapon>,
    targets: Vec<Target<'a>>,
    blasts: Vec<Blast<'a>>,
    /// The fallen friends that it might patch up.
    patients: Vec<&'a Figure>,
    /// What each miss costs in risk to the hull.
    miss_cost: f64,
}

struct Target<'a> {
    foe: &'a Figure,
    /// Most targets are never in sight, so this waits until one is.
    value: OnceCell<TargetValue>,
}

#[derive(Clone, Copy)]
struct TargetValue {
    worth: f64,
    /// The share of it that one hit takes.
    share: f64,
}

/// One shot, burst or round of melee.
pub struct Attack {
    worth: f64,
    pub ap: i32,
    pub order: Order,
}

#[derive(Default)]
pub struct Volley {
    blows: Vec<Attack>,
    /// Not counted on twice, as it may be the last.
    blast: Option<Attack>,
    aid: Option<Attack>,
}

impl Volley {
    /// The worth of spending up to `ap` on attacks, and the first of them.
    #[inline]
    pub fn best(&self, ap: i32) -> Option<(f64, &Order)> {
        if self.is_empty() {
            return None;
        }
        best(self.openers(ap, self.strongest_blows()).map(|(worth, attack)| (worth, &attack.order)))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.blows.is_empty() && self.blast.is_none() && self.aid.is_none()
    }

    pub fn blows(&self) -> impl Iterator<Item = &Attack> {
        self.blows.iter()
    }

    /// The best for each price in AP.
    pub fn strongest_blows(&self) -> impl Iterator<Item = &Attack> {
        let strongest = |ap| best(self.blows.iter().filter(|blow| blow.ap == ap).map(|blow| (blow.worth, blow)));
        (1..=cost::shot(FireMode::Aimed)).filter_map(strongest).map(|(_, blow)| blow)
    }

    /// The worth of spending up to `ap` on attacks: for opening with each of these blows, with the blast and with aid.
    pub fn openers<'v>(
        &'v self,
        ap: i32,
        blows: impl Iterator<Item = &'v Attack>,
    ) -> impl Iterator<Item = (f64, &'v Attack)> {
        let repeated = |blow: &Attack, ap: i32| blow.worth * fading_sum(weights::FOLLOW_UP, ap / blow.ap);
        let then = move |ap| weights::FOLLOW_UP * self.blows.iter().map(|blow| repeated(blow, ap)).fold(0.0, f64::max);
        let openers = blows.chain(&self.blast).chain(&self.aid);
        let worthwhile = openers.filter(move |attack| attack.worth > 0.0 && attack.ap <= ap);
        worthwhile.map(move |attack| (attack.worth + then(ap - attack.ap), attack))
    }
}

impl<'a> Arsenal<'a> {
    pub fn new(situation: &'a Situation<'a>, figure: &'a Figure) -> Self {
        let view = situation.view;
        let level = &situation.view.level;
        let range = figure.arms().map(|arm| level.catalogue.weapon(arm.id).long).max().unwrap_or(1);
        let mut foes = situation.foes_near(figure.at, range + figure.ap);
        // One that it could not see from anywhere in reach may still be caught by a blast beside it.
        foes.retain(|foe| view.deck().may_see_near(foe.at, figure.at, figure.ap) || situation.weights.throws_between);
        let gun = gun_of(level, figure).ok().map(|(_, gun)| gun);
        let targets = foes.iter().map(|&foe| Target { foe, value: OnceCell::new() }).collect();
        let blasts = if figure.ap >= cost::BLAST {
            view.area_weapons(figure).into_iter().filter_map(|id| Blast::new(situation, figure, id, &foes)).collect()
        } else {
            Vec::new()
        };
        let fears_a_breach = !foes.is_empty() && needs_air(level, figure);
        let breach = if fears_a_breach { gun.and_then(|gun| breach_chance(level, gun)) } else { None };
        let mut patients: Vec<_> = situation.patients().collect();
        patients
            .retain(|fallen| fallen.at.steps_to(figure.at) <= figure.ap && !view.kind(figure).is(KindTrait::Creature));
        Self { situation, figure, gun, targets, blasts, patients, miss_cost: weights::BREACH * breach.unwrap_or(0.0) }
    }

    /// The attacks that `figure` could open with where it stands.
    pub fn volley(&self, occupancy: &Occupancy, figure: &Figure) -> Volley {
        let mut volley = Volley::default();
        if figure.ap == 0 {
            return volley;
        }
        for target in &self.targets {
            if figure.at.is_beside(target.foe.at) {
                volley.blows.push(self.fight(figure, target));
            }
            self.add_shots(occupancy, figure, target, &mut volley.blows);
        }
        volley.aid = self.patch_up(occupancy, figure);
        if figure.ap < cost::BLAST {
            return volley;
        }
        let blasts = self.blasts.iter().filter_map(|blast| {
            let (worth, at) = blast.best(occupancy, figure)?;
            Some((worth, Order::Blast { figure: figure.id, weapon: blast.id, at }))
        });
        volley.blast = best(blasts).map(|(worth, order)| Attack { worth, ap: cost::BLAST, order });
        volley
    }

    pub fn has_targets(&self) -> bool {
        !self.targets.is_empty() || !self.blasts.is_empty() || !self.patients.is_empty()
    }

    fn value(&self, target: &Target) -> TargetValue {
        let foe = target.foe;
        let share = |gun: &Weapon| {
            let wounded = wound_share(&self.situation.view.level, gun.damage, foe, Cause::Shot);
            wounded + (1.0 - wounded) * stagger_share(gun, foe)
        };
        *target.value.get_or_init(|| TargetValue {
            worth: self.situation.worth(self.figure, foe),
            share: self.gun.map_or(0.0, share),
        })
    }

    fn fight(&self, figure: &Figure, target: &Target) -> Attack {
        let view = self.situation.view;
        let dealt = melee_share(&view.level, figure, target.foe);
        let taken = counter_share(&view.level, target.foe, figure);
        let worth = self.value(target).worth - backlash(view, figure, target.foe);
        Attack {
            worth: worth * dealt - f64::from(figure.points) * taken,
            ap: cost::fight(view.kind(figure)),
            order: Order::Fight { figure: figure.id, target: target.foe.id },
        }
    }

    fn add_shots(&self, occupancy: &Occupancy, figure: &Figure, target: &Target, blows: &mut Vec<Attack>) {
        let Some(gun) = self.gun else { return };
        if figure.ap < cost::shot(FireMode::Single) || !occupancy.sees(target.foe.at, figure.at) {
            return;
        }
        let view = self.situation.view;
        let Ok(sighting) = Sighting::of(&view.level, occupancy, figure, gun, target.foe) else { return };
        blows.reserve(3 * self.targets.len());
        for mode in FireMode::ALL.into_iter().take(if gun.shots > 1 { 3 } else { 2 }) {
            let Ok(modifiers) = sighting.modifiers(figure, gun, mode) else { return };
            let hit = hit_chance(needed(&modifiers));
            if hit < self.situation.weights.least_chance || figure.ap < cost::shot(mode) {
                continue;
            }
            let worth = match mode {
                FireMode::Burst => self.worth_of_burst(occupancy, figure, gun, target),
                FireMode::Single | FireMode::Aimed => self.worth_of_hits(figure, target, 1),
            };
            blows.push(Attack {
                worth: worth * hit - self.miss_cost * (1.0 - hit),
                ap: cost::shot(mode),
                order: Order::Shoot { figure: figure.id, target: target.foe.id, mode },
            });
        }
    }

    fn worth_of_hits(&self, figure: &Figure, target: &Target, hits: usize) -> f64 {
        let TargetValue { worth, share } = self.value(target);
        (worth - backlash(self.situation.view, figure, target.foe)) * (1.0 - (1.0 - share).powi(hits as i32))
    }

    fn worth_of_burst(&self, occupancy: &Occupancy, figure: &Figure, gun: &Weapon, target: &Target) -> f64 {
        let at = target.foe.at;
        if !self.targets.iter().any(|other| other.foe.at.radius_to(at) == 1) {
            return self.worth_of_hits(figure, target, gun.shots as usize);
        }
        let struck = struck_squares(occupancy, figure, gun, at, FireMode::Burst);
        let hits_on = |other: &Target| struck.iter().filter(|&&at| at == other.foe.at).count();
        self.targets.iter().map(|other| self.worth_of_hits(figure, other, hits_on(other))).sum()
    }

    /// Getting a friend back on its feet is weighed as an attack is.
    fn patch_up(&self, occupancy: &Occupancy, figure: &Figure) -> Option<Attack> {
        let ap = cost::patch_up(self.situation.view.kind(figure));
        let is_in_reach = |fallen: &&&Figure| {
            fallen.at.is_beside(figure.at) && place_to_stand(occupancy, fallen, figure.at).is_some()
        };
        let fallen = self.patients.iter().filter(is_in_reach).max_by_key(|fallen| fallen.points)?;
        let worth = self.situation.weights.rescue * f64::from(fallen.points);
        Some(Attack { worth, ap, order: Order::PatchUp { figure: figure.id, target: fallen.id } })
    }
}

/// 1 + `fade` + `fade`² and so on, for `count` terms.
pub fn fading_sum(fade: f64, count: i32) -> f64 {
    (0..count).fold(0.0, |sum, _| 1.0 + fade * sum)
}
