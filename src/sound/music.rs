//! The music, in three layers that play together. Danger brings in the second and the third.
//!
//! All are in D Phrygian and on one bar grid. The upper two hold to a pedal D, so they fit under any chord of the first.
//! Their lengths differ, and so they meet differently each time round.

use super::signals::bell;
use super::synth::{Wave, buzz, chance, silence, tone};
use super::take::Take;

pub const MUSIC_LAYERS: usize = 3;

/// In seconds.
const BEAT: f32 = 0.75;
pub(super) const BAR: f32 = 4.0 * BEAT;

struct Chord {
    bars: f32,
    /// In semitones from the D below middle C.
    notes: [i32; 3],
    gain: f32,
}

const CHORDS: [Chord; 8] = [
    Chord { bars: 3.0, notes: [-12, 0, 7], gain: 0.6 },
    Chord { bars: 2.0, notes: [-4, 3, 12], gain: 0.8 },
    Chord { bars: 3.0, notes: [-7, 8, 12], gain: 0.9 },
    Chord { bars: 2.0, notes: [1, 8, 17], gain: 1.0 },
    Chord { bars: 3.0, notes: [12, 19, 24], gain: 0.4 },
    Chord { bars: 2.0, notes: [-2, 5, 13], gain: 0.7 },
    Chord { bars: 3.0, notes: [-4, 7, 15], gain: 1.1 },
    Chord { bars: 2.0, notes: [-11, 5, 8], gain: 0.7 },
];

/// Each phrase of the tune: the beat that it starts on, and its notes with their beats from there.
const TUNE: [(f32, &[(f32, i32)]); 5] = [
    (4.0, &[(0.0, 19), (3.0, 20), (4.0, 19), (8.5, 15)]),
    (22.0, &[(0.0, 17), (3.0, 15), (4.0, 12), (10.0, 20), (13.0, 22), (14.0, 20)]),
    (42.0, &[(0.0, 31), (1.5, 27), (5.0, 31), (6.5, 25)]),
    (55.0, &[(0.0, 17), (3.0, 13), (5.0, 15), (8.0, 19), (9.0, 24)]),
    (72.0, &[(0.0, 17), (3.0, 13)]),
];

/// A bar to a word, and an eighth to a sign. A digit is the semitones above the pedal.
const BASS: &str = "0..0..0. 0..0..01 0..0.... ........ 0.00..0. 0..0..31 0.0.0.0. 7..5..1. \
                    0....... ........ ...0..0. 0..0..10 00.00.0. 00.00.78 7...1...";
/// A bar to a word, and a sixteenth to a sign: kick, snare, tom, anvil and hat.
const DRUMS: &str = "k.hk..k.h.k.s.h. k.hk..k.h.k.s.tt k.hks.k.h.k.s.hh k.hks.k.t.t.ttta \
                     k.......a.....h. k..k....a..h.h.t k.kk.hk.s.hk.ks. k.kk.hk.s.tt.tss \
                     khhkshkhhhkhshhh khhkshkhkhkhstst a.....t.....t... ..t...t..t..t.tt \
                     k.hks.kkh.k.s.hk k.tk.tk.t.ttssss";
/// As the bass, in sixteenths and two octaves higher.
const FIGURE: &str = "................ 0.00.0..0.00.1.. 0.00.0..0.00.3.1 0.00.0..7.5.3.1. \
                      ................ ........7.87.87. 7.07.08.7.07.05. 7.07.08.7.5.3.1. \
                      0700700800700701 0700700800875310 0............... ......1.....1.1. \
                      0.30.50.7.08.75. 3.03.01.0.010101";

fn pitch(semitones: i32) -> f32 {
    146.83 * 2.0_f32.powf(semitones as f32 / 12.0)
}

fn length(score: &str) -> f32 {
    score.split_whitespace().count() as f32 * BAR
}

/// Plays what `voice` gives for each sign of a score that is not a rest. No two are struck equally hard.
fn play(score: &str, voice: impl Fn(char, usize) -> Wave) -> Wave {
    let mut wave = silence(length(score));
    for (bar, signs) in score.split_whitespace().enumerate() {
        for (step, sign) in signs.chars().enumerate().filter(|(_, sign)| *sign != '.') {
            let index = 16 * bar + step;
            let seconds = BAR * (bar as f32 + step as f32 / signs.len() as f32);
            wave = wave.with(voice(sign, index), 0.7 + 0.3 * chance(1, index), seconds);
        }
    }
    wave
}

