//! What a team is sent aboard a random wreck to do, as objectives and events.

use std::cmp::Reverse;

use super::Chance;
use super::briefing::any;
use crate::board::{Deck, SectionId, Square, Tile};
use crate::content::{Scenario, WreckJob};

const PRIZES: [&str; 6] = [
    "the flight recorder",
    "the master's strongbox",
    "the navigation core",
    "the seed bank",
    "the pay chest",
    "the sealed dispatches",
];
const POSTS: [&str; 4] = ["the signal room", "the pump room", "the chart house", "the reactor gallery"];
/// In squares. A smaller room is a cupboard or a length of corridor.
const SMALLEST_ROOM: usize = 9;
/// What a team that is fighting covers in a round.
const SQUARES_A_ROUND: i32 = 4;

/// How far into the ship a job lies, in per cent. A team makes slower headway against a hive.
const DEPTH: i32 = 90;
const DEPTH_IN_A_HIVE: i32 = 76;

/// A job, as it is written into a level.
#[derive(Default)]
pub struct Orders {
    /// The briefing's last words.
    pub words: String,
    pub tables: String,
}

#[derive(Clone, Copy)]
struct Room {
    id: SectionId,
    /// A bare square near its middle.
    at: Square,
}

fn room(deck: &Deck, id: SectionId) -> Option<Room> {
    let squares = deck.section_squares(id);
    if squares.len() < SMALLEST_ROOM || squares.iter().any(|&at| deck.is_entry(at)) {
        return None;
    }
    let middle = deck.middle(id);
    let bare = squares.iter().copied().filter(|&at| deck.letter(at) == '.' && !deck.is_beside_door(at));
    let clutter = |at: Square| at.around(1).filter(|&near| deck.tile(near) != Tile::Floor).count();
    Some(Room { id, at: bare.min_by_key(|&at| (clutter(at), at.distance(middle)))? })
}

/// Each room that has no entry, and is no more than `depth` per cent as far off as the furthest, where three are.
/// The furthest of them comes first.
fn rooms(deck: &Deck, depth: i32) -> Vec<Room> {
    let mut rooms: Vec<_> = deck.sections().filter_map(|id| room(deck, id)).collect();
    let steps = |room: &Room| deck.steps_from_entries()[room.at];
    rooms.sort_by_key(|room| Reverse(steps(room)));
    let furthest = rooms.first().map_or(0, steps);
    let too_far = rooms.iter().take_while(|room| 100 * steps(room) > depth * furthest).count();
    rooms.split_off(too_far.min(rooms.len().saturating_sub(3)))
}

fn table(kind: &str, fields: &[String]) -> String {
    format!("\n[[{kind}]]\n{}\n", fields.join("\n"))
}

fn text(key: &str, words: &str) -> String {
    format!("{key} = \"{words}\"")
}

fn square(key: &str, at: Square) -> String {
    format!("{key} = [{}, {}]", at.x, at.y)
}

fn retrieve(prize: &str, at: Square) -> String {
    table("objective", &[text("kind", "retrieve"), text("name", prize), square("at", at)])
}

impl WreckJob {
    /// `None` if the ship has too few rooms.
    pub(super) fn orders(self, deck: &Deck, scenario: Scenario, chance: &mut Chance) -> Option<Orders> {
        if self == Self::Plain {
            return Some(Orders::default());
        }
        let rooms = rooms(deck, if scenario.has_hive() { DEPTH_IN_A_HIVE } else { DEPTH });
        let prize = any(&PRIZES, chance);
        let far = rooms.first()?.at;
        let halfway = rooms.get((rooms.len() / 2).max(1))?.at;
        Some(match self {
            Self::Plain | Self::Recover => recover(prize, far),
            Self::Hunt => hunt(scenario, far),
            Self::Vault => vault(deck, &rooms[..rooms.len().div_ceil(3)], halfway, prize)?,
            Self::Scuttle => scuttle(deck, far),
            Self::Hold => hold(any(&POSTS, chance), far),
        })
    }
}

fn recover(prize: &str, at: Square) -> Orders {
    Orders { words: format!("The owners want {prize}, and nothing else."), tables: retrieve(prize, at) }
}

fn hold(post: &str, at: Square) -> Orders {
    Orders {
        words: format!("A tug can take her in tow, if someone holds {post} long enough to guide it."),
        tables: table("objective", &[text("kind", "hold"), text("name", post), square("at", at), "rounds = 3".into()]),
    }
}

fn hunt(scenario: Scenario, at: Square) -> Orders {
    let (kind, weapon, name) = match scenario {
        Scenario::Robot => ("sentinel", "autocannon", "the master-at-arms"),
        Scenario::Inhabited => ("warden", "blast_gun", "the overseer"),
        _ => ("queen", "none", "the old mother"),
    };
    let who = [text("side", "defender"), text("kind", kind), text("weapon", weapon), text("id", "quarry")];
    let figure = table("figure", &[&who[..], &[square("at", at), "extra = true".into()]].concat());
    let kill =
        table("objective", &[text("kind", "kill"), text("name", name), text("figure", "quarry"), square("at", at)]);
    Orders { words: format!("The last team called it {name}. There is a bounty on it."), tables: figure + &kill }
}

/// The vault is whichever of the far rooms has the fewest doors.
fn vault(deck: &Deck, far: &[Room], console: Square, prize: &str) -> Option<Orders> {
    let room = far.iter().filter(|room| room.at != console).min_by_key(|room| deck.doors_of(room.id).count())?;
    let doors: Vec<_> = deck.doors_of(room.id).map(|door| square("at", deck.door_squares(door)[0])).collect();
    let locks: String = doors.iter().map(|at| table("door", &[at.clone(), text("state", "locked")])).collect();
    let opened: Vec<_> = doors.iter().map(|at| format!("{{ {at}, state = \"open\" }}")).collect();
    let unlock = [
        square("use", console),
        text("name", "Vault control"),
        text("message", "Somewhere ahead, bolts draw back."),
        format!("door = [{}]", opened.join(", ")),
    ];
    let words = format!("Her crew locked {prize} in the vault. A console opens it, or you can break the door.");
    Some(Orders { words, tables: locks + &retrieve(prize, room.at) + &table("event", &unlock) })
}

fn scuttle(deck: &Deck, at: Square) -> Orders {
    let rounds = deck.steps_from_entries()[at] / SQUARES_A_ROUND + 2;
    let tables = [
        table(
            "objective",
            &[text("kind", "trigger"), text("name", "set the scuttling charges"), text("event", "armed")],
        ),
        table("objective", &[text("kind", "escape")]),
        table(
            "event",
            &[
                text("id", "armed"),
                square("use", at),
                text("name", "Scuttling panel"),
                text("message", "The charges are set. Run."),
            ],
        ),
        table(
            "event",
            &[
                text("after", "armed"),
                format!("delay = {rounds}"),
                text("countdown", "Scuttling charges"),
                text("message", "She breaks up, with the team still aboard."),
                text("end", "defender"),
            ],
        ),
    ];
    let words = "She is drifting towards the shipping lanes. Set her charges, and be gone before they blow.";
    Orders { words: words.into(), tables: tables.concat() }
}
