//! What each room of a ship was for. It changes only how the room looks.

use strum::Display;

use super::deck::noise;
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

/// By section. The bridge is at the bow, which is the east or the north, the reactor at the stern or wherever a nest has sought its warmth, and the largest room is a hold.
pub fn roles(deck: &Deck) -> Vec<Option<Role>> {
    let mut rooms: Vec<_> = deck.sections().filter(|&room| is_a_room(deck, room)).collect();
    let mut roles = vec![None; deck.sections().len()];
    // Of two that lie as far forward, the one nearer the keel counts.
    let place = |room| match deck.middle(room) {
        at if deck.width() >= deck.height() => (at.x, (2 * at.y + 1 - deck.height()).abs()),
        at => (-at.y, (2 * at.x + 1 - deck.width()).abs()),
    };
    let has_nest = |room| deck.section_squares(room).iter().any(|&at| deck.is_site(at, 'N'));
    let ranks: [(Role, &dyn Fn(SectionId) -> i32); 3] = [
        (Role::Reactor, &|room| if has_nest(room) { i32::MAX } else { -4 * place(room).0 - place(room).1 }),
        (Role::Bridge, &|room| 4 * place(room).0 - place(room).1),
        (Role::Hold, &|room| deck.section_squares(room).len() as i32),
    ];
    for (role, rank) in ranks {
        if let Some(best) = (0..rooms.len()).max_by_key(|&index| rank(rooms[index])) {
            roles[rooms.remove(best).0] = Some(role);
        }
    }
    let rest = [Role::Quarters, Role::Medbay, Role::Hold, Role::Quarters, Role::Hold];
    rooms.sort_by_key(|&room| noise(deck.middle(room), 17));
    rooms.into_iter().zip(rest.into_iter().cycle()).for_each(|(room, role)| roles[room.0] = Some(role));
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
