//! Running the real binary, in a folder of its own and with no display.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_derelict");

/// The working folder and `DERELICT_HOME` of one test. It starts out holding duel.toml.
pub struct Home(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("duel.toml", include_str!("duel.toml"));
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Copies a file of the repository's tests/ here, under its own name, which is returned.
    pub fn copy<'a>(&self, path: &'a str) -> &'a str {
        let name = path.rsplit('/').next().unwrap();
        self.write(name, fs::read(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap());
        name
    }

    /// With a copy of all that is in a folder of the repository's tests/.
    pub fn holding(folder: &str) -> Self {
        let home = Self::new();
        let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
        for file in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file())
        {
            home.write(file.path().strip_prefix(&root).unwrap().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
        home
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        self.at_home(Command::new(GAME), arguments)
    }

    /// As `command`, from a shell that first runs `script`.
    #[cfg(target_os = "linux")]
    pub fn command_after(&self, script: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{script}; exec \"$@\""), "sh", GAME]);
        self.at_home(shell, arguments)
    }

    fn at_home(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env("DERELICT_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, &[])
    }

    /// Runs with these lines as standard input.
    pub fn feed(&self, arguments: &str, lines: &[&str]) -> Run {
        self.write("input", lines.join("\n"));
        Run::of(self.command(arguments).stdin(File::open(self.path("input")).unwrap()))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The lines of a run that succeeded, as JSON.
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// It must have exited with `code`, printed nothing, and said `words` on standard error.
    #[track_caller]
    pub fn assert_fails(&self, code: i32, words: &str) {
        assert!(self.code == code && self.out.is_empty() && self.err.contains(words), "{words}: {self:?}");
    }
}

pub const ACTIVATE: &str = r#"{"order":"activate","squad":"a"}"#;
pub const STEP: &str = r#"{"order":"move","figure":"ann","to":[2,1]}"#;
pub const OPEN: &str = r#"{"order":"open","figure":"ann","door":[3,1]}"#;
/// After the three orders above, this wins duel.toml.
pub const BURN: &str = r#"{"order":"blast","figure":"ann","weapon":"torch","at":[7,1]}"#;
pub const END: &str = r#"{"order":"end"}"#;
pub const CHOOSE: &str = r#"{"order":"choose","option":0}"#;
