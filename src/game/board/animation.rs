//! Short-lived pictures and words on the board.

use bevy::prelude::*;

use super::Mark;

/// A picture that travels, grows and fades.
pub struct Animation {
    art: &'static str,
    route: Vec<Vec2>,
    first_size: Vec2,
    last_size: Vec2,
    colour: Color,
    angle: f32,
    spin: f32,
    fades: bool,
    /// Negative until it begins.
    age: f32,
    life: f32,
}

impl Animation {
    pub fn new(art: &'static str, at: Vec2, size: f32, life: f32) -> Self {
        Self {
            art,
            route: vec![at],
            first_size: Vec2::splat(size),
            last_size: Vec2::splat(size),
            colour: Color::WHITE,
            angle: 0.0,
            spin: 0.0,
            fades: true,
            age: 0.0,
            life,
        }
    }

    pub fn through(mut self, places: impl IntoIterator<Item = Vec2>) -> Self {
        self.route.extend(places);
        self
    }

    pub fn growing_to(self, size: f32) -> Self {
        Self { last_size: Vec2::splat(size), ..self }
    }

    pub fn shaped(self, size: Vec2) -> Self {
        Self { first_size: size, last_size: size, ..self }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn spinning(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    pub fn solid(self) -> Self {
        Self { fades: false, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { age: -delay, ..self }
    }

    /// False once it is over. It is shown for at least one frame, however slow the frames are.
    pub(super) fn grow_older(&mut self, seconds: f32) -> bool {
        let is_new = self.age <= 0.0 && seconds < 1.0;
        self.age = if is_new { (self.age + seconds).min(self.life * 0.6) } else { self.age + seconds };
        self.age < self.life
    }

    pub fn mark(&self) -> Option<Mark> {
        let done = self.age / self.life;
        if done < 0.0 || done.is_nan() {
            return None;
        }
        let along = done * (self.route.len() - 1) as f32;
        let from = self.route[along as usize];
        let to = self.route[(along.ceil() as usize).min(self.route.len() - 1)];
        let opacity = if self.fades { 1.0 - done * done } else { 1.0 };
        let size = self.first_size.lerp(self.last_size, 1.0 - (1.0 - done).powi(3));
        let mark =
            Mark::new(self.art, from.lerp(to, along.fract())).shaped(size).turned(self.angle + self.spin * self.age);
        Some(mark.tinted(self.colour.with_alpha(self.colour.alpha() * opacity)))
    }
}

/// A word that floats up from a square.
pub struct Caption {
    pub words: String,
    pub at: Vec2,
    pub colour: Color,
    age: f32,
}

impl Caption {
    const LIFE: f32 = 1.1;

    pub fn new(words: impl Into<String>, at: Vec2, colour: Color) -> Self {
        Self { words: words.into(), at: at + Vec2::Y * 26.0, colour, age: 0.0 }
    }

    pub(super) fn grow_older(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.at.y += seconds * 44.0;
        self.colour.set_alpha((2.5 * (1.0 - self.age / Self::LIFE)).min(1.0));
        self.age < Self::LIFE
    }
}
