//! Painting figures, blips and the fallen.

mod badges;
mod body;
mod fallen;
mod motion;

use bevy::prelude::*;

use self::body::Body;
use super::light::Lighting;
use super::scene::{HasScene, Scene};
use super::{BoardCamera, Canvas, Depth, Mark, Pose, SQUARE};
use crate::game::pacing::Pulse;
use crate::game::ui::RED;

pub use body::width_of;
pub use fallen::{sprawl_of, sprawled};
pub use motion::Build;

pub(super) fn paint<S: HasScene>(
    scene: Res<S>,
    clock: Res<Pulse>,
    camera: Res<BoardCamera>,
    lighting: Res<Lighting>,
    mut canvas: ResMut<Canvas>,
) {
    let scene: &Scene = &scene;
    let view = &scene.view;
    let now = clock.0;
    let shown = camera.soon_seen().inflate(2.0 * SQUARE);
    let pose_of = |id| scene.poses.get(&id).filter(|pose| shown.contains(pose.at));
    for pose in view.blips.iter().filter_map(|blip| pose_of(blip.id)) {
        blip(pose, now, &mut canvas);
    }
    for fallen in &view.fallen {
        fallen::paint(scene, fallen, now, &camera, &mut canvas);
    }
    for figure in &view.figures {
        let Some(pose) = pose_of(figure.id) else { continue };
        let body = Body::new(view, figure, pose, now, lighting.level_at(view, pose.at));
        if camera.is_far_out() {
            body.paint_whole(&mut canvas);
        } else {
            body.paint(&mut canvas);
        }
        badges::paint(view, figure, pose, &camera, &mut canvas);
    }
}

/// It flares as the tracker's sweep passes. Every blip is drawn alike, whatever it hides.
fn blip(pose: &Pose, now: f32, canvas: &mut Canvas) {
    let pulse = (now * 0.8 + (pose.at.x - pose.at.y) / 900.0).rem_euclid(1.0);
    let echo = Mark::new("props/blip", pose.at).sized(58.0 * (3.0 * pose.emerged).min(1.0));
    canvas.put(Depth::Figures, echo.tinted(Color::WHITE.with_alpha(1.0 - 0.4 * pulse)));
    let ring = Mark::new("effects/ring", pose.at).sized(22.0 + 52.0 * pulse);
    canvas.put(Depth::Ground, ring.tinted(RED.with_alpha(0.4 * (1.0 - pulse).powi(2))));
}
