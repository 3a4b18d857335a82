//! The debug overlay, on F3: the AI gives one order at a time, and shows how it scored every square that it weighed.

use bevy::prelude::*;

use crate::ai::{ReasonedOrder, Score};
use crate::battle::View;
use crate::board::Square;
use crate::content::Side;
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, Canvas, Depth, Mark, SQUARE, centre_of};
use crate::game::ui::*;
use crate::game::words::{figure_name, side_name};

/// A square narrower than this on screen has no room for its score.
const SMALLEST_NUMBERED: f32 = 34.0;

fn last_thought<'a>(battle: &'a Shown) -> Option<(Side, &'a ReasonedOrder)> {
    battle.thoughts.as_ref()?.last.as_ref().map(|(side, decision)| (*side, decision))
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
    if let Some((at, _)) = decision.thought.best() {
        canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(at)).tinted(GREEN));
    }
}

/// The parts of the score of the square under the cursor, or else of the best.
pub fn panel(battle: &Shown, camera: &BoardCamera) -> El {
    let toggle = hotkey(KeyCode::F3, Command::ToggleThoughts);
    if battle.thoughts.is_none() {
        return toggle;
    }
    let mut lines = vec![heading(say!(hud_thoughts))];
    if let Some((side, decision)) = last_thought(battle) {
        lines.push(purpose(&battle.playback.view, side, decision));
        let hovered = decision.thought.options.iter().copied().find(|&(at, _)| Some(at) == camera.hovered);
        if let Some((at, score)) = hovered.or(decision.thought.best()) {
            lines.extend(score_lines(at, score));
        }
    }
    lines.push(note(say!(hud_thoughts_waiting)));
    let next = chip(say!(hud_thoughts_next), Command::NextThought).key(KeyCode::F4);
    let frame = card().width(250.0).gap(4.0).fill(PANEL.with_alpha(0.92)).solid();
    row().with(frame.with_all(lines).with(next).with(toggle))
}

fn purpose(view: &View, side: Side, decision: &ReasonedOrder) -> El {
    let who = match decision.order.figure().and_then(|id| view.figure(id)) {
        Some(actor) => figure_name(&view.level.catalogue, actor),
        None => side_name(&view.level, side),
    };
    let words = say!(hud_thoughts_purpose, who, purpose = decision.thought.purpose);
    text(words, 14.0).bold().colour(side_colour(view.level.livery(side)))
}

fn score_lines(at: Square, score: Score) -> Vec<El> {
    let Score { attack, progress, watch, company, reply, watch_risk, footing, learned } = score;
    let parts = [
        (say!(hud_thoughts_attack), attack),
        (say!(hud_thoughts_progress), progress),
        (say!(hud_thoughts_watch), watch),
        (say!(hud_thoughts_company), company),
        (say!(hud_thoughts_reply), reply),
        (say!(hud_thoughts_watch_risk), watch_risk),
        (say!(hud_thoughts_footing), footing),
        (say!(hud_thoughts_learned), learned),
    ];
    let mut lines = Vec::new();
    for (name, worth) in parts {
        if worth.abs() >= 0.05 {
            lines.push(fact(name, format!("{worth:+.1}"), if worth > 0.0 { GREEN } else { RED }));
        }
    }
    lines.push(fact(say!(hud_thoughts_total, square = at.to_string()), format!("{:+.1}", score.total()), INK));
    lines
}
