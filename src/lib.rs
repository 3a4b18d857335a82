//! Derelict: turn-based tactics aboard a drifting wreck.
//!
//! Programs drive the game through its command line, its level files and the engine protocol, all described under `docs/`.

// Much of the lower layers serves only the window, or only the command line. The full build reports unused code.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(unused))]

mod ai;
mod art;
mod battle;
mod board;
mod campaign;
mod career;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod content;
mod crew;
#[doc(hidden)]
pub mod dev;
mod matches;
mod online;
mod operation;
mod play;
mod save;
mod seat;
#[cfg(not(target_family = "wasm"))]
mod server;
mod sound;
mod storage;
mod workshop;

#[cfg(feature = "window")]
mod game;

/// Runs the `derelict` program on this process's arguments. In a browser, the page calls the game itself.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        target_family = "wasm" => std::process::ExitCode::SUCCESS,
        _ => cli::run(),
    }
}
