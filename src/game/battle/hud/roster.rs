//! The viewer's figures, squad by squad, with the active one in full.

use bevy::prelude::*;

use crate::battle::{Figure, Prompt, SuitState, Turn, View, cost, full_ap, full_wounds, gun_of, is_doomed};
use crate::game::battle::commands::Command;
use crate::game::battle::preview::Preview;
use crate::game::battle::screen::Shown;
use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::game::words::{count, role, shortened, squad_name};

pub(super) fn layout(battle: &Shown, preview: &Preview) -> El {
    let view = &battle.playback.view;
    let active = view
        .progress
        .activation
        .filter(|activation| activation.side == view.side)
        .and_then(|activation| activation.squad);
    let mut squads: Vec<_> = view.own().map(|figure| figure.squad).collect();
    squads.sort_by_key(|&squad| (Some(squad) != active, squad.number(), squad));
    squads.dedup();
    let can_activate = battle
        .selection
        .live()
        .is_some_and(|live| live.prompt == Some(Prompt::Activate) || battle.selection.can_switch_squad());
    let blocks = squads.into_iter().map(|squad| {
        let members: Vec<_> = view.own().filter(|figure| figure.squad == squad).collect();
        let name = match members.first() {
            Some(first) if first.rescuer => format!("{} rescue", squad_name(squad)),
            _ if view.side.is_team() => format!("{} squad", squad_name(squad)),
            _ => squad_name(squad),
        };
        if Some(squad) == active {
            return column()
                .gap(5.0)
                .rigid()
                .with(heading(&name))
                .with_all(members.iter().map(|figure| full(battle, preview, figure)));
        }
        let ready = members.iter().find(|figure| figure.turn == Turn::Ready);
        let state = note(if ready.is_none() {
            "has acted"
        } else if can_activate {
            "activate"
        } else {
            "waiting"
        });
        let faces = members.iter().map(|figure| face(view, figure, 31.0));
        let block = card().pad(7.0, 7.0).gap(5.0).rigid().with(
            row()
                .spread()
                .with(heading(&name))
                .with(state.when(can_activate && ready.is_some(), |state| state.colour(CYAN))),
        );
        let block = block.with(row().wrapping().gap(2.0).with_all(faces));
        ready
            .filter(|_| can_activate)
            .map_or(block.clone(), |first| block.border(CYAN).on(Command::SelectSquad(first.id)))
    });
    let reserves = (!view.reserves.is_empty()).then(|| note(format!("{} yet to arrive", view.reserves.len())));
    let next = battle.selection.live().and_then(|live| match live.prompt {
        Some(Prompt::Activate) => {
            live.own().find(|figure| figure.turn == Turn::Ready).map(|first| Command::SelectSquad(first.id))
        }
        _ => Some(Command::SelectNext),
    });
    column()
        .gap(8.0)
        .scrolling()
        .with_all(blocks)
        .with_all(reserves)
        .with_all(fallen(battle))
        .with_all(next.map(|next| bound(Bind::NextFigure, next)))
}

/// With a mark in each corner that has something to say. Of two in one corner, the later matters more.
fn face(view: &View, figure: &Figure, size: f32) -> El {
    let small = (0.42 * size).min(16.0);
    let watch = if gun_of(&view.level, figure).is_ok() { "icons/watch" } else { "icons/fist" };
    let marks = [
        (figure.wounds < full_wounds(view.kind(figure), figure.fate_points), "icons/wound", RED, 0.0, 0.0),
        (figure.panicked, "icons/panic", RED, 0.0, 0.0),
        (figure.watching && figure.ap >= cost::watch(view, figure), watch, AMBER, 1.0, 0.0),
        (figure.fate_points > Some(0), "icons/fate", PURPLE, 0.0, 1.0),
        (is_doomed(&view.level, &view.hazards, figure, view.progress.round + 1), "icons/air", FROST, 0.0, 1.0),
        (figure.suit == SuitState::Damaged, "icons/suit", RED, 0.0, 1.0),
        (!figure.counters.is_empty() || view.has_thing(figure), "icons/counter", AMBER, 1.0, 1.0),
    ];
    let marks = marks.into_iter().filter(|mark| mark.0).map(|(_, icon, colour, across, down)| {
        row()
            .at(across * (size - small), down * (size - small))
            .round(small)
            .fill(SPACE)
            .with(picture(icon, small).colour(colour))
    });
    likeness(&view.level, figure, size).with_all(marks)
}

