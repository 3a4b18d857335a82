//! The card at the cursor: what is there, what a click would cost, and its exact odds.

use bevy::prelude::*;

use super::placement::{WIDTH, place, squares_concerned};
use crate::battle::{
    Aim, BLIP_AP, Cause, Figure, NEST_TOUGHNESS, Order, Prompt, Throw, Topic, View, blast_damage, breach_chance,
    breached_section, break_chance, door_work, duel, harm, hit_chance, hits_to_break, is_gasproof, needs_air,
    tech_dice, toughness, welds,
};
use crate::board::Square;
use crate::content::{DoorState, Weapon, WeaponTrait};
use crate::game::board::Eye;
use crate::game::table::{Attack, Intent, Preview, Table, attack_cost};
use crate::game::theme::*;
use crate::game::words::{count, needed, percent as chance, plain, role, side_name};

pub(super) fn layout(table: &Table, preview: &Preview, eye: &Eye) -> Option<El> {
    let (view, at) = (&table.stage.view, eye.hovered.filter(|_| table.stage.is_idle() || table.replay == Some(true))?);
    let (intent, there) = (preview.intent.as_ref(), view.figure_at(at));
    let is_attack = intent.is_some_and(|intent| intent.attack.is_some());
    // What a click brought about is not to be covered, but the odds of another shot are wanted.
    if eye.clicked == Some(at) && !is_attack {
        return None;
    }
    let name = intent.map(|intent| intent.heading.clone()).or(there.map(|figure| figure.name.to_string()))?;
    let mut lines = vec![text(name, 16.0).bold()];
    match (intent.and_then(|intent| intent.attack.as_ref()).zip(table.selected()), there) {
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
        (_, None) => lines.extend(ground(view, table.selected(), at)),
    }
    if let Some(intent) = intent {
        lines.extend(
            table
                .selected()
                .filter(|_| !intent.orders.is_empty())
                .into_iter()
                .flat_map(|figure| price(view, figure, intent)),
        );
        lines.extend(
            intent
                .refusal
                .filter(|_| intent.select.is_none())
                .map(|refusal| text(refusal.to_string(), 13.5).colour(RED)),
        );
    }
    let ally = there.filter(|other| view.field.truce.holds(view.side, other.side));
    lines.extend(
        ally.map(|ally| text(format!("{}: at peace with you", side_name(&view.level, ally.side)), 13.0).colour(GREEN)),
    );
    let frame = column().gap(4.0).pad(12.0, 9.0).round(8.0).fill(PANEL).border(if is_attack { AMBER } else { FAINT });
    let frame = frame.style(|node| node.max_width = px(WIDTH)).when(is_attack, |frame| frame.width(WIDTH));
    Some(place(frame.with_all(lines), eye, at, &squares_concerned(table, intent)))
}

