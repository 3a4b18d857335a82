//! Why a decision is not allowed.

use super::{LEVY_KINDS, LEVY_POINTS};
use crate::battle::CHARACTERS;
use crate::content::{Goods, Name};

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CampaignRefusal {
    #[error("That is not what this faction is being asked")]
    NotAsked,
    #[error("A faction marks at most {CHARACTERS} characters")]
    TooManyCharacters,
    #[error("They are not this faction's to command")]
    NotYours,
    #[error("Needs {0} influence")]
    Influence(i32),
    #[error("Needs {0} from the hoard")]
    Hoard(i32),
    #[error("Neutrals are borrowed only in place of dead or unfit members")]
    FullStrength,
    #[error("That neutral cannot be borrowed today")]
    Unavailable,
    #[error("Already has that, or better")]
    AlreadyHas,
    #[error("Cannot carry any more")]
    HandsFull,
    #[error("Somebody must go")]
    NoParty,
    #[error("A resting faction sends nobody out")]
    Resting,
    #[error("It is not next to the gate, or to land of yours that links to the gate")]
    OutOfReach,
    #[error("A rival holds the way there")]
    WayHeld,
    #[error("Only an area that you hold can be fortified")]
    NotHeld,
    #[error("It has all the sentry guns that it can")]
    FullyFortified,
    #[error("One character who takes part must pay all {0} Fate Points")]
    Fate(i32),
    #[error("Extra troops are at most {LEVY_POINTS} points, of at most {LEVY_KINDS} kinds")]
    TooManyTroops,
    #[error("Choose some extra troops, or cancel them")]
    NoTroops,
    #[error("The store lacks {0}")]
    Store(Goods),
    #[error("Needs the {0} first")]
    Needs(Name),
    #[error("The town has all that it can use")]
    AllBuilt,
    #[error("It is already before the council")]
    AlreadyProposed,
    #[error("Nobody has proposed that")]
    NotProposed,
    #[error("Only a living member of a rival faction can be exiled")]
    NotARival,
    #[error("They have heard enough of your offers for now")]
    AlreadyAsked,
    #[error("They have given their word on that already")]
    AlreadyPromised,
    #[error("It must be within reach of you both")]
    NotForBoth,
    #[error("You have bought nothing this morning")]
    NothingBought,
}

pub(super) type Verdict = Result<(), CampaignRefusal>;

pub(super) fn ensure(holds: bool, refusal: CampaignRefusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}
