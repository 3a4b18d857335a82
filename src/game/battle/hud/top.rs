//! The top bar, with the round, the turn order and the score.

use bevy::prelude::*;

use super::turn_order;
use crate::battle::View;
use crate::content::{Atmosphere, Side};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::{Dialog, Shown};
use crate::game::battle::selection::Mode;
use crate::game::ui::*;
use crate::game::words::{mission, objective, side_name};
use crate::matches::{Match, RIVALS};

pub(super) fn layout(battle: &Shown) -> El {
    let escape = if battle.selection.line_up.is_some() {
        Command::LineUp(false)
    } else if battle.selection.mode == Mode::USUAL {
        Command::Show(Some(Dialog::Pause))
    } else {
        Command::Arm(Mode::USUAL)
    };
    let bar = row().height(46.0).pad(14.0, 0.0).gap(10.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1))).solid();
    bar.with(left(battle))
        .with(turn_order::layout(&battle.playback.view))
        .with(right(battle))
        .with(hotkey(KeyCode::Escape, escape))
}

fn left(battle: &Shown) -> El {
    let view = &battle.playback.view;
    let round = match view.progress.round {
        0 => say!(hud_set_up),
        round => say!(hud_round, round, rounds = view.level.rounds),
    };
    let air = match view.level.atmosphere {
        Atmosphere::Air => None,
        Atmosphere::Vacuum => Some(say!(hud_no_air)),
        Atmosphere::Alien => Some(say!(hud_alien_air)),
    };
    let series = battle.seat.status.standing.clone();
    row()
        .gap(14.0)
        .grow()
        .clipped()
        .with(title(&view.level.name, 15.0).one_line().rigid())
        .with(text(round, 14.0).colour(MUTED).one_line())
        .with_all(air.map(|air| picture("icons/air", 20.0).colour(FROST).hint(air)))
        .with_all(series.as_ref().filter(|series| series.best_of > 1).map(races_won))
}

fn races_won(series: &Match) -> El {
    let wins = |side| text(series.wins(side).to_string(), 15.0).bold().one_line().colour(side_colour(side));
    let [one, other] = RIVALS.map(wins);
    row()
        .gap(4.0)
        .rigid()
        .hint(say!(hud_races_won, best_of = series.best_of))
        .with(picture("icons/trophy", 15.0).colour(MUTED))
        .with(one)
        .with(note("–"))
        .with(other)
}

fn right(battle: &Shown) -> El {
    let view = &battle.playback.view;
    let mut right = row().gap(14.0).grow().style(|node| {
        node.justify_content = JustifyContent::End;
        node.min_width = Val::Auto;
    });
    if view.rules.is_race || view.rules.crews_last {
        right = right.with_all(view.level.team_sides().map(|side| score(view, side)));
    }
    right = right.with(text(objective(view), 14.0).bold().one_line().rigid().hint(mission(&view.level)));
    right = right.with_all(battle.exits.shortcut());
    let menu = row().size(34.0, 30.0).centred().round(6.0).with(picture("icons/menu", 22.0));
    right.with(menu.on(Command::Show(Some(Dialog::Pause))).hint(say!(hud_menu)))
}

/// The worth of the counters and prizes that a team has yet to bank.
fn carried(view: &View, side: Side) -> i32 {
    let mut points = 0;
    for carrier in view.figures.iter().filter(|figure| figure.side == side) {
        points += carrier.counters.iter().sum::<i32>();
        for (prize, state) in view.level.objectives.iter().zip(&view.progress.objectives) {
            if state.carrier == Some(carrier.id) {
                points += prize.points;
            }
        }
    }
    points
}

/// What a team has banked, and beside it what it carries.
fn score(view: &View, side: Side) -> El {
    let banked = view.progress.score.get(&side).copied().unwrap_or(0);
    let carried = carried(view, side);
    let name = side_name(&view.level, side);
    let hint = if view.rules.raiders.is_some() {
        say!(hud_score_kills, side = name)
    } else {
        say!(hud_score_points, side = name, banked, carried)
    };
    row()
        .gap(5.0)
        .rigid()
        .hint(hint)
        .with(badge(view.level.livery(side), 15.0))
        .with(text(banked.to_string(), 16.0).bold().colour(side_colour(view.level.livery(side))))
        .when(carried > 0, |score| score.with(text(format!("+{carried}"), 14.0).bold().one_line().colour(AMBER)))
}
