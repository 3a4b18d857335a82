//! The result, and the after-action report.

mod advice;
#[cfg(target_family = "wasm")]
mod challenge;
mod chart;
mod coach;
mod heading;
mod tables;

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::award::Award;
use super::exits::{Finish, Onward};
use super::screen::{BattleScreen, Controls};
use crate::battle::{Ending, Event, Figure, Presence, Setup, View};
use crate::content::{FigureId, HiveTemperament, Side};
use crate::crew::Deeds;
use crate::game::Phase;
use crate::game::navigation::{Screen, draws};
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::game::words::temperament;
use crate::matches::Match;
use crate::save::Player;
use crate::seat::{BattleResult, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Onward>()
        .add_systems(OnEnter(Screen::Report), compile)
        .add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Report)));
    app.add_plugins(coach::plugin);
    draws(app, Screen::Report, draw);
    #[cfg(target_family = "wasm")]
    app.add_plugins(challenge::plugin);
}

/// A key that was meant for the battle's last moments must not skip its report.
const DEAF_FOR: Duration = Duration::from_millis(1200);

#[derive(Resource)]
struct Report {
    opened: Duration,
    view: View,
    /// The sides that people played.
    people: Vec<Side>,
    setup: Setup,
    temperament: Option<HiveTemperament>,
    figures: Vec<Figure>,
    deeds: BTreeMap<FigureId, Deeds>,
    award: Option<Award>,
    /// Under contract, they are lost for good.
    left_behind: Vec<FigureId>,
    /// The team of a contract left by its entry.
    has_pulled_out: bool,
    /// The button for the battle's link, once that is known.
    challenge: Option<El>,
    /// After a lone player's defeat.
    advice: Vec<String>,
    /// The level's last message, if it came with the end.
    last_words: Option<String>,
    /// Why its last rounds were not played, if they were spared.
    cut_short: Option<String>,
    /// With this race counted.
    standing: Option<Match>,
}

fn compile(battle: Res<BattleScreen>, time: Res<Time<Real>>, mut commands: Commands) {
    let Some(BattleResult { report: whole, setup }) = battle.seat.status.result.as_deref() else { return };
    let view = View::clone(battle.seat.view());
    let people = battle.seat.people();
    let winner = whole.outcome.winner;
    let is_won = winner.is_some_and(|winner| people.contains(&winner));
    let is_against_the_ai = people == [view.side] && !battle.seat.is_online();
    let is_lost = !is_won && is_against_the_ai && view.side.is_team() && view.level.town_battle.is_none();
    let is_out = |figure: &Figure| figure.side == view.side && figure.presence == Presence::Left;
    let has_pulled_out = is_lost
        && view.rules.pulls_out
        && whole.outcome.ending == Ending::NoSalvagers
        && whole.figures.iter().any(is_out);
    let is_hive_a_person = battle.seat.status.players.get(&Side::Defender) == Some(&Player::Human);
    let mut left_behind = Vec::new();
    if view.level.is_contract {
        left_behind.extend(view.level.team_sides().flat_map(|side| whole.left_behind(side)));
    }
    commands.insert_resource(Report {
        left_behind,
        has_pulled_out,
        advice: if is_lost && !has_pulled_out { advice::on(whole, &view) } else { Vec::new() },
        standing: battle.seat.status.standing.clone().map(|standing| standing.after(winner)),
        last_words: last_words(&whole.events),
        cut_short: cut_short(&whole.events),
        temperament: if is_hive_a_person { None } else { whole.temperament },
        deeds: whole.deeds(),
        figures: whole.figures.clone(),
        award: battle.award.clone(),
        challenge: None,
        opened: time.elapsed(),
        setup: setup.clone(),
        people,
        view,
    });
}

fn cut_short(events: &[Event]) -> Option<String> {
    let mut last_round = events.iter().rev().take_while(|event| !matches!(event, Event::Round { .. }));
    last_round.find_map(|event| match event {
        Event::Routed => Some(say!(ending_routed)),
        Event::ClearRun { .. } => Some(say!(ending_clear_run)),
        _ => None,
    })
}

