//! How a battle's fighting is spread over its rounds, counted from its events and from who stands as each round begins.

use std::collections::BTreeMap;

use crate::battle::{Cause, Event, Snapshot};
use crate::content::{FigureId, Side};

/// An attack is a shot, a throw, a flame or a round of melee, by any side. Battering a door is none.
#[derive(Debug, Default)]
pub struct Pace {
    round: i32,
    /// In order, and each once.
    pub rounds_with_attacks: Vec<i32>,
    /// Those who fell in a round of melee that they began.
    pub fell_attacking: Vec<FigureId>,
    last_to_attack: Option<FigureId>,
    /// Shots that were ordered, and not taken from watch.
    pub chosen_shots: usize,
    pub chosen_hits: usize,
    /// From round 1.
    standings: Vec<Standing>,
}

/// What each side has aboard, in points.
#[derive(Debug)]
struct Standing {
    points: BTreeMap<Side, i32>,
    has_nests: bool,
}

impl Pace {
    pub fn from_round(round: i32) -> Self {
        Self { round, ..Self::default() }
    }

    pub fn note(&mut self, event: &Event) {
        if let Event::Shot { roll, opportunity: false, reroll: false, .. } = event {
            self.chosen_shots += 1;
            self.chosen_hits += usize::from(roll.hit);
        }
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

    /// Whether a round has begun whose standing it has not been shown.
    pub fn wants_standing(&self) -> bool {
        (self.standings.len() as i32) < self.round
    }

    pub fn note_standing(&mut self, position: &Snapshot) {
        let mut points = BTreeMap::new();
        for figure in position.figures().iter().filter(|figure| figure.is_aboard()) {
            *points.entry(figure.side).or_default() += figure.points;
        }
        self.standings.push(Standing { points, has_nests: position.has_nests() });
    }

    /// The rounds that were played once the winner was plain: after the last attack or, if that is more, with every other side beaten.
    /// A side is beaten with a third of its greatest strength or less, half of the winner's or less, and no nest.
    pub fn rounds_after_plain(&self, winner: Option<Side>) -> i32 {
        let after_the_fighting = self.round - self.rounds_with_attacks.last().unwrap_or(&0);
        let Some(winner) = winner else { return after_the_fighting };
        let greatest =
            |side: Side| self.standings.iter().filter_map(|standing| standing.points.get(&side)).max().copied();
        let is_plain = |standing: &&Standing| {
            let own = standing.points.get(&winner).copied().unwrap_or(0);
            let is_beaten = |(&side, &points): (&Side, &i32)| Some(3 * points) <= greatest(side) && 2 * points <= own;
            let mut others = standing.points.iter().filter(|(side, _)| **side != winner);
            others.all(is_beaten) && !(standing.has_nests && winner.is_team())
        };
        after_the_fighting.max(self.standings.iter().rev().take_while(is_plain).count() as i32)
    }
}

#[test]
fn the_winner_is_plain_once_the_fighting_stops_or_the_rest_are_beaten() {
    let after_plain = |defenders: &[i32], last_attack, has_nests| {
        let standing = |&points| Standing { points: [(Side::Team1, 100), (Side::Defender, points)].into(), has_nests };
        let pace = Pace {
            rounds_with_attacks: vec![last_attack],
            standings: defenders.iter().map(standing).collect(),
            ..Pace::from_round(defenders.len() as i32)
        };
        pace.rounds_after_plain(Some(Side::Team1))
    };
    assert_eq!(after_plain(&[120, 100, 80, 60, 60], 3, false), 2);
    assert_eq!(after_plain(&[120, 80, 40, 20, 10], 5, false), 3);
    assert_eq!(after_plain(&[120, 80, 40, 20, 10], 5, true), 0);
}
