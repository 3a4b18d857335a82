//! How far a level's objectives have got, and the events that have yet to happen.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{FigureId, ScriptEvent, Side};

/// The state of one objective, which everyone knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ObjectiveState {
    pub done: bool,
    /// The place to reach, the thing while it lies on the floor, the room yet to be searched, or the way out.
    pub at: Option<Square>,
    pub carrier: Option<FigureId>,
    /// How many of each team have got out.
    pub escaped: BTreeMap<Side, usize>,
    /// The team that killed its own figure, which this objective wanted dead. It loses any tie.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spoilt_by: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ObjectiveChange {
    Searched,
    Taken,
    Dropped,
    Escaped,
    Done,
}

/// The events still to come, each with the figures that it brings. No side knows of them.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script(pub Vec<(ScriptEvent, Vec<FigureId>)>);

/// Begins the id of a figure or squad that an event has yet to bring. It is given a real one as it comes.
pub const UNNUMBERED: &str = "cued#";
