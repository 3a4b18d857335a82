//! Joining a frame's cells into one ship: corridors, doors, loops and service tunnels.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Chance;
use super::frame::{CORRIDOR, Frame, Plot};
use super::sheet::Letters;
use crate::board::Square;

/// The chance of a door that only makes a loop.
const LOOP: f64 = 0.6;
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
    let ducts = dig_tunnels(&mut sheet, &cells, chance);
    cells.retain(|cell| !ducts.contains(cell));
    for cell in &cells {
        for at in cell.squares() {
            sheet.set(at, '.');
        }
    }

    let mut groups = Groups::apart(cells.len());
    let mut has_loop = false;
    for Doorway { one, other, squares } in doorways(&cells, chance) {
        let from = groups.leader(one);
        let to = groups.leader(other);
        let is_corridor = cells[one].is_corridor && cells[other].is_corridor;
        if from != to || is_corridor || chance.random_bool(LOOP) {
            has_loop |= from == to;
            groups.merge(from, to);
            let letter = if is_corridor && chance.random_bool(OPEN_CORRIDOR) { '.' } else { '+' };
            for at in squares {
                sheet.set(at, letter);
            }
        }
    }
    for &room in cells.iter().filter(|cell| !cell.is_corridor) {
        bevel(&mut sheet, room);
    }
    (has_loop && !ducts.is_empty() && groups.count <= 1).then_some(sheet)
}

/// Which cells are joined, as a union-find.
struct Groups {
    parents: Vec<usize>,
    count: usize,
}

impl Groups {
    fn apart(cells: usize) -> Self {
        Self { parents: (0..cells).collect(), count: cells }
    }

    /// The cell that stands for all those joined to this one.
    fn leader(&mut self, mut cell: usize) -> usize {
        while self.parents[cell] != cell {
            self.parents[cell] = self.parents[self.parents[cell]];
            cell = self.parents[cell];
        }
        cell
    }

    fn merge(&mut self, leader: usize, other_leader: usize) {
        if leader != other_leader {
            self.parents[leader] = other_leader;
            self.count -= 1;
        }
    }
}

/// Where a door could go between two cells, which are given by index.
struct Doorway {
    one: usize,
    other: usize,
    squares: Vec<Square>,
}

/// Corridors are joined first, then rooms to corridors, so that few rooms are reached only through others.
fn doorways(cells: &[Plot], chance: &mut Chance) -> Vec<Doorway> {
    let mut doorways = Vec::new();
    // For each column, the cells so far that lie in it or next to it. No other can share a bulkhead.
    let columns = cells.iter().map(|cell| cell.column + 2).max().unwrap_or(0);
    let mut nearby = vec![Vec::<usize>::new(); columns];
    for (one, &cell) in cells.iter().enumerate() {
        for &other in &nearby[cell.column] {
            if let Some(squares) = doorway(&bulkhead(cell, cells[other]), chance) {
                doorways.push(Doorway { one, other, squares });
            }
        }
        for column in &mut nearby[cell.column.saturating_sub(1)..=cell.column + 1] {
            column.push(one);
        }
    }
    let rooms = |index: usize| u8::from(!cells[index].is_corridor);
    doorways.sort_by_key(|doorway| rooms(doorway.one) + rooms(doorway.other));
    doorways
}

/// Says which cells it has given over to tunnels.
fn dig_tunnels(sheet: &mut Letters, cells: &[Plot], chance: &mut Chance) -> Vec<Plot> {
    let most = cells.iter().filter(|cell| !cell.is_corridor).count().div_ceil(ROOMS_PER_TUNNEL);
    let mut ducts: Vec<Plot> = Vec::new();
    for &cell in cells.iter().filter(|cell| !cell.is_corridor && !cell.is_on_keel()) {
        let is_apart = ducts.iter().all(|duct| duct.column.abs_diff(cell.column) > 1);
        if ducts.len() < most && is_apart && dig(sheet, cell, cells, chance).is_some() {
            ducts.push(cell);
        }
    }
    ducts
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
