//! The music: eight bars in D minor, in three layers that play together. Danger brings in the second and the third.

use super::synth::{Wave, noise, silence, tone};

pub const MUSIC_LAYERS: usize = 3;

/// In seconds.
const BEAT: f32 = 0.75;
const BAR: f32 = 4.0 * BEAT;
const BARS: usize = 8;

/// Two bars each, in semitones from the D below middle C: D minor, B flat, G minor, and the E flat that leans back on D.
const CHORDS: [[i32; 3]; 4] = [[0, 7, 15], [-4, 5, 12], [-7, 8, 12], [1, 8, 17]];
/// Each note of the tune, with its beat.
const TUNE: [(f32, i32); 13] = [
    (0.0, 19),
    (3.0, 20),
    (4.0, 19),
    (6.5, 15),
    (8.0, 17),
    (11.0, 15),
    (12.0, 12),
    (16.0, 20),
    (19.0, 22),
    (20.0, 20),
    (22.5, 19),
    (24.0, 17),
    (28.0, 13),
];

fn pitch(semitones: i32) -> f32 {
    146.83 * 2.0_f32.powf(semitones as f32 / 12.0)
}

fn note(seconds: f32, semitones: i32) -> Wave {
    tone(seconds, [pitch(semitones); 2])
}

/// Plays whatever `voice` gives for each of `steps` equal parts of a bar, and the chord that it falls on.
fn pattern(steps: usize, voice: impl Fn(usize, [i32; 3]) -> Option<(Wave, f32)>) -> Wave {
    let mut wave = silence(0.0);
    for step in 0..BARS * steps {
        if let Some((sound, gain)) = voice(step, CHORDS[step / steps / 2]) {
            wave = wave.with(sound, gain, step as f32 * BAR / steps as f32);
        }
    }
    wave
}

/// Two strings to each note of a chord, a little out of tune with each other.
fn strings(chord: [i32; 3]) -> Wave {
    let mut wave = silence(0.0);
    for semitones in chord {
        for detuning in [0.997, 1.003] {
            wave = wave.with(tone(2.6 * BAR, [pitch(semitones) * detuning; 2]), 1.0, 0.0);
        }
    }
    wave.swelling()
}

/// Slow chords, and a bell a long way off.
fn calm() -> Wave {
    let mut wave = pattern(1, |bar, chord| (bar % 2 == 0).then(|| (strings(chord), 0.16)));
    for (beat, semitones) in TUNE {
        let bell = note(2.4, semitones).with(note(1.2, semitones + 19), 0.12, 0.0).struck(3.0).echoing(0.75 * BEAT);
        wave = wave.with(bell, 0.42, beat * BEAT);
    }
    wave
}

/// A heartbeat, and a bass that will not settle.
fn uneasy() -> Wave {
    let thump = || tone(0.22, [72.0, 42.0]).struck(3.0);
    let heart = pattern(16, |step, _| match step % 8 {
        0 => Some((thump(), 1.0)),
        1 => Some((thump(), 0.6)),
        _ => None,
    });
    let bass = pattern(8, |step, chord| {
        let semitones = chord[0] - 12 + i32::from(step % 16 == 15);
        Some((note(0.34, semitones).harsh(3.0).struck(2.5), if matches!(step % 8, 0 | 3 | 6) { 0.55 } else { 0.28 }))
    });
    heart.with(bass, 1.0, 0.0)
}

/// Drums in threes and twos, under a figure that runs.
fn fighting() -> Wave {
    let drums = pattern(16, |step, _| match step % 16 {
        0 | 3 | 6 | 10 => Some((tone(0.3, [130.0, 48.0]).struck(4.0).harsh(2.0), 0.9)),
        4 | 12 => Some((noise(0.2, [5200.0, 900.0]).struck(4.0), 0.55)),
        14 | 15 if step / 16 % 2 == 1 => Some((tone(0.18, [210.0, 110.0]).struck(4.0), 0.6)),
        _ => Some((noise(0.04, [9000.0, 7000.0]).struck(3.0), 0.1)),
    });
    let run = pattern(16, |step, chord| {
        let semitones = [chord[0] + 12, chord[1], chord[2], chord[1]][step % 3 + step / 8 % 2];
        Some((note(0.17, semitones).harsh(4.0).struck(2.0), 0.2))
    });
    drums.with(run, 1.0, 0.0)
}

/// Every layer is as long as the others, so that they stay in step.
pub(super) fn layer(layer: usize) -> Wave {
    let wave = match layer {
        0 => calm(),
        1 => uneasy(),
        _ => fighting(),
    };
    wave.wrapped(BARS as f32 * BAR)
}
