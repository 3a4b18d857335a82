//! The coach's card in the report: the chart, the turning points, and what can be done with each.

use bevy::prelude::*;

use super::chart;
use crate::game::Phase;
use crate::game::battle::screen::{BattleScreen, Controls};
use crate::game::navigation::{Screen, StartLesson};
use crate::game::ui::*;
use crate::game::words::{percent as chance, plan};
use crate::seat::{Request, Review, Turned, TurningPoint};

/// Two mean chances that are closer than this may differ only by the luck of the trials.
const ALIKE: f64 = 0.04;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Coaching>().init_resource::<Opened>();
    app.add_systems(OnEnter(Screen::Report), ask);
    app.add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Report)));
}

/// Each is of one of the turning points, by its place among them.
#[derive(Message, Clone, PartialEq)]
enum Coaching {
    Toggle(usize),
    Watch(usize),
    ShowExpert(usize),
    PlayOn(usize),
}

/// The turning point that is told in full.
#[derive(Resource, Default)]
pub(super) struct Opened(Option<usize>);

/// The judge has learned nothing of lessons, or of the town's wall. A battle online is reviewed from its kept replay.
fn has_a_coach(battle: &BattleScreen) -> bool {
    let level = &battle.seat.view().level;
    StartLesson::of(&level.id).is_none() && !level.is_wall() && !battle.seat.is_online()
}

fn ask(battle: Res<BattleScreen>, mut opened: ResMut<Opened>) {
    if has_a_coach(&battle) && battle.seat.status.review.is_none() {
        opened.0 = None;
        battle.line.send(Request::Review);
    }
}

fn obey(
    mut actions: MessageReader<Coaching>,
    mut battle: Controls,
    mut opened: ResMut<Opened>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let Some(review) = battle.screen.seat.status.review.clone() else { continue };
        match *action {
            _ if battle.screen.line.is_waiting() => {}
            Coaching::Toggle(index) => opened.0 = (opened.0 != Some(index)).then_some(index),
            Coaching::Watch(index) => {
                battle.begin_replay(None);
                battle.playback.rewind(&battle.screen.seat, review.turning_points[index].events_before);
                commands.set_state(Screen::Battle);
            }
            Coaching::ShowExpert(index) => {
                battle.show_expert(index);
                commands.set_state(Screen::Battle);
            }
            Coaching::PlayOn(index) => {
                battle.screen.line.send(Request::PlayOn(review.turning_points[index].orders_before))
            }
        }
    }
}

pub(super) fn layout(battle: &BattleScreen, opened: &Opened) -> Option<El> {
    let frame = card().rigid().gap(6.0).with(heading(say!(coach_chart)));
    let Some(review) = &battle.seat.status.review else {
        let waiting = row().centred().height(chart::HEIGHT + 54.0).with(note(say!(coach_reviewing)));
        return (has_a_coach(battle) && battle.line.is_busy()).then(|| frame.with(waiting));
    };
    if review.chances.len() < 2 {
        return None;
    }
    let marker = |index: usize| {
        let number = text((index + 1).to_string(), 12.0).bold().one_line().colour(AMBER);
        let shade = AMBER.with_alpha(if opened.0 == Some(index) { 0.12 } else { 0.03 });
        column()
            .style(|node| node.align_items = AlignItems::Center)
            .fill(shade)
            .on(Coaching::Toggle(index))
            .with(number)
    };
    let told = opened.0.and_then(|index| Some(in_full(battle, index, review.turning_points.get(index)?)));
    Some(frame.with(chart::layout(review, marker)).with(summaries(review, opened)).with_all(told))
}

fn summaries(review: &Review, opened: &Opened) -> El {
    let summary = |(index, point): (usize, &TurningPoint)| {
        let number = index + 1;
        let round = point.before.round;
        let from = chance(point.before.of_winning);
        let to = chance(point.after);
        let label = match point.turned() {
            Turned::ByDice => say!(coach_point_dice, number, round, from, to),
            Turned::ByDecision => say!(coach_point_decision, number, round, from, to),
        };
        let colour = if point.is_for_the_better() { GREEN } else { RED };
        chip(label, Coaching::Toggle(index)).grow().border(colour).when(opened.0 == Some(index), chosen)
    };
    row().gap(6.0).wrapping().with_all(review.turning_points.iter().enumerate().map(summary))
}

fn in_full(battle: &BattleScreen, index: usize, point: &TurningPoint) -> El {
    let status = &battle.seat.status;
    let toll = say!(coach_toll, own = point.own_fallen, others = point.other_fallen);
    let mean = chance(point.as_played);
    let cause = match point.turned() {
        Turned::ByDice => say!(coach_was_dice, good = point.is_for_the_better(), mean),
        Turned::ByDecision => say!(coach_was_decision, good = point.is_for_the_better(), mean),
    };
    let experts = chance(point.as_expert);
    let comparison = if point.as_expert > point.as_played + ALIKE {
        say!(coach_expert_better, experts)
    } else if point.as_expert < point.as_played - ALIKE {
        say!(coach_expert_worse, experts)
    } else {
        say!(coach_expert_alike, experts)
    };
    let may_not_play_on = if !status.stands_alone {
        Some(say!(coach_result_stands))
    } else {
        (!status.is_solo).then(|| say!(coach_needs_one_player))
    };
    let play_on = chip(say!(coach_play_on), Coaching::PlayOn(index)).hint(say!(coach_play_on_hint));
    let buttons = row()
        .gap(6.0)
        .wrapping()
        .with(chip(say!(coach_watch_it), Coaching::Watch(index)))
        .with(chip(say!(coach_show_expert), Coaching::ShowExpert(index)).hint(plan(point.experts_stance)))
        .with(play_on.border(CYAN).off(may_not_play_on));
    column().gap(5.0).with_all([toll, cause, comparison].map(|words| text(words, 14.0))).with(buttons)
}