fn last_words(events: &[Event]) -> Option<String> {
    for event in events.iter().rev() {
        match event {
            Event::Message { text } => return Some(text.clone()),
            Event::Round { .. } | Event::Paid { .. } | Event::Moved { .. } => break,
            _ => {}
        }
    }
    None
}

fn obey(mut actions: MessageReader<Onward>, mut battle: Controls, mut commands: Commands) {
    for action in actions.read() {
        match action {
            _ if battle.screen.line.is_waiting() => {}
            Onward::PlayAgain => battle.screen.line.send(Request::PlayAgain),
            Onward::WatchReplay => {
                battle.begin_replay(None);
                battle.playback.rewind(&battle.screen.seat, 0);
                commands.set_state(Screen::Battle);
            }
        }
    }
}

fn draw(
    report: Res<Report>,
    battle: Res<BattleScreen>,
    opened: Res<coach::Opened>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut layers: ResMut<Layers>,
) {
    let is_deaf = time.elapsed() < report.opened + DEAF_FOR;
    activity.is_working = is_deaf;
    let level = &report.view.level;
    let Some(outcome) = report.view.progress.outcome else { return };
    let finish = Finish {
        level: &report.setup.level,
        is_won: outcome.winner == Some(report.view.side),
        people: report.people.len(),
        standing: report.standing.as_ref(),
    };
    let buttons = battle.exits.onward(&finish).into_iter().map(|button| button.when(is_deaf, El::keyless));
    let scene = if level.town_battle.is_some() { ASH_TOWN } else { THE_WRECK };
    let body = row().stretched().gap(14.0).with(report.teams(coach::layout(&battle, &opened))).with(report.sides());
    layers.show(Layer::Screen, page_over(scene, report.heading(outcome), body, buttons));
}

impl Report {
    fn teams(&self, coach: Option<El>) -> El {
        let level = &self.view.level;
        let mut cards = Vec::from_iter(coach);
        if !self.advice.is_empty() {
            let name = heading(say!(result_what_went_wrong)).colour(AMBER);
            let advice = self.advice.iter().map(|words| text(words, 14.5));
            cards.push(card().rigid().gap(5.0).border(AMBER).with(name).with_all(advice));
        }
        for side in level.sides().filter(|side| side.is_team() || self.people.contains(side)) {
            cards.push(self.team(side));
        }
        if !level.lessons.is_empty() && !level.is_contract {
            cards.push(card().rigid().with(heading(say!(result_remember))).with(text(&level.briefing, 16.0)));
        }
        column().grow().gap(10.0).scrolling().with_all(cards)
    }

    fn sides(&self) -> El {
        let level = &self.view.level;
        let mut cards: Vec<_> = self.challenge.iter().cloned().map(El::rigid).collect();
        cards.extend(level.sides().map(|side| self.totals(side)));
        if let Some(hive) = self.temperament
            && level.lessons.is_empty()
        {
            cards.push(card().rigid().with(text(temperament(hive), 14.0).colour(PURPLE)));
        }
        // Every secret follows from the seed, so it is shown only now. A campaign shows its own when it is over.
        if level.town_battle.is_none() {
            let seed = note(say!(result_seed, seed = self.setup.seed.to_string()));
            cards.push(card().rigid().pad(14.0, 6.0).with(seed));
        }
        column().width(330.0).gap(10.0).scrolling().with_all(cards)
    }

    fn of(&self, side: Side) -> impl Iterator<Item = (&Figure, Deeds)> {
        let fielded = self.figures.iter().filter(move |figure| {
            figure.side == side && !matches!(figure.presence, Presence::Waiting | Presence::Scripted)
        });
        fielded.map(|figure| (figure, self.deeds.get(&figure.id).copied().unwrap_or_default()))
    }
}
