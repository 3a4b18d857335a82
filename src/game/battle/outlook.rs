//! How things would stand after a move: what could be attacked from there, and who could attack back.

use super::intent::{Attack, Intent, after_walk};
use super::selection::Mode;
use crate::battle::{Cause, Event, Figure, Order, View, blast_damage, door_work, duel, harm, hit_chance};
use crate::board::Square;
use crate::content::DoorState;

pub enum Outlook {
    /// Each enemy that the AP left could attack, with how and the chance of hurting it, best first; and who could strike there.
    Alone { targets: Vec<(Figure, String, f64)>, strikers: Vec<Figure> },
    /// Those of the squad who would end where an enemy could strike.
    Squad { exposed: Vec<Figure> },
}

/// Whether the square holds a shut door that takes no roll to open.
pub fn opens_freely(view: &View, figure: &Figure, at: Square) -> Option<bool> {
    let door = view.door_at(at).filter(|door| door.state.is_shut())?;
    Some(door_work(&view.level, view.rules, figure, door.state).is_ok_and(|work| work.test.is_none()))
}

/// The view after the moves among `orders`, and the doors that take no roll, if nothing interrupted them.
pub fn after_orders(view: &View, orders: &[Order]) -> View {
    let mut view = view.clone();
    for order in orders {
        let Some((actor, ap)) = order.figure().and_then(|id| view.figure(id)).zip(view.check(order).ok()) else {
            break;
        };
        let opened = match *order {
            Order::Open { figure, door } if opens_freely(&view, actor, door) == Some(true) => {
                Some(Event::Door { figure: Some(figure), at: door, state: DoorState::Open })
            }
            _ => None,
        };
        view = after_walk(&view, actor, if let Order::Move { to, .. } = *order { to } else { actor.at }, ap);
        opened.iter().for_each(|opened| view.follow(opened));
    }
    view
}

fn chance_to_hurt(view: &View, actor: &Figure, enemy: &Figure, attack: &Attack) -> f64 {
    let level = &view.level;
    let catalogue = &view.level.catalogue;
    match attack {
        Attack::Shot(aim) => {
            harm(level, enemy, catalogue.weapon(aim.weapon).damage, Cause::Shot, hit_chance(aim.needed), aim.shots)
                .wound
        }
        Attack::Melee => duel(level, actor, enemy).dealt.wound,
        Attack::Area { weapon, throw, landings } => {
            let weapon = catalogue.weapon(*weapon);
            let caught = throw.chance_to_catch(&view.occupancy, weapon, landings, enemy.at);
            harm(level, enemy, blast_damage(&view.occupancy, weapon, enemy.at), Cause::Blast, caught, 1).wound
        }
    }
}

impl Outlook {
    /// `None` unless the intent is to go somewhere.
    pub fn of(view: &View, actor: &Figure, intent: &Intent) -> Option<Self> {
        let goes = matches!(intent.orders.first(), Some(Order::Move { .. } | Order::Open { .. }));
        let there = (goes && intent.refusal.is_none() && intent.attack.is_none())
            .then(|| after_orders(view, &intent.orders))?;
        if !intent.ap_left.is_empty() {
            let exposed = there.acting().filter(|figure| !there.who_can_strike(figure).is_empty());
            return Some(Self::Squad { exposed: exposed.cloned().collect() });
        }
        let actor = there.figure(actor.id)?;
        let odds = |enemy: &Figure| {
            let attack = Intent::attack(&there, actor, enemy, Mode::USUAL);
            let from_here = attack.attack.filter(|_| attack.refusal.is_none() && attack.walk.is_empty())?;
            let how = match from_here {
                Attack::Shot(_) => "Shoot".into(),
                Attack::Melee => "Fight".into(),
                Attack::Area { weapon, .. } => format!("{} at", view.level.catalogue.weapon_title(weapon)),
            };
            Some((enemy.clone(), how, chance_to_hurt(&there, actor, enemy, &from_here)))
        };
        let in_sight = there.enemies().filter(|enemy| there.occupancy.sees(actor.at, enemy.at));
        let mut targets: Vec<_> = in_sight.filter_map(odds).collect();
        targets.sort_by(|one, other| other.2.total_cmp(&one.2));
        Some(Self::Alone { targets, strikers: there.who_can_strike(actor) })
    }
}
