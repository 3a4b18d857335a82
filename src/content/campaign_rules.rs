//! A campaign file as the rules use it, with every name resolved.

use std::sync::Arc;

use pathfinding::prelude::bfs_reach;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Catalogue, Defence, Dice, Draw, Good, Goods, Name, Power, Quality, Recruit, Scenario, Setting, TownEvent, Variant,
    WeaponId,
};
use crate::board::Deck;

/// An index into one of the campaign's lists.
macro_rules! index {
    ($name:ident, $field:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name {
            pub $field: usize,
        }
    };
}

index!(CitizenId, citizen);
index!(AreaId, area);
index!(BuildingId, building);
index!(WareId, ware);
index!(TroopId, troop);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CampaignRules {
    pub id: String,
    pub name: String,
    pub briefing: String,
    pub town: TownRules,
    pub prices: Prices,
    pub night: Night,
    pub feats: Feats,
    pub factions: [House; 4],
    pub neutrals: Vec<Recruit>,
    pub buildings: Vec<Building>,
    pub areas: Vec<Area>,
    pub wares: Vec<Ware>,
    /// Who may be fielded for Fate Points.
    pub troops: Vec<Recruit>,
    /// What a day's fortifying builds, and how many an area can have.
    pub sentry: Recruit,
    pub most_sentries: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<TownEvent>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    pub catalogue: Arc<Catalogue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TownRules {
    pub defence: i32,
    pub store: Goods,
    /// What each faction starts with.
    pub hoard: Goods,
    pub influence: i32,
    /// How many citizens one supply feeds for a day.
    pub mouths: i32,
    /// How wide the range is that the lookout gives for tonight's attackers.
    pub lookout: i32,
    /// One neutral in this many votes with the faction that leads in influence.
    pub backers: i32,
}

/// In influence, but for `shelter`, which is paid from the hoard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub borrow: i32,
    pub shelter: i32,
    pub shelter_influence: i32,
    pub opening_fire: i32,
    /// The least that a faction must have to move an exile.
    pub exile: i32,
    /// Earned for each scavvy killed on the wall.
    pub kill: i32,
    /// Earned by the mover of a building that the council chooses.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub carried: i32,
    /// A shelter costs 1 more for each so many that the faction has. With 0 it never does.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub shelter_step: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    /// The attackers are (day + `dice`)D6 + `growth` × day².
    pub dice: i32,
    pub growth: f64,
    pub wave: usize,
    pub rounds: i32,
    pub raiders: Vec<Draw>,
    pub deck: Arc<Deck>,
}

impl Night {
    pub fn table(&self, day: i32) -> Dice {
        let surge = (self.growth * f64::from(day) * f64::from(day)).min(100_000.0);
        Dice::new(day + self.dice, 6).plus(surge as i32)
    }
}

/// What a character must do in one battle to earn a Fate Point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feats {
    pub melee_wounds: i32,
    pub armour_saves: i32,
}

/// A faction as it is founded. Its first member heads it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub name: Name,
    pub motto: String,
    pub temperament: Temperament,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub power: Power,
    pub members: Vec<Recruit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Temperament {
    #[default]
    Loyal,
    Grasping,
    Vengeful,
    Scheming,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Building {
    pub name: Name,
    /// Which of the town's drawings shows it.
    pub picture: String,
    pub cost: Goods,
    pub labour: i32,
    pub needs: Option<BuildingId>,
    /// How many times it can be built.
    pub most: usize,
    pub gives: Benefit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Benefit {
    pub defence: i32,
    /// Into the store, each dawn.
    pub income: Goods,
    pub labour: i32,
    /// Days off each recovery.
    pub mending: i32,
    /// Off the width of the lookout's range.
    pub sight: i32,
    /// Off the price of gear, of a shelter, and of borrowing a neutral.
    pub gear: i32,
    pub shelter: i32,
    pub borrow: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub name: Name,
    /// Its place on the map of the wastes, in hundredths of the width and height.
    pub at: [i32; 2],
    pub by_gate: bool,
    pub links: Vec<AreaId>,
    pub setting: Setting,
    pub scenario: Scenario,
    pub defence: Defence,
    /// The points of its defenders, however many factions come.
    pub strength: i32,
    pub defenders: Vec<Draw>,
    pub nest_dice: Dice,
    pub rounds: i32,
    pub counters: usize,
    /// The resources in one counter.
    pub worth: Dice,
    /// What they are, in turn.
    pub yields: Vec<Good>,
    /// To its holder, each dawn.
    pub bonus: Goods,
    pub bonus_influence: i32,
    pub deck: Arc<Deck>,
}

impl Area {
    pub fn haul(&self, resources: i32) -> Goods {
        let mut haul = Goods::default();
        for &good in self.yields.iter().cycle().take(resources.max(0) as usize) {
            haul[good] += 1;
        }
        haul
    }

    /// The resources that lie there, on average.
    pub fn riches(&self) -> f64 {
        self.counters as f64 * self.worth.mean()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ware {
    pub item: Item,
    pub price: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Weapon(WeaponId),
    Gear(WeaponId),
    Armour(i32),
    Training(Quality),
}

impl CampaignRules {
    pub fn varied(&self, variant: &Variant) -> Self {
        let mut rules = Self { variants: Vec::new(), ..self.clone() };
        rules.night.dice = (rules.night.dice + variant.dice).min(100);
        rules.night.growth += variant.growth;
        for area in &mut rules.areas {
            area.strength = (area.strength * variant.strength / 100).min(2000);
        }
        rules
    }

    pub fn area(&self, id: AreaId) -> &Area {
        &self.areas[id.area]
    }

    pub fn building(&self, id: BuildingId) -> &Building {
        &self.buildings[id.building]
    }

    /// The areas next to the gate, and then those linked to any that has been reached and `leads_on`.
    pub fn areas_reached(&self, leads_on: impl Fn(AreaId) -> bool) -> Vec<AreaId> {
        // `None` is the gate.
        let onward = |from: &Option<AreaId>| -> Vec<_> {
            match *from {
                None => self.area_ids().filter(|&id| self.area(id).by_gate).map(Some).collect(),
                Some(from) if leads_on(from) => self.area(from).links.iter().copied().map(Some).collect(),
                Some(_) => Vec::new(),
            }
        };
        bfs_reach(None, onward).flatten().collect()
    }

    pub fn area_ids(&self) -> impl Iterator<Item = AreaId> + use<> {
        (0..self.areas.len()).map(|area| AreaId { area })
    }

    pub fn building_ids(&self) -> impl Iterator<Item = BuildingId> + use<> {
        (0..self.buildings.len()).map(|building| BuildingId { building })
    }

    pub fn ware_ids(&self) -> impl Iterator<Item = WareId> + use<> {
        (0..self.wares.len()).map(|ware| WareId { ware })
    }
}
