//! Chance that is only for the eye. It starts alike in every playback, so a reloaded battle has the same stains.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Jitter(Xoshiro256PlusPlus);

impl Default for Jitter {
    fn default() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(0))
    }
}

impl Jitter {
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.0.random())
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, TAU)
    }

    /// A step of at most this length, in any direction.
    pub fn within(&mut self, length: f32) -> Vec2 {
        Vec2::from_angle(self.angle()) * length * self.between(0.0, 1.0).sqrt()
    }

    pub fn one_of<const COUNT: usize>(&mut self, pictures: [&'static str; COUNT]) -> &'static str {
        pictures[self.0.random_range(0..COUNT as u32) as usize]
    }
}
