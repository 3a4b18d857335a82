//! Simulating the level while the editor stays live: who wins, what happens, where figures fall, and what would balance it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use web_time::Instant;

use super::Editor;
use super::document::Document;
use super::form::describe;
use super::requests::Heat;
use crate::board::Square;
use crate::content::{Level, Side};
use crate::game::background::Background;
use crate::game::pacing::Activity;
use crate::play::{Balance, Game, Games, default_seats, ratio_for};
use crate::save::Player;

pub const GAMES: usize = 200;
/// A search for a ratio tries at most so many, with so many games at each.
const RATIOS: usize = 7;
const GAMES_A_RATIO: usize = 100;

/// A search for the ratio that gives the teams a share of wins.
struct Search {
    wanted: f64,
    /// The shares at the ratios that have been tried, in order.
    shares: Vec<f64>,
    /// Whether a team won each game at the ratio that is being tried.
    wins: Vec<bool>,
}

impl Search {
    fn new(per_cent: i32) -> Self {
        Self { wanted: f64::from(per_cent) / 100.0, shares: Vec::new(), wins: Vec::new() }
    }

    /// The answer, or else the ratio to try next.
    fn answer(&self) -> Result<Balance, f64> {
        let mut known = self.shares.iter();
        ratio_for(self.wanted, |ratio| known.next().copied().ok_or(ratio))
    }

    fn take_in(&mut self, games: &[Game]) {
        for game in games {
            self.wins.push(game.outcome.and_then(|outcome| outcome.winner).is_some_and(Side::is_team));
        }
        if self.wins.len() == GAMES_A_RATIO {
            let won = self.wins.iter().filter(|&&is_won| is_won).count();
            self.shares.push(won as f64 / GAMES_A_RATIO as f64);
            self.wins.clear();
        }
    }
}

pub struct Trial {
    playing: Background<Games>,
    pub games: Vec<Game>,
    search: Option<Search>,
    /// The search's games: those that are over, and all that there will be.
    pub search_games_played: usize,
    pub search_games: usize,
    /// What the search found.
    pub ratio: Option<f64>,
    /// The nearest that it came, if it found none.
    pub failure: Option<Balance>,
    pub started: Instant,
    /// The level that the games are of, and what to call each of its objectives and events.
    pub level: Level,
    pub objectives: Vec<String>,
    pub events: Vec<String>,
    origin: Square,
    pub shown: Heat,
}

impl Trial {
    /// The same games as `derelict simulate --games 200 --seed 1`, perhaps after a search for the ratio that gives a share of wins.
    pub fn start(document: &Document, wanted_share: Option<i32>) -> Self {
        let outline = &document.outline;
        let names =
            |kind| outline.tables(&[kind]).iter().map(|table| describe(outline, table, &document.level)).collect();
        Self {
            playing: default(),
            games: Vec::new(),
            search: wanted_share.map(Search::new),
            search_games_played: 0,
            search_games: if wanted_share.is_some() { RATIOS * GAMES_A_RATIO } else { 0 },
            ratio: None,
            failure: None,
            started: Instant::now(),
            level: document.level.clone(),
            objectives: names("objective"),
            events: names("event"),
            origin: document.origin(),
            shown: Heat::Salvagers,
        }
    }

    pub fn is_running(&self) -> bool {
        self.games.len() < GAMES
    }

    fn catch_up(&mut self) {
        if let Some(games) = self.playing.take() {
            if let Some(search) = &mut self.search {
                search.take_in(&games);
                self.search_games_played += games.len();
            } else {
                self.games.extend(games);
            }
        }
        if self.playing.is_working() || !self.is_running() {
            return;
        }
        if let Some(Ok(balance)) = self.search.as_ref().map(Search::answer) {
            self.end_search(balance);
        }
        self.playing = Background::of(self.next_games());
    }

    fn end_search(&mut self, balance: Balance) {
        self.search = None;
        self.search_games = self.search_games_played;
        if balance.is_found(GAMES_A_RATIO) {
            self.ratio = Some(balance.ratio);
            self.level.defender_ratio = balance.ratio;
        } else {
            self.failure = Some(balance);
        }
    }

    /// The search has seeds of its own, so that the games which follow it test its answer.
    fn next_games(&self) -> Games {
        let mut level = self.level.clone();
        let mut indices = self.games.len()..GAMES;
        if let Some(search) = &self.search {
            let (Ok(Balance { ratio, .. }) | Err(ratio)) = search.answer();
            level.defender_ratio = ratio;
            indices = GAMES + search.wins.len()..GAMES + GAMES_A_RATIO;
        }
        let seeds = indices.map(|index| index as u64 + 1).collect();
        Games { seats: default_seats(&level, Player::Normal), level, seeds }
    }

    /// How many have fallen on each square.
    pub fn graves(&self) -> BTreeMap<Square, usize> {
        let mut graves = BTreeMap::new();
        for &(at, side) in self.games.iter().flat_map(|game| &game.graves) {
            if side.is_team() == (self.shown == Heat::Salvagers) {
                *graves.entry(at).or_default() += 1;
            }
        }
        graves
    }

    /// Of the games so far.
    pub fn share(&self, of: impl Fn(&Game) -> bool) -> f64 {
        self.games.iter().filter(|game| of(game)).count() as f64 / self.games.len().max(1) as f64
    }
}

/// A trial outlasts a change, for comparison, unless its squares have moved.
pub fn gather(mut editor: ResMut<Editor>, mut activity: ResMut<Activity>) {
    activity.has_board = true;
    activity.is_working |= editor.trial.as_ref().is_some_and(Trial::is_running);
    let origin = editor.document.origin();
    editor.trial.take_if(|trial| trial.origin != origin);
    if let Some(trial) = &mut editor.trial {
        trial.catch_up();
    }
}
