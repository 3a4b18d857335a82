//! What the player has in hand: the view to give orders from, a figure, and what a click will do.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;

use super::contact::contacts;
use super::homing::Homing;
use crate::battle::{Figure, FireMode, Turn, View};
use crate::content::{FigureId, Side, SquadId, WeaponId};
use crate::seat::UndoStep;

/// What a click on the board will do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Walks, works doors and shoots, by what is clicked.
    Shoot(FireMode),
    Area(WeaponId),
    Fight,
    March,
    /// A weapon or, with none, a counter.
    Give(Option<WeaponId>),
}

impl Mode {
    pub const USUAL: Self = Self::Shoot(FireMode::Single);
}

#[derive(Resource)]
pub struct Selection {
    /// The seat's own view, while it may give orders. The board may lag behind it.
    pub live: Option<Arc<View>>,
    pub id: Option<FigureId>,
    pub mode: Mode,
    /// What an undo would take back.
    pub undo: Option<UndoStep>,
    /// The mode to take up once the squad that has been chosen for it is active.
    pub then_arms: Option<Mode>,
    /// While holding until contact: how many events the seat had seen when it last looked.
    pub holding: Option<usize>,
    /// The sides that go on marching, squad after squad, until contact.
    pub marching: BTreeSet<Side>,
    /// The squads that are on their way home.
    pub homing: BTreeMap<(Side, SquadId), Homing>,
    /// While the player is choosing who stands where.
    pub line_up: Option<LineUp>,
    pub shows_danger: bool,
}

#[derive(Clone, Copy, Default)]
pub struct LineUp {
    /// The first of two who are to change places.
    pub first: Option<FigureId>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            live: None,
            id: None,
            mode: Mode::USUAL,
            undo: None,
            then_arms: None,
            holding: None,
            marching: BTreeSet::new(),
            homing: BTreeMap::new(),
            line_up: None,
            shows_danger: false,
        }
    }
}

impl Selection {
    pub fn live(&self) -> Option<&View> {
        self.live.as_deref()
    }

    pub fn figure(&self) -> Option<&Figure> {
        self.live()?.figure(self.id?).filter(|figure| figure.turn == Turn::Acting)
    }

    pub fn arm(&mut self, mode: Mode) {
        self.mode = mode;
        let Some(side) = self.live().map(|view| view.side) else { return };
        if mode == Mode::March {
            self.marching.insert(side);
        } else {
            self.marching.remove(&side);
        }
    }

    /// Back to the usual mode, unless a march may go on.
    pub fn disarm(&mut self) {
        let marches = self.live().is_some_and(|view| self.marching.contains(&view.side) && contacts(view).is_empty());
        self.arm(if marches { Mode::March } else { Mode::USUAL });
    }

    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// Whether a squad has been activated and has done nothing, so that another can be chosen instead.
    pub fn can_switch_squad(&self) -> bool {
        self.undo.is_some_and(|step| step.is_activation)
    }
}
