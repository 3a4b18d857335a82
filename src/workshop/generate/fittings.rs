//! What stands in the rooms: entries, nests, salvage, guards and crates.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::frame::{Frame, Plot};
use super::sheet::Letters;
use super::{Blueprint, Chance};
use crate::board::{COMPASS, Grid, Square};
use crate::content::Scenario;

/// A room has a stack of crates for every so many squares.
const SQUARES_PER_STACK: usize = 16;
/// Counter sites on each side of the keel.
const COUNTER_SITES: usize = 7;

/// `None` if the ship has too few rooms for what the blueprint asks.
pub fn fit_out(sheet: &mut Letters, frame: &Frame, blueprint: Blueprint, chance: &mut Chance) -> Option<()> {
    let mut rooms: Vec<_> = frame.cells.iter().copied().filter(|cell| !cell.is_corridor).collect();
    rooms.retain(|room| sheet.get(room.middle()) == '.');
    let docks = choose_docks(sheet, &rooms, blueprint)?;
    let entries: Vec<_> = docks.iter().flat_map(|dock| dock.entry).collect();
    for &at in &entries {
        sheet.set(at, 'E');
    }
    rooms.retain(|room| docks.iter().all(|dock| dock.room != *room));

    if blueprint.scenario == Scenario::Infested {
        let walk = sheet.steps_from(entries);
        // Rivals have each other to fight as well.
        let site = nest_site(sheet, &rooms, &walk, if blueprint.teams > 1 { 55 } else { 80 })?;
        sheet.set(site, 'N');
    }
    rooms.shuffle(chance);
    let mut floor = Floor { is_kept_clear: sheet.kept_clear(), sheet };
    let has_counters = blueprint.teams > 1 || matches!(blueprint.scenario, Scenario::Robot | Scenario::Inhabited);
    if has_counters {
        for room in rooms.iter().cycle().take(COUNTER_SITES) {
            floor.put(&room.squares().collect::<Vec<_>>(), '$', chance);
        }
    }
    let mut squares = Vec::new();
    for room in &rooms {
        squares.clear();
        squares.extend(room.squares());
        if !matches!(blueprint.scenario, Scenario::Cold | Scenario::LastStand) {
            floor.put(&squares, 'B', chance);
        }
        for _ in 0..squares.len().div_ceil(SQUARES_PER_STACK) {
            floor.stack_crates(&squares, chance);
        }
    }
    (!rooms.is_empty()).then_some(())
}

/// A room that has an airlock.
#[derive(Clone, Copy)]
struct Dock {
    room: Plot,
    entry: [Square; 2],
}

/// Those of one side of the ship.
fn choose_docks(sheet: &Letters, rooms: &[Plot], blueprint: Blueprint) -> Option<Vec<Dock>> {
    let docks: Vec<_> = rooms.iter().filter_map(|&room| Some(Dock { room, entry: airlock(sheet, room)? })).collect();
    let stern = *docks.first()?;
    let bow = *docks.last()?;
    match blueprint.teams {
        // Amidships, nothing is far off, and there is more than one way to go.
        1 | 2 if blueprint.scenario != Scenario::LastStand => {
            let from_middle = |dock: &Dock| (2 * dock.room.middle().x - blueprint.size[0]).abs();
            Some(vec![docks.into_iter().min_by_key(from_middle)?])
        }
        _ => (stern.room.column + 1 < bow.room.column).then(|| vec![stern, bow]),
    }
}

/// The furthest clear square of a room that is about `depth` per cent of the way to the furthest.
fn nest_site(sheet: &Letters, rooms: &[Plot], walk: &Grid<i32>, depth: i32) -> Option<Square> {
    let longest = rooms.iter().map(|room| walk[room.middle()]).max()?;
    let room = rooms.iter().min_by_key(|room| (100 * walk[room.middle()] - depth * longest).abs())?;
    let clear = room.squares().filter(|&at| at.y > 0 && at.around(1).all(|near| sheet.get(near) == '.'));
    clear.max_by_key(|&at| walk[at])
}

/// Two squares against the outer hull of a room that does not span the keel.
fn airlock(sheet: &Letters, room: Plot) -> Option<[Square; 2]> {
    let first = Square::new(room.middle().x, room.far.y);
    let is_fit = |at: Square| (1..=3).all(|out| sheet.is_solid(at.offset(0, out))) && sheet.get(at) == '.';
    let pair = [first, first.offset(1, 0)];
    (!room.is_on_keel() && pair.into_iter().all(is_fit)).then_some(pair)
}

/// A sheet whose doors, tunnels, entries and nest are all in place.
struct Floor<'a> {
    sheet: &'a mut Letters,
    is_kept_clear: Grid<bool>,
}

impl Floor<'_> {
    fn is_spare(&self, at: Square) -> bool {
        self.sheet.get(at) == '.' && !self.is_kept_clear[at]
    }

    fn put(&mut self, room: &[Square], letter: char, chance: &mut Chance) {
        let mut spare = room.to_vec();
        spare.retain(|&at| self.is_spare(at));
        if let Some(&at) = spare.choose(chance) {
            self.sheet.set(at, letter);
        }
    }

    /// One crate or two, where they shut nothing in.
    fn stack_crates(&mut self, room: &[Square], chance: &mut Chance) {
        let Some(&first) = room.choose(chance) else { return };
        let beside = first.neighbours().choose(chance).copied();
        let second = if chance.random_bool(0.5) { beside } else { None };
        for at in [first].into_iter().chain(second) {
            if at.y > 0 && room.contains(&at) && self.is_spare(at) && self.shuts_nothing_in(at) {
                self.sheet.set(at, 'x');
            }
        }
    }

    /// Whether the open squares round this one make at most one arc.
    fn shuts_nothing_in(&self, at: Square) -> bool {
        let is_open = COMPASS.map(|(dx, dy)| !matches!(self.sheet.get(at.offset(dx, dy)), '#' | 'x'));
        let arcs = (0..8).filter(|&index| is_open[index] && !is_open[(index + 1) % 8]).count();
        arcs <= 1
    }
}
