//! The one shape of a series of battles: a match, an operation, a career or a campaign. Each brings its rulebook, and
//! all that leads into and out of a battle is written here.

use super::battle::Save;
use super::session::Session;
use super::summary::Summary;
use crate::battle::Setup;
use crate::campaign::Place;
use crate::content::{Name, Side};
use crate::crew::BattleReport;
use crate::matches::Match;
use crate::save::{FateOffers, Player};
use crate::seat::{Decision, Refused, Replay, SeriesStatus, SeriesView, Trophy, Turn};

/// What a series keeps of its battles.
pub struct Kept<'a> {
    /// The one that it stopped in, while that is not open.
    pub battle: &'a mut Option<Save>,
    pub fate_offers: &'a mut FateOffers,
    /// The people who share team 1, in a series that can be shared.
    pub partners: Option<&'a mut Vec<Name>>,
}

/// Who is to lead a battle.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaders<'a> {
    /// People lead these sides, if they are theirs, and the AI the rest.
    ByHand(&'a [Side]),
    Machines,
}

/// What came of one step of the AI's.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Step {
    /// How many of its orders were refused. Any is a fault in the AI.
    pub refused: usize,
    /// A decision was refused, and would be again.
    pub is_stuck: bool,
    /// A battle that is to be kept.
    pub replay: Option<(Replay, Save)>,
}

#[derive(Default, PartialEq)]
pub struct Chapter {
    pub day: i32,
    pub battle: Option<Place>,
}

pub trait Series {
    fn kept(&mut self) -> Kept<'_>;

    /// By its own rules, whatever has come of its battle.
    fn turn(&self) -> Turn;

    /// What the people at the screen may know. `None` if it has no screen between battles.
    fn view(&self) -> Option<SeriesView>;

    /// A refusal changes nothing.
    fn decide(&mut self, decision: Decision) -> Result<(), Refused>;

    /// Makes one decision, if one is due that needs no person.
    fn think(&mut self) -> Option<Result<(), Refused>> {
        None
    }

    /// The battle that is called for, if one is.
    fn next_battle(&mut self, leaders: Leaders) -> Option<Setup>;

    /// Who plays a side of that battle.
    fn player(&self, side: Side, is_by_hand: bool) -> Player;

    /// Takes in that battle, and says what to call its replay if it keeps one.
    fn conclude(&mut self, report: &BattleReport) -> Option<Replay>;

    /// Whether the people at the screen may see a battle that it has kept.
    fn may_watch(&self, _: Replay, _: &Save) -> bool {
        false
    }

    /// What a person has won of it.
    fn trophy(&self) -> Option<Trophy>;

    /// Whether the battle that is called for could win that trophy.
    fn is_decisive(&self) -> bool {
        true
    }

    /// The match that its battles are the races of.
    fn standing(&self) -> Option<Match> {
        None
    }

    fn summary(&self) -> Summary;

    /// Opens the battle that is called for, where it stopped or at its start. It is the session's until it is adjourned.
    fn open_battle(&mut self, leaders: Leaders) -> Option<Session> {
        let seats = |series: &Self, setup: &Setup| {
            let is_by_hand = |side| matches!(leaders, Leaders::ByHand(sides) if sides.contains(&side));
            setup.level.sides().map(|side| (side, series.player(side, is_by_hand(side)))).collect()
        };
        let mut session = match self.kept().battle.take() {
            Some(saved) if saved.is_over() => Session::resume(saved),
            Some(saved) => Session::resume(Save { seats: seats(self, &saved.setup), ..saved }),
            None => {
                let setup = self.next_battle(leaders)?;
                let seats = seats(self, &setup);
                Session::start(setup, seats).in_match(self.standing())
            }
        };
        let kept = self.kept();
        session.fate_offers_mut().clone_from(kept.fate_offers);
        session.share_between(kept.partners.cloned().unwrap_or_default());
        Some(session)
    }

    /// Keeps a battle as it stands, so that it is saved with the series.
    fn adjourn(&mut self, battle: Save) {
        let kept = self.kept();
        kept.fate_offers.clone_from(&battle.fate_offers);
        *kept.battle = Some(battle);
    }

    fn status(&mut self, is_trial: bool) -> SeriesStatus {
        let turn = self.turn();
        let kept = self.kept();
        SeriesStatus {
            turn: if kept.battle.as_ref().is_some_and(Save::is_over) { Turn::Machine } else { turn },
            battle_round: kept.battle.as_ref().map(|battle| battle.current.round()),
            fate_offers: kept.fate_offers.clone(),
            is_trial,
        }
    }

    /// One decision of the AI's, or one whole battle, whoever's it is. `None` once it is over, or a person must decide.
    fn step(&mut self) -> Option<Step> {
        if let Some(thought) = self.think() {
            return Some(Step { refused: usize::from(thought.is_err()), is_stuck: thought.is_err(), replay: None });
        }
        let mut session = self.open_battle(Leaders::Machines)?;
        session.play_on();
        let Some(report) = session.report() else {
            self.adjourn(session.into_save());
            return None;
        };
        let refused = session.refused_orders();
        let replay = self.conclude(&report).map(|replay| (replay, session.into_save()));
        Some(Step { refused, is_stuck: false, replay })
    }

    /// The part of it that a screen shows as one, such as a day. The AI does not run on into the next unseen.
    fn chapter(&self) -> Chapter {
        Chapter::default()
    }

    /// One step, and then all of its chapter that needs nobody.
    fn run_ahead(&mut self) -> Vec<Step> {
        let chapter = self.chapter();
        let mut steps = Vec::new();
        while let Some(step) = self.step() {
            let is_last = step.is_stuck || self.turn() != Turn::Machine || self.chapter() != chapter;
            steps.push(step);
            if is_last {
                break;
            }
        }
        steps
    }

    /// Plays on until it is over, or a person must decide. It says how many of the AI's orders were refused.
    fn play_out(&mut self) -> usize {
        let mut refused = 0;
        while let Some(step) = self.step() {
            refused += step.refused;
            if step.is_stuck {
                break;
            }
        }
        refused
    }
}
