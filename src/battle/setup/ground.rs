//! Which squares suit a nest, or defenders lying in wait.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::{Layout, Setup};
use crate::battle::{Occupancy, Ruleset, Victory};
use crate::board::{COMPASS, FAR, Grid, SectionId, Square, Tile};
use crate::content::{Atmosphere, Defence, Level, Side};

/// There is nearly always ground for a nest this near an entry, so it is looked at first.
const DOORSTEP: i32 = 8;

/// A last stand's nest may break in through the hull, but no nearer to a salvager than this many steps.
const STAND_OFF: i32 = 8;

/// Free floor where a nest would bar no door, tunnel, entry or passage.
pub fn fits_nest(occupancy: &Occupancy, at: Square) -> bool {
    let ring = COMPASS.map(|(dx, dy)| at.offset(dx, dy));
    let is_way_in = |&square: &Square| {
        matches!(occupancy.deck.tile(square), Tile::Door | Tile::Tunnel) || occupancy.has_nest(square)
    };
    // One unbroken arc of open squares round it means that everyone can still walk past.
    let arcs =
        (0..8).filter(|&index| occupancy.is_open(ring[index]) && !occupancy.is_open(ring[(index + 1) % 8])).count();
    occupancy.is_free_floor(at) && !occupancy.deck.is_entry(at) && !ring.iter().any(is_way_in) && arcs <= 1
}

/// Where a last stand's nest may go: a free site, or else beside an entry or against the hull. Never in a room that the team holds,
/// unless that has an entry and there is nowhere else.
pub fn edge_nest_ground(occupancy: &Occupancy, salvagers: &[Square]) -> Vec<Square> {
    let deck = &occupancy.deck;
    let mut held: Vec<_> = salvagers.iter().filter_map(|&at| deck.section_at(at)).collect();
    let squares = nest_ground_outside(occupancy, salvagers, &held);
    if !squares.is_empty() {
        return squares;
    }
    held.retain(|&room| deck.entries().iter().all(|entry| deck.section_at(entry[0]) != Some(room)));
    nest_ground_outside(occupancy, salvagers, &held)
}

fn nest_ground_outside(occupancy: &Occupancy, salvagers: &[Square], rooms: &[SectionId]) -> Vec<Square> {
    let deck = &occupancy.deck;
    let is_allowed = |at: Square| deck.section_at(at).is_some_and(|room| !rooms.contains(&room));
    let mut squares = deck.sites('N');
    squares.retain(|&at| occupancy.is_free(at) && is_allowed(at));
    if squares.is_empty() {
        squares.extend(deck.entries().iter().filter_map(|entry| beside_entry(occupancy, entry, is_allowed)));
        squares.extend(against_the_hull(occupancy, salvagers).into_iter().filter(|&at| is_allowed(at)));
    }
    squares
}

/// The nearest square to an entry that fits a nest: in the entry's own room, if any there does.
fn beside_entry(occupancy: &Occupancy, entry: &[Square], is_allowed: impl Fn(Square) -> bool) -> Option<Square> {
    let deck = &occupancy.deck;
    let is_barred = |at| deck.door_at(at).is_some_and(|door| occupancy.is_barred(door));
    let is_elsewhere = |at| deck.section_at(at) != deck.section_at(entry[0]);
    let best_within = |limit| {
        let walk = deck.flood_round(entry, limit, |at| (deck.tile(at).is_walkable() && !is_barred(at)).then_some(1));
        let mut squares: Vec<_> = walk.reached().filter(|&(at, _)| is_allowed(at)).collect();
        squares.sort_by_key(|&(at, steps)| (is_elsewhere(at), steps));
        squares.into_iter().map(|(at, _)| at).find(|&at| fits_nest(occupancy, at))
    };
    best_within(DOORSTEP).filter(|&at| !is_elsewhere(at)).or_else(|| best_within(FAR - 1))
}

/// In each room that has an outer wall, the square beside it that is as near to the team as a nest may come.
fn against_the_hull(occupancy: &Occupancy, salvagers: &[Square]) -> Vec<Square> {
    let deck = &occupancy.deck;
    let is_hull = |at: Square| {
        deck.tile(at) == Tile::Wall && at.neighbours().iter().any(|&next| deck.tile(next) == Tile::Outside)
    };
    let walk = deck.steps_from(salvagers.iter().copied());
    let fits = |at: Square| at.neighbours().into_iter().any(is_hull) && fits_nest(occupancy, at);
    let mut squares: Vec<_> = walk.reached().filter(|&(at, steps)| steps >= STAND_OFF && fits(at)).collect();
    squares.sort_by_key(|&(at, steps)| (deck.section_at(at), steps, at));
    squares.dedup_by_key(|(at, _)| deck.section_at(*at));
    squares.into_iter().map(|(at, _)| at).collect()
}

