//! Short-lived pictures and words on the board.

use bevy::prelude::*;

use super::{Beam, Mark};
use crate::game::ui::Art;

/// A picture that travels, grows and fades, and may light the room as it does.
pub struct Animation {
    art: Option<Art>,
    route: Vec<Vec2>,
    /// Whether it starts fast and slows, as something thrown out by a blast does.
    slows: bool,
    first_size: Vec2,
    last_size: Vec2,
    first_colour: Color,
    last_colour: Color,
    angle: f32,
    spin: f32,
    fades: bool,
    light: Option<Beam>,
    /// A plain picture does without it.
    pub(super) is_spare: bool,
    /// Negative until it begins.
    age: f32,
    life: f32,
}

impl Animation {
    pub fn new(art: impl Into<Art>, at: Vec2, size: f32, life: f32) -> Self {
        Self {
            art: Some(art.into()),
            route: vec![at],
            slows: false,
            first_size: Vec2::splat(size),
            last_size: Vec2::splat(size),
            first_colour: Color::WHITE,
            last_colour: Color::WHITE,
            angle: 0.0,
            spin: 0.0,
            fades: true,
            light: None,
            is_spare: false,
            age: 0.0,
            life,
        }
    }

    /// A light that dies away, with no picture.
    pub fn flash(light: Beam, life: f32) -> Self {
        Self { art: None, light: Some(light), ..Self::new("", light.at, 0.0, life) }
    }

    pub fn through(mut self, places: impl IntoIterator<Item = Vec2>) -> Self {
        self.route.extend(places);
        self
    }

    pub fn flung(self, by: Vec2) -> Self {
        let end = self.route[0] + by;
        Self { slows: true, ..self.through([end]) }
    }

    pub fn growing_to(self, size: f32) -> Self {
        Self { last_size: Vec2::splat(size), ..self }
    }

    pub fn shaped(self, size: Vec2) -> Self {
        Self { first_size: size, last_size: size, ..self }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self { first_colour: colour, last_colour: colour, ..self }
    }

    pub fn cooling_to(self, last_colour: Color) -> Self {
        Self { last_colour, ..self }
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

    pub fn spare(self) -> Self {
        Self { is_spare: true, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { age: -delay, ..self }
    }

    /// False once it is over. It is shown for at least one frame, however slow the frames are.
    pub(super) fn grow_older(&mut self, seconds: f32) -> bool {
        let is_new = self.age <= 0.0 && seconds < 1.0;
        self.age = if is_new { (self.age + seconds).min(self.life * 0.4) } else { self.age + seconds };
        self.age < self.life
    }

    /// The share of its life that is over. `None` until it begins.
    fn done(&self) -> Option<f32> {
        Some(self.age / self.life).filter(|&done| done >= 0.0)
    }

    fn place(&self, done: f32) -> Vec2 {
        let gone = if self.slows { slowing(done) } else { done };
        let along = gone * (self.route.len() - 1) as f32;
        let from = self.route[along as usize];
        let to = self.route[(along.ceil() as usize).min(self.route.len() - 1)];
        from.lerp(to, along.fract())
    }

    pub fn mark(&self) -> Option<Mark> {
        let done = self.done()?;
        let opacity = if self.fades { 1.0 - done * done } else { 1.0 };
        let size = self.first_size.lerp(self.last_size, slowing(done));
        let colour = if self.first_colour == self.last_colour {
            self.first_colour
        } else {
            self.first_colour.mix(&self.last_colour, done)
        };
        let mark = Mark::new(self.art.clone()?, self.place(done)).shaped(size);
        Some(mark.turned(self.angle + self.spin * self.age).tinted(colour.with_alpha(colour.alpha() * opacity)))
    }

    pub(super) fn beam(&self) -> Option<Beam> {
        let done = self.done()?;
        let light = self.light?;
        Some(Beam { at: self.place(done), colour: light.colour * (1.0 - done * done), ..light })
    }
}

fn slowing(done: f32) -> f32 {
    1.0 - (1.0 - done).powi(3)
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
