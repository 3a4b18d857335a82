//! The chance of winning through a battle: green over even odds, and red under them.

use bevy::prelude::*;

use crate::game::ui::*;
use crate::seat::{Review, TurningPoint};

pub(super) const HEIGHT: f32 = 76.0;
/// It is drawn as this many upright bars.
const BARS: usize = 180;
/// The most rounds that are numbered.
const MOST_NUMBERS: i32 = 16;

/// `marker` makes what stands over each turning point, by its place among them.
pub(super) fn layout(review: &Review, marker: impl Fn(usize) -> El) -> El {
    let steps = (review.chances.len() - 1) as f32;
    let span = |(number, point): (usize, &TurningPoint)| {
        marker(number).at(0.0, 0.0).height(HEIGHT).style(|node| {
            node.left = percent(100.0 * point.index as f32 / steps);
            node.width = percent(100.0 / steps);
        })
    };
    let even = row().at(0.0, HEIGHT / 2.0).height(1.0).fill(FAINT).style(|node| node.width = percent(100));
    let plot = row()
        .height(HEIGHT)
        .fill(PANEL)
        .with_all((0..BARS).map(|bar| self::bar(review, bar)))
        .with(even)
        .with_all(review.turning_points.iter().enumerate().map(span));
    let scale = [1.0, 0.5, 0.0].map(|chance| text(crate::game::words::percent(chance), 10.0).one_line().colour(MUTED));
    let scale = column().height(HEIGHT).spread().rigid().with_all(scale);
    row().stretched().gap(6.0).with(scale).with(column().grow().with(plot).with(rounds(review)))
}

fn bar(review: &Review, bar: usize) -> El {
    let chances = &review.chances;
    let place = (bar as f64 + 0.5) / BARS as f64 * (chances.len() - 1) as f64;
    let from = chances[place as usize].of_winning;
    let to = chances[place as usize + 1].of_winning;
    let chance = (from + (to - from) * place.fract()) as f32;
    let top = HEIGHT * (1.0 - chance.max(0.5));
    let colour = if chance >= 0.5 { GREEN } else { RED };
    row().at(0.0, top).height(HEIGHT * (chance - 0.5).abs()).fill(colour.mix(&PANEL, 0.45)).style(|node| {
        node.left = percent(100.0 * bar as f32 / BARS as f32);
        // They overlap a little, so that rounding leaves no gap.
        node.width = percent(if bar + 1 < BARS { 130.0 } else { 100.0 } / BARS as f32);
    })
}

/// Each round's number, under its first activation.
fn rounds(review: &Review) -> El {
    let steps = review.chances.len() - 1;
    let every = 1 + review.chances[steps].round / MOST_NUMBERS;
    let mut numbers = row().height(14.0);
    let mut last = 0;
    for (index, chance) in review.chances[..steps].iter().enumerate() {
        if last == 0 || chance.round >= last + every {
            last = chance.round;
            let number = text(chance.round.to_string(), 10.0).one_line().colour(MUTED).at(0.0, 1.0);
            numbers = numbers.with(number.style(|node| node.left = percent(100.0 * index as f32 / steps as f32)));
        }
    }
    numbers
}
