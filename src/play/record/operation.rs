//! An operation's record, with the battle that it stopped in. It holds its levels, and so outlives their files.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::battle::{SEED_BITS, Setup, ensure};
use crate::content::{Name, OperationPlan, Side};
use crate::crew::BattleReport;
use crate::operation::{Operation, OperationState};
use crate::play::battle::Save;
use crate::play::machine::ai_seed;
use crate::play::series::{Kept, Leaders, Series};
use crate::play::summary::{Details, Summary};
use crate::save::{FateOffers, Player, SaveError, Seats, disk};
use crate::seat::{Decision, Refused, Replay, SeriesView, Trophy, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OperationSave {
    pub seed: u64,
    /// A side that is not listed is played by `normal`.
    pub seats: Seats,
    #[serde(rename = "prompting")]
    pub fate_offers: FateOffers,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partners: Vec<Name>,
    pub operation: Operation,
    pub battle: Option<Save>,
}

impl OperationSave {
    pub fn start(plan: Arc<OperationPlan>, seed: u64, seats: Seats) -> Self {
        let operation = Operation::start(plan, seed);
        Self { seed, seats, fate_offers: FateOffers::new(), partners: Vec::new(), operation, battle: None }
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let mut save: Self = disk::read(path, "operation")?;
        save.audit().map_err(|cause| SaveError::Damaged { path: path.into(), cause })?;
        // Format 2 kept a change that was made in a battle only in that battle, until it was over.
        if let Some(battle) = &save.battle {
            save.fate_offers.clone_from(&battle.fate_offers);
        }
        Ok(save)
    }

    pub fn audit(&self) -> Result<(), String> {
        self.operation.audit()?;
        let Some(battle) = &self.battle else { return Ok(()) };
        let is_own = self.operation.mission().is_some() && battle.setup.level == *self.operation.level();
        ensure(is_own, "it holds a battle that is not its own")?;
        battle.audit()
    }
}

impl Series for OperationSave {
    fn kept(&mut self) -> Kept<'_> {
        Kept { battle: &mut self.battle, fate_offers: &mut self.fate_offers, partners: Some(&mut self.partners) }
    }

    fn turn(&self) -> Turn {
        if self.operation.mission().is_some() { Turn::Battle } else { Turn::Over }
    }

    fn view(&self) -> Option<SeriesView> {
        Some(SeriesView::Operation(Box::new(self.operation.view())))
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Refused> {
        if self.battle.is_some() || self.turn() == Turn::Over {
            return Err(Refused::NotNow);
        }
        match decision {
            Decision::Refit(party) => self.operation.refit(party).map_err(Refused::Operation),
            Decision::SpendPoints => {
                self.operation.spend_points();
                Ok(())
            }
            _ => Err(Refused::NotNow),
        }
    }

    /// `None` too if the party may not go as it is.
    fn next_battle(&mut self, leaders: Leaders) -> Option<Setup> {
        if leaders == Leaders::Machines && self.turn() == Turn::Battle {
            self.operation.spend_points();
        }
        // A report shows its battle's seed, from which the next must not follow.
        self.operation.embark(ai_seed(self.seed, self.operation.history().len() as u64) % (1 << SEED_BITS))
    }

    fn player(&self, side: Side, _: bool) -> Player {
        self.seats.get(&side).copied().unwrap_or(Player::Normal)
    }

    fn conclude(&mut self, report: &BattleReport) -> Option<Replay> {
        self.operation.conclude(report);
        None
    }

    fn trophy(&self) -> Option<Trophy> {
        let is_won = self.operation.stage() == OperationState::Won;
        is_won.then(|| Trophy::Operation(self.operation.plan().id.clone()))
    }

    fn summary(&self) -> Summary {
        let operation = &self.operation;
        Summary {
            name: operation.plan().name.clone(),
            is_over: self.turn() == Turn::Over,
            details: Details::Operation {
                id: operation.plan().id.clone(),
                state: operation.stage(),
                mission: operation.history().len() + 1,
                level: operation.level().name.clone(),
                crew: operation.party().len() + operation.wounded().len(),
            },
        }
    }
}
