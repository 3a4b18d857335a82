//! The scripted player, which weighs each order as it comes. Every skill is this, with its own weights.

use super::activation::Claim;
use super::defender::{habits, pack, raiders, temperament};
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::situation::Situation;
use super::team::soldier;
use super::thought::ReasonedOrder;
use super::weights::Weights;
use super::{activation, deployment, fate};
use crate::battle::{Order, Prompt, View};

/// A player's weights as the hive's temperament, if it is one, bends them.
pub fn with_temperament(view: &View, weights: Weights) -> Weights {
    view.progress.temperament.map_or(weights, |temperament| temperament::adjust(temperament, weights))
}

/// Raiders on the wall act alike whoever plays them.
pub fn is_raiding(view: &View) -> bool {
    view.rules.raiders.is_some() && !view.side.is_team()
}

pub fn decide(view: &View, so_far: &OrdersSoFar, weights: Weights) -> ReasonedOrder {
    map_cache::catch_up(view);
    let weights = so_far.stance.adjust(with_temperament(view, weights));
    let situation = Situation::new(view, so_far, &weights);
    or_end(answer_prompt(&situation))
}

fn answer_prompt(situation: &Situation) -> Option<ReasonedOrder> {
    let view = situation.view;
    match view.prompt.as_ref()? {
        Prompt::Question(question) => match question.fate_offer {
            Some(fate_offer) => fate::choose(situation, question, fate_offer),
            None => deployment::choose(situation, question),
        },
        Prompt::Activate => activate(situation, &activation::weigh(situation)),
        Prompt::Act if is_raiding(view) => raiders::act(view),
        Prompt::Act if view.side.is_team() => soldier::act(situation),
        Prompt::Act => pack::act(situation),
    }
}

pub(super) fn activate(situation: &Situation, claims: &[Claim]) -> Option<ReasonedOrder> {
    if situation.weights.has_habits
        && let Some(by_habit) = habits::choose(situation, claims)
    {
        return Some(by_habit);
    }
    activation::choose(situation.view, claims)
}

pub fn or_end(decision: Option<ReasonedOrder>) -> ReasonedOrder {
    decision.unwrap_or(ReasonedOrder::plain("with nothing left to do", Order::End))
}
