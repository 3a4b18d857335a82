//! A squad with guns: who moves next, along which route, and what is done with the AP left over.

use super::mission::{Mission, chore};
use super::planner::plan;
use crate::ai::perception::maps::{DistanceMap, distances, is_large};
use crate::ai::perception::situation::Situation;
use crate::ai::perception::threats::is_under_fire;
use crate::ai::thought::Decision;
use crate::ai::{best, legal, weights};
use crate::battle::{Figure, FireMode, Order, Reach, Turn, cost, gun_of};

pub fn act(situation: &Situation) -> Option<Decision> {
    let squad: Vec<_> = situation.view.acting().filter(|figure| figure.ap > 0).collect();
    let work = if is_standing_down(situation) { None } else { next_order(situation, &squad) };
    work.or_else(|| stand_down(situation, &squad))
}

/// Watch is set last, so once anyone of the squad is on it, the rest have nothing more to do.
pub fn is_standing_down(situation: &Situation) -> bool {
    let squad = situation.view.progress.activation.and_then(|activation| activation.squad);
    situation.own().any(|figure| figure.watching && figure.turn == Turn::Done && Some(figure.squad) == squad)
}

/// An odd AP goes on keeping down, in a doorway or under fire, and the rest on watch.
pub fn stand_down(situation: &Situation, squad: &[&Figure]) -> Option<Decision> {
    let (view, player) = (situation.view, situation.weights);
    let is_within = |figure: &Figure, range| situation.is_hostile_within(figure.at, range);
    let duck = |figure: &&Figure| {
        let is_needed = || match view.door_at(figure.at) {
            Some(_) => is_within(figure, weights::ALERT_RANGE),
            None => !player.looks_ahead && is_under_fire(situation, figure.at),
        };
        let ducks = player.ducks && figure.weapon.is_some() && figure.ap % 2 == 1 && is_needed();
        Some(Decision::plain("keeping down", legal(view, ducks.then_some(Order::KeepDown { figure: figure.id })?)?))
    };
    let watch = |figure: &&Figure| {
        let (is_ready, purpose) = match gun_of(&view.level, figure) {
            Ok(_) => {
                (figure.ap >= cost::shot(FireMode::Single) && situation.hostiles().next().is_some(), "keeping watch")
            }
            Err(_) => (!figure.side.is_team() && is_within(figure, weights::ALERT_RANGE / 2), "lying in ambush"),
        };
        let reach = || if is_under_fire(situation, figure.at) { Reach::Any } else { Reach::Short };
        (is_ready && player.watch > 0.0)
            .then(|| Decision::plain(purpose, Order::Watch { figure: figure.id, reach: reach() }))
    };
    squad.iter().find_map(duck).or_else(|| squad.iter().find_map(watch))
}

/// The next order for any of `squad`, or `None` when all are content.
pub fn next_order(situation: &Situation, squad: &[&Figure]) -> Option<Decision> {
    if let Some(order) = squad.iter().find_map(|figure| chore(situation, figure)) {
        return Some(Decision::plain("doing a chore", order));
    }
    let mut members: Vec<_> = squad.iter().map(|&figure| (figure, Route::new(situation, figure))).collect();
    members.sort_by_key(|(figure, route)| route.way.at(figure.at));
    let mut plans = members.iter().filter_map(|(figure, route)| {
        let plan = plan(situation, figure, route);
        Some((plan.score.attack, Decision { order: legal(situation.view, plan.order?)?, thought: plan.thought }))
    });
    let first = plans.next()?;
    let others = plans.take(if situation.weights.coordinates { usize::MAX } else { 0 });
    best([first].into_iter().chain(others)).map(|(_, decision)| decision)
}

pub struct Route {
    pub mission: Mission,
    pub way: DistanceMap,
    /// Steps from the middle of the team, where it needs to keep together.
    pub from_team: Option<DistanceMap>,
}

impl Route {
    pub fn new(situation: &Situation, figure: &Figure) -> Self {
        let (view, mission) = (situation.view, Mission::of(situation, figure));
        let way = mission.way(view, is_large(view, figure));
        let keeps_together = view.side.is_team() && mission.is_together() && situation.hostiles().next().is_some();
        let from_team = keeps_together.then(|| {
            let company = situation.own().filter(|friend| friend.rescuer == figure.rescuer);
            let mut team: Vec<_> = company.map(|friend| friend.at).collect();
            team.sort_by_key(|&at| way.at(at));
            distances(view, &[team[(team.len() - 1) / 2]], false)
        });
        Self { mission, way, from_team }
    }
}
