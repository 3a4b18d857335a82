//! Why a decision is not allowed.

use serde::{Deserialize, Serialize};

use crate::content::{Goods, Name};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampaignRefusal {
    NotAsked,
    TooManyCharacters,
    NotYours,
    Influence(i32),
    Hoard(i32),
    FullStrength,
    Unavailable,
    AlreadyHas,
    HandsFull,
    NoParty,
    Resting,
    OutOfReach,
    WayHeld,
    NotHeld,
    FullyFortified,
    Fate(i32),
    TooManyTroops,
    NoTroops,
    Store(Goods),
    Needs(Name),
    AllBuilt,
    AlreadyProposed,
    NotProposed,
    NotARival,
    AlreadyAsked,
    AlreadyPromised,
    NotForBoth,
    NothingBought,
}

pub(super) type Verdict = Result<(), CampaignRefusal>;

pub(super) fn ensure(holds: bool, refusal: CampaignRefusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}
