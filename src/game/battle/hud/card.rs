//! The card at the cursor: what is there, what a click would cost, and its exact odds.

use bevy::prelude::*;

use super::placement::{WIDTH, place, squares_concerned};
use super::{describe, forecast, odds};
use crate::battle::{Figure, Order, View, is_gasproof};
use crate::board::Square;
use crate::game::battle::intent::{Attack, Intent};
use crate::game::battle::orders::fusillade;
use crate::game::battle::preview::{Preview, attack_cost};
use crate::game::battle::screen::Shown;
use crate::game::battle::selection::Mode;
use crate::game::board::BoardCamera;
use crate::game::ui::*;
use crate::game::words::{self, figure_name, percent as chance, side_name};

pub(super) fn layout(battle: &Shown, preview: &Preview, camera: &BoardCamera) -> Option<El> {
    if !battle.playback.is_idle() && battle.replay != Some(true) {
        return None;
    }
    let view = &battle.playback.view;
    let at = camera.hovered?;
    let intent = preview.intent.as_ref();
    let is_attack = intent.is_some_and(|intent| intent.attack.is_some());
    let says_why_not = intent.is_some_and(|intent| intent.refusal.is_some() && intent.select.is_none());
    // What a click brought about is not to be covered, but the odds of another shot are wanted, and so is why it was refused.
    if camera.clicked == Some(at) && !is_attack && !says_why_not {
        return None;
    }

    let mut lines = vec![text(name(view, intent, at)?, 16.0).bold()];
    // One who is aiming a throw at a door is not about to work it.
    let is_throwing = matches!(battle.selection.mode, Mode::Area(_));
    let actor = if is_throwing && !is_attack { None } else { battle.selection.figure() };
    lines.extend(subject(view, actor, intent, at));
    if let Some(intent) = intent {
        lines.extend(consequences(battle, preview, intent, at));
    }
    if let Some(ally) = view.figure_at(at).filter(|other| view.occupancy.truce.holds(view.side, other.side)) {
        lines.push(text(say!(hud_card_at_peace, side = side_name(&view.level, ally.side)), 13.0).colour(GREEN));
    }
    if !preview.hovered_danger.walk.is_empty() && !is_attack {
        lines.push(note(say!(hud_card_can_strike)));
    }

    let frame = column().gap(4.0).pad(10.0, 9.0).round(8.0).fill(PANEL).style(|node| node.max_width = px(WIDTH));
    let frame = if is_attack { frame.border(AMBER).width(WIDTH) } else { frame.border(FAINT) };
    let line_count = lines.len();
    let concerned = squares_concerned(battle, preview);
    Some(place(frame.with_all(lines), line_count, camera, at, &concerned, battle.playback.lesson().is_some()))
}

/// Where there are no odds to give, the card is about what stands there.
fn name(view: &View, intent: Option<&Intent>, at: Square) -> Option<String> {
    if intent.is_none_or(|intent| intent.attack.is_none()) {
        if view.occupancy.has_nest(at) {
            return Some(say!(hud_card_nest));
        }
        if view.blips.iter().any(|blip| blip.at == at) {
            return Some(say!(hud_card_blip));
        }
        if intent.is_none()
            && let Some(fallen) = view.lying().find(|fallen| fallen.at == at && !view.occupancy.is_occupied(at))
        {
            return Some(figure_name(&view.level.catalogue, fallen));
        }
        if let Some(figure) = view.figure_at(at)
            && intent.is_none_or(|intent| intent.refusal.is_some())
        {
            return Some(figure_name(&view.level.catalogue, figure));
        }
    }
    Some(intent?.heading.clone())
}

/// The odds of the attack or, with none, what is on the square.
fn subject(view: &View, actor: Option<&Figure>, intent: Option<&Intent>, at: Square) -> Vec<El> {
    if let Some(intent) = intent {
        if let Some(odds) = actor.and_then(|actor| attack_odds(view, actor, intent.attack.as_ref()?, at)) {
            return odds;
        }
        if matches!(intent.orders[..], [Order::Choose { .. }]) {
            return describe::site(view, at);
        }
        if matches!(intent.orders.last(), Some(Order::PatchUp { .. })) {
            return vec![note(say!(hud_card_patch_up))];
        }
    }
    match view.figure_at(at) {
        Some(figure) => describe::figure(view, figure),
        None => describe::ground(view, actor, at),
    }
}

