//! The tab that shows what the AI's games came to.

use bevy::prelude::*;

use crate::battle::Ending;
use crate::content::{Level, Side};
use crate::game::editor::form::Change;
use crate::game::editor::requests::{EditorAction, Heat};
use crate::game::editor::trial::{GAMES, Trial};
use crate::game::ui::*;
use crate::game::words::{self, shortened, side_name};
use crate::play::{Balance, EntryRecord, Game, PaceReport, interval, percentile, wins_by_entry};
use crate::workshop::Place;

/// No side of a fair level wins more than this share.
const LOPSIDED: f64 = 0.75;

/// `level` is as it now stands.
pub fn layout(trial: &Trial, level: &Level, wanted_share: i32) -> El {
    let close = chip("×", EditorAction::ShowHeat(None)).height(22.0).hint(say!(editor_close_games_hint));
    let head = row().spread().with(heading(say!(editor_games_title, games = GAMES))).with(close);
    let mut panel = column().gap(6.0).with(head);
    if trial.is_running() {
        panel = panel.with(progress(trial));
    }
    if let Some(ratio) = trial.ratio.filter(|&found| found != level.defender_ratio) {
        panel = panel.with(found_ratio(ratio));
    }
    if let Some(nearest) = trial.failure {
        panel = panel.with(no_ratio(nearest));
    }
    if !trial.games.is_empty() {
        panel = panel.with_all(results(trial));
    }
    let is_stale =
        trial.level != Level { defender_ratio: trial.ratio.unwrap_or(level.defender_ratio), ..level.clone() };
    if is_stale {
        panel = panel.with(text(say!(editor_games_stale), 13.0).colour(AMBER));
    }
    panel.with(balancing(level, wanted_share)).with(heat_choice(trial.shown))
}

/// Without its sign.
fn per_cent(share: f64) -> String {
    format!("{:.0}", 100.0 * share)
}

fn meter(share: f64, colour: Color) -> El {
    row().fill(SPACE).with(row().height(5.0).fill(colour).style(|node| node.width = percent(100.0 * share)))
}

fn progress(trial: &Trial) -> El {
    let done = trial.search_games_played + trial.games.len();
    let all = trial.search_games + GAMES;
    let seconds = (trial.started.elapsed().as_secs_f64() * (all - done) as f64 / done.max(1) as f64).ceil() as usize;
    let left = if done == 0 {
        say!(editor_games_starting)
    } else if seconds < 90 {
        say!(editor_seconds_left, seconds)
    } else {
        say!(editor_minutes_left, minutes = seconds.div_ceil(60))
    };
    let doing = if trial.search_games_played < trial.search_games {
        say!(editor_trying_ratios)
    } else {
        say!(editor_games_played, played = trial.games.len(), games = GAMES)
    };
    column().gap(2.0).with(fact(doing, left, MUTED)).with(meter(done as f64 / all as f64, MUTED))
}

fn found_ratio(ratio: f64) -> El {
    let words = text(say!(editor_ratio_found, ratio = ratio.to_string()), 13.5).bold();
    let take = chip(say!(editor_use_ratio), Change::of([Place::of("defender_ratio").set(ratio)]));
    row().spread().with(words).with(take.height(24.0).border(CYAN))
}

fn no_ratio(nearest: Balance) -> El {
    let words = say!(editor_no_ratio, wanted = per_cent(nearest.wanted), share = per_cent(nearest.share));
    text(words, 13.0).colour(AMBER)
}

fn share_won_by(trial: &Trial, side: Side) -> f64 {
    trial.share(|game| game.outcome.is_some_and(|outcome| outcome.winner == Some(side)))
}

fn share_won_from(entry: &EntryRecord) -> f64 {
    entry.wins as f64 / entry.games as f64
}

