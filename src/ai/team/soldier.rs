//! A squad with guns: who moves next, along which route, and what is done with the AP left over.

use super::mission::{Mission, chore};
use super::planner::plan;
use crate::ai::perception::maps::{DistanceMap, distances, is_large};
use crate::ai::perception::situation::{Situation, keep_nearest};
use crate::ai::perception::threats::is_under_fire;
use crate::ai::thought::ReasonedOrder;
use crate::ai::{best, legal, weights};
use crate::battle::{Figure, Order, Reach, cost, gun_of};

pub fn act(situation: &Situation) -> Option<ReasonedOrder> {
    let squad: Vec<_> = situation.with_ap();
    let work = if is_standing_down(situation) { None } else { next_order(situation, squad.clone()) };
    work.or_else(|| stand_down(situation, &squad))
}

/// Watch is set last, so once anyone of the squad is on it, the rest have nothing more to do.
pub fn is_standing_down(situation: &Situation) -> bool {
    // One who does not look ahead keeps down only with an AP that is left over.
    situation.so_far.has_set_watch || (situation.so_far.has_just_ducked && !situation.weights.looks_ahead)
}

/// An odd AP goes on keeping down, in a doorway or under fire, and the rest on watch.
pub fn stand_down(situation: &Situation, squad: &[&Figure]) -> Option<ReasonedOrder> {
    let view = situation.view;
    let player = situation.weights;
    let is_within = |figure: &Figure, range| situation.is_hostile_within(figure.at, range);
    let duck = |figure: &&Figure| {
        let is_needed = || match view.door_at(figure.at) {
            Some(_) => is_within(figure, weights::ALERT_RANGE),
            None => !player.looks_ahead && is_under_fire(situation, figure.at),
        };
        let ducks = player.ducks
            && figure.weapon.is_some()
            && figure.ap % 2 == 1
            && cost::watch(view, figure) > 1
            && is_needed();
        Some(ReasonedOrder::plain(
            "keeping down",
            legal(view, ducks.then_some(Order::KeepDown { figure: figure.id })?)?,
        ))
    };
    let watch = |figure: &&Figure| {
        let (is_ready, purpose) = match gun_of(&view.level, figure) {
            Ok(_) => (figure.ap >= cost::watch(view, figure) && situation.has_hostiles(), "keeping watch"),
            Err(_) => (!figure.side.is_team() && is_within(figure, weights::ALERT_RANGE / 2), "lying in ambush"),
        };
        let reach = || if is_under_fire(situation, figure.at) { Reach::Any } else { Reach::Short };
        (is_ready && player.watch > 0.0)
            .then(|| ReasonedOrder::plain(purpose, Order::Watch { figure: figure.id, reach: reach() }))
    };
    squad.iter().find_map(duck).or_else(|| squad.iter().find_map(watch))
}

/// The next order for any of `squad`, or `None` when all are content.
pub fn next_order(situation: &Situation, mut squad: Vec<&Figure>) -> Option<ReasonedOrder> {
    let last = squad.iter().find(|figure| Some(figure.id) == situation.so_far.last());
    let lead = *last.or(squad.first())?;
    let leads_route = Route::new(situation, lead);
    situation.line_up(&mut squad, |_, at| leads_route.way.at(at));
    if let Some(order) = squad.iter().find_map(|figure| chore(situation, figure)) {
        return Some(ReasonedOrder::plain("doing a chore", order));
    }
    let mut plans = squad.iter().filter_map(|figure| {
        let own_route = (figure.id != lead.id).then(|| Route::new(situation, figure));
        let plan = plan(situation, figure, own_route.as_ref().unwrap_or(&leads_route));
        Some((plan.score.attack, ReasonedOrder::new(legal(situation.view, plan.order?)?, plan.thought)))
    });
    let first = plans.next()?;
    let others = plans.take(if situation.weights.coordinates { weights::COORDINATED - 1 } else { 0 });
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
        let view = situation.view;
        let mission = Mission::of(situation, figure);
        let way = mission.way(view, is_large(view, figure));
        let keeps_together = view.side.is_team() && mission.is_together() && situation.has_hostiles();
        let from_team = keeps_together.then(|| {
            let company = situation.own().filter(|friend| friend.rescuer == figure.rescuer);
            let mut team: Vec<_> = company.map(|friend| friend.at).collect();
            keep_nearest(&mut team, figure.at, |&at| at);
            team.sort_by_cached_key(|&at| way.at(at));
            distances(view, &[team[(team.len() - 1) / 2]], false)
        });
        Self { mission, way, from_team }
    }
}
