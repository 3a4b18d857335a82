//! Where the card at the cursor goes: clear of the figure, its path, its line of fire and its blast.

use bevy::prelude::*;

use super::{log, roster};
use crate::board::Square;
use crate::game::battle::intent::Attack;
use crate::game::battle::outlook::Outlook;
use crate::game::battle::preview::Preview;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, SQUARE, centre_of};
use crate::game::ui::{El, column, row};

/// It fits over the log, so there is always somewhere clear to put it.
pub(super) const WIDTH: f32 = log::WIDTH - 4.0;
/// A little more than a line of the card takes, and the least room that any card is given.
const LINE_HEIGHT: f32 = 25.0;
const USUAL_HEIGHT: f32 = 215.0;

pub(super) fn squares_concerned(battle: &Shown, preview: &Preview) -> Vec<Square> {
    let intent = match &preview.intent {
        Some(intent) if !intent.orders.is_empty() && (intent.refusal.is_none() || intent.attack.is_some()) => intent,
        _ => return preview.hovered_danger.risks.keys().chain(&preview.hovered_cover).copied().collect(),
    };
    let view = &battle.playback.view;
    let catalogue = &view.level.catalogue;
    let mut squares: Vec<_> = intent.walk.iter().map(|step| step.at).collect();
    squares.extend(&intent.marked);
    if let Some(actor) = battle.selection.figure() {
        squares.push(actor.at);
        squares.extend(view.enemies().map(|enemy| enemy.at).filter(|&at| actor.at.radius_to(at) <= 1));
    }
    if let Some(Attack::Area { weapon, throw, landings }) = &intent.attack {
        let is_at_risk =
            |&at: &Square| throw.chance_to_catch(&view.occupancy, catalogue.weapon(*weapon), landings, at) > 0.0;
        squares.extend(view.figures.iter().map(|figure| figure.at).filter(is_at_risk));
        squares.extend(&throw.squares);
    }
    if let Some(target) = view.figure_at(intent.at)
        && let Some(blast) = view.kind(target).on_death.blast
        && let Some(radius) = catalogue.weapon(blast).radius
    {
        squares.extend(intent.at.around(radius));
    }
    match &preview.outlook {
        Some(Outlook::Alone { targets, strikers, .. }) => {
            squares.extend(targets.iter().map(|target| target.enemy.at));
            squares.extend(strikers.iter().map(|striker| striker.at));
        }
        Some(Outlook::Squad { .. }) => squares.extend(view.acting().map(|figure| figure.at)),
        None => {}
    }
    squares
}

#[derive(Clone, Copy)]
enum Position {
    Below,
    Above,
    Right,
    Left,
}

/// On the screen.
struct Surroundings {
    cursor: Vec2,
    board: Rect,
    /// What the card must leave uncovered.
    clear: Rect,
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
    let cursor = camera.to_screen(centre_of(at));
    let mut bounds = Rect::from_corners(cursor, cursor);
    for &square in others {
        bounds = bounds.union_point(camera.to_screen(centre_of(square)));
    }
    let clear = bounds.inflate(0.7 * SQUARE / camera.in_world(1.0)).intersect(camera.area);
    let surroundings = Surroundings { cursor, board: camera.area, clear };

    let height = USUAL_HEIGHT.max(LINE_HEIGHT * lines as f32);
    let rank = |&position: &Position| {
        (!surroundings.has_room(position, height, has_lesson), surroundings.gap(position).round() as i32)
    };
    let best = [Position::Below, Position::Above, Position::Right, Position::Left].into_iter().min_by_key(rank);
    surroundings.put(card.rigid(), best.unwrap_or(Position::Right))
}

impl Surroundings {
    fn has_room(&self, position: Position, height: f32, has_lesson: bool) -> bool {
        let Self { board, clear, .. } = self;
        let fits_right = !has_lesson || board.max.x - clear.max.x >= WIDTH;
        match position {
            Position::Below => board.max.y - clear.max.y >= height,
            Position::Above => clear.min.y - board.min.y >= height,
            Position::Right => fits_right,
            Position::Left => clear.min.x - board.min.x + roster::WIDTH >= WIDTH || !fits_right,
        }
    }

    /// From the cursor to the card.
    fn gap(&self, position: Position) -> f32 {
        let Self { cursor, clear, .. } = self;
        match position {
            Position::Below => clear.max.y - cursor.y,
            Position::Above => cursor.y - clear.min.y,
            Position::Right => clear.max.x - cursor.x,
            Position::Left => cursor.x - clear.min.x,
        }
    }

    fn put(&self, card: El, position: Position) -> El {
        let Self { cursor, board, clear } = self;
        let left = (cursor.x - WIDTH / 2.0).min(board.max.x - WIDTH - 4.0).max(board.min.x + 4.0);
        match position {
            Position::Below => column().centred().at(left, clear.max.y).width(WIDTH).with(card),
            Position::Above => {
                let strip = column().centred().at(left, board.min.y).size(WIDTH, clear.min.y - board.min.y);
                strip.style(|node| node.justify_content = JustifyContent::End).with(card)
            }
            Position::Right => self.put_beside(card, clear.max.x, AlignItems::Start),
            Position::Left => self.put_beside(card, (clear.min.x - WIDTH).max(0.0), AlignItems::End),
        }
    }

    /// A spacer that can shrink lets the card slide up, rather than run off the foot of the board.
    fn put_beside(&self, card: El, left: f32, align: AlignItems) -> El {
        let Self { cursor, board, .. } = self;
        let spacer = row().style(|node| node.height = px((cursor.y - board.min.y - 30.0).max(6.0)));
        let strip = column().at(left, board.min.y).size(WIDTH, board.height() - 6.0);
        strip.style(|node| node.align_items = align).with(spacer).with(card)
    }
}
