//! Which pictures make up each square of a deck.

use std::borrow::Cow;

use super::exists;
use super::noise::noise;
use super::rooms::{Role, roles};
use crate::board::{COMPASS, Deck, Square, Tile};
use crate::content::{Level, Scenario, Setting};

/// Pictures from the bottom up, each with its quarter turns clockwise.
pub type Layers = Vec<(Cow<'static, str>, u8)>;
type Plain = Vec<(&'static str, u8)>;

/// Doors are drawn for a passage from left to right, and turned for one from top to bottom.
pub fn door_turns(deck: &Deck, at: Square) -> u8 {
    let is_frame = |dx| matches!(deck.tile(at.offset(dx, 0)), Tile::Wall | Tile::Door);
    u8::from(is_frame(-1) && is_frame(1))
}

/// The square that a wall's lamp faces, if these layers of that wall have one.
pub fn lamp_in(layers: &Layers, wall: Square) -> Option<Square> {
    let (_, turns) = layers.iter().find(|(name, _)| name.ends_with("-lamp"))?;
    let (dx, dy) = COMPASS[2 * usize::from(*turns)];
    Some(wall.offset(dx, dy))
}

/// How a level's deck is dressed: for its setting or its sort of wreck, and room by room.
pub struct Decor<'a> {
    level: &'a Level,
    /// The folder whose pictures replace the plain ship's.
    theme: String,
    /// By section.
    rooms: Vec<Option<Room>>,
}

#[derive(Clone, Copy)]
struct Room {
    role: Role,
    middle: Square,
}

impl Room {
    fn picture(self, piece: &str) -> Cow<'static, str> {
        format!("rooms/{}-{piece}", self.role).into()
    }
}

impl<'a> Decor<'a> {
    pub fn of(level: &'a Level) -> Self {
        let theme = if level.setting != Setting::Ship {
            level.setting.to_string()
        } else if level.scenario == Scenario::LastStand {
            Scenario::Infested.to_string()
        } else {
            level.scenario.to_string()
        };
        let mut rooms = Vec::new();
        for (section, role) in level.deck.sections().zip(roles(&level.deck)) {
            rooms.push(role.map(|role| Room { role, middle: level.deck.middle(section) }));
        }
        Self { level, theme, rooms }
    }

    pub fn layers(&self, at: Square) -> Layers {
        let mut layers: Layers =
            bare(&self.level.deck, at).into_iter().map(|(name, turns)| (name.into(), turns)).collect();
        if self.level.setting == Setting::Ship {
            self.litter(&mut layers, at);
            self.furnish(&mut layers, at);
        }
        for (name, _) in &mut layers {
            self.restyle(name, at);
        }
        layers
    }

    /// What the wreck's new owners have left lying about.
    fn litter(&self, layers: &mut Layers, at: Square) {
        let scenario = self.level.scenario;
        if let Some((name, _)) = layers.last_mut()
            && name == "tiles/wall-pipes"
            && noise(at, 14) < 65
        {
            *name = format!("dressing/{scenario}-wall").into();
        } else if self.level.deck.is_site(at, '.') && noise(at, 14) < 17 && noise(at, 0) < 83 {
            let name = format!("dressing/{scenario}-{}", noise(at, 15) % 3);
            let turns = (noise(at, 16) % 4) as u8;
            layers.insert(1, (name.into(), turns));
        }
    }

    fn room_at(&self, at: Square) -> Option<Room> {
        self.rooms[self.level.deck.section_at(at)?.0]
    }

    fn furnish(&self, layers: &mut Layers, at: Square) {
        match self.level.deck.tile(at) {
            Tile::Floor | Tile::Crate => self.furnish_floor(layers, at),
            Tile::Wall if noise(at, 19) < 62 => self.furnish_wall(layers, at),
            _ => {}
        }
    }

    fn furnish_floor(&self, layers: &mut Layers, at: Square) {
        let is_crate = self.level.deck.tile(at) == Tile::Crate;
        let mut room = self.room_at(at);
        if room.is_none() && is_crate {
            room = at.neighbours().into_iter().find_map(|beside| self.room_at(beside));
        }
        let Some(room) = room else { return };
        if is_crate && noise(at, 18) < 75 {
            layers.pop();
            layers.push((room.picture("crate"), 0));
        }
        layers.insert(1, (room.picture("floor"), 0));
        if at == room.middle {
            layers.insert(2, (room.picture("mark"), 0));
        }
    }

