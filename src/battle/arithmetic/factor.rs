//! What makes a shot or a throw easier or harder.

use crate::content::Quality;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    ShortRange,
    LongRange,
    Quality(Quality),
    Aimed,
    Crossfire,
    Cover,
    FigureInWay,
    TargetDown,
    Opportunity,
    OldWound,
    Knack,
}

/// With what it adds to the roll.
pub type Modifier = (Factor, i32);
