//! `derelict` and `derelict play`, which open the window.

use super::Failure;
use super::options::BattleOptions;
use crate::play::Launch;
use crate::save::Player;

const WITHOUT_A_WINDOW: &str =
    "These commands work without a window: levels, check, simulate, engine and replay --verify.";

#[derive(clap::Args)]
pub struct Args {
    /// A level, or a save to continue
    level: String,
    #[command(flatten)]
    options: BattleOptions,
}

pub fn menu() -> Result<(), Failure> {
    open_window(Launch::Menu)
}

pub fn run(args: &Args) -> Result<(), Failure> {
    open_window(Launch::Battle(Box::new(args.options.session(&args.level, Player::Human)?)))
}

pub fn open_window(launch: Launch) -> Result<(), Failure> {
    #[cfg(feature = "window")]
    let result = crate::game::run(launch);
    #[cfg(not(feature = "window"))]
    let result = {
        drop(launch);
        Err("this build has no window, because it was made with --no-default-features")
    };
    result.map_err(|cause| Failure::Input(format!("cannot open the window: {cause}.\n{WITHOUT_A_WINDOW}")))
}
