//! The command line, one file a subcommand.

mod batch;
mod campaign;
mod career;
mod check;
mod engine;
mod generate;
mod import;
mod invite;
mod levels;
mod operation;
mod options;
mod pack;
mod play;
mod render;
mod replay;
mod report;
mod serve;
mod simulate;
mod terminal;

#[cfg(feature = "training")]
pub use options::named;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::LoadError;
use crate::online::Trouble;
use crate::save::SaveError;
use crate::storage::WriteError;
use terminal::complain;

const EXAMPLES: &str = "\
LEVEL is a file, else the id of one of your levels, else that of a shipped one.
Saves, settings and your own levels are in the platform's data folder, or under DERELICT_HOME.

Examples:
  derelict play first-contact --seat defender=hard
  derelict generate --scenario robot --seed 7 > mine.toml && derelict edit mine.toml
  derelict simulate mine.toml --games 200";

/// Turn-based tactics aboard a drifting wreck. Without a command, opens the main menu.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a battle or an operation, continue a save, or open a link to a game online
    Play(play::Args),
    /// Open a level in the editor, or start a new one
    Edit {
        /// A level's file, which need not exist yet, or its id
        file: String,
    },
    /// List the levels, one a line, id first
    Levels,
    /// Report every error and warning in levels
    Check(check::Args),
    /// Print a new, random level
    Generate(generate::Args),
    /// Print a Tiled map as a level
    Import(import::Args),
    /// Draw a level as SVG or PNG, to print
    Render(render::Args),
    /// Play AI against AI, and report who wins
    Simulate(simulate::Args),
    /// Play over standard input and output, one JSON object a line
    Engine(engine::Args),
    /// Host games online, and serve the browser's build
    Serve(serve::Args),
    /// Make a game on a server, and print a link for each seat
    Invite(invite::Args),
    /// Watch a saved battle, or verify it
    Replay(replay::Args),
    /// Copy or check a campaign file, or play whole campaigns between AIs
    #[command(subcommand)]
    Campaign(campaign::Command),
    /// Copy or check a career's file, or have the AI play whole careers
    #[command(subcommand)]
    Career(career::Command),
    /// Check an operation's file, or have the AI play it
    #[command(subcommand)]
    Operation(operation::Command),
    /// Check a folder of levels, and zip it as a pack
    Pack(pack::Args),
    /// Check a pack, and put it in your folder
    Install {
        #[arg(value_name = "FILE.derelict")]
        file: std::path::PathBuf,
    },
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Level(#[from] LoadError),
    #[error("error: {0}")]
    Save(#[from] SaveError),
    #[error("error: {0}")]
    Io(#[from] io::Error),
    #[error("error: {0}")]
    Write(#[from] WriteError),
    #[error("error: {0}")]
    Online(#[from] Trouble),
    #[error("error: {0}")]
    Input(String),
    #[error("error: {0}")]
    Usage(String),
    #[error("error: {0}")]
    OtherRules(String),
}

pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        None => play::menu(),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::Levels) => levels::run(),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Edit { file }) => play::edit(&file),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Import(args)) => import::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Engine(args)) => engine::run(&args),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Invite(args)) => invite::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Campaign(command)) => campaign::run(&command),
        Some(Command::Operation(command)) => operation::run(&command),
        Some(Command::Career(command)) => career::run(&command),
        Some(Command::Pack(args)) => pack::pack(&args),
        Some(Command::Install { file }) => pack::install(&file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The engine's program has hung up.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(format_args!("{failure}\n"));
            ExitCode::from(match failure {
                Failure::Usage(_) => 2,
                Failure::OtherRules(_) => 3,
                _ => 1,
            })
        }
    }
}
