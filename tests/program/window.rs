//! The real window, on a virtual screen, played by clicks. It needs Xvfb, xdotool and a Vulkan driver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

/// Nothing in it hangs on a die: the flamer needs no roll to hit, and the nest hatches nothing.
const LEVEL: &str = r#"
scenario = "infested"
first = "team1"
nest_dice = "0"
defender_ratio = 0
map = '''
#############
#E..+....N#.#
#E..+.....+.#
#...#########
#####
'''
kinds.burner = { points = 10, toughness = 7 }
kinds.sleeper = { points = 10, toughness = 7, ap = 0 }
weapons.torch = { points = 1, damage = "18", short = 5, long = 5, traits = ["flame", "destroys_nests"] }
figure = [
    { id = "ann", side = "team1", kind = "burner", weapon = "torch", at = [1, 1] },
    { side = "defender", kind = "sleeper", blip = false, at = [11, 1] },
]
"#;

/// At 1280×720 a ship this small lies in the middle of the board, 46 pixels to a square.
fn square(x: i32, y: i32) -> (i32, i32) {
    (630 + 46 * (x - 6), 341 + 46 * (y - 2))
}

const END_ACTIVATION: (i32, i32) = (1192, 678);
const CONTINUE: (i32, i32) = (240, 232);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        if let Err(error) = self.0.kill().and_then(|()| self.0.wait()) {
            eprintln!("a process of the test could not be stopped: {error}");
        }
    }
}

struct Screen<'a> {
    _server: Running,
    display: String,
    home: &'a Path,
}

impl<'a> Screen<'a> {
    fn new(home: &'a Path) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb should be installed; scripts/test does that"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), home }
    }

    fn game(&self) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_derelict"));
        game.current_dir(self.home).env("DERELICT_HOME", self.home).env("XDG_RUNTIME_DIR", self.home);
        game.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        game
    }

    fn launch(&self, args: &[&str]) -> Running {
        Running(self.game().args(args).spawn().unwrap())
    }

    fn click(&self, place: (i32, i32)) {
        let (x, y) = place;
        let script = format!("mousemove {} {y} sleep 0.2 mousemove {x} {y} sleep 0.2 click 1", x + 1);
        assert!(
            Command::new("xdotool").args(script.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
        );
    }

    /// The battle's state, as its autosave has it.
    fn state(&self) -> Value {
        let save = std::fs::read(self.home.join("saves/auto-clicks.json")).unwrap_or_default();
        serde_json::from_slice::<Value>(&save).unwrap_or_default()["current"].take()
    }

    /// Clicks, and waits for the state. A click that came before the window was ready for it is made again.
    fn click_until(&self, clicks: &[(i32, i32)], pointer: &str, wanted: &Value) {
        for _ in 0..15 {
            for &place in clicks {
                self.click(place);
            }
            for _ in 0..80 {
                if self.state().pointer(pointer) == Some(wanted) {
                    return;
                }
                sleep(Duration::from_millis(100));
            }
        }
        panic!("{pointer} is {:?}, and never became {wanted}", self.state().pointer(pointer));
    }
}

#[test]
fn a_battle_is_won_by_clicks_across_a_crash_and_continue() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("clicks.toml"), LEVEL).unwrap();
    let screen = Screen::new(home.path());

    let game = screen.launch(&["play", "clicks.toml", "--seed", "1"]);
    screen.click_until(&[square(1, 1)], "/figures/0/ap", &json!(6));
    screen.click_until(&[square(2, 1)], "/figures/0/at", &json!([2, 1]));
    screen.click_until(&[square(4, 1)], "/doors/0/state", &json!("open"));
    assert_eq!(screen.state()["figures"][0]["at"], json!([3, 1]));
    assert_eq!(screen.state()["figures"][0]["ap"], 3);
    screen.click_until(&[END_ACTIVATION], "/progress/round", &json!(2));
    drop(game);

    let damaged = home.path().join("saves/auto-damaged.json");
    std::fs::write(&damaged, "{").unwrap();
    let _game = screen.launch(&[]);
    screen.click_until(&[CONTINUE, square(5, 1)], "/figures/0/at", &json!([5, 1]));
    assert_eq!(screen.state()["progress"]["outcome"], Value::Null);
    screen.click_until(
        &[square(9, 1)],
        "/progress/outcome",
        &json!({ "winner": "team1", "ending": "nests_destroyed" }),
    );
    assert_eq!(std::fs::read(damaged).unwrap(), b"{");
}

#[test]
fn with_no_graphics_driver_it_says_so_and_names_the_commands_that_need_none() {
    let home = tempfile::tempdir().unwrap();
    let screen = Screen::new(home.path());
    let nowhere = home.path().join("no-driver.json");
    let run = screen.game().env("VK_DRIVER_FILES", &nowhere).env("VK_ICD_FILENAMES", &nowhere).output().unwrap();
    let said = String::from_utf8_lossy(&run.stderr);
    assert_eq!(run.status.code(), Some(1), "{said}");
    assert!(said.contains("no graphics driver") && said.contains("simulate") && !said.contains("panicked"), "{said}");
}
