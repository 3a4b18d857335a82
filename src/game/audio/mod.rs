//! Playing the sounds: the battle's events, the motion tracker, and the ambient bed.

mod clip;
pub(super) mod music;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, Volume};
use bevy::prelude::*;

use self::clip::Clip;
use super::Phase;
use super::ui::Pressed;
use crate::save::{LOUDEST, Settings};
use crate::sound::{Placed, Placing, Sound};

const MOST_VOICES: usize = 12;

/// The seconds before a sound may start again.
const REPEAT: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_frame.in_set(Phase::Act)).init_resource::<Sounds>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>().add_systems(Update, (play_effects, play_loops).chain().in_set(Phase::Show));
        app.add_plugins(music::plugin);
    }
}

/// With no device, Bevy plays in silence, but ALSA first fills the terminal with complaints. This sends them to a buffer
/// instead. It must come before `AudioPlugin`, on the same thread.
#[cfg(target_os = "linux")]
pub(super) fn quieten_alsa() {
    if let Err(error) = alsa::Output::local_error_handler() {
        eprintln!("ALSA's messages cannot be kept from the terminal: {error}");
    }
}

pub struct Cue {
    pub sound: Sound,
    pub placing: Placing,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, placing: Placing::default() }
    }
}

/// What is to be heard. Screens say so afresh each frame, as they draw.
#[derive(Resource, Default)]
pub struct Sounds {
    /// By sound and take. Each is made when first wanted.
    recordings: HashMap<(Sound, usize), Arc<[f32]>>,
    last_takes: HashMap<Sound, usize>,
    pub effects: Vec<Cue>,
    pub loops: Vec<Sound>,
    /// How many layers of the music play over the calm one.
    pub danger: usize,
}

impl Sounds {
    /// Any take but the last, if it has another.
    fn clip(&mut self, Cue { sound, placing }: Cue) -> Clip {
        let take = self.last_takes.entry(sound).or_default();
        *take = (*take + rand::random_range(1..sound.takes().max(2))) % sound.takes();
        let take = *take;
        let samples = self.recordings.entry((sound, take)).or_insert_with(|| sound.samples(take).into());
        Clip(Placed::new(samples.clone(), placing))
    }
}

/// An effect is timed here, as without a device it would never finish.
#[derive(Component, Clone, Copy)]
struct Voice {
    sound: Sound,
    began: Duration,
    ends: Duration,
}

#[derive(Component)]
struct Looping(Sound);

fn begin_frame(mut presses: MessageReader<Pressed>, mut sounds: ResMut<Sounds>) {
    sounds.effects.clear();
    if presses.read().count() > 0 {
        sounds.effects.push(Sound::Click.into());
    }
    sounds.loops = vec![Sound::Hum];
    sounds.danger = 0;
}

/// Curved, so that each step sounds about as large as the last.
fn volume(settings: &Settings, sound: Sound) -> Volume {
    let own = match sound {
        Sound::Hum | Sound::Wind => settings.ambience,
        Sound::Music(_) => settings.music,
        _ => settings.effects,
    };
    Volume::Linear(((settings.volume * own) as f32 / (LOUDEST * LOUDEST) as f32).powf(1.6))
}

fn play_effects(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    voices: Query<(Entity, &Voice)>,
    mut sounds: ResMut<Sounds>,
    mut clips: ResMut<Assets<Clip>>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    let mut playing = Vec::new();
    for (entity, &voice) in &voices {
        if voice.ends < now {
            commands.entity(entity).despawn();
        }
        playing.push(voice);
    }
    for cue in std::mem::take(&mut sounds.effects) {
        let sound = cue.sound;
        let is_too_soon =
            playing.iter().any(|voice| voice.sound == sound && (now - voice.began).as_secs_f32() < REPEAT);
        let must_be_heard = matches!(sound, Sound::Sting | Sound::Knell | Sound::Victory | Sound::Defeat);
        if (playing.len() >= MOST_VOICES && !must_be_heard) || is_too_soon {
            continue;
        }
        let clip = sounds.clip(cue);
        // No two steps or shots are quite alike. What has only one take is in tune with the music.
        let speed = if sound.takes() > 1 { rand::random_range(0.96..1.04) } else { 1.0 };
        let manner = PlaybackSettings::ONCE.with_volume(volume(&settings, sound)).with_speed(speed);
        let voice = Voice { sound, began: now, ends: now + Duration::from_secs_f32(1.1 * clip.0.seconds() + 0.2) };
        commands.spawn((AudioPlayer(clips.add(clip)), manner, voice));
        playing.push(voice);
    }
}

fn play_loops(
    settings: Res<Settings>,
    mut loops: Query<(Entity, &Looping, Option<&mut AudioSink>)>,
    mut sounds: ResMut<Sounds>,
    mut clips: ResMut<Assets<Clip>>,
    mut commands: Commands,
) {
    let mut wanted = std::mem::take(&mut sounds.loops);
    for (entity, &Looping(sound), sink) in &mut loops {
        let is_wanted = wanted.contains(&sound);
        wanted.retain(|other| *other != sound);
        if !is_wanted {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(volume(&settings, sound));
        }
    }
    for sound in wanted {
        let manner = PlaybackSettings::LOOP.with_volume(volume(&settings, sound));
        commands.spawn((AudioPlayer(clips.add(sounds.clip(sound.into()))), manner, Looping(sound)));
    }
}
