//! What a fight leaves on the deck: blood, bodies, scorches and embers.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{BoardCamera, Canvas, Depth, Mark, SQUARE};

/// Of marks, and of bodies' parts. The oldest go first, so memory stays level.
const MOST_KEPT: usize = 900;

pub const FLAMES: [&str; 3] = ["effects/flame-0", "effects/flame-1", "effects/flame-2"];
pub const SMOKES: [&str; 3] = ["effects/smoke-0", "effects/smoke-1", "effects/smoke-2"];
pub const DEBRIS: [&str; 3] = ["effects/debris-0", "effects/debris-1", "effects/debris-2"];

#[derive(Default)]
pub struct Stains {
    marks: VecDeque<Mark>,
    /// These lie over the marks, and no number of those pushes one out.
    bodies: VecDeque<Mark>,
}

fn keep(kept: &mut VecDeque<Mark>, mark: Mark) {
    if kept.len() == MOST_KEPT {
        kept.pop_front();
    }
    kept.push_back(mark);
}

impl Stains {
    pub fn add(&mut self, mark: Mark) {
        keep(&mut self.marks, mark);
    }

    pub fn add_body(&mut self, part: Mark) {
        keep(&mut self.bodies, part);
    }

    pub fn all(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().chain(&self.bodies)
    }

    pub(super) fn paint(&self, camera: &BoardCamera, canvas: &mut Canvas) {
        let shown = camera.soon_seen().inflate(2.0 * SQUARE);
        for mark in self.all().filter(|mark| shown.contains(mark.place())) {
            canvas.put(Depth::Stains, mark.clone());
        }
    }
}

/// What is left burning after a fire. It is small, as by the rules it harms nobody.
pub struct Ember {
    pub at: Vec2,
    /// The last round that it burns in.
    pub until: i32,
}

impl Ember {
    fn phase(&self) -> f32 {
        (self.at.x * 0.37 + self.at.y * 0.71).rem_euclid(7.0)
    }

    /// About 1.
    pub fn flicker(&self, now: f32) -> f32 {
        1.0 + 0.14 * (now * 9.0 + self.phase()).sin() + 0.1 * (now * 15.7 + 2.0 * self.phase()).sin()
    }

    pub(super) fn paint(&self, now: f32, canvas: &mut Canvas) {
        for (index, (flame, smoke)) in FLAMES.into_iter().zip(SMOKES).enumerate() {
            let cycle = now * 1.3 + self.phase() + index as f32 / 3.0;
            let done = cycle.fract();
            let swell = (done * std::f32::consts::PI).sin();
            let way = Vec2::from_angle(cycle.floor() * 2.4 + index as f32);
            let tongue = Mark::new(flame, self.at + way * 6.0 * done).sized(16.0 + 20.0 * swell);
            canvas.put(Depth::Pieces, tongue.turned(way.to_angle()).tinted(Color::WHITE.with_alpha(swell)));

            let risen = (cycle * 0.25 + index as f32 / 4.0).fract();
            let puff = Mark::new(smoke, self.at + Vec2::new(26.0, 44.0) * risen).sized(30.0 + 70.0 * risen);
            let grey = Color::srgba(0.3, 0.28, 0.27, 0.4 * (risen * std::f32::consts::PI).sin());
            canvas.put(Depth::Pieces, puff.turned(cycle * 0.3).tinted(grey));
        }
    }
}

#[test]
fn marks_are_bounded_and_never_push_out_a_body() {
    let mut stains = Stains::default();
    stains.add_body(Mark::block(Vec2::ONE));
    for _ in 0..3 * MOST_KEPT {
        stains.add(Mark::block(Vec2::ZERO));
    }
    assert_eq!(stains.all().count(), MOST_KEPT + 1);
    assert_eq!(stains.all().last().map(Mark::place), Some(Vec2::ONE));
}
