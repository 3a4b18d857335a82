//! Answering what is asked of the coach.

use std::sync::Arc;

use super::work::Task;
use super::{ClientId, Host};
use crate::battle::Order;
use crate::play::coach::{HintWanted, ReviewWanted};
use crate::play::record::Record;
use crate::seat::{Hint, Refused, Review};

impl Host {
    pub(super) fn hint(&mut self, client: ClientId) -> Result<(), Refused> {
        let table = self.table.as_mut().filter(|table| table.is_solo() && self.awaited.is_none());
        let table = table.ok_or(Refused::NotNow)?;
        let side = self.clients[client.0].own_side(table).filter(|&side| table.session.battle().to_act() == Some(side));
        let wanted = HintWanted::of(&table.session, side.ok_or(Refused::NotNow)?);
        table.awaits_coach = true;
        self.set_to_work(Task::Hint(Box::new(wanted)));
        Ok(())
    }

    pub(super) fn take_hint(&mut self, hint: Hint) {
        let Some(table) = &mut self.table else { return };
        let session = &mut table.session;
        session.mark_as_coached();
        // The hints that follow keep to the same plan.
        if let Some(last) = session.orders().len().checked_sub(1)
            && matches!(session.orders()[last].order, Order::Activate { .. })
        {
            session.set_stance(last, hint.stance);
        }
        table.awaits_coach = false;
        table.hint = Some(hint);
    }

    pub(super) fn review(&mut self, client: ClientId) -> Result<(), Refused> {
        let side = self.clients[client.0].feed.as_ref().ok_or(Refused::NotNow)?.side;
        let table =
            self.table.as_mut().filter(|table| table.is_over() && (table.awaits_coach || self.awaited.is_none()));
        let table = table.ok_or(Refused::NotNow)?;
        let wanted = ReviewWanted { battle: table.session.save().clone(), side };
        table.awaits_coach = true;
        self.set_to_work(Task::Review(Box::new(wanted)));
        Ok(())
    }

    pub(super) fn take_review(&mut self, review: Review) {
        if let Some(table) = &mut self.table {
            table.awaits_coach = false;
            table.review = Some(Arc::new(review));
        }
        self.tell_everyone();
    }

    /// The battle has moved on from whatever the coach has said, or is working out.
    pub(super) fn stop_coaching(&mut self) {
        let Some(table) = &mut self.table else { return };
        table.hint = None;
        if std::mem::take(&mut table.awaits_coach) {
            self.task = None;
            self.awaited = None;
        }
    }

    pub(super) fn play_on_from(&mut self, orders: usize) -> Result<(), Refused> {
        let stands_alone = matches!(self.record, Record::Races(_));
        let table = self.table.as_mut().filter(|table| stands_alone && table.is_over() && table.is_solo());
        let battle = table.and_then(|table| table.session.save().after_orders(orders));
        let battle = battle.filter(|battle| !battle.is_over()).ok_or(Refused::NotNow)?;
        self.begin_afresh(&battle.setup.level.id);
        self.record = battle.into();
        self.fight(&[])
    }
}
