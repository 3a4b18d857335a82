//! `derelict simulate`

use std::collections::BTreeMap;

use std::time::Instant;

use serde::Serialize;

use super::Failure;
use super::batch::Batch;
use super::options::BattleOptions;
use super::report::{percent, print_json, range};
use super::terminal::say;
use crate::battle::{Ending, Setup};
use crate::content::{Level, Name, Side, count};
use crate::play::{
    EntryRecord, Game, PaceReport, default_seats, percentile, play_out, ratio_for, short_seed, wins_by_entry,
};
use crate::save::{Player, Seats};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    level: Vec<String>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    options: BattleOptions,
    /// Find the defender_ratio at which the teams win this share of games, and report on that
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=99))]
    balance: Option<u8>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    level: String,
    games: usize,
    seed: u64,
    wins: BTreeMap<Side, usize>,
    draws: usize,
    round_limit: usize,
    endings: BTreeMap<Ending, usize>,
    rounds_median: i32,
    rounds: i64,
    orders: usize,
    refused_orders: usize,
    losses: BTreeMap<Side, usize>,
    defender_ratio: f64,
    /// With `--balance`, whether that ratio comes near the share that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    balanced: Option<bool>,
    /// Only of a race.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    entries: Vec<EntryRecord>,
    events: Vec<Tally>,
    objectives: Vec<Tally>,
    pace: PaceReport,
    timing: Timing,
}

/// In how many games an event happened, or an objective was met.
#[derive(Serialize)]
struct Tally {
    id: Option<Name>,
    games: usize,
}

fn tallies(ids: impl Iterator<Item = Option<Name>>, games: &[Game], of: fn(&Game) -> &[bool]) -> Vec<Tally> {
    ids.enumerate()
        .map(|(index, id)| Tally { id, games: games.iter().filter(|game| of(game)[index]).count() })
        .collect()
}

#[derive(Serialize)]
struct Timing {
    seconds: f64,
    activation_ms_p99: BTreeMap<Side, f64>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // Every level is read before any is played, so that a bad one wastes no time.
    let mut levels = Vec::new();
    for name in &args.level {
        let level = args.options.level(name)?;
        if args.balance.is_some() && (level.is_fixed(Side::Defender) || level.sides().all(Side::is_team)) {
            return Err(Failure::Usage(format!("{name} draws no defenders, so no defender_ratio can balance it")));
        }
        levels.push((args.options.seats(&level.id, default_seats(&level, Player::Normal), None)?, level));
    }
    let seed = args.options.seed.unwrap_or_else(short_seed);
    for (seats, level) in &mut levels {
        let play =
            |level: &Level| args.batch.play(&level.id, seed, |seed| play_out(&Setup::new(level.clone(), seed), seats));
        let mut balance = None;
        if let Some(wanted) = args.balance {
            let is_won = |game: &&Game| game.outcome.and_then(|outcome| outcome.winner).is_some_and(Side::is_team);
            let share = |games: Vec<Game>| games.iter().filter(is_won).count() as f64 / games.len() as f64;
            let nearest = ratio_for(f64::from(wanted) / 100.0, |defender_ratio| {
                play(&Level { defender_ratio, ..level.clone() }).map(share)
            })?;
            level.defender_ratio = nearest.ratio;
            balance = Some(nearest);
        }
        let started = Instant::now();
        let games = play(level)?;
        let mut report = Report::new(level, seed, &games, started.elapsed().as_secs_f64());
        report.balanced = balance.map(|balance| balance.is_found(games.len()));
        if args.json {
            print_json(&report)?;
            continue;
        }
        say(report.table(seats))?;
        if let Some(balance) = balance {
            if balance.is_found(games.len()) {
                let wanted = 100.0 * balance.wanted;
                say(format!("  of the ratios tried, defender_ratio = {} came nearest to {wanted:.0}%", balance.ratio))?;
            } else {
                say(format!("  {}", balance.failure()))?;
            }
        }
    }
    Ok(())
}

