//! Lines of fire, the roll to hit, and what a watcher does about an enemy.

use super::cost;
use super::factor::{Factor, Modifier};
use crate::battle::{Figure, FireMode, Occupancy, Reach, Refusal};
use crate::board::{Square, Tile, line_between};
use crate::content::{Atmosphere, KindTrait, Level, Weapon, WeaponId, WeaponTrait};

/// The most that can be needed: a 6, and then another.
const HARDEST_SHOT: i32 = 9;
/// Only heavy weapons breach a hull tougher than this.
pub const LIGHT_WEAPON_LIMIT: i32 = 18;

/// A legal shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub weapon: WeaponId,
    /// The face needed on a D6. Above 6, it takes a 6 and a second die.
    pub needed: i32,
    pub shots: i32,
    /// Each modifier that could apply, by name; most are 0.
    pub modifiers: [Modifier; 9],
}

/// What stands between two squares without stopping the shot.
#[derive(Default)]
pub(super) struct Cover {
    crate_beside_target: bool,
    figure_on_line: bool,
}

/// Flame passes the figures in a tunnel, which stop anything else.
pub(super) fn line_of_fire(occupancy: &Occupancy, from: Square, to: Square, weapon: &Weapon) -> Result<Cover, Refusal> {
    if !occupancy.sees(to, from) {
        return Err(Refusal::NotInSight);
    }
    let mut cover = Cover::default();
    for at in line_between(from, to) {
        // Away from the target, only a figure matters.
        if !occupancy.is_occupied(at) && at.radius_to(to) > 1 {
            continue;
        }
        match occupancy.deck.tile(at) {
            Tile::Tunnel if occupancy.is_occupied(at) && !weapon.is(WeaponTrait::Flame) => {
                return Err(Refusal::TunnelBlocked);
            }
            Tile::Crate => cover.crate_beside_target |= at.radius_to(to) == 1,
            Tile::Door if occupancy.has_standing(at) && is_blocking_doorway(occupancy, at, [from, to]) => {
                return Err(Refusal::DoorwayBlocked);
            }
            _ => {}
        }
        cover.figure_on_line |= occupancy.has_standing(at);
    }
    Ok(cover)
}

/// Whether a square is in a full doorway that holds neither end of the line. Those in a doorway may shoot and be shot.
fn is_blocking_doorway(occupancy: &Occupancy, at: Square, ends: [Square; 2]) -> bool {
    let deck = &occupancy.deck;
    let Some(door) = deck.door_at(at) else { return false };
    ends.iter().all(|&end| deck.door_at(end) != Some(door)) && occupancy.is_doorway_full(door)
}

/// Whether the figure can use the weapon where it stands.
pub fn can_fire(occupancy: &Occupancy, figure: &Figure, weapon: &Weapon) -> Result<(), Refusal> {
    if weapon.is(WeaponTrait::Heavy) && occupancy.is_tunnel(figure.at) {
        return Err(Refusal::HeavyInTunnel);
    }
    let is_handy = weapon.is(WeaponTrait::Close) || weapon.is(WeaponTrait::Thrown);
    if !is_handy && occupancy.has_enemy_beside(figure.at, figure.side) {
        return Err(Refusal::Engaged);
    }
    Ok(())
}

pub fn range_modifier(weapon: &Weapon, distance: i32) -> Result<Modifier, Refusal> {
    match distance {
        _ if distance > weapon.long => Err(Refusal::OutOfRange),
        ..=2 => Ok((Factor::PointBlank, 2)),
        _ if distance <= weapon.short => Ok((Factor::ShortRange, 1)),
        _ => Ok((Factor::LongRange, 0)),
    }
}

pub fn mode_modifier(mode: FireMode) -> Modifier {
    match mode {
        FireMode::Single => (Factor::Mode(FireMode::Single), 0),
        FireMode::Aimed => (Factor::Mode(FireMode::Aimed), 1),
        FireMode::Burst => (Factor::Mode(FireMode::Burst), -1),
    }
}

/// A 7, 8 or 9 takes a 6, and then this or better on a second die.
pub fn second_die(needed: i32) -> i32 {
    needed - 3
}

/// 6 or more hits, and a 1 always misses.
pub fn needed(modifiers: &[Modifier]) -> i32 {
    (6 - modifiers.iter().map(|(_, modifier)| modifier).sum::<i32>()).max(2)
}

pub fn hit_chance(needed: i32) -> f64 {
    match needed {
        ..=6 => f64::from(7 - needed) / 6.0,
        _ => f64::from((HARDEST_SHOT + 1 - needed).max(0)) / 36.0,
    }
}

/// The figure's weapon, if it is one that shoots at figures and is not empty.
pub fn gun_of<'a>(level: &'a Level, figure: &Figure) -> Result<(WeaponId, &'a Weapon), Refusal> {
    let arm = figure.weapon.ok_or(Refusal::NoGun)?;
    let weapon = level.catalogue.weapon(arm.id);
    if weapon.is_area() {
        return Err(Refusal::NoGun);
    }
    if !arm.is_loaded() {
        return Err(Refusal::OutOfAmmo);
    }
    Ok((arm.id, weapon))
}

