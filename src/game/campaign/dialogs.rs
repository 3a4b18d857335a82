//! The campaign's pause menu, and the hand-over between players.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::screen::CampaignScreen;
use crate::campaign::FactionId;
use crate::game::navigation::{Screen, Sheet, quit_button};
use crate::game::ui::*;

pub(super) fn hand_over(screen: &CampaignScreen, faction: FactionId) -> El {
    let name = screen.town.house(faction).name.as_str();
    curtain(
        faction.side().into(),
        name,
        say!(town_hand_over),
        CampaignAction::TakeSeat(faction),
        CampaignAction::Pause(true),
    )
}

pub(super) fn pause() -> El {
    let buttons = [
        note(say!(town_pause_note)),
        primary(say!(button_resume), CampaignAction::Pause(false)).key(KeyCode::Escape),
        button(say!(button_how_to_play), Sheet::Guide),
        button(say!(button_settings), Sheet::Settings),
        button(say!(button_main_menu), Screen::Menu),
    ];
    dialog(say!(town_pause_title), 420.0, buttons.into_iter().chain(quit_button()))
}
