//! The enemy's likely reply: what a figure stands to lose by ending on a square.

use std::rc::Rc;

use super::abilities::burst_share;
use super::attacks::fading_sum;
use super::enemy_weapon::EnemyWeapon;
use super::firing_lines::FiringLines;
use super::map_cache::{firing_lines, walk_within};
use super::situation::{Situation, keep_nearest};
use super::walking::{is_large, step_cost};
use crate::ai::weights;
use crate::battle::{
    Cause, Figure, FireMode, Turn, View, aim, cost, counter_share, gun_of, hit_chance, melee_share, next_ap,
    wound_share,
};
use crate::board::{FAR, Grid, Square};
use crate::content::{KindTrait, Weapon};

/// The chance to hit that a gunman is allowed once it has walked into sight.
const SNAP_SHOT: f64 = 0.55;
/// How much further than it can walk a gunman is feared.
const GUNSHOT: i32 = 5;
/// A blast that is to catch two figures with a square between them must land on that square.
const TWO_APART: f64 = 0.7;

/// What the enemies near one figure could do to it.
pub struct Threats<'a> {
    situation: &'a Situation<'a>,
    threats: Vec<Threat<'a>>,
    /// The most that the figure counts itself as standing to lose.
    stake: f64,
    /// Where its friends near by stand, if it minds sharing a blast with them.
    friends: Vec<Square>,
}

struct Threat<'a> {
    foe: &'a Figure,
    ap: i32,
    /// How likely it is to get its turn and use it against this side.
    intent: f64,
    means: Means<'a>,
    /// How much of it a friend faces anyway.
    shared: f64,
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
    Foreseen { lines: Rc<FiringLines>, arms: Vec<EnemyWeapon<'a>> },
}

impl<'a> Threats<'a> {
    /// A threat that a friend faces anyway counts for less, which keeps a line.
    pub fn to(situation: &'a Situation<'a>, figure: &Figure) -> Self {
        let weights = situation.weights;
        let is_escorted = weights.carrier_stake > 0.0 && situation.is_carrier(figure);
        let worth = f64::from(figure.points) + if is_escorted { weights.carrier_stake } else { 0.0 };
        let stake = situation.risk_weight() * weights.caution * worth;
        let foes = if stake > 0.0 { situation.foes_near(figure.at, weights::THREAT_RANGE) } else { Vec::new() };
        if foes.is_empty() {
            return Self { situation, threats: Vec::new(), stake, friends: Vec::new() };
        }
        let mut friends = Vec::with_capacity(2 * weights::MOST_WEIGHED);
        friends.extend(situation.friends_near(figure, weights::GATHER_RANGE));
        keep_nearest(&mut friends, figure.at, |friend| friend.at);
        // A friend that has yet to move may not stay to face it.
        let staying = |friend: &Figure| {
            if friend.turn == Turn::Acting && friend.ap > 1 { weights.unmoved_friend_share } else { 1.0 }
        };
        // An escorted figure would rather be behind the line than in it.
        let willingness = if is_escorted { 0.5 } else { 1.0 };
        let mut threats: Vec<_> = foes.into_iter().filter_map(|foe| Threat::new(situation, foe, figure)).collect();
        for threat in &mut threats {
            let faced = friends.iter().map(|friend| staying(friend) * threat.share(situation, friend));
            threat.shared = weights.shared_threat * faced.fold(0.0, f64::max) * willingness;
        }
        let friends =
            if weights.blast_spacing > 0.0 { friends.iter().map(|friend| friend.at).collect() } else { Vec::new() };
        Self { situation, threats, stake, friends }
    }

    /// How many creatures could come at the figure in their next move, or nearly.
    pub fn chargers(&self, figure: &Figure) -> usize {
        let is_charger = |threat: &&Threat| {
            let Means::Melee { walk, .. } = &threat.means else { return false };
            self.situation.view.kind(threat.foe).is(KindTrait::Creature) && figure.at.around(2).any(|at| walk[at] < FAR)
        };
        self.threats.iter().filter(is_charger).count()
    }

    pub fn is_empty(&self) -> bool {
        self.threats.is_empty()
    }

    /// The points that the figure stands to lose, where and as it is `placed`.
    pub fn danger(&self, placed: &Figure) -> f64 {
        let unshared =
            |threat: &Threat| threat.intent * (threat.share(self.situation, placed) - threat.shared).max(0.0);
        let exposure: f64 = self.threats.iter().map(unshared).sum();
        let own_loss = if exposure == 0.0 { 0.0 } else { 1.0 - libm::exp(-exposure) };
        self.stake * (own_loss + self.situation.weights.blast_spacing * self.shared_blast(placed))
    }

    /// The friends whom one blast would catch with it, times the chance that one lands there.
    fn shared_blast(&self, placed: &Figure) -> f64 {
        let nearness = |friend: &Square| match friend.radius_to(placed.at) {
            ..=1 => 1.0,
            2 => TWO_APART,
            _ => 0.0,
        };
        let crowd: f64 = self.friends.iter().map(nearness).sum();
        if crowd == 0.0 {
            return 0.0;
        }
        crowd * self.threats.iter().map(|threat| threat.chance_to_bomb(self.situation, placed)).fold(0.0, f64::max)
    }
}

