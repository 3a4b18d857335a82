//! The program as its users meet it. This is the only test binary, since each one links Bevy again.

mod bad_clients;
mod campaign;
mod career;
mod cli;
mod engine;
mod faulty_files;
mod home;
mod limits;
#[cfg(target_os = "linux")]
mod mishaps;
mod online;
mod operations;
mod packs;
mod real_packs;
mod released;
mod rules_that_meet;
mod saves;
mod servers;
mod stories;
mod tiled;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
mod workshop;
