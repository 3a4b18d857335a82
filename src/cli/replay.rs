//! `derelict replay`

use std::path::PathBuf;

use super::terminal::say;
use super::{Failure, play};
use crate::play::{Launch, Mismatch, verify};
use crate::save::Save;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Play its orders again without a window, and compare. Exits 3 if it was played under other rules
    #[arg(long)]
    verify: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let save = Save::read(&args.file)?;
    let name = args.file.display();
    if !args.verify {
        return play::open_window(Launch::Replay(Box::new(save)));
    }
    match verify(&save) {
        Ok(()) => Ok(say(format_args!("{name}: ok: {} orders give the battle recorded", save.orders.len()))?),
        Err(mismatch @ Mismatch::OtherRules(_)) => Err(Failure::OtherRules(format!("{name}: {mismatch}"))),
        Err(mismatch) => Err(Failure::Input(format!("{name}: {mismatch}"))),
    }
}
