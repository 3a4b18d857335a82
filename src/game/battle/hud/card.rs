//! The card at the cursor: what is there, what a click would cost, and its exact odds.

use bevy::prelude::*;

use super::forecast;
use super::odds::{area, melee, shot};
use super::placement::{WIDTH, place, squares_concerned};
use crate::battle::{
    BLIP_AP, Cause, Figure, Order, Prompt, Topic, View, door_work, gun_of, hits_to_break, is_gasproof, needs_air,
    toughness, welds,
};
use crate::board::Square;
use crate::content::DoorState;
use crate::game::battle::intent::{Attack, Intent};

use crate::game::battle::orders::fusillade;
use crate::game::battle::preview::{Preview, attack_cost};
use crate::game::battle::screen::Shown;
use crate::game::board::BoardCamera;
use crate::game::ui::*;
use crate::game::words::{abilities, count, percent as chance, role, side_name, stat_changes};

pub(super) fn layout(battle: &Shown, preview: &Preview, camera: &BoardCamera) -> Option<El> {
    let view = &battle.playback.view;
    let at = camera.hovered.filter(|_| battle.playback.is_idle() || battle.replay == Some(true))?;
    let intent = preview.intent.as_ref();
    let there = view.figure_at(at);
    let is_attack = intent.is_some_and(|intent| intent.attack.is_some());
    // What a click brought about is not to be covered, but the odds of another shot are wanted, and so is why it was refused.
    if camera.clicked == Some(at)
        && !is_attack
        && intent.is_none_or(|intent| intent.refusal.is_none() || intent.select.is_some())
    {
        return None;
    }
    // Where there are no odds to give, the card is about what stands there.
    let is_blip = view.blips.iter().any(|blip| blip.at == at);
    let thing = (view.occupancy.has_nest(at).then_some("Nest").or(is_blip.then_some("Blip"))).filter(|_| !is_attack);
    let heading = intent.map(|intent| intent.heading.as_str());
    let is_refused = intent.is_none_or(|intent| intent.refusal.is_some() && !is_attack);
    let name = thing.or(there.map(|figure| figure.name.as_str()).filter(|_| is_refused)).or(heading)?;
    let mut lines = vec![text(name, 16.0).bold()];
    match (intent.and_then(|intent| intent.attack.as_ref()).zip(battle.selection.figure()), there) {
        (Some((Attack::Shot(aim), figure)), Some(target)) => {
            lines.extend([profile(view, target)].into_iter().chain(shot(view, figure, target, aim)))
        }
        (Some((Attack::Melee, figure)), Some(target)) => {
            lines.extend([profile(view, target)].into_iter().chain(melee(view, figure, target)))
        }
        (Some((Attack::Area { weapon, throw, landings }, figure)), _) => {
            lines.extend(area(view, figure, view.level.catalogue.weapon(*weapon), throw, landings))
        }
        _ if intent.is_some_and(|intent| matches!(intent.orders[..], [Order::Choose { .. }])) => {
            lines.extend(site(view, at))
        }
        (_, Some(figure)) => lines.extend(describe(view, figure)),
        (_, None) => lines.extend(ground(view, battle.selection.figure(), at)),
    }
    if let Some(intent) = intent {
        // The click may stop at a door on the way.
        let stops_short = battle.selection.figure().filter(|_| intent.at != at);
        lines.extend(stops_short.into_iter().flat_map(|actor| door(view, actor, intent.at)));
        lines.extend(
            battle
                .selection
                .figure()
                .filter(|_| !intent.orders.is_empty())
                .into_iter()
                .flat_map(|figure| price(view, figure, intent)),
        );
        let [own, all] = [false, true].map(|is_squad| fusillade(&battle.selection, at, is_squad).len());
        lines.extend((own > 1).then(|| note(format!("Shift-click: up to {own} shots"))));
        lines.extend((all > own).then(|| note(format!("Ctrl-click: the squad's {}", count(all, "shot")))));
        lines.extend(
            (there.is_none() && preview.cover.contains(&at))
                .then(|| text("◆ Your watch covers this square", 13.0).colour(AMBER)),
        );
        lines.extend(preview.outlook.iter().flat_map(|outlook| forecast::outlook(view, outlook)));
        lines.extend(
            intent
                .refusal
                .filter(|_| intent.select.is_none())
                .map(|refusal| text(refusal.to_string(), 13.5).colour(RED)),
        );
    }
    let ally = there.filter(|other| view.occupancy.truce.holds(view.side, other.side));
    lines.extend(
        ally.map(|ally| text(format!("{}: at peace with you", side_name(&view.level, ally.side)), 13.0).colour(GREEN)),
    );
    lines.extend(
        (!preview.hovered_danger.walk.is_empty() && !is_attack)
            .then(|| note("It can strike the hatched squares next.")),
    );
    let frame = column().gap(4.0).pad(10.0, 9.0).round(8.0).fill(PANEL).border(if is_attack { AMBER } else { FAINT });
    let frame = frame.style(|node| node.max_width = px(WIDTH)).when(is_attack, |frame| frame.width(WIDTH));
    let count = lines.len();
    Some(place(
        frame.with_all(lines),
        count,
        camera,
        at,
        &squares_concerned(battle, preview),
        battle.playback.lesson().is_some(),
    ))
}

