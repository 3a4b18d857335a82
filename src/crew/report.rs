//! A battle that is over, with nothing left secret.

use serde::{Deserialize, Serialize};

use crate::battle::{Ending, Event, Figure, Outcome, Presence};
use crate::content::{CrewId, FigureId, HiveTemperament, Side};

#[derive(Debug, Serialize, Deserialize)]
pub struct BattleReport {
    pub outcome: Outcome,
    pub figures: Vec<Figure>,
    pub temperament: Option<HiveTemperament>,
    /// All that every side saw.
    pub events: Vec<Event>,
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

    /// Under contract, those of a side that the shuttle left without. The standing are left by giving up, or as time
    /// runs out or a script ends the battle against them. The fallen are left unless the wreck was won and someone is
    /// there to fetch them, though a character marked by Fate always has its chance.
    pub fn left_behind(&self, side: Side) -> Vec<FigureId> {
        let forfeited = self.forfeited(side);
        let is_won = self.outcome.winner == Some(side);
        let is_sudden =
            !is_won && matches!(self.outcome.ending, Ending::RoundLimit | Ending::Scripted | Ending::Conceded);
        let own = || self.figures.iter().filter(|figure| figure.side == side);
        let has_bearers = !is_sudden && self.outcome.winner.is_some_and(Side::is_team) && own().any(Figure::is_aboard);
        let is_left = |figure: &&Figure| match figure.presence {
            Presence::Aboard => is_sudden,
            Presence::Fallen => !is_won && !has_bearers && figure.fate_points.is_none(),
            Presence::Left => forfeited.contains(&figure.id),
            Presence::Reserve | Presence::Waiting | Presence::Scripted => false,
        };
        own().filter(is_left).map(|figure| figure.id).collect()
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
