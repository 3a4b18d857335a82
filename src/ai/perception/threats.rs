//! The enemy's likely reply: what a figure stands to lose by ending on a square.

use std::rc::Rc;

use super::abilities::burst_share;
use super::attacks::fading_sum;
use super::firing_lines::{FiringLine, FiringLines};
use super::maps::{is_large, step_cost, walk_within};
use super::situation::{Situation, keep_nearest};
use crate::ai::weights;
use crate::battle::{
    Cause, Figure, FireMode, Sighting, Turn, aim, cost, counter_share, gun_of, hit_chance, melee_share, needed,
    next_ap, wound_share,
};
use crate::board::{FAR, Grid, Square};
use crate::content::{KindTrait, Weapon, WeaponTrait};

/// The chance to hit that a gunman is allowed once it has walked into sight.
const SNAP_SHOT: f64 = 0.4;
/// How much further than it can walk a gunman is feared.
const GUNSHOT: i32 = 5;
/// The chance that a throw which misses still catches its target.
const NEAR_MISS: f64 = 0.25;

/// What the enemies near one figure could do to it.
pub struct Threats<'a> {
    situation: &'a Situation<'a>,
    /// Each, with how much of it a friend faces anyway.
    threats: Vec<(Threat<'a>, f64)>,
    stake: f64,
}

struct Threat<'a> {
    foe: &'a Figure,
    ap: i32,
    /// How likely it is to get its turn and use it against this side.
    intent: f64,
    means: Means<'a>,
}

/// Each `share` is how much of the figure one hit takes.
enum Means<'a> {
    Melee {
        walk: Rc<Grid<i32>>,
        share: f64,
        survives: f64,
        /// The AP of a round.
        cost: i32,
    },
    /// A guess, from where the gunman stands and how far it has to walk.
    Gun { walk: Rc<Grid<i32>>, share: f64 },
    /// Every move that it could make, with each of its weapons.
    Foreseen { lines: Rc<FiringLines>, shares: Vec<(&'a Weapon, f64)> },
}

impl<'a> Threats<'a> {
    /// A threat that a friend faces anyway counts for less, which keeps a line.
    pub fn to(situation: &'a Situation<'a>, figure: &Figure) -> Self {
        let player = situation.weights;
        let is_escorted = player.escort > 0.0 && situation.is_carrier(figure);
        let stake = situation.risk_weight()
            * player.caution
            * (f64::from(figure.points) + if is_escorted { player.escort } else { 0.0 });
        let foes = if stake > 0.0 { situation.foes_near(figure.at, weights::HORIZON) } else { Vec::new() };
        let mut friends = Vec::with_capacity(2 * weights::ATTENTION);
        friends.extend(situation.friends_near(figure, weights::GATHER_RANGE).take_while(|_| !foes.is_empty()));
        keep_nearest(&mut friends, figure.at, |friend| friend.at);
        let shared = |threat: Threat<'a>| {
            // A friend that has yet to move may not stay to face it.
            let staying =
                |friend: &Figure| if friend.turn == Turn::Acting && friend.ap > 1 { player.trust } else { 1.0 };
            let borne =
                friends.iter().map(|friend| staying(friend) * threat.share(situation, friend)).fold(0.0, f64::max);
            // An escorted figure would rather be behind the line than in it.
            (threat, player.shared_threat * borne * if is_escorted { 0.5 } else { 1.0 })
        };
        let threats = foes.into_iter().filter_map(|foe| Threat::new(situation, foe, figure)).map(shared).collect();
        Self { situation, threats, stake }
    }

    /// How many creatures could come at the figure in their next move, or nearly.
    pub fn chargers(&self, figure: &Figure) -> usize {
        let is_near = |threat: &Threat| matches!(&threat.means, Means::Melee { walk, .. } if figure.at.around(2).any(|at| walk[at] < FAR));
        self.threats
            .iter()
            .filter(|(threat, _)| self.situation.view.kind(threat.foe).is(KindTrait::Creature) && is_near(threat))
            .count()
    }

    pub fn is_empty(&self) -> bool {
        self.threats.is_empty()
    }

    /// The points that the figure stands to lose, where and as it is `placed`.
    pub fn danger(&self, placed: &Figure) -> f64 {
        let unshared =
            |(threat, borne): &(Threat, f64)| threat.intent * (threat.share(self.situation, placed) - borne).max(0.0);
        let exposure: f64 = self.threats.iter().map(unshared).sum();
        if exposure == 0.0 { 0.0 } else { self.stake * (1.0 - libm::exp(-exposure)) }
    }
}

