//! A place at a battle, for a screen. It gives one side's orders and gets that side's views and events, and reaches no secret.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::session::{Session, random_seed};
use super::{AiOrders, AiTurn, CampaignSession, CareerSession, OperationSession};
use crate::ai::ReasonedOrder;
use crate::battle::{Event, Order, Refusal, Setup, View, audit_recruit};
use crate::content::{Level, Name, Side};
use crate::crew::BattleReport;
use crate::save::{Match, OfferFate, Player, Saved, SealedSave, Seats};

pub struct Seat {
    /// Locked so that a screen's systems can share it.
    session: Mutex<Session>,
    side: Side,
    players: Seats,
    host: Option<Host>,
    is_trial: bool,
}

/// What called for a battle, and what it is saved within.
#[derive(Clone)]
pub enum Host {
    Campaign(Box<CampaignSession>),
    Operation(Box<OperationSession>),
    Career(Box<CareerSession>),
}

impl Seat {
    /// That of the person whose turn it is, or else of the first side that is not the AI's, or else of the first of all.
    pub fn at(session: Session) -> Self {
        let players = session.seats().clone();
        let to_act = session.battle().to_act();
        let rank = |&(&side, player): &(&Side, &Player)| {
            (player.mind().is_some(), Some(side) != to_act || *player != Player::Human)
        };
        let side = players.iter().min_by_key(rank).map_or(Side::Team1, |(&side, _)| side);
        Self { session: Mutex::new(session), side, players, host: None, is_trial: false }
    }

    /// For a replay, which starts as the first side that is not the AI's.
    pub fn watching(session: Session) -> Self {
        let first = session.seats().iter().min_by_key(|(_, player)| player.mind().is_some());
        Self { side: first.map_or(Side::Team1, |(&side, _)| side), ..Self::at(session) }
    }

    pub fn within(session: Session, host: Host) -> Self {
        Self { host: Some(host), ..Self::at(session) }
    }

