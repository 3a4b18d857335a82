//! What a figure's AP are worth if spent on attacks, from where it stands or from where it might.

use std::cell::OnceCell;

use super::abilities::{backlash, stagger_share};
use super::blasts::Blast;
use super::situation::Situation;
use crate::ai::{best, weights};
use crate::battle::{
    Cause, Figure, FireMode, Occupancy, Order, aim, breach_chance, cost, counter_share, gun_of, hit_chance,
    melee_share, mode_modifier, needs_air, wound_share,
};
use crate::content::Weapon;

/// What does not depend on the square, worked out once for one figure.
pub struct Arsenal<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    gun: Option<&'a Weapon>,
    targets: Vec<Target<'a>>,
    blasts: Vec<Blast<'a>>,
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
struct Attack {
    worth: f64,
    ap: i32,
    order: Order,
}

#[derive(Default)]
pub struct Volley {
    blows: Vec<Attack>,
    /// Not counted on twice, as it may be the last.
    blast: Option<Attack>,
}

impl Volley {
    /// The worth of spending up to `ap` on attacks, and the first of them.
    #[inline]
    pub fn best(&self, ap: i32) -> Option<(f64, &Order)> {
        if self.blows.is_empty() && self.blast.is_none() {
            return None;
        }
        let repeated = |blow: &Attack, ap: i32| blow.worth * fading_sum(weights::FOLLOW_UP, ap / blow.ap);
        let then = |ap: i32| weights::FOLLOW_UP * self.blows.iter().map(|blow| repeated(blow, ap)).fold(0.0, f64::max);
        let strongest = |ap| best(self.blows.iter().filter(|blow| blow.ap == ap).map(|blow| (blow.worth, blow)));
        let openers = (1..=cost::BLAST).filter_map(strongest).map(|(_, blow)| blow).chain(&self.blast);
        let worthwhile = openers.filter(|blow| blow.worth > 0.0 && blow.ap <= ap);
        best(worthwhile.map(|blow| (blow.worth + then(ap - blow.ap), &blow.order)))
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
        foes.retain(|foe| !situation.is_rival(foe) || situation.worth(figure, foe) > 0.0);
        let targets = foes.iter().map(|&foe| Target { foe, value: OnceCell::new() }).collect();
        let blasts = if figure.ap >= cost::BLAST {
            view.area_weapons(figure).into_iter().filter_map(|id| Blast::new(situation, figure, id, &foes)).collect()
        } else {
            Vec::new()
        };
        let fears_a_breach = !foes.is_empty() && needs_air(level, figure);
        let breach = if fears_a_breach { gun.and_then(|gun| breach_chance(level, gun)) } else { None };
        Self { situation, figure, gun, targets, blasts, miss_cost: weights::BREACH * breach.unwrap_or(0.0) }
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
        !self.targets.is_empty() || !self.blasts.is_empty()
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
        let TargetValue { worth, share } = self.value(target);
        let worth = worth - backlash(self.situation.view, figure, target.foe);
        let Ok(single) = aim(&self.situation.view.level, occupancy, figure, target.foe, FireMode::Single, false) else {
            return;
        };
        blows.reserve(3 * self.targets.len());
        let modes = [(FireMode::Single, 1), (FireMode::Aimed, 1), (FireMode::Burst, gun.shots)];
        for (mode, shots) in modes.into_iter().take(if gun.shots > 1 { 3 } else { 2 }) {
            let (_, modifier) = mode_modifier(mode);
            let hit = hit_chance((single.needed - modifier).max(2));
            let taken = 1.0 - (1.0 - hit * share).powi(shots);
            blows.push(Attack {
                worth: worth * taken - self.miss_cost * (1.0 - hit) * f64::from(shots),
                ap: cost::shot(mode),
                order: Order::Shoot { figure: figure.id, target: target.foe.id, mode },
            });
        }
    }
}

/// 1 + `fade` + `fade`² and so on, for `count` terms.
pub fn fading_sum(fade: f64, count: i32) -> f64 {
    (0..count).fold(0.0, |sum, _| 1.0 + fade * sum)
}
