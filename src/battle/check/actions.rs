//! Every action that a figure can take: the rule that checks it, and the ways in which it might be given.

use super::Action;
use crate::battle::steps::{Step, ThrowAttempt};
use crate::battle::{Event, Figure, FireMode, Order, Reach, Refusal, View, cost};
use crate::board::Square;
use crate::content::{DoorState, FigureId, KindTrait};

impl View {
    pub(super) fn action(&self, actor: &Figure, order: &Order) -> Result<Action, Refusal> {
        let figure = actor.id;
        match *order {
            Order::Move { to, ref path, .. } => self.walk(actor, to, path.as_deref()),
            Order::Open { door, .. } => self.work_door(actor, door, DoorState::Open),
            Order::Close { door, .. } => self.work_door(actor, door, DoorState::Closed),
            Order::Break { door, .. } => self.break_door(actor, door),
            Order::Watch { reach, .. } => Ok(Action::telling(0, vec![Event::Watch { figure, ap: actor.ap, reach }])),
            // A blip may do only those above.
            _ if actor.blip => Err(Refusal::BlipCannot),
            Order::KeepDown { .. } if actor.down => Err(Refusal::AlreadyDown),
            Order::Stand { .. } if !actor.down => Err(Refusal::AlreadyStanding),
            Order::KeepDown { .. } | Order::Stand { .. } => {
                Ok(Action::telling(cost::STANCE, vec![Event::Stance { figure, down: !actor.down }]))
            }
            Order::Shoot { target, mode, .. } => self.shoot(actor, target, mode),
            Order::Blast { weapon, at, .. } => {
                self.can_throw(actor, weapon, at)?;
                Ok(Action { ap: cost::BLAST, step: Step::Throw(ThrowAttempt { figure, weapon, at, reroll: false }) })
            }
            Order::Fight { target, .. } => self.fight(actor, target),
            Order::WearSuit { .. } => Self::wear_suit(actor),
            Order::RepairSuit { target, .. } => self.repair_suit(actor, target),
            Order::PickUp { weapon, .. } => self.pick_up(actor, weapon),
            Order::Give { target, weapon, .. } => self.give(actor, target, weapon),
            Order::PatchUp { target, .. } => self.patch_up(actor, target),
            Order::Carry { target, .. } => self.carry(actor, target),
            Order::PutDown { .. } => Self::put_down(actor),
            Order::Bank { .. } => self.bank(actor),
            Order::Leave { .. } => self.leave(actor),
            Order::Use { at, .. } => self.use_console(actor, at),
            Order::Activate { .. } | Order::Swap { .. } | Order::Choose { .. } | Order::End | Order::Concede => {
                Err(Refusal::AlreadyActive)
            }
        }
    }

    fn use_console(&self, actor: &Figure, at: Square) -> Result<Action, Refusal> {
        let figure = actor.id;
        let console = self.console_at(at).ok_or(Refusal::NoConsole)?;
        if !actor.side.is_team() {
            return Err(Refusal::NotASalvager);
        }
        if console.used {
            return Err(Refusal::ConsoleUsed);
        }
        if actor.at.steps_to(at) > 1 {
            return Err(Refusal::NotAdjacent);
        }
        let mut step = Step::UseConsole { figure, at };
        if let Some(difficulty) = console.difficulty {
            if self.kind(actor).is(KindTrait::Creature) {
                return Err(Refusal::NoTechTests);
            }
            step = step.after_tech_test(figure, difficulty);
        }
        Ok(Action { ap: cost::CONSOLE, step })
    }

    /// Adds every order that the figure might be able to take.
    pub(super) fn propose(&self, actor: &Figure, orders: &mut Vec<Order>) {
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
            if let Some(neighbour) = self.figure_at(at) {
                propose_for_neighbour(actor, neighbour.id, orders);
            }
        }
        orders.extend(self.progress.consoles.iter().map(|console| Order::Use { figure, at: console.at }));
        if actor.weapon.is_some() {
            for target in self.others() {
                orders.extend(FireMode::ALL.map(|mode| Order::Shoot { figure, target: target.id, mode }));
            }
        }
        for target in self.lying().map(|fallen| fallen.id) {
            orders.extend([Order::PatchUp { figure, target }, Order::Carry { figure, target }]);
        }
        if actor.ap >= cost::BLAST {
            self.propose_blasts(actor, orders);
        }
        let mut lying: Vec<_> =
            self.loose_weapons().filter(|dropped| dropped.at == actor.at).map(|dropped| dropped.weapon.id).collect();
        lying.sort();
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
            Order::PutDown { figure },
            Order::Bank { figure },
            Order::Leave { figure },
        ]);
    }

    fn propose_blasts(&self, actor: &Figure, orders: &mut Vec<Order>) {
        for weapon in self.area_weapons(actor) {
            let range = self.level.catalogue.weapon(weapon).long;
            for at in self.deck().squares_to_look_at(actor.at) {
                if actor.at.distance(at) <= range && self.occupancy.sees(actor.at, at) {
                    orders.push(Order::Blast { figure: actor.id, weapon, at });
                }
            }
        }
    }
}

fn propose_for_neighbour(actor: &Figure, target: FigureId, orders: &mut Vec<Order>) {
    let figure = actor.id;
    orders.extend([Order::Fight { figure, target }, Order::RepairSuit { figure, target: Some(target) }]);
    let mut weapons: Vec<_> = actor.arms().map(|arm| Some(arm.id)).chain([None]).collect();
    weapons.sort();
    weapons.dedup();
    orders.extend(weapons.into_iter().map(|weapon| Order::Give { figure, target, weapon }));
}
