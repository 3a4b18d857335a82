//! All that the commands say to a person. Every line passes through `printable`.

use std::fmt::Display;
use std::io::{self, Write};

use crate::content::printable;

fn safe(text: impl Display) -> String {
    text.to_string().split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// Writes to standard error. If that is closed there is nobody left to tell.
pub fn complain(text: impl Display) {
    let _unreportable = write!(io::stderr(), "{}", safe(text));
}

/// Writes lines to standard output.
pub fn say(text: impl Display) -> io::Result<()> {
    print_data(&(safe(text) + "\n"))
}

/// Writes a file's contents or JSON to standard output, as it is.
/// A reader that has had enough is no reason to stop: the exit code must still tell the truth.
pub fn print_data(data: &str) -> io::Result<()> {
    match io::stdout().write_all(data.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
