//! `derelict import`

use std::path::PathBuf;

use super::Failure;
use super::terminal::{complain, print_data};
use crate::content::LevelFile;
use crate::workshop;

#[derive(clap::Args)]
pub struct Args {
    /// A map saved by Tiled, as XML or JSON
    #[arg(value_name = "FILE.tmx")]
    file: PathBuf,
}

/// A level that fails `check` is still printed, to be mended as text.
pub fn run(args: &Args) -> Result<(), Failure> {
    // `import` turns the Tiled reader's panics into errors.
    let reporter = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let imported = workshop::import(&args.file);
    std::panic::set_hook(reporter);
    let text = imported.map_err(|error| Failure::Input(format!("{}: {error}", args.file.display())))?;
    print_data(&text)?;
    let label = format!("{} as imported", args.file.display());
    let loaded = workshop::load(&LevelFile::new("imported", &label, &text), &[])?;
    complain(loaded.warnings);
    Ok(())
}
