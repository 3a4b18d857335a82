//! Everything round the board: turn order, roster, action bar, log, minimap, the card at the cursor, and dialogs.

mod banner;
mod bar;
mod card;
mod describe;
mod dialogs;
mod extras;
mod fate;
mod forecast;
mod hint;
mod instruction;
mod log;
mod markers;
mod minimap;
mod odds;
mod placement;
mod replay_controls;
mod roster;
mod story;
mod thoughts;
mod tools;
mod top;
mod turn_order;

use bevy::prelude::*;

use super::preview::Preview;
use super::screen::{Dialog, Shown};
use crate::battle::Prompt;
use crate::game::Phase;
use crate::game::battle::commands::Command;
use crate::game::board::{BoardCamera, DeckPlan, Zoom};
use crate::game::navigation::{Screen, StartLesson};
use crate::game::ui::{
    Bind, El, LINE, Layer, Layers, MUTED, PANEL, RED, Region, chip, column, row, side_panel, spacer, text,
};
use crate::save::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<log::Unfold>().init_resource::<log::Scrollback>();
    app.add_systems(OnEnter(Screen::Battle), |mut back: ResMut<log::Scrollback>| *back = default());
    app.add_systems(
        Update,
        (log::scroll, draw, thoughts::paint, hint::paint).chain().in_set(Phase::Draw).run_if(in_state(Screen::Battle)),
    );
}

fn draw(
    battle: Shown,
    preview: Res<Preview>,
    settings: Res<Settings>,
    camera: Res<BoardCamera>,
    plan: Res<DeckPlan>,
    scrollback: Res<log::Scrollback>,
    mut layers: ResMut<Layers>,
) {
    if let Some(dialog) = &battle.dialog {
        layers.show(Layer::Dialog, dialogs::layout(&battle, dialog));
        if matches!(dialog, Dialog::HandOver(_) | Dialog::PausedAtHandOver(_)) {
            return;
        }
    }
    let left = side_panel(UiRect::right(px(1)))
        .width(roster::WIDTH)
        .with(roster::layout(&battle, &preview).grow())
        .with_all(hint::button(&battle, &settings))
        .with_all(danger_switch(&battle, &settings))
        .with(minimap::layout(&battle, &camera, &plan));

    // The tutorial's ships are drawn to leave room for a card. On any other it would hide part of the battle.
    let mut lesson = story::lesson(&battle, &settings);
    let is_tutorial = StartLesson::of(&battle.playback.view.level.id).is_some();
    let above_log =
        if !is_tutorial && let Some(card) = lesson.take() { card.rigid() } else { story::radio(&battle.playback) };
    let right = side_panel(UiRect::left(px(1)))
        .width(log::WIDTH)
        .with(above_log)
        .with_all(story::objectives(&battle.playback.view))
        .with(log::layout(&battle, &scrollback).grow());

    let board = over_board(&battle, &camera, &settings, lesson);
    let middle = column().grow().with(row().stretched().grow().with(board).with(right)).with(foot(&battle, &settings));
    let body = row().stretched().grow().with(left).with(middle);
    layers.show(Layer::Screen, column().covering().with(top::layout(&battle)).with(body));
    if let Some(card) = card::layout(&battle, &preview, &camera) {
        layers.show(Layer::Card, card);
    }
}

fn over_board(battle: &Shown, camera: &BoardCamera, settings: &Settings, lesson: Option<El>) -> El {
    let strips = column().gap(4.0).style(|node| node.min_height = px(36));
    let task = lesson.map(|card| row().centred().with(card.width(620.0)));
    let above_foot = if battle.what_if.is_some() {
        row()
    } else if battle.replay.is_some() {
        replay_controls::timeline(&battle.playback)
    } else {
        extras::layout(battle, settings)
    };
    column()
        .grow()
        .region(Region::Board)
        .pad(10.0, 10.0)
        .gap(6.0)
        .with(row().covering().when(!battle.playback.is_at_a_moment(), |edge| {
            edge.with_all(markers::layout(&battle.playback.view, camera))
        }))
        .with(strips.with_all(instruction::strips(battle, camera, settings)))
        .with_all(task)
        .with(spacer())
        .with_all(fate::offer(battle, camera))
        .with(thoughts::panel(battle, camera))
        .with_all(story::message(&battle.playback))
        .with_all(banner::layout(&battle.playback))
        .with(zoom_buttons())
        .with(above_foot)
}

fn foot(battle: &Shown, settings: &Settings) -> El {
    let controls = match battle.replay {
        Some(_) if let Some(point) = battle.what_if => replay_controls::what_if(battle, point),
        Some(is_paused) => replay_controls::layout(battle, is_paused, settings),
        None => bar::layout(battle, settings),
    };
    controls.height(84.0).pad(12.0, 0.0).gap(5.0).fill(PANEL).edge(LINE, UiRect::top(px(1))).solid()
}

fn danger_switch(battle: &Shown, settings: &Settings) -> Option<El> {
    if battle.replay.is_some() {
        return None;
    }
    let is_on = battle.selection.shows_danger;
    let label = if is_on { say!(hud_hide_danger) } else { say!(hud_show_danger) };
    let switch = chip(label, Command::ToggleDanger)
        .with(text(Bind::Danger.label(settings), 11.0).bold().colour(MUTED))
        .hint(say!(hud_danger_hint))
        .when(is_on, |switch| switch.border(RED));
    // While Fate is offered, the digits answer that.
    let is_asked = battle.selection.live().is_some_and(|view| matches!(view.prompt, Some(Prompt::Question(_))));
    Some(switch.when(!is_asked, |switch| switch.bind(Bind::Danger)))
}

fn zoom_buttons() -> El {
    let button = |label: &str, notches| {
        chip(label, Zoom(notches)).repeatable().size(26.0, 26.0).pad(0.0, 0.0).fill(PANEL.with_alpha(0.8))
    };
    let corner = column().gap(3.0).at(0.0, 8.0).style(|node| {
        node.left = Val::Auto;
        node.right = px(8);
    });
    corner
        .with(button("+", 2).hint(say!(hud_zoom_in)))
        .with(button("−", -2).hint(say!(hud_zoom_out)))
        .with(button("□", 0).hint(say!(hud_zoom_whole)))
}
