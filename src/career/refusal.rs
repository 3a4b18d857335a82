//! Why a corporation may not decide something.

use serde::{Deserialize, Serialize};

use crate::content::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CareerRefusal {
    /// It is not this corporation's turn to plan.
    NotPlanning,
    TooDear {
        cost: i32,
        money: i32,
    },
    NothingToUndo,

    NotOnChart,
    KeptForPlayers,
    ContractTaken,

    NoContract,
    NobodyGoing,
    /// By so many points.
    Overloaded {
        points: i32,
    },
    Unsuited {
        names: Vec<Name>,
    },
    MostBerths,

    CrewFull {
        most: usize,
    },
    NoSuchApplicant,
    NoSuchMember,
    LaidUp,
    Healthy,
    KnackNotOffered,
    AlreadyMarked,
    MostMarked,
    EmptyName,
    NameTaken,
    LastOfCrew,

    NotForSale,
    TooFewFinds {
        needed: i32,
        found: i32,
    },
    GearFull,
    AlreadyHeld,
    NothingToSell,
    NotDamaged,

    /// A supply for the whole party.
    SupplyNotNeeded,
    SupplyTooDear,
    SupplyTooHeavy,
}

pub(super) fn refuse_if(is_refused: bool, refusal: CareerRefusal) -> Result<(), CareerRefusal> {
    if is_refused { Err(refusal) } else { Ok(()) }
}
