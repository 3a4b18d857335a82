//! Marks on the editor's board, for all that the picture of the ship does not show.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::Editor;
use super::selection::{Copied, way};
use super::tools::Tool;
use crate::art::door_turns;
use crate::board::Square;
use crate::content::{DoorState, Goal, Level, Trigger};
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::pacing::Pulse;
use crate::game::ui::*;
use crate::workshop::Area;

/// In the UI's units. Squares that are smaller get no grid.
const FINEST_GRID: f32 = 6.0;

pub fn draw_marks(editor: Res<Editor>, camera: Res<BoardCamera>, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    let level = &editor.document.level;
    let canvas = &mut *canvas;
    let pixel = camera.in_world(1.0);
    if SQUARE / pixel > FINEST_GRID {
        grid(camera.seen(), pixel, canvas);
    }
    fittings(level, canvas);
    figures(level, canvas);
    script(level, canvas);
    editor.document.links.paint(editor.focus.as_ref(), pixel, canvas);
    mirror_lines(&editor, camera.seen(), pixel, canvas);
    selection(&editor, camera.hovered, pixel, canvas);
    let graves = editor.trial.as_ref().map(|trial| trial.graves()).unwrap_or_default();
    let most = graves.values().copied().max().unwrap_or(1) as f32;
    for (&at, &fallen) in &graves {
        let heat = (fallen as f32 / most).sqrt();
        canvas.put(Depth::Air, Mark::block(centre_of(at)).tinted(AMBER.mix(&RED, heat).with_alpha(0.8 * heat)));
    }
    let pulse = 0.75 + 0.25 * (clock.0 * 4.0).sin();
    for finding in editor.document.findings.iter().rev() {
        if let Some(at) = finding.at.map(centre_of).filter(|&at| camera.seen().inflate(SQUARE).contains(at)) {
            canvas.put(Depth::Marks, Mark::block(at).tinted(finding.colour().with_alpha(0.3 * pulse)));
            canvas.put(Depth::Marks, Mark::new("icons/warning", at).sized(40.0).tinted(finding.colour()));
        }
    }
    cursor(&editor, camera.hovered, canvas);
}

fn grid(seen: Rect, width: f32, canvas: &mut Canvas) {
    let lines = |from: f32, to: f32| {
        ((from / SQUARE) as i32 - 1..=(to / SQUARE) as i32).map(|line| (line as f32 + 0.5) * SQUARE)
    };
    let across = lines(seen.min.y, seen.max.y).map(|y| (Vec2::new(seen.center().x, y), Vec2::new(seen.width(), width)));
    let down = lines(seen.min.x, seen.max.x).map(|x| (Vec2::new(x, seen.center().y), Vec2::new(width, seen.height())));
    for (at, size) in across.chain(down).take(1000) {
        canvas.put(Depth::Stars, Mark::block(at).shaped(size).tinted(LINE.with_alpha(0.6)));
    }
}

fn fittings(level: &Level, canvas: &mut Canvas) {
    let deck = &level.deck;
    for &at in deck.doors().flat_map(|door| deck.door_squares(door)) {
        let art = match level.door_state(at) {
            DoorState::Closed => continue,
            DoorState::Open | DoorState::Broken => "tiles/threshold",
            DoorState::Welded => "props/door-welded",
            DoorState::Locked => "props/door-locked",
            DoorState::Sealed => "props/door-sealed",
        };
        canvas.put(Depth::Doors, Mark::new(art, centre_of(at)).turned(f32::from(door_turns(deck, at)) * FRAC_PI_2));
    }
    for at in deck.sites('B') {
        canvas.put(Depth::Pieces, Mark::new("props/blip", centre_of(at)).sized(50.0));
    }
    for (at, room) in level.vacuum.iter().filter_map(|&at| Some((at, deck.section_at(at)?))) {
        for &square in deck.section_squares(room) {
            let frost = Mark::new("effects/vacuum", centre_of(square));
            canvas.put(Depth::Stains, frost.tinted(Color::WHITE.with_alpha(0.45)));
        }
        canvas.put(Depth::Pieces, Mark::new("icons/air", centre_of(at)).sized(40.0).tinted(FROST));
    }
    for &(at, side) in &level.entries {
        canvas.put(Depth::Pieces, Mark::new(Art::badge(side), centre_of(at)).sized(40.0).tinted(side_colour(side)));
    }
    for &(at, value) in &level.set_counters {
        canvas.put(Depth::Pieces, Mark::new("props/counter", centre_of(at)));
        canvas.write(value.to_string(), centre_of(at) + Vec2::new(18.0, -20.0), 20.0, AMBER);
    }
}

/// Those that come later are faint.
fn figures(level: &Level, canvas: &mut Canvas) {
    for figure in &level.figures {
        let Some(at) = figure.at.map(centre_of) else { continue };
        let alpha = if figure.reserve || figure.event.is_some() { 0.45 } else { 1.0 };
        canvas.put(Depth::Ground, Mark::new("effects/ring", at).tinted(side_colour(figure.side).with_alpha(alpha)));
        let weapon = figure.recruit.weapon.and_then(|id| Art::weapon(&level.catalogue, id));
        for art in [Art::figure(&level.catalogue, figure.recruit.kind, figure.side)].into_iter().chain(weapon) {
            let facing = if figure.side.is_team() { 0.0 } else { PI };
            canvas.put(Depth::Figures, Mark::new(art, at).turned(facing).tinted(Color::WHITE.with_alpha(alpha)));
        }
    }
}

