//! A click on a square with no figure: walking there, and working the door or the console on it.

use super::Intent;
use crate::battle::{Figure, Order, Refusal, View, cost, door_work};
use crate::board::{Square, shortest_path};
use crate::game::battle::projection::after_walk;
use crate::game::words::figure_name;

/// How many steps further off than the nearest a square by a door may be, to be worked from.
const SAME_SIDE: i32 = 3;

fn has_shut_door(view: &View, at: Square) -> bool {
    view.door_at(at).is_some_and(|door| door.state.is_shut())
}

/// On the shortest way that ignores doors and figures.
fn first_shut_door(view: &View, from: Square, to: Square) -> Option<Square> {
    let way = shortest_path(from, &[to], |step| view.deck().tile(step).is_walkable())?;
    way.into_iter().find(|&step| has_shut_door(view, step))
}

impl Intent {
    pub fn close(view: &View, figure: &Figure, at: Square) -> Option<Self> {
        if view.door_at(at)?.state.is_shut() {
            return None;
        }
        Some(Self::new(at, say!(hud_intent_close)).work_door(
            view,
            figure,
            Order::Close { figure: figure.id, door: at },
        ))
    }

    /// Where a shut door is in the way, the click goes to that door.
    pub(super) fn go(view: &View, actor: &Figure, at: Square) -> Option<Self> {
        let straight = Self::go_straight(view, actor, at)?;
        if straight.refusal == Some(Refusal::NoPath)
            && let Some(door) = first_shut_door(view, actor.at, at)
        {
            let to_door = Self::get_through_door(view, actor, door);
            if to_door.refusal != Some(Refusal::NoPath) {
                return Some(to_door);
            }
        }
        Some(straight)
    }

    fn go_straight(view: &View, actor: &Figure, at: Square) -> Option<Self> {
        if has_shut_door(view, at) {
            return Some(Self::get_through_door(view, actor, at));
        }
        if let Some(console) = view.console_at(at).filter(|console| !console.used && view.side.is_team()) {
            let stands = at.neighbours().into_iter().chain((at == actor.at).then_some(at));
            let intent = Self::new(at, say!(hud_use, console = console.name));
            let intent = intent.walk_then(view, actor, stands, Order::Use { figure: actor.id, at });
            return Some(intent.or_approach(view, actor, say!(hud_intent_approach_console)));
        }
        if view.occupancy.has_nest(at) {
            return Some(Self::burn_nest(view, actor, at));
        }
        if view.blips.iter().any(|blip| blip.at == at) {
            return Some(Self::new(at, say!(hud_card_blip)));
        }
        if let Some(fallen) = view.lying().find(|fallen| fallen.at == at && fallen.side == view.side && !fallen.patched)
        {
            let patch_up = Self::patch_up(view, actor, fallen);
            let walk = Self::walk(view, actor, at);
            // What it lies on can be had by one who cannot patch it up.
            let can_patch = patch_up.refusal.is_none() && matches!(patch_up.orders.last(), Some(Order::PatchUp { .. }));
            let can_loot = matches!(walk.orders.last(), Some(Order::PickUp { .. }));
            return Some(if can_loot && !can_patch { walk } else { patch_up });
        }
        view.deck().tile(at).is_walkable().then(|| Self::walk(view, actor, at))
    }

    fn patch_up(view: &View, actor: &Figure, fallen: &Figure) -> Self {
        let name = figure_name(&view.level.catalogue, fallen);
        let order = Order::PatchUp { figure: actor.id, target: fallen.id };
        let intent = Self::new(fallen.at, say!(hud_patch_up, name));
        let intent = intent.walk_then(view, actor, fallen.at.neighbours().into_iter(), order);
        intent.or_approach(view, actor, say!(hud_intent_approach_fallen, name))
    }

