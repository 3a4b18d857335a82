//! Drawing on both sides of a line at once.

use crate::board::{Deck, Square};

/// The coordinate that a reflection changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// Left for right.
    X,
    /// Top for bottom.
    Y,
}

/// For each of x and y, the sum of a square's and its image's, counted from the document's origin. So a line may run
/// through squares or between them, and stays where it is as the map grows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mirror {
    pub x: Option<i32>,
    pub y: Option<i32>,
}

impl Mirror {
    pub fn is_on(self, axis: Axis) -> bool {
        match axis {
            Axis::X => self.x.is_some(),
            Axis::Y => self.y.is_some(),
        }
    }

    /// Turns one of its lines off, or on through the middle of the ship.
    pub fn toggled(self, axis: Axis, deck: &Deck, origin: Square) -> Self {
        match axis {
            Axis::X => Self { x: self.x.is_none().then(|| deck.width() - 1 - 2 * origin.x), ..self },
            Axis::Y => Self { y: self.y.is_none().then(|| deck.height() - 1 - 2 * origin.y), ..self },
        }
    }

    /// By half a square.
    pub fn nudged(self, axis: Axis, by: i32) -> Self {
        match axis {
            Axis::X => Self { x: self.x.map(|sum| sum + by), ..self },
            Axis::Y => Self { y: self.y.map(|sum| sum + by), ..self },
        }
    }

    /// Counted from the map's corner.
    pub fn on_map(self, origin: Square) -> Self {
        self.nudged(Axis::X, 2 * origin.x).nudged(Axis::Y, 2 * origin.y)
    }

    /// No reflection, and then each that its lines make.
    pub fn reflections(self) -> Vec<Self> {
        let mut reflections = vec![Self::default()];
        if self.y.is_some() {
            reflections.push(Self { x: None, ..self });
        }
        if self.x.is_some() {
            reflections.push(Self { y: None, ..self });
        }
        if self.x.is_some() && self.y.is_some() {
            reflections.push(self);
        }
        reflections
    }

    pub fn reflect(self, at: Square) -> Square {
        Square::new(self.x.map_or(at.x, |sum| sum - at.x), self.y.map_or(at.y, |sum| sum - at.y))
    }

    /// A square and its images, each once.
    pub fn images(self, at: Square) -> Vec<Square> {
        let mut images = Vec::new();
        for reflection in self.reflections() {
            let image = reflection.reflect(at);
            if !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }
}
