//! The coach's hint: its button, its words, and its marks on the board.

use bevy::prelude::*;

use crate::battle::{Figure, Order, Prompt, Turn, View};
use crate::board::Square;
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::board::{Canvas, Depth, Mark, centre_of};
use crate::game::navigation::StartLesson;
use crate::game::pacing::Pulse;
use crate::game::ui::*;
use crate::game::words::{advised, advised_because};
use crate::save::Settings;

/// Of the words, on the smallest board.
const WIDEST: f32 = 520.0;

/// A lesson says what to do itself.
pub(super) fn button(battle: &Shown, settings: &Settings) -> Option<El> {
    let is_lesson = StartLesson::of(&battle.playback.view.level.id).is_some();
    if !battle.seat.status.is_solo || battle.replay.is_some() || is_lesson {
        return None;
    }
    let is_open = |view: &View| !matches!(&view.prompt, Some(Prompt::Question(asked)) if asked.fate_offer.is_some());
    let may_ask = battle.selection.live().is_some_and(is_open);
    let label = if may_ask && battle.line.is_host_working() { say!(coach_thinking) } else { say!(coach_hint) };
    let button = chip(label, Command::Hint)
        .with(text(Bind::Hint.label(settings), 11.0).bold().colour(MUTED))
        .hint(say!(coach_hint_hint))
        .repeatable();
    // While Fate is offered, the digits answer that.
    Some(if may_ask { button.bind(Bind::Hint) } else { button.off(Some(say!(pause_only_in_your_turn))) })
}

/// What a strip over the board says of it.
pub(super) fn advice(battle: &Shown, view: &View) -> Option<[El; 2]> {
    let hint = battle.seat.status.hint.as_ref()?;
    let words = column()
        .with(text(advised(view, &hint.order), 14.0).bold().colour(AMBER).no_wider_than(WIDEST))
        .with(text(advised_because(hint), 13.0).no_wider_than(WIDEST));
    let follow = chip(say!(coach_follow), Command::Order(hint.order.clone()));
    Some([words, follow.border(AMBER).rigid().repeatable()])
}

/// A ring on whoever is to act, and brackets on where.
pub(super) fn paint(battle: Shown, clock: Res<Pulse>, mut canvas: ResMut<Canvas>) {
    if !battle.playback.is_idle() {
        return;
    }
    let Some(view) = battle.selection.live() else { return };
    let Some(hint) = &battle.seat.status.hint else { return };
    let swell = 6.0 * (clock.0 * 3.0).sin();
    for actor in view.own().filter(|figure| is_concerned(view, &hint.order, figure)) {
        canvas.put(Depth::Marks, Mark::new("effects/ring", centre_of(actor.at)).sized(88.0 + swell).tinted(AMBER));
    }
    if let Order::Move { path: Some(path), .. } = &hint.order {
        for &step in path {
            canvas.put(Depth::Air, Mark::new("effects/dot", centre_of(step)).sized(56.0).tinted(AMBER));
        }
    }
    if let Some(at) = place_of(view, &hint.order) {
        canvas.put(Depth::Marks, Mark::new("effects/brackets", centre_of(at)).sized(76.0 + swell).tinted(AMBER));
    }
}

fn is_concerned(view: &View, order: &Order, figure: &Figure) -> bool {
    match *order {
        Order::Activate { squad: Some(squad), .. } => figure.squad == squad && figure.turn == Turn::Ready,
        Order::Activate { room: Some(room), .. } => {
            view.deck().section_at(figure.at) == view.deck().section_at(room) && figure.turn == Turn::Ready
        }
        _ => order.figure() == Some(figure.id),
    }
}

fn place_of(view: &View, order: &Order) -> Option<Square> {
    match *order {
        Order::Move { to: at, .. } | Order::Blast { at, .. } | Order::Use { at, .. } => Some(at),
        Order::Open { door, .. } | Order::Close { door, .. } | Order::Break { door, .. } => Some(door),
        Order::Shoot { target, .. } | Order::Fight { target, .. } | Order::Give { target, .. } => {
            view.figure(target).map(|target| target.at)
        }
        Order::PatchUp { target, .. } | Order::Carry { target, .. } => view.fallen_figure(target).map(|one| one.at),
        Order::Choose { option } => match view.prompt.as_ref()? {
            Prompt::Question(question) => question.options.get(option)?.square(),
            Prompt::Activate | Prompt::Act => None,
        },
        _ => None,
    }
}
