//! What is written on a figure. Each mark has its own place inside the figure's square, so none can cover another.

use bevy::prelude::*;

use crate::battle::{Figure, SuitState, Turn, View, cost, full_wounds, is_doomed};
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, Pose, SQUARE};
use crate::game::ui::{AMBER, Art, FROST, GREEN, INK, MUTED, RED, SPACE, side_colour};

const BADGE_PLACE: Vec2 = Vec2::new(21.0, 20.0);
const TEAM_PLACE: Vec2 = Vec2::new(-21.0, 20.0);
const NAME_PLACE: Vec2 = Vec2::new(0.0, -25.0);
/// In the UI's units: a letter of a name, and the least that a square must be to hold one.
const LETTER: f32 = 6.3;
const SMALLEST_NAMED: f32 = 30.0;
const MOST_WOUNDS_SHOWN: i32 = 6;

#[derive(Debug, PartialEq)]
enum Badge {
    Icon(&'static str, Color),
    Loot(i32),
}

impl Badge {
    /// The one state that matters most. The roster and the card have the rest.
    fn of(view: &View, figure: &Figure) -> Option<Self> {
        let is_leaving = view.progress.rescue.is_some() && figure.side.is_team() && !figure.rescuer;
        let states = [
            (is_doomed(&view.level, &view.hazards, figure, view.progress.round + 1), Self::Icon("icons/air", FROST)),
            (view.has_thing(figure), Self::Icon("props/relic", Color::WHITE)),
            (!figure.counters.is_empty(), Self::Loot(figure.counters.iter().sum())),
            (figure.panicked, Self::Icon("icons/panic", RED)),
            (figure.suit == SuitState::Damaged, Self::Icon("icons/suit", RED)),
            (is_on_watch(view, figure) && figure.side != view.side, Self::Icon("icons/watch", RED)),
            (figure.down, Self::Icon("icons/keep-down", AMBER)),
            (figure.blip, Self::Icon("props/blip", Color::WHITE)),
            (is_leaving, Self::Icon("icons/leave", GREEN)),
        ];
        states.into_iter().find_map(|(applies, badge)| applies.then_some(badge))
    }
}

pub(super) fn paint(view: &View, figure: &Figure, pose: &Pose, camera: &BoardCamera, canvas: &mut Canvas) {
    let livery = view.level.livery(figure.side);
    if is_on_watch(view, figure) {
        let arc = Mark::new("effects/arc", pose.at).sized(70.0).turned(pose.facing);
        canvas.put(Depth::Ground, arc.tinted(if figure.side == view.side { AMBER } else { RED }));
    }
    let place = pose.at + BADGE_PLACE;
    match Badge::of(view, figure) {
        Some(Badge::Icon(icon, colour)) => canvas.badge(icon, place, colour),
        Some(Badge::Loot(worth)) => {
            canvas.put(Depth::Marks, Mark::new("effects/dot", place).sized(96.0).tinted(AMBER));
            canvas.put(Depth::Marks, Mark::new("effects/dot", place).sized(86.0).tinted(SPACE));
            canvas.write(worth.to_string(), place, 15.0, AMBER);
        }
        None => {}
    }
    let is_named = figure.side == view.side && figure.side.is_team() && name(view, figure, pose.at, camera, canvas);
    if !is_named {
        wounds(view, figure, pose.at + NAME_PLACE, canvas);
    }
    if view.rules.is_race && figure.side.is_team() && figure.side != view.side {
        let shape = Mark::new(Art::badge(livery), pose.at + TEAM_PLACE);
        canvas.put(Depth::Marks, shape.clone().sized(22.0).tinted(SPACE));
        canvas.put(Depth::Marks, shape.sized(16.0).tinted(side_colour(livery)));
    }
}

fn is_on_watch(view: &View, figure: &Figure) -> bool {
    figure.watching && figure.ap >= cost::watch(&view.level, figure)
}

fn is_wounded(view: &View, figure: &Figure) -> bool {
    figure.wounds < full_wounds(view.kind(figure), figure.fate_points)
}

/// On red if it is wounded. False if there is none to show.
fn name(view: &View, figure: &Figure, at: Vec2, camera: &BoardCamera, canvas: &mut Canvas) -> bool {
    let is_spent = figure.turn == Turn::Done && !is_wounded(view, figure);
    let ground = is_wounded(view, figure).then_some(RED);
    name_plate(view, figure, at, Plate { ink: if is_spent { MUTED } else { INK }, ground }, camera, canvas)
}

pub(super) struct Plate {
    pub ink: Color,
    pub ground: Option<Color>,
}

/// As many letters as fit the square. False if it has no name, or the camera is too far out for any.
pub(super) fn name_plate(
    view: &View,
    figure: &Figure,
    at: Vec2,
    plate: Plate,
    camera: &BoardCamera,
    canvas: &mut Canvas,
) -> bool {
    let Some(name) = figure.own_name(&view.level.catalogue) else { return false };
    if camera.in_world(SMALLEST_NAMED) > SQUARE {
        return false;
    }
    let letter = camera.in_world(LETTER);
    let room = (SQUARE / letter) as usize;
    let name = name.as_str();
    let short_name = if name.chars().count() > room { name.split(' ').next().unwrap_or(name) } else { name };
    let name: String = short_name.chars().take(room).collect();
    let size = Vec2::new(SQUARE.min(letter * (name.chars().count() as f32 + 0.6)), camera.in_world(12.0));
    canvas.plate(at + NAME_PLACE, size, plate.ground);
    canvas.write(name, at + NAME_PLACE, 0.0, plate.ink);
    true
}

/// Once it is hurt, a pip for each wound that it had.
fn wounds(view: &View, figure: &Figure, place: Vec2, canvas: &mut Canvas) {
    if !is_wounded(view, figure) {
        return;
    }
    let full = full_wounds(view.kind(figure), figure.fate_points);
    let pips = full.min(MOST_WOUNDS_SHOWN);
    let left = (figure.wounds * pips / full).max(1);
    for index in 0..pips {
        let pip = Mark::block(place + Vec2::X * 10.0 * (index as f32 - (pips - 1) as f32 / 2.0));
        canvas.put(Depth::Marks, pip.clone().sized(10.0).tinted(SPACE));
        canvas.put(Depth::Marks, pip.sized(7.0).tinted(if index < left { RED } else { MUTED.with_alpha(0.15) }));
    }
}

#[test]
fn a_figure_in_many_states_wears_only_the_badge_that_matters_most() {
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    let table = Table::new("a.z");
    let view = table.view(Side::Team1);
    let mut figure = table.figure('a');
    assert_eq!(Badge::of(&view, &figure), None);
    figure.down = true;
    figure.panicked = true;
    assert_eq!(Badge::of(&view, &figure), Some(Badge::Icon("icons/panic", RED)));
    figure.counters = vec![2, 3];
    assert_eq!(Badge::of(&view, &figure), Some(Badge::Loot(5)));
}
