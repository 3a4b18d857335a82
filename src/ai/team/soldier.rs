//! A squad with guns: who moves next, and along which route.

use super::mission::task_at_hand;
use super::planner::plan;
use super::rest::{is_standing_down, stand_down};
use super::route::Route;
use crate::ai::legal;
use crate::ai::perception::situation::Situation;
use crate::ai::thought::ReasonedOrder;
use crate::battle::Figure;

pub fn act(situation: &Situation) -> Option<ReasonedOrder> {
    let squad: Vec<_> = situation.with_ap();
    let work = if is_standing_down(situation) { None } else { next_order(situation, squad.clone()) };
    work.or_else(|| stand_down(situation, &squad))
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
    squad.iter().find_map(|figure| {
        let own_route = (figure.id != lead.id).then(|| Route::new(situation, figure));
        let plan = plan(situation, figure, own_route.as_ref().unwrap_or(&leads_route));
        let order = legal(situation.view, plan.order?)?;
        Some(ReasonedOrder::new(order, plan.thought))
    })
}