    /// A wall takes its fitting from the first room that it faces.
    fn furnish_wall(&self, layers: &mut Layers, at: Square) {
        let is_fitting =
            |name: &str| name.ends_with("-lamp") || name.ends_with("-pipes") || name.starts_with("dressing");
        for (turns, faced) in (0..).zip(at.neighbours()) {
            if self.level.deck.tile(faced) == Tile::Floor
                && let Some(room) = self.room_at(faced)
            {
                layers.retain(|(name, _)| !is_fitting(name));
                layers.push((room.picture(&format!("wall-{}", noise(at, 20) % 2)), turns));
                return;
            }
        }
    }

    /// Each theme has its own picture for most of the ship's. Only ships have corridors.
    fn restyle(&self, name: &mut Cow<'static, str>, at: Square) {
        let piece = name.rsplit('/').next().unwrap_or_default();
        let is_open_ground = piece.starts_with("corridor") && self.level.setting != Setting::Ship;
        let piece = if is_open_ground { open_floor(at).trim_start_matches("tiles/") } else { piece };
        let own = format!("{}/{piece}", self.theme);
        if exists(&own) {
            *name = own.into();
        }
    }
}

fn bare(deck: &Deck, at: Square) -> Plain {
    let mut layers = match deck.tile(at) {
        Tile::Outside => return Vec::new(),
        Tile::Wall => return wall(deck, at),
        Tile::Door => vec![("tiles/threshold", door_turns(deck, at))],
        Tile::Tunnel => vec![("tiles/tunnel", 0)],
        Tile::Floor | Tile::Crate => vec![(floor(deck, at), 0)],
    };
    // The light comes from the top left.
    for (turns, dx, dy) in [(0, 0, -1), (3, -1, 0)] {
        if deck.tile(at.offset(dx, dy)) == Tile::Wall {
            layers.push(("tiles/shadow", turns));
        }
    }
    if deck.tile(at) == Tile::Crate {
        layers.push((if noise(at, 1) < 55 { "props/crate" } else { "props/crate-1" }, 0));
    }
    layers
}

fn floor(deck: &Deck, at: Square) -> &'static str {
    let is_wall = |dx, dy| deck.tile(at.offset(dx, dy)) == Tile::Wall;
    let is_narrow =
        |dx, dy| (is_wall(dx, dy) && is_wall(-2 * dx, -2 * dy)) || (is_wall(-dx, -dy) && is_wall(2 * dx, 2 * dy));
    if deck.is_entry(at) {
        "tiles/entry"
    } else if is_narrow(1, 0) || is_narrow(0, 1) {
        if noise(at, 0) < 80 { "tiles/corridor-0" } else { "tiles/corridor-1" }
    } else {
        open_floor(at)
    }
}

fn open_floor(at: Square) -> &'static str {
    match noise(at, 0) {
        ..52 => "tiles/floor-0",
        52..68 => "tiles/floor-1",
        68..83 => "tiles/floor-2",
        83..90 => "tiles/floor-3",
        90..93 => "tiles/floor-4",
        _ => "tiles/floor-5",
    }
}

fn wall(deck: &Deck, at: Square) -> Plain {
    let around = COMPASS.map(|(dx, dy)| deck.tile(at.offset(dx, dy)));
    let mut layers = vec![("tiles/wall", 0)];
    add_edges(&mut layers, around.map(|tile| tile == Tile::Outside), "tiles/hull-edge", "tiles/hull-corner");
    add_edges(&mut layers, around.map(Tile::is_inside), "tiles/wall-edge", "tiles/wall-corner");
    if let Some(facing_floor) = (0..4).find(|&turns| around[2 * usize::from(turns)] == Tile::Floor) {
        if (at.x + 2 * at.y) % 5 == 0 {
            layers.push(("tiles/wall-lamp", facing_floor));
        } else if noise(at, 2) < 28 {
            layers.push(("tiles/wall-pipes", facing_floor));
        }
    }
    layers
}

/// `is_faced` goes round the compass. A corner is drawn where only the diagonal is faced.
fn add_edges(layers: &mut Plain, is_faced: [bool; 8], edge: &'static str, corner: &'static str) {
    for turns in 0..4 {
        let faces = |offset: usize| is_faced[(2 * usize::from(turns) + offset) % 8];
        if faces(0) {
            layers.push((edge, turns));
        } else if faces(7) && !faces(6) {
            layers.push((corner, turns));
        }
    }
}
