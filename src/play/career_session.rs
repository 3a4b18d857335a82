//! A career being played: who runs each corporation, and the battles that it calls for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Session;
use super::machine::ai_seed;
use crate::ai::manage;
use crate::battle::SEED_BITS;
use crate::career::{Career, CareerOptions, CareerPrompt};
use crate::content::{CareerRules, Difficulty, Side};
use crate::save::{CareerSave, FateOffers, Owner, Player, Save};

#[derive(Clone, Serialize, Deserialize)]
pub struct CareerSession {
    pub record: CareerSave,
    /// How many of the AIs' orders were refused. Any is a fault in the AI.
    pub refused_orders: usize,
}

impl CareerSession {
    /// `player` runs the career's own corporations, and the AI the rest. `seed` is of the dice.
    pub fn start(rules: Arc<CareerRules>, terms: CareerOptions, player: Owner, seed: u64) -> Self {
        let rivals =
            rules.corporations.iter().map(|plan| Owner { management: Some(plan.temperament), captain: Player::Normal });
        let owners: Vec<_> = std::iter::repeat_n(player, terms.players).chain(rivals.skip(terms.players)).collect();
        let career = Career::start(rules, terms, ai_seed(seed, u64::MAX));
        let read = vec![0; owners.len()];
        Self::resume(CareerSave {
            seed,
            owners,
            is_ironman: false,
            prompting: FateOffers::new(),
            career,
            battles_fought: 0,
            read,
            battle: None,
        })
    }

    pub fn resume(record: CareerSave) -> Self {
        Self { record, refused_orders: 0 }
    }

    pub fn career(&self) -> &Career {
        &self.record.career
    }

    pub fn is_person(&self, corporation: usize) -> bool {
        self.record.owners[corporation].management.is_none()
    }

    /// The battle that is called for, from where it was saved or from its start. People lead their own if it is `by_hand`.
    pub fn battle(&self, by_hand: bool) -> Option<Session> {
        let career = self.career();
        let CareerPrompt::Fight(engagement) = self.career().prompt() else { return None };
        // A report shows its battle's seed, from which the next must not follow.
        let setup = career.setup(engagement, ai_seed(self.record.seed, self.record.battles_fought) % (1 << SEED_BITS));
        let enemy = match career.options().difficulty {
            Difficulty::Easy => Player::Easy,
            Difficulty::Normal => Player::Normal,
            Difficulty::Hard => Player::Hard,
        };
        let leader = |&index: &usize| {
            if by_hand && self.is_person(index) { Player::Human } else { self.record.owners[index].captain }
        };
        let boarders = Side::TEAMS.into_iter().zip(engagement.corporations.iter().map(leader));
        let seats = setup.level.sides().map(|side| (side, enemy)).chain(boarders).collect();
        let mut session = match self.record.battle.clone() {
            Some(saved) => Session::resume(Save { seats, ..saved }),
            None => Session::start(setup, seats),
        };
        session.prompting().clone_from(&self.record.prompting);
        Some(session)
    }

    /// Records a battle in progress, so that it is saved with the career.
    pub fn adjourn(&mut self, session: &mut Session) {
        self.record.prompting.clone_from(session.prompting());
        self.record.battle = Some(session.save().clone());
    }

    /// Whether the next step needs nobody: it is the AI's, or a battle that is over.
    pub fn is_ai_turn(&self) -> bool {
        match self.career().prompt() {
            CareerPrompt::Plan(corporation) => !self.is_person(corporation),
            CareerPrompt::Fight(_)
                if self.record.battle.as_ref().is_some_and(|save| save.current.outcome().is_some()) =>
            {
                true
            }
            CareerPrompt::Fight(engagement) => !engagement.corporations.iter().any(|&index| self.is_person(index)),
            CareerPrompt::Over => false,
        }
    }

    /// One AI corporation's planning, or one whole battle, whoever's it is. False once it is over, or a person must plan.
    pub fn step(&mut self) -> bool {
        if let CareerPrompt::Plan(corporation) = self.career().prompt() {
            let style = self.record.owners[corporation].management;
            let seed = ai_seed(!self.record.seed, self.record.battles_fought);
            return style.map(|style| manage(&mut self.record.career, corporation, style, seed)).is_some();
        }
        let Some(mut session) = self.battle(false) else { return false };
        session.play_on();
        let Some(report) = session.report() else { return false };
        self.record.career.conclude(&report);
        (self.record.battle, self.record.battles_fought) = (None, self.record.battles_fought.wrapping_add(1));
        self.refused_orders += session.refused_orders();
        true
    }
}
