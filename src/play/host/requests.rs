//! Answering each request.

use super::table::Table;
use super::work::Task;
use super::{ClientId, Host, Role};
use crate::battle::Order;
use crate::content::{Level, Name, Side};
use crate::play::file::SaveFile;
use crate::play::record::Record;
use crate::play::series::Leaders;
use crate::play::session::Session;
use crate::save::OfferFate;
use crate::seat::{Decision, Refused, Replay, Request, Turn};

fn only_if(is_allowed: bool) -> Result<(), Refused> {
    if is_allowed { Ok(()) } else { Err(Refused::NotNow) }
}

impl Host {
    /// The answer comes with the client's next update. A refusal changes nothing.
    pub fn receive(&mut self, client: ClientId, request: Request) {
        let answer = self.answer(client, request);
        self.clients[client.0].answers.push(answer);
    }

    fn answer(&mut self, client: ClientId, request: Request) -> Result<(), Refused> {
        match request {
            Request::Orders(orders) => self.give(client, orders),
            Request::Undo => self.undo(client),
            Request::GoOn => self.go_on(false),
            _ if self.clients[client.0].role != Role::Screen => Err(Refused::NotNow),
            Request::ThinkAloud => self.go_on(true),
            Request::Hint => self.hint(client),
            Request::Review => self.review(client),
            Request::PlayOn(orders) => self.play_on_from(orders),
            Request::Sit { side, shown, catches_up } => self.sit(client, side, shown, catches_up),
            Request::OfferFate(character, offer) => self.offer_fate(character, offer),
            Request::SaveCopy => self.save_copy(),
            Request::PlayAgain => self.play_again(),
            Request::Restart(level) => self.restart(*level),
            Request::Decide(decision) => self.decide(decision),
            Request::Fight(by_hand) => self.fight(&by_hand),
            Request::Delegate => self.delegate(),
            Request::Watch(replay) => self.watch(replay),
            Request::Leave => {
                only_if(!matches!(self.record, Record::Races(_)))?;
                self.close_table();
                Ok(())
            }
        }
    }

    fn give(&mut self, client: ClientId, orders: Vec<Order>) -> Result<(), Refused> {
        let table = self.table.as_mut().ok_or(Refused::NotNow)?;
        let side = self.clients[client.0].own_side(table).ok_or(Refused::NotNow)?;
        let is_activation = matches!(orders[..], [Order::Activate { .. }]);
        table.give(side, orders).map_err(Refused::Order)?;
        self.is_just_restarted &= is_activation;
        self.stop_coaching();
        self.note_change();
        Ok(())
    }

    fn undo(&mut self, client: ClientId) -> Result<(), Refused> {
        let table = self.table.as_mut().ok_or(Refused::NotNow)?;
        let side = self.clients[client.0].own_side(table).ok_or(Refused::NotNow)?;
        only_if(table.undo(side))?;
        for feed in self.clients.iter_mut().filter_map(|client| client.feed.as_mut()) {
            feed.go_back(&table.session);
        }
        self.stop_coaching();
        self.note_change();
        Ok(())
    }

    fn sit(&mut self, client: ClientId, side: Side, shown: usize, catches_up: bool) -> Result<(), Refused> {
        let table = self.table.as_ref().filter(|table| table.may_sit_at(side)).ok_or(Refused::NotNow)?;
        let client = &mut self.clients[client.0];
        client.feed.as_mut().ok_or(Refused::NotNow)?.move_to(&table.session, side, shown, catches_up);
        client.is_behind = true;
        Ok(())
    }

    /// The AI plays to the end of an activation or, `aloud`, one order.
    fn go_on(&mut self, aloud: bool) -> Result<(), Refused> {
        only_if(self.awaited.is_none())?;
        let task = if let Some(table) = &self.table {
            let is_ais_turn = table.session.battle().to_act().is_some_and(|side| !table.is_seated(side));
            only_if(is_ais_turn && !table.is_replay)?;
            Task::Turn(Box::new(table.session.ai_turn(aloud && table.may_show_secrets())))
        } else {
            only_if(self.turn() == Turn::Machine)?;
            Task::Series(self.record.clone())
        };
        self.set_to_work(task);
        Ok(())
    }

