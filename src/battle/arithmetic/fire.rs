//! Lines of fire, the roll to hit, and what a watcher does about an enemy.

use super::cost;
use super::factor::{Factor, Modifier};
use crate::battle::{Figure, FireMode, Occupancy, Reach, Refusal};
use crate::board::{Square, Terrain, Tile, line_between};
use crate::content::{Atmosphere, KindTrait, Level, Weapon, WeaponId, WeaponTrait};

/// The sides of the die that is rolled to hit, and the face that hits before any modifier.
pub const HIT_DIE: i32 = 10;
const HITS_ON: i32 = 5;
/// How near to the target a friend must be to catch it in a crossfire.
const CROSSFIRE_RANGE: i32 = 8;
/// Only heavy weapons breach a hull tougher than this.
pub const LIGHT_WEAPON_LIMIT: i32 = 18;

/// A legal shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub weapon: WeaponId,
    /// The least face that hits.
    pub needed: i32,
    /// Each modifier that could apply, by name; most are 0.
    pub modifiers: [Modifier; 9],
}

/// Whether a standing figure is on the line. Flame passes the figures in a tunnel, which stop anything else.
pub(super) fn line_of_fire(occupancy: &Occupancy, from: Square, to: Square, weapon: &Weapon) -> Result<bool, Refusal> {
    if !occupancy.sees(to, from) {
        return Err(Refusal::NotInSight);
    }
    let mut has_figure = false;
    for at in line_between(from, to).filter(|&at| occupancy.is_occupied(at)) {
        match occupancy.deck.tile(at) {
            Tile::Tunnel if !weapon.is(WeaponTrait::Flame) => return Err(Refusal::TunnelBlocked),
            Tile::Door if occupancy.has_standing(at) && is_blocking_doorway(occupancy, at, [from, to]) => {
                return Err(Refusal::DoorwayBlocked);
            }
            _ => has_figure |= occupancy.has_standing(at),
        }
    }
    Ok(has_figure)
}

/// Whether a square shields whoever stands beside it.
pub fn gives_cover(terrain: &Terrain, at: Square) -> bool {
    terrain.is_solid(at) || terrain.deck.tile(at) == Tile::Crate
}

/// Whether a crate or a wall is beside the target, on a side that faces the shooter.
pub fn has_cover(terrain: &Terrain, from: Square, target: Square) -> bool {
    let across = target.offset((from.x - target.x).signum(), 0);
    let down = target.offset(0, (from.y - target.y).signum());
    gives_cover(terrain, across) || gives_cover(terrain, down)
}

/// Whether a friend of the shooter sees the target from a right angle or more away.
fn is_in_crossfire(occupancy: &Occupancy, shooter: &Figure, target: Square) -> bool {
    let from = shooter.at;
    occupancy.any_near(target, CROSSFIRE_RANGE, shooter.side, |friend| {
        let agreement = (friend.x - target.x) * (from.x - target.x) + (friend.y - target.y) * (from.y - target.y);
        agreement <= 0
            && friend != target
            && friend.distance(target) <= CROSSFIRE_RANGE
            && occupancy.sees(target, friend)
    })
}

/// The square that each wound roll of a hit falls on. A burst's are dealt in turn to the target and the enemies that touch it.
pub fn struck_squares(
    occupancy: &Occupancy,
    figure: &Figure,
    weapon: &Weapon,
    target: Square,
    mode: FireMode,
) -> Vec<Square> {
    let mut squares = vec![target];
    if mode != FireMode::Burst {
        return squares;
    }
    for at in target.around(1).filter(|&at| at != target) {
        let is_enemy = occupancy.side_at(at).is_some_and(|side| occupancy.truce.are_enemies(figure.side, side));
        if is_enemy && line_of_fire(occupancy, figure.at, at, weapon).is_ok() {
            squares.push(at);
        }
    }
    squares[1..].sort_by_key(|at| at.distance(figure.at));
    squares.into_iter().cycle().take(weapon.shots as usize).collect()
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
        _ if distance <= weapon.short => Ok((Factor::ShortRange, 0)),
        _ => Ok((Factor::LongRange, -2)),
    }
}

/// The lowest face always misses, and the highest always hits.
pub fn needed(modifiers: &[Modifier]) -> i32 {
    (HITS_ON - modifiers.iter().map(|(_, modifier)| modifier).sum::<i32>()).clamp(2, HIT_DIE)
}

pub fn hit_chance(needed: i32) -> f64 {
    f64::from(HIT_DIE + 1 - needed) / f64::from(HIT_DIE)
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
    pub in_cover: bool,
    pub figure_in_way: bool,
    pub in_crossfire: bool,
    /// A creature comes straight on, so a watcher has no trouble with it.
    pub at_creature: bool,
}

impl Sighting {
    /// Checks everything about a shot with this weapon but its range and its AP.
    pub fn of(
        level: &Level,
        occupancy: &Occupancy,
        figure: &Figure,
        weapon: &Weapon,
        target: &Figure,
    ) -> Result<Self, Refusal> {
        can_fire(occupancy, figure, weapon)?;
        Ok(Self {
            figure_in_way: line_of_fire(occupancy, figure.at, target.at, weapon)?,
            distance: figure.at.distance(target.at),
            opportunity: false,
            target_down: target.down,
            in_cover: has_cover(occupancy, figure.at, target.at),
            in_crossfire: is_in_crossfire(occupancy, figure, target.at),
            at_creature: level.catalogue.kind(target.kind).is(KindTrait::Creature),
        })
    }

    pub fn modifiers(self, figure: &Figure, weapon: &Weapon, mode: FireMode) -> Result<[Modifier; 9], Refusal> {
        let when = |applies: bool, modifier: i32| if applies { modifier } else { 0 };
        let edge = &figure.edge;
        let cover = when(self.in_cover, -2);
        let in_way = when(self.figure_in_way, -1);
        let knack = i32::from(edge.shooting)
            + (-cover - in_way).min(edge.angles.into())
            + when(mode == FireMode::Aimed, edge.aimed.into())
            + when(mode == FireMode::Burst, edge.burst.into())
            + when(self.opportunity, edge.watch.into());
        Ok([
            range_modifier(weapon, self.distance)?,
            (Factor::Quality(figure.quality), figure.quality.bonus()),
            (Factor::Aimed, when(mode == FireMode::Aimed, 2)),
            (Factor::Crossfire, when(self.in_crossfire, 2)),
            (Factor::Cover, cover),
            (Factor::FigureInWay, in_way),
            (Factor::TargetDown, when(self.target_down, -1)),
            (Factor::Opportunity, when(self.opportunity && !self.at_creature, -2)),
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
    let sighting = Sighting { opportunity, ..Sighting::of(level, occupancy, figure, weapon, target)? };
    let modifiers = sighting.modifiers(figure, weapon, mode)?;
    Ok(Aim { weapon: id, needed: needed(&modifiers), modifiers })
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
    let ap = cost::watch(level, watcher);
    (ap <= watcher.ap).then_some((answer, ap))
}
