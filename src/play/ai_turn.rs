//! An AI's activation, played on a copy of the battle while the screen goes on drawing.

use serde::{Deserialize, Serialize};

use super::{Job, Session};
use crate::ai::{ReasonedOrder, Thought};
use crate::battle::Order;
use crate::content::Side;
use crate::save::Save;

/// It holds every secret, and shows none. Its record has only the orders of this activation.
#[derive(Serialize, Deserialize)]
pub struct AiTurn {
    pub(super) record: Save,
    /// How many orders came before those.
    pub(super) earlier: usize,
    /// It gives one order, and says why.
    pub(super) is_watched: bool,
}

#[derive(Serialize, Deserialize)]
pub struct AiOrders {
    /// How many orders the battle had when they were asked for.
    pub(super) after: usize,
    pub(super) decisions: Vec<(Side, ReasonedOrder)>,
    pub(super) is_watched: bool,
}

impl Job for AiTurn {
    const NAME: &'static str = "turn";
    type Output = AiOrders;

    fn run(self) -> AiOrders {
        let Self { record, earlier, is_watched } = self;
        let after = earlier + record.orders.len();
        let mut session = Session::resume(record);
        let mut decisions = Vec::new();
        let is_unseen = session.has_been_given_up();
        while let Some(request) = session.ai_request_after(earlier) {
            let side = request.side;
            let decision = request.decide();
            session.answer(side, &decision);
            let is_last = is_watched || (decision.order == Order::End && !is_unseen);
            decisions.push((
                side,
                if is_watched { decision } else { ReasonedOrder { thought: Thought::default(), ..decision } },
            ));
            if is_last {
                break;
            }
        }
        AiOrders { after, decisions, is_watched }
    }
}
