//! The colour and badge that a side wears. They are its own, except in a career, where each firm keeps one in any seat.

use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Livery {
    Of(Side),
    Freebooters,
}

impl From<Side> for Livery {
    fn from(side: Side) -> Self {
        Self::Of(side)
    }
}

impl Livery {
    pub fn is_team(self) -> bool {
        self != Self::Of(Side::Defender)
    }
}
