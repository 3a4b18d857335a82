//! `derelict replay`

use std::path::PathBuf;

use super::terminal::say;
use super::{Failure, play};
use crate::play::{Host, Launch, Mismatch, verify_file};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Play its orders again without a window, and compare. Exits 3 if it was played under other rules
    #[arg(long)]
    verify: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let name = args.file.display();
    if !args.verify {
        return play::open_window(Launch::Game(Box::new(Host::replay(&args.file)?), None));
    }
    match verify_file(&args.file)? {
        Ok(orders) => Ok(say(format_args!("{name}: ok: {orders} orders give the battle recorded"))?),
        Err(mismatch @ Mismatch::OtherRules(_)) => Err(Failure::OtherRules(format!("{name}: {mismatch}"))),
        Err(mismatch) => Err(Failure::Input(format!("{name}: {mismatch}"))),
    }
}
