//! Grenades, launchers, flamers and gas: where they may be aimed, and where they may end up.

use super::factor::{Factor, Modifier};
use super::fire::{can_fire, hit_chance, line_of_fire, needed, range_modifier};
use crate::battle::state::Hazards;
use crate::battle::{Figure, NEST_TOUGHNESS, Occupancy, Refusal};
use crate::board::{COMPASS, Square, line_between};
use crate::content::{Atmosphere, Dice, Level, Weapon, WeaponTrait};

const TUNNEL_BLAST_BONUS: i32 = 2;

/// A legal use of an area weapon.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub at: Square,
    /// The face needed to land on target. A flamer needs no roll.
    pub needed: Option<i32>,
    pub modifiers: [Modifier; 3],
    /// The squares hit if it lands on target.
    pub squares: Vec<Square>,
    pub scatter: Dice,
}

/// Checks everything about the throw but its AP and the air, and gives its modifier for range.
pub fn check_throw(occupancy: &Occupancy, figure: &Figure, weapon: &Weapon, at: Square) -> Result<Modifier, Refusal> {
    can_fire(occupancy, figure, weapon)?;
    line_of_fire(occupancy, figure.at, at, weapon)?;
    let range = range_modifier(weapon, figure.at.distance(at))?;
    if weapon.is(WeaponTrait::Flame) && at == figure.at { Err(Refusal::OwnSquare) } else { Ok(range) }
}

pub fn throw_modifiers(figure: &Figure, range: Modifier) -> [Modifier; 3] {
    let knack = i32::from(figure.edge.throwing);
    [
        range,
        (Factor::Quality(figure.quality), figure.quality.bonus()),
        (if knack < 0 { Factor::OldWound } else { Factor::Knack }, knack),
    ]
}

pub fn plan_throw(occupancy: &Occupancy, figure: &Figure, weapon: &Weapon, at: Square) -> Result<Throw, Refusal> {
    let range = check_throw(occupancy, figure, weapon, at)?;
    let modifiers = throw_modifiers(figure, range);
    let is_flame = weapon.is(WeaponTrait::Flame);
    let needed = if is_flame { None } else { Some(needed(&modifiers)) };
    let squares = if is_flame {
        line_between(figure.at, at).chain([at]).collect()
    } else {
        occupancy.blast(at, weapon.radius.unwrap_or(0))
    };
    Ok(Throw { at, needed, modifiers, squares, scatter: figure.quality.scatter() })
}

impl Throw {
    pub fn hit_chance(&self) -> f64 {
        self.needed.map_or(1.0, hit_chance)
    }

    /// Each square where it may land, with its chance. The target comes first.
    pub fn landings(&self, occupancy: &Occupancy) -> Vec<(Square, f64)> {
        let mut landings = vec![(self.at, self.hit_chance())];
        if self.needed.is_none() {
            return landings;
        }
        let distances: Vec<_> = self.scatter.totals().collect();
        for heading in COMPASS {
            for &(distance, chance) in &distances {
                let end = occupancy.scatter(self.at, heading, distance).last().copied().unwrap_or(self.at);
                let chance = chance * (1.0 - self.hit_chance()) / COMPASS.len() as f64;
                match landings.iter_mut().find(|(square, _)| *square == end) {
                    Some((_, sum)) => *sum += chance,
                    None => landings.push((end, chance)),
                }
            }
        }
        landings
    }

    /// The chance that it catches whatever stands on `square`, given its `landings`.
    pub fn chance_to_catch(
        &self,
        occupancy: &Occupancy,
        weapon: &Weapon,
        landings: &[(Square, f64)],
        square: Square,
    ) -> f64 {
        if self.needed.is_none() {
            return f64::from(self.squares.contains(&square));
        }
        let reaches =
            |from: Square| from.radius_to(square) <= weapon.radius.unwrap_or(0) && occupancy.sees(from, square);
        landings.iter().filter(|(from, _)| reaches(*from)).fold(0.0, |sum, (_, chance)| sum + chance)
    }
}

/// The wound roll of a blast against someone on a square.
pub fn blast_damage(occupancy: &Occupancy, weapon: &Weapon, at: Square) -> Dice {
    let is_confined = occupancy.is_tunnel(at) && !weapon.is(WeaponTrait::Gas);
    weapon.damage.plus(if is_confined { TUNNEL_BLAST_BONUS } else { 0 })
}

/// Whether the weapon could ever burn a nest on this wreck. A Molotov cannot where there is no air.
pub fn can_destroy_nests(level: &Level, weapon: &Weapon) -> bool {
    let is_dud = weapon.is(WeaponTrait::NeedsAir) && level.atmosphere == Atmosphere::Vacuum;
    let can_wound = !weapon.is(WeaponTrait::Gas) && weapon.damage.max() >= NEST_TOUGHNESS;
    weapon.is(WeaponTrait::DestroysNests) && can_wound && !is_dud
}

/// Whether the weapon could still burn the nest on a square. One that needs air must be able to land in some, near enough.
pub fn can_burn_nest(level: &Level, hazards: &Hazards, round: i32, weapon: &Weapon, nest: Square) -> bool {
    let deck = &level.deck;
    let radius = if weapon.is(WeaponTrait::Flame) { 0 } else { weapon.radius.unwrap_or(0) };
    let is_in_line = |at| line_between(at, nest).chain([at]).all(|square| deck.tile(square).is_inside());
    let is_in_air = |at| !hazards.is_vacuum(level, at, round);
    let has_air = || is_in_air(nest) || nest.around(radius).any(|at| is_in_line(at) && is_in_air(at));
    can_destroy_nests(level, weapon) && (!weapon.is(WeaponTrait::NeedsAir) || has_air())
}