/// What bears on a choice of set-up.
fn site(view: &View, at: Square) -> Vec<El> {
    let deck = view.deck();
    let Some(Prompt::Question(question)) = &view.prompt else { return Vec::new() };
    match (question.topic, deck.section_at(at)) {
        (Topic::ChooseRoom, Some(room)) => {
            let squares = deck.section_squares(room);
            let team = view.reserves.iter().filter(|one| !one.rescuer);
            let has_tunnel = squares.iter().any(|&square| view.occupancy.is_tunnel(square));
            let doors = format!(
                "{}, and the team has {}",
                count(deck.doors_of(room).count(), "door"),
                count(welds(&view.level, team) as usize, "weld")
            );
            [note(doors)]
                .into_iter()
                .chain(has_tunnel.then(|| text("A tunnel cannot be welded", 13.0).colour(AMBER)))
                .collect()
        }
        (Topic::WeldDoor, _) => {
            vec![note(format!(
                "Nobody can open it again, and it takes {} to break.",
                count(hits_to_break(DoorState::Welded) as usize, "hit")
            ))]
        }
        _ => Vec::new(),
    }
}

fn profile(view: &View, figure: &Figure) -> El {
    let abilities = abilities(&view.level.catalogue, view.kind(figure))
        .into_iter()
        .map(|words| text(crate::content::title(&words), 13.0).colour(AMBER));
    column()
        .gap(4.0)
        .with(note(format!(
            "Toughness {} · falls to {}",
            toughness(&view.level, figure, Cause::Shot),
            count(figure.wounds as usize, "wound")
        )))
        .with_all(abilities)
}

fn describe(view: &View, figure: &Figure) -> Vec<El> {
    let state = Some(super::roster::state(view, figure)).filter(|state| !state.is_empty());
    let role = Some(role(&view.level.catalogue, figure)).filter(|role| role != figure.name.as_str());
    role.map(note)
        .into_iter()
        .chain([profile(view, figure)])
        .chain(figure.fate_points.map(|points| text(count(points as usize, "Fate Point"), 13.0).colour(PURPLE)))
        .chain(stat_changes(figure.edge).into_iter().map(|words| text(words, 13.0).colour(GREEN)))
        .chain(state.map(|state| text(state, 13.0).colour(AMBER)))
        .chain(
            (figure.watching && gun_of(&view.level, figure).is_err())
                .then(|| note("It has no gun, and answers only a step beside it.")),
        )
        .chain(
            (!figure.counters.is_empty())
                .then(|| fact("Carries", count(figure.counters.iter().sum::<i32>() as usize, "point"), AMBER)),
        )
        .collect()
}