/// Where defenders may set up: free floor that can be walked to. Blips keep out of the teams' sight and rooms.
pub fn lurking_ground(
    level: &Level,
    occupancy: &Occupancy,
    entries: &BTreeMap<Side, usize>,
    salvagers: impl Iterator<Item = Square>,
) -> Vec<Square> {
    let deck = &level.deck;
    let lookouts: Vec<_> = entries.values().flat_map(|&entry| deck.entries()[entry].clone()).chain(salvagers).collect();
    let held: BTreeSet<_> = lookouts.iter().map(|&at| deck.section_at(at)).collect();
    let walk = deck.steps_from(lookouts.clone());
    let mut ground: Vec<_> =
        deck.squares().filter(|&at| occupancy.is_free_floor(at) && !deck.is_entry(at) && walk[at] < FAR).collect();
    let some_breathe = level.defenders.iter().any(|line| level.catalogue.kind(line.kind).breathes());
    if some_breathe && level.atmosphere != Atmosphere::Vacuum {
        ground.retain(|&at| !level.starts_in_vacuum(at));
    }
    if level.defence == Defence::Blips {
        let is_seen = seen_from(occupancy, &lookouts);
        ground.retain(|&at| !is_seen[at]);
    }
    // A ship that is all one room still needs its defenders.
    if ground.iter().any(|&at| !held.contains(&deck.section_at(at))) {
        ground.retain(|&at| !held.contains(&deck.section_at(at)));
    }
    ground
}

fn seen_from(occupancy: &Occupancy, lookouts: &[Square]) -> Grid<bool> {
    let deck = &occupancy.deck;
    let mut is_seen = deck.grid(false);
    // Sight goes no further than air would, which rules out most lines at once.
    let open_air = deck.flood(lookouts.iter().copied(), |at| (!occupancy.is_solid(at)).then_some(1));
    for &lookout in lookouts {
        for at in deck.squares_to_look_at(lookout).filter(|&at| open_air[at] < FAR) {
            is_seen.set(at, is_seen[at] || occupancy.traces(lookout, at));
        }
    }
    is_seen
}

/// What a level asks for that set-up finds no square for.
pub struct Shortage {
    pub nests: bool,
    /// Not one of them has a place.
    pub defenders: bool,
}

impl Setup {
    pub fn shortage(&self) -> Shortage {
        let level = &self.level;
        let state = self.opening();
        let aboard = || state.figures.iter().filter(|figure| figure.is_aboard());
        let rules = Ruleset::of(level);
        let is_generated = rules.victory != Victory::Claims && !level.is_fixed(Side::Defender);
        let ground =
            || lurking_ground(level, &state.occupancy(), &state.progress.entries, aboard().map(|figure| figure.at));
        Shortage {
            nests: !rules.holds_a_room && state.nests.len() < level.nests,
            defenders: is_generated
                && !rules.holds_a_room
                && level.defender_ratio > 0.0
                && aboard().all(|figure| figure.side.is_team())
                && ground().is_empty(),
        }
    }
}

impl Layout<'_> {
    pub(super) fn remotest_nest_ground(&self) -> Option<Square> {
        let deck = &self.level.deck;
        let taken = self.level.team_sides().flat_map(|team| self.entry(team).to_vec());
        let listed = self.state.figures.iter().filter(|figure| figure.side.is_team()).map(|figure| figure.at);
        let walk = deck.steps_from(taken.chain(listed).chain(self.state.nests.iter().map(|nest| nest.at)));
        let is_wanted = |at| {
            self.level.objectives.iter().any(|objective| objective.goal.square() == Some(at))
                || self.has_set_counter(at)
        };
        let has_air = |at| self.level.vacuum.is_empty() || !self.level.starts_in_vacuum(at);
        let mut furthest: BinaryHeap<_> = walk.reached().map(|(at, steps)| (steps, at.y, at.x)).collect();
        while let Some((_, y, x)) = furthest.pop() {
            let at = Square::new(x, y);
            if fits_nest(&self.occupancy, at) && has_air(at) && !is_wanted(at) {
                return Some(at);
            }
        }
        None
    }
}
