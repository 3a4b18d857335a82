//! The queue through which every order resolves. It is plain data, so a battle can be saved wherever it stops to ask.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Arm, Cause, Choice, FireMode, Question, Reach};
use crate::board::{DoorId, Square};
use crate::content::{Dice, DoorState, FigureId, Side, SquadId, WeaponId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    AskRoom,
    AskWeld {
        room: Square,
        left: i32,
    },
    AskNest,
    AskDeployment,
    Answer(Choice),

    StartRound,
    RegrowNests,
    Hatch,
    Rescue,
    Reserves,
    /// The level's events and objectives answer a new round, or a salvager's step.
    Cues(Option<FigureId>),
    Initiative,
    NextTurn,
    Activate {
        side: Side,
        squad: Option<SquadId>,
        figures: Vec<FigureId>,
    },
    EndActivation,
    Suffocate,
    SealDoors,
    LingeringGas,
    ThinGas,
    Judge {
        round_over: bool,
    },
    Concede(Side),

    Pay {
        figure: FigureId,
        ap: i32,
    },
    Walk(Walk),
    SetStance {
        figure: FigureId,
        down: bool,
    },
    Watch {
        figure: FigureId,
        reach: Reach,
    },
    /// Runs `then` only if the test is passed.
    TechTest {
        figure: FigureId,
        difficulty: i32,
        then: Box<Step>,
    },
    WorkDoor {
        figure: FigureId,
        door: DoorId,
        state: DoorState,
    },
    StrikeDoor {
        figure: FigureId,
        door: DoorId,
    },
    Shoot(Shot),
    /// One shot of a burst, or the only one.
    FireRound {
        shot: Shot,
        weapon: WeaponId,
        needed: i32,
    },
    Fight {
        figure: FigureId,
        target: FigureId,
        opportunity: bool,
    },
    Throw {
        figure: FigureId,
        weapon: WeaponId,
        at: Square,
    },
    /// The blast or flame reaches these squares.
    Engulf {
        by: FigureId,
        weapon: WeaponId,
        squares: Vec<Square>,
    },
    ScorchNest {
        by: FigureId,
        weapon: WeaponId,
        at: Square,
    },
    /// Puts a suit on, or mends one.
    WearSuit(FigureId),
    TakeCounter(FigureId),
    TakeThing {
        figure: FigureId,
        objective: usize,
    },
    TakeWeapon {
        figure: FigureId,
        weapon: Arm,
    },
    Give {
        figure: FigureId,
        target: FigureId,
        weapon: Option<Arm>,
    },
    Bank(FigureId),
    Leave(FigureId),
    DropAll(FigureId),

    /// Reveals the blips in sight of a salvager. With a figure, only lines of sight to it can have changed.
    Reveal(Option<FigureId>),
    /// The watchers answer an action.
    React {
        actor: FigureId,
        stepped: bool,
    },
    WatchFire {
        watcher: FigureId,
        target: FigureId,
        stepped: bool,
    },
    BreatheGas(FigureId),
    Wound(Blow),
    Fall {
        figure: FigureId,
        by: Option<FigureId>,
        cause: Cause,
    },
    Nerve(FigureId),
    /// A miss aimed `from` one square strikes the hull round `at`.
    StrikeHull {
        weapon: WeaponId,
        from: Square,
        at: Square,
    },
}

/// What is left of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub figure: FigureId,
    pub path: Vec<Square>,
    /// It is to stop at the next free square.
    pub halted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub figure: FigureId,
    pub target: FigureId,
    pub mode: FireMode,
    pub opportunity: bool,
}

/// A wound roll waiting to be made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub target: FigureId,
    pub by: Option<FigureId>,
    pub damage: Dice,
    pub cause: Cause,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    /// The next step is the last.
    waiting: Vec<Step>,
    /// Pushed by the running step, in order. They run before anything that was already waiting.
    pushed: Vec<Step>,
    /// While there is one, the queue stands still.
    pub question: Option<Question>,
}

impl Steps {
    pub fn push(&mut self, step: Step) {
        self.pushed.push(step);
    }

    pub fn push_all(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.pushed.extend(steps);
    }

    pub(super) fn pop(&mut self) -> Option<Step> {
        self.waiting.extend(self.pushed.drain(..).rev());
        if self.question.is_some() { None } else { self.waiting.pop() }
    }

    /// Halts the move under way, if it is `figure`'s or no figure is named.
    pub fn halt(&mut self, figure: Option<FigureId>) {
        for step in &mut self.waiting {
            if let Step::Walk(walk) = step {
                walk.halted |= figure.is_none_or(|figure| figure == walk.figure);
            }
        }
    }

    /// Whether only steps of set-up are waiting. No others outlast an order, since only set-up asks questions.
    pub(super) fn is_in_set_up(&self) -> bool {
        let is_set_up =
            |step: &Step| matches!(step, Step::AskRoom | Step::AskNest | Step::AskDeployment | Step::StartRound);
        self.waiting.iter().chain(&self.pushed).all(is_set_up)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
