//! A figure as the components of its entity.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use super::{Arm, Figure, Presence, Profile, SuitState, Turn};
use crate::battle::Reach;
use crate::board::Square;
use crate::content::{FigureId, SquadId};

#[derive(Component)]
pub struct Position {
    pub at: Square,
    pub presence: Presence,
    pub down: bool,
}

#[derive(Component)]
pub struct ActionPoints {
    pub squad: SquadId,
    pub turn: Turn,
    pub left: i32,
    pub spent: i32,
    pub panicked: bool,
}

impl ActionPoints {
    /// A figure that panics while passing a friend still walks on to a free square, so it may be short.
    pub fn pay(&mut self, ap: i32) {
        self.left = (self.left - ap).max(0);
        self.spent += ap;
    }
}

#[derive(Component)]
pub struct Health {
    pub wounds: i32,
    pub gassed: i32,
}

#[derive(Component)]
pub struct Watch(pub Option<Reach>);

#[derive(Component)]
pub struct Kit {
    pub weapon: Option<Arm>,
    pub gear: Vec<Arm>,
    pub counters: Vec<i32>,
}

#[derive(Component)]
pub struct Suit {
    pub state: SuitState,
    pub failed: Option<i32>,
    pub torn_by: Option<FigureId>,
}

/// The id that hides a figure until it is revealed.
#[derive(Component)]
pub struct Blip(pub Option<FigureId>);

#[derive(Component)]
pub struct Fate {
    pub points: Option<i32>,
    pub cheated_death: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Parts {
    pub profile: &'static mut Profile,
    pub position: &'static mut Position,
    pub ap: &'static mut ActionPoints,
    pub health: &'static mut Health,
    pub watch: &'static mut Watch,
    pub kit: &'static mut Kit,
    pub suit: &'static mut Suit,
    pub blip: &'static mut Blip,
    pub fate: &'static mut Fate,
}

impl PartsReadOnlyItem<'_, '_> {
    pub fn figure(&self) -> Figure {
        Figure {
            profile: *self.profile,
            at: self.position.at,
            presence: self.position.presence,
            squad: self.ap.squad,
            turn: self.ap.turn,
            ap: self.ap.left,
            spent: self.ap.spent,
            panicked: self.ap.panicked,
            wounds: self.health.wounds,
            gassed: self.health.gassed,
            down: self.position.down,
            watching: self.watch.0.is_some(),
            reach: self.watch.0.unwrap_or_default(),
            weapon: self.kit.weapon,
            gear: self.kit.gear.clone(),
            counters: self.kit.counters.clone(),
            suit: self.suit.state,
            suit_failed: self.suit.failed,
            suit_torn_by: self.suit.torn_by,
            blip: self.blip.0.is_some(),
            alias: self.blip.0,
            fate_points: self.fate.points,
            cheated_death: self.fate.cheated_death,
        }
    }
}

impl Figure {
    pub(in crate::battle) fn into_bundle(self) -> impl Bundle {
        (
            self.profile,
            Position { at: self.at, presence: self.presence, down: self.down },
            ActionPoints {
                squad: self.squad,
                turn: self.turn,
                left: self.ap,
                spent: self.spent,
                panicked: self.panicked,
            },
            Health { wounds: self.wounds, gassed: self.gassed },
            Watch(self.watching.then_some(self.reach)),
            Kit { weapon: self.weapon, gear: self.gear, counters: self.counters },
            Suit { state: self.suit, failed: self.suit_failed, torn_by: self.suit_torn_by },
            Blip(self.alias),
            Fate { points: self.fate_points, cheated_death: self.cheated_death },
        )
    }
}
