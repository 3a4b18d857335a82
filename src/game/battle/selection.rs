//! What the player has in hand: the view to give orders from, a figure, and what a click will do.

use std::sync::Arc;

use bevy::prelude::*;

use crate::battle::{Figure, FireMode, Turn, View};
use crate::content::{FigureId, WeaponId};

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
    /// For each command that can be undone: the seat's undo depth before it, and whether it activated a squad.
    pub undo_marks: Vec<(usize, bool)>,
    /// While holding until contact: how many events had happened when it last looked.
    pub holding: Option<usize>,
}

impl Default for Selection {
    fn default() -> Self {
        Self { live: None, id: None, mode: Mode::USUAL, undo_marks: Vec::new(), holding: None }
    }
}

impl Selection {
    pub fn live(&self) -> Option<&View> {
        self.live.as_deref()
    }

    pub fn figure(&self) -> Option<&Figure> {
        self.live()?.figure(self.id?).filter(|figure| figure.turn == Turn::Acting)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_marks.is_empty()
    }

    /// Whether a squad has been activated and has done nothing, so that another can be chosen instead.
    pub fn can_switch_squad(&self) -> bool {
        self.undo_marks.last().is_some_and(|&(_, activated)| activated)
    }
}
