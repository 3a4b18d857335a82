//! The battle that is open: its seat, where it came from, and any dialog over it.

use std::collections::BTreeMap;
use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::playback::Playback;
use super::selection::Selection;
use crate::ai::ReasonedOrder;
use crate::battle::Order;
use crate::content::Side;
use crate::game::autosave::SaveFile;
use crate::game::background::Background;
use crate::game::navigation::Screen;
use crate::play::{AiTurn, Origin, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Pause,
    Concede,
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

/// What the debug overlay needs of the AI.
#[derive(Default)]
pub struct Thoughts {
    pub last: Option<(Side, ReasonedOrder)>,
    /// Whether it has been asked for one more order.
    pub may_go_on: bool,
}

#[derive(Resource)]
pub struct BattleScreen {
    pub seat: Seat,
    pub(super) thinking: Background<AiTurn>,
    /// While the debug overlay is on.
    pub(super) thoughts: Option<Thoughts>,
    pub(super) origin: Option<Origin>,
    /// The screen that it returns to.
    pub(super) home: Screen,
    /// How many events each player had been shown when they left the screen.
    pub(super) seen: BTreeMap<Side, usize>,
    pub(super) dialog: Option<Dialog>,
    /// Whether the others are looking away, as they do while the defender has something to hide.
    pub(super) is_private: bool,
    /// A player is being shown what they missed, which goes slowly enough to follow.
    pub(super) is_catching_up: bool,
    pub(super) save_file: SaveFile,
    pub(super) is_save_due: bool,
    /// What its result has won is in the player's record.
    pub(super) is_awarded: bool,
    /// Its level has been reloaded, and nobody has given an order since. The camera stays where the designer had it, and
    /// it is not saved, or each save of the level would leave a battle behind.
    pub(super) is_just_reloaded: bool,
    /// In a replay, whether it is paused.
    pub(super) replay: Option<bool>,
}

impl BattleScreen {
    /// `save_file` is the one to go on saving to, if the battle came from one.
    pub fn play(seat: Seat, save_file: Option<SaveFile>) -> Self {
        let level = seat.view().level.clone();
        Self {
            seen: level.sides().map(|side| (side, seat.last_seen_by(side))).collect(),
            dialog: (!seat.side().is_team() && seat.needs_a_curtain()).then_some(Dialog::HandOver(seat.side())),
            is_private: false,
            is_catching_up: false,
            save_file: save_file.unwrap_or_else(|| SaveFile::new(&level.id, None)),
            is_save_due: seat.has_just_begun(),
            is_awarded: seat.is_over(),
            is_just_reloaded: false,
            seat,
            thinking: default(),
            thoughts: None,
            origin: None,
            home: Screen::Menu,
            replay: None,
        }
    }

    pub fn replay(seat: Seat) -> Self {
        Self { replay: Some(false), is_save_due: false, dialog: None, seen: BTreeMap::new(), ..Self::play(seat, None) }
    }

    /// It starts again whenever that file is saved.
    pub fn following(self, origin: Option<Origin>) -> Self {
        Self { origin, ..self }
    }

    pub fn returning_to(self, home: Screen) -> Self {
        Self { home, ..self }
    }

    /// A new battle in this one's place.
    pub(super) fn again(&self, seat: Seat) -> Self {
        Self::play(seat, None).following(self.origin.clone()).returning_to(self.home)
    }

    pub(super) fn last_seen_by(&self, side: Side) -> usize {
        self.seen.get(&side).copied().unwrap_or(0)
    }

    pub(super) fn resources(self) -> (Playback, Selection, Self) {
        (Playback::new(&self.seat, self.last_seen_by(self.seat.side())), Selection::default(), self)
    }

    pub fn open(self, commands: &mut Commands) {
        let (playback, selection, screen) = self.resources();
        commands.insert_resource(playback);
        commands.insert_resource(selection);
        commands.insert_resource(screen);
        commands.set_state(Screen::Battle);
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
    /// Shows the battle as `side` saw it after `shown` events.
    pub fn show_as(&mut self, side: Side, shown: usize) {
        self.screen.seat.move_to(side);
        self.playback.rewind(&self.screen.seat, shown);
        self.selection.live = None;
    }
}
