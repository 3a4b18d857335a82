//! Is the hull whole? Where one mistake makes many holes, it is the mistake that is reported.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use crate::board::{Deck, Square, Tile};
use crate::content::{Problems, Spots};

/// With fewer crates in the hull than this, they are taken to be just holes.
const FEWEST_CRATE_WALLS: usize = 3;

/// False if the map is drawn with the wrong letters, so that nothing else about its shape is worth saying.
pub(super) fn check(deck: &Deck, spots: &Spots, problems: &mut Problems) -> bool {
    let is_outside = |at: &Square| deck.tile(*at) == Tile::Outside;
    let is_hole =
        |at: &Square| deck.tile(*at).is_inside() && !deck.is_entry(*at) && at.neighbours().iter().any(is_outside);
    let mut holes: BTreeSet<_> = deck.squares().filter(is_hole).collect();

    if let Some(at) = space_inside(deck)
        && (!holes.is_empty() || deck.squares().all(|at| deck.letter(at) != '.'))
    {
        let cause = format!("there is a space inside the ship at {at}, and a space is outside");
        problems.error(&spots.map.of(at), cause, "floor is `.`; a real gap needs walls of `#` round it");
        return false;
    }
    let crates: Vec<_> = holes.iter().filter(|&&at| deck.tile(at) == Tile::Crate).collect();
    if crates.len() >= FEWEST_CRATE_WALLS && 2 * crates.len() > holes.len() {
        problems.error(&spots.map.of(*crates[0]), "the hull is drawn with `x`, which is a crate", "walls are `#`");
        return false;
    }
    while let Some(&at) = holes.first() {
        let run: Vec<_> =
            bfs_reach(at, |at| at.around(1).filter(|next| holes.contains(next)).collect::<Vec<_>>()).collect();
        let length = if run.len() > 1 { format!(", {} squares long", run.len()) } else { String::new() };
        problems.error(
            &spots.map.of(at),
            format!("there is a hole in the hull beside {at}{length}"),
            "close it with `#`",
        );
        for at in &run {
            holes.remove(at);
        }
    }
    true
}

/// A blank beside floor that is cut off from the space round the ship.
fn space_inside(deck: &Deck) -> Option<Square> {
    let is_outside = |at: &Square| deck.tile(*at) == Tile::Outside;
    let is_near = |at: &Square| (-1..=deck.width()).contains(&at.x) && (-1..=deck.height()).contains(&at.y);
    let onward = |at: &Square| at.neighbours().into_iter().filter(|next| is_near(next) && is_outside(next));
    let space: BTreeSet<_> = bfs_reach(Square::new(-1, -1), onward).collect();
    let is_beside_floor = |at: &Square| at.neighbours().iter().any(|&next| deck.tile(next).is_inside());
    deck.squares().find(|at| is_outside(at) && !space.contains(at) && is_beside_floor(at))
}
