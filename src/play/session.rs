//! A battle being played: its seats, its record, and undo.

use super::battle::{RULES, RecordedOrder, Save};
use super::fate_offers::unwanted_offer;
use super::machine::{AiRequest, ai_seed, fallback};
use crate::ai::{OrdersSoFar, ReasonedOrder, Stance};
use crate::battle::{Battle, LoggedEvent, Order, Refusal, SEED_BITS, Setup, Snapshot};
use crate::content::{Level, Name, Side};
use crate::crew::BattleReport;
use crate::matches::Match;
use crate::save::{FateOffers, Player, Seats};
use crate::seat::Significance;

/// `first` takes team 1, and `normal` every other side.
pub fn default_seats(level: &Level, first: Player) -> Seats {
    level.sides().map(|side| (side, if side == Side::Team1 { first } else { Player::Normal })).collect()
}

/// For dice that hold secrets: too many to search, and still exact as a JSON number.
pub fn random_seed() -> u64 {
    rand::random_range(0..1 << SEED_BITS)
}

/// For a ship or a simulation, which hide nothing: short enough to read out and type in again.
pub fn short_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

/// A battle being played, and its record.
pub struct Session {
    battle: Battle,
    /// Its `current` snapshot is stale until `save` refreshes it.
    record: Save,
    /// How long the history was after each order.
    ends: Vec<usize>,
    /// The position before each order that can still be undone.
    undoable: Vec<Snapshot>,
    /// How many of the AIs' orders were refused. Any is a fault in the AI.
    refused: usize,
}

impl Session {
    pub fn start(setup: Setup, seats: Seats) -> Self {
        let (battle, opening, opening_events) = Battle::start(&setup);
        let record = Save {
            rules: RULES,
            setup,
            seats,
            fate_offers: FateOffers::new(),
            series: None,
            is_coached: false,
            partners: Vec::new(),
            current: opening.state.clone(),
            opening: opening.state,
            opening_events,
            orders: Vec::new(),
        };
        Self { battle, record, ends: Vec::new(), undoable: Vec::new(), refused: 0 }
    }

    pub fn in_match(mut self, standing: Option<Match>) -> Self {
        self.record.series = standing;
        self
    }

    pub fn partners(&self) -> &[Name] {
        &self.record.partners
    }

    pub fn share_between(&mut self, partners: Vec<Name>) {
        self.record.partners = partners;
    }

    pub fn reseat(&mut self, side: Side, player: Player) {
        self.record.seats.insert(side, player);
    }

    pub fn standing(&self) -> Option<&Match> {
        self.record.series.as_ref()
    }

