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

    let walk = sheet.steps_from(entries);
    if blueprint.scenario == Scenario::Infested {
        let site = nest_site(sheet, &rooms, &walk)?;
        sheet.set(site, 'N');
    }
    rooms.shuffle(chance);
    let has_counters = blueprint.teams > 1 || matches!(blueprint.scenario, Scenario::Robot | Scenario::Inhabited);
    if has_counters {
        for &room in rooms.iter().cycle().take(COUNTER_SITES) {
            put(sheet, room, '$', chance);
        }
    }
    for &room in &rooms {
        if !matches!(blueprint.scenario, Scenario::Cold | Scenario::LastStand) {
            put(sheet, room, 'B', chance);
        }
        for _ in 0..room.squares().count().div_ceil(SQUARES_PER_STACK) {
            stack_crates(sheet, room, chance);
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
        1 if blueprint.scenario != Scenario::LastStand => Some(vec![stern]),
        2 => Some(vec![docks[(docks.len() - 1) / 2]]),
        _ => (stern.room.column + 1 < bow.room.column).then(|| vec![stern, bow]),
    }
}

/// The furthest clear square of the furthest room.
fn nest_site(sheet: &Letters, rooms: &[Plot], walk: &Grid<i32>) -> Option<Square> {
    let furthest = rooms.iter().max_by_key(|room| walk[room.middle()])?;
    let clear = furthest.squares().filter(|&at| at.y > 0 && at.around(1).all(|near| sheet.get(near) == '.'));
    clear.max_by_key(|&at| walk[at])
}

/// Two squares against the outer hull of a room that does not span the keel.
fn airlock(sheet: &Letters, room: Plot) -> Option<[Square; 2]> {
    let first = Square::new(room.middle().x, room.far.y);
    let is_fit = |at: Square| (1..=3).all(|out| sheet.is_solid(at.offset(0, out))) && sheet.get(at) == '.';
    let pair = [first, first.offset(1, 0)];
    (!room.is_on_keel() && pair.into_iter().all(is_fit)).then_some(pair)
}

fn is_spare(sheet: &Letters, at: Square) -> bool {
    sheet.get(at) == '.' && !sheet.is_in_the_way(at) && at.around(1).all(|near| sheet.get(near) != 'N')
}

fn put(sheet: &mut Letters, room: Plot, letter: char, chance: &mut Chance) {
    let spare: Vec<_> = room.squares().filter(|&at| is_spare(sheet, at)).collect();
    if let Some(&at) = spare.choose(chance) {
        sheet.set(at, letter);
    }
}

/// One crate or two, where they shut nothing in.
fn stack_crates(sheet: &mut Letters, room: Plot, chance: &mut Chance) {
    let squares: Vec<_> = room.squares().collect();
    let Some(&first) = squares.choose(chance) else { return };
    let beside = first.neighbours().choose(chance).copied();
    let second = if chance.random_bool(0.5) { beside } else { None };
    for at in [first].into_iter().chain(second).filter(|at| at.y > 0 && squares.contains(at)) {
        let is_open = COMPASS.map(|(dx, dy)| !matches!(sheet.get(at.offset(dx, dy)), '#' | 'x'));
        let arcs = (0..8).filter(|&index| is_open[index] && !is_open[(index + 1) % 8]).count();
        if is_spare(sheet, at) && arcs <= 1 {
            sheet.set(at, 'x');
        }
    }
}
