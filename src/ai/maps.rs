//! How far it is to things, through doors and crowds, and the next order on the way there.

use super::legal;
use crate::battle::{Figure, Order, View, cost, routes};
use crate::board::{FAR, Grid, Square, Tile};
use crate::content::{DoorState, KindTrait};

/// Where every enemy stands, blips included.
pub fn enemy_squares(view: &View) -> Vec<Square> {
    view.enemies().map(|enemy| enemy.at).chain(view.blips.iter().map(|blip| blip.at)).collect()
}

/// Roughly the AP from each square to the nearest of `goals`.
pub fn distances(view: &View, goals: &[Square], is_large: bool) -> Grid<i32> {
    view.deck().flood(goals.iter().copied(), FAR, |at| match view.deck().tile(at) {
        Tile::Floor if !view.field.has_nest(at) => Some(1),
        Tile::Tunnel if !is_large => Some(if view.field.is_occupied(at) { 2 } else { 1 }),
        Tile::Door => view.door_at(at).map(|door| match door.state {
            DoorState::Open | DoorState::Broken => 1,
            DoorState::Closed => 2,
            DoorState::Sealed => 6,
            DoorState::Welded => 14 - 3 * door.hits.clamp(0, 3),
        }),
        _ => None,
    })
}

/// Distances to one set of goals, for figures that fit in tunnels and for those that do not.
pub struct Approach {
    small: Grid<i32>,
    large: Option<Grid<i32>>,
}

impl Approach {
    pub fn new(view: &View, goals: &[Square]) -> Self {
        let any_large = view.own().any(|figure| is_large(view, figure));
        Self { small: distances(view, goals, false), large: any_large.then(|| distances(view, goals, true)) }
    }

    pub fn small(&self) -> &Grid<i32> {
        &self.small
    }

    pub fn of(&self, view: &View, figure: &Figure) -> &Grid<i32> {
        self.large.as_ref().filter(|_| is_large(view, figure)).unwrap_or(&self.small)
    }

    pub fn from(&self, view: &View, figure: &Figure) -> i32 {
        self.of(view, figure)[figure.at]
    }
}

pub fn is_large(view: &View, figure: &Figure) -> bool {
    view.kind(figure).is(KindTrait::Large)
}

/// Each free square that `ap` would take the figure to, with the steps that it takes.
pub fn destinations(view: &View, figure: &Figure, ap: i32) -> Vec<(Square, i32)> {
    let limit = ap.max(0) / cost::step(figure);
    let steps = routes(&view.level, &view.field, figure, limit);
    figure.at.around(limit).filter(|&at| steps[at] < FAR && view.field.is_free(at)).map(|at| (at, steps[at])).collect()
}

/// The shut door that is the figure's next step towards its goal.
pub fn door_ahead(view: &View, figure: &Figure, way: &Grid<i32>) -> Option<Square> {
    let next = figure.at.neighbours().into_iter().min_by_key(|&at| way[at])?;
    (way[next] < way[figure.at] && view.door_at(next)?.state.is_shut()).then_some(next)
}

/// Opens a door or, where that is not allowed, tries to break it down.
pub fn force(view: &View, figure: &Figure, door: Square) -> Option<Order> {
    let figure = figure.id;
    legal(view, Order::Open { figure, door }).or_else(|| legal(view, Order::Break { figure, door }))
}

/// Works the door ahead, or else goes to whichever of `squares` is nearest the goal.
pub fn press_on(view: &View, figure: &Figure, way: &Grid<i32>, squares: Vec<(Square, i32)>) -> Option<Order> {
    door_ahead(view, figure, way).and_then(|door| force(view, figure, door)).or_else(|| {
        let nearer = squares.into_iter().filter(|&(at, _)| way[at] < way[figure.at]);
        nearer.min_by_key(|&(at, steps)| (way[at], steps)).map(|(to, _)| Order::move_to(figure.id, to))
    })
}
