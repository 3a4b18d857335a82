//! How far it is to things, through doors and crowds, and the next order on the way there.

use std::rc::Rc;

use super::map_cache;
use crate::ai::{best, legal, weights};
use crate::battle::{DoorWork, Figure, Order, View, break_chance, cost, door_work, routes, tech_dice};
use crate::board::{FAR, Grid, Square, Tile};
use crate::content::{DoorState, KindTrait};

/// Where every enemy stands, blips included.
pub fn enemy_squares(view: &View) -> Vec<Square> {
    view.enemies().map(|enemy| enemy.at).chain(view.blips.iter().map(|blip| blip.at)).collect()
}

/// Roughly the AP from each square to the nearest of some goals.
pub type DistanceMap = Rc<Grid<i32>>;

/// What makes one way differ from another, the doors and nests apart.
#[derive(Clone, Default, PartialEq)]
pub struct RouteQuery {
    pub goals: Vec<Square>,
    pub is_large: bool,
    /// For a team that would rather go the long way than in single file.
    pub keeps_abreast: bool,
    /// Squares that cost this many steps more.
    pub detours: Vec<(Square, i32)>,
}

impl RouteQuery {
    pub fn to(goals: &[Square], is_large: bool) -> Self {
        Self { goals: goals.to_vec(), is_large, ..Self::default() }
    }

    pub fn way(mut self, view: &View) -> DistanceMap {
        if !self.is_large && !self.keeps_abreast {
            let everyone = view.figures.iter().map(|figure| figure.at).chain(view.blips.iter().map(|blip| blip.at));
            self.detours.extend(everyone.filter(|&at| view.occupancy.is_tunnel(at)).map(|at| (at, 1)));
        }
        map_cache::way(view, self, |query| query.survey(view))
    }

    fn survey(&self, view: &View) -> Grid<i32> {
        let mut extra = view.deck().grid(0);
        self.detours.iter().for_each(|&(at, steps)| extra.set(at, extra[at] + steps));
        view.deck().flood(self.goals.iter().copied(), |at| {
            let ap = step_cost(view, at, self.is_large)?;
            Some(extra[at] + if self.keeps_abreast && view.occupancy.is_tunnel(at) { weights::SINGLE_FILE } else { ap })
        })
    }
}

pub fn distances(view: &View, goals: &[Square], is_large: bool) -> DistanceMap {
    RouteQuery::to(goals, is_large).way(view)
}

/// Roughly the AP that a figure needs to reach each square, as far as `limit`.
pub fn walk_within(view: &View, figure: &Figure, limit: i32) -> Grid<i32> {
    let is_large = is_large(view, figure);
    view.deck().flood_from(figure.at, limit, |at| step_cost(view, at, is_large))
}

pub fn step_cost(view: &View, at: Square, is_large: bool) -> Option<i32> {
    match view.deck().tile(at) {
        Tile::Floor if !view.occupancy.has_nest(at) => Some(1),
        Tile::Tunnel if !is_large => Some(1),
        Tile::Door => view.door_at(at).map(|door| match door.state {
            DoorState::Open | DoorState::Broken => 1,
            DoorState::Closed => 2,
            DoorState::Sealed => 6,
            DoorState::Welded => 14 - 3 * door.hits.clamp(0, 3),
        }),
        _ => None,
    }
}

/// Distances to one set of goals, for figures that fit in tunnels and for those that do not.
pub struct Approach {
    small: DistanceMap,
    large: Option<DistanceMap>,
}

impl Approach {
    pub fn new(view: &View, goals: &[Square]) -> Self {
        Self::avoiding(view, goals, &[])
    }

    pub fn avoiding(view: &View, goals: &[Square], detours: &[(Square, i32)]) -> Self {
        let way = |is_large| RouteQuery { detours: detours.to_vec(), ..RouteQuery::to(goals, is_large) }.way(view);
        Self { small: way(false), large: view.own().any(|figure| is_large(view, figure)).then(|| way(true)) }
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
    let steps = routes(&view.level, &view.occupancy, figure, limit);
    figure
        .at
        .around(limit)
        .filter(|&at| steps[at] < FAR && view.occupancy.is_free(at))
        .map(|at| (at, steps[at]))
        .collect()
}

/// The shut door that is the figure's next step towards its goal.
pub fn door_ahead(view: &View, figure: &Figure, way: &Grid<i32>) -> Option<Square> {
    door_ahead_of(view, figure.at, way)
}

pub fn door_ahead_of(view: &View, from: Square, way: &Grid<i32>) -> Option<Square> {
    let next = from.neighbours().into_iter().min_by_key(|&at| (way[at], !is_welded(view, at)))?;
    (way[next] < way[from] && view.door_at(next)?.state.is_shut()).then_some(next)
}

pub fn is_welded(view: &View, at: Square) -> bool {
    view.deck().tile(at) == Tile::Door && view.door_at(at).is_some_and(|door| door.state == DoorState::Welded)
}

/// Whichever way through a shut door is likelier for its AP, of those that the figure can afford.
pub fn open_or_break(view: &View, actor: &Figure, door: Square) -> Option<(i32, Order)> {
    let (figure, kind, state) = (actor.id, view.kind(actor), view.door_at(door)?.state);
    let open = match door_work(&view.level, actor, state) {
        Ok(DoorWork { ap, test: None }) => return (ap <= actor.ap).then_some((ap, Order::Open { figure, door })),
        Ok(DoorWork { ap, test: Some(test) }) => {
            Some((tech_dice(kind).chance_of_at_least(test), ap, Order::Open { figure, door }))
        }
        Err(_) => None,
    };
    let ways = open.into_iter().chain([(break_chance(kind), cost::BREAK_DOOR, Order::Break { figure, door })]);
    let affordable = ways.filter(|&(chance, ap, _)| ap <= actor.ap && chance > 0.0);
    best(affordable.map(|(chance, ap, order)| (chance / f64::from(ap), (ap, order)))).map(|(_, way)| way)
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
