//! One order that takes a squad home, round after round, to bank what it carries or to leave.

use super::contact::contacts;
use super::march::{way_home, way_to};
use super::projection::after_orders;
use super::screen::Controls;
use crate::battle::{Event, Figure, Order, Prompt, Reach, View, cost};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Homing {
    Bank,
    Leave,
}

fn is_laden(view: &View, figure: &Figure) -> bool {
    !figure.counters.is_empty() || figure.carrying.is_some() || view.has_thing(figure)
}

impl Homing {
    /// What the active squad would go home for, if anything.
    pub fn of(view: &View) -> Option<Self> {
        let has_escape = view.level.objectives.iter().any(|objective| objective.goal.is_escape());
        let is_escaping = view.progress.rescue.is_some() || (has_escape && view.is_time_to_escape());
        let may_give_up = view.progress.round > 1 && (view.rules.pulls_out || view.rules.crews_last);
        if !view.side.is_team() || view.rules.raiders.is_some() || view.way_out(view.side).is_empty() {
            None
        } else if is_escaping || may_give_up {
            Some(Self::Leave)
        } else {
            view.acting().any(|figure| is_laden(view, figure)).then_some(Self::Bank)
        }
    }

    /// Only those with something to bank head home.
    fn takes(self, view: &View, figure: &Figure) -> bool {
        self == Self::Leave || is_laden(view, figure)
    }

    /// This activation's share of it. Those who are done make room for the next.
    pub fn orders(self, view: &View) -> Vec<Order> {
        let is_early = view.rules.pulls_out && !view.is_time_to_escape();
        let home = if is_early { view.entry(view.side) } else { view.way_out(view.side) };
        let mut orders = Vec::new();
        let mut there = view.clone();
        let way = way_to(view, home);
        let mut squad: Vec<_> = view.acting().filter(|figure| self.takes(view, figure)).collect();
        squad.sort_by_key(|figure| way[figure.at]);
        for member in squad {
            let figure = member.id;
            while let Some(order) = there.figure(figure).and_then(|walker| way_home(&there, walker, &way)) {
                there = after_orders(&there, std::slice::from_ref(&order));
                orders.push(order);
            }
            let last = if self == Self::Leave { Order::Leave { figure } } else { Order::Bank { figure } };
            if there.check(&last).is_ok() {
                if self == Self::Leave {
                    there.follow(&Event::Left { figure });
                }
                orders.push(last);
            }
        }
        orders
    }
}

impl Controls<'_> {
    pub(super) fn begin_homing(&mut self, homing: Homing) {
        let Some(view) = self.selection.live.clone() else { return };
        let Some(squad) = view.progress.activation.and_then(|activation| activation.squad) else { return };
        self.selection.homing.insert((view.side, squad), homing);
        self.give(homing.orders(&view));
    }

    /// A click calls off a pull-out. Carriers go on, unless the player moves one of them.
    pub(super) fn interrupt_homing(&mut self, orders: &[Order]) {
        let Some(view) = self.selection.live.clone() else { return };
        let mut actors = orders.iter().filter_map(|order| view.figure(order.figure()?));
        let moves_a_carrier = actors.any(|figure| is_laden(&view, figure));
        self.selection.homing.retain(|_, homing| *homing == Homing::Bank && !moves_a_carrier);
    }

    /// Gives the next orders of a squad that is on its way home, until it meets an enemy or has no more to do.
    pub(super) fn go_on_homing(&mut self) {
        let Some(view) = self.selection.live.clone() else { return };
        let side = view.side;
        if !contacts(&view).is_empty() {
            self.selection.homing.retain(|&(whose, _), _| whose != side);
        }
        if view.prompt == Some(Prompt::Activate) {
            let all_go = |squad| {
                let mut members = view.own().filter(move |one| one.squad == squad);
                let homing = self.selection.homing.get(&(side, squad));
                homing.is_some_and(|homing| members.all(|one| homing.takes(&view, one)))
            };
            if let Some(squad) = view.ready_squads(side).into_iter().find(|&squad| all_go(squad)) {
                self.give(vec![Order::activate_squad(squad)]);
            }
            return;
        }
        if view.prompt != Some(Prompt::Act) {
            return;
        }
        let Some(squad) = view.progress.activation.and_then(|activation| activation.squad) else { return };
        let key = (side, squad);
        let Some(&homing) = self.selection.homing.get(&key) else { return };
        let mut orders = homing.orders(&view);
        let walkers: Vec<_> = view.acting().filter(|figure| homing.takes(&view, figure)).collect();
        let is_stuck = orders.is_empty() && !walkers.is_empty() && walkers.iter().all(|one| one.spent == 0);
        if is_stuck || (homing == Homing::Bank && Homing::of(&view).is_none()) {
            self.selection.homing.remove(&key);
            return;
        }
        if orders.is_empty() {
            // The rest of the squad is the player's to move.
            if view.acting().any(|figure| !homing.takes(&view, figure)) {
                return;
            }
            let watchers = view.acting().filter(|figure| figure.ap >= cost::watch(&view.level, figure));
            orders.extend(watchers.map(|figure| Order::Watch { figure: figure.id, reach: Reach::Short }));
            orders.push(Order::End);
        }
        self.give(orders);
    }
}
