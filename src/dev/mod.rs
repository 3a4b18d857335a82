//! What the benchmarks, the fuzzers, the measuring of sound and the AI's training call. None of it is part of the game.

#[cfg(not(target_family = "wasm"))]
pub mod crowd;
#[cfg(test)]
pub(crate) mod fuzzing;
pub mod readers;
pub mod scratch;
pub mod sounds;
#[cfg(feature = "training")]
pub mod training;
