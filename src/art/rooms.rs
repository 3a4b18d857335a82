//! What each room of a ship was for. It changes only how the room looks.

use strum::Display;

use super::noise::noise;
use crate::board::{Deck, SectionId, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Bridge,
    Reactor,
    Hold,
    Quarters,
    Medbay,
}

/// Airlocks, corridors and cupboards have no role.
fn is_a_room(deck: &Deck, room: SectionId) -> bool {
    let squares = deck.section_squares(room);
    let is_floor = |at: Square| matches!(deck.tile(at), Tile::Floor | Tile::Crate);
    squares.iter().any(|at| at.around(1).all(is_floor)) && !squares.iter().any(|&at| deck.is_entry(at))
}

/// How near a room is to the bow, which is the east or the north, and how far it is from the keel.
struct Position {
    forward: i32,
    off_keel: i32,
}

fn position(deck: &Deck, room: SectionId) -> Position {
    let at = deck.middle(room);
    if deck.width() >= deck.height() {
        Position { forward: at.x, off_keel: (2 * at.y + 1 - deck.height()).abs() }
    } else {
        Position { forward: -at.y, off_keel: (2 * at.x + 1 - deck.width()).abs() }
    }
}

/// The bridge is at the bow, the reactor at the stern or wherever there is a nest, and the largest room is a hold.
/// Of two that lie as far forward, the one nearer the keel counts.
fn fitness(deck: &Deck, room: SectionId, role: Role) -> i32 {
    let squares = deck.section_squares(room);
    let Position { forward, off_keel } = position(deck, room);
    match role {
        Role::Reactor if squares.iter().any(|&at| deck.is_site(at, 'N')) => i32::MAX,
        Role::Reactor => -4 * forward - off_keel,
        Role::Bridge => 4 * forward - off_keel,
        Role::Hold | Role::Quarters | Role::Medbay => squares.len() as i32,
    }
}

/// By section.
pub fn roles(deck: &Deck) -> Vec<Option<Role>> {
    let mut rooms: Vec<_> = deck.sections().filter(|&room| is_a_room(deck, room)).collect();
    let mut roles = vec![None; deck.sections().len()];
    for role in [Role::Reactor, Role::Bridge, Role::Hold] {
        if let Some(best) = (0..rooms.len()).max_by_key(|&index| fitness(deck, rooms[index], role)) {
            roles[rooms.remove(best).0] = Some(role);
        }
    }
    let rest = [Role::Quarters, Role::Medbay, Role::Hold, Role::Quarters, Role::Hold];
    rooms.sort_by_key(|&room| noise(deck.middle(room), 17));
    for (room, role) in rooms.into_iter().zip(rest.into_iter().cycle()) {
        roles[room.0] = Some(role);
    }
    roles
}

#[test]
fn a_ship_has_its_bridge_at_the_bow_and_its_reactor_at_the_stern() {
    let map = "...#.....#..#...#...\n...+.....+..+...+...\n...#.....#..#.E.#...";
    let deck = crate::battle::tests::table::level("scenario = 'robot'", map).deck;
    let role_at = |x| roles(&deck)[deck.section_at(Square::new(x, 1)).unwrap().0];
    assert_eq!(
        [1, 6, 10, 14, 18].map(role_at),
        [Some(Role::Reactor), Some(Role::Hold), None, None, Some(Role::Bridge)]
    );
}
