//! The career's rules. Each week the corporations decide, their battles are fought, and the bills are paid.

mod aftermath;
mod audit;
mod boarding;
mod clauses;
mod contracts;
mod corporation;
mod decision;
mod ids;
mod personal;
mod refusal;
mod report;
mod supplies;
mod view;
mod week;

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::Arc;

pub use boarding::livery;
pub use clauses::RECORDER;
pub use contracts::Contract;
pub use corporation::{Corporation, Fortune, Gone, Member, Parting};
pub use decision::CareerDecision;
pub use ids::{ContractId, CorporationId};
pub use personal::Personal;
pub use refusal::CareerRefusal;
pub use report::{Account, Blow, Debrief, Happening, Verdict, WeekReport};
use serde::{Deserialize, Serialize};
pub use supplies::Supply;
pub use view::{BERTH, CareerOptions, CareerPrompt, CareerView, Engagement};

use crate::battle::{CHARACTERS, FATE_POINTS, Roller};
use crate::content::{CareerRules, Recruit};

/// It answers every query of a `CareerView`, with nothing left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    #[serde(flatten)]
    state: CareerView,
    dice: Roller,
}

impl Deref for Career {
    type Target = CareerView;

    fn deref(&self) -> &CareerView {
        &self.state
    }
}

impl Career {
    /// `dice` seeds all but the wrecks.
    pub fn start(rules: Arc<CareerRules>, options: CareerOptions, dice: u64) -> Self {
        let state = CareerView {
            rules: rules.clone(),
            options,
            week: 0,
            corporations: Vec::new(),
            contracts: Vec::new(),
            engagements: VecDeque::new(),
            undoable: Vec::new(),
        };
        let mut career = Self { state, dice: Roller::new(dice) };
        for (id, plan) in (0..).map(CorporationId).zip(&rules.corporations) {
            let money = career.scaled(id, rules.money.start);
            career.state.corporations.push(Corporation::new(plan.name, money, rules.money.debt));
            for (place, recruit) in rules.crew.iter().enumerate() {
                let fate_points = (place < CHARACTERS).then_some(FATE_POINTS);
                let recruit = Recruit { fate_points, ..career.named(id, recruit) };
                career.state.corporations[id].sign_on(recruit, &rules);
            }
        }
        career.begin_week();
        career
    }

    /// All that a corporation's owner may know or, without one, all that everyone knows. Nothing is secret once the
    /// career is over.
    pub fn view(&self, viewer: Option<CorporationId>) -> CareerView {
        let mut view = self.state.clone();
        let prompt = self.prompt();
        if prompt == CareerPrompt::Over {
            return view;
        }
        // The seed would tell of every wreck to come.
        view.options.seed = 0;
        for contract in &mut view.contracts {
            contract.hide_defenders();
        }
        for (id, corporation) in self.corporation_ids().zip(&mut view.corporations) {
            if viewer != Some(id) {
                corporation.hide_secrets();
            }
        }
        // One step is enough to tell that there is something to take back.
        let last_step = view.undoable.pop();
        view.undoable.clear();
        if viewer.map(CareerPrompt::Plan) == Some(prompt) {
            view.undoable.extend(last_step);
        }
        view
    }
}

#[cfg(test)]
mod tests;