/// What bears on a shot, besides who fires it, with what, and how.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    pub distance: i32,
    pub opportunity: bool,
    pub target_down: bool,
    pub behind_crate: bool,
    pub figure_in_way: bool,
    /// A creature comes straight on, and is the easier to hit.
    pub at_creature: bool,
}

impl Sighting {
    pub fn modifiers(self, figure: &Figure, weapon: &Weapon, mode: FireMode) -> Result<[Modifier; 9], Refusal> {
        let penalty = |name, applies: bool| (name, -i32::from(applies));
        let edge = &figure.edge;
        let cover = i32::from(self.behind_crate) + i32::from(self.figure_in_way);
        let mut knack = i32::from(edge.shooting) + cover.min(edge.angles.into());
        knack += match mode {
            FireMode::Single => 0,
            FireMode::Aimed => i32::from(edge.aimed),
            FireMode::Burst => i32::from(edge.burst),
        };
        if self.opportunity {
            knack += i32::from(edge.watch);
        }
        Ok([
            range_modifier(weapon, self.distance)?,
            (Factor::Quality(figure.quality), figure.quality.bonus()),
            mode_modifier(mode),
            (Factor::AtCreature, i32::from(self.at_creature)),
            penalty(Factor::Opportunity, self.opportunity),
            penalty(Factor::TargetDown, self.target_down),
            penalty(Factor::BehindCrate, self.behind_crate),
            penalty(Factor::FigureInWay, self.figure_in_way),
            (if knack < 0 { Factor::OldWound } else { Factor::Knack }, knack),
        ])
    }
}

/// Checks everything about a shot but its AP.
pub fn aim(
    level: &Level,
    occupancy: &Occupancy,
    figure: &Figure,
    target: &Figure,
    mode: FireMode,
    opportunity: bool,
) -> Result<Aim, Refusal> {
    let (id, weapon) = gun_of(level, figure)?;
    if mode == FireMode::Burst && weapon.shots < 2 {
        return Err(Refusal::NoBurst);
    }
    can_fire(occupancy, figure, weapon)?;
    let cover = line_of_fire(occupancy, figure.at, target.at, weapon)?;
    let sighting = Sighting {
        distance: figure.at.distance(target.at),
        opportunity,
        target_down: target.down,
        behind_crate: cover.crate_beside_target,
        figure_in_way: cover.figure_on_line,
        at_creature: level.catalogue.kind(target.kind).is(KindTrait::Creature),
    };
    let modifiers = sighting.modifiers(figure, weapon, mode)?;
    let needed = needed(&modifiers);
    if needed > HARDEST_SHOT {
        return Err(Refusal::CannotHit);
    }
    let shots = if mode == FireMode::Burst { weapon.shots } else { 1 };
    let rounds_left = figure.weapon.and_then(|arm| arm.uses).unwrap_or(shots);
    Ok(Aim { weapon: id, needed, shots: shots.min(rounds_left), modifiers })
}

/// The chance that one miss holes the hull, or `None` where no roll is made.
pub fn breach_chance(level: &Level, weapon: &Weapon) -> Option<f64> {
    if level.atmosphere == Atmosphere::Vacuum {
        return None;
    }
    let hull = level.hull_toughness?;
    let can_breach = hull <= LIGHT_WEAPON_LIMIT || weapon.is(WeaponTrait::Heavy);
    (can_breach && weapon.damage.max() >= hull).then(|| weapon.damage.chance_of_at_least(hull))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Shoot,
    Fight,
}

/// How a watcher answers an enemy that has just acted, and the AP that it pays. `stepped` says the action was a step.
pub fn reaction(
    level: &Level,
    occupancy: &Occupancy,
    watcher: &Figure,
    enemy: &Figure,
    stepped: bool,
) -> Option<(Reaction, i32)> {
    if !watcher.watching || watcher.blip || enemy.blip || !occupancy.truce.are_enemies(watcher.side, enemy.side) {
        return None;
    }
    let answer = match gun_of(level, watcher) {
        Ok((_, gun)) => {
            let in_reach = watcher.reach == Reach::Any || watcher.at.distance(enemy.at) <= gun.short;
            let fires = in_reach && aim(level, occupancy, watcher, enemy, FireMode::Single, true).is_ok();
            fires.then_some(Reaction::Shoot)
        }
        Err(_) => (stepped && watcher.at.is_beside(enemy.at)).then_some(Reaction::Fight),
    }?;
    let is_creature = level.catalogue.kind(enemy.kind).is(KindTrait::Creature);
    let ap = cost::watch_against(level, watcher, is_creature);
    (ap <= watcher.ap).then_some((answer, ap))
}
