//! The campaign's pause menu, and the hand-over between players.

use bevy::prelude::*;

use super::CampaignScreen;
use super::actions::CampaignAction;
use crate::campaign::FactionId;
use crate::game::navigation::{Screen, Sheet, quit_button};
use crate::game::ui::*;

pub(super) fn hand_over(screen: &CampaignScreen, faction: FactionId) -> El {
    let name = screen.town.house(faction).name.as_str();
    curtain(
        faction.side().into(),
        name,
        "Everyone else, look away: this choice is secret.",
        CampaignAction::TakeSeat(faction),
        CampaignAction::Pause(true),
    )
}

pub(super) fn pause() -> El {
    let buttons = [
        note("The campaign saves itself at every step."),
        primary("Resume", CampaignAction::Pause(false)).key(KeyCode::Escape),
        button("How to play", Sheet::Guide),
        button("Settings", Sheet::Settings),
        button("Main menu", Screen::Menu),
    ];
    dialog("Paused", 420.0, buttons.into_iter().chain(quit_button()))
}
