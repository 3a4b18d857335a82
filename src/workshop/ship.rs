//! Is the ship sound: proper doors, entries enough, and a way to everything that matters?

use crate::battle::Setup;
use crate::board::{Deck, FAR, Grid, Square, Tile};
use crate::content::{Atmosphere, Level, Problems, Scenario, Spots, count};

pub(super) fn check(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let deck = &level.deck;
    if !deck.squares().any(|at| deck.tile(at) == Tile::Floor) {
        problems.error(&spots.key("map"), "the map has no floor", "draw floor with `.` inside walls of `#`");
        return;
    }

    check_doors(level, spots, problems);
    check_entries(level, spots, problems);
    check_reach(level, spots, walk, problems);
    if level.atmosphere == Atmosphere::Vacuum && level.hull_toughness.is_some() {
        problems.warn(
            &spots.key("hull_toughness"),
            "a wreck with no air cannot be breached",
            "remove `hull_toughness`",
        );
    }
}

/// Tries a set-up, so the level must be sound in every other way.
pub(super) fn check_space(level: &Level, spots: &Spots, problems: &mut Problems) {
    let shortage = Setup::new(level.clone(), 0).shortage();
    if shortage.nests {
        problems.warn(&spots.key("map"), "there is no place for a nest", "mark a site for each with `N`");
    }
    if shortage.defenders {
        let hint = "add a room out of sight of the entries, or list the defenders with [[figure]]";
        problems.warn(&spots.key("map"), "there is no place for the defenders", hint);
    }
}

fn check_doors(level: &Level, spots: &Spots, problems: &mut Problems) {
    let deck = &level.deck;
    for squares in deck.doors().map(|door| deck.door_squares(door)) {
        let spot = spots.map.of(squares[0]);
        if squares.len() > 2 {
            let cause = format!("the door at {} is {} squares wide", squares[0], squares.len());
            problems.error(&spot, cause, "a door is one `+`, or two that touch");
        } else if !stands_in_wall(deck, squares) {
            problems.warn(&spot, format!("the door at {} stands in no wall", squares[0]), "put `#` at both its ends");
        }
    }
    let worked = level.doors.iter().chain(level.events.iter().flat_map(|event| &event.doors));
    for ((at, _), spot) in worked.zip(&spots.doors).filter(|((at, _), _)| deck.door_at(*at).is_none()) {
        problems.error(
            spot,
            format!("there is no door at {at}"),
            "give a square that has `+` on the map, as [x, y] from 0",
        );
    }
}

fn stands_in_wall(deck: &Deck, squares: &[Square]) -> bool {
    let first = squares[0];
    let last = squares[squares.len() - 1];
    let between_walls =
        |dx: i32, dy: i32| [first.offset(-dx, -dy), last.offset(dx, dy)].iter().all(|&at| deck.tile(at) == Tile::Wall);
    (first.y == last.y && between_walls(1, 0)) || (first.x == last.x && between_walls(0, 1))
}

fn check_entries(level: &Level, spots: &Spots, problems: &mut Problems) {
    let deck = &level.deck;
    let is_last_stand = level.scenario == Scenario::LastStand;
    let are_all_placed =
        level.figures.iter().all(|figure| figure.at.is_some()) && level.team_sides().all(|team| level.is_fixed(team));
    let needed = if is_last_stand {
        usize::from(level.rescue || !level.is_wholly_fixed())
    } else if are_all_placed {
        0
    } else {
        level.teams
    };
    if deck.entries().len() < needed {
        let cause = format!("the map needs {}, and has {}", count(needed, "entry"), deck.entries().len());
        problems.error(&spots.key("map"), cause, "mark each with `E`; squares that touch are one entry");
    }
    if is_last_stand && level.team_sides().any(|team| !level.is_fixed(team)) && deck.inner_sections().next().is_none() {
        problems.error(&spots.key("map"), "a last stand needs a room with no entry in it", "wall one off, with a door");
    }
}

/// Steps from wherever a team may start. With nowhere, that alone is reported, and all counts as in reach.
pub(super) fn walk_from_starts(level: &Level) -> Grid<i32> {
    let deck = &level.deck;
    let listed = level.figures.iter().filter(|figure| figure.side.is_team()).filter_map(|figure| figure.at);
    let mut entries = deck.entries().to_vec();
    if level.team_sides().all(|team| level.entries.iter().any(|&(_, side)| side == team)) {
        entries = vec![level.entries.iter().map(|&(at, _)| at).filter(|&at| deck.is_entry(at)).collect()];
    } else if entries.len() > level.teams
        && let Some(exit) = level.exit()
    {
        entries.remove(exit);
    }
    let starts: Vec<_> = entries.concat().into_iter().chain(listed).collect();
    if starts.is_empty() { deck.grid(0) } else { deck.steps_from(starts) }
}

/// Listed figures may stand in sealed-off places on purpose, so then it is only a warning.
fn check_reach(level: &Level, spots: &Spots, walk: &Grid<i32>, problems: &mut Problems) {
    let deck = &level.deck;
    for squares in deck.sections().map(|room| deck.section_squares(room)) {
        let Some(&at) = squares.iter().find(|&&at| deck.tile(at).is_walkable() && walk[at] == FAR) else { continue };
        let (cause, hint) = if squares.iter().all(|&at| walk[at] == FAR) {
            (format!("nobody can reach the room at {at}"), "give it a door or a tunnel")
        } else {
            (format!("crates cut off the floor at {at}"), "move one: nobody steps on a crate, or diagonally")
        };
        problems.warn(&spots.map.of(at), cause, hint);
    }
    for (letter, what) in [('N', "nest"), ('$', "counter")] {
        for at in deck.sites(letter).into_iter().filter(|&at| walk[at] == FAR) {
            let spot = spots.map.of(at);
            let cause = format!("nobody can reach the {what} site at {at}");
            let hint = "open a way to it from an entry";
            if level.is_wholly_fixed() {
                problems.warn(&spot, cause, hint);
            } else {
                problems.error(&spot, cause, hint);
            }
        }
    }
}