fn results(trial: &Trial) -> Vec<El> {
    let mut lines: Vec<_> = trial.level.sides().map(|side| win_rate(trial, side)).collect();
    let entries = wins_by_entry(&trial.games);
    for entry in &entries {
        let share = say!(percentage, share = per_cent(share_won_from(entry)));
        lines.push(fact(say!(editor_from_entry, square = entry.at.to_string()), share, INK));
    }
    let ran_out = |game: &&Game| game.outcome.is_some_and(|outcome| outcome.ending == Ending::RoundLimit);
    let unfinished = trial.games.iter().filter(ran_out).count();
    let median = percentile(trial.games.iter().map(|game| game.rounds).collect(), 0.5);
    lines.push(note(say!(editor_game_length, median, unfinished)));
    let pace = PaceReport::of(&trial.games);
    lines.push(fact(say!(editor_quiet_rounds), words::percent(pace.quiet_share()), INK));
    lines.extend(pace.hit_share().map(|share| fact(say!(editor_chosen_shots), words::percent(share), INK)));
    lines.push(fact(say!(editor_rounds_after_plain), pace.rounds_after_plain_median.to_string(), INK));
    if !trial.is_running() {
        lines.push(verdict(trial, &entries));
    }
    let objectives = tallies(trial, &trial.objectives, AMBER, |game| &game.objectives_met);
    let events = tallies(trial, &trial.events, PURPLE, |game| &game.events_happened);
    lines.push(column().with_all(objectives).with_all(events));
    lines
}

fn win_rate(trial: &Trial, side: Side) -> El {
    let played = trial.games.len();
    let share = share_won_by(trial, side);
    let (low, high) = interval((share * played as f64).round() as usize, played);
    let figures =
        say!(editor_win_rate, share = per_cent(share), low = format!("{low:.0}"), high = format!("{high:.0}"));
    let colour = side_colour(side);
    column().gap(2.0).with(fact(side_name(&trial.level, side), figures, colour)).with(meter(share, colour))
}

fn verdict(trial: &Trial, entries: &[EntryRecord]) -> El {
    let level = &trial.level;
    let limit = per_cent(LOPSIDED);
    if let Some(side) = level.sides().find(|&side| share_won_by(trial, side) > LOPSIDED) {
        text(say!(editor_lopsided_to_side, limit, side = side_name(level, side)), 13.0).colour(AMBER)
    } else if let Some(entry) = entries.iter().find(|entry| share_won_from(entry) > LOPSIDED) {
        text(say!(editor_lopsided_to_entry, limit, square = entry.at.to_string()), 13.0).colour(AMBER)
    } else if level.is_race() {
        text(say!(editor_fair_race, limit), 13.0).colour(GREEN)
    } else {
        text(say!(editor_fair, limit), 13.0).colour(GREEN)
    }
}

/// How often each objective was met, or each event happened.
fn tallies(trial: &Trial, names: &[String], colour: Color, outcomes: fn(&Game) -> &[bool]) -> Vec<El> {
    let mut lines = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let share = trial.share(|game| outcomes(game).get(index) == Some(&true));
        let share = text(say!(percentage, share = per_cent(share)), 12.0).bold().one_line();
        let name = text(shortened(&format!("{}. {name}", index + 1), 36), 12.0).one_line().colour(colour);
        lines.push(row().spread().rigid().with(name).with(share));
    }
    lines
}

fn balancing(level: &Level, wanted_share: i32) -> El {
    let draws_none = level.is_fixed(Side::Defender) || level.sides().all(Side::is_team);
    let step = |by: i32| EditorAction::Aim((wanted_share + 5 * by).clamp(5, 95));
    let aim = small_stepper(say!(editor_aim), say!(editor_aim_share, share = wanted_share), step);
    let search = chip(say!(editor_find_ratio), EditorAction::Balance).height(24.0).hint(say!(editor_find_ratio_hint));
    column().gap(6.0).with(aim).with(search).off(draws_none.then(|| say!(editor_no_defenders_drawn)))
}

fn heat_choice(shown: Heat) -> El {
    let choice = |heat, name| chip(name, EditorAction::ShowHeat(Some(heat))).height(24.0).when(heat == shown, chosen);
    row()
        .gap(6.0)
        .with(note(say!(editor_deaths)).grow())
        .with(choice(Heat::Salvagers, say!(editor_deaths_salvagers)))
        .with(choice(Heat::Defenders, say!(editor_deaths_defenders)))
        .hint(say!(editor_deaths_hint))
}
