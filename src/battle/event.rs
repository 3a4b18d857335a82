//! What happens in a battle, with the dice behind it. The screen, the log, replays and the protocol all read these.

use serde::{Deserialize, Serialize};

use super::rolls::{InitiativeRoll, Roll, ToHit};
use super::state::{Alarm, Breach, Countdown, Plight};
use super::{Arm, Choice, Figure, ObjectiveChange, ObjectiveState, Outcome, Peril, Reach, SuitState, WoundResult};
use crate::board::{SectionId, Square};
use crate::content::{DoorState, FigureId, Objective, Side, SquadId, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Shot,
    Melee,
    Blast,
    Gas,
    Vacuum,
    AlienAir,
    /// Cut down in a withdrawal.
    Rout,
}

/// A blip appears in another side's events under its own id, never that of the figure it hides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Round {
        round: i32,
    },
    Initiative {
        order: Vec<Side>,
        rolls: Vec<InitiativeRoll>,
    },
    Activated {
        side: Side,
        squad: Option<SquadId>,
        figures: Vec<FigureId>,
    },
    Ended {
        side: Side,
    },
    Moved {
        figure: FigureId,
        from: Square,
        to: Square,
    },
    /// A move stopped short, because the mover was hit or a blip was revealed.
    Halted {
        figure: FigureId,
    },
    /// A sealing door, or a hit, has moved a figure.
    Pushed {
        figure: FigureId,
        to: Square,
    },
    Stance {
        figure: FigureId,
        down: bool,
    },
    Watch {
        figure: FigureId,
        ap: i32,
        reach: Reach,
    },
    Door {
        figure: Option<FigureId>,
        at: Square,
        state: DoorState,
    },
    /// `roll` is left out for a smash, and hidden for a blip.
    DoorStruck {
        figure: FigureId,
        at: Square,
        roll: Option<Roll>,
        success: bool,
    },
    TechTest {
        figure: FigureId,
        #[serde(flatten)]
        roll: Roll,
        difficulty: i32,
        passed: bool,
    },
    Shot {
        figure: FigureId,
        target: FigureId,
        #[serde(flatten)]
        roll: ToHit,
        opportunity: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        reroll: bool,
    },
    Fight {
        figure: FigureId,
        target: FigureId,
        attack: Roll,
        defence: Roll,
        opportunity: bool,
    },
    WoundRoll {
        target: FigureId,
        by: Option<FigureId>,
        #[serde(flatten)]
        roll: Roll,
        toughness: i32,
        result: WoundResult,
        wounds_left: i32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        gas: bool,
    },
    Fell {
        figure: FigureId,
        by: Option<FigureId>,
        cause: Cause,
        /// It is not dead, and can yet be saved.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lies: bool,
    },
    /// Something has become of one of the fallen.
    Plight {
        figure: FigureId,
        plight: Plight,
    },
    /// One of the fallen is back on its feet, as `profile`.
    PatchedUp {
        figure: FigureId,
        by: FigureId,
        profile: Box<Figure>,
    },
    /// Two friends change places, before their first activation.
    Swapped {
        figure: FigureId,
        target: FigureId,
    },
    Nerve {
        figure: FigureId,
        #[serde(flatten)]
        roll: Roll,
        passed: bool,
    },
    Throw {
        figure: FigureId,
        weapon: WeaponId,
        at: Square,
        #[serde(flatten)]
        roll: ToHit,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        reroll: bool,
    },
    /// `direction` is the D8, clockwise from north; `path` the squares entered.
    Scatter {
        from: Square,
        direction: i32,
        distance: i32,
        path: Vec<Square>,
    },
    Blast {
        weapon: WeaponId,
        at: Square,
        squares: Vec<Square>,
    },
    Flame {
        figure: FigureId,
        weapon: WeaponId,
        squares: Vec<Square>,
    },
    Gas {
        weapon: WeaponId,
        at: Square,
        squares: Vec<Square>,
        until: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<FigureId>,
    },
    /// A weapon that needs air landed in vacuum.
    Dud {
        weapon: WeaponId,
        at: Square,
    },
    /// `from` is where it was burnt, if it has grown back somewhere else.
    NestPlaced {
        at: Square,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<Square>,
    },
    NestRoll {
        at: Square,
        by: Option<FigureId>,
        #[serde(flatten)]
        roll: Roll,
        toughness: i32,
        destroyed: bool,
    },
    Hatched {
        at: Square,
        dice: Vec<i32>,
        sides: i32,
        roll: i32,
        placed: usize,
    },
    /// The figure on this square brings others forth.
    Spawned {
        at: Square,
        #[serde(flatten)]
        roll: Roll,
        placed: usize,
    },
    /// A figure that has just fallen sets off a weapon.
    Burst {
        figure: FigureId,
        weapon: WeaponId,
    },
    Healed {
        figure: FigureId,
        wounds_left: i32,
    },
    /// Its next activation will lack this many AP.
    Slowed {
        figure: FigureId,
        ap: i32,
    },
    ReserveRoll {
        side: Side,
        roll: i32,
        arrives: bool,
    },
    Arrived {
        figure: FigureId,
        profile: Box<Figure>,
    },
    BlipArrived {
        blip: FigureId,
        at: Square,
    },
    Revealed {
        blip: FigureId,
        figure: FigureId,
        profile: Box<Figure>,
    },
    HullRoll {
        #[serde(flatten)]
        roll: Roll,
        toughness: i32,
        breached: bool,
    },
    Breach(Breach),
    Suit {
        figure: FigureId,
        state: SuitState,
        /// Who tore it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<FigureId>,
    },
    /// A near miss on breathing gear.
    BreathingGear {
        figure: FigureId,
        roll: i32,
        holds: bool,
    },
    CounterTaken {
        figure: FigureId,
        at: Square,
        value: i32,
    },
    CounterDropped {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        figure: Option<FigureId>,
        at: Square,
        value: i32,
    },
    WeaponTaken {
        figure: FigureId,
        at: Square,
        weapon: Arm,
        /// Which of the fallen held it, if it did not lie loose.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<FigureId>,
    },
    WeaponDropped {
        at: Square,
        weapon: Arm,
    },
    Gave {
        figure: FigureId,
        target: FigureId,
        weapon: Option<Arm>,
    },
    Banked {
        figure: FigureId,
        side: Side,
        counters: usize,
        points: i32,
    },
    Scored {
        side: Side,
        score: i32,
    },
    Left {
        figure: FigureId,
    },
    /// The team must now get `needed` of its first figures out by the rescuers' entry.
    Rescue {
        entry: usize,
        needed: usize,
    },
    /// The level's objective of this index now stands as `state`.
    Objective {
        objective: usize,
        side: Option<Side>,
        change: ObjectiveChange,
        #[serde(rename = "task")]
        state: ObjectiveState,
    },
    /// A hidden objective comes into force, as the last of the level's.
    ObjectiveRevealed {
        objective: Objective,
    },
    ConsoleUsed {
        figure: FigureId,
        at: Square,
    },
    /// Something will happen at the start of the round so many after this.
    Countdown(Countdown),
    /// It has run out, or has been stopped.
    CountdownOver {
        #[serde(flatten)]
        countdown: Countdown,
        stopped: bool,
    },
    /// What one of the level's events says.
    Message {
        text: String,
    },
    /// `profile` is the character once it has paid.
    FateBurnt {
        figure: FigureId,
        #[serde(flatten)]
        choice: Choice,
        peril: Peril,
        profile: Box<Figure>,
    },
    /// A friend takes the wound that a character passed to it.
    WoundPassed {
        target: FigureId,
        wounds_left: i32,
    },
    /// The peace between two teams is over.
    OpenedFire {
        side: Side,
        victim: Side,
    },
    /// The last team on a cleared field takes the counters that still lie there.
    Gathered {
        side: Side,
        counters: usize,
        points: i32,
    },
    Wave {
        size: usize,
        due: usize,
    },
    /// The next alarm, as far as it is known.
    Alarm(Alarm),
    /// It has sounded, and so many defenders come.
    AlarmRaised {
        placed: usize,
    },
    /// The defence breaks, and what is left of it goes.
    Routed,
    /// Nobody can catch these salvagers, so their walk home is taken as made.
    ClearRun {
        side: Side,
        figures: Vec<FigureId>,
    },
    /// A side gives up, and the battle goes on without it.
    Conceded {
        side: Side,
    },
    Over(Outcome),

    // The rest are bookkeeping. They keep views true, and the protocol leaves them out.
    /// Whose turn it now is, or nobody's once the round is played out.
    Turn {
        side: Option<Side>,
    },
    /// The AP of anything but a step.
    Paid {
        figure: FigureId,
        ap: i32,
    },
    Panicked {
        figure: FigureId,
    },
    /// The first salvager has come into a room.
    Entered {
        room: SectionId,
    },
    /// A figure found no room, and waits in reserve.
    Reserved {
        profile: Box<Figure>,
    },
}

impl Event {
    pub fn is_bookkeeping(&self) -> bool {
        matches!(
            self,
            Self::Turn { .. }
                | Self::Paid { .. }
                | Self::Panicked { .. }
                | Self::Entered { .. }
                | Self::Reserved { .. }
        )
    }

    /// The figure in full, where the event gives it.
    pub(super) fn profile(&self) -> Option<&Figure> {
        match self {
            Self::Arrived { profile, .. }
            | Self::Revealed { profile, .. }
            | Self::PatchedUp { profile, .. }
            | Self::FateBurnt { profile, .. }
            | Self::Reserved { profile } => Some(profile),
            _ => None,
        }
    }
}