fn ground(view: &View, actor: Option<&Figure>, at: Square) -> Vec<El> {
    let warn = |words: &str| text(words, 13.0).colour(RED);
    let mut lines = Vec::new();
    if view.occupancy.has_nest(at) {
        lines.push(note(format!(
            "Hatches {} each round. Only a flamer, a grenade or a Molotov can destroy it.",
            view.level.nest_dice
        )));
    }
    lines.extend(
        view.blips
            .iter()
            .any(|blip| blip.at == at)
            .then(|| note(format!("Something unseen. It has {BLIP_AP} AP, and may be on watch."))),
    );
    let has_counter = view.counters.iter().any(|counter| counter.at == at);
    lines.extend(has_counter.then(|| note("A counter: carry it to your entry, and bank it.")));
    lines.extend(view.occupancy.is_tunnel(at).then(|| note("Service tunnel: single file.")));
    lines.extend(view.hazards.has_gas(at).then(|| note("Gas hangs here.")));
    lines.extend(
        view.weapons
            .iter()
            .filter(|lying| lying.at == at)
            .map(|lying| note(format!("On the floor: {}.", view.level.catalogue.weapon_name(lying.weapon.id)))),
    );
    let Some(actor) = actor else { return lines };
    lines.extend(
        view.hazards
            .airless_from(&view.level, at)
            .filter(|_| needs_air(&view.level, actor))
            .map(|round| warn(&format!("Deadly without a suit from the end of round {round}"))),
    );
    lines.extend(door(view, actor, at));
    match view.console_at(at) {
        Some(console) if console.used => {
            lines.push(note(format!("{}: already used.", crate::content::title(console.name.as_str()))))
        }
        _ => lines.extend(forecast::lines(view, actor, &Order::Use { figure: actor.id, at })),
    }
    lines
}

/// What working the door would take and do, if there is one on the square.
fn door(view: &View, actor: &Figure, at: Square) -> Vec<El> {
    let figure = actor.id;
    match view.door_at(at).map(|door| door.state) {
        None | Some(DoorState::Broken) => Vec::new(),
        Some(DoorState::Open) => [
            vec![note("Right-click to close the door.")],
            forecast::lines(view, actor, &Order::Close { figure, door: at }),
        ]
        .concat(),
        Some(state) if door_work(&view.level, view.rules, actor, state).is_ok() => {
            forecast::lines(view, actor, &Order::Open { figure, door: at })
        }
        Some(_) => forecast::lines(view, actor, &Order::Break { figure, door: at }),
    }
}

fn price(view: &View, figure: &Figure, intent: &Intent) -> Vec<El> {
    if intent.refusal.is_some() || !intent.ap_left.is_empty() {
        return intent
            .ap_left
            .iter()
            .map(|(name, left)| fact(name.as_str(), format!("{left} AP left"), CYAN))
            .collect();
    }
    let left = figure.ap - intent.ap;
    let mut lines = vec![fact(format!("{} AP", intent.ap), format!("{left} left"), CYAN)];
    if intent.attack.is_none() && matches!(intent.orders[..], [Order::Move { .. }, ..]) {
        lines.push(if left >= attack_cost(view, figure) {
            note("AP left for an attack")
        } else {
            text("No attack left", 13.0).colour(AMBER)
        });
    }
    let is_home = intent.walk.last().is_some_and(|last| view.entry(view.side).contains(&last.at));
    let is_laden = !figure.counters.is_empty() || view.has_thing(figure);
    lines.extend(
        (is_home && is_laden && left == 0 && intent.orders.len() == 1)
            .then(|| text("No AP left to bank", 13.0).colour(AMBER)),
    );
    let is_gassed = !is_gasproof(&view.level, figure) && intent.walk.iter().any(|step| view.hazards.has_gas(step.at));
    lines.extend(is_gassed.then(|| text("The way leads through gas", 13.0).colour(RED)));
    lines.extend(
        (intent.watchers > 0)
            .then(|| text(format!("{} will answer this", count(intent.watchers, "watcher")), 13.0).colour(RED)),
    );
    lines.extend((intent.risk > 0.0).then(|| fact("Hit by watch on the way", chance(intent.risk), RED)));
    lines.extend(
        (intent.risk > 0.0 && intent.attack.is_some()).then(|| note("The odds above are for if it gets there.")),
    );
    lines
}
