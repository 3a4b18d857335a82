//! The ways out of a battle, which whoever opens it provides. So the battle's screen knows no screen above it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::content::Level;
use crate::game::navigation::Screen;
use crate::game::ui::{El, button};
use crate::matches::Match;
use crate::play::Origin;

/// What a report's buttons may depend on.
pub struct Finish<'a> {
    pub level: &'a Level,
    pub is_won: bool,
    pub people: usize,
    /// With this race counted.
    pub standing: Option<&'a Match>,
}

/// What a report can do by itself.
#[derive(Message, Clone, PartialEq)]
pub enum Onward {
    WatchReplay,
    PlayAgain,
}

pub trait Exits: Send + Sync {
    /// Where a replay leads back to.
    fn home(&self) -> Screen;

    /// The pause menu's last button, but for Quit.
    fn way_out(&self, _is_replay: bool) -> El {
        main_menu()
    }

    /// For the pause menu of a battle that is being played, in place of Save a copy and Concede. `give_up` makes a
    /// button that concedes it.
    fn pause_choices(&self, _level: &Level, _give_up: &dyn Fn(String) -> El) -> Option<[El; 2]> {
        None
    }

    /// A button for the bar over the board.
    fn shortcut(&self) -> Option<El> {
        None
    }

    /// The report's buttons.
    fn onward(&self, finish: &Finish) -> Vec<El>;
}

pub fn main_menu() -> El {
    button(say!(button_main_menu), Screen::Menu)
}

pub fn watch_replay() -> El {
    button(say!(result_watch_replay), Onward::WatchReplay)
}

/// Whoever opened the game. It holds for each battle that the host goes on to open.
#[derive(Resource)]
pub struct Opener {
    pub(super) exits: Arc<dyn Exits>,
    pub(super) origin: Option<Origin>,
}

impl Opener {
    pub fn new(exits: impl Exits + 'static) -> Self {
        Self { exits: Arc::new(exits), origin: None }
    }

    /// The battle starts again whenever that file is saved.
    pub fn following(self, origin: Option<Origin>) -> Self {
        Self { origin, ..self }
    }
}
