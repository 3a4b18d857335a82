//! `derelict check`

use super::Failure;
use super::terminal::{complain, say};
use crate::content::{LevelFile, printable};
use crate::workshop;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    level: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    each("level", &args.level, |name| {
        let loaded = workshop::load(&LevelFile::find(name)?, &[])?;
        complain(&loaded.warnings);
        Ok(loaded.level.summary())
    })
}

/// Checks every file, whatever is wrong with the others. `check` sums up a sound one.
pub fn each(noun: &str, names: &[String], check: impl Fn(&str) -> Result<String, Failure>) -> Result<(), Failure> {
    let mut failed = 0;
    for name in names {
        match check(name) {
            Ok(summary) => say(format_args!("{}: ok: {summary}", printable(name)))?,
            Err(error) => {
                complain(format_args!("{error}\n"));
                failed += 1;
            }
        }
    }
    match (failed, names.len()) {
        (0, _) => Ok(()),
        (_, 1) => Err(Failure::Input(format!("the {noun} cannot be played"))),
        (_, all) => Err(Failure::Input(format!("{failed} of {all} {noun}s cannot be played"))),
    }
}
