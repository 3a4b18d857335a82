//! How a battle's fighting is spread over its rounds, counted from its events.

use crate::battle::{Cause, Event};
use crate::content::FigureId;

/// An attack is a shot, a throw, a flame or a round of melee, by any side. Battering a door is none.
#[derive(Debug, Default)]
pub struct Pace {
    round: i32,
    /// In order, and each once.
    pub rounds_with_attacks: Vec<i32>,
    /// Those who fell in a round of melee that they began.
    pub fell_attacking: Vec<FigureId>,
    last_to_attack: Option<FigureId>,
}

impl Pace {
    pub fn from_round(round: i32) -> Self {
        Self { round, ..Self::default() }
    }

    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Round { round } => self.round = round,
            Event::Shot { figure, .. }
            | Event::Throw { figure, .. }
            | Event::Flame { figure, .. }
            | Event::Fight { figure, .. } => {
                self.last_to_attack = Some(figure);
                if self.rounds_with_attacks.last() != Some(&self.round) {
                    self.rounds_with_attacks.push(self.round);
                }
            }
            Event::Fell { figure, cause: Cause::Melee, .. } if self.last_to_attack == Some(figure) => {
                self.fell_attacking.push(figure)
            }
            _ => {}
        }
    }
}
