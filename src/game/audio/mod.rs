//! Playing the sounds: the battle's events, the motion tracker, and the ambient bed.

pub(super) mod music;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;

use super::Phase;
use super::ui::Pressed;
use crate::save::{LOUDEST, Settings};
use crate::sound::{RATE, Sound};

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

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    played: usize,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.played += 1;
        self.samples.get(self.played - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(Duration::from_secs_f64(self.samples.len() as f64 / f64::from(RATE)))
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

/// What is to be heard. Screens say so afresh each frame, as they draw.
#[derive(Resource, Default)]
pub struct Sounds {
    /// Each is made when first wanted.
    clips: HashMap<Sound, MadeClip>,
    pub effects: Vec<Sound>,
    pub loops: Vec<Sound>,
    /// How many layers of the music play over the calm one.
    pub danger: usize,
}

#[derive(Clone)]
struct MadeClip {
    handle: Handle<Clip>,
    length: Duration,
}

impl Sounds {
    fn clip(&mut self, sound: Sound, clips: &mut Assets<Clip>) -> MadeClip {
        let made = self.clips.entry(sound).or_insert_with(|| {
            let clip = Clip { samples: sound.samples().into(), played: 0 };
            let length = clip.total_duration().unwrap_or_default();
            MadeClip { handle: clips.add(clip), length }
        });
        made.clone()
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
        sounds.effects.push(Sound::Click);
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
    for sound in std::mem::take(&mut sounds.effects) {
        let is_too_soon =
            playing.iter().any(|voice| voice.sound == sound && (now - voice.began).as_secs_f32() < REPEAT);
        if playing.len() >= MOST_VOICES || is_too_soon {
            continue;
        }
        let clip = sounds.clip(sound, &mut clips);
        // No two steps or shots are quite alike.
        let speed = rand::random_range(0.96..1.04);
        let manner = PlaybackSettings::ONCE.with_volume(volume(&settings, sound)).with_speed(speed);
        let voice = Voice { sound, began: now, ends: now + clip.length.mul_f32(1.1) + Duration::from_millis(200) };
        commands.spawn((AudioPlayer(clip.handle), manner, voice));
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
        commands.spawn((AudioPlayer(sounds.clip(sound, &mut clips).handle), manner, Looping(sound)));
    }
}
