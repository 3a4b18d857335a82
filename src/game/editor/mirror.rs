//! Drawing on both sides of a line at once.

use crate::board::{Deck, Square};

/// For each of x and y, the sum of a square's and its image's, counted from the document's origin. So a line may run
/// through squares or between them, and stays where it is as the map grows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mirror(pub [Option<i32>; 2]);

impl Mirror {
    /// Turns one of its lines off, or on through the middle of the ship.
    pub fn toggled(mut self, axis: usize, deck: &Deck, origin: Square) -> Self {
        let middle = [deck.width() - 1 - 2 * origin.x, deck.height() - 1 - 2 * origin.y][axis];
        self.0[axis] = self.0[axis].xor(Some(middle));
        self
    }

    /// By half a square.
    pub fn nudged(mut self, axis: usize, by: i32) -> Self {
        self.0[axis] = self.0[axis].map(|sum| sum + by);
        self
    }

    /// Counted from the map's corner.
    pub fn on_map(self, origin: Square) -> Self {
        self.nudged(0, 2 * origin.x).nudged(1, 2 * origin.y)
    }

    /// No reflection, and then each that its lines make.
    pub fn reflections(self) -> Vec<Self> {
        let [x, y] = self.0.map(|sum| [None].into_iter().chain(sum.map(Some)).collect::<Vec<_>>());
        x.iter().flat_map(|&x| y.iter().map(move |&y| Self([x, y]))).collect()
    }

    pub fn reflect(self, at: Square) -> Square {
        Square::new(self.0[0].map_or(at.x, |sum| sum - at.x), self.0[1].map_or(at.y, |sum| sum - at.y))
    }

    /// A square and its images, each once.
    pub fn images(self, at: Square) -> Vec<Square> {
        let mut images = Vec::new();
        for image in self.reflections().into_iter().map(|reflection| reflection.reflect(at)) {
            images.extend((!images.contains(&image)).then_some(image));
        }
        images
    }
}
