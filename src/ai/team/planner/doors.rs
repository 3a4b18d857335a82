//! What it is worth to open the door ahead.

use super::{ApUse, First, Planner};
use crate::ai::perception::maps::{door_ahead_of, open_or_break};
use crate::ai::team::destination::Manner;
use crate::ai::team::errands::would_suffocate;
use crate::ai::weights;
use crate::battle::{Figure, cost, door_work};

impl Planner<'_> {
    /// Opening the door ahead, and then attacking what is behind it or walking on.
    pub(super) fn through_door(&self, placed: &Figure) -> Option<ApUse<'static>> {
        if self.route.destination.manner == Manner::Hold {
            return None;
        }
        let view = self.situation.view;
        let way = &self.route.way;
        let at = door_ahead_of(view, placed.at, way)?;
        let door = view.door_at(at)?;
        let ap = open_or_break(view, placed, at)?.ap;
        let is_deadly = |square| would_suffocate(view, placed, square);
        let is_deadly_beyond = at.neighbours().into_iter().any(|next| way.at(next) < way.at(at) && is_deadly(next));
        if is_deadly_beyond && !is_deadly(placed.at) {
            return None;
        }
        let mut occupancy = self.occupancy.clone();
        occupancy.terrain.set_shut(door.id, false);
        let after = Figure { ap: placed.ap - ap, ..placed.clone() };
        let attack = self.arsenal.volley(&occupancy, &after).best(after.ap).map_or(0.0, |(worth, _)| worth);
        let is_sure = door_work(&view.level, view.rules, placed, door.state).is_ok_and(|work| work.test.is_none());
        let attack = if is_sure { attack } else { attack / 2.0 };

        let mut opening = self.attack_from(placed.at, attack, First::Door(at));
        let onward = (self.step_worth * f64::from(after.ap)).max(self.watch_worth(&after));
        opening.score.progress = self.step_worth * f64::from(ap) + (onward - attack).max(0.0);
        // An open door lets in whatever is behind it.
        if after.ap < cost::BLAST && self.situation.is_hostile_within(at, weights::ALERT_RANGE) {
            opening.score.progress -= self.situation.weights.late_door_cost;
        }
        Some(opening)
    }
}
