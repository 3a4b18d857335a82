//! The `random` yardstick: any decision that is allowed.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::FactionAi;
use crate::campaign::{
    CampaignDecision, Deal, Errand, FactionId, March, Matter, Motion, Payment, Posting, Promise, Stride,
};
use crate::content::{CitizenId, Goods};

pub(super) fn decide(ai: &FactionAi, matter: &Matter) -> CampaignDecision {
    let town = ai.town;
    let faction = ai.faction;
    let mut chance = ai.chance(0);
    let party = some_of(town.fighters(faction), &mut chance);
    let members = some_of(town.members(faction), &mut chance);
    let mut chance = ai.chance(1);
    let mut options = match matter {
        Matter::Mark => (0..=members.len()).map(|count| CampaignDecision::Mark(members[..count].to_vec())).collect(),
        Matter::Muster => musters(ai, &party, &members),
        Matter::Dilemma(event) => (0..event.choices.len()).map(CampaignDecision::Choose).collect(),
        Matter::Bargain(_) => offers(ai, matter, &mut chance),
        Matter::Reprieve(_) | Matter::Judge { .. } | Matter::Consider(_) => {
            vec![CampaignDecision::Answer(true), CampaignDecision::Answer(false)]
        }
        Matter::Crown { candidates, .. } => candidates.iter().copied().map(CampaignDecision::Crown).collect(),
        Matter::HandIn => {
            let goods = Goods::from_fn(|good| chance.random_range(0..=town[faction].secrets.hoard[good]));
            vec![CampaignDecision::HandIn(goods)]
        }
        Matter::Propose => {
            let motions =
                town.rules.building_ids().map(Motion::Build).chain(town.living().step_by(7).map(Motion::Exile));
            motions.map(Some).chain([None]).map(CampaignDecision::Propose).collect()
        }
        Matter::Vote => town.rules.building_ids().map(Some).chain([None]).map(CampaignDecision::Vote).collect(),
        Matter::Post => {
            let (wall, reserve) = party.split_at(chance.random_range(0..=party.len() as u32) as usize);
            let posting = Posting { wall: wall.to_vec(), reserve: reserve.to_vec(), levy: ai.levy(&party) };
            vec![CampaignDecision::Post(posting)]
        }
    };
    options.retain(|decision| ai.allows(matter, decision));
    options.choose(&mut chance).cloned().unwrap_or(CampaignDecision::Answer(false))
}

fn some_of(citizens: impl IntoIterator<Item = CitizenId>, chance: &mut Xoshiro256PlusPlus) -> Vec<CitizenId> {
    let mut picked = Vec::new();
    for id in citizens {
        if chance.random_bool(0.7) {
            picked.push(id);
        }
    }
    picked
}

fn musters(ai: &FactionAi, party: &[CitizenId], buyers: &[CitizenId]) -> Vec<CampaignDecision> {
    let town = ai.town;
    let mut options = vec![
        CampaignDecision::March(March::default()),
        CampaignDecision::Shelter(Payment::Hoard),
        CampaignDecision::Shelter(Payment::Influence),
    ];
    options.extend(town.idle_neutrals().take(2).map(CampaignDecision::Borrow));
    for (ware, &citizen) in town.rules.ware_ids().zip(buyers) {
        options.push(CampaignDecision::Buy { citizen, ware });
    }
    let plots = town.in_turn().take(2).collect();
    let usual = March { party: party.to_vec(), levy: ai.levy(party), plots, ..March::default() };
    for area in town.rules.area_ids() {
        let stride = match (town.ways_to(ai.faction, area).first(), party.first()) {
            (Some(&via), Some(&payer)) => Some(Stride { via, payer }),
            _ => None,
        };
        options.push(CampaignDecision::March(March { errand: Errand::Expedition(area), stride, ..usual.clone() }));
        options.push(CampaignDecision::March(March { errand: Errand::Fortify(area), ..usual.clone() }));
    }
    options
}

fn offers(ai: &FactionAi, matter: &Matter, chance: &mut Xoshiro256PlusPlus) -> Vec<CampaignDecision> {
    let town = ai.town;
    let mut promises = town.ballots_for_sale(matter);
    promises.extend(town.rules.area_ids().map(Promise::March));
    promises.extend([Promise::Truce, Promise::Wall]);
    let to = FactionId::ALL[chance.random_range(0..4_u32) as usize];
    let price = chance.random_range(0..3);
    let deal = |promise| Some(Deal { day: town.day, by: ai.faction, to, promise, price });
    promises.into_iter().map(deal).chain([None]).map(CampaignDecision::Offer).collect()
}
