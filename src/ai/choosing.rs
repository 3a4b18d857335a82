//! Picking among orders and options.

use crate::battle::{Order, View};

/// The order, if the rules allow it and it is aimed at no ally.
pub fn legal(view: &View, order: Order) -> Option<Order> {
    let spares_allies = || !view.truces_broken_by(&order).into_iter().any(|side| view.is_ally(side));
    (view.check(&order).is_ok() && spares_allies()).then_some(order)
}

/// The option with the highest score; of equals, the first.
pub fn best<T>(options: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    options.into_iter().reduce(|(top, chosen), (score, next)| if score > top { (score, next) } else { (top, chosen) })
}
