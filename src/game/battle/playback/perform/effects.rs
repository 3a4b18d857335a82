//! The small effects that animations are made of.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::art::noise;
use crate::board::Square;
use crate::content::FigureId;
use crate::game::battle::playback::Playback;
use crate::game::board::{Animation, Caption, SQUARE, centre_of};
use crate::game::ui::{AMBER, Art, MUTED};

const MOST_STAINS: usize = 300;

impl Playback {
    /// Where a figure will be once it has stopped walking.
    pub(super) fn place(&self, figure: FigureId) -> Vec2 {
        let Some(pose) = self.scene.poses.get(&figure) else { return Vec2::ZERO };
        pose.route.back().copied().unwrap_or(pose.at)
    }

    pub(super) fn caption(&mut self, figure: FigureId, words: String, colour: Color) -> f32 {
        let at = self.place(figure);
        self.scene.captions.push(Caption::new(words, at, colour));
        0.25
    }

    pub(super) fn burst(&mut self, art: &'static str, at: Vec2, size: f32, colour: Color) {
        self.scene.effects.push(Animation::new(art, at, size / 3.0, 0.35).growing_to(size).tinted(colour));
    }

    pub(super) fn stain(&mut self, art: Art, at: Square) {
        let stains = &mut self.scene.stains;
        let angle = noise(at, stains.len() as u32) as f32 / 100.0 * TAU;
        stains.push((art, at, angle));
        stains.drain(..stains.len().saturating_sub(MOST_STAINS));
    }

    /// Turns a figure towards something, and jolts it that way.
    pub(super) fn lunge(&mut self, figure: FigureId, towards: Vec2, by: f32) {
        if let Some(pose) = self.scene.poses.get_mut(&figure).filter(|pose| pose.at != towards) {
            pose.wants_to_face = (towards - pose.at).to_angle();
            pose.jolt = Vec2::from_angle(pose.wants_to_face) * by;
        }
    }

    pub(super) fn lob(&mut self, from: Vec2, path: &[Square], seconds: f32) -> f32 {
        let grenade =
            Animation::new("effects/grenade", from, 84.0, seconds).through(path.iter().map(|&at| centre_of(at)));
        self.scene.effects.push(grenade.spinning(12.0).solid());
        seconds
    }

    pub(super) fn explode(&mut self, at: Square, squares: &[Square], art: &'static str) -> f32 {
        let glow = Animation::new("effects/glow", centre_of(at), 6.0 * SQUARE, 0.4);
        self.scene.effects.push(glow.tinted(AMBER.with_alpha(0.5)));
        for &square in squares {
            let place = centre_of(square);
            let delay = 0.05 * square.distance(at) as f32;
            let smoke = Animation::new("effects/smoke", place, 50.0, 1.0).growing_to(110.0);
            self.scene.effects.push(smoke.tinted(MUTED.with_alpha(0.3)).after(delay + 0.15));
            let fire = Animation::new(art, place, 30.0, 0.5).growing_to(108.0);
            self.scene.effects.push(fire.turned(noise(square, 3) as f32).after(delay));
        }
        self.stain("props/scorch".into(), at);
        self.scene.shake = 9.0;
        self.scene.focus = Some(centre_of(at));
        0.45
    }
}
