//! A squad with guns: who moves next, along which route, and what is done with the AP left over.

use super::mission::task_at_hand;
use super::planner::plan;
use super::route::Route;
use crate::ai::perception::situation::Situation;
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
    let ducking = squad.iter().find_map(|figure| keep_down(situation, figure));
    ducking.or_else(|| squad.iter().find_map(|figure| keep_watch(situation, figure)))
}

fn keep_down(situation: &Situation, figure: &Figure) -> Option<ReasonedOrder> {
    let view = situation.view;
    let can_spare_ap = figure.weapon.is_some() && figure.ap % 2 == 1;
    if !situation.weights.ducks || !can_spare_ap {
        return None;
    }
    let is_needed = if view.door_at(figure.at).is_some() {
        situation.is_hostile_within(figure.at, weights::ALERT_RANGE)
    } else {
        !situation.weights.looks_ahead && is_under_fire(situation, figure.at)
    };
    if !is_needed {
        return None;
    }
    let order = legal(view, Order::KeepDown { figure: figure.id })?;
    Some(ReasonedOrder::plain("keeping down", order))
}

fn keep_watch(situation: &Situation, figure: &Figure) -> Option<ReasonedOrder> {
    let view = situation.view;
    let has_gun = gun_of(&view.level, figure).is_ok();
    let is_ready = if has_gun {
        figure.ap >= cost::watch(&view.level, figure) && situation.has_hostiles()
    } else {
        !figure.side.is_team() && situation.is_hostile_within(figure.at, weights::ALERT_RANGE / 2)
    };
    if !is_ready || situation.weights.watch <= 0.0 {
        return None;
    }
    let purpose = if has_gun { "keeping watch" } else { "lying in ambush" };
    let reach = if is_under_fire(situation, figure.at) { Reach::Any } else { Reach::Short };
    Some(ReasonedOrder::plain(purpose, Order::Watch { figure: figure.id, reach }))
}

/// The next order for any of `squad`, or `None` when all are content.
pub fn next_order(situation: &Situation, mut squad: Vec<&Figure>) -> Option<ReasonedOrder> {
    let last = squad.iter().find(|figure| Some(figure.id) == situation.so_far.last());
    let lead = *last.or(squad.first())?;
    let leads_route = Route::new(situation, lead);
    situation.line_up(&mut squad, |_, at| leads_route.way.at(at));
    if let Some(order) = squad.iter().find_map(|figure| task_at_hand(situation, figure)) {
        return Some(ReasonedOrder::plain("doing a chore", order));
    }
    let plans = squad.iter().filter_map(|figure| {
        let own_route = (figure.id != lead.id).then(|| Route::new(situation, figure));
        let plan = plan(situation, figure, own_route.as_ref().unwrap_or(&leads_route));
        let order = legal(situation.view, plan.order?)?;
        Some((plan.score.attack, ReasonedOrder::new(order, plan.thought)))
    });
    let compared = if situation.weights.coordinates { weights::COORDINATED } else { 1 };
    best(plans.take(compared)).map(|(_, decision)| decision)
}
