//! Geometry: distance, rooms, sight and scatter.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn at(x: i32, y: i32) -> Square {
    Square::new(x, y)
}

/// With every door shut. The edge of the map is as solid as a wall.
fn terrain(map: &str) -> Terrain {
    Terrain::new(Arc::new(Deck::try_from(map.lines().map(|row| row.trim().into()).collect::<Vec<_>>()).unwrap()))
}

/// With their doors open or shut at random.
fn cluttered_boards() -> impl Iterator<Item = Terrain> {
    (0..60).map(|seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut row = || (0..9).map(|_| b"........###++~x"[random.random_range(0..15)] as char).collect::<String>();
        let mut terrain = terrain(&(0..8).map(|_| row()).collect::<Vec<_>>().join("\n"));
        for door in terrain.deck.doors() {
            terrain.set_shut(door, random.random());
        }
        terrain
    })
}

fn pairs(terrain: &Terrain) -> impl Iterator<Item = (Square, Square)> {
    terrain.deck.squares().flat_map(|from| terrain.deck.squares().map(move |to| (from, to)))
}

/// A step to a touching square that is not solid, and not between two that are.
fn is_clear_step(terrain: &Terrain, from: Square, to: Square) -> bool {
    let is_pinched = terrain.is_solid(at(from.x, to.y)) && terrain.is_solid(at(to.x, from.y));
    from.radius_to(to) == 1 && !terrain.is_solid(to) && !is_pinched
}

fn scatter(map: &str, from: (i32, i32), heading: (i32, i32), distance: i32) -> Vec<(i32, i32)> {
    let (x, y) = from;
    terrain(map).scatter(at(x, y), heading, distance).iter().map(|square| (square.x, square.y)).collect()
}

#[test]
fn distance_is_the_longer_axis_plus_half_the_shorter_rounded_up() {
    let squares = [at(5, 0), at(1, 1), at(2, 2), at(-3, 3), at(2, -5), at(5, 3)];
    assert_eq!(squares.map(|to| at(0, 0).distance(to)), [5, 2, 3, 5, 6, 7]);
}

#[test]
fn door_and_entry_squares_that_touch_are_one() {
    let deck = terrain("E+.+.\nE+..+\n..E..").deck;
    assert_eq!(deck.door_at(at(1, 0)), deck.door_at(at(1, 1)));
    assert_eq!(deck.doors().len(), 3);
    assert_eq!(deck.entries().len(), 2);
}

#[test]
fn walls_and_doors_bound_a_section_and_tunnels_and_crates_do_not() {
    let deck = terrain(".x.~~.+.#.").deck;
    let rooms = [0, 3, 5, 6, 7, 9].map(|x| deck.section_at(at(x, 0)).map(|room| room.0));
    assert_eq!(rooms, [Some(0), Some(0), Some(0), None, Some(1), Some(2)]);
    assert_eq!(deck.sections_touching(at(6, 0)), [SectionId(0), SectionId(1)]);
}

#[test]
fn a_walk_goes_round_walls_and_crates_and_through_doors() {
    let walk = terrain(".x.#.\n.+.#.").deck.steps_from([at(0, 0)]);
    assert_eq!(walk.path_to(at(2, 0)), Some(vec![at(0, 1), at(1, 1), at(2, 1), at(2, 0)]));
    assert_eq!(walk[at(4, 0)], FAR);
    assert_eq!(walk.path_to(at(4, 0)), None);
}

#[test]
fn walls_and_shut_doors_stop_sight_and_crates_do_not() {
    assert_eq!([".#.", ".+.", ".x."].map(|map| terrain(map).sees(at(0, 0), at(2, 0))), [false, false, true]);
    let mut doorway = terrain(".+.");
    doorway.set_shut(DoorId(0), false);
    assert!(doorway.sees(at(0, 0), at(2, 0)));
}