fn script(level: &Level, canvas: &mut Canvas) {
    for (goal, at) in level.objectives.iter().filter_map(|objective| Some((objective.goal, objective.goal.square()?))) {
        let art = match goal {
            Goal::Retrieve { .. } => "props/relic",
            Goal::Escape { .. } => "props/exit",
            _ => "props/beacon",
        };
        canvas.put(Depth::Air, Mark::new(art, centre_of(at)).sized(76.0));
    }
    for console in level.consoles().iter() {
        canvas.put(Depth::Air, Mark::new("props/console", centre_of(console.at)));
    }
    for event in &level.events {
        if let Trigger::Enter(at) = event.trigger {
            canvas.put(Depth::Air, Mark::new("icons/message", centre_of(at)).sized(40.0).tinted(CYAN));
        }
    }
}

fn mirror_lines(editor: &Editor, seen: Rect, pixel: f32, canvas: &mut Canvas) {
    let mirror = editor.tools.mirror.on_map(editor.document.origin());
    let colour = GREEN.with_alpha(0.7);
    if let Some(sum) = mirror.x {
        let line = Mark::block(Vec2::new(sum as f32 * SQUARE / 2.0, seen.center().y));
        canvas.put(Depth::Marks, line.shaped(Vec2::new(2.0 * pixel, seen.height())).tinted(colour));
    }
    if let Some(sum) = mirror.y {
        let line = Mark::block(Vec2::new(seen.center().x, -(sum as f32) * SQUARE / 2.0));
        canvas.put(Depth::Marks, line.shaped(Vec2::new(seen.width(), 2.0 * pixel)).tinted(colour));
    }
}

fn frame(area: Area, colour: Color, pixel: f32, canvas: &mut Canvas) {
    let outer = Rect::from_corners(centre_of(area.first), centre_of(area.last)).inflate(SQUARE / 2.0);
    canvas.put(Depth::Marks, Mark::block(outer.center()).shaped(outer.size()).tinted(colour.with_alpha(0.1)));
    for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let size = (outer.size() * way.perp().abs()).max(Vec2::splat(2.0 * pixel));
        canvas.put(Depth::Marks, Mark::block(outer.center() + way * outer.half_size()).shaped(size).tinted(colour));
    }
}

/// What is selected, and where a drag or a paste would put it.
fn selection(editor: &Editor, hovered: Option<Square>, pixel: f32, canvas: &mut Canvas) {
    let inspected = editor.focus.as_ref().and_then(|table| editor.document.outline.anchor(table));
    if let Some(area) = editor.area().or(inspected.map(|at| Area::between(at, at))) {
        frame(area, CYAN, pixel, canvas);
    }
    if editor.question.is_none()
        && let Some(to) = hovered
        && let Some(area) = next_selection(editor, to)
    {
        frame(area, AMBER, pixel, canvas);
    }
}

/// What would be selected, were the mouse let go on this square.
fn next_selection(editor: &Editor, to: Square) -> Option<Area> {
    match editor.tools.tool {
        Tool::Paste => {
            let area = editor.clipboard.as_ref()?.clip.area;
            Some(area.moved(way(area.first, to)))
        }
        Tool::Select => {
            let from = *editor.gesture.as_ref()?.first()?;
            if let Some(area) = editor.area().filter(|area| area.contains(from)) {
                Some(area.moved(way(from, to)))
            } else if editor.things_at(from).is_empty() {
                Some(Area::between(from, to))
            } else {
                Some(Area::between(to, to))
            }
        }
        _ => None,
    }
}

/// In squares.
const LARGEST_PREVIEW: usize = 4000;

/// What letting go would draw.
fn cursor(editor: &Editor, hovered: Option<Square>, canvas: &mut Canvas) {
    let trail = match &editor.gesture {
        Some(trail) if editor.question.is_none() => trail.as_slice(),
        _ => &[],
    };
    if editor.tools.tool == Tool::Paste
        && let Some(Copied { clip, .. }) = &editor.clipboard
        && let Some(to) = hovered
    {
        let by = way(clip.area.first, to);
        for &(at, letter) in clip.letters.iter().take(LARGEST_PREVIEW) {
            preview(at.offset(by.x, by.y), letter, canvas);
        }
    }
    for (at, letter) in editor.tools.strokes(&editor.document.level, editor.document.origin(), trail) {
        preview(at, letter, canvas);
    }
    let Some(at) = hovered else { return };
    for image in editor.images(at) {
        let colour = if image == at { INK } else { GREEN };
        canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(image)).tinted(colour));
    }
    if editor.tools.tool == Tool::Room
        && let Some(&first) = trail.first()
    {
        let across = ((first.x - at.x).abs() - 1).max(0);
        let down = ((first.y - at.y).abs() - 1).max(0);
        canvas.write(format!("{across}×{down}"), centre_of(first).midpoint(centre_of(at)), 28.0, INK);
    }
}

fn preview(at: Square, letter: char, canvas: &mut Canvas) {
    let colour = match letter {
        ' ' => RED.with_alpha(0.5),
        '#' => INK.with_alpha(0.55),
        '+' => AMBER.with_alpha(0.7),
        _ => CYAN.with_alpha(0.3),
    };
    canvas.put(Depth::Marks, Mark::block(centre_of(at)).sized(SQUARE - 4.0).tinted(colour));
}
