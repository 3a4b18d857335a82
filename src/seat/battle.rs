//! One side's mirror of a battle: its view, its events, and what it may do.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Hint, Partners, Review, TurningPoint};
use crate::ai::ReasonedOrder;
use crate::battle::{Event, Prompt, Setup, View, WholeView};
use crate::content::{FigureId, Name, Side, SquadId};
use crate::crew::BattleReport;
use crate::matches::Match;
use crate::save::{FateOffers, OfferFate, Player, Seats};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BattleUpdate {
    /// For a battle, or a side of it, that is new to this seat.
    pub opening: Option<Opening>,
    /// How many of the events that the seat has still stand. An undo takes some back.
    pub kept: usize,
    pub events: Vec<Event>,
    /// Only where the events do not lead on from the last view.
    pub view: Option<WholeView>,
    pub prompt: Option<Prompt>,
    pub status: BattleStatus,
    /// The AI's last order and its reason, if that was asked for.
    pub thought: Option<(Side, ReasonedOrder)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub is_new_battle: bool,
    /// The view that the first event leads on from.
    pub view: WholeView,
    /// How many of the events this side's player has seen before.
    pub shown: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BattleStatus {
    pub players: Seats,
    pub to_act: Option<Side>,
    /// The sides whose views this seat may change to, whoever's turn it is.
    pub open_views: Vec<Side>,
    /// No secret is left to keep: nobody is seated, the designer is trying the level, or it is over.
    pub may_show_secrets: bool,
    /// People share the screen, and must look away while the defender is at it.
    pub needs_a_curtain: bool,
    /// People were seated, and all of them have conceded.
    pub is_given_up: bool,
    /// A designer's, which is not saved and wins nothing.
    pub is_trial: bool,
    /// It is only watched.
    pub is_replay: bool,
    /// It is no part of an operation, a career or a campaign.
    pub stands_alone: bool,
    /// One person plays it, and may ask for hints.
    pub is_solo: bool,
    /// A hint has been given, or it was played on from another battle.
    pub is_coached: bool,
    pub hint: Option<Hint>,
    pub review: Option<Arc<Review>>,
    pub undo: Option<UndoStep>,
    pub fate_offers: FateOffers,
    /// The match that it is a race of, as that stood before.
    pub standing: Option<Match>,
    pub result: Option<Arc<BattleResult>>,
    pub partners: Option<Partners>,
    pub whereabouts: Whereabouts,
}

/// Where the seat is, against the other people of its battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Whereabouts {
    /// All are at this screen, and the AI waits for it.
    OneScreen,
    /// It has one side, and the others play elsewhere.
    Apart,
    /// It has no side, and sees what every side may.
    Watching,
}

/// What an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoStep {
    /// Who took it.
    pub figure: Option<FigureId>,
    /// It is the choice of a squad that has yet to do anything.
    pub is_activation: bool,
}

/// Only of a battle that is over, as every secret follows from the seed of its setup.
#[derive(Debug, Serialize, Deserialize)]
pub struct BattleResult {
    pub report: BattleReport,
    pub setup: Setup,
}

pub struct BattleMirror {
    opening: View,
    events: Vec<Event>,
    view: Arc<View>,
    pub status: BattleStatus,
}

impl BattleMirror {
    /// `None` unless the update is the first for its side.
    pub fn open(update: &BattleUpdate) -> Option<Self> {
        Some(Self {
            opening: update.opening.as_ref()?.view.0.clone(),
            events: update.events.clone(),
            view: Arc::new(update.view.as_ref()?.0.clone()),
            status: update.status.clone(),
        })
    }

    pub fn take_in(&mut self, update: &BattleUpdate) {
        if let Some(opened) = Self::open(update) {
            *self = opened;
            return;
        }
        self.events.truncate(update.kept);
        self.events.extend_from_slice(&update.events);
        self.status = update.status.clone();
        if let Some(WholeView(view)) = &update.view {
            self.view = Arc::new(view.clone());
        } else if !update.events.is_empty() || update.prompt != self.view.prompt {
            let view = Arc::make_mut(&mut self.view);
            for event in &update.events {
                view.follow(event);
            }
            view.prompt.clone_from(&update.prompt);
        }
    }

    /// Only to be played back: the battle as far as a turning point, and then what `expert` would have done.
    pub fn as_expert_at(&self, point: &TurningPoint) -> Self {
        let before = self.events.iter().take(point.events_before);
        Self {
            opening: self.opening.clone(),
            events: before.chain(&point.experts_events).cloned().collect(),
            view: self.view.clone(),
            status: self.status.clone(),
        }
    }

    pub fn side(&self) -> Side {
        self.view.side
    }

    pub fn view(&self) -> &Arc<View> {
        &self.view
    }

    /// The view that `events` lead on from.
    pub fn opening_view(&self) -> &View {
        &self.opening
    }

    /// All that this side has seen, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The sides that people play at this screen.
    pub fn people(&self) -> Vec<Side> {
        let people = self.status.players.iter().filter(|(_, player)| **player == Player::Human);
        match self.status.whereabouts {
            Whereabouts::OneScreen => people.map(|(&side, _)| side).collect(),
            Whereabouts::Apart => vec![self.side()],
            Whereabouts::Watching => Vec::new(),
        }
    }

    pub fn is_online(&self) -> bool {
        self.status.whereabouts != Whereabouts::OneScreen
    }

    /// False for the squad of a partner who plays elsewhere.
    pub fn commands(&self, squad: SquadId) -> bool {
        let partners = self.status.partners.as_ref();
        partners.is_none_or(|partners| partners.own.is_none_or(|own| partners.commander(squad) == own))
    }

    /// Those that can be activated from this screen.
    pub fn ready_squads(&self, view: &View) -> Vec<SquadId> {
        view.ready_squads(view.side).into_iter().filter(|&squad| self.commands(squad)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.status.result.is_some()
    }

    pub fn may_view_as(&self, side: Side) -> bool {
        self.status.open_views.contains(&side)
    }

    pub fn fate_offer(&self, character: Name) -> OfferFate {
        self.status.fate_offers.get(&character).copied().unwrap_or_default()
    }

    /// The strongest AI that a lone person's team is up against.
    pub fn opposition(&self) -> Option<Player> {
        let own = self.side();
        let others = || self.status.players.iter().filter(|(side, _)| **side != own);
        let is_graded = |player| (Player::Easy..=Player::Expert).contains(player);
        let is_alone = self.people() == [own] && self.status.partners.is_none() && !self.is_online();
        if !is_alone || !own.is_team() || !others().all(|(_, player)| is_graded(player)) {
            return None;
        }
        // On a wreck with a defender, that is the one to beat, unless it is a race.
        others().filter(|(side, _)| side.is_team() == self.view.rules.is_race).map(|(_, &player)| player).max()
    }
}
