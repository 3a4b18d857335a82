//! The level on the editor's board: the ship as one picture, and marks over it for all that the map does not show.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;

use super::Editor;
use super::tools::Tool;
use crate::art::{TileBaker, door_turns};
use crate::board::Square;
use crate::content::{DoorState, Goal, Level, Trigger};
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::navigation::Screen;
use crate::game::pacing::Pulse;
use crate::game::ui::*;
use crate::game::ui::{Art, image};

/// The ship's picture is about this many pixels along, at most.
const PICTURE: u32 = 3000;
/// Squares of space round the ship that the camera may go to, to build there.
const YARD: f32 = 12.0;

#[derive(Component, Default)]
pub struct Hull {
    baker: TileBaker,
    /// The revision of the document that it shows, and where the origin then was.
    shows: Option<(u32, Square)>,
}

pub fn set_out(mut commands: Commands) {
    commands.spawn((Hull::default(), Sprite::default(), DespawnOnExit(Screen::Editor)));
}

pub fn show_deck(
    hull: Single<(&mut Hull, &mut Sprite, &mut Transform)>,
    editor: Res<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((mut hull, mut sprite, mut place), document) = (hull.into_inner(), &editor.document);
    let (deck, origin) = (&document.level.deck, document.origin());
    // The camera is first aimed when there is a ship to aim at.
    if document.never_read.is_none() {
        camera.survey(deck, YARD * SQUARE);
    }
    if hull.shows.is_some_and(|(revision, _)| revision == document.revision) {
        return;
    }
    // The ship stays still on screen as the map grows to the left or upwards.
    camera.shift(hull.shows.map_or(Vec2::ZERO, |(_, before)| centre_of(origin) - centre_of(before)));
    hull.shows = Some((document.revision, origin));
    sprite.image = images.add(image(hull.baker.deck(&document.level, PICTURE, &['N', '$'])));
    sprite.custom_size = Some(Vec2::new(deck.width() as f32, deck.height() as f32) * SQUARE);
    place.translation = (centre_of(Square::new(deck.width() - 1, deck.height() - 1)) / 2.0).extend(Depth::Deck.z());
}

pub fn mark_up(editor: Res<Editor>, camera: Res<BoardCamera>, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    let (level, canvas) = (&editor.document.level, &mut *canvas);
    grid(camera.seen(), camera.in_world(1.0), canvas);
    fittings(level, canvas);
    figures(level, canvas);
    script(level, canvas);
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
        let frost = |&at| Mark::new("effects/vacuum", centre_of(at)).tinted(Color::WHITE.with_alpha(0.45));
        deck.section_squares(room).iter().for_each(|at| canvas.put(Depth::Stains, frost(at)));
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
    level
        .consoles()
        .iter()
        .for_each(|console| canvas.put(Depth::Air, Mark::new("props/console", centre_of(console.at))));
    for event in &level.events {
        if let Trigger::Enter(at) = event.trigger {
            canvas.put(Depth::Air, Mark::new("icons/message", centre_of(at)).sized(40.0).tinted(CYAN));
        }
    }
}

/// What letting go would draw.
fn cursor(editor: &Editor, hovered: Option<Square>, canvas: &mut Canvas) {
    let trail = editor.gesture.as_deref().unwrap_or_default();
    for (at, letter) in editor.kit.strokes(&editor.document.level, trail) {
        let colour = match letter {
            ' ' => RED.with_alpha(0.5),
            '#' => INK.with_alpha(0.55),
            '+' => AMBER.with_alpha(0.7),
            _ => CYAN.with_alpha(0.3),
        };
        canvas.put(Depth::Marks, Mark::block(centre_of(at)).sized(SQUARE - 4.0).tinted(colour));
    }
    let Some(at) = hovered else { return };
    canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(at)).tinted(INK));
    if let Some(first) = trail.first().filter(|_| editor.kit.tool == Tool::Room) {
        let [across, down] = [first.x - at.x, first.y - at.y].map(|span| (span.abs() - 1).max(0));
        canvas.write(format!("{across}×{down}"), centre_of(*first).midpoint(centre_of(at)), 28.0, INK);
    }
}
