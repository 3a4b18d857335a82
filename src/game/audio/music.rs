//! Playing the music. Its layers all run in step, and danger fades the upper ones in and out.

use bevy::audio::Volume;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};

use super::{Clip, Sounds, volume};
use crate::game::Phase;
use crate::save::Settings;
use crate::sound::{MUSIC_LAYERS, Sound};

/// In seconds. Danger comes faster than it goes.
const FADE_IN: f32 = 1.2;
const FADE_OUT: f32 = 3.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, compose).add_systems(Update, (start, mix).in_set(Phase::Show));
}

/// The music takes too long to make within a frame.
#[derive(Resource)]
struct Composing(Option<Task<Vec<Clip>>>);

#[derive(Component)]
struct Stem {
    layer: usize,
    gain: f32,
}

fn compose(mut commands: Commands) {
    let clip = |layer| Clip { samples: Sound::Music(layer).samples().into(), played: 0 };
    let task = AsyncComputeTaskPool::get().spawn(async move { (0..MUSIC_LAYERS).map(clip).collect() });
    commands.insert_resource(Composing(Some(task)));
}

fn start(mut composing: ResMut<Composing>, mut clips: ResMut<Assets<Clip>>, mut commands: Commands) {
    for (layer, clip) in composing.0.take_if(|task| task.is_finished()).into_iter().flat_map(block_on).enumerate() {
        let manner = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
        commands.spawn((AudioPlayer(clips.add(clip)), manner, Stem { layer, gain: 0.0 }));
    }
}

fn mix(
    (time, settings, sounds): (Res<Time<Real>>, Res<Settings>, Res<Sounds>),
    mut stems: Query<(&mut Stem, &mut AudioSink)>,
) {
    for (mut stem, mut sink) in &mut stems {
        let change = time.delta_secs() / if stem.layer <= sounds.danger { FADE_IN } else { -FADE_OUT };
        stem.gain = (stem.gain + change).clamp(0.0, 1.0);
        sink.set_volume(volume(&settings, Sound::Music(stem.layer)) * Volume::Linear(stem.gain));
    }
}
