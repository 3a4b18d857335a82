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
pub(super) enum Task {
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
pub(super) enum Outcome {
    Orders(AiOrders),
    Series(Record, Vec<Step>),
    Hint(Hint),
    Review(Review),
}

impl Job for Work {
    const NAME: &'static str = "host";
    type Output = Done;

    fn run(self) -> Done {
        let outcome = match self.task {
            Task::Turn(turn) => Outcome::Orders(turn.play()),
            Task::Series(mut record) => {
                let steps = record.series().run_ahead();
                Outcome::Series(record, steps)
            }
            Task::Hint(wanted) => Outcome::Hint(wanted.work_out()),
            Task::Review(wanted) => Outcome::Review(wanted.work_out()),
        };
        Done { ticket: self.ticket, outcome }
    }
}
