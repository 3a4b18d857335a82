//! How far a level's objectives have got, and the events that have yet to happen.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{
    DoorState, FigureId, Name, Objective, ScriptEvent, Side, Spawn, Timing, Trigger, Verdict, WeaponId, is_default,
};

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
    /// The figure to be protected has fallen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub failed: bool,
    /// For how many rounds running each team has held the room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: BTreeMap<Side, i32>,
}

impl ObjectiveState {
    pub fn new(objective: &Objective) -> Self {
        Self { at: objective.goal.square(), ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.done && !self.failed
    }
}

/// A wait for an event, which every side can see.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Countdown {
    pub name: Name,
    /// With 1, it happens at the start of the next round.
    pub rounds: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ObjectiveChange {
    Searched,
    Taken,
    Dropped,
    Escaped,
    Held,
    Failed,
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
    /// Copies of these scripted figures come aboard, for an event that repeats.
    Reinforce(Vec<FigureId>),
    Blast(Square, WeaponId),
    Breach(Square),
    Nest(Square),
    Counter(Square, i32),
    Reveal(Box<Objective>),
    End(Verdict),
}

/// One of the level's events, and how far it has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pending {
    pub trigger: Trigger,
    pub effects: Vec<Effect>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timing: Timing,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: EventState,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_happened: bool,
    /// The team that first brought it about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub done_by: Option<Side>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventState {
    /// For its trigger.
    #[default]
    Waiting,
    /// `by` is the team that set it off, and `is_shown` whether its countdown is running.
    Due {
        round: i32,
        by: Option<Side>,
        is_shown: bool,
    },
    Over,
}

impl Pending {
    /// Whether it would do more than talk, work an ordinary door or leave a counter.
    pub fn is_trouble(&self) -> bool {
        !self.effects.iter().all(|effect| {
            matches!(
                effect,
                Effect::Message(_) | Effect::Counter(..) | Effect::Door(_, DoorState::Open | DoorState::Closed)
            )
        })
    }

    pub fn new(trigger: Trigger, effects: Vec<Effect>) -> Self {
        let timing = Timing::default();
        Self { trigger, effects, id: None, timing, stage: EventState::Waiting, has_happened: false, done_by: None }
    }

    /// Without its figures, which set-up adds.
    pub fn of(event: &ScriptEvent, objectives: &[Objective]) -> Self {
        let is_revealed = |objective: &&Objective| objective.id.is_some_and(|id| event.reveals.contains(&id));
        let reveal = |objective: &Objective| Effect::Reveal(Box::new(Objective { hidden: false, ..objective.clone() }));
        let mut effects = Vec::new();
        effects.extend(event.message.clone().map(Effect::Message));
        effects.extend(event.doors.iter().map(|&(at, state)| Effect::Door(at, state)));
        effects.extend(objectives.iter().filter(is_revealed).map(reveal));
        effects.extend(event.counters.iter().map(|&(at, value)| Effect::Counter(at, value)));
        effects.extend(event.nests.iter().copied().map(Effect::Nest));
        effects.extend(event.breaches.iter().copied().map(Effect::Breach));
        effects.extend(event.blasts.iter().map(|&(at, weapon)| Effect::Blast(at, weapon)));
        effects.extend(event.end.map(Effect::End));
        Self { id: event.id, timing: event.timing, ..Self::new(event.trigger.clone(), effects) }
    }

    pub(in crate::battle) fn add_figure(&mut self, id: FigureId) {
        if self.timing.repeat.is_none() {
            self.effects.push(Effect::Bring(id));
        } else if let Some(Effect::Reinforce(others)) = self.effects.last_mut() {
            others.push(id);
        } else {
            self.effects.push(Effect::Reinforce(vec![id]));
        }
    }

    /// The figures that it would bring.
    pub fn arrivals(&self) -> impl Iterator<Item = FigureId> {
        let brought = self.effects.iter().flat_map(|effect| match effect {
            Effect::Bring(id) => std::slice::from_ref(id),
            Effect::Reinforce(ids) => ids,
            _ => &[],
        });
        brought.copied()
    }
}

/// No side knows of what is in it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Script {
    pub events: Vec<Pending>,
}

impl Script {
    /// The event of this id, if it has happened.
    pub fn past(&self, id: Name) -> Option<&Pending> {
        self.events.iter().find(|pending| pending.id == Some(id) && pending.has_happened)
    }
}

/// Begins the id of a figure or squad that an event has yet to bring. It is given a real one as it comes.
pub const UNNUMBERED: &str = "cued#";
