//! Everything that a side can tell the battle. This is also the engine protocol's input.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::content::{FigureId, SquadId, WeaponId};

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum Order {
    Activate {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        squad: Option<SquadId>,
        /// Any square of the room.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        room: Option<Square>,
    },
    Move {
        figure: FigureId,
        to: Square,
        /// The squares to enter. Without it the figure takes the shortest way.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        path: Option<Vec<Square>>,
    },
    Open {
        figure: FigureId,
        door: Square,
    },
    Close {
        figure: FigureId,
        door: Square,
    },
    Break {
        figure: FigureId,
        door: Square,
    },
    Shoot {
        figure: FigureId,
        target: FigureId,
        #[serde(default)]
        mode: FireMode,
    },
    Blast {
        figure: FigureId,
        weapon: WeaponId,
        at: Square,
    },
    Fight {
        figure: FigureId,
        target: FigureId,
    },
    Watch {
        figure: FigureId,
        #[serde(default)]
        reach: Reach,
    },
    KeepDown {
        figure: FigureId,
    },
    Stand {
        figure: FigureId,
    },
    WearSuit {
        figure: FigureId,
    },
    RepairSuit {
        figure: FigureId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<FigureId>,
    },
    /// Without `weapon`: a counter if one can be taken, else whatever weapon lies there.
    PickUp {
        figure: FigureId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        weapon: Option<WeaponId>,
    },
    /// Hands a neighbour a weapon or, without `weapon`, a counter.
    Give {
        figure: FigureId,
        target: FigureId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        weapon: Option<WeaponId>,
    },
    /// Gets one of the fallen back on its feet.
    PatchUp {
        figure: FigureId,
        target: FigureId,
    },
    /// Lifts one of the fallen or, for a creature, takes hold of it.
    Carry {
        figure: FigureId,
        target: FigureId,
    },
    PutDown {
        figure: FigureId,
    },
    /// Two salvagers change places, before their team's first activation.
    Swap {
        figure: FigureId,
        target: FigureId,
    },
    Bank {
        figure: FigureId,
    },
    Leave {
        figure: FigureId,
    },
    /// Works the console on a square.
    Use {
        figure: FigureId,
        at: Square,
    },
    Choose {
        option: usize,
    },
    End,
    Concede,
}

impl Order {
    pub fn activate_squad(squad: SquadId) -> Self {
        Self::Activate { squad: Some(squad), room: None }
    }

    pub fn activate_room(room: Square) -> Self {
        Self::Activate { squad: None, room: Some(room) }
    }

    pub fn move_to(figure: FigureId, to: Square) -> Self {
        Self::Move { figure, to, path: None }
    }

    /// The figure that carries it out.
    pub fn figure(&self) -> Option<FigureId> {
        match *self {
            Self::Activate { .. } | Self::Swap { .. } | Self::Choose { .. } | Self::End | Self::Concede => None,
            Self::Move { figure, .. }
            | Self::Open { figure, .. }
            | Self::Close { figure, .. }
            | Self::Break { figure, .. }
            | Self::Shoot { figure, .. }
            | Self::Blast { figure, .. }
            | Self::Fight { figure, .. }
            | Self::Watch { figure, .. }
            | Self::KeepDown { figure }
            | Self::Stand { figure }
            | Self::WearSuit { figure }
            | Self::RepairSuit { figure, .. }
            | Self::PickUp { figure, .. }
            | Self::Give { figure, .. }
            | Self::PatchUp { figure, .. }
            | Self::Carry { figure, .. }
            | Self::PutDown { figure }
            | Self::Bank { figure }
            | Self::Use { figure, .. }
            | Self::Leave { figure } => Some(figure),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FireMode {
    #[default]
    Single,
    Aimed,
    Burst,
}

impl FireMode {
    pub const ALL: [Self; 3] = [Self::Single, Self::Aimed, Self::Burst];
}

/// How far off a watcher fires.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    #[default]
    Short,
    Any,
}
