//! An operation being played: its seats, and the battles that it calls for.

use std::sync::Arc;

use super::Session;
use super::machine::ai_seed;
use crate::battle::SEED_BITS;
use crate::content::OperationPlan;
use crate::operation::Operation;
use crate::save::{FateOffers, OperationSave, Player, Seats};

#[derive(Clone)]
pub struct OperationSession {
    pub record: OperationSave,
    /// How many of the AIs' orders were refused. Any is a fault in the AI.
    pub refused_orders: usize,
}

impl OperationSession {
    pub fn start(plan: Arc<OperationPlan>, seed: u64, seats: Seats) -> Self {
        let operation = Operation::start(plan, seed);
        Self::resume(OperationSave { seed, seats, prompting: FateOffers::new(), operation, battle: None })
    }

    pub fn resume(record: OperationSave) -> Self {
        Self { record, refused_orders: 0 }
    }

    pub fn operation(&self) -> &Operation {
        &self.record.operation
    }

    /// The mission's battle, from where it was saved or from its start. `None` if it is over, or the party may not go.
    pub fn battle(&mut self) -> Option<Session> {
        let OperationSave { seed, seats, prompting, operation, battle } = &mut self.record;
        if let Some(saved) = battle {
            return Some(Session::resume(saved.clone()));
        }
        // A report shows its battle's seed, from which the next must not follow.
        let setup = operation.embark(ai_seed(*seed, operation.history().len() as u64) % (1 << SEED_BITS))?;
        let seats =
            setup.level.sides().map(|side| (side, seats.get(&side).copied().unwrap_or(Player::Normal))).collect();
        let mut session = Session::start(setup, seats);
        session.prompting().clone_from(prompting);
        Some(session)
    }

    /// Records a battle in progress, so that it is saved with the operation.
    pub fn adjourn(&mut self, session: &mut Session) {
        self.record.battle = Some(session.save().clone());
    }

    /// Takes a battle into the operation, if it is over.
    pub fn conclude(&mut self, session: &mut Session) -> bool {
        let Some(report) = session.report() else { return false };
        self.record.operation.conclude(&report);
        self.record.prompting.clone_from(session.prompting());
        (self.record.battle, self.refused_orders) = (None, self.refused_orders + session.refused_orders());
        true
    }

    /// One whole mission between AIs. False once it is over, or a person must play.
    pub fn step(&mut self) -> bool {
        if self.record.battle.is_none() && self.operation().mission().is_some() {
            self.record.operation.spend_points();
        }
        self.battle().is_some_and(|mut session| {
            session.play_on();
            self.conclude(&mut session)
        })
    }
}
