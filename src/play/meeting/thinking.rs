//! The AI's work for a meeting. Nobody waits for it: if the game changes meanwhile, it is thrown away and done again.

use super::{Change, Entry, Meeting};
use crate::play::host::{Outcome, Task};
use crate::save::disk;
use crate::seat::Turn;

pub struct Thinking {
    revision: u64,
    task: Task,
}

pub struct Thought {
    revision: u64,
    outcome: Outcome,
    /// The battles of a campaign that it concluded, by name. They are stored apart from the game.
    pub replays: Vec<(String, Vec<u8>)>,
    /// An order of the AI's was refused, and would be again.
    pub is_stuck: bool,
}

impl Thinking {
    pub fn run(self) -> Thought {
        let mut outcome = self.task.run();
        let mut replays = Vec::new();
        let mut is_stuck = false;
        if let Outcome::Series(_, steps) = &mut outcome {
            is_stuck = steps.iter().all(|step| step.is_stuck);
            let kept = steps.drain(..).filter_map(|step| step.replay);
            replays.extend(kept.map(|(replay, battle)| (replay.name(), disk::json(&battle))));
        }
        Thought { revision: self.revision, outcome, replays, is_stuck }
    }
}

impl Meeting {
    /// What the AI has to do, if anything.
    pub fn thinking(&mut self) -> Option<Thinking> {
        let is_delegated = self.campaign().is_some() && self.have_all_answered();
        let stands_alone = self.stands_alone();
        let host = self.host.as_mut()?;
        let task = match &host.table {
            Some(table) if table.is_over() && stands_alone => return None,
            Some(table) if table.is_over() => Task::Series(host.whole_record()),
            Some(table) => {
                table.session.battle().to_act().filter(|&side| !table.is_seated(side))?;
                Task::Turn(Box::new(table.session.ai_turn(false)))
            }
            None => match host.record.series().turn() {
                Turn::Machine => Task::Series(host.record.clone()),
                Turn::Battle if is_delegated => Task::Series(host.record.clone()),
                _ => return None,
            },
        };
        Some(Thinking { revision: self.revision, task })
    }

    pub fn is_current(&self, thought: &Thought) -> bool {
        thought.revision == self.revision
    }

    pub(super) fn take_outcome(&mut self, outcome: Outcome) {
        let Some(host) = &mut self.host else { return };
        let is_series = matches!(outcome, Outcome::Series(..));
        host.take_outcome(outcome);
        self.revision += 1;
        if is_series {
            host.table = None;
            self.forget_leads();
            for guest in self.guests.values_mut() {
                guest.feed = None;
            }
        }
    }
}

impl Thought {
    pub fn entry(self, at: u64) -> Entry {
        Entry { at, change: Change::Worked(Box::new(self.outcome)) }
    }
}
