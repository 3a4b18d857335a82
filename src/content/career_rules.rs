//! A career as its file gives it: the money, the wrecks week by week, the store, and what a crew can learn.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Atmosphere, Catalogue, Dice, Draw, Feats, Level, Name, OperationPlan, Quality, Recruit, Scenario, StatChanges,
    WeaponId, WreckJob,
};

/// It holds its levels whole, so that a save needs no other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerRules {
    pub id: String,
    pub name: String,
    pub briefing: String,
    pub weeks: i32,
    pub money: MoneyRules,
    /// What a party may cost.
    pub shuttle: Growth,
    /// The points of a party for which a middling contract is a fair fight.
    pub threat: Growth,
    /// People take the first of them.
    pub corporations: Vec<CorporationPlan>,
    /// What each corporation starts with, and those who come asking for work.
    pub crew: Vec<Recruit>,
    pub applicants: Vec<Recruit>,
    /// The experience at which each quality is reached.
    pub promotions: BTreeMap<Quality, i32>,
    pub knacks: Vec<Knack>,
    /// What a bad wound may leave.
    pub marks: Vec<Knack>,
    pub store: Vec<Stock>,
    pub feats: Feats,
    pub first: Level,
    pub wrecks: Vec<WreckPlan>,
    pub clauses: Vec<ClausePlan>,
    pub finale: OperationPlan,
    /// In per cent of those that its levels give.
    pub finale_defenders: Vec<i32>,
    pub catalogue: Arc<Catalogue>,
}

/// In credits, of which a point of kit costs one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoneyRules {
    pub start: i32,
    pub debt: i32,
    /// Paid off each week.
    pub instalment: i32,
    /// A corporation that is further below 0 than this is bankrupt.
    pub overdraft: i32,
    /// For each 100 of a contract's threat.
    pub fee: i32,
    /// For each 100 points of counters.
    pub salvage: i32,
    pub signing: i32,
    /// The first that is added to a shuttle.
    pub berth: i32,
    pub mending: i32,
    /// For each week that it saves.
    pub clinic: i32,
    /// By the week. Each knack adds 1.
    pub wages: BTreeMap<Quality, i32>,
    /// Per cent of the starting money and the fees.
    pub by_difficulty: BTreeMap<Difficulty, i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub start: i32,
    pub each_week: i32,
}

impl Growth {
    pub fn in_week(self, week: i32) -> i32 {
        self.start + self.each_week * (week - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// How the AI runs a corporation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Management {
    /// It takes the safest contract.
    Careful,
    /// It takes the richest.
    Bold,
    /// It weighs the one against the other.
    Shrewd,
    /// It takes any, and mends and improves nothing.
    Careless,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CorporationPlan {
    pub name: Name,
    pub motto: String,
    pub temperament: Management,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knack {
    pub name: Name,
    pub edge: StatChanges,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kit {
    Weapon(WeaponId),
    Gear(WeaponId),
    Armour(i32),
    Suit(i32),
}

impl Kit {
    pub fn is_suit(self) -> bool {
        matches!(self, Self::Suit(_))
    }

    pub fn is_gear(self) -> bool {
        matches!(self, Self::Gear(_))
    }

    pub fn points(self, catalogue: &Catalogue) -> i32 {
        match self {
            Self::Weapon(id) | Self::Gear(id) => catalogue.weapon(id).points,
            Self::Armour(value) | Self::Suit(value) => catalogue.armour.get(value as usize).copied().unwrap_or(0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub kit: Kit,
    /// How many alien finds unlock it.
    pub finds: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WreckPlan {
    /// The first and last weeks in which it may be offered. In its first it is sure to be.
    pub weeks: [i32; 2],
    pub weight: i32,
    /// The defenders' points, for each of the contract's threat.
    pub ratio: f64,
    /// What the chart says in its first week.
    pub news: Option<String>,
    pub source: WreckSource,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WreckSource {
    Made(Box<Level>),
    Generated(ShipPlan),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShipPlan {
    pub scenario: Scenario,
    pub size: [i32; 2],
    /// One is drawn.
    pub jobs: Vec<WreckJob>,
    pub atmosphere: Atmosphere,
    pub hull_toughness: Option<i32>,
    pub nest_dice: Dice,
    /// Empty for the scenario's own.
    pub defenders: Vec<Draw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClauseKind {
    Recorder,
    NoBreach,
    Deadline,
    NoLosses,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClausePlan {
    pub kind: ClauseKind,
    pub from_week: i32,
    /// Per cent of the fee.
    pub bonus: i32,
    /// For a deadline.
    pub round: i32,
}
