//! The AI's thinking, done on a copy while a screen goes on drawing. It holds every secret, and shows none.

use serde::{Deserialize, Serialize};

use crate::play::ai_turn::{AiOrders, AiTurn};
use crate::play::coach::{HintWanted, ReviewWanted};
use crate::play::job::Job;
use crate::play::record::Record;
use crate::play::series::Step;
use crate::seat::{Hint, Review};

#[derive(Serialize, Deserialize)]
pub struct Work {
    /// Tells its result from that of work which was given up.
    pub(super) ticket: u64,
    pub(super) task: Task,
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    Turn(Box<AiTurn>),
    Series(Record),
    Hint(Box<HintWanted>),
    Review(Box<ReviewWanted>),
}

#[derive(Serialize, Deserialize)]
pub struct Done {
    pub(super) ticket: u64,
    pub(super) outcome: Outcome,
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Orders(AiOrders),
    Series(Record, Vec<Step>),
    Hint(Hint),
    Review(Review),
}

impl Task {
    pub fn run(self) -> Outcome {
        match self {
            Self::Turn(turn) => Outcome::Orders(turn.play()),
            Self::Series(mut record) => {
                let steps = record.series().run_ahead();
                Outcome::Series(record, steps)
            }
            Self::Hint(wanted) => Outcome::Hint(wanted.work_out()),
            Self::Review(wanted) => Outcome::Review(wanted.work_out()),
        }
    }
}

impl Job for Work {
    const NAME: &'static str = "host";
    type Output = Done;

    fn run(self) -> Done {
        Done { ticket: self.ticket, outcome: self.task.run() }
    }
}
