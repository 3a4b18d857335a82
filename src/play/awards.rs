//! The trophies that a career, an operation and a campaign win.

use super::{CampaignSession, CareerSession, Host, OperationSession};
use crate::campaign::CampaignPrompt;
use crate::career::Fortune;
use crate::operation::OperationState;
use crate::save::Trophies;

impl CareerSession {
    pub fn award(&self, trophies: &mut Trophies) {
        if self.career().corporations().iter().any(|own| own.fortune == Fortune::Triumphant) {
            trophies.careers.insert(self.career().rules().id.clone());
        }
    }
}

impl OperationSession {
    pub fn award(&self, trophies: &mut Trophies) {
        if self.operation().stage() == OperationState::Won {
            trophies.operations.insert(self.operation().plan().id.clone());
        }
    }
}

impl CampaignSession {
    pub fn award(&self, trophies: &mut Trophies) {
        if matches!(self.campaign().prompt(), CampaignPrompt::Over(winner) if self.is_person(winner)) {
            trophies.campaigns.insert(self.campaign().rules().id.clone());
        }
    }
}

impl Host {
    /// With its battle over, and not yet taken in.
    pub fn award(self, trophies: &mut Trophies) {
        match self {
            Self::Career(mut session) if session.career().is_finale() => {
                session.step();
                session.award(trophies);
            }
            Self::Career(_) => {}
            Self::Operation(mut session) => {
                session.step();
                session.award(trophies);
            }
            Self::Campaign(mut session) => {
                session.step();
                session.award(trophies);
            }
        }
    }
}
