//! A battle being played: its seats, its record, and undo.

use super::battle::{RULES, RecordedOrder, Save};
use super::machine::{AiRequest, ai_seed, fallback};
use crate::ai::{OrdersSoFar, ReasonedOrder, Stance};
use crate::battle::{
    Battle, Cause, Choice, Figure, LoggedEvent, Order, Peril, Prompt, Question, Refusal, SEED_BITS, Setup, Snapshot,
    View, toughness,
};
use crate::content::{Level, Side};
use crate::crew::BattleReport;
use crate::matches::Match;
use crate::save::{FateOffers, OfferFate, Player, Seats};
use crate::seat::Significance;

/// Whether a choice gives a hit to a friend who would stand it better.
fn passes_to_a_tougher(view: &View, character: &Figure, choice: Choice) -> bool {
    let Choice::PassHit { to } = choice else { return false };
    let toughness_of = |figure| toughness(&view.level, figure, Cause::Shot);
    view.figure(to).is_some_and(|friend| friend.wounds > 1 || toughness_of(friend) > toughness_of(character))
}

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
            current: opening.state.clone(),
            opening: opening.state,
            opening_events,
            orders: Vec::new(),
        };
        Self { battle, record, undoable: Vec::new(), refused: 0 }
    }

    pub fn in_match(mut self, standing: Option<Match>) -> Self {
        self.record.series = standing;
        self
    }

    pub fn standing(&self) -> Option<&Match> {
        self.record.series.as_ref()
    }

    pub fn resume(record: Save) -> Self {
        Self { battle: Battle::restore(&record.current()), record, undoable: Vec::new(), refused: 0 }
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

    pub fn history_length(&self) -> usize {
        self.events_before(self.record.orders.len())
    }

    fn events_before(&self, order: usize) -> usize {
        let of_orders: usize = self.record.orders[..order].iter().map(|entry| entry.events.len()).sum();
        self.record.opening_events.len() + of_orders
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
        self.record.orders.push(RecordedOrder { side, order, stance: Stance::Usual, events });
        if let Some((side, declining)) = self.unwanted_offer() {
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

    /// The order that turns down an offer of Fate, if it is made to a person who does not want to be asked.
    fn unwanted_offer(&self) -> Option<(Side, Order)> {
        let is_person = |side: &Side| self.battle.level().fate && self.record.seats.get(side) == Some(&Player::Human);
        let view = self.battle.view(self.battle.to_act().filter(is_person)?);
        let Some(Prompt::Question(Question { fate_offer: Some(fate_offer), options, .. })) = &view.prompt else {
            return None;
        };
        let character = view.character(fate_offer.figure)?;
        let is_wanted = match self.record.fate_offers.get(&character.name).copied().unwrap_or_default() {
            OfferFate::Always => true,
            OfferFate::LifeAtStake if fate_offer.peril == Peril::Hit => {
                fate_offer.deadly && options.iter().any(|&choice| passes_to_a_tougher(&view, character, choice))
            }
            OfferFate::LifeAtStake => fate_offer.deadly,
            OfferFate::Never => false,
        };
        if is_wanted {
            return None;
        }
        let option = options.iter().position(|&choice| choice == Choice::Accept)?;
        Some((view.side, Order::Choose { option }))
    }

    /// How many orders in a row could be undone.
    pub fn undo_depth(&self) -> usize {
        self.undoable.len()
    }

    /// Takes back the last order, if it rolled no die and revealed nothing. It leaves no trace in the record.
    pub fn undo(&mut self) -> Option<Order> {
        self.battle.reset(&self.undoable.pop()?);
        self.record.orders.pop().map(|entry| entry.order)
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
