//! The host of one game. It owns the record, the rules, the AI and the saving, answers requests, and cuts an update for
//! each of its clients. It has no thread or clock: whoever carries its messages also runs its `Work` and writes its saves.

mod client;
mod coaching;
mod feed;
mod opening;
mod requests;
mod table;
mod work;

pub use client::{ClientId, Role};
pub use opening::Keeping;
pub use work::{Done, Work};

#[cfg(not(target_family = "wasm"))]
pub(super) use feed::Feed;
pub(super) use table::Table;
pub(super) use work::{Outcome, Task};

use client::Client;

use super::file::{PendingSave, SaveFile};
use super::record::Record;
use super::session::Session;
use crate::seat::{SeriesUpdate, Update};

pub struct Host {
    /// Without its battle, while that is at the table.
    pub(super) record: Record,
    pub(super) table: Option<Table>,
    clients: Vec<Client>,
    /// `None` for a designer's trial, or a replay.
    file: Option<SaveFile>,
    is_trial: bool,
    is_save_due: bool,
    /// Its level has been reloaded, and nobody has given an order since. It is not saved, or each save of the level
    /// would leave a battle behind.
    is_just_restarted: bool,
    /// Copies, replays, and battles that it has moved on from.
    other_saves: Vec<PendingSave>,
    /// Work that has yet to be handed out.
    task: Option<Task>,
    /// The ticket of the work that is awaited, and how many have been given out.
    awaited: Option<u64>,
    tickets: u64,
}

impl Host {
    pub fn join(&mut self, role: Role) -> ClientId {
        let mut client = Client::new(role);
        if let Some(table) = &self.table {
            client.sit_down(table);
        }
        client.trophy = self.trophy();
        self.clients.push(client);
        ClientId(self.clients.len() - 1)
    }

    /// All that a client has yet to be told, if there is anything.
    pub fn update_for(&mut self, id: ClientId) -> Option<Update> {
        let client = &mut self.clients[id.0];
        if !client.is_behind && client.answers.is_empty() {
            return None;
        }
        let mut update = Update {
            number: client.updates_sent,
            answers: std::mem::take(&mut client.answers),
            is_working: self.awaited.is_some(),
            battle: None,
            series: None,
            trophy: client.trophy.take(),
        };
        client.updates_sent += 1;
        if std::mem::take(&mut client.is_behind) {
            if let Some(table) = &mut self.table {
                update.battle = client.battle_update(table, matches!(self.record, Record::Races(_)));
            } else if client.role == Role::Screen {
                let series = self.record.series();
                update.series = series.view().map(|view| SeriesUpdate { view, status: series.status(self.is_trial) });
            }
        }
        Some(update)
    }

    /// Once, after a request that sets the AI thinking. Its result goes to `finish`.
    pub fn take_work(&mut self) -> Option<Work> {
        Some(Work { ticket: self.awaited?, task: self.task.take()? })
    }

    pub fn finish(&mut self, done: Done) {
        if self.awaited.take_if(|ticket| *ticket == done.ticket).is_none() {
            return;
        }
        self.take_outcome(done.outcome);
    }

    pub(super) fn take_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Orders(orders) => {
                if let Some(table) = &mut self.table {
                    table.thought = table.session.take_orders(orders);
                }
            }
            Outcome::Hint(hint) => self.take_hint(hint),
            Outcome::Review(review) => return self.take_review(review),
            Outcome::Series(record, steps) => {
                self.record = record;
                for (replay, battle) in steps.into_iter().filter_map(|step| step.replay) {
                    self.other_saves.extend(self.file.as_ref().map(|file| file.replay(replay, battle.into())));
                }
            }
        }
        self.note_change();
    }

    /// Plays the open battle on this thread, until it is over or it is no AI's turn.
    pub fn play_on(&mut self) {
        if let Some(table) = &mut self.table {
            table.session.play_on();
            self.note_change();
        }
    }

    /// What has yet to be written.
    pub fn take_saves(&mut self) -> Vec<PendingSave> {
        self.set_save_aside();
        std::mem::take(&mut self.other_saves)
    }

    fn set_save_aside(&mut self) {
        if std::mem::take(&mut self.is_save_due)
            && !self.is_just_restarted
            && let Some(file) = self.file.clone()
        {
            let record = self.whole_record();
            self.other_saves.push(file.autosave(record));
        }
    }

    /// With the open battle as it stands.
    pub(super) fn whole_record(&mut self) -> Record {
        let mut record = self.record.clone();
        if let Some(table) = self.table.as_mut().filter(|table| !table.is_replay) {
            record.series().adjourn(table.session.save().clone());
        }
        record
    }

    fn tell_everyone(&mut self) {
        for client in &mut self.clients {
            client.is_behind = true;
        }
    }

    /// After any change to the record.
    fn note_change(&mut self) {
        self.is_save_due = true;
        self.tell_everyone();
        if let Some(trophy) = self.trophy() {
            for client in &mut self.clients {
                client.trophy = Some(trophy.clone());
            }
        }
    }

    /// It is won as the last battle ends, before any of that is shown.
    fn trophy(&mut self) -> Option<crate::seat::Trophy> {
        if self.is_trial {
            return None;
        }
        let has_just_ended = self.table.as_ref().is_some_and(|table| table.is_over() && !table.is_replay);
        if has_just_ended && self.record.series().is_decisive() {
            let mut record = self.whole_record();
            record.series().step();
            return record.series().trophy();
        }
        self.record.series().trophy()
    }

    pub(super) fn open_table(&mut self, session: Session, is_replay: bool) {
        let table = Table::new(session, self.is_trial, is_replay);
        for client in &mut self.clients {
            client.sit_down(&table);
        }
        self.table = Some(table);
        self.tell_everyone();
    }

    /// Its battle goes back into the record, and any thinking about it is given up.
    fn close_table(&mut self) {
        self.stop_coaching();
        let Some(table) = self.table.take() else { return };
        if !table.is_replay {
            self.record.series().adjourn(table.session.into_save());
            self.task = None;
            self.awaited = None;
        }
        for client in &mut self.clients {
            client.feed = None;
        }
        self.tell_everyone();
    }

    fn set_to_work(&mut self, task: Task) {
        self.tickets += 1;
        self.awaited = Some(self.tickets);
        self.task = Some(task);
    }
}

#[cfg(test)]
mod tests;
