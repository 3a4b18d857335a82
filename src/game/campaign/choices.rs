//! What a player has chosen so far, before it becomes a decision.

use crate::battle::CHARACTERS;
use crate::campaign::{
    CampaignDecision, Deal, Errand, FactionId, Levy, March, Matter, Motion, Posting, Promise, STRIDE_FATE, Stride,
    TownState,
};
use crate::content::{AreaId, CitizenId, Goods};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// The characters, the party, or those on the wall.
    pub chosen: Vec<CitizenId>,
    pub reserve: Vec<CitizenId>,
    /// Whose gear is being bought.
    pub shopper: Option<CitizenId>,
    /// The muster is done, and the march is being planned.
    pub is_marching: bool,
    /// The area that is picked out on the map.
    pub area: Option<AreaId>,
    pub is_fortifying: bool,
    pub stride: Option<Stride>,
    pub levy: Option<Levy>,
    /// The rivals to fire on or, before a battle, the players that leave it to the AI.
    pub factions: Vec<FactionId>,
    pub goods: Goods,
    pub motion: Option<Motion>,
    pub is_accusing: bool,
    /// The offer that is being put together.
    pub offer: Option<Deal>,
}

/// The list with an item taken out, or put in if it was not there.
pub fn toggled<T: Copy + Ord>(list: &[T], item: T) -> Vec<T> {
    let mut others: Vec<_> = list.iter().copied().filter(|&other| other != item).collect();
    if others.len() == list.len() {
        others.push(item);
    }
    others.sort();
    others
}

impl Choices {
    /// The usual answer, to start from.
    pub fn first(town: &TownState, faction: FactionId, matter: &Matter) -> Self {
        let own = &town[faction];
        let blank = Self::default();
        match matter {
            Matter::Mark => Self { chosen: town.members(faction).take(CHARACTERS).collect(), ..blank },
            Matter::Muster => Self { shopper: town.members(faction).next(), ..blank },
            Matter::HandIn => Self { goods: own.haul.skim((own.haul.total() + 1) / 2), ..blank },
            Matter::Post => Self { chosen: town.fighters(faction), ..blank },
            Matter::Consider(Deal { promise: Promise::March(area), .. }) => Self { area: Some(*area), ..blank },
            _ => blank,
        }
    }

    /// With an area picked. One that is out of reach is come to through another, by whoever has most Fate.
    pub fn bound_for(&self, town: &TownState, faction: FactionId, area: AreaId) -> Self {
        let payer =
            self.chosen.iter().copied().filter(|&id| town[id].fate() >= STRIDE_FATE).max_by_key(|&id| town[id].fate());
        let stride = match (town.ways_to(faction, area).first(), payer) {
            (Some(&via), Some(payer)) => Some(Stride { via, payer }),
            _ => None,
        };
        Self { area: Some(area), is_fortifying: false, stride, ..self.clone() }
    }

    /// With a march that was being planned.
    pub fn planning(&self, March { errand, party, stride, levy, plots }: March) -> Self {
        let (area, is_fortifying) = match errand {
            Errand::Rest => (None, false),
            Errand::Fortify(area) => (Some(area), true),
            Errand::Expedition(area) => (Some(area), false),
        };
        Self { is_marching: true, area, is_fortifying, chosen: party, stride, levy, factions: plots, ..self.clone() }
    }

    pub fn march(&self) -> Option<March> {
        let errand = if self.is_fortifying { Errand::Fortify(self.area?) } else { Errand::Expedition(self.area?) };
        let party = self.chosen.clone();
        let levy = self.levy.clone();
        let plots = self.factions.clone();
        Some(March { errand, party, stride: self.stride, levy, plots })
    }

    /// The decision that the panel's main button would make, if it is one that can break a promise.
    pub fn pending(&self, matter: &Matter) -> Option<CampaignDecision> {
        match (matter, self.motion) {
            (Matter::Muster, _) if self.is_marching => self.march().map(CampaignDecision::March),
            (Matter::Propose, Some(_)) => Some(CampaignDecision::Propose(self.motion)),
            (Matter::Vote, Some(Motion::Build(id))) => Some(CampaignDecision::Vote(Some(id))),
            (Matter::Post, _) => Some(CampaignDecision::Post(self.posting())),
            _ => None,
        }
    }

    pub fn posting(&self) -> Posting {
        Posting { wall: self.chosen.clone(), reserve: self.reserve.clone(), levy: self.levy.clone() }
    }
}
