//! Joining a frame's cells into one ship: corridors, doors, loops and service tunnels.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Chance;
use super::frame::{CORRIDOR, Frame, Plot};
use super::sheet::Letters;
use crate::board::Square;

/// The chance of a door that only makes a loop.
const LOOP: f64 = 0.3;
/// The chance that two lengths of corridor are one, with no door between.
const OPEN_CORRIDOR: f64 = 0.55;
/// One room in this many is given over to machinery, with a tunnel through it.
const ROOMS_PER_TUNNEL: usize = 6;

/// The squares of wall that two cells share.
fn bulkhead(one: Plot, other: Plot) -> Vec<Square> {
    let near = Square::new(one.near.x.max(other.near.x), one.near.y.max(other.near.y));
    let far = Square::new(one.far.x.min(other.far.x), one.far.y.min(other.far.y));
    match (near.x - far.x, near.y - far.y) {
        (2, ..=0) => (near.y..=far.y).map(|y| Square::new(far.x + 1, y)).collect(),
        (..=0, 2) => (near.x..=far.x).map(|x| Square::new(x, far.y + 1)).collect(),
        _ => Vec::new(),
    }
}

/// A doorway two squares wide in a bulkhead. On the keel, its mirror image is the other square.
fn doorway(wall: &[Square], chance: &mut Chance) -> Option<Vec<Square>> {
    if wall.first()?.y == 0 {
        return Some(wall[..1].to_vec());
    }
    let spare = wall.len().checked_sub(CORRIDOR as usize)?;
    let margin = usize::from(spare >= 2);
    let first = chance.random_range(margin as u32..=(spare - margin) as u32) as usize;
    Some(wall[first..first + CORRIDOR as usize].to_vec())
}

/// `None` if the cells do not make one ship with a loop and a tunnel.
pub fn join(frame: &Frame, chance: &mut Chance) -> Option<Letters> {
    let mut sheet = Letters::new(frame);
    let mut cells = frame.cells.clone();
    cells.shuffle(chance);
    let mut tunnels = cells.iter().filter(|cell| !cell.is_corridor).count().div_ceil(ROOMS_PER_TUNNEL);
    let mut ducts: Vec<Plot> = Vec::new();
    for &cell in cells.iter().filter(|cell| !cell.is_corridor && !cell.is_on_keel()) {
        let is_apart = ducts.iter().all(|duct| duct.column.abs_diff(cell.column) > 1);
        if tunnels > 0 && is_apart && dig(&mut sheet, cell, &cells, chance).is_some() {
            tunnels -= 1;
            ducts.push(cell);
        }
    }
    cells.retain(|cell| !ducts.contains(cell));
    cells.iter().flat_map(|cell| cell.squares()).for_each(|at| sheet.set(at, '.'));

    let mut pairs = Vec::new();
    for (one, other) in (0..cells.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        pairs.extend(doorway(&bulkhead(cells[one], cells[other]), chance).map(|squares| (one, other, squares)));
    }
    // Corridors are joined first, then rooms to corridors, so that few rooms are reached only through others.
    pairs.sort_by_key(|&(one, other, _)| [one, other].iter().filter(|&&cell| !cells[cell].is_corridor).count());
    let mut group: Vec<_> = (0..cells.len()).collect();
    let mut loops = 0;
    for (one, other, squares) in pairs {
        let from = group[one];
        let to = group[other];
        let is_corridor = cells[one].is_corridor && cells[other].is_corridor;
        if from != to || is_corridor || chance.random_bool(LOOP) {
            loops += usize::from(from == to);
            group.iter_mut().filter(|group| **group == from).for_each(|group| *group = to);
            let letter = if is_corridor && chance.random_bool(OPEN_CORRIDOR) { '.' } else { '+' };
            squares.into_iter().for_each(|at| sheet.set(at, letter));
        }
    }
    cells.iter().filter(|cell| !cell.is_corridor).for_each(|&room| bevel(&mut sheet, room));
    (loops > 0 && !ducts.is_empty() && group.iter().all(|&one| one == group[0])).then_some(sheet)
}

/// Runs a tunnel through a cell from one neighbour to another, with a hatch at one end.
fn dig(sheet: &mut Letters, duct: Plot, cells: &[Plot], chance: &mut Chance) -> Option<()> {
    let mouth = |&cell: &Plot| {
        let wall = bulkhead(duct, cell);
        (wall.len() >= CORRIDOR as usize).then(|| wall[(wall.len() - 1) / 2])
    };
    let mut mouths: Vec<_> = cells.iter().filter_map(mouth).collect();
    mouths.shuffle(chance);
    let &[hatch, opening] = mouths.first_chunk()?;
    let middle = duct.middle();
    for mut at in [hatch, opening] {
        let is_in_side_wall = !(duct.near.x..=duct.far.x).contains(&at.x);
        while at != middle {
            sheet.set(at, '~');
            let dx = (middle.x - at.x).signum();
            let dy = (middle.y - at.y).signum();
            at = if dy == 0 || (is_in_side_wall && dx != 0) { at.offset(dx, 0) } else { at.offset(0, dy) };
        }
    }
    sheet.set(middle, '~');
    sheet.set(hatch, '+');
    Some(())
}

/// Cuts off a room's corners where they are corners of the hull.
fn bevel(sheet: &mut Letters, room: Plot) {
    for (x, dx) in [(room.near.x, -2), (room.far.x, 2)] {
        let corner = Square::new(x, room.far.y);
        let is_exposed = [(dx, 0), (0, 2), (dx, 2)].iter().all(|&(dx, dy)| sheet.is_solid(corner.offset(dx, dy)));
        if is_exposed && room.far.x - room.near.x > 3 && !sheet.is_in_the_way(corner) {
            sheet.set(corner, '#');
        }
    }
}