    /// For a designer who is trying their own level.
    pub fn in_trial(session: Session) -> Self {
        Self { is_trial: true, ..Self::at(session) }
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn side(&self) -> Side {
        self.side
    }

    /// A designer's trial is not saved, and hides nothing.
    pub fn on_trial(self, is_trial: bool) -> Self {
        Self { is_trial, ..self }
    }

    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    /// The sides that people play.
    pub fn people(&self) -> Vec<Side> {
        self.players.iter().filter(|(_, player)| **player == Player::Human).map(|(&side, _)| side).collect()
    }

    pub fn to_act(&self) -> Option<Side> {
        self.session().battle().to_act()
    }

    pub fn is_over(&self) -> bool {
        self.session().battle().outcome().is_some()
    }

    pub fn has_just_begun(&self) -> bool {
        self.session().has_just_begun()
    }

    pub fn has_been_given_up(&self) -> bool {
        self.session().has_been_given_up()
    }

    #[cfg(target_family = "wasm")]
    pub fn players(&self) -> &Seats {
        &self.players
    }

    pub fn view(&self) -> Arc<View> {
        self.session().battle().view(self.side)
    }

    /// The view that `events_since(0)` leads on from.
    pub fn opening_view(&self) -> View {
        View::of(&self.session().opening(), self.side)
    }

    /// What this side saw after the first `known` events of the battle, each with its count, and how many there now are in all.
    pub fn events_since(&self, known: usize) -> (Vec<(usize, Event)>, usize) {
        let session = self.session();
        let mut count = known;
        let seen = session.history().skip(known).filter_map(|logged| {
            count += 1;
            Some((count, logged.seen_by(self.side)?.clone()))
        });
        (seen.collect(), count)
    }

    /// How many events there had been when a side last gave an order.
    pub fn last_seen_by(&self, side: Side) -> usize {
        self.session().last_seen_by(side)
    }

    /// Gives an order, and returns what this side saw of it.
    pub fn give(&mut self, order: Order) -> Result<Vec<Event>, Refusal> {
        let known = self.session().history().count();
        self.session().apply(self.side, order)?;
        Ok(self.events_since(known).0.into_iter().map(|(_, event)| event).collect())
    }

    pub fn undo_depth(&self) -> usize {
        self.session().undo_depth()
    }

    pub fn undo(&mut self) -> Option<Order> {
        self.session().undo()
    }

    pub fn asking(&self, character: Name) -> OfferFate {
        self.session().asking(character)
    }

    pub fn set_asking(&mut self, character: Name, asking: OfferFate) {
        self.session().prompting().insert(character, asking);
    }

    /// Whether no secret is left to keep from anyone: nobody is seated, the designer is trying the level, or it is over.
    pub fn may_show_secrets(&self) -> bool {
        self.players.values().all(|player| player.mind().is_some()) || self.is_trial || self.is_over()
    }

    /// A battle that may yet be continued, by a person or a program, keeps the defender's view for the defender alone.
    pub fn may_view_as(&self, side: Side) -> bool {
        let is_seated = |side: &Side| self.players.get(side).is_some_and(|player| player.mind().is_none());
        side.is_team() || self.may_show_secrets() || !Side::TEAMS.iter().any(is_seated)
    }

    /// Changes to a side that anyone may watch, or to the person whose turn it is. Any other is refused.
    pub fn move_to(&mut self, side: Side) {
        if self.may_view_as(side) || (self.people().contains(&side) && self.to_act() == Some(side)) {
            self.side = side;
        }
    }

    /// Whether people must look away while the defender is at the screen. Teams keep nothing from each other, and
    /// the defender only its blips and its reserves.
    pub fn needs_a_curtain(&self) -> bool {
        let people = self.people();
        people.len() > 1 && people.contains(&Side::Defender) && {
            let view = self.session().battle().view(Side::Defender);
            !view.reserves.is_empty() || view.own().any(|figure| figure.blip)
        }
    }

    /// The strongest AI that a lone person's team is up against.
    pub fn opposition(&self) -> Option<Player> {
        let others = self.players.iter().filter(|(side, _)| **side != self.side).map(|(_, &player)| player);
        let is_graded = |player| (Player::Easy..=Player::Expert).contains(&player);
        let is_fair = self.people() == [self.side] && self.side.is_team() && others.clone().all(is_graded);
        // On a wreck with a defender, that is the one to beat, unless it is a race.
        let is_race = self.view().rules.is_race;
        let rivals = self.players.iter().filter(|(side, _)| **side != self.side && side.is_team() == is_race);
        rivals.map(|(_, &player)| player).max().filter(|_| is_fair)
    }

    /// The match that this battle is a race of, as it stood before.
    pub fn series(&self) -> Option<Match> {
        self.session().series().cloned()
    }

    /// The AI's play to the end of an activation or, if it is `watched`, one order.
    pub fn ai_turn(&self, watched: bool) -> AiTurn {
        let is_watched = watched && self.may_show_secrets();
        self.session().ai_turn(is_watched)
    }

    /// Gives the orders of that turn. If it was watched, it says why.
    pub fn take_orders(&mut self, orders: AiOrders) -> Option<(Side, ReasonedOrder)> {
        self.session().take_orders(orders)
    }

    /// With how it began, and so the seed of the dice, from which every secret follows. `None` until the battle is over.
    pub fn report(&self) -> Option<(BattleReport, Setup)> {
        let session = self.session();
        Some((session.report()?, session.setup().clone()))
    }

    /// The battle as it stands, within its host if it has one.
    pub fn save(&mut self) -> SealedSave {
        SealedSave::from(match self.adjourn() {
            Some(Host::Campaign(campaign)) => Saved::Campaign(campaign.record.into()),
            Some(Host::Operation(operation)) => Saved::Operation(operation.record.into()),
            Some(Host::Career(career)) => Saved::Career(career.record.into()),
            None => Saved::Battle(Box::new(self.session().save().clone())),
        })
    }

    /// What called for the battle, with the battle as it stands.
    pub fn adjourn(&self) -> Option<Host> {
        let mut host = self.host.clone()?;
        match &mut host {
            Host::Campaign(campaign) => campaign.adjourn(&mut self.session()),
            Host::Operation(operation) => operation.adjourn(&mut self.session()),
            Host::Career(career) => career.adjourn(&mut self.session()),
        }
        Some(host)
    }

    fn instead(&self, setup: Setup, seats: Seats) -> Self {
        Self { is_trial: self.is_trial, ..Self::at(Session::start(setup, seats)) }
    }

    pub fn replay(&self) -> Self {
        Self {
            is_trial: self.is_trial,
            host: self.host.clone(),
            ..Self::watching(Session::resume(self.session().save().clone()))
        }
    }

    /// The same battle with new dice. People take the seats that programs had.
    pub fn rematch(&self) -> Self {
        let mut save = self.session().save().clone();
        save.reseat_outsiders(Player::Human);
        self.instead(Setup { seed: random_seed(), ..save.setup }, save.seats)
    }

    /// The same dice, seats and teams on a level that has been edited. `None` if it is as it was.
    pub fn restarted_on(&self, level: Level) -> Option<Self> {
        let Setup { seed, mut rosters, plots, .. } =
            Some(self.session().setup().clone()).filter(|old| old.level != level)?;
        rosters.retain(|_, team| team.iter().all(|recruit| audit_recruit(&level, recruit).is_ok()));
        let seats =
            level.sides().map(|side| (side, self.players.get(&side).copied().unwrap_or(Player::Normal))).collect();
        Some(self.instead(Setup { level, seed, rosters, plots }, seats))
    }
}
