//! What the campaign's buttons ask for.

use bevy::prelude::*;

use super::choices::Choices;
use crate::campaign::{CampaignDecision, FactionId};
use crate::content::Name;
use crate::game::ui::Action;
use crate::save::OfferFate;
use crate::seat::Replay;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Town,
    Wastes,
    People,
    Chronicle,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum CampaignAction {
    Decide(CampaignDecision),
    Change(Choices),
    Show(Tab),
    TurnTo(i32),
    TakeSeat(FactionId),
    /// Closes the report.
    ReadOn,
    Unfold,
    /// Shows the rest of the scene, or closes it.
    StageOn,
    /// Puts the ending aside for the chronicle, or brings it back.
    Review(bool),
    SkipToEnd,
    /// Goes to the battle, with these factions led by hand. With none, the AI fights it.
    Fight(Vec<FactionId>),
    Watch(Replay),
    SetFateOffer(Name, OfferFate),
    Pause(bool),
}

impl From<CampaignDecision> for Action {
    fn from(decision: CampaignDecision) -> Self {
        CampaignAction::Decide(decision).into()
    }
}

impl From<Choices> for Action {
    fn from(choices: Choices) -> Self {
        CampaignAction::Change(choices).into()
    }
}
