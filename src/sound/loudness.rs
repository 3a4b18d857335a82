//! How loud each sound is. Every recording is measured, and then set to the level of its class.

use super::Sound;
use super::filters::Filter;
use super::synth::{RATE, Wave, count};

/// The loudest 400 ms of a sound, in LUFS, when both ears get it.
pub(super) fn wanted(sound: Sound) -> f32 {
    use Sound::*;
    match sound {
        Explosion | Burst | Decompression | Roar => -18.0,
        Pistol | Rifle | Shotgun | Cannon | Flame | Sting | Pyre | Knell => -22.0,
        Alarm | Victory | Defeat | Music(0) => -24.0,
        Screech | Spit | Rattle | Gurgle | Hiss | Groan | Hatch => -25.0,
        Blow | Squelch | Wreck | Fall | Seal | Batter | Music(2..) => -25.0,
        Fate | Relief | Music(1) => -27.0,
        Door | Gas | Ricochet | Whine | Chime => -29.0,
        Hum | Wind => -30.0,
        Throw | Tracker(_) => -33.0,
        Step | Skitter | Clank | Radio => -37.0,
        Click => -40.0,
    }
}

/// Momentary loudness at its greatest, after ITU-R BS.1770. A short sound counts as if silence followed it.
fn measured(samples: &[f32]) -> f32 {
    const SHELF: f32 = 1.5849;
    const RESONANCE: f32 = std::f32::consts::FRAC_1_SQRT_2;
    let mut head = Filter::new(1682.0, RESONANCE);
    let mut rumble = Filter::new(38.1, 0.5);
    let mut energies = Vec::new();
    for block in samples.chunks(count(0.025)) {
        let mut energy = 0.0;
        for &sample in block {
            let parts = head.pass(sample);
            let shelved = SHELF * sample + (1.2589 - SHELF) * parts.band / RESONANCE + (1.0 - SHELF) * parts.low;
            let parts = rumble.pass(shelved);
            let weighted = shelved - 2.0 * parts.band - parts.low;
            energy += weighted * weighted;
        }
        energies.push(energy);
    }
    let windows = energies.windows(energies.len().min(16));
    let most = windows.map(|window| window.iter().sum()).fold(f32::EPSILON, f32::max);
    -0.691 + 10.0 * (2.0 * most / count(0.4) as f32).log10()
}

/// Takes out what is below 20 Hz. A loop's filter first hears the loop's end, so that the seam stays smooth.
fn centred(mut wave: Wave, is_loop: bool) -> Wave {
    const SHARE: f32 = std::f32::consts::TAU * 20.0 / RATE as f32;
    let mut mean = 0.0;
    if is_loop {
        for sample in &wave.samples[wave.samples.len() - count(0.2)..] {
            mean += SHARE * (sample - mean);
        }
    }
    for sample in &mut wave.samples {
        mean += SHARE * (*sample - mean) + 1e-18;
        *sample -= mean;
    }
    wave
}

pub(super) fn mastered(sound: Sound, wave: Wave) -> Wave {
    let mut wave = centred(wave, sound.is_loop());
    if !sound.is_loop() {
        let length = wave.samples.len() as f32 / RATE as f32;
        wave = wave.shaped(|seconds, _| (seconds / 0.001).min((length - seconds) / 0.01).min(1.0));
    }
    let gain = 10.0_f32.powf((wanted(sound) - measured(&wave.samples)) / 20.0);
    for sample in &mut wave.samples {
        *sample *= gain;
    }
    wave
}
