//! What colours a wave: filters, and the ring of the hull.

use std::f32::consts::PI;

use super::synth::{BLOCK, RATE, Wave, count, slide};

/// A state-variable filter, which stays stable as its cutoff moves.
#[derive(Clone, Default)]
pub struct Filter {
    gains: [f32; 3],
    band: f32,
    low: f32,
}

pub struct Filtered {
    pub low: f32,
    pub band: f32,
}

impl Filter {
    pub fn new(hertz: f32, resonance: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hertz, resonance);
        filter
    }

    fn tune(&mut self, hertz: f32, resonance: f32) {
        let slope = (PI * (hertz / RATE as f32).min(0.45)).tan();
        let gain = 1.0 / (1.0 + slope * (slope + 1.0 / resonance));
        self.gains = [gain, gain * slope, gain * slope * slope];
    }

    #[inline]
    pub fn pass(&mut self, sample: f32) -> Filtered {
        // The tiny offset keeps silence from decaying into subnormal numbers, which are slow.
        let high = sample - self.low + 1e-18;
        let band = self.gains[0] * self.band + self.gains[1] * high;
        let low = self.low + self.gains[1] * self.band + self.gains[2] * high;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        Filtered { low, band }
    }
}

impl Wave {
    fn filtered(mut self, cutoff: [f32; 2], resonance: f32, output: impl Fn(Filtered) -> f32) -> Self {
        let mut filter = Filter::default();
        let cutoffs = slide(self.samples.len(), cutoff);
        for (block, hertz) in self.samples.chunks_mut(BLOCK).zip(cutoffs) {
            filter.tune(hertz, resonance);
            for sample in block {
                *sample = output(filter.pass(*sample));
            }
        }
        self.peak(1.0)
    }

    /// With what is above the `cutoff`, in hertz, taken out.
    pub fn dulled(self, cutoff: [f32; 2]) -> Self {
        self.filtered(cutoff, 0.55, |filtered| filtered.low)
    }

    /// With only what is near the `centre` left. The more resonant, the narrower.
    pub fn narrowed(self, centre: [f32; 2], resonance: f32) -> Self {
        self.filtered(centre, resonance, |filtered| filtered.band)
    }

    /// Heard among steel walls, which ring on for so many seconds.
    pub fn ringing(mut self, seconds: f32, gain: f32) -> Self {
        let dry = self.samples.len();
        self.samples.resize(dry + count(seconds), 0.0);
        let mut wet = vec![0.0; self.samples.len()];
        for delay in [743, 953, 1187, 1429, 1693] {
            let feedback = 0.001_f32.powf(delay as f32 / count(seconds) as f32);
            let mut line = vec![0.0; delay];
            let mut dull = 0.0;
            for (sounds, echoes) in self.samples.chunks(delay).zip(wet.chunks_mut(delay)) {
                for ((sample, echo), held) in sounds.iter().zip(echoes).zip(&mut line) {
                    dull = 0.6 * *held + 0.4 * dull + 1e-18;
                    *echo += dull;
                    *held = sample + dull * feedback;
                }
            }
        }
        // All-pass stages smear the echoes, so that they do not flutter.
        for delay in [223, 79] {
            let mut line = vec![0.0; delay];
            for echoes in wet.chunks_mut(delay) {
                for (echo, held) in echoes.iter_mut().zip(&mut line) {
                    let fed = *echo + 0.6 * *held;
                    *echo = *held - 0.6 * fed;
                    *held = fed;
                }
            }
        }
        self.with(Self { samples: wet }, gain, 0.0)
    }
}
