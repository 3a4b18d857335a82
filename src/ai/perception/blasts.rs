//! Where an area weapon would do most good, counting friends, nests and scatter.

use std::cell::OnceCell;

use super::situation::Situation;
use crate::ai::{best, weights};
use crate::battle::{
    Cause, Figure, NEST_TOUGHNESS, Occupancy, Victory, View, blast_damage, check_throw, cost, hit_chance, is_gasproof,
    needed, throw_modifiers, wound_share,
};
use crate::board::{COMPASS, Grid, Square, line_between};
use crate::content::{Weapon, WeaponId, WeaponTrait};

/// How many of the best squares in reach are looked at closely.
const SHORTLIST: usize = 4;

/// One figure's view of one weapon, good for any square that it might throw from.
pub struct Blast<'a> {
    pub id: WeaponId,
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    weapon: &'a Weapon,
    marks: Vec<Square>,
    /// Drawn once a mark is found to be in reach.
    map: OnceCell<BlastMap<'a>>,
}

struct BlastMap<'a> {
    weapon: &'a Weapon,
    /// The worth of a hit on each square, the thrower apart.
    worth: Grid<f64>,
    /// Squares to aim at, best first, each with the worth of a miss.
    marks: Vec<(Square, OnceCell<f64>)>,
    /// The loss if the thrower is caught.
    backfire: f64,
    price: f64,
}

impl<'a> Blast<'a> {
    /// `None` if there is nothing to aim at.
    pub fn new(situation: &'a Situation, figure: &'a Figure, id: WeaponId, targets: &[&Figure]) -> Option<Self> {
        let view = situation.view;
        let weapon = situation.view.level.catalogue.weapon(id);
        let spread = i32::from(situation.weights.throws_between);
        let mut marks = Vec::with_capacity(targets.len() + view.nests.len());
        targets.iter().for_each(|target| marks.extend(target.at.around(spread)));
        marks.extend(nests_at_risk(view, weapon));
        let lights = |at| !(weapon.is(WeaponTrait::NeedsAir) && view.is_vacuum(at));
        marks.retain(|&at| {
            at.distance(figure.at) <= weapon.long + figure.ap && !view.occupancy.is_solid(at) && lights(at)
        });
        (!marks.is_empty() && lights(figure.at)).then(|| Self {
            id,
            situation,
            figure,
            weapon,
            marks,
            map: OnceCell::new(),
        })
    }

    /// The best square to aim at from where the figure is `placed`, and its worth less the price of the ammunition.
    pub fn best(&self, occupancy: &Occupancy, placed: &Figure) -> Option<(f64, Square)> {
        let is_in_reach = |&at: &Square| placed.at.distance(at) <= self.weapon.long && occupancy.sees(at, placed.at);
        if self.map.get().is_none() && !self.marks.iter().any(is_in_reach) {
            return None;
        }
        self.map.get_or_init(|| BlastMap::new(self)).best(occupancy, placed)
    }
}

fn nests_at_risk(view: &View, weapon: &Weapon) -> impl Iterator<Item = Square> {
    view.nests.iter().map(|nest| nest.at).filter(|_| weapon.is(WeaponTrait::DestroysNests))
}

impl<'a> BlastMap<'a> {
    fn new(&Blast { situation, figure, weapon, ref marks, .. }: &Blast<'a>) -> Self {
        let view = situation.view;
        let mut marks = marks.clone();
        let level = &view.level;
        let occupancy = &view.occupancy;
        let footwork = figure.ap - cost::BLAST;
        let radius = weapon.radius.unwrap_or(0);
        let range = weapon.long + figure.ap;
        let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
        let share = |victim: &Figure| match cause == Cause::Gas && is_gasproof(level, victim) {
            true => 0.0,
            false => wound_share(level, blast_damage(occupancy, weapon, victim.at), victim, cause),
        };
        let loss = |friend: &Figure| weights::FRIENDLY_FIRE * f64::from(friend.points) * share(friend);
        // Flame runs from the figure to its mark. Anything else ends within a scatter of its mark.
        let ends = || marks.iter().copied().chain(weapon.is(WeaponTrait::Flame).then_some(figure.at));
        let margin = radius + if weapon.is(WeaponTrait::Flame) { footwork } else { figure.quality.scatter().max() };
        let [xs, ys] = [|at: Square| at.x, |at: Square| at.y].map(|axis| {
            ends().map(axis).fold(i32::MAX, i32::min) - margin..=ends().map(axis).fold(0, i32::max) + margin
        });
        let is_exposed = |at: Square| xs.contains(&at.x) && ys.contains(&at.y);
        let foes = situation.foes_on(|at| is_exposed(at) && at.distance(figure.at) <= range + radius);
        let burnt = nest_worth(situation) * weapon.damage.chance_of_at_least(NEST_TOUGHNESS);
        let stakes = (foes.map(|foe| (foe.at, situation.worth(figure, foe) * share(foe))))
            .chain(
                situation
                    .friends_near(figure, range + radius + figure.quality.scatter().max())
                    .filter(|friend| is_exposed(friend.at))
                    .map(|friend| (friend.at, -loss(friend))),
            )
            .chain(
                view.others()
                    .take_while(|_| view.rules.starts_at_peace)
                    .filter(|other| view.is_ally(other.side))
                    .map(|ally| (ally.at, -loss(ally))),
            )
            .chain(nests_at_risk(view, weapon).map(|at| (at, burnt)));
        let mut worth = view.deck().grid_around(figure.at, range + figure.quality.scatter().max(), 0.0);
        for (at, stake) in stakes {
            at.around(radius)
                .filter(|&near| occupancy.sees(at, near))
                .for_each(|near| worth.set(near, worth[near] + stake));
        }
        marks.sort_by(|&one, &other| worth[other].total_cmp(&worth[one]).then(one.cmp(&other)));
        marks.dedup();
        let marks = marks.into_iter().map(|at| (at, OnceCell::new())).collect();
        Self { weapon, worth, marks, backfire: loss(figure), price: price(situation, weapon) }
    }

