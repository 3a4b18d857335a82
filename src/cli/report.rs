//! What `simulate` shares for every kind of series: its flags, its run of games, and the frame of its report.

use std::collections::BTreeMap;
use std::io;
use std::time::Instant;

use serde::Serialize;

use super::Failure;
use super::batch::Batch;
use super::terminal::{print_data, say};
use crate::content::{Library, count};
use crate::play::{Finished, interval, short_seed};

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    batch: Batch,
    /// The seed of the first game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What a kind of series measures, besides what every report has.
pub trait Figures: Serialize {
    /// Its word for one game, and the key of its id.
    const KIND: &'static str;

    /// The lines of the table between its heading and its count of refusals.
    fn lines(&self, games: usize) -> Vec<String>;
}

#[derive(Serialize)]
struct Report<'a, F> {
    #[serde(flatten)]
    id: BTreeMap<&'static str, &'a str>,
    games: usize,
    seed: u64,
    #[serde(flatten)]
    figures: F,
    refused_orders: usize,
    timing: Timing,
}

#[derive(Serialize)]
struct Timing {
    seconds: f64,
}

impl Run {
    /// Plays a game for each seed, keeps what `measure` takes of it, and prints what `sum_up` makes of them all.
    pub fn report<End, Game: Send, F: Figures>(
        &self,
        id: &str,
        play: impl Fn(u64) -> Finished<End> + Sync,
        measure: impl Fn(End) -> Game + Sync,
        sum_up: impl FnOnce(&[Game]) -> F,
    ) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(short_seed);
        let started = Instant::now();
        let results = self.batch.play(id, seed, |seed| {
            let Finished { end, refused_orders } = play(seed);
            (measure(end), refused_orders)
        })?;
        let (games, refusals): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        let report = Report {
            id: [(F::KIND, id)].into(),
            games: games.len(),
            seed,
            figures: sum_up(&games),
            refused_orders: refusals.iter().sum(),
            timing: Timing { seconds: started.elapsed().as_secs_f64() },
        };
        if self.json {
            return print_json(&report);
        }
        let played = count(report.games, F::KIND);
        let mut lines = vec![format!("{id}: {played} from seed {seed}, in {:.1} s", report.timing.seconds)];
        lines.extend(report.figures.lines(report.games));
        lines.push(format!("  the rules refused {} of the AI's orders", report.refused_orders));
        Ok(say(lines.join("\n"))?)
    }
}

pub fn print_json(report: &impl Serialize) -> Result<(), Failure> {
    Ok(print_data(&(serde_json::to_string(report).map_err(io::Error::from)? + "\n"))?)
}

/// The text of a shipped file, to copy and change.
pub fn print_template(library: Library, id: &str) -> Result<(), Failure> {
    for file in library.shipped().iter().filter(|file| file.id == id) {
        print_data(&file.text)?;
    }
    Ok(())
}

pub fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

/// The 95% interval of a share of wins, such as "40–60%".
pub fn range(wins: usize, games: usize) -> String {
    let (low, high) = interval(wins, games);
    format!("{low:.0}–{high:.0}%")
}

pub fn mean<T>(games: &[T], of: impl Fn(&T) -> usize) -> f64 {
    games.iter().map(of).sum::<usize>() as f64 / games.len().max(1) as f64
}
