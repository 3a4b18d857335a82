//! `derelict`, `derelict play` and `derelict edit`, which open the window.

use std::path::Path;

use super::Failure;
use super::options::BattleOptions;
use crate::content::{LevelFile, LoadError};
use crate::play::{CampaignSession, Launch, WindowFailure};
use crate::save::{Player, Saved, is_save};

const WITHOUT_A_WINDOW: &str = "These commands work without a window: levels, check, generate, import, render, simulate, engine, campaign and replay --verify.";

const WHAT_IS_KEPT: &str = "Autosaves and unsaved work in the editor are offered at the next start";

#[derive(clap::Args)]
pub struct Args {
    /// A level, or a saved battle or campaign to continue
    level: String,
    #[command(flatten)]
    options: BattleOptions,
}

pub fn menu() -> Result<(), Failure> {
    open_window(Launch::Menu)
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let path = Path::new(&args.level);
    if let Some(Saved::Campaign(record)) = is_save(path).then(|| Saved::read(path)).transpose()? {
        if args.options.is_any_given() {
            return Err(Failure::Usage("--seed, --seat and --set cannot change a campaign that has begun".into()));
        }
        return open_window(Launch::Campaign(Box::new(CampaignSession::resume(*record)), path.into()));
    }
    let session = args.options.session(&args.level, Player::Human)?;
    open_window(Launch::Battle(Box::new(session), args.options.origin(&args.level)))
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
