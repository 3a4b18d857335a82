//! Asking `expert` what it would do in a person's seat.

use serde::{Deserialize, Serialize};

use crate::ai::{Mind, OrdersSoFar, Reason, Stance};
use crate::battle::{Order, View, WholeView};
use crate::content::Side;
use crate::play::machine::ai_seed;
use crate::play::session::Session;
use crate::seat::Hint;

/// It holds only what that side knows.
#[derive(Serialize, Deserialize)]
pub struct HintWanted {
    view: WholeView,
    /// Those of this activation, and its stance.
    orders: Vec<Order>,
    stance: Stance,
    /// The view that a squad was activated from, if it has done nothing since. Its stance is still to be chosen.
    before: Option<WholeView>,
    seed: u64,
}

impl HintWanted {
    pub fn of(session: &Session, side: Side) -> Self {
        let recorded = session.orders();
        let began = recorded.iter().rposition(|entry| matches!(entry.order, Order::Activate { .. } | Order::End));
        let orders: Vec<_> = recorded[began.unwrap_or(0)..].iter().map(|entry| entry.order.clone()).collect();
        let before = if matches!(orders[..], [Order::Activate { .. }]) { session.before_last_order() } else { None };
        Self {
            view: WholeView(View::clone(&session.battle().view(side))),
            orders,
            stance: began.map_or(Stance::Usual, |began| recorded[began].stance),
            before: before.map(|snapshot| WholeView(View::of(snapshot, side))),
            seed: ai_seed(session.setup().seed, recorded.len() as u64),
        }
    }

    pub fn work_out(self) -> Hint {
        let WholeView(view) = &self.view;
        let mut stance = self.stance;
        if let Some(WholeView(before)) = &self.before {
            let plan = Mind::Expert.decide(before, &OrdersSoFar::default(), self.seed);
            if self.orders.first() == Some(&plan.order) {
                stance = plan.stance;
            }
        }
        let decision = Mind::Expert.decide(view, &OrdersSoFar::of(&self.orders).in_stance(stance), self.seed);
        if matches!(decision.order, Order::Activate { .. }) {
            stance = decision.stance;
        }
        let actor = decision.order.figure().and_then(|id| view.figure(id));
        let reason = actor.map_or(Reason::Experience, |actor| decision.thought.reason_to_leave(actor.at));
        Hint { order: decision.order, stance, reason }
    }
}
