//! The battle that is open at a host: who may do and see what there.

use std::sync::Arc;

use crate::ai::ReasonedOrder;
use crate::battle::{Order, Presence, Refusal};
use crate::content::{Side, SquadId};
use crate::play::session::Session;
use crate::save::Player;
use crate::seat::{BattleResult, BattleStatus, Hint, Partners, Review, Significance, UndoStep, Whereabouts};

pub struct Table {
    pub session: Session,
    pub is_trial: bool,
    pub is_replay: bool,
    /// The AI's last order and its reason, if that was asked for.
    pub thought: Option<(Side, ReasonedOrder)>,
    /// The host's work is a hint or a review.
    pub awaits_coach: bool,
    pub hint: Option<Hint>,
    pub review: Option<Arc<Review>>,
    /// For each request that can be undone, how many orders could be before it.
    undoable: Vec<(usize, UndoStep)>,
    result: Option<Arc<BattleResult>>,
    /// Those that team 1 began with, which partners share.
    squads: Vec<SquadId>,
}

impl Table {
    pub fn new(session: Session, is_trial: bool, is_replay: bool) -> Self {
        let opening = session.opening();
        let team = opening.figures().iter().filter(|one| one.side == Side::Team1 && one.presence != Presence::Scripted);
        let mut squads: Vec<_> = team.map(|figure| figure.squad).collect();
        squads.sort();
        squads.dedup();
        Self {
            session,
            squads,
            is_trial,
            is_replay,
            thought: None,
            awaits_coach: false,
            hint: None,
            review: None,
            undoable: Vec::new(),
            result: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.session.battle().outcome().is_some()
    }

    /// `None` until the battle is over.
    pub fn result(&mut self) -> Option<Arc<BattleResult>> {
        if self.result.is_none() {
            let report = self.session.report()?;
            self.result = Some(Arc::new(BattleResult { report, setup: self.session.setup().clone() }));
        }
        self.result.clone()
    }

    /// Only team 1 can be shared.
    pub fn partners(&self, side: Side) -> Option<Partners> {
        let names = self.session.partners();
        (side == Side::Team1 && names.len() > 1)
            .then(|| Partners::deal(names, &self.squads, self.session.battle().round()))
    }

    /// For a seat that has one side, and nothing of a screen's.
    pub fn status(&mut self, side: Side, stands_alone: bool) -> BattleStatus {
        let result = self.result();
        let session = &self.session;
        BattleStatus {
            players: session.seats().clone(),
            to_act: session.battle().to_act(),
            open_views: Vec::new(),
            may_show_secrets: self.may_show_secrets(),
            needs_a_curtain: false,
            is_given_up: session.has_been_given_up(),
            is_trial: self.is_trial,
            is_replay: self.is_replay,
            stands_alone,
            is_solo: self.is_solo(),
            is_coached: session.is_coached(),
            hint: None,
            review: self.review.clone().filter(|review| review.side == side),
            undo: self.undo_step(side),
            fate_offers: session.fate_offers().clone(),
            standing: session.standing().cloned(),
            result,
            partners: self.partners(side),
            whereabouts: Whereabouts::OneScreen,
        }
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.session.seats().get(&side) == Some(&Player::Human)
    }

    /// One person plays, and the AI every other side.
    pub fn is_solo(&self) -> bool {
        let seated: Vec<_> = self.session.seats().keys().filter(|&&side| self.is_seated(side)).collect();
        matches!(seated[..], [&only] if self.is_person(only))
    }

    /// Whether its orders come from outside: from a person or a program.
    pub fn is_seated(&self, side: Side) -> bool {
        self.session.seats().get(&side).is_some_and(|player| player.mind().is_none())
    }

    /// Where a screen sits at first: with the person whose turn it is, or else at the first side that is not the AI's,
    /// or else at the first of all.
    pub fn first_side(&self) -> Side {
        let sides = || self.session.seats().keys().copied();
        let to_act = self.session.battle().to_act().filter(|&side| self.is_person(side) && !self.is_replay);
        to_act.or(sides().find(|&side| self.is_seated(side))).or(sides().next()).unwrap_or(Side::Team1)
    }

    pub fn may_show_secrets(&self) -> bool {
        self.is_trial || self.is_over() || !self.session.seats().keys().any(|&side| self.is_seated(side))
    }

    /// A battle that may yet be continued, by a person or a program, keeps the defender's view for the defender alone.
    pub fn is_open_view(&self, side: Side) -> bool {
        side.is_team() || self.may_show_secrets() || !Side::TEAMS.into_iter().any(|team| self.is_seated(team))
    }

    /// A screen changes to a side that anyone may watch, or to the person whose turn it is.
    pub fn may_sit_at(&self, side: Side) -> bool {
        let is_its_turn = self.is_person(side) && self.session.battle().to_act() == Some(side) && !self.is_replay;
        self.session.seats().contains_key(&side) && (self.is_open_view(side) || is_its_turn)
    }

    /// Teams keep nothing from each other, and the defender only its blips and its reserves.
    pub fn needs_a_curtain(&self) -> bool {
        if !self.is_person(Side::Defender) || !Side::TEAMS.into_iter().any(|team| self.is_person(team)) {
            return false;
        }
        let view = self.session.battle().view(Side::Defender);
        !view.reserves.is_empty() || view.own().any(|figure| figure.blip)
    }

    /// Only the first order's refusal is told: a later one finds that the earlier ones have done its work.
    pub fn give(&mut self, side: Side, orders: Vec<Order>) -> Result<(), Refusal> {
        let before = self.session.battle().view(side);
        let depth = self.session.undo_depth();
        let step = UndoStep {
            figure: orders.iter().find_map(Order::figure),
            is_activation: matches!(orders[..], [Order::Activate { .. }]),
        };
        let place = self.session.orders().len();
        let followed = self.hint.as_ref().filter(|hint| step.is_activation && orders.first() == Some(&hint.order));
        let stance = followed.map(|hint| hint.stance);
        let mut given = 0;
        for order in orders {
            let known = self.session.history_length();
            match self.session.apply(side, order) {
                Ok(()) => given += 1,
                Err(refusal) if given == 0 => return Err(refusal),
                Err(_) => break,
            }
            let mut seen = self.session.history_after(known).filter_map(|logged| logged.seen_by(side));
            if seen.any(|event| Significance::of(event, &before).is_surprise) {
                break;
            }
        }
        if let Some(stance) = stance {
            self.session.set_stance(place, stance);
        }
        // With one squad left a team has nothing to choose, and so nothing to take back, unless it could have changed places.
        let had_no_choice = side.is_team() && before.ready_squads(side).len() == 1 && !before.is_lining_up();
        let was_forced = step.is_activation && had_no_choice;
        if was_forced || self.session.undo_depth() != depth + given {
            self.undoable.clear();
        } else if given > 0 {
            self.undoable.push((depth, step));
        }
        Ok(())
    }

    /// What this side could take back.
    pub fn undo_step(&self, side: Side) -> Option<UndoStep> {
        let &(depth, step) = self.undoable.last()?;
        (self.session.battle().to_act() == Some(side) && depth < self.session.undo_depth()).then_some(step)
    }

    pub fn forget_undo(&mut self) {
        self.undoable.clear();
        self.session.forget_undo();
    }

    /// Whether there was anything to take back.
    pub fn undo(&mut self, side: Side) -> bool {
        if self.undo_step(side).is_none() {
            return false;
        }
        let Some((depth, _)) = self.undoable.pop() else { return false };
        while self.session.undo_depth() > depth {
            self.session.undo();
        }
        true
    }
}
