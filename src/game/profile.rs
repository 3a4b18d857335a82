//! Loading and keeping the player's settings and progress.

use std::path::Path;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::Phase;
use super::ui::{Action, Toast};
use super::words::save_error;
use crate::content::printable;
use crate::online::Networking;
use crate::save::{SaveError, Seating, Settings, Stored, Trophies};
use crate::storage::home;

pub(super) fn plugin(app: &mut App) {
    load::<Settings>(app, |cause| say!(profile_settings_unread, cause));
    load::<Trophies>(app, |cause| say!(profile_trophies_unread, cause));
    load::<Seating>(app, |cause| say!(profile_seating_unread, cause));
    load::<Networking>(app, |cause| say!(profile_networking_unread, cause));
    app.add_message::<NewSettings>().add_systems(Update, change.in_set(Phase::Act));
    app.add_systems(PostUpdate, (store::<Settings>, store::<Trophies>, store::<Seating>, store::<Networking>));
    // In a browser it is the page that fills the screen.
    if !cfg!(target_family = "wasm") {
        app.add_systems(PostUpdate, fill_the_screen.run_if(resource_changed::<Settings>));
    }
}

/// What was last read from its file or written to it.
#[derive(Resource)]
struct OnDisk<T>(T);

/// `failure` makes a warning of the cause.
fn load<T: Stored + Resource>(app: &mut App, failure: fn(&str) -> String) {
    let (stored, fault) = match home() {
        Some(home) => T::load(&home),
        None => (T::default(), None),
    };
    if let Some(fault) = fault {
        let warning = failure(&save_error(&fault));
        eprintln!("warning: {}", printable(&warning));
        app.world_mut().resource_mut::<Toast>().say(warning);
    }
    app.insert_resource(OnDisk(stored.clone())).insert_resource(stored);
}

/// What the file has gained meanwhile, by a repair or from another game, is taken up.
fn store<T: Stored + Resource<Mutability = Mutable> + PartialEq>(
    mut now: ResMut<T>,
    mut on_disk: ResMut<OnDisk<T>>,
    mut toast: ResMut<Toast>,
) {
    if !now.is_changed() || *now == on_disk.0 {
        return;
    }
    match home().ok_or(SaveError::NoHome).and_then(|home| now.store(&on_disk.0, &home)) {
        Ok(stored) => {
            now.set_if_neq(stored.clone());
            on_disk.0 = stored;
        }
        Err(error) => toast.say(say!(profile_not_stored, cause = save_error(&error))),
    }
}

#[derive(Message, Clone, PartialEq)]
struct NewSettings(Settings);

impl From<Settings> for Action {
    fn from(settings: Settings) -> Self {
        NewSettings(settings).into()
    }
}

fn change(mut changes: MessageReader<NewSettings>, keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen = !settings.full_screen;
    }
    for NewSettings(changed) in changes.read() {
        settings.set_if_neq(changed.clone());
    }
}

fn fill_the_screen(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Takes up all in which another file of this kind differs from the defaults, and keeps the rest.
pub fn adopt<T: Stored + Resource>(path: &Path, world: &mut World) -> Result<(), SaveError> {
    let merged = T::read(path)?.store(&T::default(), &home().ok_or(SaveError::NoHome)?)?;
    world.insert_resource(OnDisk(merged.clone()));
    world.insert_resource(merged);
    Ok(())
}
