//! One recording of an effect. Each has its own pitch, pace and brightness, and every part strays a little more.

use std::cell::Cell;

use super::synth::{Wave, buzz, chance, silence, tone, white};

const PITCHES: [f32; 4] = [1.0, 0.84, 1.18, 0.92];
const PACES: [f32; 4] = [1.0, 1.18, 0.82, 0.91];
const BRIGHTNESSES: [f32; 4] = [1.0, 0.74, 1.3, 0.58];

pub struct Take {
    index: usize,
    seeds: Cell<u64>,
}

impl Take {
    pub fn new(index: usize) -> Self {
        Self { index, seeds: Cell::new(1000 * index as u64) }
    }

    /// A new one each time.
    pub fn seed(&self) -> u64 {
        self.seeds.replace(self.seeds.get() + 1)
    }

    /// 1, give or take this share.
    fn stray(&self, share: f32) -> f32 {
        1.0 + share * (2.0 * chance(self.seed(), 0) - 1.0)
    }

    pub fn time(&self, seconds: f32) -> f32 {
        seconds * PACES[self.index]
    }

    fn pitched(&self, pitch: [f32; 2]) -> [f32; 2] {
        let factor = PITCHES[self.index] * self.stray(0.03);
        pitch.map(|hertz| hertz * factor)
    }

    fn brightened(&self, cutoff: [f32; 2]) -> [f32; 2] {
        cutoff.map(|hertz| hertz * BRIGHTNESSES[self.index])
    }

    pub fn tone(&self, seconds: f32, pitch: [f32; 2]) -> Wave {
        tone(self.time(seconds), self.pitched(pitch))
    }

    pub fn buzz(&self, seconds: f32, pitch: [f32; 2], waver: f32) -> Wave {
        buzz(self.time(seconds), self.pitched(pitch), waver)
    }

    /// Noise below a cutoff.
    pub fn noise(&self, seconds: f32, cutoff: [f32; 2]) -> Wave {
        white(self.time(seconds), self.seed()).dulled(self.brightened(cutoff))
    }

    /// Noise around a centre.
    pub fn air(&self, seconds: f32, centre: [f32; 2], resonance: f32) -> Wave {
        white(self.time(seconds), self.seed()).narrowed(self.brightened(centre), resonance)
    }

    /// A breathy voice, through a mouth that opens or closes.
    pub fn throat(&self, seconds: f32, pitch: [f32; 2], mouth: [f32; 2]) -> Wave {
        let second = self.buzz(seconds, pitch.map(|hertz| hertz * 1.41), 0.09);
        let breath = white(self.time(seconds), self.seed());
        let cords = self.buzz(seconds, pitch, 0.06).with(second, 0.6, 0.0).with(breath, 0.6, 0.0);
        cords.narrowed(self.brightened(mouth), 2.0).wandering(45.0, 0.45, self.seed()).harsh(2.5).swelling()
    }

    /// Partials that are not in tune with each other ring like metal. Each blow finds them in a new balance.
    pub fn metal(&self, seconds: f32, pitch: f32) -> Wave {
        let mut wave = self.noise(0.03, [5000.0, 1500.0]).struck(3.0);
        for ratio in [1.0_f32, 1.59, 2.14, 2.92, 4.15, 5.43] {
            let partial = self.tone(seconds / ratio.sqrt(), [pitch * ratio; 2]).struck(4.0);
            wave = wave.with(partial, self.stray(0.5) / ratio, 0.0);
        }
        wave.peak(1.0)
    }

    /// So many small sounds, unevenly spread over these seconds. Each is given a factor for its pitch.
    pub fn scatter(&self, seconds: f32, pieces: u8, piece: impl Fn(f32) -> Wave) -> Wave {
        let mut wave = silence(self.time(seconds));
        for index in 0..pieces {
            let share = (f32::from(index) + f32::from(index.min(1)) * (self.stray(0.4) - 1.0)) / f32::from(pieces);
            let gain = self.stray(0.3) * (1.0 - 0.6 * share);
            wave = wave.with(piece(self.stray(0.4)), gain, self.time(seconds * share));
        }
        wave
    }
}
