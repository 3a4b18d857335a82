//! The view as it would be after some orders, if nothing interrupted them.

use crate::battle::{Event, Figure, Order, View, door_work};
use crate::board::Square;
use crate::content::DoorState;

/// Whether the shut door on a square takes no roll to open. `None` if there is no shut door.
pub fn opens_freely(view: &View, figure: &Figure, at: Square) -> Option<bool> {
    let door = view.door_at(at).filter(|door| door.state.is_shut())?;
    Some(door_work(&view.level, view.rules, figure, door.state).is_ok_and(|work| work.test.is_none()))
}

pub fn after_walk(view: &View, figure: &Figure, to: Square, ap: i32) -> View {
    let mut view = view.clone();
    view.follow(&Event::Pushed { figure: figure.id, to });
    view.follow(&Event::Paid { figure: figure.id, ap });
    view
}

/// It follows the moves among `orders`, and the doors that take no roll.
pub fn after_orders(view: &View, orders: &[Order]) -> View {
    let mut view = view.clone();
    for order in orders {
        let Some(actor) = order.figure().and_then(|id| view.figure(id)) else { break };
        let Ok(ap) = view.check(order) else { break };
        let to = if let Order::Move { to, .. } = *order { to } else { actor.at };
        let mut next = after_walk(&view, actor, to, ap);
        if let Order::Open { figure, door } = *order
            && opens_freely(&view, actor, door) == Some(true)
        {
            next.follow(&Event::Door { figure: Some(figure), at: door, state: DoorState::Open });
        }
        view = next;
    }
    view
}
