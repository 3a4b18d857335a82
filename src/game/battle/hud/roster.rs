//! The viewer's figures, squad by squad, with the active one in full.

use bevy::prelude::*;

use super::describe::{distinct_role, state};
use super::tools::{area_icon, watch_icon};
use crate::battle::{Figure, Prompt, SuitState, Turn, View, cost, full_ap, full_wounds, is_doomed};
use crate::content::SquadId;
use crate::game::battle::commands::Command;
use crate::game::battle::preview::Preview;
use crate::game::battle::screen::Shown;
use crate::game::ui::*;
use crate::game::words::{figure_name, role, shortened, squad_name};

pub(super) const WIDTH: f32 = 232.0;

/// In a large force, the squads after so many are listed by their size alone.
const SQUADS_WITH_FACES: usize = 5;

const TOP_LEFT: Vec2 = Vec2::ZERO;
const TOP_RIGHT: Vec2 = Vec2::X;
const BOTTOM_LEFT: Vec2 = Vec2::Y;
const BOTTOM_RIGHT: Vec2 = Vec2::ONE;

pub(super) fn layout(battle: &Shown, preview: &Preview) -> El {
    let view = &battle.playback.view;
    let own_activation = view.progress.activation.filter(|activation| activation.side == view.side);
    let active = own_activation.and_then(|activation| activation.squad);
    let mut squads: Vec<_> = view.own().map(|figure| figure.squad).collect();
    squads.sort_by_key(|&squad| (Some(squad) != active, squad.number(), squad));
    squads.dedup();

    let mut roster = column().gap(8.0).scrolling();
    for (place, squad) in squads.into_iter().enumerate() {
        let block = if Some(squad) == active {
            active_squad(battle, preview, squad)
        } else {
            other_squad(battle, squad, place < SQUADS_WITH_FACES)
        };
        roster = roster.with(block);
    }
    if !view.reserves.is_empty() {
        roster = roster.with(note(say!(hud_reserves, count = view.reserves.len())));
    }
    roster.with_all(fallen(battle)).with_all(next_figure(battle).map(|next| bound(Bind::NextFigure, next)))
}

/// What the key for the next figure does.
fn next_figure(battle: &Shown) -> Option<Command> {
    let view = battle.selection.live()?;
    if view.prompt != Some(Prompt::Activate) {
        return Some(Command::SelectNext);
    }
    let first = view.own().find(|figure| figure.turn == Turn::Ready && battle.seat.commands(figure.squad))?;
    Some(Command::SelectSquad(first.id))
}

fn members(view: &View, squad: SquadId) -> impl Iterator<Item = &Figure> {
    view.own().filter(move |figure| figure.squad == squad)
}

fn squad_heading(battle: &Shown, squad: SquadId) -> El {
    let view = &battle.playback.view;
    let name = squad_name(squad);
    if let Some(partners) = &battle.seat.status.partners {
        heading(format!("{name} · {}", shortened(partners.name_of_commander(squad).as_str(), 9))).one_line()
    } else if members(view, squad).next().is_some_and(|first| first.rescuer) {
        heading(say!(hud_rescue_squad, squad = name))
    } else if view.side.is_team() {
        heading(say!(hud_squad, squad = name))
    } else {
        heading(name)
    }
}

fn active_squad(battle: &Shown, preview: &Preview, squad: SquadId) -> El {
    let view = &battle.playback.view;
    let figures = members(view, squad).map(|figure| active_figure(battle, preview, figure));
    column().gap(5.0).rigid().with(squad_heading(battle, squad)).with_all(figures)
}

fn other_squad(battle: &Shown, squad: SquadId, shows_faces: bool) -> El {
    let view = &battle.playback.view;
    let selection = &battle.selection;
    let can_activate =
        selection.live().is_some_and(|live| live.prompt == Some(Prompt::Activate) || selection.can_switch_squad());
    let mut block = card().pad(7.0, 7.0).gap(5.0).rigid();
    let status = match members(view, squad).find(|figure| figure.turn == Turn::Ready) {
        Some(first) if can_activate && battle.seat.commands(squad) => {
            block = block.border(CYAN).on(Command::SelectSquad(first.id));
            note(say!(hud_squad_activate)).colour(CYAN)
        }
        Some(_) => note(say!(hud_squad_waiting)),
        None => note(say!(hud_squad_has_acted)),
    };
    let block = block.with(row().spread().with(squad_heading(battle, squad)).with(status));
    if !shows_faces {
        return block.with(note(say!(hud_squad_size, count = members(view, squad).count())));
    }
    let faces = members(view, squad).map(|figure| face(view, figure, 31.0));
    block.with(row().wrapping().gap(2.0).with_all(faces))
}

