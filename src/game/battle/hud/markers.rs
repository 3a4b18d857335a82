//! Marks at the edge of the board for what matters beyond it. A click looks there.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::battle::View;
use crate::board::Square;
use crate::content::Goal;
use crate::game::board::{BoardCamera, LookAt, SQUARE, centre_of};
use crate::game::ui::*;

/// Each edge has a few fixed places, as shares of its length, so that markers never cover each other.
const PLACES_DOWN: [f32; 3] = [0.24, 0.5, 0.76];
const PLACES_ACROSS: [f32; 3] = [0.09, 0.5, 0.88];
/// From the board's edge to a marker's middle, and the same where a strip or a button may lie between.
const INSET: f32 = 20.0;
const CLEARING: f32 = 62.0;
/// A marker is faint if it stands only for enemies who are further than this from the middle of the board, in squares.
const NEAR: f32 = 16.0;
const LONGEST: f32 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    /// The viewer's own, while none of them is on screen.
    Team,
    Enemy,
    Alarm,
    Fallen,
    Nest,
    Objective,
}

impl Sort {
    fn look(self) -> (&'static str, Color) {
        match self {
            Self::Team => ("icons/squad", CYAN),
            Self::Enemy => ("icons/defender", RED),
            Self::Alarm => ("icons/alarm", AMBER),
            Self::Fallen => ("icons/patch-up", GREEN),
            Self::Nest => ("icons/nest", PURPLE),
            Self::Objective => ("icons/objective", AMBER),
        }
    }
}

/// Clockwise from the right, as the arrow is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Edge {
    Right,
    Bottom,
    Left,
    Top,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Slot {
    edge: Edge,
    place: usize,
}

impl Slot {
    /// The nearest to where a line from the middle of the board to a point on the screen leaves it. `None` if it never does.
    fn towards(point: Vec2, board: Rect) -> Option<Self> {
        let way = (point - board.center()) / board.half_size();
        if way.abs().max_element() <= 1.0 {
            return None;
        }
        let leaves = way / way.abs().max_element();
        let (edge, along) = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => (Edge::Right, leaves.y),
            (true, false, _) => (Edge::Left, leaves.y),
            (false, _, true) => (Edge::Bottom, leaves.x),
            (false, _, false) => (Edge::Top, leaves.x),
        };
        Some(Self { edge, place: usize::from(along > -0.3) + usize::from(along > 0.3) })
    }

    /// From the top left of the board.
    fn middle(self, board: Vec2) -> Vec2 {
        let down = board.y * PLACES_DOWN[self.place] + INSET;
        let across = board.x * PLACES_ACROSS[self.place];
        let is_middle = self.place == 1;
        match self.edge {
            Edge::Right => Vec2::new(board.x - INSET, down),
            Edge::Left => Vec2::new(INSET, down),
            Edge::Top => Vec2::new(across, if is_middle { CLEARING } else { INSET }),
            Edge::Bottom => Vec2::new(across, board.y - if is_middle { CLEARING } else { INSET }),
        }
    }
}

fn things(view: &View) -> Vec<(Sort, Square)> {
    let foes = view.enemies().map(|enemy| enemy.at).chain(view.blips.iter().map(|blip| blip.at));
    let mut things: Vec<_> = foes.map(|at| (Sort::Enemy, at)).collect();
    things.extend(view.progress.alarm.iter().flat_map(|alarm| &alarm.at).map(|&at| (Sort::Alarm, at)));
    things.extend(view.lying().filter(|fallen| fallen.side == view.side).map(|fallen| (Sort::Fallen, fallen.at)));
    things.extend(view.nests.iter().map(|nest| (Sort::Nest, nest.at)));
    for (_, goal, state) in view.open_objectives() {
        let at = match goal {
            Goal::Escape { .. } if view.is_time_to_escape() => view.way_out(view.side).first().copied(),
            Goal::Escape { .. } => None,
            Goal::Kill { figure, .. } | Goal::Protect { figure } => view.figure(figure).map(|one| one.at).or(state.at),
            Goal::Hold { at, .. } => Some(at),
            _ => state.at,
        };
        things.extend(at.map(|at| (Sort::Objective, at)));
    }
    things
}

pub(super) fn layout(view: &View, camera: &BoardCamera) -> Vec<El> {
    let mut slots = BTreeMap::<Slot, Vec<(Sort, Square)>>::new();
    let mut things = things(view);
    if !view.own().any(|own| camera.seen().contains(centre_of(own.at))) {
        things.extend(view.own().map(|own| (Sort::Team, own.at)));
    }
    for (sort, at) in things {
        if let Some(slot) = Slot::towards(camera.to_screen(centre_of(at)), camera.area) {
            slots.entry(slot).or_default().push((sort, at));
        }
    }
    let middle = camera.seen().center();
    let mut markers = Vec::new();
    for (slot, mut things) in slots {
        things.sort_by_key(|&(sort, at)| (sort, centre_of(at).distance(middle) as i32));
        let is_near =
            things.iter().any(|&(sort, at)| sort != Sort::Enemy || centre_of(at).distance(middle) <= NEAR * SQUARE);
        markers.push(marker(slot, &things, if is_near { 1.0 } else { 0.3 }, camera.area.size()));
    }
    markers
}

/// `things` are in order of sort, and there is at least one.
fn marker(slot: Slot, things: &[(Sort, Square)], opacity: f32, board: Vec2) -> El {
    let (first_sort, first_at) = things[0];
    let (_, colour) = first_sort.look();
    let colour = colour.with_alpha(opacity);
    let is_upright = matches!(slot.edge, Edge::Left | Edge::Right);
    let line = || if is_upright { column() } else { row() };
    let arrow = picture(Art::from("icons/play").turned(slot.edge as u8), 14.0).colour(colour);
    let mut marker = line().centred().gap(3.0).pad(5.0, 5.0).round(8.0).fill(SPACE.with_alpha(0.6)).with(arrow);
    for alike in things.chunk_by(|(one, _), (other, _)| one == other) {
        let (sort, _) = alike[0];
        let (icon, colour) = sort.look();
        let colour = colour.with_alpha(opacity);
        let count = (alike.len() > 1).then(|| text(alike.len().to_string(), 13.0).bold().colour(colour));
        marker = marker.with(picture(icon, 17.0).colour(colour)).with_all(count);
    }
    let marker = marker.border(colour).on(LookAt(first_at)).known_as(slot).hint(say!(hud_marker_hint));
    let room = if is_upright { Vec2::new(36.0, LONGEST) } else { Vec2::new(LONGEST, 30.0) };
    let corner = slot.middle(board) - room / 2.0;
    line().centred().at(corner.x, corner.y).size(room.x, room.y).with(marker)
}

#[test]
fn only_what_is_off_the_board_gets_a_marker_and_it_lies_that_way() {
    let slot = |x, y| Slot::towards(Vec2::new(x, y), Rect::new(100.0, 0.0, 900.0, 600.0));
    assert_eq!(slot(890.0, 10.0), None);
    assert_eq!(slot(2000.0, 300.0), Some(Slot { edge: Edge::Right, place: 1 }));
    assert_eq!(slot(50.0, 580.0), Some(Slot { edge: Edge::Left, place: 2 }));
    assert_eq!(slot(200.0, -300.0), Some(Slot { edge: Edge::Top, place: 0 }));
}
