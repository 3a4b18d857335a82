//! What makes a shot or a throw easier or harder.

use crate::battle::FireMode;
use crate::content::Quality;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    PointBlank,
    ShortRange,
    LongRange,
    Quality(Quality),
    Mode(FireMode),
    AtCreature,
    Opportunity,
    TargetDown,
    BehindCrate,
    FigureInWay,
    OldWound,
    Knack,
}

/// With what it adds to the roll.
pub type Modifier = (Factor, i32);
