//! `derelict check`

use std::io::{self, Write};

use super::{Failure, complain};
use crate::content::LevelFile;
use crate::workshop;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    level: Vec<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut failed = 0;
    for name in &args.level {
        match LevelFile::find(name).and_then(|file| workshop::load(&file, &[])) {
            Ok(loaded) => {
                complain(&loaded.warnings);
                writeln!(io::stdout(), "{name}: ok: {}", loaded.level.summary())?;
            }
            Err(error) => {
                complain(format_args!("{error}\n"));
                failed += 1;
            }
        }
    }
    match (failed, args.level.len()) {
        (0, _) => Ok(()),
        (_, 1) => Err(Failure::Input("the level cannot be played".into())),
        (_, all) => Err(Failure::Input(format!("{failed} of {all} levels cannot be played"))),
    }
}
