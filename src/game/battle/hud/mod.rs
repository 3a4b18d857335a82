//! Everything round the board: turn order, roster, action bar, log, minimap, the card at the cursor, and dialogs.

mod banner;
mod bar;
mod card;
mod dialogs;
mod extras;
mod fate;
mod forecast;
mod instruction;
mod log;
mod minimap;
mod odds;
mod placement;
mod replay_controls;
mod roster;
mod story;

mod thoughts;
mod top;

use bevy::prelude::*;

use super::preview::Preview;
use super::screen::{Dialog, Shown};
use crate::battle::Prompt;
use crate::game::Phase;
use crate::game::battle::commands::Command;
use crate::game::board::{BoardCamera, DeckPlan, Zoom};
use crate::game::navigation::Screen;
use crate::game::navigation::StartLesson;
use crate::game::ui::{
    Bind, El, LINE, Layer, Layers, MUTED, PANEL, RED, Region, chip, column, row, side_panel, spacer, text,
};
use crate::save::Settings;

const ROSTER_WIDTH: f32 = 232.0;
const LOG_WIDTH: f32 = 252.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<log::Unfold>().init_resource::<log::Scrollback>();
    app.add_systems(OnEnter(Screen::Battle), |mut back: ResMut<log::Scrollback>| *back = default());
    app.add_systems(
        Update,
        (log::scroll, draw, thoughts::paint).chain().in_set(Phase::Draw).run_if(in_state(Screen::Battle)),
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
        .width(ROSTER_WIDTH)
        .with(roster::layout(&battle, &preview).grow())
        .with_all(danger_switch(&battle, &settings))
        .with(minimap::layout(&battle, &camera, &plan));
    // The tutorial's ships are drawn to leave room for a card. On any other it would hide part of the battle.
    let mut lesson = story::lesson(&battle, &settings);
    let beside = lesson.take_if(|_| StartLesson::of(&battle.playback.view.level.id).is_none());
    let right = side_panel(UiRect::left(px(1)))
        .width(LOG_WIDTH)
        .with(beside.map_or_else(|| story::radio(&battle.playback), El::rigid))
        .with(log::layout(&battle, &scrollback).grow());
    let board = column()
        .grow()
        .region(Region::Board)
        .pad(10.0, 10.0)
        .gap(6.0)
        .with(
            column()
                .gap(4.0)
                .style(|node| node.min_height = px(36))
                .with_all(instruction::strips(&battle, &camera, &settings)),
        )
        .with_all(
            lesson
                .map(|card| row().centred().with(card.width(620.0)))
                .or_else(|| story::objectives(&battle.playback.view)),
        )
        .with(spacer())
        .with_all(fate::offer(&battle, &camera))
        .with(thoughts::panel(&battle, &camera))
        .with_all(story::message(&battle.playback))
        .with_all(banner::layout(&battle.playback))
        .with(zoom_buttons());
    let (board, foot) = match battle.replay {
        Some(is_paused) => (
            board.with(replay_controls::timeline(&battle.playback)),
            replay_controls::layout(&battle, is_paused, &settings),
        ),
        None => (board.with(extras::layout(&battle, &settings)), bar::layout(&battle, &settings)),
    };
    let foot = foot.height(84.0).pad(12.0, 0.0).gap(5.0).fill(PANEL).edge(LINE, UiRect::top(px(1))).solid();
    let middle = column().grow().with(row().stretched().grow().with(board).with(right)).with(foot);
    layers.show(
        Layer::Screen,
        column().covering().with(top::layout(&battle)).with(row().stretched().grow().with(left).with(middle)),
    );
    if let Some(card) = card::layout(&battle, &preview, &camera) {
        layers.show(Layer::Card, card);
    }
}

fn danger_switch(battle: &Shown, settings: &Settings) -> Option<El> {
    let is_on = battle.selection.shows_danger;
    let switch = chip(if is_on { "Hide danger" } else { "Show danger" }, Command::ToggleDanger)
        .with(text(Bind::Danger.label(settings), 11.0).bold().colour(MUTED))
        .hint("Hatches every square that an enemy or blip could strike in its next activation")
        .when(is_on, |switch| switch.border(RED));
    // While Fate is offered, the digits answer that.
    let is_asked = battle.selection.live().is_some_and(|view| matches!(view.prompt, Some(Prompt::Question(_))));
    battle.replay.is_none().then(|| switch.when(!is_asked, |switch| switch.bind(Bind::Danger)))
}

fn zoom_buttons() -> El {
    let buttons = [("+", 2, "Zoom in"), ("−", -2, "Zoom out"), ("□", 0, "The whole ship, and back")];
    let button = |(label, notches, hint)| {
        chip(label, Zoom(notches)).repeatable().size(26.0, 26.0).pad(0.0, 0.0).fill(PANEL.with_alpha(0.8)).hint(hint)
    };
    column()
        .gap(3.0)
        .at(0.0, 8.0)
        .style(|node| (node.left, node.right) = (Val::Auto, px(8)))
        .with_all(buttons.map(button))
}