fn plucked(sign: char, octave: i32, seconds: f32, brightness: f32) -> Wave {
    let hertz = pitch(12 * octave + sign.to_digit(10).unwrap_or(0).cast_signed());
    buzz(seconds, [hertz; 2], 0.002).dulled([hertz * brightness, hertz * 1.5]).struck(2.0)
}

/// Two strings to each note, a little out of tune with each other. They brighten as they swell.
fn strings(chord: &Chord) -> Wave {
    let mut wave = silence(0.0);
    for semitones in chord.notes {
        for detuning in [0.997, 1.003] {
            wave = wave.with(buzz((chord.bars + 0.7) * BAR, [pitch(semitones) * detuning; 2], 0.002), 1.0, 0.0);
        }
    }
    wave.dulled([220.0, 1100.0 * chord.gain]).shaped(|_, share| 4.0 * share * (1.0 - share))
}

/// Slow chords, and a bell a long way off.
fn calm() -> Wave {
    let mut wave = silence(0.0);
    let mut seconds = 0.0;
    for chord in &CHORDS {
        wave = wave.with(strings(chord), chord.gain, seconds);
        seconds += chord.bars * BAR;
    }
    for (start, notes) in TUNE {
        for &(beat, semitones) in notes {
            wave = wave.with(bell(2.4, pitch(semitones)).echoing(0.75 * BEAT), 0.4, (start + beat) * BEAT);
        }
    }
    wave.ringing(2.8, 0.14).wrapped(seconds)
}

/// A heartbeat, a bass that will not settle, and bowed metal where the bass rests.
fn uneasy() -> Wave {
    let thump = tone(0.22, [78.0, 42.0]).struck(3.0).harsh(1.5);
    let heartbeat = thump.clone().with(thump, 0.6, BEAT / 4.0);
    let mut wave = play(BASS, |sign, index| plucked(sign, -1, 0.5, 4.0 + 7.0 * chance(2, index / 16)));
    for pulse in 0..(length(BASS) / BAR) as usize * 2 {
        let gain = 0.5 + 0.3 * (pulse as f32 * 0.42).sin();
        wave = wave.with(heartbeat.clone(), gain, pulse as f32 * 2.0 * BEAT);
    }
    for (bar, semitones) in [(2.5, 31), (8.3, 25), (9.0, 24), (13.5, 32)] {
        let bowed = Take::new(0).air(1.6 * BAR, [pitch(semitones); 2], 90.0).swelling();
        wave = wave.with(bowed, 0.2, bar * BAR);
    }
    wave.ringing(0.9, 0.06).wrapped(length(BASS))
}

fn drum(sign: char, take: &Take) -> Wave {
    match sign {
        'k' => take.tone(0.3, [130.0, 48.0]).struck(4.0).harsh(2.0),
        's' => take.noise(0.2, [5200.0, 900.0]).struck(4.0).harsh(2.0).peak(0.7),
        't' => take.tone(0.22, [200.0, 105.0]).with(take.noise(0.05, [1500.0; 2]), 0.4, 0.0).struck(4.0).peak(0.6),
        'a' => take.metal(0.9, 294.0).peak(0.7),
        _ => take.air(0.04, [7000.0; 2], 1.0).struck(3.0).peak(0.15),
    }
}

/// Drums in threes and twos, under a figure that runs, breaks off and returns.
fn fighting() -> Wave {
    let takes = [0, 1, 3].map(Take::new);
    let drums = play(DRUMS, |sign, index| drum(sign, &takes[index % takes.len()]));
    let figure = play(FIGURE, |sign, index| plucked(sign, 1, 0.24, 4.0 + 6.0 * chance(3, index / 16)));
    drums.with(figure, 0.6, 0.0).ringing(0.8, 0.08).wrapped(length(DRUMS))
}

pub(super) fn layer(layer: usize) -> Wave {
    match layer {
        0 => calm(),
        1 => uneasy(),
        _ => fighting(),
    }
}