    fn turn(&mut self) -> Turn {
        self.record.series().status(self.is_trial).turn
    }

    /// Whether the record may be changed: no battle is open, and the AI's copy is not about to replace it.
    fn is_between_battles(&self) -> bool {
        self.table.is_none() && self.awaited.is_none()
    }

    pub(in crate::play) fn offer_fate(&mut self, character: Name, offer: OfferFate) -> Result<(), Refused> {
        if let Some(table) = self.table.as_mut().filter(|table| !table.is_replay) {
            table.session.fate_offers_mut().insert(character, offer);
        } else {
            only_if(self.is_between_battles())?;
            self.record.series().kept().fate_offers.insert(character, offer);
        }
        self.note_change();
        Ok(())
    }

    fn save_copy(&mut self) -> Result<(), Refused> {
        let mut record = self.whole_record();
        let summary = record.series().summary();
        only_if(!summary.is_ironman() && self.table.as_ref().is_none_or(|table| !table.is_replay))?;
        self.other_saves.push(SaveFile::copy(&summary.copy_name(), record));
        Ok(())
    }

    fn play_again(&mut self) -> Result<(), Refused> {
        only_if(matches!(self.record, Record::Races(_)))?;
        let result = self.table.as_mut().and_then(Table::result).ok_or(Refused::NotNow)?;
        self.begin_afresh(&result.setup.level.id);
        self.record.series().conclude(&result.report);
        self.fight(&[])
    }

    fn restart(&mut self, level: Level) -> Result<(), Refused> {
        let Record::Races(races) = &self.record else { return Err(Refused::NotNow) };
        let restarted = races.restarted_on(level).ok_or(Refused::NotNow)?;
        self.leave_for_good();
        self.record = Record::Races(Box::new(restarted));
        self.is_just_restarted = true;
        self.fight(&[])
    }

    /// As `leave_for_good`, from a battle that is over. A save that was opened only to be watched has had no file.
    pub(super) fn begin_afresh(&mut self, level: &str) {
        self.leave_for_good();
        if self.file.is_none() && !self.is_trial {
            self.file = Some(SaveFile::new(level, None));
        }
    }

    /// A battle that stands alone stays in its autosave, and the next has one of its own.
    fn leave_for_good(&mut self) {
        self.set_save_aside();
        self.close_table();
        self.record.series().kept().battle.take();
        self.is_just_restarted = false;
        self.file = self.file.as_ref().map(SaveFile::successor);
    }

    pub(in crate::play) fn decide(&mut self, decision: Decision) -> Result<(), Refused> {
        only_if(self.is_between_battles())?;
        self.record.series().decide(decision)?;
        self.note_change();
        Ok(())
    }

    pub(super) fn fight(&mut self, by_hand: &[Side]) -> Result<(), Refused> {
        only_if(self.is_between_battles() && self.turn() == Turn::Battle)?;
        let session = self.record.series().open_battle(Leaders::ByHand(by_hand)).ok_or(Refused::NotNow)?;
        self.open_table(session, false);
        self.note_change();
        Ok(())
    }

    fn delegate(&mut self) -> Result<(), Refused> {
        only_if(self.is_between_battles() && self.turn() == Turn::Battle)?;
        self.set_to_work(Task::Series(self.record.clone()));
        Ok(())
    }

    fn watch(&mut self, replay: Replay) -> Result<(), Refused> {
        only_if(self.table.is_none())?;
        let file = self.file.as_ref().ok_or(Refused::NotNow)?;
        let battle = file.read_replay(replay).map_err(|error| Refused::ReplayIsUnreadable(error.to_string()))?;
        if !self.record.series().may_watch(replay, &battle) {
            return Err(Refused::ReplayIsSecret);
        }
        self.open_table(Session::resume(battle), true);
        Ok(())
    }
}
