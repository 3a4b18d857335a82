//! The battle that is open: the mirror of its seat, its ways out, and any dialog over it.

use std::ops::Deref;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::award::Award;
use super::exits::Exits;
use super::playback::Playback;
use super::selection::Selection;
use crate::ai::ReasonedOrder;
use crate::battle::Order;
use crate::content::Side;
use crate::seat::{BattleMirror, Line};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Pause,
    Concede,
    /// A first hint would cost the battle's stars.
    Hint,
    /// These orders would break the peace with a side.
    OpenFire(Side, Vec<Order>),
    /// These orders could hurt these friends, and nobody else.
    FriendlyFire(Vec<String>, Vec<Order>),
    /// Ending now would leave these figures to the vacuum.
    Doomed(Vec<String>),
    /// Hides the battle until this side's player is at the screen.
    HandOver(Side),
    /// The pause menu, opened from that hand-over.
    PausedAtHandOver(Side),
}

impl Dialog {
    /// Whether it hides the whole battle.
    pub fn is_curtain(&self) -> bool {
        matches!(self, Self::HandOver(_) | Self::PausedAtHandOver(_))
    }
}

/// What the debug overlay needs of the AI.
#[derive(Default)]
pub struct Thoughts {
    pub last: Option<(Side, ReasonedOrder)>,
    /// Whether it has been asked for one more order.
    pub may_go_on: bool,
}

#[derive(Resource)]
pub struct BattleScreen {
    pub seat: BattleMirror,
    pub(super) line: Line,
    pub(super) exits: Arc<dyn Exits>,
    /// While the debug overlay is on.
    pub(super) thoughts: Option<Thoughts>,
    pub(super) dialog: Option<Dialog>,
    /// Whether the others are looking away, as they do while the defender has something to hide.
    pub(super) is_private: bool,
    /// A player is being shown what they missed, which goes slowly enough to follow.
    pub(super) is_catching_up: bool,
    /// The latest run of clicks began as a wish to skip ahead.
    pub(super) is_skipping: bool,
    /// Its result has been judged.
    pub(super) is_judged: bool,
    /// It had ended before it was opened, so it adds nothing to the player's record.
    pub(super) was_over: bool,
    pub(super) award: Option<Award>,
    /// Its level has been reloaded, and nobody has given an order since. The camera stays where the designer had it.
    pub(super) is_just_reloaded: bool,
    /// In a replay, whether it is paused.
    pub(super) replay: Option<bool>,
    /// The replay is of what `expert` would have done at this one of the review's turning points.
    pub(super) what_if: Option<usize>,
}

impl BattleScreen {
    pub(super) fn new(seat: BattleMirror, line: Line, exits: Arc<dyn Exits>) -> Self {
        let is_replay = seat.status.is_replay;
        let is_hidden = !is_replay && !seat.side().is_team() && seat.status.needs_a_curtain;
        Self {
            dialog: is_hidden.then_some(Dialog::HandOver(seat.side())),
            is_private: false,
            is_catching_up: false,
            is_skipping: false,
            is_judged: false,
            was_over: seat.is_over(),
            award: None,
            is_just_reloaded: false,
            thoughts: None,
            replay: is_replay.then_some(false),
            what_if: None,
            seat,
            line,
            exits,
        }
    }
}

/// The battle's three resources, for what draws it.
#[derive(SystemParam)]
pub struct Shown<'w> {
    screen: Res<'w, BattleScreen>,
    pub playback: Res<'w, Playback>,
    pub selection: Res<'w, Selection>,
}

impl Deref for Shown<'_> {
    type Target = BattleScreen;

    fn deref(&self) -> &BattleScreen {
        &self.screen
    }
}

/// The same three, for what carries out the player's commands.
#[derive(SystemParam)]
pub struct Controls<'w> {
    pub screen: ResMut<'w, BattleScreen>,
    pub playback: ResMut<'w, Playback>,
    pub selection: ResMut<'w, Selection>,
}

impl Controls<'_> {
    /// Of the battle itself, or of what `expert` would have done at one of the review's turning points.
    pub(super) fn begin_replay(&mut self, what_if: Option<usize>) {
        self.screen.replay = Some(false);
        self.screen.what_if = what_if;
        self.screen.thoughts = None;
        *self.selection = Selection::default();
    }
}
