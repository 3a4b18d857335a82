//! What a square of the map is made of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Outside,
    Wall,
    Floor,
    Door,
    Tunnel,
    Crate,
}

impl Tile {
    /// Entries and sites are floor.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            ' ' => Some(Self::Outside),
            '#' => Some(Self::Wall),
            '.' | 'E' | 'N' | '$' | 'B' => Some(Self::Floor),
            '+' => Some(Self::Door),
            '~' => Some(Self::Tunnel),
            'x' => Some(Self::Crate),
            _ => None,
        }
    }

    pub fn is_inside(self) -> bool {
        !matches!(self, Self::Outside | Self::Wall)
    }

    /// Whether a figure could ever stand here.
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Floor | Self::Door | Self::Tunnel)
    }
}

/// What may stop sight on a square, as one number: nothing, a tunnel, a wall, or from `FIRST_DOOR` on, a door.
pub(super) type Obstacle = u16;
pub(super) const CLEAR: Obstacle = 0;
pub(super) const TUNNEL: Obstacle = 1;
pub(super) const WALL: Obstacle = 2;
pub(super) const FIRST_DOOR: Obstacle = 3;