/// What bears on a choice of set-up.
fn site(view: &View, at: Square) -> Vec<El> {
    let (deck, Some(Prompt::Question(question))) = (view.deck(), &view.prompt) else { return Vec::new() };
    match (question.topic, deck.section_at(at)) {
        (Topic::ChooseRoom, Some(room)) => {
            let (squares, team) = (deck.section_squares(room), view.reserves.iter().filter(|one| !one.rescuer));
            let has_tunnel = squares.iter().any(|&square| view.field.is_tunnel(square));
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
    note(format!(
        "Toughness {} · {}",
        toughness(&view.level, figure, Cause::Shot),
        count(figure.wounds as usize, "wound")
    ))
}

fn describe(view: &View, figure: &Figure) -> Vec<El> {
    let state = Some(super::roster::state(view, figure)).filter(|state| !state.is_empty());
    let role = Some(role(figure)).filter(|role| role != figure.name.as_str());
    role.map(note)
        .into_iter()
        .chain([profile(view, figure)])
        .chain(figure.fate_points.map(|points| text(count(points as usize, "Fate Point"), 13.0).colour(PURPLE)))
        .chain(state.map(|state| text(state, 13.0).colour(AMBER)))
        .collect()
}

fn headline(odds: f64, what: &str, detail: String) -> El {
    let words = column().with(text(what, 14.0).bold()).with(text(detail, 12.5).colour(MUTED));
    row().gap(10.0).with(text(chance(odds), 32.0).lettered(800, 0.0).one_line().rigid().colour(AMBER)).with(words)
}

fn modifiers(modifiers: &[(&str, i32)]) -> Option<El> {
    let named: Vec<_> = modifiers
        .iter()
        .filter(|(_, value)| *value != 0)
        .map(|(name, value)| format!("{name} {value:+}").replace('-', "−"))
        .collect();
    (!named.is_empty()).then(|| text(named.join(", "), 12.5).colour(MUTED).pad(8.0, 0.0))
}

fn shot(view: &View, figure: &Figure, target: &Figure, aim: &Aim) -> Vec<El> {
    let (weapon, hit) = (view.level.catalogue.weapon(aim.weapon), hit_chance(aim.needed));
    let (harm, toughness) = (
        harm(&view.level, target, weapon.damage, Cause::Shot, hit, aim.shots),
        toughness(&view.level, target, Cause::Shot),
    );
    let shots = if aim.shots > 1 { format!("over {} shots", aim.shots) } else { "with this shot".into() };
    let mut lines = vec![if target.wounds > 1 {
        headline(harm.wound, "to wound", format!("{} to kill outright", chance(harm.kill)))
    } else {
        headline(harm.kill, "to kill", shots)
    }];
    lines.push(fact(format!("Hit on {}", needed(aim.needed)), chance(hit), INK));
    lines.extend(modifiers(&aim.modifiers));
    lines.extend((aim.needed > 6).then(|| note("So hard a shot takes a 6, and then a second die.")));
    lines.push(fact(
        format!("Wound: {}, {toughness} or more", weapon.damage),
        chance(weapon.damage.chance_of_at_least(toughness)),
        INK,
    ));
    lines.extend(breach(view, weapon, figure.at, target.at));
    lines
}

fn breach(view: &View, weapon: &Weapon, from: Square, at: Square) -> Option<El> {
    breached_section(view.deck(), &view.hazards, from, at)?;
    Some(fact("A miss breaches the hull", chance(breach_chance(&view.level, weapon)?), RED))
}

fn melee(view: &View, figure: &Figure, target: &Figure) -> Vec<El> {
    let odds = duel(&view.level, figure, target);
    vec![
        headline(odds.dealt.wound, if target.wounds > 1 { "to wound" } else { "to kill" }, "in melee".into()),
        fact("Win the roll", chance(odds.win), INK),
        fact("Lose the roll", chance(odds.lose), INK),
        fact(format!("{} is wounded", figure.name), chance(odds.taken.wound), RED),
    ]
}

fn area(view: &View, figure: &Figure, weapon: &Weapon, throw: &Throw, landings: &[(Square, f64)]) -> Vec<El> {
    const MOST_LISTED: usize = 6;
    let caught = |at| throw.chance_to_catch(&view.field, weapon, landings, at);
    let cause = if weapon.is(WeaponTrait::Gas) { Cause::Gas } else { Cause::Blast };
    let nests = view.nests.iter().filter(|_| weapon.is(WeaponTrait::DestroysNests));
    let burnt =
        nests.map(|nest| caught(nest.at) * weapon.damage.chance_of_at_least(NEST_TOUGHNESS)).fold(0.0, f64::max);
    let is_at_nest = throw.squares.iter().any(|&at| view.field.has_nest(at));
    let mut lines = Vec::from_iter(
        (burnt > 0.0 && is_at_nest)
            .then(|| headline(burnt, "to destroy the nest", format!("{}, {NEST_TOUGHNESS} or more", weapon.damage))),
    );
    match throw.needed {
        Some(face) => lines.extend(
            [fact(format!("On target on {}", needed(face)), chance(throw.hit_chance()), INK)]
                .into_iter()
                .chain(modifiers(&throw.modifiers))
                .chain([note("A miss bounces to one of the dots.")]),
        ),
        None => lines.push(note("Hits every square on the line.")),
    }
    let exposed = view.figures.iter().filter(|other| cause != Cause::Gas || !is_gasproof(&view.level, other));
    let risk = |other: &Figure| {
        harm(&view.level, other, blast_damage(&view.field, weapon, other.at), cause, caught(other.at), 1).wound
    };
    let mut victims: Vec<_> = exposed.map(|other| (other, risk(other))).filter(|(_, risk)| *risk > 1e-9).collect();
    victims.sort_by(|(one, its), (other, theirs)| {
        (other.side == view.side).cmp(&(one.side == view.side)).then(theirs.total_cmp(its))
    });
    lines.extend(victims.iter().take(MOST_LISTED).map(|(other, risk)| {
        match !view.field.truce.are_enemies(view.side, other.side) {
            true => fact(format!("Wounds {}, a friend", other.name), chance(*risk), RED),
            false => fact(format!("Wounds {}", other.name), chance(*risk), GREEN),
        }
    }));
    lines.extend((victims.len() > MOST_LISTED).then(|| note(format!("and {} more", victims.len() - MOST_LISTED))));
    lines.extend((burnt > 0.0 && !is_at_nest).then(|| fact("A miss destroys a nest", chance(burnt), GREEN)));
    lines.extend(throw.needed.and_then(|_| breach(view, weapon, figure.at, throw.at)));
    lines
}

fn ground(view: &View, actor: Option<&Figure>, at: Square) -> Vec<El> {
    let warn = |words: &str| text(words, 13.0).colour(RED);
    let mut lines = Vec::new();
    if view.field.has_nest(at) {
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
    lines.extend(view.field.is_tunnel(at).then(|| note("Service tunnel: single file.")));
    lines.extend(view.hazards.gas_at(at).map(|_| note("Gas hangs here.")));
    lines.extend(
        view.weapons
            .iter()
            .filter(|lying| lying.at == at)
            .map(|lying| note(format!("On the floor: {}.", plain(lying.weapon.id)))),
    );
    let Some(actor) = actor else { return lines };
    lines.extend(
        view.hazards
            .airless_from(&view.level, at)
            .filter(|_| needs_air(&view.level, actor))
            .map(|round| warn(&format!("Deadly without a suit from the end of round {round}"))),
    );
    if let Some(door) = view.door_at(at) {
        match door_work(&view.level, actor, door.state).map(|work| work.test) {
            Ok(_) if door.state == DoorState::Open => lines.push(note("Right-click to close the door.")),
            Ok(Some(test)) => lines.push(fact(
                format!("Tech test, {test} or more"),
                chance(tech_dice(view.kind(actor)).chance_of_at_least(test)),
                AMBER,
            )),
            Err(_) if door.state.is_shut() => lines.push(fact(
                format!("{} to go, each", count((hits_to_break(door.state) - door.hits) as usize, "hit")),
                chance(break_chance(view.kind(actor))),
                AMBER,
            )),
            _ => {}
        }
    }
    lines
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
            note("Can still attack")
        } else {
            text("No attack left", 13.0).colour(AMBER)
        });
    }
    let is_gassed =
        !is_gasproof(&view.level, figure) && intent.walk.iter().any(|step| view.hazards.gas_at(step.at).is_some());
    lines.extend(is_gassed.then(|| text("The way leads through gas", 13.0).colour(RED)));
    lines.extend(
        (intent.watchers > 0)
            .then(|| text(format!("{} will answer this", count(intent.watchers, "watcher")), 13.0).colour(RED)),
    );
    let watched = intent.walk.iter().filter(|step| step.is_watched).count();
    lines
        .extend((watched > 0).then(|| text(format!("{} under enemy watch", count(watched, "step")), 13.0).colour(RED)));
    lines
}
