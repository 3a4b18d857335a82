//! Figures as they are bought, and the lists that generated forces are drawn from.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Catalogue, KindId, Name, Quality, Scenario, StatChanges, WeaponId, read};

/// Who a figure is from one battle to the next. It is given out by whatever keeps the crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CrewId(pub usize);

/// One figure and what it carries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recruit {
    pub kind: KindId,
    pub name: Option<Name>,
    pub quality: Quality,
    pub weapon: Option<WeaponId>,
    pub armour: i32,
    /// The armour value of its spacesuit; 0 for none.
    pub suit: i32,
    pub gear: Vec<WeaponId>,
    /// Only a marked character has any, even 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fate_points: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crew: Option<CrewId>,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub edge: StatChanges,
    /// The name that its face is drawn from, if that is no longer its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Name>,
}

impl Recruit {
    /// One of a crew keeps its face.
    pub fn rename(&mut self, name: Option<Name>) {
        self.face = self.face.or(self.name).filter(|&face| Some(face) != name);
        self.name = name;
    }

    pub fn is_unarmed(&self, catalogue: &Catalogue) -> bool {
        self.weapon.or(catalogue.kind(self.kind).weapon).is_none()
    }

    /// Its name, and the one that its face is drawn from.
    pub fn names(&self) -> impl Iterator<Item = Name> + use<> {
        self.name.into_iter().chain(self.face)
    }

    pub fn plain(kind: KindId) -> Self {
        Self {
            kind,
            name: None,
            quality: Quality::Average,
            weapon: None,
            armour: 0,
            suit: 0,
            gear: Vec::new(),
            fate_points: None,
            crew: None,
            edge: StatChanges::default(),
            face: None,
        }
    }

    pub fn weapons(&self) -> impl Iterator<Item = WeaponId> {
        self.weapon.into_iter().chain(self.gear.iter().copied())
    }
}

impl Catalogue {
    /// Kind + quality + weapon + armour + suit + gear.
    pub fn price(&self, recruit: &Recruit) -> i32 {
        let kind = self.kind(recruit.kind).points;
        let quality = self.qualities.get(&recruit.quality).copied().unwrap_or(0);
        let weapons: i32 = recruit.weapons().map(|id| self.weapon(id).points).sum();
        let protection = |value: i32| self.armour.get(value as usize).copied().unwrap_or(0);
        (kind + quality + weapons + protection(recruit.armour) + protection(recruit.suit)).max(1)
    }
}

/// A line of the list that a defending force is drawn from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub kind: KindId,
    pub weapon: Option<WeaponId>,
    pub weight: i32,
}

impl Draw {
    pub fn recruit(&self) -> Recruit {
        Recruit { weapon: self.weapon, ..Recruit::plain(self.kind) }
    }
}

/// The contents of assets/forces.toml.
#[derive(Debug, Default)]
pub struct Forces {
    /// Hired first, in order, while points last.
    pub core: Vec<Recruit>,
    /// Hired next, round and round.
    pub extras: Vec<Recruit>,
    /// What points left over are spent on.
    pub spare_gear: Vec<WeaponId>,
    pub defenders: BTreeMap<Scenario, Vec<Draw>>,
    /// The defenders of a random wreck with every strain.
    pub strains: Vec<Draw>,
    /// A battle shuffles these with its own dice, so a change to their number changes what every seed gives.
    pub surnames: Vec<Name>,
    /// For when those have run out.
    pub more_surnames: Vec<Name>,
}

impl Forces {
    pub fn all_surnames(&self) -> impl Iterator<Item = Name> {
        self.surnames.iter().chain(&self.more_surnames).copied()
    }

    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Forces> =
            LazyLock::new(|| read::shipped("forces.toml", include_str!("../../assets/forces.toml"), read::forces));
        &SHIPPED
    }
}
