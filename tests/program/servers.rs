//! Servers on loopback, which stop when they are dropped. The benchmark uses them too.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_derelict");

pub struct Server {
    pub process: Child,
    /// As `127.0.0.1:PORT`.
    pub address: String,
    database: String,
    home: PathBuf,
}

fn listen(home: &Path, address: &str, database: &str) -> (Child, String) {
    let log = std::fs::File::options().create(true).append(true).open(home.join("server.log")).unwrap();
    let mut command = Command::new(GAME);
    command.args(["serve", "--listen", address, "--database", database]).current_dir(home).env("DERELICT_HOME", home);
    let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let Some(address) = line.trim().strip_prefix("listening on http://") else {
        panic!("it did not start: {}", std::fs::read_to_string(home.join("server.log")).unwrap());
    };
    (process, address.into())
}

impl Server {
    pub fn start(home: &Path, database: &str) -> Self {
        let (process, address) = listen(home, "127.0.0.1:0", database);
        Self { process, address, database: database.into(), home: home.into() }
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Once it has ended. It gets another port, as another test may have taken its own meanwhile.
    pub fn start_again(&mut self) {
        let (process, address) = listen(&self.home, "127.0.0.1:0", &self.database);
        self.process = process;
        self.address = address;
    }

    /// What `derelict invite` prints. `arguments` are split at spaces.
    pub fn invite(&self, arguments: &str) -> Value {
        let mut command = Command::new(GAME);
        command.args(["invite", "--server", &self.address]).args(arguments.split_whitespace());
        let output = command.current_dir(&self.home).env("DERELICT_HOME", &self.home).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Makes a game, and gives the link to each of its seats.
    pub fn links(&self, arguments: &str) -> Vec<String> {
        let made = self.invite(arguments);
        made["links"].as_object().unwrap().values().map(|link| link.as_str().unwrap().into()).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// It listens only on a socket in its own folder.
#[cfg(target_os = "linux")]
pub struct Postgres {
    folder: TempDir,
    programs: PathBuf,
}

#[cfg(target_os = "linux")]
impl Postgres {
    pub fn start() -> Self {
        use std::os::unix::fs::PermissionsExt;

        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let programs =
            versions.map(|version| version.path().join("bin")).filter(|bin| bin.join("initdb").exists()).max();
        let postgres = Self { folder: tempfile::tempdir().unwrap(), programs: programs.unwrap_or_default() };
        std::fs::set_permissions(postgres.folder.path(), std::fs::Permissions::from_mode(0o777)).unwrap();
        let options = format!("-c listen_addresses= -k {}", postgres.folder.path().display());
        assert!(postgres.run("initdb", &["--no-sync", "--auth=trust", "--username=derelict", "data"]));
        assert!(postgres.run("pg_ctl", &["start", "--wait", "-D", "data", "-l", "log", "-o", &options]));
        postgres
    }

    /// PostgreSQL will not run as root.
    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        use std::os::unix::fs::MetadataExt;
        use std::os::unix::process::CommandExt;

        const NOBODY: u32 = 65534;
        let mut command = Command::new(self.programs.join(program));
        if self.folder.path().metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        let status = command.args(arguments).current_dir(self.folder.path()).stdout(Stdio::null()).status();
        status.expect("PostgreSQL is installed").success()
    }

    pub fn url(&self) -> String {
        format!("postgres://derelict@localhost/postgres?host={}", self.folder.path().display())
    }
}

#[cfg(target_os = "linux")]
impl Drop for Postgres {
    fn drop(&mut self) {
        self.run("pg_ctl", &["stop", "--mode=immediate", "-D", "data"]);
    }
}