    /// Opens a shut door or, if the figure cannot, breaks it down.
    fn get_through_door(view: &View, actor: &Figure, door: Square) -> Self {
        let figure = actor.id;
        let can_open =
            view.door_at(door).is_some_and(|door| door_work(&view.level, view.rules, actor, door.state).is_ok());
        let intent = if can_open {
            Self::new(door, say!(hud_intent_open)).work_door(view, actor, Order::Open { figure, door })
        } else {
            Self::new(door, say!(hud_intent_break)).work_door(view, actor, Order::Break { figure, door })
        };
        intent.or_approach(view, actor, say!(hud_intent_approach_door))
    }

    fn work_door(self, view: &View, figure: &Figure, order: Order) -> Self {
        let deck = view.deck();
        let squares = deck.door_at(self.at).map(|door| deck.door_squares(door)).unwrap_or_default();
        let stands = squares.iter().flat_map(|square| square.neighbours()).filter(|square| !squares.contains(square));
        let is_open = |at| deck.tile(at).is_walkable() && !has_shut_door(view, at);
        let walk = deck.flood([figure.at], |at| is_open(at).then_some(1));
        let nearest = stands.clone().map(|at| walk[at]).min().unwrap_or(0);
        // With its own side of the door taken, nobody goes round the ship to the other.
        let near: Vec<_> = stands.filter(|&at| walk[at] - nearest <= SAME_SIDE).collect();
        let intent = Self { marked: squares.to_vec(), ..self };
        if near.iter().all(|&at| at != figure.at && !view.occupancy.is_free(at)) {
            return Self { refusal: Some(Refusal::Occupied), ..intent };
        }
        intent.walk_then(view, figure, near.into_iter(), order)
    }

    /// With too few AP for the whole errand, it walks as far as they go.
    fn or_approach(self, view: &View, actor: &Figure, heading: String) -> Self {
        let is_short = matches!(self.refusal, Some(Refusal::NotEnoughAp { .. }));
        match self.walk.last() {
            Some(stand) if is_short && actor.ap >= cost::step(actor) => {
                Self { at: self.at, heading, ..Self::walk(view, actor, stand.at) }
            }
            _ => self,
        }
    }

    fn walk(view: &View, actor: &Figure, at: Square) -> Self {
        let mut path = match view.path(actor, at) {
            Ok(path) => path,
            Err(refusal) => return Self { refusal: Some(refusal), ..Self::new(at, say!(hud_intent_move)) },
        };
        let steps = (actor.ap / cost::step(actor)) as usize;
        let last_stop = path.iter().take(steps).rposition(|&step| view.occupancy.is_free(step));
        if let Some(last) = last_stop.filter(|last| last + 1 < path.len()) {
            path.truncate(last + 1);
            return Self::new(at, say!(hud_intent_move_partway)).walking(view, actor, path);
        }
        Self::new(at, say!(hud_intent_move)).walking(view, actor, path).then_pick_up_or_bank(view, actor)
    }

    /// A walk that ends on a counter, or at home with one, also does the obvious thing there if the AP allow.
    fn then_pick_up_or_bank(self, view: &View, actor: &Figure) -> Self {
        if self.refusal.is_some() {
            return self;
        }
        let figure = actor.id;
        let has_prize = view.thing_at(self.at).is_some();
        let has_counter = view.counters.iter().any(|counter| counter.at == self.at) && actor.has_a_free_hand();
        let errand =
            if has_prize || has_counter { Order::PickUp { figure, weapon: None } } else { Order::Bank { figure } };
        let there = after_walk(view, actor, self.at, self.ap);
        if there.check(&errand).is_err() {
            return self;
        }
        let heading = if has_prize {
            say!(hud_intent_pick_up_prize)
        } else if has_counter {
            say!(hud_intent_pick_up_counter)
        } else if let Some(load) = actor.carrying.and_then(|id| view.fallen_figure(id)) {
            say!(hud_bring_out, name = figure_name(&view.level.catalogue, load))
        } else if view.has_thing(actor) {
            say!(hud_intent_bank_prize)
        } else {
            say!(hud_intent_bank_counters)
        };
        Self { heading, ..self.then(&there, errand) }
    }
}
