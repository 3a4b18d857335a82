//! Going back for the fallen, and carrying them out.

use super::errands::{is_retreating, would_suffocate};
use super::objectives::is_leaving;
use crate::ai::perception::maps::distances;
use crate::ai::perception::situation::Situation;
use crate::ai::{legal, weights};
use crate::battle::{Figure, Order, View};

/// Whether one of the fallen would be lost for good, were the figure to go on home without it.
fn must_be_carried(view: &View, figure: &Figure, fallen: &Figure) -> bool {
    let is_giving_up = is_retreating(view, figure) && !is_leaving(view);
    is_giving_up && fallen.patched && fallen.crew.is_some() && fallen.fate_points.is_none()
}

/// A fallen friend who can be helped, is not far off, and is nearer to this figure than to any other with its hands free.
pub fn to_fetch<'a>(situation: &Situation<'a>, figure: &Figure) -> Option<&'a Figure> {
    let view = situation.view;
    let is_free = |one: &Figure| one.carrying.is_none() && !view.has_thing(one) && !view.is_ward(one.id);
    if view.fallen.is_empty() || !is_free(figure) || !view.progress.countdowns.is_empty() {
        return None;
    }
    let is_wanted = |fallen: &&Figure| {
        fallen.side == figure.side
            && (!fallen.patched || must_be_carried(view, figure, fallen))
            && fallen.at.steps_to(figure.at) <= weights::DETOUR_RANGE
            && !would_suffocate(view, figure, fallen.at)
    };
    view.lying().filter(is_wanted).find(|fallen| {
        let way = distances(view, &[fallen.at], false);
        let helpers = situation.own().filter(|one| is_free(one) && way.is_within(one.at, weights::DETOUR_RANGE));
        helpers.min_by_key(|one| way.at(one.at)).is_some_and(|nearest| nearest.id == figure.id)
    })
}

pub fn lift(situation: &Situation, figure: &Figure) -> Option<Order> {
    let view = situation.view;
    let mut in_reach = view.lying().filter(|fallen| fallen.at.steps_to(figure.at) <= 1);
    let fallen = in_reach.find(|fallen| must_be_carried(view, figure, fallen))?;
    legal(view, Order::Carry { figure: figure.id, target: fallen.id })
}
