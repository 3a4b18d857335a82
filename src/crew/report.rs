//! A battle that is over, with nothing left secret.

use serde::{Deserialize, Serialize};

use crate::battle::{Ending, Event, Figure, Outcome, Plight, Presence};
use crate::content::{CrewId, FigureId, HiveTemperament, Side};

#[derive(Debug, Serialize, Deserialize)]
pub struct BattleReport {
    pub outcome: Outcome,
    pub figures: Vec<Figure>,
    pub temperament: Option<HiveTemperament>,
    /// All that every side saw.
    pub events: Vec<Event>,
}

/// What comes of one who fell, once the battle is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    /// A roll on the recovery table.
    Recovery,
    Killed,
    LeftBehind,
}

impl BattleReport {
    pub fn member(&self, id: CrewId) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.crew == Some(id))
    }

    pub fn has_fallen(&self, id: CrewId) -> bool {
        self.member(id).is_some_and(|figure| figure.presence == Presence::Fallen)
    }

    /// The worth of the counters that a side got away with.
    pub fn banked(&self, by: Side) -> i32 {
        let points = |event: &Event| match *event {
            Event::Banked { side, points, .. } | Event::Gathered { side, points, .. } if side == by => points,
            _ => 0,
        };
        self.events.iter().map(points).sum()
    }

    /// What comes of a figure that fell, or `None` if it did not. A character marked by Fate always has its chance.
    pub fn lot_of(&self, figure: &Figure) -> Option<Lot> {
        if figure.presence != Presence::Fallen {
            return None;
        }
        let is_fetched = self.outcome.winner == Some(figure.side) || self.has_bearers(figure.side);
        Some(match figure.plight {
            _ if figure.fate_points.is_some() => Lot::Recovery,
            Some(Plight::Dead) => Lot::Killed,
            Some(Plight::BroughtOut) => Lot::Recovery,
            _ if is_fetched => Lot::Recovery,
            _ => Lot::LeftBehind,
        })
    }

    /// Whether the wreck was won, though by another team, and someone of this side is there to fetch its fallen.
    fn has_bearers(&self, side: Side) -> bool {
        let has_anyone = self.figures.iter().any(|figure| figure.side == side && figure.is_aboard());
        has_anyone && !self.is_sudden_for(side) && self.outcome.winner != Some(Side::Defender)
    }

    /// Whether the side gave up, or time or a script ended the battle against it.
    fn is_sudden_for(&self, side: Side) -> bool {
        self.outcome.winner != Some(side)
            && matches!(self.outcome.ending, Ending::RoundLimit | Ending::Scripted | Ending::Conceded)
    }

    /// Under contract, those of a side that the shuttle left without, standing or fallen.
    pub fn left_behind(&self, side: Side) -> Vec<FigureId> {
        let forfeited = self.forfeited(side);
        let is_left = |figure: &&Figure| match figure.presence {
            Presence::Aboard => self.is_sudden_for(side),
            Presence::Fallen => self.lot_of(figure) == Some(Lot::LeftBehind),
            Presence::Left => forfeited.contains(&figure.id),
            Presence::Reserve | Presence::Waiting | Presence::Scripted => false,
        };
        self.figures.iter().filter(|figure| figure.side == side).filter(is_left).map(|figure| figure.id).collect()
    }

    /// Those who were taken off the board after a side gave up.
    fn forfeited(&self, side: Side) -> Vec<FigureId> {
        let mut forfeited = Vec::new();
        for event in self.events.iter().skip_while(|event| **event != Event::Conceded { side }) {
            if let Event::Left { figure } = *event {
                forfeited.push(figure);
            }
        }
        forfeited
    }

    /// Each side that broke the peace, with its victim.
    pub fn feuds(&self) -> impl Iterator<Item = (Side, Side)> {
        self.events.iter().filter_map(|event| match *event {
            Event::OpenedFire { side, victim } => Some((side, victim)),
            _ => None,
        })
    }

    pub fn side_of(&self, id: FigureId) -> Option<Side> {
        self.figures.iter().find(|figure| figure.id == id).map(|figure| figure.side)
    }
}
