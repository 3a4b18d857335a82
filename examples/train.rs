//! Trains and measures the AI. `scripts/train --help` says how.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    derelict::dev::training::run()
}