impl<'a> Threat<'a> {
    fn new(situation: &'a Situation<'a>, foe: &'a Figure, victim: &Figure) -> Option<Self> {
        let Situation { view, weights: player, .. } = situation;
        let level = &view.level;
        let ap = next_ap(&view.level, foe);
        if situation.is_rival(foe) && victim.counters.is_empty() {
            return None;
        }
        let is_within = |reach| foe.at.distance(victim.at) <= reach + victim.ap;
        let means = match gun_of(level, foe) {
            _ if player.looks_ahead && foe.arms().next().is_some() => {
                let weapons = foe.arms().map(|arm| level.catalogue.weapon(arm.id));
                let shares = weapons.map(|weapon| (weapon, wound_share(level, weapon.damage, victim, Cause::Shot)));
                Means::Foreseen { lines: FiringLines::of(view, foe), shares: shares.collect() }
            }
            Ok((_, gun)) if is_within(ap + GUNSHOT) || view.occupancy.sees(foe.at, victim.at) => Means::Gun {
                walk: walk_within(view, foe, ap + GUNSHOT),
                share: wound_share(level, gun.damage, victim, Cause::Shot),
            },
            Err(_) if is_within(ap) && foe.at.steps_to(victim.at) <= ap + victim.ap => {
                // One who looks ahead sees that a line of friends cannot be walked through.
                let is_barred = |at| at != victim.at && view.occupancy.side_at(at) == Some(view.side);
                let is_large = is_large(view, foe);
                let round_friends = || {
                    view.deck().flood_from(foe.at, ap, |at| step_cost(view, at, is_large).filter(|_| !is_barred(at)))
                };
                Means::Melee {
                    walk: if player.looks_ahead { Rc::new(round_friends()) } else { walk_within(view, foe, ap) },
                    // One that bursts is as bad to kill at arm's length as to leave there.
                    share: melee_share(level, foe, victim).max(burst_share(level, foe, victim) / 2.0),
                    survives: 1.0 - counter_share(level, victim, foe),
                    cost: cost::fight(view.kind(foe)),
                }
            }
            _ => return None,
        };
        let readiness = if foe.turn == Turn::Done { player.spent_threat } else { 1.0 };
        Some(Self { foe, ap, intent: readiness * if situation.is_rival(foe) { weights::RIVALRY } else { 1.0 }, means })
    }

    /// The share of `victim` that it would take in one activation. This may be more than the whole.
    #[inline]
    fn share(&self, situation: &Situation, victim: &Figure) -> f64 {
        let view = situation.view;
        match &self.means {
            Means::Melee { .. } if self.foe.at.steps_to(victim.at) > self.ap => 0.0,
            Means::Melee { walk, share, survives, cost } => {
                let steps = victim.at.neighbours().into_iter().map(|beside| walk[beside]).fold(FAR, i32::min);
                share * fading_sum(*survives, (self.ap - steps) / cost)
            }
            Means::Gun { walk, share } => {
                let aimed = || aim(&view.level, &view.occupancy, self.foe, victim, FireMode::Single, false).ok();
                let standing = view.occupancy.sees(self.foe.at, victim.at).then(aimed).flatten();
                let closing = SNAP_SHOT * (1.0 - f64::from(walk[victim.at]) / f64::from(self.ap + GUNSHOT)).max(0.0);
                let shots = f64::from(self.ap / cost::shot(FireMode::Single));
                share * shots * standing.map_or(0.0, |aim| hit_chance(aim.needed)).max(closing)
            }
            Means::Foreseen { lines, shares } => {
                let at_creature = view.kind(victim).is(KindTrait::Creature);
                let along = |line| {
                    shares.iter().map(move |(weapon, share)| share * self.hits(weapon, line, victim, at_creature))
                };
                lines.on(&view.occupancy, victim.at).iter().flat_map(along).fold(0.0, f64::max)
            }
        }
    }

    /// The hits that it would expect of its best use of a weapon along a line.
    fn hits(&self, weapon: &Weapon, line: &FiringLine, victim: &Figure, at_creature: bool) -> f64 {
        let in_the_open = Sighting { distance: line.distance, ..Sighting::default() };
        let chance = |sighting: Sighting, mode| {
            sighting.modifiers(self.foe, weapon, mode).map_or(0.0, |modifiers| hit_chance(needed(&modifiers)))
        };
        if line.distance > weapon.long {
            return 0.0;
        }
        if weapon.is_area() {
            let on_target = chance(in_the_open, FireMode::Single);
            let lands = if weapon.is(WeaponTrait::Flame) { 1.0 } else { on_target + NEAR_MISS * (1.0 - on_target) };
            return if line.ap >= cost::BLAST { lands } else { 0.0 };
        }
        let sighting =
            Sighting { target_down: victim.down, behind_crate: line.is_behind_crate, at_creature, ..in_the_open };
        let times = |mode| f64::from(line.ap / cost::shot(mode));
        let [single, aimed, burst] = FireMode::ALL.map(|mode| chance(sighting, mode));
        let long = aimed.max(f64::from(weapon.shots) * burst);
        (times(FireMode::Single) * single).max(times(FireMode::Aimed) * long)
    }
}

/// Whether a hostile with a gun has this square in sight.
pub fn is_under_fire(situation: &Situation, at: Square) -> bool {
    situation.hostiles_in_sight(at).any(|foe| gun_of(&situation.view.level, foe).is_ok())
}
