//! When to burn Fate Points: to live, and otherwise only those that can be spared.

use super::best;
use super::perception::situation::Situation;
use super::thought::ReasonedOrder;
use crate::battle::{Choice, FateOffer, Order, Peril, Question};

pub fn choose(situation: &Situation, question: &Question, fate_offer: FateOffer) -> Option<ReasonedOrder> {
    let view = situation.view;
    let character = view.character(fate_offer.figure)?;
    let kept = if situation.weights.caution == 0.0 {
        0
    } else if view.rules.crews_last || view.rules.pulls_out {
        situation.weights.fate_kept
    } else if character.cheated_death {
        0
    } else {
        Choice::CheatDeath.price()
    };
    let can_spare = character.fate_points? > kept;
    let worth = |choice: Choice| match choice {
        Choice::CheatDeath => 3.0,
        Choice::Reroll if fate_offer.deadly => 2.0,
        Choice::Reroll if can_spare && (kept == 0 || is_worth_a_reroll(fate_offer.peril)) => 1.0,
        // The cheapest friend takes it, unless that is a character who would die of it too.
        Choice::PassHit { to } | Choice::PassWound { to } if fate_offer.deadly => match view.figure(to) {
            Some(friend) if friend.wounds > 1 && fate_offer.peril != Peril::InstantDeath => 2.5,
            Some(friend) if friend.fate_points.is_none() => 1.0 + 1.0 / f64::from(friend.points.max(1)),
            _ => -1.0,
        },
        Choice::Accept => 0.0,
        _ => -1.0,
    };
    let (_, option) = best(question.options.iter().enumerate().map(|(option, &choice)| (worth(choice), option)))?;
    Some(ReasonedOrder::plain("weighing Fate", Order::Choose { option }))
}

/// The failures that a second roll is most likely to turn into a kill.
fn is_worth_a_reroll(peril: Peril) -> bool {
    matches!(peril, Peril::FailedToWound | Peril::FailedToBurnNest | Peril::MissedThrow)
}
