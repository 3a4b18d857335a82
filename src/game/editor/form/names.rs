//! What the forms call the values that a key may have.

use std::fmt::Display;

use super::change::{Choices, Word};
use crate::content::{
    Atmosphere, Catalogue, Deed, Defence, DoorState, HiveTemperament, KindId, KindTrait, Level, Quality, Scenario,
    Setting, Side, WeaponId, WeaponTrait, normalise, sentence, title,
};
use crate::game::words::{atmosphere_name, kind_title, quality_name, scenario_name, side_name, weapon_title};
use crate::workshop::Ids;

/// A value that displays as the file spells it, and has a name for the screen.
pub trait Named: Display {
    fn name(&self) -> String;

    /// As it stands alone.
    fn title(&self) -> String {
        sentence(&self.name())
    }

    fn word(&self) -> Word {
        Word { id: self.to_string(), name: self.title() }
    }
}

/// A kind or a weapon, from its id as a file gives it. One of a designer's own goes by that id.
pub fn entry(ids: Ids, given: &str) -> String {
    let shipped = Catalogue::shipped();
    let id = normalise(given);
    match ids {
        Ids::Kinds if shipped.kinds.contains_key(&KindId::new(&id)) => kind_title(shipped, KindId::new(&id)),
        Ids::Weapons if shipped.weapons.contains_key(&WeaponId::new(&id)) => weapon_title(shipped, WeaponId::new(&id)),
        _ => title(given),
    }
}

fn side_word(level: &Level, side: Side) -> Word {
    Word { id: side.to_string(), name: side_name(level, side) }
}

pub fn sides(level: &Level) -> Choices {
    Choices::Words(level.sides().map(|side| side_word(level, side)).collect())
}

pub fn teams(level: &Level) -> Choices {
    Choices::Words(level.sides().filter(|side| side.is_team()).map(|side| side_word(level, side)).collect())
}

/// Who may win, when an event ends the battle.
pub fn winners(level: &Level) -> Choices {
    let mut words: Vec<_> = level.sides().map(|side| side_word(level, side)).collect();
    words.push(Word { id: "draw".into(), name: say!(form_winner_nobody) });
    Choices::Words(words)
}

/// Whatever a level calls it.
impl Named for Side {
    fn name(&self) -> String {
        match self {
            Self::Team1 => say!(form_side_team, number = 1),
            Self::Team2 => say!(form_side_team, number = 2),
            Self::Team3 => say!(form_side_team, number = 3),
            Self::Team4 => say!(form_side_team, number = 4),
            Self::Defender => say!(form_side_defender),
        }
    }
}

impl Named for Quality {
    fn name(&self) -> String {
        quality_name(*self)
    }
}

impl Named for Scenario {
    fn name(&self) -> String {
        scenario_name(*self)
    }
}

impl Named for Atmosphere {
    fn name(&self) -> String {
        atmosphere_name(*self)
    }
}

impl Named for Setting {
    fn name(&self) -> String {
        match self {
            Self::Ship => say!(form_setting_ship),
            Self::Ruins => say!(form_setting_ruins),
            Self::Dunes => say!(form_setting_dunes),
            Self::Rampart => say!(form_setting_rampart),
        }
    }
}

impl Named for Defence {
    fn name(&self) -> String {
        match self {
            Self::Blips => say!(form_defence_blips),
            Self::Open => say!(form_defence_open),
        }
    }
}

impl Named for HiveTemperament {
    fn name(&self) -> String {
        match self {
            Self::Swarming => say!(form_temperament_swarming),
            Self::Stalking => say!(form_temperament_stalking),
            Self::Guarding => say!(form_temperament_guarding),
        }
    }
}

impl Named for DoorState {
    fn name(&self) -> String {
        match self {
            Self::Closed => say!(form_door_closed),
            Self::Open => say!(form_door_open),
            Self::Welded => say!(form_door_welded),
            Self::Sealed => say!(form_door_sealed),
            Self::Locked => say!(form_door_locked),
            Self::Broken => say!(form_door_broken),
        }
    }
}

impl Named for Deed {
    fn name(&self) -> String {
        match self {
            Self::Activate => say!(form_deed_activate),
            Self::Move => say!(form_deed_move),
            Self::Open => say!(form_deed_open),
            Self::Shoot => say!(form_deed_shoot),
            Self::Kill => say!(form_deed_kill),
            Self::Watch => say!(form_deed_watch),
            Self::KeepDown => say!(form_deed_keep_down),
            Self::Blast => say!(form_deed_blast),
            Self::WearSuit => say!(form_deed_wear_suit),
            Self::PickUp => say!(form_deed_pick_up),
            Self::PatchUp => say!(form_deed_patch_up),
            Self::Carry => say!(form_deed_carry),
            Self::End => say!(form_deed_end),
            Self::Reveal => say!(form_deed_reveal),
            Self::Breach => say!(form_deed_breach),
        }
    }
}

impl Named for KindTrait {
    fn name(&self) -> String {
        match self {
            Self::Tech => say!(form_trait_tech),
            Self::Leader => say!(form_trait_leader),
            Self::Creature => say!(form_trait_creature),
            Self::Machine => say!(form_trait_machine),
            Self::Airless => say!(form_trait_airless),
            Self::Large => say!(form_trait_large),
            Self::Smash => say!(form_trait_smash),
            Self::Fixed => say!(form_trait_fixed),
        }
    }
}

impl Named for WeaponTrait {
    fn name(&self) -> String {
        match self {
            Self::Close => say!(form_trait_close),
            Self::Heavy => say!(form_trait_heavy),
            Self::Flame => say!(form_trait_flame),
            Self::Thrown => say!(form_trait_thrown),
            Self::Gas => say!(form_trait_gas),
            Self::DestroysNests => say!(form_trait_destroys_nests),
            Self::NeedsAir => say!(form_trait_needs_air),
            Self::Natural => say!(form_trait_natural),
        }
    }
}
