//! Where an area weapon would do most good, counting friends, nests and scatter.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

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
    /// Best first.
    marks: Vec<Mark>,
    /// The loss if the thrower is caught.
    backfire: f64,
    price: f64,
}

/// A square to aim at.
struct Mark {
    at: Square,
    worth_of_a_miss: OnceCell<f64>,
}

impl<'a> Blast<'a> {
    /// `None` if there is nothing to aim at.
    pub fn new(situation: &'a Situation, figure: &'a Figure, id: WeaponId, targets: &[&Figure]) -> Option<Self> {
        let view = situation.view;
        let weapon = situation.view.level.catalogue.weapon(id);
        let spread = i32::from(situation.weights.throws_between);
        let mut marks = Vec::with_capacity(targets.len() + view.nests.len());
        for target in targets {
            marks.extend(target.at.around(spread));
        }
        marks.extend(nests_at_risk(view, weapon));
        let works_at = |at| !(weapon.is(WeaponTrait::NeedsAir) && view.is_vacuum(at));
        marks.retain(|&at| {
            at.distance(figure.at) <= weapon.long + figure.ap && !view.occupancy.is_solid(at) && works_at(at)
        });
        if marks.is_empty() || !works_at(figure.at) {
            return None;
        }
        Some(Self { id, situation, figure, weapon, marks, map: OnceCell::new() })
    }

    /// The best square to aim at from where the figure is `placed`, and its worth less the price of the ammunition.
    pub fn best(&self, occupancy: &Occupancy, placed: &Figure) -> Option<(f64, Square)> {
        let is_in_reach = |&at: &Square| placed.at.distance(at) <= self.weapon.long && occupancy.sees(at, placed.at);
        if self.map.get().is_none() && !self.marks.iter().any(is_in_reach) {
            return None;
        }
        self.map.get_or_init(|| BlastMap::new(self)).best(occupancy, placed)
    }

    /// The share of `victim` that a hit would take.
    fn share(&self, victim: &Figure) -> f64 {
        let view = self.situation.view;
        let cause = if self.weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
        if cause == Cause::Gas && is_gasproof(&view.level, victim) {
            return 0.0;
        }
        wound_share(&view.level, blast_damage(&view.occupancy, self.weapon, victim.at), victim, cause)
    }

    fn loss_of(&self, friend: &Figure) -> f64 {
        weights::FRIENDLY_FIRE * f64::from(friend.points) * self.share(friend)
    }

    /// How far along one axis anyone could be caught.
    fn extent(&self, axis: impl Fn(Square) -> i32) -> RangeInclusive<i32> {
        // Flame runs from the figure to its mark. Anything else ends within a scatter of its mark.
        let is_flame = self.weapon.is(WeaponTrait::Flame);
        let ends = || self.marks.iter().copied().chain(is_flame.then_some(self.figure.at)).map(&axis);
        let spread = if is_flame { self.figure.ap - cost::BLAST } else { self.figure.quality.scatter().max() };
        let margin = self.weapon.radius.unwrap_or(0) + spread;
        let least = ends().fold(i32::MAX, i32::min);
        let most = ends().fold(0, i32::max);
        least - margin..=most + margin
    }

