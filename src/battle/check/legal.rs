//! Listing every legal order: propose each that might be, and keep those that pass the check.

use crate::battle::{Order, Prompt, Turn, View};

impl View {
    /// Moves are listed as single steps, and a door or a room by one of its squares.
    /// A swap is not listed: it costs nothing, so one who always took it would never play on.
    pub fn legal_orders(&self) -> Vec<Order> {
        let mut orders = Vec::new();
        match &self.prompt {
            None => return orders,
            Some(Prompt::Question(question)) => {
                orders.extend((0..question.options.len()).map(|option| Order::Choose { option }))
            }
            Some(Prompt::Activate) => {
                orders.extend(self.ready_squads(self.side).into_iter().map(Order::activate_squad));
                let mut rooms: Vec<_> =
                    self.own().filter(|figure| figure.turn == Turn::Ready).map(|figure| figure.at).collect();
                rooms.sort_by_key(|&at| self.deck().sections_touching(at));
                rooms.dedup_by_key(|at| self.deck().sections_touching(*at));
                orders.extend(rooms.into_iter().map(Order::activate_room));
            }
            Some(Prompt::Act) => {
                for figure in self.acting() {
                    self.propose(figure, &mut orders);
                }
                orders.push(Order::End);
            }
        }
        orders.push(Order::Concede);
        orders.retain(|order| self.plan(order).is_ok());
        orders
    }
}
