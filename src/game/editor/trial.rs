//! Simulating the level while the editor stays live: who wins, what happens, where figures fall, and what would balance it.

use std::collections::BTreeMap;
use web_time::Instant;

use bevy::prelude::*;

use super::Editor;
use super::actions::EditorAction;
use super::document::Document;
use super::form::{Change, describe};
use crate::battle::Ending;
use crate::board::Square;
use crate::content::{Level, Side, count};
use crate::game::background::Background;
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::game::words::{sentence, shortened, side_name};
use crate::play::{Balance, EntryRecord, Game, Games, default_seats, interval, percentile, ratio_for, wins_by_entry};
use crate::save::Player;
use crate::workshop::Place;

const GAMES: usize = 200;
/// A search for a ratio tries at most so many, with so many games at each.
const RATIOS: usize = 7;
const GAMES_A_RATIO: usize = 100;
/// No side of a fair level wins more than this share.
const LOPSIDED: f64 = 0.75;

/// Whose dead the heat map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    Salvagers,
    Defenders,
}

/// A search for the ratio that gives the teams a share of wins.
struct Search {
    wanted: f64,
    /// The shares at the ratios that have been tried, in order.
    shares: Vec<f64>,
    /// Whether a team won each game at the ratio that is being tried.
    wins: Vec<bool>,
}

impl Search {
    /// The answer, or else the ratio to try next.
    fn answer(&self) -> Result<Balance, f64> {
        let mut known = self.shares.iter();
        ratio_for(self.wanted, |ratio| known.next().copied().ok_or(ratio))
    }

    fn take_in(&mut self, games: &[Game]) {
        self.wins.extend(
            games.iter().map(|game| game.outcome.and_then(|outcome| outcome.winner).is_some_and(Side::is_team)),
        );
        if self.wins.len() == GAMES_A_RATIO {
            self.shares.push(self.wins.drain(..).filter(|&is_won| is_won).count() as f64 / GAMES_A_RATIO as f64);
        }
    }
}

pub struct Trial {
    playing: Background<Games>,
    games: Vec<Game>,
    search: Option<Search>,
    /// The search's games: those that are over, and all that there will be.
    searched: [usize; 2],
    ratio: Option<f64>,
    /// Why the search found none.
    failure: Option<String>,
    started: Instant,
    /// The level that the games are of, and what to call each of its events and objectives.
    level: Level,
    names: [Vec<String>; 2],
    origin: Square,
    pub shown: Heat,
}

impl Trial {
    /// The same games as `derelict simulate --games 200 --seed 1`, perhaps after a search for the ratio that gives a share of wins.
    pub fn start(document: &Document, wanted_share: Option<i32>) -> Self {
        let names = |kind| {
            document
                .outline
                .tables(&[kind])
                .iter()
                .map(|table| describe(&document.outline, table, &document.level))
                .collect()
        };
        Self {
            playing: default(),
            search: wanted_share.map(|share| Search {
                wanted: f64::from(share) / 100.0,
                shares: Vec::new(),
                wins: Vec::new(),
            }),
            games: Vec::new(),
            searched: [0, wanted_share.map_or(0, |_| RATIOS * GAMES_A_RATIO)],
            ratio: None,
            failure: None,
            started: Instant::now(),
            level: document.level.clone(),
            names: ["objective", "event"].map(names),
            origin: document.origin(),
            shown: Heat::Salvagers,
        }
    }

    pub fn is_running(&self) -> bool {
        self.games.len() < GAMES
    }

