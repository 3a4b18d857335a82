//! How far a level's objectives have got, and the events that have yet to happen.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{Cue, FigureId, Side};

/// The state of one objective, which everyone knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub done: bool,
    /// The place to reach, the thing while it lies on the floor, the room yet to be searched, or the way out.
    pub at: Option<Square>,
    pub carrier: Option<FigureId>,
    /// How many of each team have got out.
    pub escaped: BTreeMap<Side, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaskChange {
    Searched,
    Taken,
    Dropped,
    Escaped,
    Done,
}

/// The events still to come, each with the figures that it brings. No side knows of them.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script(pub Vec<(Cue, Vec<FigureId>)>);
