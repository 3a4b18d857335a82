//! Playing the music. Its layers all run in step, and danger fades the upper ones in and out.

use bevy::audio::Volume;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Clip, Sounds, volume};
use crate::content::base64_text;
use crate::game::Phase;
use crate::game::background::Background;
use crate::play::Job;
use crate::save::Settings;
use crate::sound::{MUSIC_LAYERS, Placed, Placing, Sound};

/// In seconds. Danger comes faster than it goes.
const FADE_IN: f32 = 1.2;
const FADE_OUT: f32 = 3.5;
const FULL_SCALE: f32 = i16::MAX as f32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, compose).add_systems(Update, (start, mix).in_set(Phase::Show));
}

/// The making of every layer, which takes too long for a frame.
#[derive(Serialize, Deserialize)]
pub struct Composition;

/// One layer's samples, as little-endian 16-bit numbers.
#[derive(Serialize, Deserialize)]
pub struct Recording(#[serde(with = "base64_text")] Vec<u8>);

impl Recording {
    fn of(layer: usize) -> Self {
        let samples = Sound::Music(layer).samples(0);
        Self(samples.into_iter().flat_map(|sample| ((sample * FULL_SCALE) as i16).to_le_bytes()).collect())
    }

    fn clip(&self) -> Clip {
        let (samples, _) = self.0.as_chunks();
        let samples = samples.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / FULL_SCALE);
        Clip(Placed::new(samples.collect(), Placing::default()))
    }
}

impl Job for Composition {
    const NAME: &'static str = "music";
    type Output = Vec<Recording>;

    fn run(self) -> Vec<Recording> {
        (0..MUSIC_LAYERS).map(Recording::of).collect()
    }
}

#[derive(Resource)]
struct Composing(Background<Composition>);

#[derive(Component)]
struct Stem {
    layer: usize,
    gain: f32,
}

fn compose(mut commands: Commands) {
    commands.insert_resource(Composing(Background::of(Composition)));
}

fn start(mut composing: ResMut<Composing>, mut clips: ResMut<Assets<Clip>>, mut commands: Commands) {
    let Some(recordings) = composing.0.take() else { return };
    for (layer, recording) in recordings.iter().enumerate() {
        let manner = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
        commands.spawn((AudioPlayer(clips.add(recording.clip())), manner, Stem { layer, gain: 0.0 }));
    }
}

fn mix(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    sounds: Res<Sounds>,
    mut stems: Query<(&mut Stem, &mut AudioSink)>,
) {
    for (mut stem, mut sink) in &mut stems {
        let seconds = time.delta_secs();
        let change = if stem.layer <= sounds.danger { seconds / FADE_IN } else { -seconds / FADE_OUT };
        stem.gain = (stem.gain + change).clamp(0.0, 1.0);
        sink.set_volume(volume(&settings, Sound::Music(stem.layer)) * Volume::Linear(stem.gain));
    }
}