    /// The worth of a hit on each square, the thrower apart.
    fn worth_of_hits(&self) -> Grid<f64> {
        let &Self { situation, figure, weapon, .. } = self;
        let view = situation.view;
        let radius = weapon.radius.unwrap_or(0);
        let range = weapon.long + figure.ap;
        let scatter = figure.quality.scatter().max();
        let columns = self.extent(|at| at.x);
        let rows = self.extent(|at| at.y);
        let is_exposed = |at: Square| columns.contains(&at.x) && rows.contains(&at.y);

        let mut worth = view.deck().grid_around(figure.at, range + scatter, 0.0);
        let mut add = |at: Square, gain: f64| {
            for near in at.around(radius) {
                if view.occupancy.sees(at, near) {
                    worth.set(near, worth[near] + gain);
                }
            }
        };
        for foe in situation.foes_on(|at| is_exposed(at) && at.distance(figure.at) <= range + radius) {
            add(foe.at, situation.worth(figure, foe) * self.share(foe));
        }
        for friend in situation.friends_near(figure, range + radius + scatter).filter(|friend| is_exposed(friend.at)) {
            add(friend.at, -self.loss_of(friend));
        }
        if view.rules.starts_at_peace {
            for ally in view.others().filter(|other| view.is_ally(other.side)) {
                add(ally.at, -self.loss_of(ally));
            }
        }
        let burnt = nest_worth(situation) * weapon.damage.chance_of_at_least(NEST_TOUGHNESS);
        for nest in nests_at_risk(view, weapon) {
            add(nest, burnt);
        }
        worth
    }
}

fn nests_at_risk(view: &View, weapon: &Weapon) -> impl Iterator<Item = Square> {
    let nests = if weapon.is(WeaponTrait::DestroysNests) { &view.nests[..] } else { &[] };
    nests.iter().map(|nest| nest.at)
}

impl<'a> BlastMap<'a> {
    fn new(blast: &Blast<'a>) -> Self {
        let worth = blast.worth_of_hits();
        let mut marks = blast.marks.clone();
        marks.sort_by(|&one, &other| worth[other].total_cmp(&worth[one]).then(one.cmp(&other)));
        marks.dedup();
        Self {
            weapon: blast.weapon,
            worth,
            marks: marks.into_iter().map(|at| Mark { at, worth_of_a_miss: OnceCell::new() }).collect(),
            backfire: blast.loss_of(blast.figure),
            price: price(blast.situation, blast.weapon),
        }
    }

    fn best(&self, occupancy: &Occupancy, figure: &Figure) -> Option<(f64, Square)> {
        let is_in_reach =
            |mark: &&Mark| figure.at.distance(mark.at) <= self.weapon.long && occupancy.sees(mark.at, figure.at);
        if self.weapon.is(WeaponTrait::Flame) {
            let in_reach = self.marks.iter().filter(is_in_reach);
            best(in_reach.filter_map(|mark| Some((self.worth_of_flame(occupancy, figure, mark.at)?, mark.at))))
        } else {
            let promising = self.marks.iter().take_while(|mark| self.worth[mark.at] > self.price);
            let in_reach = promising.filter(is_in_reach).take(SHORTLIST);
            best(in_reach.filter_map(|mark| Some((self.worth_of_throw(occupancy, figure, mark)?, mark.at))))
        }
    }

    /// Less its price. `None` if it is not worth that, or is not allowed.
    fn worth_of_flame(&self, occupancy: &Occupancy, figure: &Figure, at: Square) -> Option<f64> {
        let burnt: f64 = line_between(figure.at, at).chain([at]).map(|square| self.worth[square]).sum();
        (burnt > self.price && check_throw(occupancy, figure, self.weapon, at).is_ok()).then_some(burnt - self.price)
    }

    /// Less its price. `None` if it is not allowed.
    fn worth_of_throw(&self, occupancy: &Occupancy, figure: &Figure, mark: &Mark) -> Option<f64> {
        let at = mark.at;
        // Whatever it might gain, nobody aims at a friend.
        if occupancy.side_at(at) == Some(figure.side) {
            return None;
        }
        let range = check_throw(occupancy, figure, self.weapon, at).ok()?;
        let is_caught = figure.at.radius_to(at) <= self.weapon.radius.unwrap_or(0);
        let on_target = self.worth[at] - if is_caught { self.backfire } else { 0.0 };
        let miss = mark.worth_of_a_miss.get_or_init(|| self.worth_of_a_miss(occupancy, figure, at));
        let astray = miss - self.backfire * self.chance_to_come_back(figure, at);
        let hit = hit_chance(needed(&throw_modifiers(figure, range)));
        Some(hit * on_target + (1.0 - hit) * astray - self.price)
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
