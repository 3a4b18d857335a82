//! The deck plan: what never changes in a battle.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;
use serde::{Deserialize, Serialize};

use super::patches::Patches;
use super::sight_map::SightMap;
use super::tile::{CLEAR, FIRST_DOOR, Obstacle, TUNNEL, Tile, WALL};
use super::{FAR, Grid, Square};

/// The most squares that a map may have along either side.
pub const MAX_SIDE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DoorId(pub usize);

/// A room: a stretch of floor bounded by walls and doors, with the tunnels that open into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SectionId(pub usize);

/// Stored as the rows of its map; the rest is derived from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Deck {
    rows: Vec<String>,
    letters: Grid<char>,
    tiles: Grid<Tile>,
    doors: Patches,
    sections: Patches,
    entries: Patches,
    /// By door.
    sections_joined: Vec<Vec<SectionId>>,
    /// By section.
    doors_of: Vec<Vec<DoorId>>,
    /// Every section's id, so that one can be lent as a slice.
    section_ids: Vec<SectionId>,
    tunnels: Vec<Square>,
    is_beside_door: Grid<bool>,
    from_entries: Grid<i32>,
    pub(super) obstacles: Grid<Obstacle>,
    pub(super) sight_map: SightMap,
}

impl TryFrom<Vec<String>> for Deck {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if width > MAX_SIDE || rows.len() > MAX_SIDE {
            return Err(format!("the map is {width}×{} squares; the limit is {MAX_SIDE}×{MAX_SIDE}", rows.len()));
        }
        let mut letters = Grid::new(width as i32, rows.len() as i32, ' ');
        let mut tiles = Grid::new(width as i32, rows.len() as i32, Tile::Outside);
        for (y, row) in (0..).zip(&rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                let tile = Tile::from_letter(letter).ok_or_else(|| format!("`{letter}` is not a map letter"))?;
                letters.set(Square::new(x, y), letter);
                tiles.set(Square::new(x, y), tile);
            }
        }
        let doors = Patches::find(&tiles, |&tile| tile == Tile::Door);
        let sections = Patches::find(&tiles, |&tile| tile.is_inside() && tile != Tile::Door);
        let mut sections_joined = Vec::new();
        let mut doors_of = vec![Vec::new(); sections.groups.len()];
        for (door, squares) in doors.groups.iter().enumerate() {
            let joined: BTreeSet<_> =
                squares.iter().flat_map(|at| at.neighbours()).filter_map(|at| sections.at(at)).collect();
            for &section in &joined {
                doors_of[section].push(DoorId(door));
            }
            sections_joined.push(joined.into_iter().map(SectionId).collect());
        }
        let mut is_beside_door = Grid::new(tiles.width(), tiles.height(), false);
        for at in doors.groups.iter().flatten().flat_map(|at| at.neighbours()) {
            is_beside_door.set(at, true);
        }
        let entry_squares = letters.squares().filter(|&at| letters[at] == 'E');
        Ok(Self {
            from_entries: tiles.flood_over(entry_squares, |at| tiles[at].is_walkable().then_some(1)),
            obstacles: find_obstacles(&tiles, &doors),
            is_beside_door,
            rows: rows.iter().map(|row| format!("{row:width$}")).collect(),
            entries: Patches::find(&letters, |&letter| letter == 'E'),
            section_ids: (0..sections.groups.len()).map(SectionId).collect(),
            tunnels: tiles.squares().filter(|&at| tiles[at] == Tile::Tunnel).collect(),
            sight_map: SightMap::new(&tiles),
            letters,
            tiles,
            doors,
            sections,
            sections_joined,
            doors_of,
        })
    }
}

fn find_obstacles(tiles: &Grid<Tile>, doors: &Patches) -> Grid<Obstacle> {
    let mut obstacles = Grid::new(tiles.width(), tiles.height(), WALL);
    for at in tiles.squares().filter(|&at| tiles[at].is_inside()) {
        let obstacle = match doors.at(at) {
            Some(door) => FIRST_DOOR + door as Obstacle,
            None if tiles[at] == Tile::Tunnel => TUNNEL,
            None => CLEAR,
        };
        obstacles.set(at, obstacle);
    }
    obstacles
}

impl From<Deck> for Vec<String> {
    fn from(deck: Deck) -> Self {
        deck.rows
    }
}

impl Deck {
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    pub fn tile(&self, at: Square) -> Tile {
        self.tiles[at]
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.tiles.squares()
    }

    /// A grid of this deck's size.
    pub fn grid<T: Clone>(&self, fill: T) -> Grid<T> {
        Grid::new(self.width(), self.height(), fill)
    }

    /// A grid of what each square's tile becomes.
    pub fn map_tiles<T>(&self, convert: impl Fn(Tile) -> T) -> Grid<T> {
        self.tiles.map(|&tile| convert(tile))
    }

    /// A grid of just the squares within `radius` of `centre`, so that local work costs no more on a large deck.
    pub fn grid_around<T: Clone>(&self, centre: Square, radius: i32, fill: T) -> Grid<T> {
        let radius = radius.clamp(0, MAX_SIDE as i32);
        let corner = Square::new((centre.x - radius).max(0), (centre.y - radius).max(0));
        let right = (centre.x + radius + 1).min(self.width());
        let bottom = (centre.y + radius + 1).min(self.height());
        Grid::from_corner(corner, (right - corner.x).max(0), (bottom - corner.y).max(0), fill)
    }

