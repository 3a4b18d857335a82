//! Why a decision is not allowed.

use super::words::amounts;
use crate::battle::CHARACTERS;
use crate::campaign::{CampaignRefusal, LEVY_KINDS, LEVY_POINTS};

pub fn refusal_text(refusal: CampaignRefusal) -> String {
    match refusal {
        CampaignRefusal::NotAsked => say!(town_refusal_not_asked),
        CampaignRefusal::TooManyCharacters => say!(town_refusal_too_many_characters, most = CHARACTERS),
        CampaignRefusal::NotYours => say!(town_refusal_not_yours),
        CampaignRefusal::Influence(price) => say!(town_refusal_influence, price),
        CampaignRefusal::Hoard(price) => say!(town_refusal_hoard, price),
        CampaignRefusal::FullStrength => say!(town_refusal_full_strength),
        CampaignRefusal::Unavailable => say!(town_refusal_unavailable),
        CampaignRefusal::AlreadyHas => say!(town_refusal_already_has),
        CampaignRefusal::HandsFull => say!(town_refusal_hands_full),
        CampaignRefusal::NoParty => say!(town_refusal_no_party),
        CampaignRefusal::Resting => say!(town_refusal_resting),
        CampaignRefusal::OutOfReach => say!(town_refusal_out_of_reach),
        CampaignRefusal::WayHeld => say!(town_refusal_way_held),
        CampaignRefusal::NotHeld => say!(town_refusal_not_held),
        CampaignRefusal::FullyFortified => say!(town_refusal_fully_fortified),
        CampaignRefusal::Fate(points) => say!(town_refusal_fate, points),
        CampaignRefusal::TooManyTroops => say!(town_refusal_too_many_troops, points = LEVY_POINTS, kinds = LEVY_KINDS),
        CampaignRefusal::NoTroops => say!(town_refusal_no_troops),
        CampaignRefusal::Store(goods) => say!(town_refusal_store, goods = amounts(goods)),
        CampaignRefusal::Needs(building) => say!(town_refusal_needs, building),
        CampaignRefusal::AllBuilt => say!(town_refusal_all_built),
        CampaignRefusal::AlreadyProposed => say!(town_refusal_already_proposed),
        CampaignRefusal::NotProposed => say!(town_refusal_not_proposed),
        CampaignRefusal::NotARival => say!(town_refusal_not_a_rival),
        CampaignRefusal::AlreadyAsked => say!(town_refusal_already_asked),
        CampaignRefusal::AlreadyPromised => say!(town_refusal_already_promised),
        CampaignRefusal::NotForBoth => say!(town_refusal_not_for_both),
        CampaignRefusal::NothingBought => say!(town_refusal_nothing_bought),
    }
}