    fn best(&self, occupancy: &Occupancy, figure: &Figure) -> Option<(f64, Square)> {
        let is_flame = self.weapon.is(WeaponTrait::Flame);
        let promising = self.marks.iter().take_while(|(at, _)| is_flame || self.worth[*at] > self.price);
        let in_reach =
            promising.filter(|(at, _)| figure.at.distance(*at) <= self.weapon.long && occupancy.sees(*at, figure.at));
        best(in_reach.take(if is_flame { usize::MAX } else { SHORTLIST }).filter_map(|(at, miss)| {
            let check = || check_throw(occupancy, figure, self.weapon, *at).ok();
            let worth = if is_flame {
                let burnt: f64 = line_between(figure.at, *at).chain([*at]).map(|square| self.worth[square]).sum();
                (burnt > self.price).then(check)?.and(Some(burnt))?
            } else {
                let range = check()?;
                let is_caught = figure.at.radius_to(*at) <= self.weapon.radius.unwrap_or(0);
                let on_target = self.worth[*at] - if is_caught { self.backfire } else { 0.0 };
                let astray = miss.get_or_init(|| self.worth_of_a_miss(occupancy, figure, *at))
                    - self.backfire * self.chance_to_come_back(figure, *at);
                let hit = hit_chance(needed(&throw_modifiers(figure, range)));
                hit * on_target + (1.0 - hit) * astray
            };
            Some((worth - self.price, *at))
        }))
    }

    fn worth_of_a_miss(&self, occupancy: &Occupancy, figure: &Figure, at: Square) -> f64 {
        let furthest = figure.quality.scatter().max();
        let landings = COMPASS.into_iter().flat_map(|heading| occupancy.bounces(at, heading).take(furthest as usize));
        landings.map(|landing| self.worth[landing]).sum::<f64>() / f64::from(furthest) / COMPASS.len() as f64
    }

    /// Roughly, as walls send more back than open floor would.
    fn chance_to_come_back(&self, figure: &Figure, at: Square) -> f64 {
        let reach = figure.quality.scatter().max() + self.weapon.radius.unwrap_or(0);
        0.06 * f64::from((reach + 1 - figure.at.radius_to(at)).max(0))
    }
}

fn nest_worth(situation: &Situation) -> f64 {
    if situation.view.side.is_team() { weights::NEST } else { -weights::NEST }
}

/// The last few things that can burn a nest are kept for it.
fn price(situation: &Situation, weapon: &Weapon) -> f64 {
    let view = situation.view;
    let burners = situation.own().flat_map(Figure::arms).filter(|&arm| view.burns_a_nest(arm.id));
    let few = weights::BURNERS_KEPT * view.nests.len() as i32;
    let is_scarce = || burners.take(few as usize + 1).map(|arm| arm.uses.unwrap_or(100)).sum::<i32>() <= few;
    if weapon.is(WeaponTrait::DestroysNests)
        && matches!(view.rules.victory, Victory::Nests | Victory::Expedition)
        && !view.nests.is_empty()
        && is_scarce()
    {
        weights::LAST_BURNERS
    } else {
        situation.weights.ammunition * if view.nests.is_empty() { 1.0 } else { 2.0 }
    }
}
