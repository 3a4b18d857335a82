//! What the benchmarks share: running the game, and a table of figures against their targets.

// Each benchmark uses a part of it.
#![allow(dead_code)]

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_derelict");

/// A user's folder of its own, in which commands run.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().expect("it is in the folder")).expect("a temporary folder");
        std::fs::write(path, contents).expect("a temporary file");
    }

    /// Copies a file of the repository's.
    pub fn copy(&self, source: &str, name: &str) {
        self.write(name, std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(source)).expect("it is there"));
    }

    pub fn game(&self, arguments: &str) -> Command {
        self.program(GAME, arguments)
    }

    pub fn program(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env("DERELICT_HOME", self.path("home"));
        command
    }

    /// What a command prints.
    pub fn output(&self, arguments: &str) -> Vec<u8> {
        output(self.game(arguments))
    }
}

pub fn output(mut command: Command) -> Vec<u8> {
    let output = command.output().expect("the game was built");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A number of the JSON that a command prints.
pub struct Report(Value);

impl Report {
    pub fn of(command: Command) -> Self {
        Self(serde_json::from_slice(&output(command)).expect("it prints JSON"))
    }

    pub fn number(&self, pointer: &str) -> f64 {
        self.0.pointer(pointer).and_then(Value::as_f64).expect("a report has this field")
    }
}

/// In MB, where the system tells.
pub fn peak_memory(mut command: Command) -> Option<f64> {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    let mut peak = None;
    while child.try_wait().ok()?.is_none() {
        let mut status = String::new();
        if let Ok(mut file) = std::fs::File::open(format!("/proc/{}/status", child.id()))
            && file.read_to_string(&mut status).is_ok()
            && let Some(kilobytes) = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))
        {
            peak = Some(kilobytes.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1000.0);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    peak
}

/// Prints each figure as it comes.
#[derive(Default)]
pub struct Table {
    has_missed: bool,
}

impl Table {
    pub fn note(&self, what: &str, found: f64) {
        println!("{found:8.2} {what}");
    }

    pub fn at_most(&mut self, what: &str, found: f64, target: f64) {
        self.judge(&format!("{what} (at most {target:.1})"), found, found <= target);
    }

    pub fn at_least(&mut self, what: &str, found: f64, target: f64) {
        self.judge(&format!("{what} (at least {target:.1})"), found, found >= target);
    }

    fn judge(&mut self, what: &str, found: f64, holds: bool) {
        self.note(&format!("{what}{}", if holds { "" } else { ": MISSED" }), found);
        self.has_missed |= !holds;
    }

    pub fn finish(self) -> ExitCode {
        if self.has_missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
