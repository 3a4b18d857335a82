//! Whom a creature does best to fight.

use super::mood::is_restless;
use crate::ai::best;
use crate::ai::perception::abilities::burst_share;
use crate::ai::perception::attacks::fading_sum;
use crate::ai::perception::situation::Situation;
use crate::battle::{Figure, cost, counter_share, melee_share};
use crate::board::Square;

pub struct Fighter<'a> {
    situation: &'a Situation<'a>,
    figure: &'a Figure,
    /// How much of its own points it counts against a fight that may kill it.
    self_preservation: f64,
}

/// One round of melee.
struct Round {
    worth: f64,
    /// The chance that both are left to fight another.
    goes_on: f64,
}

impl<'a> Fighter<'a> {
    /// A creature passes up a bad fight only while there are better to be had, and never when the pack is restless.
    pub fn new(situation: &'a Situation<'a>, figure: &'a Figure) -> Self {
        let careful = Self { situation, figure, self_preservation: situation.weights.self_preservation };
        let is_careful = careful.self_preservation > 0.0
            && !is_restless(situation)
            && situation.enemies().any(|enemy| careful.round_with(enemy).worth >= 0.0);
        if is_careful { careful } else { Self { self_preservation: 0.0, ..careful } }
    }

    /// The salvager beside a square that is best attacked with this many AP, and what that is worth.
    pub fn best_fight(&self, at: Square, ap: i32) -> Option<(f64, &'a Figure)> {
        let view = self.situation.view;
        if !view.occupancy.has_enemy_beside(at, self.figure.side) {
            return None;
        }
        let rounds = ap / cost::fight(view.kind(self.figure));
        if rounds <= 0 {
            return None;
        }
        let fights = self.situation.enemies().filter(|enemy| enemy.at.is_beside(at)).map(|enemy| {
            let round = self.round_with(enemy);
            (round.worth * fading_sum(round.goes_on, rounds), enemy)
        });
        best(fights).filter(|(worth, _)| *worth >= 0.0)
    }

    fn round_with(&self, enemy: &Figure) -> Round {
        let figure = self.figure;
        let level = &self.situation.view.level;
        let taken = counter_share(level, enemy, figure);
        // One that bursts takes its killer with it.
        let dealt = melee_share(level, figure, enemy) + taken * burst_share(level, figure, enemy);
        let gain = self.situation.worth(figure, enemy) * dealt;
        let loss = self.self_preservation * f64::from(figure.points) * taken;
        Round { worth: gain - loss, goes_on: (1.0 - dealt) * (1.0 - taken) }
    }
}
