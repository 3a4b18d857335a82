//! Moving the whole squad with one click.

use super::intent::{Intent, after_walk};
use crate::battle::{BLIP_AP, Order, View, cost, routes};
use crate::board::{FAR, Square, Tile};

/// A salvager that ends this few steps from a blip or an enemy keeps the AP to go on watch: a blip may move twice first.
const WARY_WITHIN: i32 = 2 * BLIP_AP;

/// Only with no enemy in sight. Rival teams do not count until they are on watch.
pub fn can_march(view: &View) -> bool {
    let mut threats = view.enemies().filter(|enemy| enemy.watching || enemy.side.is_team() != view.side.is_team());
    !threats.any(|enemy| view.acting().any(|figure| view.occupancy.sees(figure.at, enemy.at)))
}

impl Intent {
    /// The foremost moves first, and each gets as near as it can. Shut doors are walked up to, not opened.
    pub(super) fn march(view: &View, at: Square) -> Option<Intent> {
        let way = view.deck().tile(at).is_walkable().then(|| view.deck().steps_from([at]))?;
        let foes = view.enemies().filter(|enemy| enemy.side.is_team() != view.side.is_team()).map(|enemy| enemy.at);
        let danger = view.deck().steps_from(foes.chain(view.blips.iter().map(|blip| blip.at)));
        let mut squad: Vec<_> = view.acting().collect();
        squad.sort_by_key(|figure| way[figure.at]);
        let (mut intent, mut view) =
            (Intent { at, heading: "Move the squad".into(), ..Intent::default() }, view.clone());
        for figure in squad {
            let limit = figure.ap / cost::step(figure);
            let steps = routes(&view.level, &view.occupancy, figure, limit);
            let left = |to: Square| figure.ap - steps[to] * cost::step(figure);
            let is_prudent = |to: &Square| {
                danger[*to] > WARY_WITHIN || !figure.side.is_team() || left(*to) >= cost::watch(&view.level, figure)
            };
            let is_better = |&to: &Square| {
                steps[to] < FAR && way[to] < way[figure.at] && view.occupancy.is_free(to) && !view.hazards.has_gas(to)
            };
            let rank = |&to: &Square| (way[to] + i32::from(view.deck().tile(to) == Tile::Door), steps[to]);
            if let Some(to) = figure.at.around(limit).filter(is_better).filter(is_prudent).min_by_key(rank) {
                intent.orders.push(Order::move_to(figure.id, to));
                intent.marked.push(to);
                intent.ap_left.push((figure.name, left(to)));
                view = after_walk(&view, figure, to, 0);
            }
        }
        Some(intent)
    }
}
