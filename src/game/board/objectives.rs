//! Painting a level's own objectives: places, things, quarry and the way out.

use bevy::prelude::*;

use super::labels::way_out;
use super::scene::HasScene;
use super::{Canvas, Depth, Mark, centre_of};
use crate::content::Goal;
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, CYAN, FAINT};

pub(super) fn paint<S: HasScene>(scene: Res<S>, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    let beat = (clock.0 * 2.5).sin();
    let view = &scene.view;

    for console in &view.progress.consoles {
        let at = centre_of(console.at);
        let tint = if console.used { FAINT } else { Color::WHITE };
        if !console.used {
            let glow = Mark::new("effects/glow", at).sized(130.0);
            canvas.put(Depth::Pieces, glow.tinted(CYAN.with_alpha(0.08 + 0.03 * beat)));
        }
        canvas.put(Depth::Pieces, Mark::new("props/console", at).tinted(tint));
    }
    for (_, goal, state) in view.open_objectives() {
        let quarry = if let Goal::Kill { figure, .. } | Goal::Protect { figure } = goal {
            view.figure(figure).and(scene.poses.get(&figure))
        } else {
            None
        };
        if let Goal::Hold { at, .. } = goal
            && let Some(room) = view.deck().section_at(at)
        {
            canvas.outline(&view.deck().section_squares(room).iter().copied().collect(), 4.0, AMBER.with_alpha(0.7));
        }
        if let Goal::Escape { .. } = goal {
            let glow = Color::WHITE.with_alpha(if view.is_time_to_escape() { 0.85 + 0.15 * beat } else { 0.45 });
            for &at in way_out(view) {
                canvas.put(Depth::Pieces, Mark::new("props/exit", centre_of(at)).tinted(glow));
            }
        } else if let Some(at) = quarry.map(|pose| pose.at).or(state.at.map(centre_of)) {
            let art = if matches!(goal, Goal::Retrieve { .. }) { "props/relic" } else { "props/beacon" };
            let size = if quarry.is_some() { 96.0 } else { 68.0 };
            canvas.put(Depth::Pieces, Mark::new(art, at).sized(size + 4.0 * beat));
        }
    }
}
