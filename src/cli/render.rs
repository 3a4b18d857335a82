//! `derelict render`

use std::path::PathBuf;

use super::Failure;
use super::terminal::complain;
use crate::art::{is_sheet, sheet_png, sheet_svg};
use crate::content::LevelFile;
use crate::storage::UserFile;
use crate::workshop;

#[derive(clap::Args)]
pub struct Args {
    level: String,
    /// The picture to write: its name ends in .svg or .png
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let ending = args.out.extension().unwrap_or_default().to_ascii_lowercase();
    if ending != "svg" && ending != "png" {
        return Err(Failure::Usage(format!("{} must end in .svg or .png", args.out.display())));
    }
    let loaded = workshop::load(&LevelFile::find(&args.level)?, &[])?;
    complain(&loaded.warnings);
    let picture = if ending == "svg" {
        sheet_svg(&loaded.level).into()
    } else {
        sheet_png(&loaded.level).map_err(Failure::Input)?
    };
    let mut file = UserFile::replacing(&args.out, "a sheet that `render` wrote", is_sheet)?;
    Ok(file.write(&picture)?)
}
