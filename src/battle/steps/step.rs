//! Everything that can wait on the queue.

use serde::{Deserialize, Serialize};

use super::details::*;
use crate::battle::arithmetic::Graze;
use crate::battle::{Choice, Effect, Event};
use crate::board::{DoorId, Square};
use crate::content::{FigureId, Side, Verdict};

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
    Alarm,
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
    Activate(Activating),
    EndActivation,
    Suffocate,
    /// Vacuum and nests take their toll of the fallen.
    TendFallen,
    SealDoors,
    LingeringGas,

    /// A battle that is as good as over is spared its last rounds.
    Conclude,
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
    TechTest(TechTest),
    WorkDoor(DoorChange),
    StrikeDoor {
        figure: FigureId,
        door: DoorId,
    },
    Shoot(Shot),
    FireRound(FireRound),
    Fight(MeleeRound),
    Throw(ThrowAttempt),
    Land(Landing),
    Engulf(BlastArea),
    ScorchNest(NestHit),
    /// Puts a suit on, or mends one.
    WearSuit(FigureId),
    TakeCounter(FigureId),

    PatchUp {
        figure: FigureId,
        target: FigureId,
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
    WatchFire(WatchFire),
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        slain: bool,
    },
    /// What a hit does to a figure that stays up.
    Stagger(FigureId, Impact),
    TestBreathingGear(Blow),
    /// The instant death of vacuum.
    Choke(FigureId),
    Fall(Fall),
    Nerve(FigureId),
    Panic(FigureId),
    StrikeHull(StrayShot),
}

/// Runs `then` only if the test is passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TechTest {
    pub figure: FigureId,
    pub difficulty: i32,
    pub then: Box<Step>,
}

impl Step {
    /// This step, if the figure first passes a tech test.
    pub fn after_tech_test(self, figure: FigureId, difficulty: i32) -> Self {
        Self::TechTest(TechTest { figure, difficulty, then: Box::new(self) })
    }
}
