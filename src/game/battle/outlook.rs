//! How things would stand after a move: what could be attacked from there, and who could attack back.

use super::danger::Exposure;
use super::intent::{Attack, Intent};
use super::projection::after_orders;
use super::selection::Mode;
use crate::battle::{Cause, Figure, Order, View, blast_damage, duel, harm};

pub enum Outlook {
    /// Each enemy that the AP left could attack, best first; and who could strike there; and the chance to fall to them.
    Alone { targets: Vec<Target>, strikers: Vec<Figure>, risk: Option<f64> },
    /// Those of the squad who would end where an enemy could strike.
    Squad { exposed: Vec<Figure> },
}

pub struct Target {
    pub enemy: Figure,
    pub attack: Attack,
    pub chance_to_hurt: f64,
}

impl Target {
    /// `None` unless a plain click would attack it from where `actor` stands.
    fn of(view: &View, actor: &Figure, enemy: &Figure) -> Option<Self> {
        let intent = Intent::attack(view, actor, enemy, Mode::USUAL);
        if intent.refusal.is_some() || !intent.walk.is_empty() {
            return None;
        }
        let attack = intent.attack?;
        Some(Self { enemy: enemy.clone(), chance_to_hurt: chance_to_hurt(view, actor, enemy, &attack), attack })
    }
}

fn chance_to_hurt(view: &View, actor: &Figure, enemy: &Figure, attack: &Attack) -> f64 {
    let level = &view.level;
    match attack {
        Attack::Shot(shot) => shot.harm_to(view, enemy).wound,
        Attack::Melee => duel(level, actor, enemy).dealt.wound,
        Attack::Area { weapon, throw, landings } => {
            let weapon = level.catalogue.weapon(*weapon);
            let caught = throw.chance_to_catch(&view.occupancy, weapon, landings, enemy.at);
            harm(level, enemy, blast_damage(&view.occupancy, weapon, enemy.at), Cause::Blast, caught, 1).wound
        }
    }
}

impl Outlook {
    /// `None` unless the intent is to go somewhere.
    pub fn of(view: &View, actor: &Figure, intent: &Intent) -> Option<Self> {
        let goes = matches!(intent.orders.first(), Some(Order::Move { .. } | Order::Open { .. }));
        if !goes || intent.refusal.is_some() || intent.attack.is_some() {
            return None;
        }
        let there = after_orders(view, &intent.orders);
        if !intent.marchers.is_empty() {
            let exposed = there.acting().filter(|figure| !there.who_can_strike(figure).is_empty());
            return Some(Self::Squad { exposed: exposed.cloned().collect() });
        }
        let actor = there.figure(actor.id)?;
        let in_sight = there.enemies().filter(|enemy| there.occupancy.sees(actor.at, enemy.at));
        let mut targets: Vec<_> = in_sight.filter_map(|enemy| Target::of(&there, actor, enemy)).collect();
        targets.sort_by(|one, other| other.chance_to_hurt.total_cmp(&one.chance_to_hurt));
        let risk = Exposure::of_all(&there, &[actor]).first().map(|exposure| exposure.chance);
        Some(Self::Alone { targets, strikers: there.who_can_strike(actor), risk })
    }
}
