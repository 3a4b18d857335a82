//! Simulating the level while the editor stays live: who wins, and where figures fall.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use rayon::prelude::*;

use super::Editor;
use super::actions::EditorAction;
use super::document::Document;
use crate::battle::{Ending, Setup};
use crate::board::Square;
use crate::content::Side;
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::game::words::{count, side_name};
use crate::play::default_seats;
use crate::play::{Game, interval, percentile, play_out};
use crate::save::Player;

const GAMES: usize = 200;
/// No side of a fair level wins more than this share.
const LOPSIDED: f64 = 0.75;

/// Whose dead the heat map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    Salvagers,
    Defenders,
}

pub struct Trial {
    /// The games stop when this is dropped.
    results: Mutex<Receiver<Game>>,
    games: Vec<Game>,
    revision: u32,
    origin: Square,
    pub shown: Heat,
}

impl Trial {
    /// The same games as `derelict simulate --games 200 --seed 1`.
    pub fn start(document: &Document) -> Self {
        let ((sender, results), level) = (channel(), document.level.clone());
        let play =
            move |seed| play_out(&Setup::new(level.clone(), seed as u64), &default_seats(&level, Player::Normal));
        rayon::spawn(move || _ = (1..=GAMES).into_par_iter().try_for_each(|seed| sender.send(play(seed)).ok()));
        Self {
            results: Mutex::new(results),
            games: Vec::new(),
            revision: document.revision,
            origin: document.origin(),
            shown: Heat::Salvagers,
        }
    }

    pub fn is_running(&self) -> bool {
        self.games.len() < GAMES
    }

    /// How many have fallen on each square.
    pub fn graves(&self) -> BTreeMap<Square, usize> {
        let mut graves = BTreeMap::new();
        let all = self.games.iter().flat_map(|game| &game.graves);
        all.filter(|(_, side)| side.is_team() == (self.shown == Heat::Salvagers))
            .for_each(|&(at, _)| *graves.entry(at).or_default() += 1);
        graves
    }

    pub fn panel(&self, document: &Document) -> El {
        let (level, is_stale) = (&document.level, self.revision != document.revision);
        let (played, outcomes) = (self.games.len(), || self.games.iter().filter_map(|game| game.outcome));
        let wins = |side| outcomes().filter(|outcome| outcome.winner == Some(side)).count();
        let share = |wins: usize| wins as f64 / played.max(1) as f64;
        let rate = |side: Side| {
            let (low, high) = interval(wins(side), played.max(1));
            let bar =
                row().height(5.0).fill(side_colour(side)).style(|node| node.width = percent(100.0 * share(wins(side))));
            let figures = format!("{:.0}%  ({low:.0}–{high:.0})", 100.0 * share(wins(side)));
            column()
                .gap(2.0)
                .with(fact(side_name(level, side), figures, side_colour(side)))
                .with(row().fill(SPACE).with(bar))
        };
        let unfinished = outcomes().filter(|outcome| outcome.ending == Ending::RoundLimit).count();
        let median = percentile(self.games.iter().map(|game| game.rounds).collect(), 0.5);
        let verdict = (played == GAMES).then(|| match level.sides().find(|&side| share(wins(side)) > LOPSIDED) {
            Some(side) => {
                text(format!("Lopsided: {} win over 75%", side_name(level, side).to_lowercase()), 13.0).colour(AMBER)
            }
            None => text("Fair: no side wins over 75%", 13.0).colour(GREEN),
        });
        let heat = [(Heat::Salvagers, "Salvagers"), (Heat::Defenders, side_name(level, Side::Defender))].map(
            |(heat, name)| chip(name, EditorAction::ShowHeat(Some(heat))).height(24.0).when(heat == self.shown, chosen),
        );
        let close = chip("×", EditorAction::ShowHeat(None)).height(22.0);
        card()
            .width(290.0)
            .gap(6.0)
            .fill(PANEL.with_alpha(0.94))
            .solid()
            .with(row().spread().with(heading(&format!("Wins in {played} of {GAMES} games"))).with(close))
            .with_all(level.sides().map(rate))
            .with(note(format!("Median {}; {unfinished} ran out of rounds", count(median as usize, "round"))))
            .with_all(if is_stale {
                Some(text("From before your changes. F6 runs it again", 13.0).colour(AMBER))
            } else {
                verdict
            })
            .with(
                row()
                    .gap(6.0)
                    .with(note("Deaths").grow())
                    .with_all(heat)
                    .hint("The redder a square, the more figures fell on it"),
            )
    }
}

/// A trial outlasts a change, for comparison, unless its squares have moved.
pub fn gather(mut editor: ResMut<Editor>, mut activity: ResMut<Activity>) {
    (activity.has_board, activity.is_working) = (true, editor.trial.as_ref().is_some_and(Trial::is_running));
    let origin = editor.document.origin();
    editor.trial.take_if(|trial| trial.origin != origin);
    if let Some(Trial { results, games, .. }) = &mut editor.trial {
        games.extend(results.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter());
    }
}
