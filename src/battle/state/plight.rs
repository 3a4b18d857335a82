//! What can become of a figure that has fallen.

use serde::{Deserialize, Serialize};

use crate::content::FigureId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Plight {
    Lying,
    /// By a friend, or dragged by a creature.
    Carried {
        by: FigureId,
    },
    /// It lies by a nest, which eats it at the end of this round.
    Nested {
        until: i32,
    },
    /// It is safe in the shuttle.
    BroughtOut,
    Dead,
}
