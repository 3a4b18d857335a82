//! `derelict`, `derelict play` and `derelict edit`, which open the window.

use std::path::Path;

use super::Failure;
use super::options::BattleOptions;
use crate::content::{LevelFile, Library, LoadError, kind_of_file};
use crate::play::{Host, Keeping, Launch, WindowFailure, is_save};
use crate::save::{Player, kind_of};
use crate::storage;

const WITHOUT_A_WINDOW: &str = "These commands work without a window: levels, check, generate, import, render, simulate, engine, serve, invite, campaign, career, operation, pack, install and replay --verify.";

const WHAT_IS_KEPT: &str = "Autosaves and unsaved work in the editor are offered at the next start";

#[derive(clap::Args)]
pub struct Args {
    /// A level, an operation, a save to continue, or a link
    level: String,
    #[command(flatten)]
    options: BattleOptions,
}

pub fn menu() -> Result<(), Failure> {
    open_window(Launch::Menu)
}

pub fn run(args: &Args) -> Result<(), Failure> {
    if let Some(ticket) = args.options.ticket(&args.level)? {
        return open_window(Launch::Online(Box::new(ticket)));
    }
    let path = Path::new(&args.level);
    let is_saved = is_save(path);
    let host = if is_saved && kind_of(path).is_ok_and(|kind| kind != "battle") {
        let host = Host::resume(path, Keeping::AsNamed)?;
        if args.options.is_any_given() {
            return Err(Failure::Usage(
                "--seed, --seat and --set cannot change a campaign, a career or an operation that has begun".into(),
            ));
        }
        host
    } else if !is_saved && is_operation(&args.level) {
        args.options.operation(super::operation::load(&args.level)?)?
    } else {
        args.options.battle(&args.level, Player::Human)?
    };
    open_window(Launch::Game(Box::new(host), args.options.origin(&args.level)))
}

/// A level's id comes before an operation's.
fn is_operation(name: &str) -> bool {
    if storage::is_plain_file(Path::new(name)) {
        LevelFile::find(name).is_ok_and(|file| kind_of_file(&file.text) == Library::Operations)
    } else {
        Library::Levels.by_id(name).is_none() && Library::Operations.by_id(name).is_some()
    }
}

/// A name that is no file and no level starts a new file, if it looks like one.
pub fn edit(name: &str) -> Result<(), Failure> {
    let file = match LevelFile::find(name) {
        Err(LoadError::Unknown { .. }) if Path::new(name).extension().is_some() => {
            LevelFile::unwritten(Path::new(name))
        }
        found => found?,
    };

    open_window(Launch::Editor(file))
}

pub fn open_window(launch: Launch) -> Result<(), Failure> {
    #[cfg(feature = "window")]
    let result = crate::game::run(launch);
    #[cfg(not(feature = "window"))]
    let result = {
        drop(launch);
        Err(WindowFailure::CannotOpen(
            "this build has no window, because it was made with --no-default-features".into(),
        ))
    };
    result.map_err(|failure| match failure {
        WindowFailure::CannotOpen(cause) => {
            Failure::Input(format!("cannot open the window: {cause}.\n{WITHOUT_A_WINDOW}"))
        }
        WindowFailure::GraphicsLost => Failure::Input(format!("the graphics driver failed. {WHAT_IS_KEPT}")),
        WindowFailure::Interrupted => Failure::Input(format!("interrupted. {WHAT_IS_KEPT}")),
    })
}
