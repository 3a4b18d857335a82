//! The `random` yardstick: any decision that is allowed.

use rand::RngExt;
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
    let members: Vec<_> = town.members(faction).collect();
    let fighters = town.fighters(faction);
    let mut some =
        |among: &[CitizenId]| -> Vec<_> { among.iter().copied().filter(|_| chance.random_bool(0.7)).collect() };
    let party = some(&fighters);
    let few = some(&members);
    let levy = ai.levy(&party);
    let mut chance = ai.chance(1);
    let mut options = match matter {
        Matter::Mark => (0..=few.len()).map(|count| CampaignDecision::Mark(few[..count].to_vec())).collect(),
        Matter::Muster => {
            let march = |errand, stride| {
                CampaignDecision::March(March {
                    errand,
                    party: party.clone(),
                    stride,
                    levy: levy.clone(),
                    plots: town.in_turn().take(2).collect(),
                })
            };
            let mut options = vec![
                CampaignDecision::March(March::default()),
                CampaignDecision::Shelter(Payment::Hoard),
                CampaignDecision::Shelter(Payment::Influence),
            ];
            options.extend(town.idle_neutrals().take(2).map(CampaignDecision::Borrow));
            options
                .extend(town.rules.ware_ids().zip(few).map(|(ware, citizen)| CampaignDecision::Buy { citizen, ware }));
            for area in town.rules.area_ids() {
                let stride =
                    town.ways_to(faction, area).first().zip(party.first()).map(|(&via, &payer)| Stride { via, payer });
                options.extend([march(Errand::Expedition(area), stride), march(Errand::Fortify(area), None)]);
            }
            options
        }
        Matter::Dilemma(event) => (0..event.choices.len()).map(CampaignDecision::Choose).collect(),
        Matter::Bargain(_) => {
            let promises = town.ballots_for_sale(matter).into_iter().chain(town.rules.area_ids().map(Promise::March));
            let to = FactionId::ALL[chance.random_range(0..4_u32) as usize];
            let price = chance.random_range(0..3);
            let deal = |promise| Some(Deal { day: town.day, by: faction, to, promise, price });
            promises
                .chain([Promise::Truce, Promise::Wall])
                .map(deal)
                .chain([None])
                .map(CampaignDecision::Offer)
                .collect()
        }
        Matter::Reprieve(_) | Matter::Judge { .. } | Matter::Consider(_) => {
            vec![CampaignDecision::Answer(true), CampaignDecision::Answer(false)]
        }
        Matter::Crown { candidates, .. } => candidates.iter().copied().map(CampaignDecision::Crown).collect(),
        Matter::HandIn => {
            vec![CampaignDecision::HandIn(Goods::from_fn(|good| {
                chance.random_range(0..=town[faction].secrets.hoard[good])
            }))]
        }
        Matter::Propose => {
            let motions =
                town.rules.building_ids().map(Motion::Build).chain(town.living().step_by(7).map(Motion::Exile));
            motions.map(Some).chain([None]).map(CampaignDecision::Propose).collect()
        }
        Matter::Vote => town.rules.building_ids().map(Some).chain([None]).map(CampaignDecision::Vote).collect(),
        Matter::Post => {
            let (wall, reserve) = party.split_at(chance.random_range(0..=party.len() as u32) as usize);
            vec![CampaignDecision::Post(Posting { wall: wall.to_vec(), reserve: reserve.to_vec(), levy })]
        }
    };
    options.retain(|decision| ai.allows(matter, decision));
    options.choose(&mut chance).cloned().unwrap_or(CampaignDecision::Answer(false))
}
