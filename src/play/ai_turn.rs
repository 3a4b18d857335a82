//! An AI's activation, played on a copy of the battle.

use serde::{Deserialize, Serialize};

use super::battle::Save;
use super::session::Session;
use crate::ai::{ReasonedOrder, Thought};
use crate::battle::Order;
use crate::content::Side;

/// Its record has only the orders of this activation.
#[derive(Serialize, Deserialize)]
pub struct AiTurn {
    record: Save,
    /// How many orders came before those.
    earlier: usize,
    /// It gives one order, and says why.
    is_watched: bool,
}

#[derive(Serialize, Deserialize)]
pub struct AiOrders {
    /// How many orders the battle had when they were asked for.
    after: usize,
    decisions: Vec<(Side, ReasonedOrder)>,
    is_watched: bool,
}

impl AiTurn {
    pub fn play(self) -> AiOrders {
        let Self { record, earlier, is_watched } = self;
        let after = earlier + record.orders.len();
        let mut session = Session::resume(record);
        let mut decisions = Vec::new();
        let is_unseen = session.has_been_given_up();
        while let Some(request) = session.ai_request_after(earlier) {
            let side = request.side;
            let mut decision = request.decide();
            session.answer(side, &decision);
            let is_last = is_watched || (decision.order == Order::End && !is_unseen);
            if !is_watched {
                decision.thought = Thought::default();
            }
            decisions.push((side, decision));
            if is_last {
                break;
            }
        }
        AiOrders { after, decisions, is_watched }
    }
}

impl Session {
    pub fn ai_turn(&self, is_watched: bool) -> AiTurn {
        let orders = self.orders();
        let earlier = orders.iter().rposition(|entry| matches!(entry.order, Order::Activate { .. })).unwrap_or(0);
        AiTurn { record: self.record_from(earlier), earlier, is_watched }
    }

    /// Gives what the AI has worked out, if the battle is the one that it was thinking of. If it was watched, it says why.
    pub fn take_orders(&mut self, orders: AiOrders) -> Option<(Side, ReasonedOrder)> {
        if orders.after != self.orders().len() {
            return None;
        }
        let mut last = None;
        for (side, decision) in orders.decisions {
            // A player who has just asked to be offered Fate more often may be owed a question.
            if self.battle().to_act() != Some(side) {
                break;
            }
            self.answer(side, &decision);
            last = Some((side, decision));
        }
        if orders.is_watched { last } else { None }
    }
}
