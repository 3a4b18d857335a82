//! `derelict pack` and `derelict install`

use std::path::{Path, PathBuf};

use super::Failure;
use super::terminal::{complain, say};
use crate::storage;
use crate::workshop::{self, PACK_ENDING, PackError};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with a pack.toml
    folder: PathBuf,
    /// The pack to write. Its levels will be listed under this file's name
    #[arg(long, value_name = "FILE.derelict")]
    out: PathBuf,
}

fn refusal(path: &Path, outcome: &str) -> impl Fn(PackError) -> Failure {
    move |error| Failure::Input(format!("{} was not {outcome}: {error}", path.display()))
}

pub fn pack(Args { folder, out }: &Args) -> Result<(), Failure> {
    if !storage::has_ending(out, PACK_ENDING) {
        return Err(Failure::Usage(format!("a pack's name ends in .{PACK_ENDING}, and {} does not", out.display())));
    }
    let contents = workshop::make_pack(folder, out).map_err(refusal(folder, "packed"))?;
    complain(&contents.warnings);
    complain(contents.omissions());
    Ok(say(format_args!("{}: ok: {}", out.display(), contents.summary()))?)
}

pub fn install(file: &Path) -> Result<(), Failure> {
    let installed = workshop::install(file).map_err(refusal(file, "installed"))?;
    complain(&installed.contents.warnings);
    complain(installed.contents.omissions());
    let ids: String = installed.pack.files().into_iter().map(|(id, _)| format!("\n  {id}")).collect();
    Ok(say(format_args!("installed {}{ids}", installed.summary()))?)
}