impl<'a> Means<'a> {
    /// `None` if the foe, with this many AP, is no threat to the victim.
    fn of(situation: &'a Situation<'a>, foe: &Figure, ap: i32, victim: &Figure) -> Option<Self> {
        let view = situation.view;
        let level = &view.level;
        let share_of = |weapon: &Weapon| wound_share(level, weapon.damage, victim, Cause::Shot);
        if situation.weights.looks_ahead && foe.arms().next().is_some() {
            let weapons = foe.arms().map(|arm| level.catalogue.weapon(arm.id));
            let arms = weapons.map(|weapon| EnemyWeapon::new(weapon, share_of(weapon))).collect();
            return Some(Self::Foreseen { lines: firing_lines(view, foe), arms });
        }
        let is_within = |reach| foe.at.distance(victim.at) <= reach + victim.ap;
        if let Ok((_, gun)) = gun_of(level, foe) {
            let is_feared = is_within(ap + GUNSHOT) || view.occupancy.sees(foe.at, victim.at);
            return is_feared.then(|| Self::Gun { walk: walk_within(view, foe, ap + GUNSHOT), share: share_of(gun) });
        }
        let is_feared = is_within(ap) && foe.at.steps_to(victim.at) <= ap + victim.ap;
        is_feared.then(|| Self::melee(situation, foe, ap, victim))
    }

    fn melee(situation: &Situation, foe: &Figure, ap: i32, victim: &Figure) -> Self {
        let view = situation.view;
        let level = &view.level;
        let walk = if situation.weights.looks_ahead {
            // One who looks ahead sees that a line of friends cannot be walked through.
            let is_barred = |at| at != victim.at && view.occupancy.side_at(at) == Some(view.side);
            let is_large = is_large(view, foe);
            let step = |at| {
                let cost = step_cost(view, at, is_large)?;
                if is_barred(at) { None } else { Some(cost) }
            };
            Rc::new(view.deck().flood_from(foe.at, ap, step))
        } else {
            walk_within(view, foe, ap)
        };
        Self::Melee {
            walk,
            // One that bursts is as bad to kill at arm's length as to leave there.
            share: melee_share(level, foe, victim).max(burst_share(level, foe, victim) / 2.0),
            survives: 1.0 - counter_share(level, victim, foe),
            cost: cost::fight(view.kind(foe)),
        }
    }
}

impl<'a> Threat<'a> {
    fn new(situation: &'a Situation<'a>, foe: &'a Figure, victim: &Figure) -> Option<Self> {
        if situation.is_unsuspecting(foe) {
            return None;
        }
        let ap = next_ap(&situation.view.level, foe);
        let means = Means::of(situation, foe, ap, victim)?;
        let readiness = if foe.turn == Turn::Done { situation.weights.acted_threat } else { 1.0 };
        Some(Self { foe, ap, intent: readiness, means, shared: 0.0 })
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
                let standing = if view.occupancy.sees(self.foe.at, victim.at) {
                    let aim = aim(&view.level, &view.occupancy, self.foe, victim, FireMode::Single, false);
                    aim.map_or(0.0, |aim| hit_chance(aim.needed))
                } else {
                    0.0
                };
                let closing = SNAP_SHOT * (1.0 - f64::from(walk[victim.at]) / f64::from(self.ap + GUNSHOT)).max(0.0);
                let shots = f64::from(self.ap / cost::shot(FireMode::Single));
                share * shots * standing.max(closing)
            }
            Means::Foreseen { lines, arms } => {
                let mut worst = 0.0_f64;
                for line in lines.on(&view.occupancy, victim.at) {
                    for arm in arms {
                        worst = worst.max(arm.share * arm.hits(self.foe, line, victim));
                    }
                }
                worst
            }
        }
    }

    fn chance_to_bomb(&self, situation: &Situation, victim: &Figure) -> f64 {
        let Means::Foreseen { lines, arms } = &self.means else { return 0.0 };
        let mut best = 0.0_f64;
        for bomb in arms.iter().filter(|arm| arm.weapon.radius.is_some()) {
            for line in lines.on(&situation.view.occupancy, victim.at) {
                best = best.max(bomb.hits(self.foe, line, victim));
            }
        }
        best
    }
}

/// From how far off a figure with this many AP can attack.
pub fn reach(view: &View, figure: &Figure, ap: i32) -> i32 {
    ap + figure.weapon.map_or(0, |arm| view.level.catalogue.weapon(arm.id).short - 2)
}

/// Whether a hostile with a gun has this square in sight.
pub fn is_under_fire(situation: &Situation, at: Square) -> bool {
    situation.hostiles_in_sight(at).any(|foe| gun_of(&situation.view.level, foe).is_ok())
}
