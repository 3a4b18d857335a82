//! Seats, the turn loop, recording and undo: written once, for the window and every command.

mod campaign_session;
mod launch;
mod simulation;
mod verify;

use crate::ai::{Decision, Mind};
use crate::battle::{Battle, Choice, Event, LoggedEvent, Order, Prompt, Question, Refusal, SEED_BITS, Setup, Snapshot};
use crate::content::{Level, Name, Side};
use crate::save::{Asking, Player, Prompting, RULES, RecordedOrder, Save, Seats};
pub use campaign_session::CampaignSession;
pub use launch::{Launch, Origin, WindowFailure};
pub use simulation::{Game, interval, percentile, play_out};
pub use verify::{Mismatch, verify};

/// An AI that gives this many orders in one activation is made to end it.
const LONGEST_ACTIVATION: usize = 2000;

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
}

/// An AI's next order, ready to be worked out on any thread.
pub struct AiRequest {
    pub side: Side,
    mind: Mind,
    view: std::sync::Arc<crate::battle::View>,
    seed: u64,
    is_out_of_time: bool,
}

impl AiRequest {
    pub fn decide(&self) -> Decision {
        if self.is_out_of_time {
            Decision::plain("out of time", Order::End)
        } else {
            self.mind.decide(&self.view, self.seed)
        }
    }
}

impl Session {
    pub fn start(setup: Setup, seats: Seats) -> Self {
        let (battle, opening, opening_events) = Battle::start(&setup);
        let record = Save {
            rules: RULES,
            setup,
            seats,
            prompting: Prompting::new(),
            current: opening.clone(),
            opening,
            opening_events,
            orders: Vec::new(),
        };
        Self { battle, record, undoable: Vec::new() }
    }

    pub fn resume(record: Save) -> Self {
        Self { battle: Battle::restore(record.current.clone()), record, undoable: Vec::new() }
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

    pub fn opening(&self) -> &Snapshot {
        &self.record.opening
    }

    pub fn save(&mut self) -> &Save {
        self.record.current = self.battle.snapshot();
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
        let reveals = |event: &Event| {
            matches!(event, Event::Revealed { .. } | Event::CounterTaken { .. } | Event::Message { .. })
                || matches!(event, Event::Arrived { .. } | Event::BlipArrived { .. } | Event::Door { figure: None, .. })
        };
        let is_harmless = |before: &Snapshot| {
            self.battle.to_act() == Some(side)
                && !self.battle.has_rolled_since(before)
                && (self.battle.round() == 0 || !events.iter().filter_map(|logged| logged.seen_by(side)).any(reveals))
        };
        match before.filter(is_harmless) {
            Some(before) => self.undoable.push(before),
            None => self.undoable.clear(),
        }
        self.record.orders.push(RecordedOrder { side, order, events });
        self.unwanted_offer().map_or(Ok(()), |(side, refusal)| self.apply(side, refusal))
    }

    pub fn prompting(&mut self) -> &mut Prompting {
        &mut self.record.prompting
    }

    pub fn asking(&self, character: Name) -> Asking {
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
            Asking::Always => true,
            Asking::LifeAtStake => fate_offer.deadly,
            Asking::Never => false,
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
        self.battle = Battle::restore(self.undoable.pop()?);
        self.record.orders.pop().map(|entry| entry.order)
    }

    /// What the AI must work out next, if it is an AI's turn.
    pub fn ai_request(&self) -> Option<AiRequest> {
        let (side, orders) = (self.battle.to_act()?, &self.record.orders);
        let in_activation = orders.iter().rev().take_while(|entry| entry.order.figure().is_some()).count();
        Some(AiRequest {
            side,
            mind: self.record.seats.get(&side)?.mind()?,
            view: self.battle.view(side),
            seed: self.record.setup.seed.rotate_left(32) ^ !(orders.len() as u64),
            is_out_of_time: in_activation >= LONGEST_ACTIVATION,
        })
    }

    /// Plays until the battle is over, or it is no AI's turn.
    pub fn play_on(&mut self) {
        while let Some(ai_request) = self.ai_request() {
            self.answer(ai_request.side, ai_request.decide().order);
        }
    }

    /// Gives an AI's order. Were it ever refused, the last legal order is given instead, so that play cannot stall.
    pub fn answer(&mut self, side: Side, order: Order) {
        if self.apply(side, order).is_err() && self.battle.to_act() == Some(side) {
            let fallback = self.battle.view(side).legal_orders().into_iter().rfind(|order| *order != Order::Concede);
            let _ = self.apply(side, fallback.unwrap_or(Order::Concede));
        }
    }
}

#[cfg(test)]
mod tests;
