//! Where an area weapon would do most good, counting friends, nests and scatter.

use std::cell::OnceCell;

use super::situation::Situation;
use crate::ai::team::errands::burns_nests;
use crate::ai::{best, weights};
use crate::battle::{
    Cause, Figure, NEST_TOUGHNESS, Occupancy, Victory, blast_damage, is_gasproof, plan_throw, wound_share,
};
use crate::board::{COMPASS, Grid, Square};
use crate::content::{Weapon, WeaponId, WeaponTrait};

/// How many of the best squares in reach are looked at closely.
const SHORTLIST: usize = 4;

/// One figure's view of one weapon, good for any square that it might throw from.
pub struct BlastMap<'a> {
    pub id: WeaponId,
    weapon: &'a Weapon,
    /// The worth of a hit on each square, the thrower apart.
    worth: Grid<f64>,
    /// Squares to aim at, best first, each with the worth of a miss.
    marks: Vec<(Square, OnceCell<f64>)>,
    /// The loss if the thrower is caught.
    backfire: f64,
    price: f64,
}

impl<'a> BlastMap<'a> {
    /// `None` if there is nothing to aim at.
    pub fn new(situation: &'a Situation, figure: &Figure, id: WeaponId, targets: &[&Figure]) -> Option<Self> {
        let view = situation.view;
        let (level, occupancy, weapon) = (&view.level, &view.occupancy, view.level.catalogue.weapon(id));
        let (radius, range) = (weapon.radius.unwrap_or(0), weapon.long + figure.ap);
        let nests = || view.nests.iter().map(|nest| nest.at).filter(|_| weapon.is(WeaponTrait::DestroysNests));
        let spread = i32::from(situation.weights.throws_between);
        let mut marks: Vec<_> = targets.iter().flat_map(|target| target.at.around(spread)).chain(nests()).collect();
        let lights = |at| !(weapon.is(WeaponTrait::NeedsAir) && view.is_vacuum(at));
        marks.retain(|&at| at.distance(figure.at) <= range && !occupancy.is_solid(at) && lights(at));
        if marks.is_empty() || !lights(figure.at) {
            return None;
        }

        let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
        let share = |victim: &Figure| match cause == Cause::Gas && is_gasproof(level, victim) {
            true => 0.0,
            false => wound_share(level, blast_damage(occupancy, weapon, victim.at), victim, cause),
        };
        let loss = |friend: &Figure| weights::FRIENDLY_FIRE * f64::from(friend.points) * share(friend);
        let foes = situation.foes().filter(|foe| foe.at.distance(figure.at) <= range + radius);
        let burnt = nest_worth(situation) * weapon.damage.chance_of_at_least(NEST_TOUGHNESS);
        let stakes = (foes.map(|foe| (foe.at, situation.worth(figure, foe) * share(foe))))
            .chain(
                situation
                    .friends_near(figure, range + radius + figure.quality.scatter().max())
                    .map(|friend| (friend.at, -loss(friend))),
            )
            .chain(view.others().filter(|other| view.is_ally(other.side)).map(|ally| (ally.at, -loss(ally))))
            .chain(nests().map(|at| (at, burnt)));
        let mut worth = view.deck().grid_around(figure.at, range + figure.quality.scatter().max(), 0.0);
        for (at, stake) in stakes {
            at.around(radius)
                .filter(|&near| occupancy.sees(at, near))
                .for_each(|near| worth.set(near, worth[near] + stake));
        }
        marks.sort_by(|&one, &other| worth[other].total_cmp(&worth[one]).then(one.cmp(&other)));
        marks.dedup();
        let marks = marks.into_iter().map(|at| (at, OnceCell::new())).collect();
        Some(Self { id, weapon, worth, marks, backfire: loss(figure), price: price(situation, weapon) })
    }

    /// The best square to aim at from where `figure` stands, less the price of the ammunition.
    pub fn best(&self, occupancy: &Occupancy, figure: &Figure) -> Option<(f64, Square)> {
        let is_flame = self.weapon.is(WeaponTrait::Flame);
        let promising = self.marks.iter().take_while(|(at, _)| is_flame || self.worth[*at] > self.price);
        let in_reach =
            promising.filter(|(at, _)| figure.at.distance(*at) <= self.weapon.long && occupancy.sees(figure.at, *at));
        best(in_reach.take(if is_flame { usize::MAX } else { SHORTLIST }).filter_map(|(at, miss)| {
            let throw = plan_throw(occupancy, figure, self.weapon, *at).ok()?;
            let worth = if is_flame {
                throw.squares.iter().map(|&square| self.worth[square]).sum()
            } else {
                let on_target = self.worth[*at] - if throw.squares.contains(&figure.at) { self.backfire } else { 0.0 };
                let astray = miss.get_or_init(|| self.worth_of_a_miss(occupancy, figure, *at))
                    - self.backfire * self.chance_to_come_back(figure, *at);
                throw.hit_chance() * on_target + (1.0 - throw.hit_chance()) * astray
            };
            Some((worth - self.price, *at))
        }))
    }

    fn worth_of_a_miss(&self, occupancy: &Occupancy, figure: &Figure, at: Square) -> f64 {
        let furthest = figure.quality.scatter().max();
        let landings = COMPASS.into_iter().flat_map(|heading| occupancy.scatter(at, heading, furthest));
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
    let burners = view.own().flat_map(Figure::arms).filter(|&arm| burns_nests(view, arm));
    let is_scarce =
        burners.map(|arm| arm.uses.unwrap_or(100)).sum::<i32>() <= weights::BURNERS_KEPT * view.nests.len() as i32;
    if is_scarce
        && weapon.is(WeaponTrait::DestroysNests)
        && matches!(view.rules.victory, Victory::Nests | Victory::Expedition)
    {
        weights::LAST_BURNERS
    } else {
        situation.weights.ammunition * if view.nests.is_empty() { 1.0 } else { 2.0 }
    }
}