    /// As `flood`, from one square.
    pub fn flood_from(&self, source: Square, limit: i32, cost: impl Fn(Square) -> Option<i32>) -> Grid<i32> {
        self.grid_around(source, limit, FAR).flood([source], limit, cost)
    }

    /// As `flood`, from squares that touch, and no further than `limit`.
    pub fn flood_round(&self, sources: &[Square], limit: i32, cost: impl Fn(Square) -> Option<i32>) -> Grid<i32> {
        self.grid_around(sources[0], limit + sources.len() as i32, FAR).flood(sources.iter().copied(), limit, cost)
    }

    /// The cheapest orthogonal walk to each square from any of `sources`.
    pub fn flood(&self, sources: impl IntoIterator<Item = Square>, cost: impl Fn(Square) -> Option<i32>) -> Grid<i32> {
        self.tiles.flood_over(sources, cost)
    }

    /// Steps to each square from any of `sources`, with every door open and nobody in the way.
    pub fn steps_from(&self, sources: impl IntoIterator<Item = Square>) -> Grid<i32> {
        self.flood(sources, |at| self.tile(at).is_walkable().then_some(1))
    }

    /// The squares marked with a site's letter: `N`, `$` or `B`.
    pub fn sites(&self, letter: char) -> Vec<Square> {
        self.squares().filter(|&at| self.is_site(at, letter)).collect()
    }

    pub fn letter(&self, at: Square) -> char {
        self.letters[at]
    }

    pub fn is_site(&self, at: Square, letter: char) -> bool {
        self.letter(at) == letter
    }

    pub fn entries(&self) -> &[Vec<Square>] {
        &self.entries.groups
    }

    /// The entry that is the shortest walk from a square, as an index into `entries`. With no way to any, it is the first.
    pub fn nearest_entry(&self, at: Square) -> Option<usize> {
        let walk = &self.from_entries;
        let nearer = |&from: &Square| {
            let least = from.neighbours().into_iter().map(|next| walk[next]).fold(FAR, i32::min);
            from.neighbours().into_iter().filter(move |&next| walk[next] == least && least < walk[from])
        };
        let nearest = bfs_reach(at, nearer).filter_map(|square| self.entry_at(square)).min();
        if self.entries().is_empty() { None } else { Some(nearest.unwrap_or(0)) }
    }

    /// Steps to each square from the nearest entry, with every door open.
    pub fn steps_from_entries(&self) -> &Grid<i32> {
        &self.from_entries
    }

    /// As an index into `entries`.
    pub fn entry_at(&self, at: Square) -> Option<usize> {
        self.entries.at(at)
    }

    pub fn is_entry(&self, at: Square) -> bool {
        self.entry_at(at).is_some()
    }

    pub fn doors(&self) -> impl ExactSizeIterator<Item = DoorId> + use<> {
        (0..self.doors.groups.len()).map(DoorId)
    }

    pub fn door_at(&self, at: Square) -> Option<DoorId> {
        self.doors.at(at).map(DoorId)
    }

    #[inline]
    pub fn is_beside_door(&self, at: Square) -> bool {
        self.is_beside_door[at]
    }

    pub fn door_squares(&self, door: DoorId) -> &[Square] {
        &self.doors.groups[door.0]
    }

    pub fn sections(&self) -> impl ExactSizeIterator<Item = SectionId> + use<> {
        (0..self.sections.groups.len()).map(SectionId)
    }

    /// A doorway is in no section.
    pub fn section_at(&self, at: Square) -> Option<SectionId> {
        self.sections.at(at).map(SectionId)
    }

    pub fn section_squares(&self, section: SectionId) -> &[Square] {
        &self.sections.groups[section.0]
    }

    /// The sections that can be walked to from an entry, and hold none.
    pub fn inner_sections(&self) -> impl Iterator<Item = SectionId> {
        let walk = &self.from_entries;
        let has_entry = |section| self.section_squares(section).iter().any(|&at| self.is_entry(at));
        self.sections().filter(move |&section| walk[self.middle(section)] < FAR && !has_entry(section))
    }

    /// The section of a square or, for a doorway, those that it joins.
    pub fn sections_touching(&self, at: Square) -> &[SectionId] {
        if let Some(door) = self.door_at(at) {
            self.sections_joined_by(door)
        } else if let Some(section) = self.sections.at(at) {
            &self.section_ids[section..=section]
        } else {
            &[]
        }
    }

    pub fn sections_joined_by(&self, door: DoorId) -> &[SectionId] {
        &self.sections_joined[door.0]
    }

    pub fn tunnels(&self) -> &[Square] {
        &self.tunnels
    }

    /// Whether a square is in a section or one of its doorways.
    pub fn touches(&self, at: Square, section: SectionId) -> bool {
        self.sections_touching(at).contains(&section)
    }

    pub fn doors_of(&self, section: SectionId) -> impl Iterator<Item = DoorId> {
        self.doors_of[section.0].iter().copied()
    }

    /// The square nearest the middle of a section, by which to name it.
    pub fn middle(&self, section: SectionId) -> Square {
        let squares = self.section_squares(section);
        let count = squares.len() as i32;
        let sum = squares.iter().fold(Square::default(), |sum, at| sum.offset(at.x, at.y));
        let mean = Square::new(sum.x / count, sum.y / count);
        let nearest = squares.iter().min_by_key(|&&at| (self.tile(at) != Tile::Floor, at.distance(mean)));
        nearest.copied().unwrap_or(mean)
    }
}
