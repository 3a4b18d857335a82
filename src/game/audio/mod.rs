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
    clips: HashMap<Sound, (Handle<Clip>, Duration)>,
    pub effects: Vec<Sound>,
    pub loops: Vec<Sound>,
    /// How many layers of the music play over the calm one.
    pub danger: usize,
}

impl Sounds {
    fn clip(&mut self, sound: Sound, clips: &mut Assets<Clip>) -> (Handle<Clip>, Duration) {
        let make = || {
            let clip = Clip { samples: sound.samples().into(), played: 0 };
            let length = clip.total_duration().unwrap_or_default();
            (clips.add(clip), length)
        };
        self.clips.entry(sound).or_insert_with(make).clone()
    }
}

/// An effect is timed here, as without a device it would never finish.
#[derive(Component)]
struct Voice {
    sound: Sound,
    began: Duration,
    ends: Duration,
}

#[derive(Component)]
struct Looping(Sound);

fn begin_frame(mut presses: MessageReader<Pressed>, mut sounds: ResMut<Sounds>) {
    sounds.effects = Vec::from_iter(presses.read().last().map(|_| Sound::Click));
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
    voices.iter().filter(|(_, voice)| voice.ends < now).for_each(|(entity, _)| commands.entity(entity).despawn());
    let mut playing: Vec<_> = voices.iter().map(|(_, voice)| (voice.sound, voice.began)).collect();
    for sound in std::mem::take(&mut sounds.effects) {
        let is_too_soon = playing.iter().any(|&(other, began)| other == sound && (now - began).as_secs_f32() < REPEAT);
        if playing.len() < MOST_VOICES && !is_too_soon {
            let (clip, length) = sounds.clip(sound, &mut clips);
            // No two steps or shots are quite alike.
            let manner =
                PlaybackSettings::ONCE.with_volume(volume(&settings, sound)).with_speed(rand::random_range(0.96..1.04));
            commands.spawn((
                AudioPlayer(clip),
                manner,
                Voice { sound, began: now, ends: now + length.mul_f32(1.1) + Duration::from_millis(200) },
            ));
            playing.push((sound, now));
        }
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
        if wanted.extract_if(.., |other| *other == sound).count() == 0 {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(volume(&settings, sound));
        }
    }
    for sound in wanted {
        let manner = PlaybackSettings::LOOP.with_volume(volume(&settings, sound));
        commands.spawn((AudioPlayer(sounds.clip(sound, &mut clips).0), manner, Looping(sound)));
    }
}
