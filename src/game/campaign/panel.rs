//! One question to one player, and the controls that answer it.

use bevy::prelude::*;

use super::choices::Choices;
use super::refusals::refusal_text;
use super::screen::CampaignScreen;
use super::words::listed;
use crate::campaign::{CampaignDecision, FactionId, Matter, TownState};
use crate::game::ui::*;

/// One question to one player, and all that its panel is made from.
#[derive(Clone, Copy)]
pub struct PanelContext<'a> {
    pub screen: &'a CampaignScreen,
    pub town: &'a TownState,
    pub choices: &'a Choices,
    pub faction: FactionId,
    pub matter: &'a Matter,
}

/// What the right of the screen holds: what to do next, the means to do it, and the buttons that end it.
pub struct Panel {
    pub name: String,
    pub advice: String,
    pub body: Vec<El>,
    pub buttons: Vec<El>,
}

impl PanelContext<'_> {
    /// Why a decision is not allowed, if it is not.
    pub fn refusal(self, decision: &CampaignDecision) -> Option<String> {
        self.town.check(self.faction, self.matter, decision).err().map(refusal_text)
    }

    /// Makes a control carry out a decision, or say why it cannot.
    pub fn deciding(self, control: El, decision: CampaignDecision) -> El {
        let refusal = self.refusal(&decision);
        let breach = self.breach(&decision);
        // The panel itself warns of what its main button would break.
        let is_told = self.choices.pending(self.matter).as_ref() == Some(&decision);
        let mut control = control.on(decision);
        if let Some(breach) = breach {
            control = control.border(RED).when(!is_told, |control| control.hint(breach));
        }
        control.off(refusal)
    }

    /// The warning that a decision would break a promise.
    pub fn breach(self, decision: &CampaignDecision) -> Option<String> {
        let broken = self.town.broken_by(self.faction, self.matter, decision);
        if broken.is_empty() {
            return None;
        }
        let partners = broken.iter().filter_map(|deal| deal.partner(self.faction)).map(|id| self.town.house(id).name);
        Some(say!(town_breach, partners = listed(partners)))
    }

    /// The button that ends the step.
    pub fn confirm(self, label: String, decision: CampaignDecision) -> El {
        self.deciding(primary(label, decision.clone()).key(KeyCode::Enter).grow(), decision)
    }
}
