//! `derelict serve`

use std::io::IsTerminal;
use std::path::PathBuf;

use super::Failure;
use super::terminal::say;
use crate::server::{self, Options};

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen. 0.0.0.0:8080 lets other machines in, and port 0 picks a port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// A SQLite file, or a postgres:// URL [default: server/games.sqlite in your folder]
    #[arg(long, value_name = "FILE or URL")]
    database: Option<String>,
    /// The browser's build [default: the web folder beside this program]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let log = tracing_subscriber::fmt().with_target(false).with_ansi(std::io::stderr().is_terminal());
    log.with_writer(std::io::stderr).init();
    let options = Options { listen: args.listen, database: args.database, site: args.site };
    let running = server::start(options).map_err(|error| Failure::Input(error.to_string()))?;
    Ok(running.until_interrupted(|running| {
        say(format_args!("listening on http://{}", running.address))?;
        if !running.has_a_site {
            tracing::warn!("there is no --site, so links will open only in the installed game");
        }
        Ok(())
    })?)
}