impl Report {
    fn new(level: &Level, seed: u64, games: &[Game], seconds: f64) -> Self {
        let outcomes = || games.iter().filter_map(|game| game.outcome);
        let won_by = |winner| outcomes().filter(|outcome| outcome.winner == winner).count();
        let slowest = |side| {
            let times = games.iter().filter_map(|game| game.thinking.get(&side)).flatten().copied();
            percentile(times.collect(), 0.99).as_micros() as f64 / 1000.0
        };
        let mut endings = BTreeMap::new();
        for outcome in outcomes() {
            *endings.entry(outcome.ending).or_default() += 1;
        }
        Self {
            level: level.id.clone(),
            games: games.len(),
            seed,
            wins: level.sides().map(|side| (side, won_by(Some(side)))).collect(),
            draws: won_by(None),
            round_limit: outcomes().filter(|outcome| outcome.ending == Ending::RoundLimit).count(),
            endings,
            rounds_median: percentile(games.iter().map(|game| game.rounds).collect(), 0.5),
            rounds: games.iter().map(|game| i64::from(game.rounds)).sum(),
            orders: games.iter().map(|game| game.orders).sum(),
            refused_orders: games.iter().map(|game| game.refused_orders).sum(),
            losses: level
                .sides()
                .map(|side| (side, games.iter().filter_map(|game| game.losses.get(&side)).sum()))
                .collect(),
            defender_ratio: level.defender_ratio,
            balanced: None,
            entries: wins_by_entry(games),
            events: tallies(level.events.iter().map(|event| event.id), games, |game| &game.events_happened),
            objectives: tallies(level.objectives.iter().map(|objective| objective.id), games, |game| {
                &game.objectives_met
            }),
            pace: PaceReport::of(games),
            timing: Timing { seconds, activation_ms_p99: level.sides().map(|side| (side, slowest(side))).collect() },
        }
    }

    fn table(&self, seats: &Seats) -> String {
        let Self { level, games, seed, draws, round_limit, rounds_median, .. } = self;
        let mut lines = vec![
            format!("{level}: {} from seed {seed}, in {:.1} s", count(*games, "game"), self.timing.seconds),
            "  side      player    wins  share  95% interval  losses a game".into(),
        ];
        for (side, &wins) in &self.wins {
            let share = percent(wins, *games);
            let range = range(wins, *games);
            let player = seats[side];
            let losses = self.losses[side] as f64 / *games as f64;
            lines.push(format!("  {side:9} {player:7} {wins:6} {share:5.0}% {range:>13} {losses:14.1}"));
        }
        for EntryRecord { at, games, wins } in &self.entries {
            lines.push(format!("  the team that came in at {at} won {wins} of {}", count(*games, "game")));
        }
        lines.push(format!(
            "  {draws} drawn; {round_limit} ran out of rounds; the median game took {rounds_median} rounds"
        ));
        let quiet = 100.0 * self.pace.quiet_share();
        lines.push(format!(
            "  the median first attack came in round {}, and {quiet:.0}% of rounds had none",
            self.pace.first_attack_round_median
        ));
        if let Some(share) = self.pace.hit_share() {
            lines.push(format!("  of {}, {:.0}% hit", count(self.pace.chosen_shots, "chosen shot"), 100.0 * share));
        }
        let after = count(self.pace.rounds_after_plain_median as usize, "round");
        lines.push(format!("  the median game went on for {after} once the winner was plain"));
        for (what, verb, tallies) in [("event", "happened", &self.events), ("objective", "was met", &self.objectives)] {
            for (number, tally) in (1..).zip(tallies) {
                let id = tally.id.map_or(String::new(), |id| format!(" ({id})"));
                lines.push(format!("  {what} {number}{id} {verb} in {:.0}% of games", percent(tally.games, *games)));
            }
        }
        lines.push(format!("  the rules refused {} of the AI's {} orders", self.refused_orders, self.orders));
        lines.join("\n")
    }
}
