//! What a figure's AP are worth if spent on attacks, from where it stands or from where it might.

use super::blasts::BlastMap;
use super::situation::Situation;
use crate::ai::{best, weights};
use crate::battle::{
    Cause, Figure, FireMode, Occupancy, Order, aim, breach_chance, cost, gun_of, hit_chance, melee_share,
    mode_modifier, needs_air, wound_share,
};

/// What does not depend on the square, worked out once for one figure.
pub struct Arsenal<'a> {
    situation: &'a Situation<'a>,
    targets: Vec<Target<'a>>,
    blasts: Vec<BlastMap<'a>>,
    /// The shots of a burst, and what each miss costs in risk to the hull.
    burst: i32,
    miss: f64,
}

struct Target<'a> {
    foe: &'a Figure,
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
    pub fn best(&self, ap: i32) -> Option<(f64, &Order)> {
        let repeated = |blow: &Attack, ap: i32| blow.worth * fading_sum(weights::FOLLOW_UP, ap / blow.ap);
        let then = |ap: i32| weights::FOLLOW_UP * self.blows.iter().map(|blow| repeated(blow, ap)).fold(0.0, f64::max);
        let strongest = |ap| best(self.blows.iter().filter(|blow| blow.ap == ap).map(|blow| (blow.worth, blow)));
        let openers = (1..=cost::BLAST).filter_map(strongest).map(|(_, blow)| blow).chain(&self.blast);
        let worthwhile = openers.filter(|blow| blow.worth > 0.0 && blow.ap <= ap);
        best(worthwhile.map(|blow| (blow.worth + then(ap - blow.ap), &blow.order)))
    }
}

impl<'a> Arsenal<'a> {
    pub fn new(situation: &'a Situation<'a>, figure: &Figure) -> Self {
        let (view, level) = (situation.view, &situation.view.level);
        let range = figure.arms().map(|arm| level.catalogue.weapon(arm.id).long).max().unwrap_or(1);
        let mut foes = situation.foes_near(figure.at, range + figure.ap);
        foes.retain(|foe| situation.worth(figure, foe) > 0.0);
        let gun = gun_of(level, figure).ok().map(|(_, gun)| gun);
        let target = |&foe| Target {
            foe,
            worth: situation.worth(figure, foe),
            share: gun.map_or(0.0, |gun| wound_share(level, gun.damage, foe, Cause::Shot)),
        };
        let throwable = view.area_weapons(figure).into_iter().filter(|_| figure.ap >= cost::BLAST);
        let breach =
            gun.filter(|_| !foes.is_empty() && needs_air(level, figure)).and_then(|gun| breach_chance(level, gun));
        Self {
            situation,
            targets: foes.iter().map(target).collect(),
            blasts: throwable.filter_map(|id| BlastMap::new(situation, figure, id, &foes)).collect(),
            burst: gun.map_or(0, |gun| gun.shots),
            miss: weights::BREACH * breach.unwrap_or(0.0),
        }
    }

    /// The attacks that `figure` could open with where it stands.
    pub fn volley(&self, occupancy: &Occupancy, figure: &Figure) -> Volley {
        let mut volley = Volley::default();
        for target in &self.targets {
            volley.blows.extend(self.fight(figure, target));
            self.add_shots(occupancy, figure, target, &mut volley.blows);
        }
        let blasts = self.blasts.iter().filter(|_| figure.ap >= cost::BLAST).filter_map(|map| {
            let (worth, at) = map.best(occupancy, figure)?;
            Some((worth, Order::Blast { figure: figure.id, weapon: map.id, at }))
        });
        volley.blast = best(blasts).map(|(worth, order)| Attack { worth, ap: cost::BLAST, order });
        volley
    }

    pub fn has_targets(&self) -> bool {
        !self.targets.is_empty() || !self.blasts.is_empty()
    }

    fn fight(&self, figure: &Figure, target: &Target) -> Option<Attack> {
        let Situation { view, .. } = self.situation;
        figure.at.is_beside(target.foe.at).then(|| Attack {
            worth: target.worth * melee_share(&view.level, figure, target.foe)
                - f64::from(figure.points) * melee_share(&view.level, target.foe, figure),
            ap: cost::fight(view.kind(figure)),
            order: Order::Fight { figure: figure.id, target: target.foe.id },
        })
    }

    fn add_shots(&self, occupancy: &Occupancy, figure: &Figure, target: &Target, blows: &mut Vec<Attack>) {
        if target.share == 0.0 || figure.ap < cost::shot(FireMode::Single) || !occupancy.sees(figure.at, target.foe.at)
        {
            return;
        }
        let Ok(single) = aim(&self.situation.view.level, occupancy, figure, target.foe, FireMode::Single, false) else {
            return;
        };
        let modes = [(FireMode::Single, 1), (FireMode::Aimed, 1), (FireMode::Burst, self.burst)];
        for (mode, shots) in modes.into_iter().take(if self.burst > 1 { 3 } else { 2 }) {
            let hit = hit_chance((single.needed - mode_modifier(mode).1).max(2));
            let taken = 1.0 - (1.0 - hit * target.share).powi(shots);
            blows.push(Attack {
                worth: target.worth * taken - self.miss * (1.0 - hit) * f64::from(shots),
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
