//! What is on a square, as lines of the card at the cursor.

use super::forecast;
use crate::battle::{
    BLIP_AP, Cause, Figure, Order, Plight, Prompt, SuitState, Topic, View, cost, door_work, gun_of, has_cover,
    hits_to_break, needs_air, toughness, welds,
};
use crate::board::{SectionId, Square};
use crate::content::DoorState;
use crate::game::ui::*;
use crate::game::words::{abilities, figure_name, role, sentence, stat_changes, weapon_name};

/// What bears on a choice of set-up.
pub(super) fn site(view: &View, at: Square) -> Vec<El> {
    let Some(Prompt::Question(question)) = &view.prompt else { return Vec::new() };
    match question.topic {
        Topic::ChooseRoom => view.deck().section_at(at).map(|room| room_to_hold(view, room)).unwrap_or_default(),
        Topic::WeldDoor => vec![note(say!(hud_card_weld, hits = hits_to_break(DoorState::Welded)))],
        _ => Vec::new(),
    }
}

fn room_to_hold(view: &View, room: SectionId) -> Vec<El> {
    let deck = view.deck();
    let team = view.reserves.iter().filter(|one| !one.rescuer);
    let doors = deck.doors_of(room).count();
    let mut lines = vec![note(say!(hud_card_doors_and_welds, doors, welds = welds(&view.level, team)))];
    if deck.section_squares(room).iter().any(|&square| view.occupancy.is_tunnel(square)) {
        lines.push(text(say!(hud_card_tunnel_weld), 13.0).colour(AMBER));
    }
    lines
}

pub(super) fn profile(view: &View, figure: &Figure) -> El {
    let toughness = toughness(&view.level, figure, Cause::Shot);
    let abilities = abilities(&view.level.catalogue, view.kind(figure));
    column()
        .gap(4.0)
        .with(note(say!(hud_card_profile, toughness, wounds = figure.wounds)))
        .with_all(abilities.iter().map(|ability| text(sentence(ability), 13.0).colour(AMBER)))
}

/// `None` if it would only repeat the figure's name.
pub(super) fn distinct_role(view: &View, figure: &Figure) -> Option<String> {
    let role = role(&view.level.catalogue, figure);
    (role != figure_name(&view.level.catalogue, figure)).then_some(role)
}

/// The one thing that most needs saying of a figure.
pub(super) fn state(view: &View, figure: &Figure) -> Option<String> {
    let words = if figure.suit == SuitState::Damaged {
        say!(hud_state_suit_torn)
    } else if let Some(load) = figure.carrying.and_then(|id| view.fallen_figure(id)) {
        say!(hud_state_carrying, name = figure_name(&view.level.catalogue, load))
    } else if figure.watching {
        watch_state(view, figure)
    } else if figure.panicked {
        say!(hud_state_panicked)
    } else if figure.slowed > 0 {
        say!(hud_state_slowed, ap = figure.slowed)
    } else if figure.down {
        say!(hud_state_down)
    } else if figure.blip {
        say!(hud_state_unseen)
    } else {
        let empty = figure.weapon.filter(|arm| arm.uses == Some(0))?;
        say!(hud_state_empty, weapon = weapon_name(&view.level.catalogue, empty.id))
    };
    Some(words)
}

fn watch_state(view: &View, figure: &Figure) -> String {
    let price = cost::watch(&view.level, figure);
    if figure.ap < price {
        say!(hud_state_watch_spent)
    } else if gun_of(&view.level, figure).is_ok() {
        say!(hud_state_watch, shots = figure.ap / price)
    } else {
        say!(hud_state_fists)
    }
}

pub(super) fn figure(view: &View, figure: &Figure) -> Vec<El> {
    let mut lines = Vec::new();
    if let Some(role) = distinct_role(view, figure) {
        lines.push(note(role));
    }
    lines.push(profile(view, figure));
    if let Some(points) = figure.fate_points {
        lines.push(text(say!(hud_card_fate_points, points), 13.0).colour(PURPLE));
    }
    for words in stat_changes(figure.edge) {
        lines.push(text(words, 13.0).colour(GREEN));
    }
    if let Some(state) = state(view, figure) {
        lines.push(text(state, 13.0).colour(AMBER));
    }
    if figure.patched {
        lines.push(note(say!(hud_state_patched)));
    }
    if figure.watching && gun_of(&view.level, figure).is_err() {
        lines.push(note(say!(hud_card_unarmed_watcher)));
    }
    if !figure.counters.is_empty() {
        let count: i32 = figure.counters.iter().sum();
        lines.push(fact(say!(hud_card_carries), say!(count_points, count), AMBER));
    }
    lines
}

