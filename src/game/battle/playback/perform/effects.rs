//! The small effects that animations are made of.

use bevy::prelude::*;

use crate::content::FigureId;
use crate::game::battle::playback::Playback;
use crate::game::board::{Animation, Beam, Caption, DEBRIS, Mark, Pose, SMOKES};

pub(super) const SOOT: Color = Color::srgba(0.2, 0.19, 0.19, 0.6);
const SPARK: Color = Color::srgb(1.0, 0.95, 0.7);
const DYING_SPARK: Color = Color::srgb(1.0, 0.35, 0.05);

impl Playback {
    /// Where a figure will be once it has stopped walking.
    pub(super) fn place(&self, figure: FigureId) -> Vec2 {
        self.scene.poses.get(&figure).map_or(Vec2::ZERO, Pose::goal)
    }

    pub(super) fn caption(&mut self, figure: FigureId, words: String, colour: Color) -> f32 {
        let at = self.place(figure);
        self.scene.captions.push(Caption::new(words, at, colour));
        0.25
    }

    pub(super) fn play(&mut self, effect: Animation) {
        self.scene.effects.push(effect);
    }

    pub(super) fn burst(&mut self, art: &'static str, at: Vec2, size: f32, colour: Color) {
        self.play(Animation::new(art, at, size / 3.0, 0.35).growing_to(size).tinted(colour));
    }

    /// It stays, turned any way and a little off its place.
    pub(super) fn stain(&mut self, art: &'static str, at: Vec2, size: f32, colour: Color) {
        let mark = Mark::new(art, at + self.jitter.within(10.0)).sized(size * self.jitter.between(0.8, 1.2));
        self.scene.stains.add(mark.turned(self.jitter.angle()).tinted(colour));
    }

    /// Turns a figure towards something, and jolts it that way.
    pub(super) fn lunge(&mut self, figure: FigureId, towards: Vec2, by: f32) {
        if let Some(pose) = self.scene.poses.get_mut(&figure).filter(|pose| pose.at != towards) {
            pose.wants_to_face = (towards - pose.at).to_angle();
            pose.jolt = Vec2::from_angle(pose.wants_to_face) * by;
        }
    }

    /// As `lunge`, at once, with its weapon or its claws raised.
    pub(super) fn strike(&mut self, figure: FigureId, towards: Vec2, by: f32) {
        self.lunge(figure, towards, by);
        if let Some(pose) = self.scene.poses.get_mut(&figure) {
            pose.facing = pose.wants_to_face;
            pose.rearing = 1.0;
        }
    }

    /// They fly about `way`, or all round if that is nothing.
    pub(super) fn sparks(&mut self, at: Vec2, way: Vec2, count: usize) {
        self.play(Animation::flash(Beam::new(at, Beam::FIRE * 3.0, 2.2), 0.2));
        for index in 0..count {
            let flight = way * 34.0 + self.jitter.within(52.0);
            let life = self.jitter.between(0.25, 0.55);
            let spark = Animation::new("effects/streak", at, 34.0, life).growing_to(12.0).flung(flight);
            let spark = spark.turned(flight.to_angle()).tinted(SPARK).cooling_to(DYING_SPARK);
            self.play(if index < 3 { spark } else { spark.spare() });
        }
    }

    pub(super) fn puff(&mut self, at: Vec2, size: f32, colour: Color, delay: f32) {
        let art = self.jitter.one_of(SMOKES);
        let drift = Vec2::new(10.0, 18.0) + self.jitter.within(0.3 * size);
        let puff = Animation::new(art, at, 0.4 * size, self.jitter.between(0.8, 1.5)).growing_to(size).flung(drift);
        let puff = puff.turned(self.jitter.angle()).spinning(self.jitter.between(-0.7, 0.7));
        self.play(puff.tinted(colour).after(delay));
    }

    /// Scraps that tumble out as far as this.
    pub(super) fn debris(&mut self, at: Vec2, reach: f32, count: usize) {
        for _ in 0..count {
            let scrap = Animation::new(self.jitter.one_of(DEBRIS), at, self.jitter.between(9.0, 18.0), 0.7);
            let scrap = scrap.flung(self.jitter.within(reach)).spinning(self.jitter.between(-12.0, 12.0));
            self.play(scrap.spare());
        }
    }
}
