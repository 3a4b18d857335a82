//! Listing every legal order: propose each that might be, and keep those that pass the check.

use crate::battle::{Figure, FireMode, Order, Prompt, Reach, Turn, View, cost};

impl View {
    /// Moves are listed as single steps, and a door or a room by one of its squares.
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
                self.acting().for_each(|figure| self.propose(figure, &mut orders));
                orders.push(Order::End);
            }
        }
        orders.push(Order::Concede);
        orders.retain(|order| self.plan(order).is_ok());
        orders
    }

    fn propose(&self, actor: &Figure, orders: &mut Vec<Order>) {
        let figure = actor.id;
        for at in actor.at.neighbours() {
            orders.push(Order::move_to(figure, at));
            if self.door_at(at).is_some() {
                let door = at;
                orders.extend([
                    Order::Open { figure, door },
                    Order::Close { figure, door },
                    Order::Break { figure, door },
                ]);
            }
            if let Some(target) = self.figure_at(at).map(|neighbour| neighbour.id) {
                orders.extend([Order::Fight { figure, target }, Order::RepairSuit { figure, target: Some(target) }]);
                let mut weapons: Vec<_> = actor.arms().map(|arm| Some(arm.id)).chain([None]).collect();
                weapons.sort();
                weapons.dedup();
                orders.extend(weapons.into_iter().map(|weapon| Order::Give { figure, target, weapon }));
            }
        }
        for target in self.others().filter(|_| actor.weapon.is_some()) {
            orders.extend(FireMode::ALL.map(|mode| Order::Shoot { figure, target: target.id, mode }));
        }
        for weapon in self.area_weapons(actor).into_iter().filter(|_| actor.ap >= cost::BLAST) {
            let range = self.level.catalogue.weapon(weapon).long;
            let targets =
                self.deck().squares().filter(|&at| actor.at.distance(at) <= range && self.occupancy.sees(actor.at, at));
            orders.extend(targets.map(|at| Order::Blast { figure, weapon, at }));
        }
        let mut lying: Vec<_> =
            self.weapons.iter().filter(|dropped| dropped.at == actor.at).map(|dropped| dropped.weapon.id).collect();
        lying.dedup();
        orders.extend(lying.into_iter().map(|weapon| Order::PickUp { figure, weapon: Some(weapon) }));
        orders.extend([
            Order::PickUp { figure, weapon: None },
            Order::Watch { figure, reach: Reach::Short },
            Order::Watch { figure, reach: Reach::Any },
            Order::KeepDown { figure },
            Order::Stand { figure },
            Order::WearSuit { figure },
            Order::RepairSuit { figure, target: None },
            Order::Bank { figure },
            Order::Leave { figure },
        ]);
    }
}
