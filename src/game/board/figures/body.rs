//! Painting a figure, part by part.

use bevy::prelude::*;
use strum::VariantArray;

use super::motion::{Build, Motion, Shift};
use crate::art::Part;
use crate::battle::{Figure, SuitState, Turn, View};
use crate::content::KindTrait;
use crate::game::board::{Canvas, Depth, Mark, Pose, SQUARE};
use crate::game::ui::{Art, RED, side_colour};

/// How wide a figure's picture is drawn. No two creatures are quite the same size.
pub fn width_of(view: &View, figure: &Figure, quirk: f32) -> f32 {
    let is_large = view.kind(figure).is(KindTrait::Large);
    // A level's own picture may fill its box.
    let is_own_picture = view.kind(figure).picture.is_some();
    let squares = match Build::of(view, figure) {
        _ if is_own_picture => 1.04 + 0.12 * f32::from(is_large),
        Build::Creature => (if is_large { 1.5 } else { 1.2 }) * (0.92 + 0.16 * quirk),
        _ if is_large => 1.35,
        _ => 1.16,
    };
    SQUARE * squares * if figure.down { 0.85 } else { 1.0 }
}

pub(super) struct Body<'a> {
    view: &'a View,
    motion: Motion<'a>,
    at: Vec2,
    facing: f32,
    width: f32,
    tint: Color,
}

impl<'a> Body<'a> {
    /// `light` is from 0 to 1. The viewer's own figures are always plain to see.
    pub fn new(view: &'a View, figure: &'a Figure, pose: &'a Pose, now: f32, light: f32) -> Self {
        let motion = Motion { build: Build::of(view, figure), figure, pose, now };
        let whole = motion.whole();
        let is_own = figure.side == view.side;
        let is_spent = is_own && figure.turn == Turn::Done && !figure.watching;
        let darkest = if is_own || figure.side.is_team() { 1.0 } else { 0.6 };
        let level = if is_spent { 0.72 } else { (darkest + (1.0 - darkest) * light) * pose.emerged.powi(2) };
        let hue = if motion.build == Build::Creature { 0.2 * ((pose.quirk * 7.0).fract() - 0.5) } else { 0.0 };
        let tint = Color::srgb(level * (1.0 + hue), level, level * (1.0 - hue));
        Self {
            view,
            at: pose.at + pose.jolt + Vec2::from_angle(pose.facing).rotate(whole.by),
            facing: pose.facing + whole.turn,
            width: width_of(view, figure, pose.quirk) * whole.scale,
            tint: tint.mix(&Color::srgb(1.6, 0.5, 0.45), pose.flinch),
            motion,
        }
    }

    fn art(&self) -> Art {
        let figure = self.motion.figure;
        Art::figure(&self.view.level.catalogue, figure.kind, self.view.level.livery(figure.side))
    }

    /// In one piece, for a camera that is far out.
    pub fn paint_whole(&self, canvas: &mut Canvas) {
        let art = self.art();
        canvas.put(Depth::Figures, self.layer(art.clone().rim(), self.motion.of(Part::Body)).tinted(self.rim_colour()));
        canvas.put(Depth::Figures, self.layer(art, self.motion.of(Part::Body)));
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let Motion { figure, pose, .. } = self.motion;
        let catalogue = &self.view.level.catalogue;
        let art = self.art();
        self.footing(&art, canvas);
        self.rim(&art, canvas);
        if art.part(Part::Body).is_none() {
            canvas.put(Depth::Figures, self.layer(art.clone(), self.motion.of(Part::Body)));
        }
        let mut weapon = figure.weapon.and_then(|weapon| Art::weapon(catalogue, weapon.id));
        for &part in Part::VARIANTS {
            let own_head = if part == Part::Head { Art::crown_of(&self.view.level, figure) } else { None };
            if part == Part::Head
                && let Some(weapon) = weapon.take()
            {
                canvas.put(Depth::Figures, self.layer(weapon, self.motion.of_weapon()));
            }
            let Some(art) = own_head.or_else(|| art.part(part)) else { continue };
            let layer = self.layer(art, self.motion.of(part));
            let pulse = 0.85 + 0.15 * (self.motion.now * 2.6 + pose.quirk * 30.0).sin();
            let shining = if part == Part::Glow { pulse * pose.emerged } else { 1.0 };
            let is_lit = matches!(part, Part::Glow | Part::Eyes);
            canvas.put(Depth::Figures, if is_lit { layer.tinted(Color::WHITE.with_alpha(shining)) } else { layer });
        }
        if matches!(figure.suit, SuitState::Worn | SuitState::Damaged) {
            canvas.put(Depth::Figures, self.layer("figures/suit".into(), self.motion.of(Part::Body)));
        }
    }

    /// Half of all creatures are drawn as their mirror image.
    fn layer(&self, art: Art, shift: Shift) -> Mark {
        let offset = Vec2::from_angle(self.facing).rotate(shift.by) * self.width / SQUARE;
        let mark = Mark::new(art, self.at + offset).sized(self.width * shift.scale).turned(self.facing + shift.turn);
        let is_mirrored = self.motion.build == Build::Creature && (self.motion.pose.quirk * 13.0).fract() < 0.5;
        mark.mirrored(is_mirrored).tinted(self.tint)
    }

    /// A line of its side's colour round all but its legs, whatever the light. So no figure is lost in the dark, or
    /// taken for scenery or for one of the dead.
    fn rim(&self, art: &Art, canvas: &mut Canvas) {
        let colour = self.rim_colour();
        for part in [Part::Tail, Part::Body, Part::Head] {
            let whole = || (part == Part::Body).then(|| art.clone());
            if let Some(art) = art.part(part).or_else(whole) {
                canvas.put(Depth::Figures, self.layer(art.rim(), self.motion.of(part)).tinted(colour));
            }
        }
    }

    fn rim_colour(&self) -> Color {
        let Motion { figure, pose, .. } = self.motion;
        let is_spent = figure.turn == Turn::Done && figure.side == self.view.side;
        let opacity = if figure.side.is_team() && !is_spent { 0.85 } else { 0.36 };
        side_colour(self.view.level.livery(figure.side)).with_alpha(opacity * pose.emerged.powi(3))
    }

    /// Its own shadow sets it off from a lit deck. The defender's own blips glow.
    fn footing(&self, art: &Art, canvas: &mut Canvas) {
        let Motion { figure, pose, .. } = self.motion;
        let glow = Mark::new("effects/glow", pose.at);
        canvas.put(Depth::Pieces, glow.clone().sized(1.4 * SQUARE).tinted(Color::BLACK.with_alpha(0.9)));
        let shadow = Mark::new(art.clone(), self.at + Vec2::new(2.0, -4.0)).sized(1.04 * self.width);
        canvas.put(Depth::Pieces, shadow.turned(self.facing).tinted(Color::BLACK.with_alpha(0.8)));
        if figure.blip {
            canvas.put(Depth::Ground, glow.sized(86.0).tinted(RED.with_alpha(0.08)));
        }
    }
}
