//! The app, a user's folder of its own, and the hands and eyes that work it.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::audio::AudioPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::text::TextLayoutInfo;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowResolution};
use bevy::winit::{WinitPlugin, WinitSettings};
use tempfile::TempDir;

use super::carrier::Delayed;
use crate::game::autosave::Autosaves;
use crate::game::connection::Carriers;
use crate::game::menus::open_game;
use crate::game::navigation::Screen;
use crate::game::pacing::{self, Activity};
use crate::game::ui::{Layer, Layers, Unpainted};
use crate::game::{Phase, add_game};
use crate::play::Host;
use crate::play::inside::Record;
use crate::save::{Settings, Stored, Trophies, UserFolder};
use crate::storage::TEST_HOME;

const FRAME: Duration = Duration::from_millis(50);
/// No wait in a test is meant to come near this many frames.
const PATIENCE: usize = 200_000;

pub struct Rig {
    pub app: App,
    pub home: TempDir,
    /// There is one user's folder at a time.
    _turn: MutexGuard<'static, ()>,
}

#[derive(Resource, Default)]
struct IsBusy(bool);

fn start() -> App {
    let window = Window { resolution: WindowResolution::new(1280, 720), ..default() };
    let no_graphics =
        RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let plugins = DefaultPlugins.set(no_graphics).set(WindowPlugin { primary_window: Some(window), ..default() });
    let plugins = plugins.disable::<WinitPlugin>().disable::<AudioPlugin>().disable::<LogPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins.disable::<bevy::app::TerminalCtrlCHandlerPlugin>());
    // With no renderer Bevy leaves this out, and then cannot despawn a camera.
    app.add_plugins(bevy::render::sync_world::SyncWorldPlugin);
    app.insert_resource(WinitSettings::default()).insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    add_game(&mut app);
    app.insert_resource(Carriers(|| Box::new(Delayed::default())));
    let note = |activity: Res<Activity>, saves: Res<Autosaves>, mut is_busy: ResMut<IsBusy>| {
        is_busy.0 = activity.is_working || activity.is_moving || !saves.is_idle();
    };
    app.init_resource::<IsBusy>().add_systems(Last, note.before(pacing::pace));
    // Nobody looks at the large pictures, which take long to paint.

    app.add_systems(Update, (|mut unpainted: ResMut<Unpainted>| *unpainted = default()).in_set(Phase::Show));
    app.finish();
    app.cleanup();
    app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Menu);
    app
}

impl Rig {
    /// At the menu, as a player who has turned the tutorial down and likes fast animations.
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = tempfile::tempdir().unwrap();
        *TEST_HOME.write().unwrap() = Some(home.path().into());
        Trophies { has_been_offered_the_tutorial: true, ..default() }.store(&default(), home.path()).unwrap();
        Settings { speed: 8, reduced_motion: true, ..default() }.store(&default(), home.path()).unwrap();
        let mut rig = Self { app: start(), home, _turn: turn };
        rig.settle();
        rig
    }

    /// As after a crash, or a reload of the page: nothing is told that the game is stopping.
    pub fn reload(&mut self) {
        while !self.app.world().resource::<Autosaves>().is_idle() {
            self.app.world_mut().run_schedule(Last);
        }
        self.app = start();
        self.settle();
    }

    pub fn frames(&mut self, number: usize) {
        for _ in 0..number {
            self.app.update();
        }
    }

    /// Until nothing is being worked out, and long enough after that for the next press to be no part of a run.
    pub fn settle(&mut self) {
        let mut calm = 0;
        for _ in 0..PATIENCE {
            self.app.update();
            calm = if self.app.world().resource::<IsBusy>().0 { 0 } else { calm + 1 };
            if calm == 11 {
                return;
            }
        }
        panic!("it never settles: {:?}", self.texts());
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.settle();
    }

    pub fn open(&mut self, record: impl Into<Record>) {
        open_game(&mut self.app.world_mut().commands(), Host::start(record.into()), None);
        self.app.world_mut().flush();
        self.settle();
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    /// Of every layer.
    pub fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    /// In any letter case.
    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.to_lowercase().contains(&words.to_lowercase()))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "no {words} among {:?}", self.texts());
    }

    /// The text that starts with this wraps, and the box round it is as tall as its lines.
    #[track_caller]
    pub fn assert_wraps_and_fits(&mut self, start: &str) {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &TextLayoutInfo, &ChildOf)>();
        let (_, lines, parent) = texts
            .iter(world)
            .filter(|(text, ..)| text.0.starts_with(start))
            .max_by_key(|(_, lines, _)| lines.size.x as i32)
            .unwrap();
        let row = world.get::<ChildOf>(parent.parent()).unwrap().parent();
        let room = world.get::<ComputedNode>(row).unwrap().size.y - lines.size.y;
        assert!(lines.size.y > 25.0 && (-1.0..30.0).contains(&room), "{start}: {room} to spare round {}", lines.size);
    }

    /// The middle of the last text that starts with this, on the layer in front or over it.
    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Vec2 {
        let world = self.app.world_mut();
        let front = world.resource::<Layers>().in_front();
        let mut texts = world.query::<(&Text, &Layer, &UiGlobalTransform)>();
        let found = texts
            .iter(world)
            .filter(|(text, layer, _)| text.0.starts_with(label) && **layer >= front && **layer != Layer::Tip);
        let best = found
            .max_by_key(|(text, _, place)| (text.0 == label, place.translation.y as i32, place.translation.x as i32));
        let place = best.map(|(.., place)| place.translation);
        place.unwrap_or_else(|| panic!("no {label} among {:?}", self.texts()))
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap()
    }

    /// It takes three frames, and waits for nothing.
    pub fn tap(&mut self, at: Vec2) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(Some(at));
        self.app.update();
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.app.world_mut().write_message(MouseButtonInput { button: MouseButton::Left, state, window });
            self.app.update();
        }
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let at = self.place_of(label);
        self.tap(at);
        self.settle();
    }

    #[track_caller]
    pub fn double_click(&mut self, label: &str) {
        let at = self.place_of(label);
        self.tap(at);
        self.tap(at);
        self.settle();
    }

    /// It reaches the game in the next frame.
    pub fn move_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(letter) = &logical_key { Some(letter.clone()) } else { None };
        let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window() };
        self.app.world_mut().write_message(input);
    }

    /// So many times in a quick run.
    pub fn enter(&mut self, times: usize) {
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(times) {
            self.move_key(KeyCode::Enter, Key::Enter, state);
            self.frames(2);
        }
        self.settle();
    }

    pub fn escape(&mut self) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.move_key(KeyCode::Escape, Key::Escape, state);
        }
        self.settle();
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        UserFolder::Saves.files().into_iter().map(|(path, _)| path).collect()
    }

    pub fn last_save(&self) -> Record {
        Record::read(&self.saves()[0]).unwrap()
    }

    /// As they are on disk.
    pub fn trophies(&self) -> Trophies {
        Trophies::load(self.home.path()).0
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// Puts a file of tests/saves among the autosaves.
    pub fn adopt(&self, fixture: &str) -> PathBuf {
        let bytes = std::fs::read(format!("{}/tests/saves/{fixture}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        self.write(&format!("saves/auto-{fixture}.json"), bytes)
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        *TEST_HOME.write().unwrap() = None;
    }
}
