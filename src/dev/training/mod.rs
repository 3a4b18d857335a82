//! The tool that trains and measures the learned player, and tries out prices. It is no part of the game.

mod arena;
mod calibration;
mod courses;
mod credit;
mod descent;
mod episode;
mod folder;
mod league;
mod learning;
mod luck;
mod measuring;
mod prices;
mod student;
mod tuning;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "train")]
enum Command {
    /// Train `hard` by self-play in a league, and write assets/ai
    Learn(learning::Args),
    /// Play some players in every seat, against one opponent
    Measure(measuring::Args),
    /// Compare the chances that the judge gives with how often they are won
    Judge(calibration::Args),
    /// Look for better weights for a script, and print them
    Tune(tuning::Args),
    /// Play teams of one kind of figure, beside the standard team
    Prices(prices::Args),
}

pub fn run() -> ExitCode {
    let done = match Command::parse() {
        Command::Learn(args) => learning::run(&args),
        Command::Measure(args) => measuring::run(&args),
        Command::Judge(args) => calibration::run(&args),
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
