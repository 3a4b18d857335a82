//! How far a level's objectives have got, and the events that have yet to happen.

use crate::content::Spawn;
use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{DoorState, FigureId, ScriptEvent, Side, Trigger, WeaponId};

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

/// Something that one of the level's events, or an ability, makes happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Message(String),
    /// A door works itself.
    Door(Square, DoorState),
    /// A scripted figure comes aboard.
    Bring(FigureId),
    /// The level's `nest_dice` of hatchlings appear round a square.
    Hatch(Square),
    /// This figure, living or just fallen, brings others forth round its square.
    Spawn(FigureId, Spawn),
    /// A weapon goes off on the square where this figure fell.
    Burst(FigureId, WeaponId),
    /// This figure regains wounds, up to those that it began with.
    Heal(FigureId, i32),
}

/// One of the level's events, which has yet to happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub trigger: Trigger,
    pub effects: Vec<Effect>,
}

impl Pending {
    /// Without its figures, which set-up adds.
    pub fn new(event: &ScriptEvent) -> Self {
        let doors = event.doors.iter().map(|&(at, state)| Effect::Door(at, state));
        Self {
            trigger: event.trigger,
            effects: event.message.clone().map(Effect::Message).into_iter().chain(doors).collect(),
        }
    }
}

/// No side knows of what is in it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script(pub Vec<Pending>);

impl Script {
    /// Each figure that it is to bring, and when.
    pub fn arrivals(&self) -> impl Iterator<Item = (FigureId, Trigger)> {
        self.0.iter().flat_map(|Pending { trigger, effects }| {
            effects
                .iter()
                .filter_map(|effect| if let Effect::Bring(id) = effect { Some((*id, *trigger)) } else { None })
        })
    }
}

/// Begins the id of a figure or squad that an event has yet to bring. It is given a real one as it comes.
pub const UNNUMBERED: &str = "cued#";
