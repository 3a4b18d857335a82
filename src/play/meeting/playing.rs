//! A member's requests to the host. It may speak for its own side, its own squads and its own faction, and no more.

use super::Meeting;
use super::acts::only_if;
use super::member::{Asked, Member};
use crate::battle::{Order, Refusal};
use crate::campaign::Matter;
use crate::content::{Name, inspect};
use crate::play::record::Record;
use crate::seat::{Decision, Refused, Request};

impl Meeting {
    pub(super) fn play(&mut self, place: usize, request: Request, at: u64) -> Result<(), Refused> {
        match request {
            Request::Orders(orders) => self.give(place, orders, at)?,
            Request::Undo => self.undo(place)?,
            Request::OfferFate(character, offer) => {
                only_if(self.characters_of(&self.state.members[place]).contains(&character))?;
                self.host.as_mut().ok_or(Refused::NotNow)?.offer_fate(character, offer)?;
            }
            Request::Decide(decision) => return self.decide(place, decision),
            Request::Fight(_) => self.lead(place, true)?,
            Request::Delegate if self.campaign().is_some() => self.lead(place, false)?,
            _ => return Err(Refused::NotNow),
        }
        self.revision += 1;
        Ok(())
    }

    fn give(&mut self, place: usize, orders: Vec<Order>, at: u64) -> Result<(), Refused> {
        let member = &self.state.members[place];
        let seat = member.seat;
        let table = self.table().filter(|table| table.session.seats().contains_key(&seat.side));
        let table = table.ok_or(Refused::NotNow)?;
        if orders != [Order::Concede] && member.asked != Some(Asked::Orders) {
            return Err(Refused::Order(if table.is_over() { Refusal::BattleOver } else { Refusal::NotYourTurn }));
        }
        // A run of orders is of one activation, since the next may be another's.
        let ends = orders.iter().position(|order| *order == Order::End);
        only_if(ends.is_none_or(|end| end + 1 == orders.len()) && !orders.is_empty())?;
        if let Some(partners) = table.partners(seat.side) {
            let is_anothers = |order: &Order| matches!(*order, Order::Activate { squad: Some(squad), .. } if partners.commander(squad) != seat.partner);
            if orders.iter().any(is_anothers) {
                return Err(Refused::NotYourSquad);
            }
        }
        self.table_mut().ok_or(Refused::NotNow)?.give(seat.side, orders).map_err(Refused::Order)?;
        if ends.is_some() {
            self.state.members[place].since = at;
        }
        Ok(())
    }

    fn undo(&mut self, place: usize) -> Result<(), Refused> {
        let member = &self.state.members[place];
        only_if(member.asked == Some(Asked::Orders))?;
        let table = self.host.as_mut().and_then(|host| host.table.as_mut()).ok_or(Refused::NotNow)?;
        only_if(table.undo(member.seat.side))?;
        for feed in self.guests.values_mut().filter_map(|guest| guest.feed.as_mut()) {
            feed.go_back(&table.session);
        }
        Ok(())
    }

    /// Those whose Fate is this member's to spend.
    pub(super) fn characters_of(&self, member: &Member) -> Vec<Name> {
        let side = member.seat.side;
        if let Some(table) = self.table().filter(|table| table.session.seats().contains_key(&side)) {
            let view = table.session.battle().view(side);
            let characters = view.own().chain(&view.reserves).filter(|figure| figure.fate_points.is_some());
            return characters.map(|figure| figure.name).collect();
        }
        let Some((campaign, faction)) = self.campaign().zip(member.faction()) else { return Vec::new() };
        let town = campaign.campaign.view(None);
        town.members(faction).filter_map(|id| town[id].recruit.name).collect()
    }

    fn lead(&mut self, place: usize, by_hand: bool) -> Result<(), Refused> {
        only_if(self.is_called(&self.state.members[place]))?;
        let member = &mut self.state.members[place];
        member.leads = Some(by_hand);
        member.away = None;
        for guest in self.guests.values_mut().filter(|guest| guest.member == Some(place)) {
            guest.wants_to_sit = by_hand;
        }
        Ok(())
    }

    fn decide(&mut self, place: usize, decision: Decision) -> Result<(), Refused> {
        let host = self.host.as_mut().ok_or(Refused::NotNow)?;
        let member = &mut self.state.members[place];
        match (&host.record, decision) {
            (Record::Operation(_), decision) => {
                inspect(&decision, &|_| true).map_err(|_| Refused::BadTeam)?;
                host.decide(decision)?;
                self.revision += 1;
            }
            (Record::Campaign(_), decision @ Decision::Campaign(faction, _)) if member.faction() == Some(faction) => {
                only_if(matches!(member.asked, Some(Asked::Town(_))))?;
                host.decide(decision)?;
                self.revision += 1;
            }
            (Record::Campaign(save), Decision::ReadChronicle(_)) => {
                member.marks.read = save.seat_apart(member.faction()).chronicle.len();
            }
            (Record::Campaign(_), Decision::WatchScenes(entries)) => member.marks.staged = entries,
            (Record::Campaign(save), Decision::PlanMarch(march)) => {
                let is_mustering = member.asked == Some(Asked::Town(Matter::Muster));
                only_if(is_mustering && save.campaign.audit_references(&march).is_ok())?;
                member.marks.planned = march;
            }
            _ => return Err(Refused::NotNow),
        }
        for guest in self.guests.values_mut().filter(|guest| guest.member == Some(place)) {
            guest.told.revision = None;
        }
        Ok(())
    }
}
