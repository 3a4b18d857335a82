//! One game of training, and what each learning side can take from it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::arena;
use super::courses::role_in;
use super::league::Opponent;
use super::luck::{Luck, Stakes};
use crate::ai::model::Model;
use crate::ai::network::{Choice, Chooser, Head, Networks, Options};
use crate::ai::{OrdersSoFar, ReasonedOrder, Role, Skill, position, script, worth};
use crate::battle::{Battle, Event, Order, Prompt, Setup, View};
use crate::content::{FigureId, Side};

/// A choice that was this sure teaches nothing.
const FOREGONE: f32 = 0.985;
/// In one game of so many, every figure makes its best move. A plan to stay hidden only pays if nobody strays.
const STEADY_GAMES: u64 = 3;

/// A choice that was drawn by lot.
pub struct Decision {
    pub head: Head,
    pub context: Vec<f32>,
    /// For each option that it was drawn among.
    pub inputs: Vec<f32>,
    pub priors: Vec<f32>,
    pub chosen: usize,
    /// The chance that the chosen one had.
    pub chance: f32,
    /// How much better than foreseen things then went.
    pub advantage: f32,
    /// How many positions had been judged before it.
    pub positions_before: usize,
}

impl Decision {
    fn new(options: &Options, choice: &Choice, positions_before: usize) -> Option<Self> {
        let likeliest = choice.likeliest();
        let top = choice.ratings[*likeliest.first()?];
        let weight = |index: usize| (choice.ratings[index] - top).exp();
        let total: f32 = likeliest.iter().copied().map(weight).sum();
        if 1.0 / total > FOREGONE {
            return None;
        }
        let rows: Vec<_> = options.rows().collect();
        Some(Self {
            head: options.head,
            context: options.context.clone(),
            inputs: likeliest.iter().map(|&index| rows[index]).collect::<Vec<_>>().concat(),
            priors: likeliest.iter().map(|&index| options.priors[index]).collect(),
            chosen: likeliest.iter().position(|&index| index == choice.chosen)?,
            chance: weight(choice.chosen) / total,
            advantage: 0.0,
            positions_before,
        })
    }
}

/// A position between activations. As it is noted its numbers are the judge's, and at the end they become its targets.
pub struct Position {
    pub inputs: Vec<f32>,
    pub worth: f32,
    pub chance: f32,
    /// From here to the next position.
    pub luck: Luck,
}

pub struct Experience {
    pub role: Role,
    pub decisions: Vec<Decision>,
    pub positions: Vec<Position>,
    /// What the end was worth.
    pub worth: f32,
    pub has_won: bool,
    pub rounds: i32,
}

/// A question that may be asked many times, and counts once: as it stood when it was first acted on, or else last asked.
struct Question {
    figure: Option<FigureId>,
    decision: Option<Decision>,
}

struct Learner<'a> {
    networks: &'a Networks,
    faces_scripts: bool,
    is_steady: bool,
    positions: Vec<Position>,
    /// By occasion. One that has been acted on stays, with nothing in it.
    questions: RefCell<FxHashMap<u64, Option<Question>>>,
    decisions: Vec<Decision>,
}

impl Learner<'_> {
    fn note_position(&mut self, view: &View) {
        let inputs = position::inputs_of(view, self.faces_scripts);
        let worth = position::judge(self.networks, Head::Worth, &inputs);
        let chance = position::chance_of_winning(self.networks, &inputs);
        self.positions.push(Position { inputs, worth, chance, luck: Luck::default() });
    }

    fn decide(&mut self, view: &View, so_far: &OrdersSoFar, seed: u64) -> ReasonedOrder {
        let witness = |options: &Options, choice: &Choice| {
            let mut questions = self.questions.borrow_mut();
            if !matches!(questions.get(&options.occasion), Some(None)) {
                let decision = Decision::new(options, choice, self.positions.len());
                questions.insert(options.occasion, Some(Question { figure: options.figure, decision }));
            }
        };
        let chooser = if view.prompt == Some(Prompt::Act) && self.is_steady {
            Chooser::of_the_best(self.networks)
        } else {
            Chooser { networks: self.networks, lots: Some(seed), witness: Some(&witness) }
        };
        let decision = script::decide(view, so_far, Skill::Hard.weights(view), Some(chooser));
        let actor = decision.order.figure();
        let is_settled = |question: &mut Question| actor.is_none() || question.figure == actor;
        for question in self.questions.get_mut().values_mut() {
            self.decisions.extend(question.take_if(is_settled).and_then(|question| question.decision));
        }
        if decision.order == Order::End {
            self.questions.get_mut().clear();
        }
        decision
    }

    fn finish(self, battle: &Battle, side: Side) -> Experience {
        Experience {
            role: role_in(battle.level(), side),
            decisions: self.decisions,
            positions: self.positions,
            worth: worth::at_the_end(battle, side),
            has_won: arena::winner(battle) == Some(side),
            rounds: battle.round(),
        }
    }
}

impl Position {
    /// The dice matter most while the battle hangs in the balance.
    fn leverage(&self) -> f32 {
        0.15 + 4.0 * self.chance * (1.0 - self.chance)
    }
}

/// The sides that have no opponent named are the learner's.
pub fn play(setup: &Setup, model: &Model, opponents: &BTreeMap<Side, Opponent>) -> Vec<Experience> {
    let learner = |side| Learner {
        networks: model.networks(role_in(&setup.level, side)),
        faces_scripts: opponents.values().any(Opponent::is_script),
        is_steady: setup.seed.is_multiple_of(STEADY_GAMES),
        positions: Vec::new(),
        questions: RefCell::default(),
        decisions: Vec::new(),
    };
    let learning = setup.level.sides().filter(|side| !opponents.contains_key(side));
    let learners = RefCell::new(learning.map(|side| (side, learner(side))).collect::<BTreeMap<_, _>>());
    let stakes = RefCell::new(Stakes::default());
    let mut last_to_activate = None;
    let decide = |battle: &Battle, view: &View, so_far: &OrdersSoFar| {
        let mut learners = learners.borrow_mut();
        // A side judges before each of its own activations, and after it.
        if view.prompt == Some(Prompt::Activate) {
            stakes.borrow_mut().note(view);
            for (&side, learner) in learners.iter_mut() {
                if side == view.side || Some(side) == last_to_activate {
                    learner.note_position(&battle.view(side));
                }
            }
            last_to_activate = Some(view.side);
        }
        match learners.get_mut(&view.side) {
            Some(learner) => learner.decide(view, so_far, setup.seed),
            None => opponents[&view.side].decide(view, so_far, setup.seed),
        }
    };
    let finish = |battle: &Battle| {
        let learners = if battle.outcome().is_some() { learners.take() } else { BTreeMap::new() };
        learners.into_iter().map(|(side, learner)| learner.finish(battle, side)).collect()
    };
    let watch = |event: &Event| {
        for surprise in stakes.borrow().surprises(event) {
            for (&side, learner) in learners.borrow_mut().iter_mut() {
                if let Some(position) = learner.positions.last_mut() {
                    position.luck.add(&surprise, side, position.leverage());
                }
            }
        }
    };
    arena::play_watched(setup, decide, watch, finish)
}
