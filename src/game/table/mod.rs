//! The battle that is open in the window: whose view is shown, what they have selected, and who moves next.

mod commands;
mod cursor;
mod driver;
mod intent;
mod march;
mod orders;
mod preview;
mod saving;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy::tasks::Task;

use super::Phase;
use super::autosave::SaveFile;
use super::menus::Screen;
use super::playback::Playback;
use crate::battle::{Figure, FireMode, Order, Turn, View};
use crate::content::{Defence, FigureId, Level, Scenario, Side, WeaponId};
use crate::play::{CampaignSession, Origin, Session};
use crate::save::{Player, Save, Seats};
use driver::Thoughts;

pub use commands::Command;
pub use intent::{Attack, Intent};
pub use march::can_march;
pub use orders::ends_on_watch;
pub use preview::{Preview, attack_cost};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>();
    let systems = (
        (cursor::steer, commands::click_board, commands::obey).chain().in_set(Phase::Act),
        (driver::drive, preview::refresh).chain().in_set(Phase::Advance),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Battle))).add_plugins(saving::plugin);
}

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

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Pause,
    Concede,
    /// These orders would break the peace with a side.
    OpenFire(Side, Vec<Order>),
    /// Ending now would leave these figures to the vacuum.
    Doomed(Vec<String>),
    /// Hides the battle until this side's player is at the screen.
    HandOver(Side),
    /// The pause menu, opened from that hand-over.
    PausedAtHandOver(Side),
}

#[derive(Resource)]
pub struct BattleScreen {
    /// Shared with the AI's task, which holds the lock only to read a view or give an order.
    session: Arc<Mutex<Session>>,
    thinking: Option<Task<()>>,
    /// While the debug overlay is on.
    pub thoughts: Option<Thoughts>,
    pub origin: Option<Origin>,
    /// The screen that it returns to.
    pub home: Screen,
    /// The campaign that called for it, and that it is saved within.
    pub campaign: Option<CampaignSession>,
    pub seats: Seats,
    pub playback: Playback,
    /// How often the stage has been built anew.
    rebuilds: u32,
    /// The viewer's true view, while they may give orders.
    live: Option<Arc<View>>,
    /// How much of the history each player had been shown when they left the screen.
    seen: BTreeMap<Side, usize>,
    selected: Option<FigureId>,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    /// For each command that can be undone: the session's undo depth before it, and whether it activated a squad.
    undo_marks: Vec<(usize, bool)>,
    save_file: SaveFile,
    is_save_due: bool,
    /// In a replay, whether it is paused.
    pub replay: Option<bool>,
}

impl BattleScreen {
    /// `save_file` is the one to go on saving to, if the battle came from one.
    pub fn play(session: Session, save_file: Option<SaveFile>) -> Self {
        let is_human = |side: &Side| session.seats().get(side) == Some(&Player::Human);
        let viewer = session
            .battle()
            .to_act()
            .filter(is_human)
            .unwrap_or_else(|| first_viewer(session.battle().level(), session.seats()));
        let seen: BTreeMap<_, _> = session.seats().keys().map(|&side| (side, session.last_seen_by(side))).collect();
        let mut battle = Self::new(session, viewer, seen[&viewer]);
        battle.dialog = battle.has_secrets().then_some(Dialog::HandOver(viewer));
        Self { seen, save_file: save_file.unwrap_or(battle.save_file.clone()), ..battle }
    }

    pub fn following(self, origin: Option<Origin>) -> Self {
        Self { origin, ..self }
    }

    pub fn trial(session: Session, origin: Option<Origin>) -> Self {
        Self { home: Screen::Editor, origin, ..Self::play(session, None) }
    }

    /// It was started from the editor, and is not saved.
    pub fn is_trial(&self) -> bool {
        self.home == Screen::Editor
    }

    /// A new battle in this one's place.
    pub fn again(&self, session: Session) -> Self {
        Self { home: self.home, origin: self.origin.clone(), ..Self::play(session, None) }
    }