    fn catch_up(&mut self) {
        match (self.playing.take(), &mut self.search) {
            (Some(games), Some(search)) => {
                search.take_in(&games);
                self.searched[0] += games.len();
            }
            (games, _) => self.games.extend(games.into_iter().flatten()),
        }
        if self.playing.is_working() || !self.is_running() {
            return;
        }
        if let Some(Ok(balance)) = self.search.as_ref().map(Search::answer) {
            (self.search, self.searched[1]) = (None, self.searched[0]);
            if balance.is_found(GAMES_A_RATIO) {
                self.ratio = Some(balance.ratio);
                self.level.defender_ratio = balance.ratio;
            } else {
                self.failure = Some(sentence(&balance.failure()));
            }
        }
        // The search has seeds of its own, so that the games which follow it test its answer.
        let (defender_ratio, seeds) = match &self.search {
            Some(search) => (
                search.answer().map_or_else(|next| next, |balance| balance.ratio),
                GAMES + search.wins.len()..GAMES + GAMES_A_RATIO,
            ),
            None => (self.level.defender_ratio, self.games.len()..GAMES),
        };
        let level = Level { defender_ratio, ..self.level.clone() };
        let seeds = seeds.map(|index| index as u64 + 1).collect();
        self.playing = Background::of(Games { seats: default_seats(&level, Player::Normal), level, seeds });
    }

    /// How many have fallen on each square.
    pub fn graves(&self) -> BTreeMap<Square, usize> {
        let mut graves = BTreeMap::new();
        let all = self.games.iter().flat_map(|game| &game.graves);
        all.filter(|(_, side)| side.is_team() == (self.shown == Heat::Salvagers))
            .for_each(|&(at, _)| *graves.entry(at).or_default() += 1);
        graves
    }

    fn share(&self, of: impl Fn(&Game) -> bool) -> f64 {
        self.games.iter().filter(|game| of(game)).count() as f64 / self.games.len().max(1) as f64
    }

    fn progress(&self) -> El {
        let done = self.searched[0] + self.games.len();
        let all = self.searched[1] + GAMES;
        let seconds = (self.started.elapsed().as_secs_f64() * (all - done) as f64 / done.max(1) as f64).ceil() as usize;
        let left = match seconds {
            _ if done == 0 => "starting".into(),
            ..90 => format!("about {seconds} s left"),
            _ => format!("about {} left", count(seconds.div_ceil(60), "minute")),
        };
        let doing = if self.searched[0] < self.searched[1] {
            "Trying ratios".into()
        } else {
            format!("{} of {GAMES} games", self.games.len())
        };
        column().gap(2.0).with(fact(doing, left, MUTED)).with(meter(done as f64 / all as f64, MUTED))
    }

    fn results(&self) -> Vec<El> {
        let level = &self.level;
        let played = self.games.len();
        let wins = |side| self.share(|game| game.outcome.is_some_and(|outcome| outcome.winner == Some(side)));
        let rate = |side: Side| {
            let (low, high) = interval((wins(side) * played as f64).round() as usize, played);
            let figures = format!("{:.0}% ({low:.0}–{high:.0})", 100.0 * wins(side));
            column()
                .gap(2.0)
                .with(fact(side_name(level, side), figures, side_colour(side)))
                .with(meter(wins(side), side_colour(side)))
        };
        let unfinished = self
            .games
            .iter()
            .filter(|game| game.outcome.is_some_and(|outcome| outcome.ending == Ending::RoundLimit))
            .count();
        let median = percentile(self.games.iter().map(|game| game.rounds).collect(), 0.5);
        let entries = wins_by_entry(&self.games);
        let share_of = |entry: &EntryRecord| entry.wins as f64 / entry.games as f64;
        let by_entry = entries.iter().map(|entry| {
            fact(format!("From the entry at {}", entry.at), format!("{:.0}%", 100.0 * share_of(entry)), INK)
        });
        let side = level.sides().find(|&side| wins(side) > LOPSIDED).map(|side| side_name(level, side).to_owned());
        let entry = entries.iter().find(|entry| share_of(entry) > LOPSIDED);
        let favoured = side.or(entry.map(|entry| format!("the entry at {}", entry.at)));
        let verdict = (!self.is_running()).then(|| match favoured {
            Some(favoured) => text(format!("Lopsided: over 75% to {favoured}"), 13.0).colour(AMBER),
            None if level.is_race() => text("Fair: no side or entry wins over 75%", 13.0).colour(GREEN),
            None => text("Fair: no side wins over 75%", 13.0).colour(GREEN),
        });
        let length = note(format!("Median {}; {unfinished} ran out of rounds", count(median as usize, "round")));
        level.sides().map(rate).chain(by_entry).chain([length]).chain(verdict).chain([self.tallies()]).collect()
    }