#[test]
fn sight_passes_one_corner_but_not_between_two_that_touch() {
    let sees = |map| terrain(map).sees(at(0, 0), at(1, 1));
    assert_eq!([".#\n..", ".#\n#.", ".+\n#."].map(sees), [true, false, false]);
}

#[test]
fn sight_into_or_inside_a_tunnel_is_four_squares() {
    for map in ["~~~~~~", "....~~", ".~...."] {
        assert_eq!([4, 5].map(|x| terrain(map).sees(at(0, 0), at(x, 0))), [true, false], "{map}");
    }
}

#[test]
fn a_square_is_on_the_line_of_fire_if_the_line_crosses_its_inside() {
    for to in at(0, 0).around(7) {
        let is_crossed = |square: &Square| {
            let is_between =
                (0.min(to.x)..=0.max(to.x)).contains(&square.x) && (0.min(to.y)..=0.max(to.y)).contains(&square.y);
            // The line has corners of the square strictly on both sides.
            is_between && 2 * (square.x * to.y - square.y * to.x).abs() < to.x.abs() + to.y.abs()
        };
        let mut expected: Vec<_> = at(0, 0).around(7).filter(is_crossed).collect();
        expected.retain(|&square| square != at(0, 0) && square != to);
        expected.sort_by_key(|square| square.x.abs() + square.y.abs());
        assert_eq!(line_between(at(0, 0), to).collect::<Vec<_>>(), expected, "to {to}");
    }
}

#[test]
fn sight_is_symmetric_for_all_pairs_of_squares_and_states_of_doors() {
    for terrain in cluttered_boards() {
        assert!(pairs(&terrain).all(|(from, to)| terrain.sees(from, to) == terrain.sees(to, from)), "{terrain:?}");
    }
}

#[test]
fn what_is_remembered_of_sight_is_what_a_traced_line_sees_however_the_doors_change() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut row = || (0..30).map(|_| b"...............##+x"[random.random_range(0..19)] as char).collect::<String>();
    let mut terrain = terrain(&(0..14).map(|_| row()).collect::<Vec<_>>().join("\n"));
    for every in [1, 2, 3, 999] {
        for door in terrain.deck.doors() {
            terrain.set_shut(door, (door.0 + 1) % every == 0);
        }
        for (from, to) in pairs(&terrain) {
            let is_seen = terrain.sees(from, to);
            assert_eq!(is_seen, terrain.traces(from, to), "{from} to {to}");
            assert!(!is_seen || terrain.deck.may_see_near(from, to.offset(2, -2), 2), "{from} to {to}");
        }
        assert!(pairs(&terrain).any(|(from, to)| from.distance(to) > 15 && terrain.sees(from, to)));
    }
}

#[test]
fn no_sight_or_blast_crosses_a_wall_a_shut_door_or_a_closed_corner() {
    for terrain in cluttered_boards() {
        for (from, to) in pairs(&terrain).filter(|&(from, to)| from != to && terrain.sees(from, to)) {
            let line: Vec<_> = [from].into_iter().chain(line_between(from, to)).chain([to]).collect();
            assert!(line.windows(2).all(|step| is_clear_step(&terrain, step[0], step[1])), "{from} to {to}");
        }
        for centre in terrain.deck.squares() {
            assert!(terrain.blast(centre, 1).iter().all(|&to| to == centre || is_clear_step(&terrain, centre, to)));
        }
    }
}

#[test]
fn a_scatter_that_meets_a_wall_head_on_reverses_at_no_cost() {
    assert_eq!(scatter("....#", (2, 0), (1, 0), 4), [(3, 0), (2, 0), (1, 0), (0, 0)]);
}

#[test]
fn a_diagonal_scatter_mirrors_on_the_blocked_axis() {
    let room = ".....\n.....\n.....\n.....\n.....";
    assert_eq!(scatter(room, (1, 1), (1, -1), 3), [(2, 0), (3, 1), (4, 2)]);
    assert_eq!(scatter(room, (3, 1), (1, 1), 3), [(4, 2), (3, 3), (2, 4)]);
}

