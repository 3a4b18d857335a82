//! The debug overlay, on F3: the AI gives one order at a time, and shows how it scored every square that it weighed.

use bevy::prelude::*;

use crate::ai::{ReasonedOrder, Score};
use crate::board::Square;
use crate::content::{Side, title as capitalised};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::*;
use crate::game::words::side_name;

/// A square narrower than this on screen has no room for its score.
const SMALLEST_NUMBERED: f32 = 34.0;

fn last_thought<'a>(battle: &'a Shown) -> Option<(Side, &'a ReasonedOrder)> {
    battle.thoughts.as_ref()?.last.as_ref().map(|(side, decision)| (*side, decision))
}

fn best(decision: &ReasonedOrder) -> Option<(Square, Score)> {
    let options = decision.thought.options.iter().rev().copied();
    options.max_by(|one, other| one.1.total().total_cmp(&other.1.total()))
}

/// From red for the worst square to green for the best.
pub(super) fn paint(battle: Shown, camera: Res<BoardCamera>, mut canvas: ResMut<Canvas>) {
    let Some((_, decision)) = last_thought(&battle) else { return };
    let mut totals: Vec<_> = decision.thought.options.iter().map(|(_, score)| score.total()).collect();
    totals.sort_by(f64::total_cmp);
    for &(at, score) in &decision.thought.options {
        let rank = totals.partition_point(|&total| total <= score.total()) as f32 / totals.len() as f32;
        canvas.put(Depth::Pieces, Mark::block(centre_of(at)).sized(60.0).tinted(RED.mix(&GREEN, rank).with_alpha(0.3)));
        if camera.in_world(SMALLEST_NUMBERED) <= SQUARE {
            canvas.write(format!("{:.1}", score.total()), centre_of(at), 18.0, INK);
        }
    }
    if let Some((at, _)) = best(decision) {
        canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(at)).tinted(GREEN));
    }
}

/// The parts of the score of the square under the cursor, or else of the best.
pub fn panel(battle: &Shown, camera: &BoardCamera) -> El {
    let toggle = hotkey(KeyCode::F3, Command::ToggleThoughts);
    if battle.thoughts.is_none() {
        return toggle;
    }
    let mut lines = vec![heading("What the AI thought (F3)")];
    if let Some((side, decision)) = last_thought(battle) {
        let view = &battle.playback.view;
        let actor = decision.order.figure().and_then(|id| view.figure(id)).map(|figure| figure.name.to_string());
        let who = actor.unwrap_or(side_name(&view.level, side));
        lines.push(
            text(format!("{who}: {}", decision.thought.purpose), 14.0)
                .bold()
                .colour(side_colour(view.level.livery(side))),
        );
        let hovered = decision.thought.options.iter().copied().find(|&(at, _)| Some(at) == camera.hovered);
        if let Some((at, score)) = hovered.or(best(decision)) {
            let parts = score.parts().into_iter().filter(|(_, worth)| worth.abs() >= 0.05);
            lines.extend(parts.map(|(name, worth)| {
                fact(capitalised(name), format!("{worth:+.1}"), if worth > 0.0 { GREEN } else { RED })
            }));
            lines.push(fact(format!("In all, at {at}"), format!("{:+.1}", score.total()), INK));
        }
    }
    lines.push(note("The AI waits for you. What is shown here may give its blips away."));
    let next = chip("Its next order (F4)", Command::NextThought).key(KeyCode::F4);
    row()
        .with(card().width(250.0).gap(4.0).fill(PANEL.with_alpha(0.92)).solid().with_all(lines).with(next).with(toggle))
}
