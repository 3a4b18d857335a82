//! Fits and tunes the AI. `scripts/train --help` says how.

fn main() -> std::process::ExitCode {
    derelict::dev::training::run()
}
