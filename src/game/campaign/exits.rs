//! The ways out of a campaign's battle.

use bevy::prelude::*;

use crate::content::Level;
use crate::game::battle::{Exits, Finish, main_menu};
use crate::game::navigation::Screen;
use crate::game::ui::*;

pub struct ToTheTown;

fn back_to_town() -> El {
    button(say!(result_back_to_town), Screen::Campaign)
}

impl Exits for ToTheTown {
    fn home(&self) -> Screen {
        Screen::Campaign
    }

    fn way_out(&self, is_replay: bool) -> El {
        if is_replay { back_to_town() } else { main_menu() }
    }

    fn pause_choices(&self, _: &Level, give_up: &dyn Fn(String) -> El) -> Option<[El; 2]> {
        Some([give_up(say!(pause_withdraw)), back_to_town().hint(say!(pause_battle_waits))])
    }

    /// The chronicle has the replay, for those who may see it.
    fn onward(&self, _: &Finish) -> Vec<El> {
        let back = primary(say!(result_back_to_town), Screen::Campaign).key(KeyCode::Enter);
        vec![hotkey(KeyCode::Escape, Screen::Campaign), spacer(), back]
    }
}
