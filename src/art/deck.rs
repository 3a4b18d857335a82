//! Which pictures make up each square of a deck, and a plan of the whole.

use std::borrow::Cow;
use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::rooms::{Role, roles};
use super::{Drawing, Pixels, canvas, exists};
use crate::board::{COMPASS, Deck, Square, Tile};
use crate::content::{Level, Scenario, Setting};

/// Pictures from the bottom up, each with its quarter turns clockwise.
pub type Layers = Vec<(Cow<'static, str>, u8)>;
type Plain = Vec<(&'static str, u8)>;

/// A number below 100 that looks random but belongs to the square, so that the ship is the same each time.
pub fn noise(at: Square, salt: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (at.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 12) % 100
}

/// Doors are drawn for a passage from left to right, and turned for one from top to bottom.
pub fn door_turns(deck: &Deck, at: Square) -> u8 {
    let is_frame = |dx| matches!(deck.tile(at.offset(dx, 0)), Tile::Wall | Tile::Door);
    u8::from(is_frame(-1) && is_frame(1))
}

/// How a level's deck is dressed: for its setting or its sort of wreck, and room by room.
pub struct Decor<'a> {
    level: &'a Level,
    /// The folder whose pictures replace the plain ship's.
    theme: String,
    /// By section, with its middle.
    rooms: Vec<Option<(Role, Square)>>,
}

impl<'a> Decor<'a> {
    pub fn of(level: &'a Level) -> Self {
        let theme = match level.scenario {
            _ if level.setting != Setting::Ship => level.setting.to_string(),
            Scenario::LastStand => Scenario::Infested.to_string(),
            scenario => scenario.to_string(),
        };
        let placed = |(room, role): (_, Option<Role>)| Some((role?, level.deck.middle(room)));
        Self { level, theme, rooms: level.deck.sections().zip(roles(&level.deck)).map(placed).collect() }
    }

    pub fn layers(&self, at: Square) -> Layers {
        let mut layers: Layers =
            bare(&self.level.deck, at).into_iter().map(|(name, turns)| (name.into(), turns)).collect();
        if self.level.setting == Setting::Ship {
            self.litter(&mut layers, at);
            self.furnish(&mut layers, at);
        }
        layers.iter_mut().for_each(|(name, _)| self.restyle(name, at));
        layers
    }

    /// What the wreck's new owners have left lying about.
    fn litter(&self, layers: &mut Layers, at: Square) {
        let scenario = self.level.scenario;
        match layers.last_mut() {
            Some((name, _)) if name == "tiles/wall-pipes" && noise(at, 14) < 65 => {
                *name = format!("dressing/{scenario}-wall").into()
            }
            _ if self.level.deck.is_site(at, '.') && noise(at, 14) < 17 && noise(at, 0) < 83 => {
                layers.insert(
                    1,
                    (format!("dressing/{scenario}-{}", noise(at, 15) % 3).into(), (noise(at, 16) % 4) as u8),
                );
            }
            _ => {}
        }
    }

    fn furnish(&self, layers: &mut Layers, at: Square) {
        let deck = &self.level.deck;
        let room_at = |at: Square| self.rooms[deck.section_at(at)?.0];
        let piece = |role: Role, name: &str, turns| (Cow::from(format!("rooms/{role}-{name}")), turns);
        match deck.tile(at) {
            Tile::Floor | Tile::Crate => {
                let beside = || at.neighbours().into_iter().find_map(room_at);
                let Some((role, middle)) = room_at(at).or_else(|| beside().filter(|_| deck.tile(at) == Tile::Crate))
                else {
                    return;
                };
                if deck.tile(at) == Tile::Crate && noise(at, 18) < 75 {
                    layers.pop();
                    layers.push(piece(role, "crate", 0));
                }
                layers.splice(
                    1..1,
                    [piece(role, "floor", 0)].into_iter().chain((at == middle).then(|| piece(role, "mark", 0))),
                );
            }
            Tile::Wall if noise(at, 19) < 62 => {
                let faced = |turns: u8| {
                    let (dx, dy) = COMPASS[2 * usize::from(turns)];
                    Some((room_at(at.offset(dx, dy)).filter(|_| deck.tile(at.offset(dx, dy)) == Tile::Floor)?.0, turns))
                };
                if let Some((role, turns)) = (0..4).find_map(faced) {
                    layers.retain(|(name, _)| {
                        !["-lamp", "-pipes"].iter().any(|end| name.ends_with(end)) && !name.starts_with("dressing")
                    });
                    layers.push(piece(role, &format!("wall-{}", noise(at, 20) % 2), turns));
                }
            }
            _ => {}
        }
    }

    /// Each theme has its own picture for most of the ship's. Only ships have corridors.
    fn restyle(&self, name: &mut Cow<'static, str>, at: Square) {
        let piece = name.rsplit('/').next().unwrap_or_default();
        let is_open_ground = piece.starts_with("corridor") && self.level.setting != Setting::Ship;
        let piece = if is_open_ground { open_floor(at).trim_start_matches("tiles/") } else { piece };
        if let Some(own) = Some(format!("{}/{piece}", self.theme)).filter(|own| exists(own)) {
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
        layers.extend((deck.tile(at.offset(dx, dy)) == Tile::Wall).then_some(("tiles/shadow", turns)));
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
    match noise(at, 0) {
        _ if deck.is_entry(at) => "tiles/entry",
        ..80 if is_narrow(1, 0) || is_narrow(0, 1) => "tiles/corridor-0",
        _ if is_narrow(1, 0) || is_narrow(0, 1) => "tiles/corridor-1",
        _ => open_floor(at),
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
    let is_space: fn(Tile) -> bool = |tile| tile == Tile::Outside;
    for (faces, edge, corner) in
        [(is_space, "tiles/hull-edge", "tiles/hull-corner"), (Tile::is_inside, "tiles/wall-edge", "tiles/wall-corner")]
    {
        for turns in 0..4 {
            let [side, diagonal, previous] =
                [0, 7, 6].map(|offset| faces(around[(2 * usize::from(turns) + offset) % 8]));
            layers.extend(side.then_some((edge, turns)).or((diagonal && !previous).then_some((corner, turns))));
        }
    }
    let facing_floor = (0..4).find(|&turns| around[2 * usize::from(turns)] == Tile::Floor);
    let fitting = match (at.x + 2 * at.y) % 5 {
        0 => Some("tiles/wall-lamp"),
        _ => (noise(at, 2) < 28).then_some("tiles/wall-pipes"),
    };
    layers.extend(fitting.zip(facing_floor));
    layers
}

/// Stacks layers into square pictures, keeping each drawing and each picture for the next time.
#[derive(Default)]
pub struct TileBaker {
    drawings: HashMap<Cow<'static, str>, Option<Drawing>>,
    tiles: HashMap<(Layers, u32), Pixmap>,
}

impl TileBaker {
    fn fire(&mut self, layers: Layers, size: u32) -> &Pixmap {
        self.tiles.entry((layers, size)).or_insert_with_key(|(layers, _)| {
            let mut tile = canvas(size, size);
            for (name, turns) in layers {
                if let Some(drawing) = self.drawings.entry(name.clone()).or_insert_with(|| Drawing::load(name, None)) {
                    drawing.paint(&mut tile, *turns);
                }
            }
            tile
        })
    }

    pub fn tile(&mut self, layers: &Layers, size: u32) -> Pixels {
        self.fire(layers.clone(), size).clone().into()
    }

    /// The whole deck with its doors, nest sites and counter sites, at most about `width` pixels along.
    pub fn deck(&mut self, level: &Level, width: u32, sites: &[char]) -> Pixels {
        let deck = &level.deck;
        let size = (width / deck.width().max(deck.height()).max(1) as u32).clamp(2, 48);
        let mut plan = canvas(size * deck.width() as u32, size * deck.height() as u32);
        let stride = 4 * plan.width() as usize;
        let span = 4 * size as usize;
        let decor = Decor::of(level);
        for at in deck.squares() {
            let mut layers = decor.layers(at);
            layers.extend((deck.tile(at) == Tile::Door).then(|| ("props/door-leaf".into(), door_turns(deck, at))));
            let shows = |letter| sites.contains(&letter) && deck.is_site(at, letter);
            layers.extend(shows('N').then_some(("props/nest".into(), 0)));
            layers.extend(shows('$').then_some(("props/counter".into(), 0)));
            let rows = plan.data_mut().chunks_mut(stride).skip(at.y as usize * size as usize);
            for (row, pixels) in rows.zip(self.fire(layers, size).data().chunks(span)) {
                row[at.x as usize * span..][..span].copy_from_slice(pixels);
            }
        }
        plan.into()
    }
}

/// The ship as it is known before set-up. A site is drawn only if something is sure to be put there.
pub fn deck_picture(level: &Level, width: u32) -> Pixels {
    TileBaker::default().deck(level, width, &sure_sites(level))
}

fn sure_sites(level: &Level) -> Vec<char> {
    let is_chosen = level.scenario == Scenario::LastStand && !level.is_wholly_fixed();
    let laid = [
        ('N', if is_chosen { 0 } else { level.nests }),
        ('$', level.counters.saturating_sub(level.set_counters.len())),
    ];
    laid.into_iter()
        .filter(|&(letter, laid)| level.deck.sites(letter).len() <= laid)
        .map(|(letter, _)| letter)
        .collect()
}

/// Square tiles of one size, side by side in rows of `columns`.
pub fn tile_sheet(tiles: &[Pixels], columns: usize) -> Pixels {
    let size = tiles.first().map_or(1, |tile| tile.width as usize);
    let span = 4 * size;
    let rows = tiles.len().div_ceil(columns);
    let mut rgba = vec![0; span * columns * size * rows];
    for (index, tile) in tiles.iter().enumerate() {
        let lines = rgba.chunks_mut(span * columns).skip(index / columns * size);
        lines
            .zip(tile.rgba.chunks(span))
            .for_each(|(line, pixels)| line[index % columns * span..][..span].copy_from_slice(pixels));
    }
    Pixels { width: (size * columns) as u32, height: (size * rows) as u32, rgba }
}

#[test]
fn only_sites_that_are_sure_to_be_filled_are_shown_before_set_up() {
    let sure = |keys| sure_sites(&crate::battle::tests::table::level(keys, "E.+.N.N.$")).contains(&'N');
    let levels =
        ["scenario = 'infested', nests = 2", "scenario = 'infested', nests = 1", "scenario = 'last_stand', nests = 2"];
    assert_eq!(levels.map(sure), [true, false, false]);
}
