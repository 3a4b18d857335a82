//! What a step carries, which is the input of its system.

use serde::{Deserialize, Serialize};

use crate::battle::{Cause, FireMode, Roll};
use crate::board::{DoorId, Square};
use crate::content::{Dice, DoorState, FigureId, OnHit, Side, SquadId, Weapon, WeaponId};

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
pub struct MeleeRound {
    pub figure: FigureId,
    pub target: FigureId,
    pub opportunity: bool,
    pub attack: Option<Roll>,
    pub defence: Option<Roll>,
}

impl MeleeRound {
    pub fn new(figure: FigureId, target: FigureId, opportunity: bool) -> Self {
        Self { figure, target, opportunity, attack: None, defence: None }
    }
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

/// Without `squad`, the figures are a roomful.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activating {
    pub side: Side,
    pub squad: Option<SquadId>,
    pub figures: Vec<FigureId>,
}

/// A figure leaves a door in a new state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DoorChange {
    pub figure: FigureId,
    pub door: DoorId,
    pub state: DoorState,
}

/// A roll to hit, waiting to be made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FireRound {
    pub shot: Shot,
    pub weapon: WeaponId,
    pub needed: i32,
    pub reroll: bool,
}

/// An area weapon is aimed at a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThrowAttempt {
    pub figure: FigureId,
    pub weapon: WeaponId,
    pub at: Square,
    pub reroll: bool,
}

/// It comes down `at` that square or, without a `hit`, scatters from there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub figure: FigureId,
    pub weapon: WeaponId,
    pub at: Square,
    pub hit: bool,
}

/// The blast or flame reaches these squares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlastArea {
    pub by: Option<FigureId>,
    pub weapon: WeaponId,
    pub squares: Vec<Square>,
    /// Where it landed, if not at the figure's own square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub centre: Option<Square>,
}

/// A wound roll against a nest, waiting to be made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NestHit {
    pub by: Option<FigureId>,
    pub weapon: WeaponId,
    pub at: Square,
}

/// One watcher's chance to answer an action. `stepped` says that it was a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WatchFire {
    pub watcher: FigureId,
    pub target: FigureId,
    pub stepped: bool,
}

/// A figure is put out of play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    pub figure: FigureId,
    pub by: Option<FigureId>,
    pub cause: Cause,
    /// By instant death.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slain: bool,
}

/// A miss aimed `from` one square strikes the hull round `at`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrayShot {
    pub weapon: WeaponId,
    pub from: Square,
    pub at: Square,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<FigureId>,
}