fn attack_odds(view: &View, actor: &Figure, attack: &Attack, at: Square) -> Option<Vec<El>> {
    let target = view.figure_at(at);
    let mut lines = match attack {
        Attack::Shot(shot) => odds::shot(view, actor, target?, shot),
        Attack::Melee => odds::melee(view, actor, target?),
        Attack::Area { weapon, throw, landings } => {
            return Some(odds::area(view, actor, view.level.catalogue.weapon(*weapon), throw, landings));
        }
    };
    lines.insert(0, describe::profile(view, target?));
    Some(lines)
}

/// What the click would cost and lead to, or why it would be refused.
fn consequences(battle: &Shown, preview: &Preview, intent: &Intent, at: Square) -> Vec<El> {
    let view = &battle.playback.view;
    let mut lines = Vec::new();
    if let Some(actor) = battle.selection.figure() {
        // The click may stop at a door on the way.
        if intent.at != at {
            lines.extend(describe::door(view, actor, intent.at));
        }
        if !intent.orders.is_empty() && intent.refusal.is_none() {
            lines.extend(if intent.marchers.is_empty() {
                price(view, actor, intent)
            } else {
                march_price(view, intent)
            });
        }
    }
    let own_shots = fusillade(&battle.selection, at, false).len();
    let squad_shots = fusillade(&battle.selection, at, true).len();
    if own_shots > 1 {
        lines.push(note(say!(hud_price_own_shots, shots = own_shots)));
    }
    if squad_shots > own_shots {
        lines.push(note(say!(hud_price_squad_shots, shots = squad_shots)));
    }
    if view.figure_at(at).is_none() && preview.cover.contains(&at) {
        lines.push(text(say!(hud_card_covered), 13.0).colour(AMBER));
    }
    if intent.attack.is_none()
        && let Some(last) = intent.walk.last()
    {
        lines.extend(describe::cover(view, last.at));
    }
    if let Some(outlook) = &preview.outlook {
        lines.extend(forecast::outlook(view, outlook));
    }
    if let Some(refusal) = &intent.refusal
        && intent.select.is_none()
    {
        lines.push(text(words::refusal(refusal), 13.5).colour(RED));
    }
    lines
}

fn march_price(view: &View, intent: &Intent) -> Vec<El> {
    let line = |figure: &Figure| {
        fact(figure_name(&view.level.catalogue, figure), say!(hud_price_ap_left, ap = figure.ap), CYAN)
    };
    intent.marchers.iter().map(line).collect()
}

fn price(view: &View, figure: &Figure, intent: &Intent) -> Vec<El> {
    let left = figure.ap - intent.ap;
    let mut lines = vec![fact(say!(hud_ap, ap = intent.ap), say!(hud_price_left, ap = left), CYAN)];
    if intent.attack.is_none() && matches!(intent.orders[..], [Order::Move { .. }, ..]) {
        lines.push(if left >= attack_cost(view, figure) {
            note(say!(hud_price_attack_left))
        } else {
            text(say!(hud_price_no_attack_left), 13.0).colour(AMBER)
        });
    }
    let is_home = intent.walk.last().is_some_and(|last| view.entry(view.side).contains(&last.at));
    let is_laden = !figure.counters.is_empty() || view.has_thing(figure);
    if is_home && is_laden && left == 0 && intent.orders.len() == 1 {
        lines.push(text(say!(hud_price_cannot_bank), 13.0).colour(AMBER));
    }
    if !is_gasproof(&view.level, figure) && intent.walk.iter().any(|step| view.hazards.has_gas(step.at)) {
        lines.push(text(say!(hud_price_gas), 13.0).colour(RED));
    }
    if intent.watchers > 0 {
        lines.push(text(say!(hud_price_watchers, watchers = intent.watchers), 13.0).colour(RED));
    }
    if intent.risk > 0.0 {
        lines.push(fact(say!(hud_price_risk), chance(intent.risk), RED));
        if intent.attack.is_some() {
            lines.push(note(say!(hud_price_odds_on_arrival)));
        }
    }
    lines
}
