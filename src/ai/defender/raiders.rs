//! The scavvies on the wall, who run for the ways into town and fight only what is in their way.

use crate::ai::legal;
use crate::ai::perception::maps::{distances, press_on};
use crate::ai::perception::walking::is_large;
use crate::ai::thought::ReasonedOrder;
use crate::battle::{Figure, FireMode, Order, View, gun_of};

pub fn act(view: &View) -> Option<ReasonedOrder> {
    let mut ways = view.deck().entries().concat();
    if ways.iter().any(|&at| view.occupancy.is_free(at)) {
        ways.retain(|&at| view.occupancy.is_free(at));
    }
    let mut band: Vec<_> = view.acting().filter(|raider| raider.ap > 0).collect();
    let way = distances(view, &ways, band.iter().any(|raider| is_large(view, raider)));
    band.sort_by_key(|raider| way.at(raider.at));
    band.into_iter().find_map(|raider| {
        let is_nearly_in = way.at(raider.at) <= raider.ap;
        let run = || press_on(view, raider, &way, raider.ap);
        let opening_shot = if raider.spent == 0 && !is_nearly_in { attack(view, raider) } else { None };
        let order = opening_shot.or_else(run).or_else(|| attack(view, raider))?;
        Some(ReasonedOrder::plain("running for the town", order))
    })
}

/// On the nearest enemy that is adjacent, or within short range.
fn attack(view: &View, raider: &Figure) -> Option<Order> {
    let figure = raider.id;
    let range = gun_of(&view.level, raider).map_or(1, |(_, gun)| gun.short);
    let mut enemies: Vec<_> = view.enemies().filter(|enemy| enemy.at.distance(raider.at) <= range).collect();
    enemies.sort_by_key(|enemy| enemy.at.distance(raider.at));
    let attacks = |target| [Order::Shoot { figure, target, mode: FireMode::Single }, Order::Fight { figure, target }];
    enemies.into_iter().flat_map(|enemy| attacks(enemy.id)).find_map(|order| legal(view, order))
}
