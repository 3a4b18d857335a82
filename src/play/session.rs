//! A battle being played: its seats, its record, and undo.

use std::collections::BTreeMap;

use super::machine::{AiRequest, ai_seed, fallback};
use super::{AiOrders, AiTurn};
use crate::ai::{OrdersSoFar, ReasonedOrder, Stance};
use crate::battle::{Battle, Choice, Event, LoggedEvent, Order, Prompt, Question, Refusal, SEED_BITS, Setup, Snapshot};
use crate::content::{Level, Name, Recruit, Side};
use crate::crew::BattleReport;
use crate::save::{FateOffers, Match, OfferFate, Player, RULES, RecordedOrder, Save, Seats};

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

/// Whether the event tells a player something new, so that the order behind it cannot be taken back.
fn is_news(event: &Event) -> bool {
    matches!(
        event,
        Event::Revealed { .. }
            | Event::CounterTaken { .. }
            | Event::Message { .. }
            | Event::Arrived { .. }
            | Event::BlipArrived { .. }
            | Event::Door { figure: None, .. }
            | Event::ConsoleUsed { .. }
            | Event::ObjectiveRevealed { .. }
            | Event::Countdown(_)
            | Event::CountdownOver { .. }
            | Event::Blast { .. }
            | Event::Gas { .. }
            | Event::Breach(_)
            | Event::NestPlaced { .. }
            | Event::CounterDropped { figure: None, .. }
    )
}

impl Session {
    pub fn start(setup: Setup, seats: Seats) -> Self {
        let (battle, opening, opening_events) = Battle::start(&setup);
        let record = Save {
            rules: RULES,
            setup,
            seats,
            prompting: FateOffers::new(),
            series: None,
            current: opening.state.clone(),
            opening: opening.state,
            opening_events,
            orders: Vec::new(),
        };
        Self { battle, record, undoable: Vec::new(), refused: 0 }
    }

    /// The next race of a match, with a person at each team.
    pub fn in_series(mut series: Match, level: Level, rosters: BTreeMap<Side, Vec<Recruit>>) -> Self {
        let seat = |side: Side| (side, if side.is_team() { Player::Human } else { Player::Normal });
        let seats = level.sides().map(seat).collect();
        let mut session = Self::start(series.stage(level, rosters, random_seed()), seats);
        session.record.series = Some(series);
        session
    }

    pub fn series(&self) -> Option<&Match> {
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

    pub fn has_just_begun(&self) -> bool {
        self.record.orders.is_empty()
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

    /// Everything that has happened, in order.
    pub fn history(&self) -> impl Iterator<Item = &LoggedEvent> {
        self.record.opening_events.iter().chain(self.record.orders.iter().flat_map(|entry| &entry.events))
    }

    /// How much of `history` there was when `side` last gave an order.
    pub fn last_seen_by(&self, side: Side) -> usize {
        let orders = &self.record.orders;
        let before = |last: usize| {
            self.record.opening_events.len() + orders[..last].iter().map(|entry| entry.events.len()).sum::<usize>()
        };
        orders.iter().rposition(|entry| entry.side == side).map_or(0, before)
    }

    pub fn apply(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        let before = (self.record.seats.get(&side) == Some(&Player::Human)).then(|| self.battle.snapshot());
        let events = self.battle.apply(side, &order)?;
        let is_harmless = |before: &Snapshot| {
            self.battle.to_act() == Some(side)
                && !self.battle.has_rolled_since(before)
                && (self.battle.round() == 0 || !events.iter().filter_map(|logged| logged.seen_by(side)).any(is_news))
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

    pub fn prompting(&mut self) -> &mut FateOffers {
        &mut self.record.prompting
    }

    pub fn asking(&self, character: Name) -> OfferFate {
        self.record.prompting.get(&character).copied().unwrap_or_default()
    }

    /// The order that turns down an offer of Fate, if it is made to a person who does not want to be asked.
    fn unwanted_offer(&self) -> Option<(Side, Order)> {
        let is_person = |side: &Side| self.battle.level().fate && self.record.seats.get(side) == Some(&Player::Human);
        let view = self.battle.view(self.battle.to_act().filter(is_person)?);
        let Some(Prompt::Question(Question { fate_offer: Some(fate_offer), options, .. })) = &view.prompt else {
            return None;
        };
        let is_wanted = match self.asking(view.character(fate_offer.figure)?.name) {
            OfferFate::Always => true,
            OfferFate::LifeAtStake => fate_offer.deadly,
            OfferFate::Never => false,
        };
        let option = options.iter().position(|&choice| choice == Choice::Accept).filter(|_| !is_wanted)?;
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
        let so_far = OrdersSoFar::of(orders[began.unwrap_or(0)..].iter().map(|entry| &entry.order));
        let so_far = so_far.in_stance(began.map_or(Stance::Usual, |began| orders[began].stance));
        AiRequest::of(
            &self.battle,
            &self.record.seats,
            ai_seed(self.record.setup.seed, (earlier + orders.len()) as u64),
            so_far,
        )
    }

    pub(super) fn ai_turn(&self, is_watched: bool) -> AiTurn {
        let Save { rules, setup, seats, prompting, orders, .. } = &self.record;
        let earlier = orders.iter().rposition(|entry| matches!(entry.order, Order::Activate { .. })).unwrap_or(0);
        let current = self.battle.snapshot().state;
        let record = Save {
            rules: *rules,
            setup: setup.clone(),
            seats: seats.clone(),
            prompting: prompting.clone(),
            series: None,
            opening: current.clone(),
            current,
            opening_events: Vec::new(),
            orders: orders[earlier..].to_vec(),
        };
        AiTurn { record, earlier, is_watched }
    }

    /// Gives what the AI has worked out, for as long as the battle is the one that it was thinking of.
    pub(super) fn take_orders(&mut self, orders: AiOrders) -> Option<(Side, ReasonedOrder)> {
        let is_current = orders.after == self.record.orders.len();
        let mut last = None;
        for (side, decision) in orders.decisions.into_iter().filter(|_| is_current) {
            // A player who has just asked to be offered Fate more often may be owed a question.
            if self.battle.to_act() != Some(side) {
                break;
            }
            self.answer(side, &decision);
            last = Some((side, decision));
        }
        last.filter(|_| orders.is_watched)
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
            self.record.orders[place].stance = decision.stance;
        } else if self.battle.to_act() == Some(side) {
            self.refused += 1;
            let _ = self.apply(side, fallback(&self.battle.view(side)));
        }
    }
}
