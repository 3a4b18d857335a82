//! One source of light.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::SQUARE;

#[derive(Clone, Copy)]
pub struct Beam {
    pub at: Vec2,
    /// Linear, where 1 shows the art about as it was drawn.
    pub colour: Vec3,
    /// In world units.
    pub range: f32,
    pub facing: f32,
    /// The angle from its facing to its edge.
    pub spread: f32,
}

impl Beam {
    pub const FIRE: Vec3 = Vec3::new(1.0, 0.24, 0.05);
    pub const ALARM: Vec3 = Vec3::new(1.0, 0.03, 0.03);

    /// It shines all round, for so many squares.
    pub fn new(at: Vec2, colour: Vec3, squares: f32) -> Self {
        Self { at, colour, range: squares * SQUARE, facing: 0.0, spread: PI }
    }

    pub fn aimed(self, facing: f32, spread: f32) -> Self {
        Self { facing, spread, ..self }
    }

    /// The length of its far edge.
    pub fn arc(&self) -> f32 {
        2.0 * self.spread * self.range
    }

    /// About how much of it falls on a point, with nothing in the way.
    pub fn strength_at(&self, point: Vec2) -> f32 {
        let way = point - self.at;
        if way.length_squared() >= self.range * self.range {
            return 0.0;
        }
        let left = 1.0 - way.length() / self.range;
        if self.spread >= PI {
            return left * left;
        }
        let edge = self.spread.cos();
        let inside = (way.normalize_or_zero().dot(Vec2::from_angle(self.facing)) - edge) / (1.0 - edge);
        left * inside.clamp(0.0, 1.0)
    }
}
