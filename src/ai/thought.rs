//! The named considerations that a square is scored by, and a record of them for the debug overlay.

use serde::{Deserialize, Serialize};

use super::choosing::best;
use super::stance::Stance;
use crate::battle::Order;
use crate::board::Square;
use crate::content::Name;

/// What one way of ending a figure's activation is worth. Losses are negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// What it would destroy.
    pub attack: f64,
    /// Nearing its goal.
    pub progress: f64,
    /// AP kept for watch.
    pub watch: f64,
    /// Straying from the team, or bunching up for a grenade.
    pub company: f64,
    /// The enemy's next activation.
    pub reply: f64,
    /// Opportunity fire on the way.
    pub watch_risk: f64,
    /// Gas, vacuum, and standing in the way.
    pub footing: f64,
    /// What the learned player's network adds.
    pub learned: f64,
}

impl Score {
    pub fn total(&self) -> f64 {
        let Self { attack, progress, watch, company, reply, watch_risk, footing, learned } = *self;
        attack + progress + watch + company + reply + watch_risk + footing + learned
    }
}

/// What a move is chiefly for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Attack,
    Progress,
    Watch,
    Company,
    Safety,
    Footing,
    Experience,
}

/// Under this name, serde does not try to borrow it from the input.
type Purpose = &'static str;

fn interned<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Purpose, D::Error> {
    String::deserialize(input).map(|purpose| Name::new(&purpose).as_str())
}

/// Why an order was given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    /// What the figure was trying to do.
    #[serde(deserialize_with = "interned")]
    pub purpose: Purpose,
    /// Each square that it weighed, as the place to end on or the room to activate.
    pub options: Vec<(Square, Score)>,
}

impl Thought {
    /// Of equals, the first.
    pub fn best(&self) -> Option<(Square, Score)> {
        best(self.options.iter().map(|&(at, score)| (score.total(), (at, score)))).map(|(_, option)| option)
    }

    /// The consideration in which the best square gains most on the one that the figure is on.
    pub fn reason_to_leave(&self, here: Square) -> Reason {
        let Some((_, there)) = self.best() else { return Reason::Progress };
        if there.attack > 0.0 {
            return Reason::Attack;
        }
        let stayed = self.options.iter().find(|&&(at, _)| at == here).map_or(Score::default(), |&(_, score)| score);
        let gains = [
            (0.0, Reason::Experience),
            (there.progress - stayed.progress, Reason::Progress),
            (there.watch - stayed.watch, Reason::Watch),
            (there.company - stayed.company, Reason::Company),
            (there.reply - stayed.reply, Reason::Safety),
            (there.footing - stayed.footing, Reason::Footing),
        ];
        best(gains).map_or(Reason::Experience, |(_, reason)| reason)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReasonedOrder {
    pub order: Order,
    pub thought: Thought,
    /// For an `activate`: how the squad is then to play.
    pub stance: Stance,
}

impl ReasonedOrder {
    pub fn new(order: Order, thought: Thought) -> Self {
        Self { order, thought, stance: Stance::Usual }
    }

    /// An order that took no weighing.
    pub fn plain(purpose: &'static str, order: Order) -> Self {
        Self::new(order, Thought { purpose, options: Vec::new() })
    }
}