#[test]
fn a_diagonal_scatter_mirrors_on_both_axes_at_a_corner() {
    assert_eq!(scatter("...\n...\n...", (1, 1), (1, 1), 3), [(2, 2), (1, 1), (0, 0)]);
    assert_eq!(scatter("...\n...\n..#", (1, 1), (1, 1), 1), [(0, 0)]);
    assert_eq!(scatter("...\n..#\n.#.", (1, 1), (1, 1), 1), [(0, 0)]);
}

#[test]
fn a_scatter_rolls_along_a_passage_that_blocks_both_sides() {
    assert_eq!(scatter(".....", (2, 0), (-1, 1), 2), [(1, 0), (0, 0)]);
    assert_eq!(scatter(".....", (2, 0), (0, 1), 2), [(3, 0), (4, 0)]);
}

#[test]
fn a_scatter_that_is_boxed_in_stops() {
    assert!(COMPASS.iter().all(|&heading| scatter(".#.\n#.#\n.+.", (1, 1), heading, 3).is_empty()));
}

#[test]
fn a_scatter_crosses_nothing_solid_and_spends_its_whole_distance() {
    for terrain in cluttered_boards() {
        for from in terrain.deck.squares().filter(|&from| !terrain.is_solid(from)) {
            let is_boxed_in = from.neighbours().iter().all(|&next| terrain.is_solid(next));
            for heading in COMPASS {
                let path = [vec![from], terrain.scatter(from, heading, 6)].concat();
                assert_eq!(path.len(), if is_boxed_in { 1 } else { 7 });
                assert!(path.windows(2).all(|step| is_clear_step(&terrain, step[0], step[1])), "{path:?}");
            }
        }
    }
}

#[test]
fn a_path_is_a_shortest_one_and_of_those_has_the_fewest_turns() {
    for terrain in cluttered_boards().take(10) {
        let deck = &terrain.deck;
        let can_enter = |at| terrain.deck.tile(at).is_walkable();
        let steps = deck.steps_from([at(4, 4)]);
        for to in deck.squares() {
            assert_eq!(shortest_path(at(4, 4), &[to], can_enter).map_or(FAR, |path| path.len() as i32), steps[to]);
        }
    }
    let deck = terrain("...\n...\n#..").deck;
    let path = shortest_path(at(0, 0), &[at(2, 2)], |at| deck.tile(at).is_walkable());
    assert_eq!(path, Some(vec![at(1, 0), at(2, 0), at(2, 1), at(2, 2)]));
}

#[test]
fn rooms_are_reached_by_doors_the_nearest_first() {
    let deck = terrain(".+.+.#.").deck;
    assert_eq!(deck.sections_reached(at(4, 0)).map(|room| room.0).collect::<Vec<_>>(), [2, 1, 0]);
}

#[test]
fn a_lazy_flood_agrees_with_the_crate_however_its_costs_change() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20 {
        let mut costs = Costs::new(9, 8);
        let source = at(4, 4);
        let mut flood = LazyFlood::new(costs.clone(), &[source]);
        for _ in 0..200 {
            let mut any_square = || at(random.random_range(0..9), random.random_range(0..8));
            let changed = any_square();
            let asked = any_square();
            let cost = [1, 1, 1, 2, 6, BLOCKED][random.random_range(0..6)];
            costs.set(changed, cost);
            flood.set_cost(changed, cost);
            let onward = |from: &Square| {
                from.neighbours()
                    .map(|next| (next, i32::from(costs.get(next))))
                    .into_iter()
                    .filter(|&(_, cost)| cost > 0)
            };
            let expected = pathfinding::prelude::dijkstra(&source, onward, |&end| end == asked);
            assert_eq!(flood.distance(asked, FAR), expected.map_or(FAR, |(_, cost)| cost));
        }
    }
}
