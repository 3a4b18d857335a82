//! The queue through which every order resolves. It is plain data, so a battle can be saved wherever it stops to ask.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::arithmetic::Graze;
use super::{Cause, Choice, Effect, Event, FateOffer, FireMode, Question, Roll};
use crate::board::{DoorId, Square};
use crate::content::{Dice, DoorState, FigureId, OnHit, Side, SquadId, Verdict, Weapon, WeaponId};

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
    /// What an order does that needs no dice and no secret.
    Tell(Vec<Event>),

    StartRound,
    RegrowNests,
    Hatch,
    /// What kinds do each round.
    Abilities,
    Perform(Effect),
    Rescue,
    Reserves,
    RollToArrive(FigureId),
    Wave,
    /// A figure has been put on a square, which sets off what a step there would.
    Placed(FigureId),
    /// The level's events and objectives answer a new round, or a salvager's step.
    #[serde(rename = "cues")]
    CheckScript(Option<FigureId>),
    /// The events that wait on others, or on a fall, answer what this team has brought about. One that is due happens.
    FollowScript(Option<Side>),
    UseConsole {
        figure: FigureId,
        at: Square,
    },
    /// The round's end is counted for the rooms that are to be held.
    CountHolds,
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

    Judge {
        round_over: bool,
    },
    /// The judge gives the ending that one of the level's events has called for.
    Decree(Verdict),
    Concede(Side),
    /// A side that has conceded a race leaves it.
    Forfeit(Side),
    /// A faction gives up a battle that goes on without it.
    Withdraw(Side),
    Walk(Walk),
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
        reroll: bool,
    },
    Fight(Bout),
    Throw {
        figure: FigureId,
        weapon: WeaponId,
        at: Square,
        reroll: bool,
    },
    Land {
        figure: FigureId,
        weapon: WeaponId,
        at: Square,
        hit: bool,
    },
    /// The blast or flame reaches these squares.
    Engulf {
        by: Option<FigureId>,
        weapon: WeaponId,
        squares: Vec<Square>,
        /// Where it landed, if not at the figure's own square.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        centre: Option<Square>,
    },
    ScorchNest {
        by: Option<FigureId>,
        weapon: WeaponId,
        at: Square,
    },
    /// Puts a suit on, or mends one.
    WearSuit(FigureId),
    TakeCounter(FigureId),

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
    /// It breathes the strongest gas on its square.
    BreatheGas(FigureId),
    /// It breathes a gas that has just landed on it.
    Gassed(Blow),
    /// A shot has hit, and may yet be passed on.
    Hit(Blow),
    Wound(Blow),
    /// A friend takes a wound that was passed to it.
    Suffer {
        blow: Blow,
        slain: bool,
    },
    /// What follows a wound roll that stands.
    Settle {
        blow: Blow,
        grazed: Option<Graze>,
    },
    /// What a hit does to a figure that stays up.
    Stagger(FigureId, Impact),
    TestBreathingGear(Blow),
    /// The instant death of vacuum.
    Choke(FigureId),
    Fall {
        figure: FigureId,
        by: Option<FigureId>,
        cause: Cause,
    },
    Nerve(FigureId),
    Panic(FigureId),
    /// A miss aimed `from` one square strikes the hull round `at`.
    StrikeHull {
        weapon: WeaponId,
        from: Square,
        at: Square,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<FigureId>,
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

/// A round of melee. Only a re-roll begins with a roll already made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub figure: FigureId,
    pub target: FigureId,
    pub opportunity: bool,
    pub attack: Option<Roll>,
    pub defence: Option<Roll>,
}

impl Bout {
    pub fn new(figure: FigureId, target: FigureId, opportunity: bool) -> Self {
        Self { figure, target, opportunity, attack: None, defence: None }
    }
}

/// What each answer to an offer of Fate leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    #[serde(rename = "crux")]
    pub fate_offer: FateOffer,
    /// What the character had before the wound in question.
    pub wounds: i32,
    pub branches: Vec<(Choice, Vec<Step>)>,
}

/// A wound roll waiting to be made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub target: FigureId,
    pub by: Option<FigureId>,
    pub damage: Dice,
    pub cause: Cause,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub impact: Option<Impact>,
}

/// A weapon's `on_hit`, and the square that it pushes away from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Impact {
    pub on_hit: OnHit,
    pub from: Square,
}

impl Impact {
    pub fn of(weapon: &Weapon, from: Square) -> Option<Self> {
        (weapon.on_hit != OnHit::default()).then_some(Self { on_hit: weapon.on_hit, from })
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    /// The next step is the last.
    waiting: Vec<Step>,
    /// Pushed by the running step, in order. They run before anything that was already waiting.
    pushed: Vec<Step>,
    /// While there is one, the queue stands still.
    pub question: Option<Question>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork: Option<Fork>,
}

impl Steps {
    pub fn push(&mut self, step: Step) {
        self.pushed.push(step);
    }

    pub fn push_all(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.pushed.extend(steps);
    }

    /// Whether the running step has pushed any.
    pub fn has_pushed(&self) -> bool {
        !self.pushed.is_empty()
    }

    /// It runs once everything else has.
    pub fn push_last(&mut self, step: Step) {
        self.waiting.insert(0, step);
    }

    /// It runs once the action, or the start of the round, that is under way has had all its effects.
    pub fn push_before_the_judge(&mut self, step: Step) {
        let comes_after = |step: &Step| matches!(step, Step::Judge { .. } | Step::Initiative | Step::NextTurn);
        let place = self.waiting.iter().rposition(comes_after).map_or(0, |later| later + 1);
        self.waiting.insert(place, step);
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

    /// Every step that may yet run.
    pub(super) fn all(&self) -> impl Iterator<Item = &Step> {
        let branches = self.fork.iter().flat_map(|fork| &fork.branches).flat_map(|(_, steps)| steps);
        self.waiting.iter().chain(&self.pushed).chain(branches)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
