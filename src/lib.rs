//! Derelict: turn-based tactics aboard a drifting wreck.
//!
//! Programs drive the game through its command line, its level files and the engine protocol, all described under `docs/`.

// Much of the lower layers serves only the window. The full build is the one that reports unused code.
#![cfg_attr(not(feature = "window"), allow(unused))]

mod ai;
mod art;
mod battle;
mod board;
mod campaign;
mod career;
mod cli;
mod content;
mod crew;
mod operation;
mod play;
#[doc(hidden)]
pub mod readers;
mod save;
#[doc(hidden)]
pub mod scratch;
mod sound;
mod storage;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod workshop;

#[cfg(test)]
mod fuzzing;
#[cfg(feature = "window")]
mod game;

/// Runs the `derelict` program on this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
