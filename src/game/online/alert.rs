//! Telling a player who is looking elsewhere that the game is waiting.

use bevy::prelude::*;

use super::{OnlineGame, platform};
use crate::game::Phase;
use crate::game::audio::Sounds;
use crate::online::Stage;
use crate::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(platform::plugin).add_systems(Update, notice_turn.pipe(platform::show_turn).in_set(Phase::Draw));
}

/// Whether the player is awaited, when that has changed.
fn notice_turn(
    game: Option<Res<OnlineGame>>,
    window: Single<&Window>,
    mut sounds: ResMut<Sounds>,
    mut was_awaited: Local<bool>,
) -> Option<bool> {
    let gathering = game.as_ref().and_then(|game| game.remote.gathering.as_ref());
    let playing = gathering.filter(|gathering| gathering.stage == Stage::Playing);
    let is_awaited = playing.and_then(|gathering| gathering.own_person()).is_some_and(|own| own.is_awaited);
    if std::mem::replace(&mut *was_awaited, is_awaited) == is_awaited {
        return None;
    }
    if is_awaited && !window.focused {
        sounds.effects.push(Sound::Sting.into());
    }
    Some(is_awaited)
}
