//! The town and everyone in it, as it stands. With the rivals' secrets blanked, this is a faction's view.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Deal, March, Motion, News, Payment, Posting, Speech};
use crate::content::{
    AreaId, Benefit, BuildingId, CampaignRules, CitizenId, Goods, House, Name, Recruit, Side, WareId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FactionId {
    Faction1,
    Faction2,
    Faction3,
    Faction4,
}

impl FactionId {
    pub const ALL: [Self; 4] = [Self::Faction1, Self::Faction2, Self::Faction3, Self::Faction4];

    /// A faction is the same team, in the same colour, in every battle.
    pub fn side(self) -> Side {
        Side::TEAMS[self as usize]
    }

    pub fn of(side: Side) -> Option<Self> {
        Self::ALL.get(side as usize).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TownState {
    #[serde(rename = "charter")]
    pub rules: Arc<CampaignRules>,
    /// 0 while the characters are marked.
    pub day: i32,
    pub citizens: Vec<Citizen>,
    pub factions: [Faction; 4],
    pub store: Goods,
    pub built: Vec<BuildingId>,
    /// What has been voted and paid for, with the labour that it still needs, in the order of building.
    pub works: Vec<(BuildingId, i32)>,
    /// The town went short of supplies this dawn.
    pub is_hungry: bool,
    /// The least and the most that tonight's attackers can be. At nightfall both are the true number.
    pub forecast: [i32; 2],
    /// In the order of the charter's areas.
    pub holdings: Vec<Holding>,
    pub motions: Vec<Proposal>,
    pub offences: Vec<Offence>,
    /// Those that stand, and all that have been offered today.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deals: Vec<Deal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Deal>,
    /// Each expedition that brought back nothing, or of which half fell, with its day.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub defeats: Vec<(i32, FactionId, AreaId)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Citizen {
    /// Its name, gear and Fate Points.
    pub recruit: Recruit,
    /// `None` for a neutral.
    pub faction: Option<FactionId>,
    pub borrowed_by: Option<FactionId>,
    /// The first day on which it can fight.
    pub fit_on: i32,
    pub end: Option<End>,
}

/// How a citizen was lost to the town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    OfWounds,
    InTheNight,
    Exiled,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Faction {
    pub influence: i32,
    pub shelters: i32,
    /// It has lost a character in battle, and not fought since.
    pub shaken: bool,
    /// What today's expedition was seen to bring back.
    pub haul: Goods,
    pub secrets: Secrets,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    pub hoard: Goods,
    pub march: Option<March>,
    pub posting: Option<Posting>,
    /// The reason for either, which is told when it is carried out.
    pub why: Option<Speech>,
    /// Its ballots and the promises that it has broken, until all have chosen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sealed: Vec<News>,
    /// This muster's purchases, each with the member as it was if it is of gear.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub receipts: Vec<(News, Option<Recruit>)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holding {
    pub holder: Option<FactionId>,
    pub sentries: usize,
}

/// A motion before today's council.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub by: FactionId,
    pub motion: Motion,
    pub supporters: Vec<FactionId>,
}

/// Something that the town knows a faction to have done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offence {
    pub day: i32,
    pub by: FactionId,
    /// `None` if it was against the whole town.
    pub against: Option<FactionId>,
    pub kind: Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wrong {
    Hoarded,
    Shirked,
    TookArea,
    OpenedFire,
    MovedExile,
    BrokeWord,
    Selfish,
}

impl Proposal {
    pub fn building(&self) -> Option<BuildingId> {
        if let Motion::Build(id) = self.motion { Some(id) } else { None }
    }
}

impl Citizen {
    pub fn name(&self) -> Name {
        self.recruit.name.unwrap_or_else(|| Name::new("A stranger"))
    }

    pub fn fate(&self) -> i32 {
        self.recruit.fate_points.unwrap_or(0)
    }
}

impl TownState {
    pub(super) fn found(rules: Arc<CampaignRules>) -> Self {
        let members = FactionId::ALL.into_iter().zip(&rules.factions);
        let members = members.flat_map(|(id, house)| house.members.iter().map(move |member| (Some(id), member)));
        let citizen = |(faction, recruit): (_, &Recruit)| Citizen {
            recruit: recruit.clone(),
            faction,
            borrowed_by: None,
            fit_on: 0,
            end: None,
        };
        let secrets = Secrets { hoard: rules.town.hoard, ..Secrets::default() };
        let faction = Faction { influence: rules.town.influence, secrets, ..Faction::default() };
        Self {
            day: 0,
            citizens: members.chain(rules.neutrals.iter().map(|neutral| (None, neutral))).map(citizen).collect(),
            factions: FactionId::ALL.map(|_| faction.clone()),
            store: rules.town.store,
            built: Vec::new(),
            works: Vec::new(),
            is_hungry: false,
            forecast: [0, 0],
            holdings: vec![Holding::default(); rules.areas.len()],
            motions: Vec::new(),
            offences: Vec::new(),
            deals: Vec::new(),
            offers: Vec::new(),
            defeats: Vec::new(),
            rules,
        }
    }

    pub fn house(&self, faction: FactionId) -> &House {
        &self.rules.factions[faction as usize]
    }

    pub fn everyone(&self) -> impl Iterator<Item = CitizenId> + use<> {
        (0..self.citizens.len()).map(|citizen| CitizenId { citizen })
    }

    pub fn living(&self) -> impl Iterator<Item = CitizenId> {
        self.everyone().filter(|&id| self[id].end.is_none())
    }

    /// The living, with the faction's head first.
    pub fn members(&self, faction: FactionId) -> impl Iterator<Item = CitizenId> {
        self.living().filter(move |&id| self[id].faction == Some(faction))
    }

    pub fn neutrals(&self) -> impl Iterator<Item = CitizenId> {
        self.living().filter(|&id| self[id].faction.is_none())
    }

    pub fn is_fit(&self, id: CitizenId) -> bool {
        self[id].end.is_none() && self[id].fit_on <= self.day
    }

    /// Its fit members, and the fit neutrals that it has borrowed.
    pub fn fighters(&self, faction: FactionId) -> Vec<CitizenId> {
        self.living()
            .filter(|&id| self.is_fit(id) && self[id].faction.or(self[id].borrowed_by) == Some(faction))
            .collect()
    }

    pub fn is_out(&self, faction: FactionId) -> bool {
        self.members(faction).next().is_none()
    }

    /// The factions that are not out. A different one goes first each day.
    pub fn in_turn(&self) -> impl Iterator<Item = FactionId> + use<> {
        let mut order = FactionId::ALL.map(|id| Some(id).filter(|&id| !self.is_out(id)));
        order.rotate_left((self.day - 1).max(0) as usize % 4);
        order.into_iter().flatten()
    }

    /// The sum of one benefit of all that is built.
    pub fn benefit(&self, of: fn(&Benefit) -> i32) -> i32 {
        self.built.iter().map(|&id| of(&self.rules.building(id).gives)).sum()
    }

    pub fn defence(&self) -> i32 {
        self.rules.town.defence + self.benefit(|gives| gives.defence)
    }

    /// The scavvies that break in, once night has fallen.
    pub fn surplus(&self) -> i32 {
        (self.forecast[1] - self.defence()).max(0)
    }

    /// Each living neutral gives one a day, and hunger halves it. Tools are no use without hands.
    pub fn labour(&self) -> i32 {
        let hands = self.neutrals().count() as i32;
        (hands + self.benefit(|gives| gives.labour).min(hands)) / if self.is_hungry { 2 } else { 1 }
    }

    /// What the buildings add to the store each dawn.
    pub fn income(&self) -> Goods {
        self.built.iter().map(|&id| self.rules.building(id).gives.income).sum()
    }

    /// The supplies that the town eats each dawn.
    pub fn appetite(&self) -> i32 {
        (self.living().count() as i32 + self.rules.town.mouths - 1) / self.rules.town.mouths
    }

    pub fn borrow_price(&self) -> i32 {
        (self.rules.prices.borrow - self.benefit(|gives| gives.borrow)).max(1)
    }

    pub fn ware_price(&self, id: WareId) -> i32 {
        (self.rules.wares[id.ware].price - self.benefit(|gives| gives.gear)).max(1)
    }

    pub fn shelter_price(&self, faction: FactionId, payment: Payment) -> i32 {
        let prices = &self.rules.prices;
        let price = if payment == Payment::Hoard { prices.shelter } else { prices.shelter_influence };
        let scarcity = self[faction].shelters.checked_div(prices.shelter_step).unwrap_or(0);
        (price + scarcity - self.benefit(|gives| gives.shelter)).max(1)
    }
}

macro_rules! indexed {
    ($id:ty, $item:ty, $list:ident, $index:expr) => {
        impl Index<$id> for TownState {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[$index(id)]
            }
        }

        impl IndexMut<$id> for TownState {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$list[$index(id)]
            }
        }
    };
}

indexed!(FactionId, Faction, factions, |id| id as usize);
indexed!(CitizenId, Citizen, citizens, |id: CitizenId| id.citizen);
indexed!(AreaId, Holding, holdings, |id: AreaId| id.area);
