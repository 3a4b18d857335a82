//! The town and everyone in it, as it stands. With the rivals' secrets blanked, this is a faction's view.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Deal, End, FactionId, March, Motion, News, Posting, Speech};
use crate::content::{AreaId, BuildingId, CampaignRules, CitizenId, Goods, House, Name, Recruit};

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
    /// In the order of the rules' areas.
    pub holdings: Vec<Holding>,
    pub motions: Vec<Proposal>,
    pub offences: Vec<Offence>,
    /// Those that stand, and all that have been offered today.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deals: Vec<Deal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Deal>,

    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub defeats: Vec<Defeat>,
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

/// An expedition that brought back nothing, or of which half fell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedDefeat", into = "SavedDefeat")]
pub struct Defeat {
    pub day: i32,
    pub faction: FactionId,
    pub area: AreaId,
}

type SavedDefeat = (i32, FactionId, AreaId);

impl From<SavedDefeat> for Defeat {
    fn from((day, faction, area): SavedDefeat) -> Self {
        Self { day, faction, area }
    }
}

impl From<Defeat> for SavedDefeat {
    fn from(defeat: Defeat) -> Self {
        (defeat.day, defeat.faction, defeat.area)
    }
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

    pub fn accused(&self) -> Option<CitizenId> {
        if let Motion::Exile(id) = self.motion { Some(id) } else { None }
    }
}

impl Citizen {
    fn new(recruit: &Recruit, faction: Option<FactionId>) -> Self {
        Self { recruit: recruit.clone(), faction, borrowed_by: None, fit_on: 0, end: None }
    }

    pub fn name(&self) -> Name {
        self.recruit.name.unwrap_or_else(|| Name::new("A stranger"))
    }

    pub fn fate(&self) -> i32 {
        self.recruit.fate_points.unwrap_or(0)
    }
}

impl TownState {
    pub(super) fn found(rules: Arc<CampaignRules>) -> Self {
        let mut citizens = Vec::new();
        for (id, house) in FactionId::ALL.into_iter().zip(&rules.factions) {
            citizens.extend(house.members.iter().map(|member| Citizen::new(member, Some(id))));
        }
        citizens.extend(rules.neutrals.iter().map(|neutral| Citizen::new(neutral, None)));
        let secrets = Secrets { hoard: rules.town.hoard, ..Secrets::default() };
        let faction = Faction { influence: rules.town.influence, secrets, ..Faction::default() };
        Self {
            day: 0,
            citizens,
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