    pub fn replay(save: Save) -> Self {
        let viewer = first_viewer(&save.setup.level, &save.seats);
        Self { replay: Some(false), ..Self::new(Session::resume(save), viewer, 0) }
    }

    fn new(session: Session, viewer: Side, shown: usize) -> Self {
        Self {
            seats: session.seats().clone(),
            playback: Playback::new(&session, viewer, shown),
            save_file: SaveFile::new(&session.battle().level().id, None),
            session: Arc::new(Mutex::new(session)),
            thinking: None,
            thoughts: None,
            origin: None,
            home: Screen::Menu,
            campaign: None,
            rebuilds: 0,
            live: None,
            seen: BTreeMap::new(),
            selected: None,
            mode: Mode::USUAL,
            dialog: None,
            undo_marks: Vec::new(),
            is_save_due: false,
            replay: None,
        }
    }

    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Battle);
    }

    pub fn session(&self) -> MutexGuard<'_, Session> {
        lock(&self.session)
    }

    pub fn viewer(&self) -> Side {
        self.playback.view.side
    }

    pub fn live(&self) -> Option<&View> {
        self.live.as_deref()
    }

    pub fn selected(&self) -> Option<&Figure> {
        self.live.as_ref()?.figure(self.selected?).filter(|figure| figure.turn == Turn::Acting)
    }

    /// Whether something on the board needs every frame.
    pub fn is_moving(&self) -> bool {
        !self.playback.is_still() && self.replay != Some(true)
    }

    pub fn is_waiting_for_the_ai(&self) -> bool {
        self.live.is_none() && self.replay.is_none() && self.thoughts.is_none()
    }

    /// Changes whenever the view on stage does.
    pub fn revision(&self) -> (u32, u32) {
        (self.rebuilds, self.playback.revision)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_marks.is_empty()
    }

    /// Whether a squad has been activated and has done nothing, so that another can be chosen instead.
    pub fn can_switch_squad(&self) -> bool {
        self.undo_marks.last().is_some_and(|&(_, activated)| activated)
    }

    pub fn humans(&self) -> Vec<Side> {
        self.seats.iter().filter(|(_, player)| **player == Player::Human).map(|(&side, _)| side).collect()
    }

    /// Whether no secret is left to keep from anyone: nobody is seated, the designer is trying the level, or it is over.
    pub fn may_show_secrets(&self) -> bool {
        self.seats.values().all(|player| player.mind().is_some())
            || self.is_trial()
            || self.session().battle().outcome().is_some()
    }

    /// In a replay. A battle that may yet be continued, by a person or a program, keeps the defender's view for the defender alone.
    pub fn may_view_as(&self, side: Side) -> bool {
        let is_seated = |side: &Side| self.seats.get(side).is_some_and(|player| player.mind().is_none());
        side.is_team() || self.may_show_secrets() || !Side::TEAMS.iter().any(is_seated)
    }

    /// Teams keep nothing from each other; only a defender with blips has secrets.
    fn has_secrets(&self) -> bool {
        let session = self.session();
        let level = &session.setup().level;
        let has_blips = level.defence == Defence::Blips
            || level.scenario == Scenario::LastStand
            || level.figures.iter().any(|figure| figure.blip);
        has_blips && self.humans().len() > 1 && self.humans().contains(&Side::Defender)
    }

    /// Shows the battle as `side` saw it after `shown` happenings.
    fn show_as(&mut self, side: Side, shown: usize) {
        self.playback = Playback::new(&lock(&self.session), side, shown);
        self.rebuilds += 1;
        self.live = None;
    }
}

/// The first side that is not the AI's, or else the first of all. A campaign's battle may have no team 1.
fn first_viewer(level: &Level, seats: &Seats) -> Side {
    level.sides().min_by_key(|side| seats.get(side).is_none_or(|player| player.mind().is_some())).unwrap_or(Side::Team1)
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
