//! Going over a battle: one side's chance of winning at each of its activations, and where that changed most.

use serde::{Deserialize, Serialize};

use super::what_if::WhatIf;
use crate::battle::{Battle, Event, Order};
use crate::content::Side;
use crate::play::battle::{RULES, RecordedOrder, Save};
use crate::seat::{Chance, Review, TurningPoint};

const TURNING_POINTS: usize = 3;
/// A smaller change in the chance of winning turns nothing.
const LEAST_SWING: f64 = 0.03;

#[derive(Serialize, Deserialize)]
pub struct ReviewWanted {
    pub battle: Save,
    pub side: Side,
}

/// The moment before one of the side's activations, or the end.
#[derive(Clone, Copy)]
struct Moment {
    chance: Chance,
    orders_before: usize,
    events_before: usize,
    own_fallen: usize,
    other_fallen: usize,
}

impl ReviewWanted {
    pub fn work_out(self) -> Review {
        let moments = self.moments().unwrap_or_default();
        let swing = |index: usize| (moments[index + 1].chance.of_winning - moments[index].chance.of_winning).abs();
        let is_given_up = |index: usize| {
            let is_concession = |entry: &RecordedOrder| entry.side == self.side && entry.order == Order::Concede;
            self.orders_between(moments[index], moments[index + 1]).iter().any(is_concession)
        };
        let mut greatest: Vec<_> = (0..moments.len().saturating_sub(1)).collect();
        greatest.retain(|&index| swing(index) >= LEAST_SWING && !is_given_up(index));
        greatest.sort_by(|&one, &other| swing(other).total_cmp(&swing(one)));
        greatest.truncate(TURNING_POINTS);
        greatest.sort();
        let point = |&index: &usize| self.turning_point(index, moments[index], moments[index + 1]);
        Review {
            side: self.side,
            chances: moments.iter().map(|moment| moment.chance).collect(),
            turning_points: greatest.iter().filter_map(point).collect(),
        }
    }

    fn orders_between(&self, start: Moment, end: Moment) -> &[RecordedOrder] {
        &self.battle.orders[start.orders_before..end.orders_before]
    }

    /// `None` if its orders do not give the same battle again.
    fn moments(&self) -> Option<Vec<Moment>> {
        let Self { battle: record, side } = self;
        if record.rules != RULES {
            return None;
        }
        let what_if = WhatIf::new(record, *side);
        let (mut battle, opening) = Battle::open(&record.opening());
        let mut now = Moment {
            chance: what_if.chance(&battle),
            orders_before: 0,
            events_before: opening.iter().filter_map(|logged| logged.seen_by(*side)).count(),
            own_fallen: 0,
            other_fallen: 0,
        };
        let end = record.current();
        let is_own = |id| end.figures().iter().any(|figure| figure.id == id && figure.side == *side);
        let mut moments = Vec::new();
        for entry in &record.orders {
            if entry.side == *side && matches!(entry.order, Order::Activate { .. }) {
                moments.push(Moment { chance: what_if.chance(&battle), ..now });
            }
            if battle.apply(entry.side, &entry.order).ok()? != entry.events {
                return None;
            }
            now.orders_before += 1;
            for event in entry.events.iter().filter_map(|logged| logged.seen_by(*side)) {
                now.events_before += 1;
                if let Event::Fell { figure, .. } = *event {
                    now.own_fallen += usize::from(is_own(figure));
                    now.other_fallen += usize::from(!is_own(figure));
                }
            }
        }
        moments.push(Moment { chance: what_if.chance(&battle), ..now });
        Some(moments)
    }

    fn turning_point(&self, index: usize, start: Moment, end: Moment) -> Option<TurningPoint> {
        let position = self.battle.after_orders(start.orders_before)?.current();
        let comparison = WhatIf::new(&self.battle, self.side).compare(&position, self.orders_between(start, end));
        Some(TurningPoint {
            index,
            orders_before: start.orders_before,
            events_before: start.events_before,
            before: start.chance,
            after: end.chance.of_winning,
            as_played: comparison.as_played,
            as_expert: comparison.as_expert,
            own_fallen: end.own_fallen - start.own_fallen,
            other_fallen: end.other_fallen - start.other_fallen,
            experts_stance: comparison.experts_stance,
            experts_events: comparison.experts_events,
        })
    }
}
