//! Playing the music. Its layers all run in step, and danger fades the upper ones in and out.

use base64::prelude::*;
use bevy::audio::Volume;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Clip, Sounds, volume};
use crate::game::Phase;
use crate::game::background::Background;
use crate::play::Job;
use crate::save::Settings;
use crate::sound::{MUSIC_LAYERS, Sound};

/// In seconds. Danger comes faster than it goes.
const FADE_IN: f32 = 1.2;
const FADE_OUT: f32 = 3.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, compose).add_systems(Update, (start, mix).in_set(Phase::Show));
}

/// The making of every layer, which takes too long for a frame.
#[derive(Serialize, Deserialize)]
pub struct Composition;

impl Job for Composition {
    const NAME: &'static str = "music";
    /// Each layer's samples in Base64, which a worker can hand back far faster than a list of numbers.
    type Output = Vec<String>;

    fn run(self) -> Vec<String> {
        let bytes = |layer| Sound::Music(layer).samples().into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>();
        (0..MUSIC_LAYERS).map(|layer| BASE64_STANDARD.encode(bytes(layer))).collect()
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
    for (layer, encoded) in composing.0.take().into_iter().flatten().enumerate() {
        let bytes = BASE64_STANDARD.decode(encoded).unwrap_or_default();
        let clip = Clip { samples: bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(), played: 0 };
        let manner = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
        commands.spawn((AudioPlayer(clips.add(clip)), manner, Stem { layer, gain: 0.0 }));
    }
}

fn mix(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    sounds: Res<Sounds>,
    mut stems: Query<(&mut Stem, &mut AudioSink)>,
) {
    for (mut stem, mut sink) in &mut stems {
        let change = time.delta_secs() / if stem.layer <= sounds.danger { FADE_IN } else { -FADE_OUT };
        stem.gain = (stem.gain + change).clamp(0.0, 1.0);
        sink.set_volume(volume(&settings, Sound::Music(stem.layer)) * Volume::Linear(stem.gain));
    }
}
