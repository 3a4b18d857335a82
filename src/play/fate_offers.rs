//! A person's standing answer to offers of Fate.

use crate::battle::{Battle, Cause, Choice, Figure, Order, Peril, Prompt, Question, View, toughness};
use crate::content::Side;
use crate::save::{FateOffers, OfferFate, Player, Seats};

/// Whether a choice gives a hit to a friend who would stand it better.
fn passes_to_a_tougher(view: &View, character: &Figure, choice: Choice) -> bool {
    let Choice::PassHit { to } = choice else { return false };
    let toughness_of = |figure| toughness(&view.level, figure, Cause::Shot);
    view.figure(to).is_some_and(|friend| friend.wounds > 1 || toughness_of(friend) > toughness_of(character))
}

/// The order that turns down an offer of Fate, if it is made to a person who does not want to be asked.
pub fn unwanted_offer(battle: &Battle, seats: &Seats, offers: &FateOffers) -> Option<(Side, Order)> {
    let is_person = |side: &Side| battle.level().fate && seats.get(side) == Some(&Player::Human);
    let view = battle.view(battle.to_act().filter(is_person)?);
    let Some(Prompt::Question(Question { fate_offer: Some(fate_offer), options, .. })) = &view.prompt else {
        return None;
    };
    let character = view.character(fate_offer.figure)?;
    let is_wanted = match offers.get(&character.name).copied().unwrap_or_default() {
        OfferFate::Always => true,
        OfferFate::LifeAtStake if fate_offer.peril == Peril::Hit => {
            fate_offer.deadly && options.iter().any(|&choice| passes_to_a_tougher(&view, character, choice))
        }
        OfferFate::LifeAtStake => fate_offer.deadly,
        OfferFate::Never => false,
    };
    if is_wanted {
        return None;
    }
    let option = options.iter().position(|&choice| choice == Choice::Accept)?;
    Some((view.side, Order::Choose { option }))
}
