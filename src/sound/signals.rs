//! The sounds that tell the player something: chimes, alarms and the motion tracker. Tuned ones are in D, as the music is.

use super::TRACKER_PACES;
use super::synth::{Wave, buzz, silence, tone};
use super::take::Take;

/// The seconds from one ping to the next, at each pace.
const PINGS: [f32; TRACKER_PACES] = [2.4, 1.7, 1.15, 0.75, 0.45];

pub fn bell(seconds: f32, pitch: f32) -> Wave {
    let body = tone(seconds, [pitch; 2]).with(tone(seconds, [pitch * 2.004; 2]), 0.25, 0.0).struck(3.5);
    body.with(tone(seconds / 3.0, [pitch * 4.07; 2]).struck(4.0), 0.12, 0.0)
}

pub fn melody(notes: &[f32], beat: f32, ring: f32) -> Wave {
    let mut wave = silence(0.0);
    for (index, &note) in notes.iter().enumerate() {
        wave = wave.with(bell(ring, note), 1.0, beat * index as f32);
    }
    wave.ringing(0.6 * ring, 0.12)
}

/// Bells over a low string.
pub fn cadence(notes: &[f32], beat: f32, ring: f32, root: f32) -> Wave {
    let string = buzz(ring + beat * notes.len() as f32, [root; 2], 0.004).dulled([900.0, 250.0]).swelling();
    melody(notes, beat, ring).with(string, 0.3, 0.0)
}

pub fn alarm() -> Wave {
    let whoop = buzz(0.5, [290.0, 590.0], 0.003).narrowed([700.0, 1400.0], 1.2).harsh(2.0).swelling();
    let mut wave = silence(0.0);
    for (seconds, gain) in [(0.0, 1.0), (0.62, 0.9), (1.24, 0.7)] {
        wave = wave.with(whoop.clone(), gain, seconds);
    }
    wave.ringing(0.7, 0.18)
}

/// Strings a semitone and a tritone apart, over a blow.
pub fn sting(take: &Take) -> Wave {
    let mut strings = silence(0.0);
    for pitch in [587.0, 622.0, 831.0, 1245.0] {
        strings = strings.with(take.buzz(0.8, [pitch, pitch * 1.04], 0.012), 1.0, 0.0);
    }
    let shock = strings.dulled([5000.0, 1500.0]).struck(1.8);
    shock.with(take.tone(0.5, [110.0, 40.0]).struck(3.0), 0.6, 0.0).ringing(0.6, 0.14)
}

pub fn radio(take: &Take) -> Wave {
    let crackle = take.air(0.1, [1900.0; 2], 1.5).wandering(90.0, 0.6, take.seed()).swelling();
    crackle.with(take.tone(0.05, [1650.0; 2]).swelling(), 0.3, take.time(0.09))
}

/// A relay closing.
pub fn click(take: &Take) -> Wave {
    take.air(0.02, [2400.0; 2], 2.0).struck(3.0).with(take.tone(0.045, [760.0, 620.0]).struck(3.0), 0.6, 0.0)
}

pub fn tracker(pace: usize) -> Wave {
    let pace = pace.min(TRACKER_PACES - 1);
    let ping = tone(0.16, [980.0 + 90.0 * pace as f32; 2]).struck(4.0).echoing(0.07);
    silence(PINGS[pace]).with(tone(0.06, [190.0, 110.0]).struck(3.0), 0.6, 0.0).with(ping, 1.0, 0.03)
}
