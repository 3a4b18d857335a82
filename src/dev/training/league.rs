//! Whom the learner plays against: itself, its earlier selves, the scripts, and styles that people have beaten it with.

use std::sync::Arc;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use strum::{Display, VariantArray};

use crate::ai::model::Model;
use crate::ai::network::{Chooser, Networks};
use crate::ai::{Mind, OrdersSoFar, ReasonedOrder, Skill, Weights, script};
use crate::battle::View;

/// How many earlier selves are kept.
const MOST_REMEMBERED: usize = 12;
/// Of the other seats in a game, the shares that are played by the learner too, and by a model. The rest are scripts.
const SELF_PLAY: f64 = 0.6;
const MODELS: f64 = 0.2;

/// `hard`'s script, with nothing learned, bent towards one habit.
#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    Plain,
    /// It fears nothing, and shoots rivals whether they carry anything or not.
    Mugger,
    /// It spreads out, fires and hides, for as long as that takes.
    Skulk,
    /// It masses unseen, and comes all at once.
    Wave,
}

impl Style {
    fn bend(self, usual: Weights) -> Weights {
        match self {
            Self::Plain => usual,
            Self::Mugger => Weights { caution: 0.2, rival_share: 1.5, ammunition: 4.0, progress: 2.0, ..usual },
            Self::Skulk => Weights {
                caution: 1.2,
                caution_fades: [100.0, 200.0],
                bunching_cost: 4.0,
                progress: 0.5,
                progress_growth: 0.0,
                shared_threat: 0.2,
                ..usual
            },
            Self::Wave => Weights {
                strike_force: 0.5,
                storm_force: 0.7,
                exposure_cost: 6.0,
                attack_interval: 6,
                straying_cost: 2.0 * usual.straying_cost,
                ..usual
            },
        }
    }
}

#[derive(Clone)]
pub enum Opponent {
    Script(Style),
    Mind(Mind, Arc<Model>),
}

impl Opponent {
    pub fn normal() -> Self {
        Self::Mind(Mind::Skilled(Skill::Normal), Arc::default())
    }

    pub fn hard(model: Arc<Model>) -> Self {
        Self::Mind(Mind::Skilled(Skill::Hard), model)
    }

    pub fn is_script(&self) -> bool {
        match self {
            Self::Script(_) => true,
            Self::Mind(mind, _) => mind.is_script(),
        }
    }

    pub fn decide(&self, view: &View, so_far: &OrdersSoFar, seed: u64) -> ReasonedOrder {
        match self {
            Self::Script(style) => {
                let unlearned = Networks::default();
                let weights = style.bend(Skill::Hard.weights(view));
                script::decide(view, so_far, weights, Some(Chooser::of_the_best(&unlearned)))
            }
            Self::Mind(mind, model) => mind.decide_by(model, view, so_far, seed),
        }
    }
}

pub enum League {
    Open {
        earlier: Vec<Arc<Model>>,
        guests: Vec<Arc<Model>>,
    },
    /// For an exploiter, which is trained only to beat this.
    One(Arc<Model>),
}

impl League {
    pub fn remember(&mut self, model: &Model) {
        if let Self::Open { earlier, .. } = self {
            earlier.push(Arc::new(model.clone()));
            earlier.drain(..earlier.len().saturating_sub(MOST_REMEMBERED));
        }
    }

    /// `None` for the learner itself.
    pub fn draw(&self, dice: &mut Xoshiro256PlusPlus) -> Option<Opponent> {
        let (earlier, guests) = match self {
            Self::One(model) => return Some(Opponent::hard(model.clone())),
            Self::Open { earlier, guests } => (earlier, guests),
        };
        let lot: f64 = dice.random();
        if lot < SELF_PLAY {
            None
        } else if lot < SELF_PLAY + MODELS {
            let models = if !guests.is_empty() && dice.random() { guests } else { earlier };
            models.choose(dice).cloned().map(Opponent::hard)
        } else if dice.random_bool(0.4) {
            Some(Opponent::normal())
        } else {
            Style::VARIANTS.choose(dice).copied().map(Opponent::Script)
        }
    }
}
