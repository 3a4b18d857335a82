//! Where the card at the cursor goes: clear of the figure, its path, its line of fire and its blast.

use bevy::prelude::*;

use super::{LOG_WIDTH, ROSTER_WIDTH};
use crate::board::Square;
use crate::game::battle::intent::Attack;
use crate::game::battle::outlook::Outlook;
use crate::game::battle::preview::Preview;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, SQUARE, centre_of};
use crate::game::ui::{El, column, row};

/// It fits over the log, so there is always somewhere clear to put it.
pub(super) const WIDTH: f32 = LOG_WIDTH - 4.0;
/// A little more than a line of the card takes, and the least room that any card is given.
const LINE_HEIGHT: f32 = 25.0;
const USUAL_HEIGHT: f32 = 215.0;

type Put<'a> = &'a dyn Fn(El) -> El;

pub(super) fn squares_concerned(battle: &Shown, preview: &Preview) -> Vec<Square> {
    let shown = preview.hovered_danger.strike.iter().chain(&preview.hovered_cover).copied();
    let Some(intent) = preview
        .intent
        .as_ref()
        .filter(|intent| !intent.orders.is_empty() && (intent.refusal.is_none() || intent.attack.is_some()))
    else {
        return shown.collect();
    };
    let view = &battle.playback.view;
    let mut squares: Vec<_> =
        intent.walk.iter().map(|step| step.at).chain(battle.selection.figure().map(|figure| figure.at)).collect();
    if let Some(Attack::Area { weapon, throw, landings }) = &intent.attack {
        let is_at_risk = |&at: &Square| {
            throw.chance_to_catch(&view.occupancy, view.level.catalogue.weapon(*weapon), landings, at) > 0.0
        };
        squares.extend(
            view.figures.iter().map(|figure| figure.at).filter(is_at_risk).chain(throw.squares.iter().copied()),
        );
    }
    let is_close = |at: &Square| battle.selection.figure().is_some_and(|actor| actor.at.radius_to(*at) <= 1);
    squares.extend(view.enemies().map(|enemy| enemy.at).filter(is_close));
    let burst = view.figure_at(intent.at).and_then(|target| view.kind(target).on_death.blast);
    squares.extend(
        burst
            .and_then(|id| view.level.catalogue.weapon(id).radius)
            .into_iter()
            .flat_map(|radius| intent.at.around(radius)),
    );
    match &preview.outlook {
        Some(Outlook::Alone { targets, strikers }) => {
            squares.extend(targets.iter().map(|(enemy, ..)| enemy).chain(strikers).map(|figure| figure.at))
        }
        Some(Outlook::Squad { .. }) => squares.extend(view.acting().map(|figure| figure.at)),
        None => {}
    }
    squares.extend(&intent.marked);
    squares
}

/// Just outside the box round `at` and `others`, on whichever side with room is nearest to `at`.
/// While a lesson is above the log, it keeps off that.
pub(super) fn place(
    card: El,
    lines: usize,
    camera: &BoardCamera,
    at: Square,
    others: &[Square],
    has_lesson: bool,
) -> El {
    let point = camera.to_screen(centre_of(at));
    let area = camera.area;
    let bounds = others.iter().fold(Rect::from_corners(point, point), |bounds, &square| {
        bounds.union_point(camera.to_screen(centre_of(square)))
    });
    let clear = bounds.inflate(0.7 * SQUARE / camera.in_world(1.0)).intersect(area);
    let across = (point.x - WIDTH / 2.0).min(area.max.x - WIDTH - 4.0).max(area.min.x + 4.0);
    let below = |card: El| column().centred().at(across, clear.max.y).width(WIDTH).with(card);
    let above = |card: El| {
        let strip = column().centred().at(across, area.min.y).size(WIDTH, clear.min.y - area.min.y);
        strip.style(|node| node.justify_content = JustifyContent::End).with(card)
    };
    // A spacer that can shrink lets the card slide up, rather than run off the foot of the board.
    let beside = |card: El, left: f32, align: AlignItems| {
        let spacer = row().style(|node| node.height = px((point.y - area.min.y - 30.0).max(6.0)));
        column()
            .at(left, area.min.y)
            .size(WIDTH, area.height() - 6.0)
            .style(|node| node.align_items = align)
            .with(spacer)
            .with(card)
    };
    let left = |card: El| beside(card, (clear.min.x - WIDTH).max(0.0), AlignItems::End);
    let right = |card: El| beside(card, clear.max.x, AlignItems::Start);
    let height = USUAL_HEIGHT.max(LINE_HEIGHT * lines as f32);
    let fits_right = !has_lesson || area.max.x - clear.max.x >= WIDTH;
    let sides: [(bool, f32, Put); 4] = [
        (area.max.y - clear.max.y >= height, clear.max.y - point.y, &below),
        (clear.min.y - area.min.y >= height, point.y - clear.min.y, &above),
        (fits_right, clear.max.x - point.x, &right),
        (clear.min.x - area.min.x + ROSTER_WIDTH >= WIDTH || !fits_right, point.x - clear.min.x, &left),
    ];
    let nearest = sides.into_iter().min_by_key(|&(has_room, gap, _)| (!has_room, gap.round() as i32));
    nearest.map_or(&right as Put, |(.., put)| put)(card.rigid())
}