    /// How often each objective was met, and each event happened.
    fn tallies(&self) -> El {
        let lists: [fn(&Game) -> &[bool]; 2] = [|game| &game.objectives_met, |game| &game.events_happened];
        let lines = self.names.iter().zip([AMBER, PURPLE]).zip(lists).flat_map(|((names, colour), of)| {
            names.iter().enumerate().map(move |(index, name)| {
                let share = format!("{:.0}%", 100.0 * self.share(|game| of(game).get(index) == Some(&true)));
                let name = text(shortened(&format!("{}. {name}", index + 1), 36), 12.0).one_line().colour(colour);
                row().spread().rigid().with(name).with(text(share, 12.0).bold().one_line())
            })
        });
        column().with_all(lines)
    }

    pub fn panel(&self, document: &Document, wanted_share: i32) -> El {
        let level = &document.level;
        let ratio = document.level.defender_ratio;
        let is_stale = self.level != Level { defender_ratio: self.ratio.unwrap_or(ratio), ..level.clone() };
        let stale = is_stale.then(|| text("From before your changes. F6 runs it again", 13.0).colour(AMBER));
        let found = self.ratio.filter(|&found| found != ratio).map(|found| {
            let take = chip("Use it", Change::of([Place::of("defender_ratio").set(found)])).height(24.0).border(CYAN);
            row().spread().with(text(format!("With a ratio of {found}"), 13.5).bold()).with(take)
        });
        let fixed = (level.is_fixed(Side::Defender) || level.sides().all(Side::is_team))
            .then_some("This level draws no defenders");
        let aim = small_stepper("Teams", format!("win {wanted_share}%"), |by| {
            EditorAction::Aim((wanted_share + 5 * by).clamp(5, 95))
        });
        let balance = chip("Find ratio", EditorAction::Balance)
            .height(24.0)
            .hint("Searches for the defenders' ratio that gives this");
        let heat = [(Heat::Salvagers, "Salvagers"), (Heat::Defenders, "Defenders")].map(|(heat, name)| {
            chip(name, EditorAction::ShowHeat(Some(heat))).height(24.0).when(heat == self.shown, chosen)
        });
        let close = chip("×", EditorAction::ShowHeat(None)).height(22.0).hint("Stops, and closes this");
        (column().gap(6.0))
            .with(row().spread().with(heading(&format!("{GAMES} games, AI against AI"))).with(close))
            .with_all(self.is_running().then(|| self.progress()))
            .with_all(found)
            .with_all(self.failure.as_ref().map(|failure| text(failure, 13.0).colour(AMBER)))
            .with_all(if self.games.is_empty() { Vec::new() } else { self.results() })
            .with_all(stale)
            .with(column().gap(6.0).with(aim).with(balance).off(fixed))
            .with(
                row()
                    .gap(6.0)
                    .with(note("Deaths").grow())
                    .with_all(heat)
                    .hint("The redder a square, the more figures fell on it"),
            )
    }
}

fn meter(share: f64, colour: Color) -> El {
    row().fill(SPACE).with(row().height(5.0).fill(colour).style(|node| node.width = percent(100.0 * share)))
}

/// A trial outlasts a change, for comparison, unless its squares have moved.
pub fn gather(mut editor: ResMut<Editor>, mut activity: ResMut<Activity>) {
    activity.has_board = true;
    activity.is_working |= editor.trial.as_ref().is_some_and(Trial::is_running);
    let origin = editor.document.origin();
    editor.trial.take_if(|trial| trial.origin != origin);
    editor.trial.iter_mut().for_each(Trial::catch_up);
}
