//! What a side has ordered in this activation. It comes from the record, so a reloaded battle has it too.

use super::stance::Stance;
use super::thought::ReasonedOrder;
use crate::battle::{Figure, Order};
use crate::board::Square;
use crate::content::FigureId;

#[derive(Clone, Default)]
pub struct OrdersSoFar {
    count: usize,
    last: Option<FigureId>,
    sent_to: Option<Square>,
    actors: Vec<Actor>,
    /// Someone has gone on watch or shut a door, which are done last.
    pub(super) has_stood_down: bool,
    pub(super) has_just_ducked: bool,
    pub(super) stance: Stance,
}

/// A figure that has had an order.
#[derive(Clone)]
struct Actor {
    id: FigureId,
    first_step: Option<Square>,
    /// Its orders, but for moving and getting up to move.
    deeds: u32,
}

impl OrdersSoFar {
    pub fn of<'a>(orders: impl IntoIterator<Item = &'a Order>) -> Self {
        let mut so_far = Self::default();
        for order in orders {
            so_far.note(order);
        }
        so_far
    }

    pub fn in_stance(self, stance: Stance) -> Self {
        Self { stance, ..self }
    }

    /// Takes in an order that was given, with the stance that an `activate` sets.
    pub fn follow(&mut self, decision: &ReasonedOrder) {
        self.note(&decision.order);
        if matches!(decision.order, Order::Activate { .. }) {
            self.stance = decision.stance;
        }
    }

    /// Whether the last order sent this figure to where it now stands.
    pub(super) fn has_just_come(&self, figure: &Figure) -> bool {
        self.last == Some(figure.id) && self.sent_to == Some(figure.at)
    }

    fn note(&mut self, order: &Order) {
        if matches!(order, Order::Activate { .. } | Order::End) {
            *self = Self::default();
        }
        let Some(figure) = order.figure() else { return };
        let step = if let Order::Move { path: Some(path), .. } = order { path.first().copied() } else { None };
        let deeds = u32::from(!matches!(order, Order::Move { .. } | Order::Stand { .. }));
        match self.actors.iter_mut().rfind(|actor| actor.id == figure) {
            Some(actor) => {
                actor.first_step = actor.first_step.or(step);
                actor.deeds += deeds;
            }
            None => self.actors.push(Actor { id: figure, first_step: step, deeds }),
        }
        self.count += 1;
        self.last = Some(figure);
        self.sent_to = if let Order::Move { to, .. } = *order { Some(to) } else { None };
        self.has_stood_down |= matches!(order, Order::Watch { .. } | Order::Close { .. });
        self.has_just_ducked = matches!(order, Order::KeepDown { .. });
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub(super) fn actors(&self) -> usize {
        self.actors.len()
    }

    pub(super) fn last(&self) -> Option<FigureId> {
        self.last
    }

    pub(super) fn deeds_of(&self, figure: &Figure) -> u32 {
        self.actors.iter().rfind(|actor| actor.id == figure.id).map_or(0, |actor| actor.deeds)
    }

    fn first_step_of(&self, figure: &Figure) -> Option<Square> {
        if figure.spent <= 0 {
            return None;
        }
        self.actors.iter().rfind(|actor| actor.id == figure.id)?.first_step
    }

    /// The order in which to ask a squad's members: from the last to act, back through the ranks as they stood at the
    /// start, and then round again from the front. So those who are content are not asked anew after every order.
    pub(super) fn line_up(
        &self,
        members: &mut [&Figure],
        last: Option<&Figure>,
        distance: impl Fn(&Figure, Square) -> i32,
    ) {
        let rank = |figure: &Figure| match self.first_step_of(figure) {
            Some(step) => distance(figure, step) + 1,
            None => distance(figure, figure.at),
        };
        let reached = last.map_or(i32::MIN, rank);
        members.sort_by_cached_key(|figure| {
            let rank = rank(figure);
            let has_been_asked = rank < reached || (rank == reached && figure.spent > 0);
            (Some(figure.id) != self.last, has_been_asked, rank)
        });
    }
}
