//! Painting a level's own objectives: places, things, quarry and the way out.

use bevy::prelude::*;

use super::scene::HasScene;
use super::{Canvas, Depth, Mark, SQUARE, centre_of};
use crate::content::{Goal, Side};
use crate::game::pacing::Pulse;
use crate::game::ui::{AMBER, GREEN};
use crate::game::words::subject;

pub(super) fn paint<S: HasScene>(scene: Res<S>, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    let beat = (clock.0 * 2.5).sin();
    let view = &scene.view;

    for (index, goal, state) in view.open_objectives() {
        let label = |at: Vec2, words: String, colour, canvas: &mut Canvas| {
            canvas.write(words, at - Vec2::Y * 0.7 * SQUARE, 16.0, colour)
        };
        let name = subject(&view.level.objectives[index]);
        let quarry =
            if let Goal::Kill { figure, .. } = goal { view.figure(figure).and(scene.poses.get(&figure)) } else { None };
        match (goal, quarry.map(|pose| pose.at).or(state.at.map(centre_of))) {
            (Goal::Escape { .. }, _) => {
                let (way_out, is_open) =
                    (view.way_out(if view.side.is_team() { view.side } else { Side::Team1 }), view.is_time_to_escape());
                let glow = Color::WHITE.with_alpha(if is_open { 0.85 + 0.15 * beat } else { 0.45 });
                way_out
                    .iter()
                    .for_each(|&at| canvas.put(Depth::Pieces, Mark::new("props/exit", centre_of(at)).tinted(glow)));
                way_out.last().into_iter().for_each(|&at| label(centre_of(at), "way out".into(), GREEN, &mut canvas));
            }
            (_, Some(at)) => {
                let art = if matches!(goal, Goal::Retrieve { .. }) { "props/relic" } else { "props/beacon" };
                canvas.put(
                    Depth::Pieces,
                    Mark::new(art, at).sized(if quarry.is_some() { 96.0 } else { 68.0 } + 4.0 * beat),
                );
                let is_rumour = quarry.is_none() && matches!(goal, Goal::Kill { .. });
                label(at, if is_rumour { format!("{name}: look here") } else { name }, AMBER, &mut canvas);
            }
            (_, None) => {}
        }
    }
}
