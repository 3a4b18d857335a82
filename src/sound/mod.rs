//! Every sound, made from noise and sine waves. Nothing here knows Bevy.

mod music;
mod recipes;
mod synth;

pub use music::MUSIC_LAYERS;
pub use synth::RATE;

/// How many paces the motion tracker has.
pub const TRACKER_PACES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter)]
pub enum Sound {
    Pistol,
    Rifle,
    Shotgun,
    Cannon,
    Throw,
    Explosion,
    Flame,
    Gas,
    Blow,
    Ricochet,
    Step,
    Skitter,
    Clank,
    Door,
    Seal,
    Batter,
    Screech,
    Spit,
    Rattle,
    Gurgle,
    Burst,
    Hiss,
    Groan,
    Hatch,
    Squelch,
    Wreck,
    Fall,
    Alarm,
    Chime,
    Fate,
    Victory,
    Defeat,
    Knell,
    Roar,
    Pyre,
    Radio,
    Click,
    /// The rest loop.
    Music(usize),
    Hum,
    Wind,
    /// One ping and the wait for the next, from the slowest pace up.
    Tracker(usize),
}

impl Sound {
    /// One channel, from −1 to 1.
    pub fn samples(self) -> Vec<f32> {
        recipes::of(self)
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_sound_is_its_own_can_be_heard_never_clips_and_ends_without_a_click() {
        let all: Vec<_> = Sound::iter().map(Sound::samples).collect();
        for (sound, samples) in Sound::iter().zip(&all) {
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..=1.0).contains(&peak) && samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
            assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.03, "{sound:?}");
            assert_eq!(all.iter().filter(|other| *other == samples).count(), 1, "{sound:?}");
        }
    }

    #[test]
    fn the_layers_of_the_music_stay_in_step_and_never_clip_together() {
        let layers: Vec<_> = (0..MUSIC_LAYERS).map(|layer| Sound::Music(layer).samples()).collect();
        assert!(layers.iter().all(|layer| layer.len() == layers[0].len()) && layers[1] != layers[2]);
        assert!((0..layers[0].len()).all(|index| layers.iter().map(|layer| layer[index]).sum::<f32>().abs() < 1.0));
    }

    #[test]
    fn the_tracker_quickens_with_each_pace() {
        for pace in 1..TRACKER_PACES {
            assert!(Sound::Tracker(pace).samples().len() < Sound::Tracker(pace - 1).samples().len());
        }
    }
}
