//! The scripted player, which weighs each order as it comes. Every skill is this, with its own weights.
//! The learned player also has a chooser, which corrects the scores.

use super::defender::{pack, raiders, temperament};
use super::network::Chooser;
use super::orders_so_far::OrdersSoFar;
use super::perception::map_cache;
use super::perception::situation::Situation;
use super::shortlist::Shortlist;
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

/// Nothing has been learned about the wall, or about a team that must hold a room and do more besides.
pub fn is_like_training(view: &View) -> bool {
    let holds_with_errands = view.rules.holds_a_room && view.side.is_team() && !view.level.objectives.is_empty();
    view.rules.raiders.is_none() && !holds_with_errands
}

pub fn decide(view: &View, so_far: &OrdersSoFar, weights: Weights, chooser: Option<Chooser>) -> ReasonedOrder {
    map_cache::catch_up(view);
    let weights = so_far.stance.adjust(with_temperament(view, weights));
    let mut situation = Situation::new(view, so_far, &weights);
    if is_like_training(view) {
        situation.chooser = chooser;
    }
    or_end(answer_prompt(&situation))
}

fn answer_prompt(situation: &Situation) -> Option<ReasonedOrder> {
    let view = situation.view;
    match view.prompt.as_ref()? {
        Prompt::Question(question) => match question.fate_offer {
            Some(fate_offer) => fate::choose(situation, question, fate_offer),
            None => deployment::choose(situation, question),
        },
        Prompt::Activate => activate(situation),
        Prompt::Act if is_raiding(view) => raiders::act(view),
        Prompt::Act if view.side.is_team() => soldier::act(situation),
        Prompt::Act => pack::act(situation),
    }
}

fn activate(situation: &Situation) -> Option<ReasonedOrder> {
    let shortlist = situation.chooser.and_then(|chooser| Shortlist::new(situation, chooser));
    match shortlist {
        Some(shortlist) => Some(shortlist.decision()),
        None => activation::choose(situation.view, &activation::weigh(situation)),
    }
}

pub fn or_end(decision: Option<ReasonedOrder>) -> ReasonedOrder {
    decision.unwrap_or(ReasonedOrder::plain("with nothing left to do", Order::End))
}
