//! What one of an enemy's weapons could do to one victim. It is asked of hundreds of squares, so its few odds are kept.

use std::cell::OnceCell;

use super::firing_lines::FiringLine;
use crate::battle::{Figure, FireMode, Sighting, cost, hit_chance, needed};
use crate::content::{Weapon, WeaponTrait};

/// The chance that a throw which misses still catches its target.
const NEAR_MISS: f64 = 0.25;

pub struct EnemyWeapon<'a> {
    pub weapon: &'a Weapon,
    /// How much of the victim one hit takes.
    pub share: f64,
    /// By whether the range is long, the victim in cover, and the victim down.
    odds: [OnceCell<Odds>; 8],
}

/// The hits that one attack can expect: the quickest sort, and the better of those that take longer.
#[derive(Clone, Copy)]
struct Odds {
    quick: f64,
    slow: f64,
}

impl<'a> EnemyWeapon<'a> {
    pub fn new(weapon: &'a Weapon, share: f64) -> Self {
        Self { weapon, share, odds: Default::default() }
    }

    /// The hits that `foe` would expect of its best use along a line.
    #[inline]
    pub fn hits(&self, foe: &Figure, line: &FiringLine, victim: &Figure) -> f64 {
        if line.distance > self.weapon.long {
            return 0.0;
        }
        let is_long = line.distance > self.weapon.short;
        let case = 4 * usize::from(is_long) + 2 * usize::from(line.has_cover) + usize::from(victim.down);
        let Odds { quick, slow } = *self.odds[case].get_or_init(|| self.odds_along(foe, line, victim));
        if self.weapon.is_area() {
            return if line.ap >= cost::BLAST { quick } else { 0.0 };
        }
        let times = |mode| f64::from(line.ap / cost::shot(mode));
        (times(FireMode::Single) * quick).max(times(FireMode::Aimed) * slow)
    }

    fn odds_along(&self, foe: &Figure, line: &FiringLine, victim: &Figure) -> Odds {
        let weapon = self.weapon;
        let in_the_open = Sighting { distance: line.distance, ..Sighting::default() };
        let chance = |sighting: Sighting, mode| {
            sighting.modifiers(foe, weapon, mode).map_or(0.0, |modifiers| hit_chance(needed(&modifiers)))
        };
        if weapon.is_area() {
            let on_target = chance(in_the_open, FireMode::Single);
            let quick = if weapon.is(WeaponTrait::Flame) { 1.0 } else { on_target + NEAR_MISS * (1.0 - on_target) };
            return Odds { quick, slow: 0.0 };
        }
        let sighting = Sighting { target_down: victim.down, in_cover: line.has_cover, ..in_the_open };
        let [quick, aimed, burst] = FireMode::ALL.map(|mode| chance(sighting, mode));
        Odds { quick, slow: aimed.max(f64::from(weapon.shots) * burst) }
    }
}
