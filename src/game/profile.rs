//! Loading and keeping the player's settings and progress.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::Phase;
use super::action::Action;
use super::theme::Toast;
use crate::content::home;
use crate::save::{Kept, Progress, SaveError, Settings};

pub(super) fn plugin(app: &mut App) {
    load::<Settings>(app, "Your settings are back to their defaults");
    load::<Progress>(app, "The record of what you have won could not be read");
    app.add_systems(Update, change.in_set(Phase::Act));
    app.add_systems(
        PostUpdate,
        (store::<Settings>, store::<Progress>, fill_the_screen.run_if(resource_changed::<Settings>)),
    );
}

fn load<T: Kept + Resource>(app: &mut App, failure: &str) {
    let (kept, fault) = home().map_or_else(|| (T::default(), None), |home| T::load(&home));
    if let Some(fault) = fault {
        eprintln!("warning: {failure}: {fault}");
        app.world_mut().resource_mut::<Toast>().say(format!("{failure}: {fault}"));
    }
    app.insert_resource(kept);
}

fn store<T: Kept + Resource>(kept: Res<T>, mut toast: ResMut<Toast>) {
    if kept.is_changed() && !kept.is_added() {
        let stored = home().ok_or(SaveError::NoHome).and_then(|home| kept.store(&home));
        stored.unwrap_or_else(|error| toast.say(format!("This will last only until you quit: {error}")));
    }
}

fn change(mut actions: MessageReader<Action>, keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen ^= true;
    }
    for action in actions.read() {
        if let Action::Set(changed) = action {
            settings.set_if_neq(Settings::clone(changed));
        }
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
