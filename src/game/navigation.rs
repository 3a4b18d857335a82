//! The screens, and the messages by which one opens another without knowing it.

use std::path::PathBuf;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::Phase;
use super::ui::{Bind, Focus};
use crate::content::{LevelFile, Library};
use crate::game::ui::{CYAN, El, button, chip};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_message::<Screen>()
        .add_message::<Sheet>()
        .add_message::<CloseSheet>()
        .add_message::<Quit>();
    app.add_message::<OpenEditor>()
        .add_message::<StartLesson>()
        .add_message::<FollowLink>()
        .add_message::<Resume>()
        .add_message::<PickFiles>()
        .add_message::<Download>()
        .init_resource::<LinkInHand>()
        .add_message::<OpenMatch>();
    app.add_systems(Update, (close_window.in_set(Phase::Input), go.in_set(Phase::Act)));
    app.add_systems(
        Update,
        (|mut focus: ResMut<Focus>| focus.put_away()).before(Phase::Input).run_if(state_changed::<Screen>),
    );
}

/// As a message, it goes to that screen.
#[derive(States, Message, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Screen {
    /// Only until the first frame.
    #[default]
    Starting,
    Menu,
    Tutorial,
    Levels,
    Briefing,
    Builder,
    /// Buying the defender's force.
    Force,
    /// The set-up of a match for two.
    Match,
    Saves,
    Battle,
    Report,
    Editor,
    /// The set-up of a campaign.
    NewCampaign,
    Campaign,
    /// The list of them.
    Operations,
    Operation,
    Packs,
    NewCareer,
    Career,
    /// The list of the player's games online.
    Online,
    /// Making one.
    Invite,
    /// Its people, before it begins and between its battles.
    Lobby,
}

impl Screen {
    /// Whether it holds a seat at the game that is open. On any other, the game is closed.
    pub fn shows_a_game(self) -> bool {
        matches!(self, Self::Battle | Self::Report | Self::Campaign | Self::Operation | Self::Career)
    }

    /// As `shows_a_game`, for a game online, in which teams are bought too.
    pub fn keeps_a_seat_online(self) -> bool {
        self.shows_a_game() || matches!(self, Self::Lobby | Self::Builder | Self::Force)
    }
}

/// What can be laid over any screen.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Guide,
    /// Open at this chapter.
    Rulebook(usize),
    Bestiary,
    Armoury,
    Settings,
    /// With the action that is waiting for its new key, if one is.
    Keys(Option<Bind>),
}

#[derive(Message, Clone, PartialEq)]
pub struct CloseSheet;

/// The editor may first ask about unsaved work.
#[derive(Message, Clone, PartialEq)]
pub struct Quit;

/// A page is closed as any other is.
pub fn quit_button() -> Option<El> {
    (!cfg!(target_family = "wasm")).then(|| button(say!(button_quit), Quit))
}

/// Out of a designer's trial, from its pause menu.
pub fn back_to_the_editor() -> El {
    button(say!(trial_back_to_editor), Screen::Editor)
}

/// Out of a designer's trial, at any moment.
pub fn editor_shortcut() -> El {
    chip(say!(trial_editor_shortcut), Screen::Editor).key(KeyCode::F5).border(CYAN).rigid()
}

/// Asks the page to show the address of this battle.
#[cfg(target_family = "wasm")]
#[derive(Message, Clone, PartialEq)]
pub struct ShareLink(pub String);

/// Opens the briefing of the battle that this names or, in the middle of something else, offers to.
#[derive(Message)]
pub struct FollowLink(pub String);

/// The link that was last followed, for as long as a reload should lead back to it.
#[derive(Resource, Clone, Default, PartialEq)]
pub enum LinkInHand {
    #[default]
    None,
    Offered(String),
    /// Its briefing is open.
    Followed,
}

/// Goes on with the game that is saved here.
#[derive(Message, Clone, PartialEq)]
pub struct Resume(pub PathBuf);

/// Asks the player for files, which are then taken in as if they had been dropped on the window.
#[derive(Message, Clone, PartialEq)]
pub struct PickFiles;

/// In a browser: one stored file or installed pack or, with `None`, everything as one archive.
#[derive(Message, Clone, PartialEq)]
pub struct Download(pub Option<PathBuf>);

/// With `None`, on a new level.
#[derive(Message, Clone, PartialEq)]
pub struct OpenEditor(pub Option<LevelFile>);

#[derive(Message, Clone, Copy, PartialEq)]
pub enum OpenMatch {
    New,
    /// The next race of the match whose report is open.
    OnANewShip,
    WithNewTeams,
}

/// Starts the shipped level of this id, with no briefing.
#[derive(Message, Clone, PartialEq)]
pub struct StartLesson(pub String);

impl StartLesson {
    /// The tutorial, in order. A designer's level may have lessons too, without being part of it.
    pub fn all() -> impl Iterator<Item = Self> {
        Library::Levels.shipped().iter().filter(|file| file.is_tutorial()).map(|file| Self(file.id.clone()))
    }

    pub fn of(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.0 == id)
    }

    pub fn after(id: &str) -> Option<Self> {
        Self::all().skip_while(|lesson| lesson.0 != id).nth(1)
    }
}

fn go(mut screens: MessageReader<Screen>, mut commands: Commands) {
    for &next in screens.read() {
        commands.set_state(next);
    }
}

/// The window's own close button asks to quit, like any other.
fn close_window(mut requests: MessageReader<WindowCloseRequested>, mut quit: MessageWriter<Quit>) {
    quit.write_batch(requests.read().map(|_| Quit));
}

/// Adds a system that lays out a screen while it is the current one.
pub fn draws<M>(app: &mut App, screen: Screen, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, system.in_set(Phase::Draw).run_if(in_state(screen)));
}
