//! Tones, noise, and mixing them.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Samples a second.
pub const RATE: u32 = 32_000;
/// The seconds that any sound takes to start, so that it does not click.
const ONSET: f32 = 0.002;
/// Gains, pitches and cutoffs are worked out once in this many samples, for speed.
pub const BLOCK: usize = 16;

#[derive(Clone)]
pub struct Wave {
    pub samples: Vec<f32>,
}

pub fn count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// A value for each block, sliding from one to the other at an even musical pace.
pub fn slide(samples: usize, [from, to]: [f32; 2]) -> impl Iterator<Item = f32> {
    let ratio = f64::from(to / from).powf(BLOCK as f64 / samples as f64);
    std::iter::successors(Some(f64::from(from)), move |value| Some(value * ratio)).map(|value| value as f32)
}

/// A smooth random curve from 0 to 1, which turns at each whole number.
pub fn drift(seed: u64, at: f32) -> f32 {
    let share = at.fract();
    let from = chance(seed, at as usize);
    from + (chance(seed, at as usize + 1) - from) * share * share * (3.0 - 2.0 * share)
}

/// From 0 to 1, and always the same for one seed and index.
pub fn chance(seed: u64, index: usize) -> f32 {
    Xoshiro256PlusPlus::seed_from_u64(seed << 32 | index as u64).random()
}

/// `shape` is given the share of a turn so far, and the share that one sample takes.
fn oscillator(seconds: f32, pitch: [f32; 2], bend: impl Fn(f32) -> f32, shape: impl Fn(f32, f32) -> f32) -> Wave {
    let mut wave = silence(seconds);
    let mut turn = 0.0;
    for (index, (block, hertz)) in wave.samples.chunks_mut(BLOCK).zip(slide(count(seconds), pitch)).enumerate() {
        let step = hertz * bend((index * BLOCK) as f32 / RATE as f32) / RATE as f32;
        for sample in block {
            turn += step;
            if turn >= 1.0 {
                turn -= 1.0;
            }
            *sample = shape(turn, step);
        }
    }
    wave
}

/// A polynomial, which is far quicker than `sin` and within a thousandth of it.
fn sine(turn: f32, _: f32) -> f32 {
    let x = 1.0 - 2.0 * turn;
    let square = x * x;
    x * (1.0 - square) * (3.1390 + square * (-1.9973 + square * 0.4377))
}

/// Its edge is rounded, so that it does not alias.
fn sawtooth(turn: f32, step: f32) -> f32 {
    let after = (1.0 - turn / step).max(0.0);
    let before = (1.0 - (1.0 - turn) / step).max(0.0);
    2.0 * turn - 1.0 + after * after - before * before
}

/// In hertz.
pub fn tone(seconds: f32, pitch: [f32; 2]) -> Wave {
    oscillator(seconds, pitch, |_| 1.0, sine)
}

/// Rich in overtones, like a string or a throat. Its pitch strays by the share `waver`.
pub fn buzz(seconds: f32, pitch: [f32; 2], waver: f32) -> Wave {
    let seed = pitch[0].to_bits();
    let rate = 5.0 + (seed % 97) as f32 / 50.0 + 90.0 * waver;
    let bend = |at: f32| 1.0 + waver * 0.5 * (sine((at * rate).fract(), 0.0) + sine((at * rate * 0.37).fract(), 0.0));
    oscillator(seconds, pitch, bend, sawtooth)
}

pub fn white(seconds: f32, seed: u64) -> Wave {
    let mut state = Xoshiro256PlusPlus::seed_from_u64(seed).random::<u32>();
    let mut wave = silence(seconds);
    for sample in &mut wave.samples {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *sample = state.cast_signed() as f32 / i32::MAX as f32;
    }
    wave
}

pub fn silence(seconds: f32) -> Wave {
    Wave { samples: vec![0.0; count(seconds)] }
}

impl Wave {
    /// `gain` is given the seconds so far, and the share of the whole that they are.
    pub fn shaped(mut self, gain: impl Fn(f32, f32) -> f32) -> Self {
        let length = self.samples.len() as f32;
        let mut level = gain(0.0, 0.0);
        let mut done = 0.0;
        for block in self.samples.chunks_mut(BLOCK) {
            done += block.len() as f32;
            let step = (gain(done / RATE as f32, done / length) - level) / block.len() as f32;
            for sample in block {
                *sample *= level;
                level += step;
            }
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

    /// Dips at random by up to `depth`, about `hertz` times a second.
    pub fn wandering(self, hertz: f32, depth: f32, seed: u64) -> Self {
        self.shaped(|seconds, _| (1.0 - depth * drift(seed, seconds * hertz)).powi(2))
    }

    /// Overdriven.
    pub fn harsh(mut self, drive: f32) -> Self {
        for sample in &mut self.samples {
            let driven = *sample * drive;
            *sample = driven / (1.0 + driven * driven).sqrt();
        }
        self
    }

    /// Mixes in another wave, at this gain, from so many seconds in.
    pub fn with(mut self, other: Self, gain: f32, seconds: f32) -> Self {
        let start = count(seconds);
        self.samples.resize(self.samples.len().max(start + other.samples.len()), 0.0);
        for (sample, added) in self.samples[start..].iter_mut().zip(&other.samples) {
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

    /// So many seconds of its end are faded into its start, at equal power, so that it repeats without a seam.
    pub fn looped(mut self, seconds: f32) -> Self {
        let tail = self.samples.split_off(self.samples.len() - count(seconds));
        for (index, (sample, late)) in self.samples.iter_mut().zip(&tail).enumerate() {
            let angle = index as f32 / tail.len() as f32 * TAU / 4.0;
            *sample = *sample * angle.sin() + late * angle.cos();
        }
        self
    }

    /// A loop played so many times slower, and so lower. A spline joins its samples, as straight lines would whistle.
    pub fn slowed(self, times: usize) -> Self {
        let length = self.samples.len();
        let mut samples = vec![0.0; length * times];
        for (index, block) in samples.chunks_mut(times).enumerate() {
            let before = self.samples[index];
            let middle = self.samples[(index + 1) % length];
            let after = self.samples[(index + 2) % length];
            let bend = (before + after) / 2.0 - middle;
            let mut share = 0.0;
            for sample in block {
                *sample = (before + middle) / 2.0 + share * (middle - before + share * bend);
                share += 1.0 / times as f32;
            }
        }
        Self { samples }
    }

    /// Whatever rings on past this length is mixed into the start, so that it repeats in time.
    pub fn wrapped(self, seconds: f32) -> Self {
        let mut wave = silence(seconds).with(self, 1.0, 0.0);
        let tail = Self { samples: wave.samples.split_off(count(seconds)) };
        wave.with(tail, 1.0, 0.0)
    }

    pub fn peak(self, wanted: f32) -> Self {
        let mut peak = f32::EPSILON;
        for sample in &self.samples {
            peak = peak.max(sample.abs());
        }
        self.shaped(|_, _| wanted / peak)
    }
}
