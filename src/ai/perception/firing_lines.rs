//! The look ahead: every place that an armed enemy could walk to next, and what it could fire on from there.

use std::cell::OnceCell;

use super::walking::{is_large, step_cost};
use crate::ai::weights;
use crate::battle::{Figure, FireMode, View, cost, door_work, full_ap, has_cover};
use crate::board::{Grid, Square, Terrain, line_between};
use crate::content::DoorState;

#[derive(Clone, Copy, PartialEq)]
pub struct Gunner {
    pub at: Square,
    ap: i32,
    is_large: bool,
    /// What an ordinary door costs it.
    door_ap: i32,
}

impl Gunner {
    pub fn of(view: &View, foe: &Figure) -> Self {
        let work = door_work(&view.level, view.rules, foe, DoorState::Closed);
        let door_ap = work.map_or(cost::BREAK_DOOR, |work| work.ap + i32::from(work.test.is_some()));
        Self { at: foe.at, ap: full_ap(&view.level, foe), is_large: is_large(view, foe), door_ap }
    }
}

/// A square that the enemy can reach with AP for a shot.
struct Post {
    at: Square,
    ap_left: i32,
}

/// One way for the enemy to fire on a square.
#[derive(Clone, Copy)]
pub struct FiringLine {
    /// What it has left on getting there.
    pub ap: i32,
    pub distance: i32,
    pub has_cover: bool,
}

pub struct FiringLines {
    /// Nearest first.
    posts: Vec<Post>,
    door_ap: i32,
    /// The ship, with the doors beside those squares opened.
    opened: Terrain,
    /// Filled in as squares are asked about.
    found: Grid<OnceCell<Vec<FiringLine>>>,
}

impl FiringLines {
    pub fn new(view: &View, &Gunner { at, ap, is_large, door_ap }: &Gunner) -> Self {
        let closed = |at| view.door_at(at).filter(|door| door.state == DoorState::Closed);
        let spare = (ap - cost::shot(FireMode::Single)).min(weights::THREAT_RANGE / 2);
        let step = |at| if closed(at).is_some() { Some(1 + door_ap) } else { step_cost(view, at, is_large) };
        let walk = view.deck().flood_from(at, spare, step);
        let reached = walk.squares().filter(|&at| walk[at] <= spare);
        let mut posts: Vec<_> = reached.map(|at| Post { at, ap_left: ap - walk[at] }).collect();
        posts.sort_by_key(|post| -post.ap_left);
        let mut opened = view.occupancy.terrain.clone();
        for door in posts.iter().flat_map(|post| post.at.neighbours()).filter_map(closed) {
            opened.set_shut(door.id, false);
        }
        Self { posts, door_ap, opened, found: view.deck().grid_around(at, weights::THREAT_RANGE, OnceCell::new()) }
    }

    /// The lines that are worth its while: each takes more steps than the last, and is shorter or gets round cover.
    pub fn on(&self, terrain: &Terrain, target: Square) -> &[FiringLine] {
        self.found.get(target).map_or(&[], |found| found.get_or_init(|| self.find(terrain, target)))
    }

    fn find(&self, terrain: &Terrain, target: Square) -> Vec<FiringLine> {
        let mut lines: Vec<FiringLine> = Vec::new();
        for &Post { at: post, ap_left } in &self.posts {
            let distance = post.distance(target);
            let has_cover = has_cover(&self.opened, post, target);
            let is_as_good =
                |line: &FiringLine| line.distance <= distance && line.ap >= ap_left && (has_cover || !line.has_cover);
            let is_bettered = lines.iter().any(is_as_good);
            if post == target || is_bettered || !self.opened.sees(post, target) {
                continue;
            }
            // It can open only the door that it stands beside, and one that it stands in is paid for.
            let mut shut = line_between(post, target).filter(|&at| terrain.is_solid(at)).peekable();
            let ap = match shut.peek() {
                None => ap_left,
                Some(&door) if door.radius_to(post) == 1 => ap_left - self.door_ap,
                Some(_) => continue,
            };
            lines.push(FiringLine { ap, distance, has_cover });
        }
        lines
    }
}