/// With a mark in each corner that has something to say. Of two in one corner, the later matters more.
fn face(view: &View, figure: &Figure, size: f32) -> El {
    let small = (0.42 * size).min(16.0);
    let mark = |icon: &'static str, colour, corner: Vec2| {
        let place = corner * (size - small);
        row().at(place.x, place.y).round(small).fill(SPACE).with(picture(icon, small).colour(colour))
    };
    let mut marks = Vec::new();
    if figure.wounds < full_wounds(view.kind(figure), figure.fate_points) {
        marks.push(mark("icons/wound", RED, TOP_LEFT));
    }
    if figure.panicked {
        marks.push(mark("icons/panic", RED, TOP_LEFT));
    }
    if figure.watching && figure.ap >= cost::watch(&view.level, figure) {
        marks.push(mark(watch_icon(view, figure), AMBER, TOP_RIGHT));
    }
    if figure.fate_points > Some(0) {
        marks.push(mark("icons/fate", PURPLE, BOTTOM_LEFT));
    }
    if is_doomed(&view.level, &view.hazards, figure, view.progress.round + 1) {
        marks.push(mark("icons/air", FROST, BOTTOM_LEFT));
    }
    if figure.suit == SuitState::Damaged {
        marks.push(mark("icons/suit", RED, BOTTOM_LEFT));
    }
    if !figure.counters.is_empty() || view.has_thing(figure) {
        marks.push(mark("icons/counter", AMBER, BOTTOM_RIGHT));
    }
    likeness(&view.level, figure, size).with_all(marks)
}

fn fallen(battle: &Shown) -> Option<El> {
    if battle.playback.fallen.is_empty() {
        return None;
    }
    let level = &battle.playback.view.level;
    let mut faces = row().wrapping().gap(2.0);
    for dead in &battle.playback.fallen {
        let hint = format!("{}, {}", figure_name(&level.catalogue, dead), role(&level.catalogue, dead));
        faces = faces.with(likeness_of_the_dead(level, dead, 31.0).hint(hint));
    }
    Some(column().rigid().gap(4.0).pad(8.0, 0.0).with(heading(say!(hud_fallen)).colour(RED)).with(faces))
}

fn active_figure(battle: &Shown, preview: &Preview, figure: &Figure) -> El {
    let view = &battle.playback.view;
    let is_selected = battle.selection.figure().is_some_and(|selected| selected.id == figure.id);
    let about_to_spend = match &preview.intent {
        Some(intent) if is_selected && intent.refusal.is_none() => intent.ap,
        _ => 0,
    };
    let role = distinct_role(view, figure).unwrap_or_else(|| say!(count_points, count = figure.points));
    let details = column()
        .grow()
        .gap(2.0)
        .clipped()
        .with(name_and_state(view, figure))
        .with(text(role, 12.0).colour(MUTED).one_line())
        .with(row().gap(2.0).height(14.0).with(ap_pips(view, figure, about_to_spend)).with_all(kit(view, figure)));
    let can_select = battle.selection.live().is_some() && figure.turn == Turn::Acting;
    let frame = row().gap(7.0).pad(6.0, 5.0).round(8.0).rigid().fill(CARD).border(LINE);
    frame
        .when(is_selected, chosen)
        .when(can_select, |frame| frame.on(Command::Select(figure.id)))
        .with(face(view, figure, 46.0))
        .with(details)
}

/// The name is cut to the letters that the rest of the line leaves room for.
fn name_and_state(view: &View, figure: &Figure) -> El {
    let state = state(view, figure).unwrap_or_default();
    let taken_by_state = state.chars().count() * 3 / 4;
    let taken_by_fate = if figure.fate_points.is_some() { 3 } else { 0 };
    let letters = 16_usize.saturating_sub(taken_by_state + taken_by_fate).max(6);
    let name = text(shortened(&figure_name(&view.level.catalogue, figure), letters), 14.5).bold().one_line();
    row()
        .spread()
        .gap(4.0)
        .with(row().gap(5.0).with(name).with_all(figure.fate_points.map(fate_points)))
        .with(text(state, 11.5).bold().colour(AMBER).one_line().rigid())
}

fn ap_pips(view: &View, figure: &Figure, about_to_spend: i32) -> El {
    let mut pips = row().gap(3.0).grow();
    for index in 0..full_ap(&view.level, figure).max(figure.ap) {
        let colour = if index >= figure.ap {
            LINE
        } else if index >= figure.ap - about_to_spend || figure.watching {
            AMBER
        } else {
            side_colour(view.level.livery(figure.side))
        };
        pips = pips.with(row().height(7.0).grow().round(2.0).fill(colour).style(|node| node.max_width = px(15)));
    }
    pips
}

fn kit(view: &View, figure: &Figure) -> Vec<El> {
    let mut kit: Vec<_> =
        figure.gear.iter().take(3).map(|arm| picture(area_icon(view, arm.id), 14.0).colour(MUTED)).collect();
    let suit = |colour| picture("icons/suit", 14.0).colour(colour);
    match figure.suit {
        SuitState::None => {}
        SuitState::Carried => kit.push(suit(FAINT)),
        SuitState::Worn => kit.push(suit(FROST)),
        SuitState::Damaged => kit.push(suit(RED)),
    }
    if full_wounds(view.kind(figure), figure.fate_points) > 1 {
        for _ in 0..figure.wounds.min(3) {
            kit.push(picture("icons/wound", 12.0).colour(RED));
        }
    }
    if !figure.counters.is_empty() {
        let loot: i32 = figure.counters.iter().sum();
        kit.push(text(loot.to_string(), 12.0).bold().one_line().rigid().colour(AMBER));
    }
    kit
}