fn lying(view: &View, fallen: &Figure) -> El {
    let name = figure_name(&view.level.catalogue, fallen);
    let words = match fallen.plight {
        Some(Plight::Nested { until }) => say!(hud_card_nested, name, round = until),
        _ if fallen.patched => say!(hud_card_lying_spent, name),
        _ => say!(hud_card_lying, name),
    };
    text(words, 13.0).colour(AMBER)
}

/// How well a square is covered from the enemy's guns. `None` if none sees it.
pub(super) fn cover(view: &View, at: Square) -> Option<El> {
    let is_gunman = |enemy: &&Figure| gun_of(&view.level, enemy).is_ok() && view.occupancy.sees(enemy.at, at);
    let guns: Vec<_> = view.enemies().filter(is_gunman).collect();
    let covered = guns.iter().filter(|gunman| has_cover(&view.occupancy, gunman.at, at)).count();
    let colour = if covered == guns.len() { GREEN } else { AMBER };
    (!guns.is_empty()).then(|| text(say!(hud_card_cover, covered, guns = guns.len()), 13.0).colour(colour))
}

/// A square with no figure on it.
pub(super) fn ground(view: &View, actor: Option<&Figure>, at: Square) -> Vec<El> {
    let mut lines = Vec::new();
    if view.occupancy.has_nest(at) {
        lines.push(note(say!(hud_card_nest_detail, dice = view.level.nest_dice.to_string())));
    }
    if view.blips.iter().any(|blip| blip.at == at) {
        lines.push(note(say!(hud_card_blip_detail, ap = BLIP_AP)));
    }
    if view.counters.iter().any(|counter| counter.at == at) {
        lines.push(note(say!(hud_card_counter)));
    }
    lines.extend(view.lying().filter(|fallen| fallen.at == at).map(|fallen| lying(view, fallen)));
    if let Some(alarm) = view.progress.alarm.as_ref().filter(|alarm| alarm.at.contains(&at)) {
        lines.push(text(say!(hud_card_alarm, points = alarm.points, round = alarm.round), 13.0).colour(AMBER));
    }
    if view.occupancy.is_tunnel(at) {
        lines.push(note(say!(hud_card_tunnel)));
    }
    if view.hazards.has_gas(at) {
        lines.push(note(say!(hud_card_gas)));
    }
    for lying in view.loose_weapons().filter(|lying| lying.at == at) {
        lines.push(note(say!(hud_card_weapon, weapon = weapon_name(&view.level.catalogue, lying.weapon.id))));
    }
    let Some(actor) = actor else { return lines };
    if let Some(round) = view.hazards.airless_from(&view.level, at)
        && needs_air(&view.level, actor)
    {
        lines.push(text(say!(hud_card_airless, round), 13.0).colour(RED));
    }
    lines.extend(door(view, actor, at));
    match view.console_at(at) {
        Some(console) if console.used => {
            lines.push(note(say!(hud_card_console_used, console = sentence(console.name.as_str()))));
        }
        _ => lines.extend(forecast::lines(view, actor, &Order::Use { figure: actor.id, at })),
    }
    lines
}

/// What working the door would take and do, if there is one on the square.
pub(super) fn door(view: &View, actor: &Figure, at: Square) -> Vec<El> {
    let figure = actor.id;
    match view.door_at(at).map(|door| door.state) {
        None | Some(DoorState::Broken) => Vec::new(),
        Some(DoorState::Open) => {
            let mut lines = vec![note(say!(hud_card_open_door))];
            lines.extend(forecast::lines(view, actor, &Order::Close { figure, door: at }));
            lines
        }
        Some(state) if door_work(&view.level, view.rules, actor, state).is_ok() => {
            forecast::lines(view, actor, &Order::Open { figure, door: at })
        }
        Some(_) => forecast::lines(view, actor, &Order::Break { figure, door: at }),
    }
}
