//! Profiles and prices of figures, weapons and armour.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::abilities::{EachRound, OnDeath, OnHit, is_default};
use super::id_map::IdMap;
use super::picture::Picture;
use super::{Dice, KindId, Name, WeaponId, read, spelt, with_capital};

/// Every id that a level or a battle holds was checked against its catalogue when the level was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalogue {
    pub qualities: BTreeMap<Quality, i32>,
    pub kinds: IdMap<KindId, Kind>,
    pub weapons: IdMap<WeaponId, Weapon>,
    /// Points by armour value, from 0. A spacesuit is priced from the same list.
    pub armour: Vec<i32>,
}

impl Catalogue {
    pub const SHIPPED_TEXT: &str = include_str!("../../assets/catalogue.toml");

    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Catalogue> =
            LazyLock::new(|| read::shipped("catalogue.toml", Catalogue::SHIPPED_TEXT, read::catalogue));
        &SHIPPED
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[&id]
    }

    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.weapons[&id]
    }

    /// As it reads within a sentence.
    pub fn kind_name(&self, id: KindId) -> String {
        self.kind(id).name.map_or_else(|| spelt(id.as_str()), |name| name.to_string())
    }

    /// As it reads within a sentence.
    pub fn weapon_name(&self, id: WeaponId) -> String {
        self.weapon(id).name.map_or_else(|| spelt(id.as_str()), |name| name.to_string())
    }

    pub fn kind_title(&self, id: KindId) -> String {
        with_capital(&self.kind_name(id))
    }

    /// Takes up the entries of an earlier catalogue that this one lacks. They are not for sale.
    pub fn inherit(&mut self, earlier: &Self) {
        for (&id, kind) in earlier.kinds.iter() {
            if !self.kinds.contains_key(&id) {
                self.kinds.insert(id, Kind { withheld: true, ..kind.clone() });
            }
        }
        for (&id, weapon) in earlier.weapons.iter() {
            if !self.weapons.contains_key(&id) {
                self.weapons.insert(id, Weapon { withheld: true, ..weapon.clone() });
            }
        }
        self.armour.extend(earlier.armour.iter().skip(self.armour.len()));
    }

    /// Takes up what a career has changed or added, wherever this one has nothing of its own.
    pub fn lay_over(&mut self, career: &Self) {
        let shipped = Self::shipped();
        for (id, kind) in career.kinds.iter() {
            if self.kinds.get(id) == shipped.kinds.get(id) {
                self.kinds.insert(*id, kind.clone());
            }
        }
        for (id, weapon) in career.weapons.iter() {
            if self.weapons.get(id) == shipped.weapons.get(id) {
                self.weapons.insert(*id, weapon.clone());
            }
        }
        if self.qualities == shipped.qualities {
            self.qualities.clone_from(&career.qualities);
        }
        if self.armour == shipped.armour && career.armour.len() >= self.armour.len() {
            self.armour.clone_from(&career.armour);
        }
        self.inherit(career);
    }

    pub fn without_pictures(self: &Arc<Self>) -> Arc<Self> {
        let mut plain = Arc::clone(self);
        for (&id, kind) in self.kinds.iter().filter(|(_, kind)| kind.picture.is_some()) {
            Arc::make_mut(&mut plain).kinds.insert(id, Kind { picture: None, ..kind.clone() });
        }
        for (&id, weapon) in self.weapons.iter().filter(|(_, weapon)| weapon.picture.is_some()) {
            Arc::make_mut(&mut plain).weapons.insert(id, Weapon { picture: None, ..weapon.clone() });
        }
        plain
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Quality {
    Green,
    #[default]
    Average,
    Veteran,
    Elite,
}

impl Quality {
    pub fn action_points(self) -> i32 {
        match self {
            Self::Green => 5,
            Self::Average | Self::Veteran => 6,
            Self::Elite => 7,
        }
    }

    /// Added to shooting, melee and nerve.
    pub fn bonus(self) -> i32 {
        match self {
            Self::Green => -1,
            Self::Average => 0,
            Self::Veteran => 1,
            Self::Elite => 2,
        }
    }

    /// How far a missed throw scatters.
    pub fn scatter(self) -> Dice {
        match self {
            Self::Green => Dice::D6,
            Self::Average | Self::Veteran => Dice::new(1, 4),
            Self::Elite => Dice::new(1, 2),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    pub points: i32,
    /// Replaces the AP that quality gives.
    pub ap: Option<i32>,
    pub toughness: i32,
    pub wounds: i32,
    pub melee: i32,
    pub melee_damage: Dice,
    pub traits: Vec<KindTrait>,
    /// What it has, at no cost, unless it is given another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<WeaponId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_death: OnDeath,
    #[serde(default, skip_serializing_if = "is_default")]
    pub each_round: EachRound,
    /// What it is called on screen, if not by its id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    /// The team builder does not offer it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
}

impl Kind {
    pub fn is(&self, wanted: KindTrait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn breathes(&self) -> bool {
        !self.is(KindTrait::Machine) && !self.is(KindTrait::Airless)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum KindTrait {
    Tech,
    Leader,
    Creature,
    Machine,
    Airless,
    Large,
    Smash,
    /// It never moves.
    Fixed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub points: i32,
    /// The shots of a burst.
    pub shots: i32,
    pub damage: Dice,
    pub short: i32,
    pub long: i32,
    pub radius: Option<i32>,
    /// `None` never runs out.
    pub uses: Option<i32>,
    pub traits: Vec<WeaponTrait>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_hit: OnHit,
    /// What it is called on screen, if not by its id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    /// The team builder does not offer it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: bool,
}

impl Weapon {
    pub fn is(&self, wanted: WeaponTrait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Aimed at a square rather than at a figure.
    pub fn is_area(&self) -> bool {
        self.radius.is_some()
            || self.is(WeaponTrait::Flame)
            || self.is(WeaponTrait::Thrown)
            || self.is(WeaponTrait::Gas)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WeaponTrait {
    Close,
    Heavy,
    Flame,
    Thrown,
    Gas,
    DestroysNests,
    NeedsAir,
    /// Part of a body: it is never dropped or handed over.
    Natural,
}