fn fallen(battle: &Shown) -> Option<El> {
    let catalogue = &battle.playback.view.level.catalogue;
    let fallen = &battle.playback.fallen;
    let faces = fallen.iter().map(|dead| {
        likeness_of_the_dead(&battle.playback.view.level, dead, 31.0).hint(format!(
            "{}, {}",
            dead.name,
            role(catalogue, dead)
        ))
    });
    let faces = row().wrapping().gap(2.0).with_all(faces);
    (!fallen.is_empty())
        .then(|| column().rigid().gap(4.0).pad(8.0, 0.0).with(heading("Fallen").colour(RED)).with(faces))
}

fn full(battle: &Shown, preview: &Preview, figure: &Figure) -> El {
    let view = &battle.playback.view;
    let is_selected = battle.selection.figure().is_some_and(|selected| selected.id == figure.id);
    let about_to_spend =
        preview.intent.as_ref().filter(|intent| is_selected && intent.refusal.is_none()).map_or(0, |intent| intent.ap);
    let ap = figure.ap;
    let pip = |index| {
        let colour = if index >= ap {
            LINE
        } else if index >= ap - about_to_spend || figure.watching {
            AMBER
        } else {
            side_colour(view.level.livery(figure.side))
        };
        row().height(7.0).grow().round(2.0).fill(colour).style(|node| node.max_width = px(15))
    };
    let pips = row().gap(3.0).grow().with_all((0..full_ap(&view.level, figure).max(ap)).map(pip));
    let state = state(view, figure);
    let name = shortened(
        figure.name.as_str(),
        16_usize.saturating_sub(state.chars().count() * 3 / 4 + 3 * usize::from(figure.fate_points.is_some())).max(6),
    );
    let state = text(state, 11.5).bold().colour(AMBER).one_line().rigid();
    let details = column().grow().gap(2.0).clipped().with(
        row()
            .spread()
            .gap(4.0)
            .with(row().gap(5.0).with(text(name, 14.5).bold().one_line()).with_all(figure.fate_points.map(fate_points)))
            .with(state),
    );
    let details = details
        .with(
            text(
                Some(role(&view.level.catalogue, figure))
                    .filter(|role| role != figure.name.as_str())
                    .unwrap_or_else(|| count(figure.points as usize, "point")),
                12.0,
            )
            .colour(MUTED)
            .one_line(),
        )
        .with(row().gap(2.0).height(14.0).with(pips).with_all(kit(view, figure)));
    let item = row().gap(7.0).pad(6.0, 5.0).round(8.0).rigid().fill(CARD).border(LINE).when(is_selected, chosen);
    item.when(battle.selection.live().is_some() && figure.turn == Turn::Acting, |item| {
        item.on(Command::Select(figure.id))
    })
    .with(face(view, figure, 46.0))
    .with(details)
}

fn kit(view: &View, figure: &Figure) -> Vec<El> {
    let gear = figure.gear.iter().take(3).map(|arm| picture(super::bar::area_icon(view, arm.id), 14.0).colour(MUTED));
    let loot = (!figure.counters.is_empty())
        .then(|| text(figure.counters.iter().sum::<i32>().to_string(), 12.0).bold().one_line().rigid().colour(AMBER));
    let suit = match figure.suit {
        SuitState::None => None,
        SuitState::Carried => Some(FAINT),
        SuitState::Worn => Some(FROST),
        SuitState::Damaged => Some(RED),
    };
    let wounds = (0..figure.wounds.min(3))
        .filter(|_| full_wounds(view.kind(figure), figure.fate_points) > 1)
        .map(|_| picture("icons/wound", 12.0).colour(RED));
    gear.chain(suit.map(|colour| picture("icons/suit", 14.0).colour(colour))).chain(wounds).chain(loot).collect()
}

pub(super) fn state(view: &View, figure: &Figure) -> String {
    match figure.weapon.and_then(|arm| Some((arm.id, arm.uses?))) {
        _ if figure.suit == SuitState::Damaged => "suit torn".into(),
        _ if figure.watching && figure.ap < cost::watch(view, figure) => "watch spent".into(),
        _ if figure.watching && gun_of(&view.level, figure).is_ok() => {
            format!("watch ×{}", figure.ap / cost::watch(view, figure))
        }
        _ if figure.watching => "fists only".into(),
        _ if figure.panicked => "panicked".into(),
        _ if figure.slowed > 0 => format!("−{} AP", figure.slowed),
        _ if figure.down => "down".into(),
        _ if figure.blip => "unseen".into(),
        Some((weapon, 0)) => format!("{} empty", view.level.catalogue.weapon_name(weapon)),
        _ => String::new(),
    }
}
