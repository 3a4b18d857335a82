//! One figure's destination, with the distances that it steers by.

use super::destination::Destination;
use super::mission;
use crate::ai::perception::maps::distances;
use crate::ai::perception::situation::{Situation, keep_nearest};
use crate::ai::perception::walking::{DistanceMap, is_large};
use crate::battle::Figure;
use crate::board::Square;

pub struct Route {
    pub destination: Destination,
    pub way: DistanceMap,
    /// Steps from the middle of the team, where it needs to keep together.
    pub from_team: Option<DistanceMap>,
}

impl Route {
    pub fn new(situation: &Situation, figure: &Figure) -> Self {
        let view = situation.view;
        let destination = mission::destination(situation, figure);
        let way = destination.way(view, is_large(view, figure));
        let keeps_together = view.side.is_team() && destination.is_together() && situation.has_hostiles();
        let from_team = keeps_together.then(|| distances(view, &[middle_of_team(situation, figure, &way)], false));
        Self { destination, way, from_team }
    }
}

/// Where the friend stands who has as many ahead of it on the way as behind.
fn middle_of_team(situation: &Situation, figure: &Figure, way: &DistanceMap) -> Square {
    let company = situation.own().filter(|friend| friend.rescuer == figure.rescuer);
    let mut team: Vec<_> = company.map(|friend| friend.at).collect();
    keep_nearest(&mut team, figure.at, |&at| at);
    team.sort_by_cached_key(|&at| way.at(at));
    team[(team.len() - 1) / 2]
}
