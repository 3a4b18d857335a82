//! The tool that fits `expert`'s judge, tunes the scripts' weights and tries out prices. It is no part of the game.

mod arena;
mod fitting;
mod habits;
mod prices;
mod tuning;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// Fit the judge to self-play, and write assets/judge.toml
    Judge(fitting::Args),
    /// Fit a `hard` hive's habits to what the search finds, and write assets/habits.toml
    Habits(habits::Args),
    /// Climb towards better weights for `hard`, and print them
    Tune(tuning::Args),
    /// Play teams of one kind of figure, beside the standard team
    Prices(prices::Args),
}

pub fn run() -> ExitCode {
    let done = match Command::parse() {
        Command::Judge(args) => fitting::run(&args),
        Command::Habits(args) => habits::run(&args),
        Command::Tune(args) => tuning::run(&args),
        Command::Prices(args) => prices::run(&args),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault}");
            ExitCode::FAILURE
        }
    }
}
