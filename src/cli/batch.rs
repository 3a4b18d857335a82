//! Many games at once, on every core, with a progress bar.

use std::io;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

#[derive(clap::Args)]
pub struct Batch {
    /// How many games to play. Game i uses seed N+i
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Batch {
    /// The results come in the order of their seeds, however many jobs there are.
    pub fn play<T: Send>(&self, title: &str, seed: u64, play: impl Fn(u64) -> T + Sync) -> io::Result<Vec<T>> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.unwrap_or(0).into())
            .build()
            .map_err(io::Error::other)?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}").map_err(io::Error::other)?;
        let bar = ProgressBar::new(self.games.into()).with_style(style).with_message(title.to_owned());
        let games = (0..self.games).into_par_iter().map(|game| play(seed.wrapping_add(game.into())));
        let results = pool.install(|| games.inspect(|_| bar.inc(1)).collect());
        bar.finish_and_clear();
        Ok(results)
    }
}