    pub fn resume(record: Save) -> Self {
        let mut ends = Vec::with_capacity(record.orders.len());
        let mut length = record.opening_events.len();
        for entry in &record.orders {
            length += entry.events.len();
            ends.push(length);
        }
        Self { battle: Battle::restore(&record.current()), record, ends, undoable: Vec::new(), refused: 0 }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn seats(&self) -> &Seats {
        &self.record.seats
    }

    pub fn opening(&self) -> Snapshot {
        self.record.opening()
    }

    /// Whether people were seated, and all of them have conceded.
    pub fn has_been_given_up(&self) -> bool {
        let mut people = self.record.seats.iter().filter(|(_, player)| player.mind().is_none()).peekable();
        let has_conceded = |side| self.battle.view(side).progress.conceded.contains(&side);
        people.peek().is_some() && people.all(|(&side, _)| has_conceded(side))
    }

    pub fn orders(&self) -> &[RecordedOrder] {
        &self.record.orders
    }

    pub fn is_coached(&self) -> bool {
        self.record.is_coached
    }

    pub(super) fn mark_as_coached(&mut self) {
        self.record.is_coached = true;
    }

    /// The position before the last order, if that can be undone.
    pub(super) fn before_last_order(&self) -> Option<&Snapshot> {
        self.undoable.last()
    }

    /// Records how the activation that an order began is meant to be played.
    pub(super) fn set_stance(&mut self, order: usize, stance: Stance) {
        self.record.orders[order].stance = stance;
    }

    pub fn refused_orders(&self) -> usize {
        self.refused
    }

    /// `None` until the battle is over, as it holds every secret.
    pub fn report(&self) -> Option<BattleReport> {
        let outcome = self.battle.outcome()?;
        let events = self.history().filter_map(|logged| logged.public().cloned()).collect();
        let end = self.battle.snapshot();
        Some(BattleReport { outcome, figures: end.figures().to_vec(), temperament: end.temperament(), events })
    }

    pub fn save(&mut self) -> &Save {
        self.record.current = self.battle.snapshot().state;
        &self.record
    }

    pub fn into_save(self) -> Save {
        Save { current: self.battle.snapshot().state, ..self.record }
    }

    /// The battle as it stands, with none of its past but the orders from this one on.
    pub(super) fn record_from(&self, order: usize) -> Save {
        let current = self.battle.snapshot().state;
        Save {
            rules: self.record.rules,
            setup: self.record.setup.clone(),
            seats: self.record.seats.clone(),
            fate_offers: self.record.fate_offers.clone(),
            series: None,
            is_coached: self.record.is_coached,
            partners: Vec::new(),
            opening: current.clone(),
            current,
            opening_events: Vec::new(),
            orders: self.record.orders[order..].to_vec(),
        }
    }

    /// Everything that has happened, in order.
    pub fn history(&self) -> impl Iterator<Item = &LoggedEvent> {
        self.record.opening_events.iter().chain(self.record.orders.iter().flat_map(|entry| &entry.events))
    }

    /// All but so many of the first events. Finding them takes no longer in a long battle.
    pub fn history_after(&self, passed: usize) -> impl Iterator<Item = &LoggedEvent> {
        let first_order = self.ends.partition_point(|&end| end <= passed);
        let opening = self.record.opening_events.get(passed..).unwrap_or_default();
        let later = self.record.orders[first_order..].iter().flat_map(|entry| &entry.events);
        opening.iter().chain(later.skip(passed.saturating_sub(self.events_before(first_order))))
    }

    pub fn history_length(&self) -> usize {
        self.events_before(self.record.orders.len())
    }

    fn events_before(&self, order: usize) -> usize {
        order.checked_sub(1).map_or(self.record.opening_events.len(), |last| self.ends[last])
    }

    /// How much of `history` there was when `side` last gave an order.
    pub fn last_seen_by(&self, side: Side) -> usize {
        let last = self.record.orders.iter().rposition(|entry| entry.side == side);
        last.map_or(0, |last| self.events_before(last))
    }

    pub fn apply(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        let before = (self.record.seats.get(&side) == Some(&Player::Human)).then(|| self.battle.snapshot());
        let events = self.battle.apply(side, &order)?;
        let is_harmless = |before: &Snapshot| {
            let view = self.battle.view(side);
            let mut seen = events.iter().filter_map(|logged| logged.seen_by(side));
            self.battle.to_act() == Some(side)
                && !self.battle.has_rolled_since(before)
                && (self.battle.round() == 0 || !seen.any(|event| Significance::of(event, &view).is_news))
        };
        match before.filter(is_harmless) {
            Some(before) => self.undoable.push(before),
            None => self.undoable.clear(),
        }
        self.ends.push(self.history_length() + events.len());
        self.record.orders.push(RecordedOrder { side, order, stance: Stance::Usual, events });
        if let Some((side, declining)) = unwanted_offer(&self.battle, &self.record.seats, &self.record.fate_offers) {
            self.apply(side, declining)?;
            // An offer that was never shown cannot be gone back to.
            self.undoable.clear();
        }
        Ok(())
    }

    pub fn fate_offers(&self) -> &FateOffers {
        &self.record.fate_offers
    }

    pub fn fate_offers_mut(&mut self) -> &mut FateOffers {
        &mut self.record.fate_offers
    }

    /// How many orders in a row could be undone.
    pub fn undo_depth(&self) -> usize {
        self.undoable.len()
    }

    /// Takes back the last order, if it rolled no die and revealed nothing. It leaves no trace in the record.
    pub fn undo(&mut self) -> Option<Order> {
        self.battle.reset(&self.undoable.pop()?);
        self.ends.pop();
        self.record.orders.pop().map(|entry| entry.order)
    }

    pub fn forget_undo(&mut self) {
        self.undoable.clear();
    }

    /// What the AI must work out next, if it is an AI's turn.
    pub fn ai_request(&self) -> Option<AiRequest> {
        self.ai_request_after(0)
    }

    /// In a record that lacks so many of its first orders.
    pub(super) fn ai_request_after(&self, earlier: usize) -> Option<AiRequest> {
        let orders = &self.record.orders;
        // A stance ends with its activation.
        let began = orders.iter().rposition(|entry| matches!(entry.order, Order::Activate { .. } | Order::End));
        let stance = began.map_or(Stance::Usual, |began| orders[began].stance);
        let so_far = OrdersSoFar::of(orders[began.unwrap_or(0)..].iter().map(|entry| &entry.order)).in_stance(stance);
        let seed = ai_seed(self.record.setup.seed, (earlier + orders.len()) as u64);
        AiRequest::of(&self.battle, &self.record.seats, seed, so_far)
    }

    /// Plays until the battle is over, or it is no AI's turn.
    pub fn play_on(&mut self) {
        while let Some(ai_request) = self.ai_request() {
            self.answer(ai_request.side, &ai_request.decide());
        }
    }

    /// Gives an AI's order. One that is refused is counted, and another is given in its place.
    pub fn answer(&mut self, side: Side, decision: &ReasonedOrder) {
        let place = self.record.orders.len();
        if self.apply(side, decision.order.clone()).is_ok() {
            self.set_stance(place, decision.stance);
        } else if self.battle.to_act() == Some(side) {
            self.refused += 1;
            let instead = fallback(&self.battle.view(side));
            self.refused += usize::from(self.apply(side, instead).is_err());
        }
    }
}
