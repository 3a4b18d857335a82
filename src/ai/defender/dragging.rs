//! Dragging the fallen to a nest, which denies them to their friends and breeds a feeder.

use crate::ai::legal;
use crate::ai::perception::maps::{distances, press_on};
use crate::ai::perception::walking::{DistanceMap, is_large};
use crate::ai::thought::ReasonedOrder;
use crate::battle::{Figure, NEST_GRASP, Order, Plight, View, cost, routes};
use crate::board::{FAR, Square};
use crate::content::KindTrait;

fn is_by_a_nest(view: &View, at: Square) -> bool {
    view.nests.iter().any(|nest| nest.at.radius_to(at) <= NEST_GRASP && view.occupancy.sees(nest.at, at))
}

/// `None` if it can reach none.
fn way_to_a_nest(view: &View, figure: &Figure) -> Option<DistanceMap> {
    let nests: Vec<_> = view.nests.iter().map(|nest| nest.at).collect();
    let way = distances(view, &nests, is_large(view, figure));
    (way.at(figure.at) < FAR).then_some(way)
}

/// For one that has hold of a salvager.
pub fn drag(view: &View, figure: &Figure) -> Option<ReasonedOrder> {
    figure.carrying?;
    let order = match way_to_a_nest(view, figure) {
        Some(way) if !is_by_a_nest(view, figure.at) => press_on(view, figure, &way, figure.ap)?,
        _ => Order::PutDown { figure: figure.id },
    };
    Some(ReasonedOrder::plain("dragging one of the fallen to a nest", order))
}

/// Takes hold of one that lies in reach, or goes to where it can.
pub fn seize(view: &View, figure: &Figure) -> Option<ReasonedOrder> {
    let is_able = !figure.blip && figure.carrying.is_none() && view.kind(figure).is(KindTrait::Creature);
    let spare_ap = figure.ap - cost::CARRY;
    if !is_able || spare_ap < 0 {
        return None;
    }
    let is_prey = |fallen: &&Figure| fallen.plight == Some(Plight::Lying) && !is_by_a_nest(view, fallen.at);
    let prey = view.lying().filter(is_prey).min_by_key(|fallen| fallen.at.steps_to(figure.at))?;
    if prey.at.steps_to(figure.at) > spare_ap + 1 {
        return None;
    }
    way_to_a_nest(view, figure)?;
    let order = legal(view, Order::Carry { figure: figure.id, target: prey.id }).or_else(|| {
        let steps = routes(&view.level, &view.occupancy, figure, spare_ap / cost::step(figure));
        let beside = prey.at.neighbours().into_iter().filter(|&at| steps[at] < FAR && view.occupancy.is_free(at));
        beside.min_by_key(|&at| steps[at]).map(|to| Order::Move { figure: figure.id, to, path: steps.path_to(to) })
    })?;
    Some(ReasonedOrder::plain("seizing one of the fallen", order))
}
