//! The enemy's likely reply: what a figure stands to lose by ending on a square.

use super::maps::walk_within;
use super::odds::fading_sum;
use super::situation::Situation;
use super::weights;
use crate::battle::{Cause, Figure, FireMode, Turn, aim, cost, full_ap, gun_of, hit_chance};
use crate::board::{FAR, Grid, Square};

/// The chance to hit that a gunman is allowed once it has walked into sight.
const SNAP_SHOT: f64 = 0.4;
/// How much further than it can walk a gunman is feared.
const GUNSHOT: i32 = 5;

/// The enemies that could reach a squad, and how far each can go.
pub struct Threats<'a> {
    situation: &'a Situation<'a>,
    threats: Vec<Threat<'a>>,
}

struct Threat<'a> {
    foe: &'a Figure,
    ap: i32,
    walk: Grid<i32>,
    has_gun: bool,
}

impl<'a> Threats<'a> {
    pub fn new(situation: &'a Situation<'a>, figure: &Figure) -> Self {
        let view = situation.view;
        let threat = |foe: &'a Figure| {
            let (ap, has_gun) = (full_ap(&view.level, foe), gun_of(&view.level, foe).is_ok());
            let reach = ap + if has_gun { GUNSHOT } else { 0 };
            let is_near = foe.at.distance(figure.at) <= reach + figure.ap || view.field.sees(foe.at, figure.at);
            let is_bothered = !situation.is_rival(foe) || !figure.counters.is_empty();
            (is_near && is_bothered).then(|| Threat { foe, ap, walk: walk_within(view, foe, reach), has_gun })
        };
        let foes = if situation.weights.caution > 0.0 { situation.foes_near(figure.at, FAR) } else { Vec::new() };
        Self { situation, threats: foes.into_iter().filter_map(threat).collect() }
    }

    /// Prices squares for one figure. A threat that a friend faces anyway counts for less, which keeps a line.
    pub fn to(&self, figure: &Figure) -> impl Fn(&Figure) -> f64 {
        let Situation { view, odds, weights: player, .. } = self.situation;
        let level = &view.level;
        let stakes = |threat: &Threat| {
            let toll = match gun_of(level, threat.foe) {
                Ok((_, gun)) => odds.toll(level, gun.damage, figure, Cause::Shot),
                Err(_) => odds.melee_toll(level, threat.foe, figure),
            };
            let survives = 1.0 - odds.melee_toll(level, figure, threat.foe);
            let friends = view.own().filter(|friend| friend.id != figure.id);
            let borne = friends.map(|friend| self.blows(threat, friend, survives)).fold(0.0, f64::max);
            let readiness = if threat.foe.turn == Turn::Done { player.spent_threat } else { 1.0 };
            let malice = if self.situation.is_rival(threat.foe) { weights::RIVALRY } else { 1.0 };
            // An escorted figure would rather be behind the line than in it.
            let is_escorted = player.escort > 0.0 && self.situation.is_carrier(figure);
            (toll * readiness * malice, survives, player.shared_threat * borne * if is_escorted { 0.5 } else { 1.0 })
        };
        let stakes: Vec<_> = self.threats.iter().map(stakes).collect();
        let worth = f64::from(figure.points) + if self.situation.is_carrier(figure) { player.escort } else { 0.0 };
        move |placed| {
            let tolls = self.threats.iter().zip(&stakes).map(|(threat, &(toll, survives, borne))| {
                toll * (self.blows(threat, placed, survives) - borne).max(0.0)
            });
            player.caution * worth * (1.0 - (-tolls.sum::<f64>()).exp())
        }
    }

    /// The hits that a gunman would score, or the rounds of melee that a creature would last.
    fn blows(&self, threat: &Threat, victim: &Figure, survives: f64) -> f64 {
        let (view, steps) = (self.situation.view, threat.walk[victim.at]);
        if !threat.has_gun {
            return fading_sum(survives, (threat.ap + 1 - steps) / cost::fight(view.kind(threat.foe)));
        }
        let shots = f64::from(threat.ap / cost::shot(FireMode::Single));
        let standing = aim(&view.level, &view.field, threat.foe, victim, FireMode::Single, false);
        let closing = SNAP_SHOT * (1.0 - f64::from(steps) / f64::from(threat.ap + GUNSHOT)).max(0.0);
        shots * standing.map_or(0.0, |aim| hit_chance(aim.needed)).max(closing)
    }
}

/// Whether a hostile with a gun has this square in sight.
pub fn is_under_fire(situation: &Situation, at: Square) -> bool {
    let view = situation.view;
    situation.hostiles().any(|foe| gun_of(&view.level, foe).is_ok() && view.field.sees(foe.at, at))
}
