//! Mixes and measures of the game's sound, for `examples/sounds.rs` and for the tests.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

pub use crate::sound::{MUSIC_LAYERS, Muffling, Placed, Placing, RATE, Sound, TRACKER_PACES};

const SECOND: usize = RATE as usize;

pub fn effects() -> impl Iterator<Item = Sound> {
    Sound::iter().filter(|sound| !sound.is_loop())
}

/// A minute of these loops, played together.
pub fn minute(loops: &[Vec<f32>]) -> Vec<f32> {
    (0..60 * SECOND).map(|index| loops.iter().map(|samples| samples[index % samples.len()]).sum()).collect()
}

/// Interleaved stereo: effects over a `backing`, ten a second and twelve at most, near and mostly in the clear.
pub fn firefight(backing: &[f32]) -> Vec<f32> {
    use Sound::*;
    const CAST: [Sound; 16] = [
        Rifle, Pistol, Shotgun, Cannon, Whine, Ricochet, Screech, Squelch, Step, Skitter, Blow, Fall, Explosion, Flame,
        Sting, Burst,
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut mix: Vec<f32> = Placed::new(backing.into(), Placing::default()).collect();
    let mut made: HashMap<_, Arc<[f32]>> = HashMap::new();
    let mut ends = Vec::new();
    for start in (0..backing.len() - 3 * SECOND).step_by(SECOND / 10) {
        ends.retain(|end| *end > start);
        if ends.len() == 12 {
            continue;
        }
        let sound = CAST[random.random_range(0..CAST.len())];
        let take = random.random_range(0..sound.takes());
        let samples = made.entry((sound, take)).or_insert_with(|| sound.samples(take).into());
        let muffling = if random.random_bool(0.1) { Muffling::Door } else { Muffling::Clear };
        let placing =
            Placing { pan: random.random_range(-1.0..1.0), distance: random.random_range(0.0..6.0), muffling };
        ends.push(start + samples.len());
        for (sum, sample) in mix[2 * start..].iter_mut().zip(Placed::new(samples.clone(), placing)) {
            *sum += sample;
        }
    }
    mix
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn offset(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

/// The step from a loop's end to its start.
pub fn seam(samples: &[f32]) -> f32 {
    (samples[0] - samples[samples.len() - 1]).abs()
}

fn power(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
}

/// In decibels below full scale.
pub fn level(samples: &[f32]) -> f32 {
    10.0 * power(samples).log10()
}

/// The root mean square frequency, in hertz.
pub fn brightness(samples: &[f32]) -> f32 {
    let slopes: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (power(&slopes) / power(samples)).sqrt() * RATE as f32 / TAU
}

/// How much a long piece changes from second to second, between its tenth and ninetieth percentiles.
pub struct Variety {
    pub decibels: f32,
    /// Of brightness.
    pub octaves: f32,
}

pub fn variety(samples: &[f32]) -> Variety {
    let spread = |measure: fn(&[f32]) -> f32| {
        let mut values: Vec<_> = samples.chunks_exact(SECOND).map(measure).collect();
        values.sort_by(f32::total_cmp);
        values[values.len() * 9 / 10] - values[values.len() / 10]
    };
    Variety { decibels: spread(level), octaves: spread(|second| brightness(second).log2()) }
}

/// The correlation of two recordings: 1 if they are the same, and near 0 if they have nothing in common.
pub fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let product = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    product(one, other).abs() / (product(one, one) * product(other, other)).sqrt()
}
