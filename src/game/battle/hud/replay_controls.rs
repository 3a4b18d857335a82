//! The controls of a replay, in place of the action bar.

use bevy::prelude::*;

use crate::content::Side;
use crate::game::battle::commands::Command;
use crate::game::battle::playback::Playback;
use crate::game::battle::screen::Shown;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::{plan, side_name};
use crate::save::{SPEEDS, Settings};

pub(super) fn layout(battle: &Shown, is_paused: bool, settings: &Settings) -> El {
    let round = battle.playback.view.progress.round;
    let play = if battle.playback.is_idle() {
        primary(say!(hud_replay_again), Command::Seek(0))
    } else if is_paused {
        primary(say!(hud_replay_play), Command::Pause(false))
    } else {
        primary(say!(hud_replay_pause), Command::Pause(true))
    };
    let step = button(say!(hud_replay_step), Command::Step);
    let back = button(say!(hud_replay_back), Command::Seek(round - 1));
    let forward = button(say!(hud_replay_forward), Command::Seek(round + 1));
    let is_over = battle.seat.is_over();
    row()
        .with(play.width(140.0).key(KeyCode::Space).hint(say!(hud_replay_play_hint)).repeatable())
        .with(step.key(KeyCode::Period).hint(say!(hud_replay_step_hint)).repeatable())
        .with(back.key(KeyCode::PageUp).hint(say!(hud_replay_back_hint)).repeatable())
        .with(forward.key(KeyCode::PageDown).hint(say!(hud_replay_forward_hint)).repeatable())
        .with(spacer())
        .with(options(battle, settings))
        .with(spacer())
        .with(button(say!(hud_replay_report), Screen::Report).off((!is_over).then(|| say!(hud_replay_not_over))))
        .with(button(say!(hud_replay_leave), battle.exits.home()))
}

/// While what `expert` would have done at a turning point is shown.
pub(super) fn what_if(battle: &Shown, index: usize) -> El {
    let point = battle.seat.status.review.as_ref().and_then(|review| review.turning_points.get(index));
    let Some(point) = point else { return row() };
    let words = column()
        .grow()
        .with(text(say!(coach_what_if, round = point.before.round), 16.0).bold().colour(AMBER))
        .with(note(plan(point.experts_stance)));
    row()
        .with(words)
        .with(button(say!(hud_replay_again), Command::ShowExpert(index)).key(KeyCode::Space))
        .with(primary(say!(hud_replay_report), Screen::Report).key(KeyCode::Enter))
}

fn options(battle: &Shown, settings: &Settings) -> El {
    let view = &battle.playback.view;
    let change_speed = |by| Settings { speed: cycled(&SPEEDS, settings.speed, by), ..settings.clone() };
    let speed = stepper(say!(hud_replay_speed), format!("{}×", settings.speed), change_speed);

    let may_see = |side: &Side| battle.seat.may_view_as(*side);
    let sides: Vec<_> = view.level.sides().filter(may_see).collect();
    let change_side = |by| Command::ViewAs(cycled(&sides, view.side, by));
    let side = stepper(say!(hud_replay_view_of), side_name(&view.level, view.side), change_side);
    column().width(250.0).gap(5.0).with(speed).with(side.off((sides.len() < 2).then(|| say!(hud_replay_secret))))
}

/// A bar of the rounds, and over it a skull for each salvager who fell. A click on either goes there.
pub(super) fn timeline(playback: &Playback) -> El {
    let now = row().at(0.0, 18.0).size(3.0, 28.0).fill(CYAN).style(|node| node.left = share(playback, playback.shown));
    let bar = row().grow().height(46.0).with_all(rounds(playback)).with_all(skulls(playback)).with(now);
    row().pad(16.0, 4.0).round(8.0).fill(PANEL.with_alpha(0.92)).solid().with(bar)
}

/// How much of the timeline so many events take.
fn share(playback: &Playback, events: usize) -> Val {
    percent(100.0 * events as f32 / playback.timeline.length.max(1) as f32)
}

fn rounds(playback: &Playback) -> Vec<El> {
    let timeline = &playback.timeline;
    let mut parts = Vec::new();
    for (index, mark) in timeline.rounds.iter().enumerate() {
        let end = timeline.rounds.get(index + 1).map_or(timeline.length, |next| next.start);
        let fill = if mark.start <= playback.shown { CHOSEN } else { CARD };
        let part = row().centred().at(0.0, 22.0).height(20.0).clipped().fill(fill).style(|node| {
            node.left = share(playback, mark.start);
            node.width = share(playback, end - mark.start);
        });
        let number = text(mark.round.to_string(), 11.0).colour(MUTED).one_line();
        parts.push(part.edge(FAINT, UiRect::left(px(1))).on(Command::Seek(mark.round)).with(number));
    }
    parts
}

/// Skulls that would overlap are spread back from the end.
fn skulls(playback: &Playback) -> Vec<El> {
    let gap = playback.timeline.length / 42;
    let mut place = usize::MAX;
    let mut skulls = Vec::new();
    for death in playback.timeline.deaths.iter().rev() {
        place = death.before.min(place.saturating_sub(gap));
        let mark = row().at(0.0, 1.0).round(4.0).style(|node| {
            node.left = share(playback, place);
            node.margin.left = px(-9);
        });
        let skull = picture("icons/skull", 18.0).colour(side_colour(playback.view.level.livery(death.side)));
        skulls.push(
            mark.on(Command::SeekEvent(death.before)).hint(say!(hud_replay_death, name = death.name)).with(skull),
        );
    }
    skulls
}
