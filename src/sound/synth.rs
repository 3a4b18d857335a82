//! Tones, noise, and mixing them.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Samples a second.
pub const RATE: u32 = 32_000;
/// The seconds that any sound takes to start, so that it does not click.
const ONSET: f32 = 0.002;

pub struct Wave {
    pub samples: Vec<f32>,
}

fn count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// A value for each sample, sliding from one to the other at an even musical pace.
fn slide(seconds: f32, [from, to]: [f32; 2]) -> impl Iterator<Item = f32> {
    let samples = count(seconds);
    let ratio = f64::from(to / from).powf(1.0 / samples as f64);
    std::iter::successors(Some(f64::from(from)), move |value| Some(value * ratio))
        .take(samples)
        .map(|value| value as f32)
}

/// In hertz.
pub fn tone(seconds: f32, pitch: [f32; 2]) -> Wave {
    let mut turn = 0.0_f64;
    let sample = |hertz: f32| {
        turn = (turn + f64::from(hertz) / f64::from(RATE)).fract();
        (turn as f32 * TAU).sin()
    };
    Wave { samples: slide(seconds, pitch).map(sample).collect() }
}

/// Noise with what is above the `cutoff`, in hertz, taken out.
pub fn noise(seconds: f32, cutoff: [f32; 2]) -> Wave {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(cutoff[0].to_bits().into());
    let mut stages = [0.0; 2];
    let sample = |hertz: f32| {
        let share = 1.0 - (-TAU * hertz / RATE as f32).exp();
        stages[0] += share * (random.random_range(-1.0..1.0) - stages[0]);
        stages[1] += share * (stages[0] - stages[1]);
        stages[1]
    };
    Wave { samples: slide(seconds, cutoff).map(sample).collect() }.peak(1.0)
}

pub fn silence(seconds: f32) -> Wave {
    Wave { samples: vec![0.0; count(seconds)] }
}

impl Wave {
    /// `gain` is given the seconds so far, and the share of the whole that they are.
    fn shaped(mut self, gain: impl Fn(f32, f32) -> f32) -> Self {
        let length = self.samples.len() as f32;
        for (index, sample) in self.samples.iter_mut().enumerate() {
            *sample *= gain(index as f32 / RATE as f32, index as f32 / length);
        }
        self
    }

    /// Starts at once, and dies away. The sharper, the sooner.
    pub fn struck(self, sharpness: f32) -> Self {
        self.shaped(|seconds, share| (seconds / ONSET).min(1.0) * (-sharpness * share).exp() * (1.0 - share))
    }

    /// Rises and falls.
    pub fn swelling(self) -> Self {
        self.shaped(|_, share| (share.sqrt() * TAU / 2.0).sin())
    }

    /// Dips by `depth`, `hertz` times a second.
    pub fn trembling(self, hertz: f32, depth: f32) -> Self {
        self.shaped(|seconds, _| 1.0 - depth * (0.5 - 0.5 * (seconds * hertz * TAU).cos()))
    }

    /// Overdriven.
    pub fn harsh(self, drive: f32) -> Self {
        Self { samples: self.samples.into_iter().map(|sample| (sample * drive).tanh()).collect() }
    }

    /// Mixes in another wave, at this gain, from so many seconds in.
    pub fn with(mut self, other: Self, gain: f32, seconds: f32) -> Self {
        let start = count(seconds);
        self.samples.resize(self.samples.len().max(start + other.samples.len()), 0.0);
        for (sample, added) in self.samples[start..].iter_mut().zip(other.samples) {
            *sample += gain * added;
        }
        self
    }

    /// With a few fading echoes, this many seconds apart.
    pub fn echoing(mut self, seconds: f32) -> Self {
        let dry = self.samples.clone();
        for echo in 1..=3 {
            self = self.with(Self { samples: dry.clone() }, 0.3_f32.powi(echo), seconds * echo as f32);
        }
        self
    }

    /// Its last second is faded into its first, so that it repeats without a seam.
    pub fn looped(mut self) -> Self {
        let tail = self.samples.split_off(self.samples.len() - count(1.0));
        for (index, (sample, late)) in self.samples.iter_mut().zip(&tail).enumerate() {
            let share = index as f32 / tail.len() as f32;
            *sample = *sample * share + late * (1.0 - share);
        }
        self
    }

    /// Whatever rings on past this length is mixed into the start, so that it repeats in time.
    pub fn wrapped(self, seconds: f32) -> Self {
        let mut wave = silence(seconds).with(self, 1.0, 0.0);
        let tail = Self { samples: wave.samples.split_off(count(seconds)) };
        wave.with(tail, 1.0, 0.0)
    }

    pub fn peak(self, wanted: f32) -> Self {
        let peak = self.samples.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
        self.shaped(|_, _| wanted / peak)
    }
}
