//! What each sound is made of, and how loud it is beside the others.

use super::Sound;
use super::synth::{Wave, noise, silence, tone};

/// The seconds from one ping to the next, at each pace.
const PINGS: [f32; super::TRACKER_PACES] = [2.4, 1.7, 1.15, 0.75, 0.45];

/// A crack of noise over a falling thump.
fn gunshot(seconds: f32, crack: f32, thump: f32) -> Wave {
    let body = tone(seconds * 0.6, [thump, thump / 3.0]).struck(4.0);
    noise(seconds, [crack, crack / 12.0]).struck(6.0).with(body, 0.7, 0.0).harsh(2.0).echoing(0.085)
}

/// Partials that are not in tune with each other ring like metal.
fn metal(seconds: f32, pitch: f32) -> Wave {
    let mut wave = noise(0.03, [5000.0, 1500.0]).struck(3.0);
    for ratio in [1.0, 1.59, 2.14, 2.92] {
        wave = wave.with(tone(seconds, [pitch * ratio; 2]).struck(4.0 + ratio), 1.0 / ratio, 0.0);
    }
    wave
}

fn melody(notes: &[f32], beat: f32, ring: f32) -> Wave {
    let mut wave = silence(0.0);
    for (index, &note) in notes.iter().enumerate() {
        let bell = tone(ring, [note; 2]).with(tone(ring, [2.0 * note; 2]), 0.25, 0.0).struck(3.5);
        wave = wave.with(bell, 1.0, beat * index as f32);
    }
    wave.echoing(0.19)
}

fn alarm() -> Wave {
    let mut wave = noise(2.2, [5000.0, 600.0]).struck(2.0);
    for turn in 0..3_u8 {
        let whoop = tone(0.5, [380.0, 760.0]).harsh(2.5).swelling();
        wave = wave.with(whoop, 0.6, 0.25 + 0.62 * f32::from(turn));
    }
    wave
}

/// Two engines a little out of step. Whole numbers of hertz meet themselves at the seam.
fn hum() -> Wave {
    let engines = tone(13.0, [55.0; 2]).with(tone(13.0, [55.25; 2]), 0.6, 0.0);
    let overtone = tone(13.0, [110.0; 2]).trembling(0.25, 0.8);
    let rumble = noise(13.0, [220.0; 2]).trembling(1.0 / 6.0, 0.5);
    engines.with(overtone, 0.5, 0.0).with(rumble, 1.2, 0.0).looped()
}

fn tracker(pace: usize) -> Wave {
    let ping = tone(0.16, [980.0 + 90.0 * pace as f32; 2]).struck(4.0).echoing(0.07);
    silence(PINGS[pace.min(PINGS.len() - 1)]).with(ping, 1.0, 0.0)
}

#[expect(clippy::too_many_lines, reason = "one arm for each sound")]
pub fn of(sound: Sound) -> Vec<f32> {
    let (wave, peak) = match sound {
        Sound::Pistol => (gunshot(0.16, 5200.0, 260.0), 0.45),
        Sound::Rifle => (gunshot(0.26, 7500.0, 190.0), 0.55),
        Sound::Shotgun => (gunshot(0.38, 3600.0, 130.0), 0.65),
        Sound::Cannon => (gunshot(0.5, 2400.0, 95.0), 0.7),
        Sound::Throw => (noise(0.3, [500.0, 2200.0]).swelling(), 0.14),
        Sound::Explosion => {
            (noise(1.3, [2600.0, 70.0]).struck(3.5).with(tone(0.8, [85.0, 28.0]).struck(3.0), 0.9, 0.0).harsh(2.2), 0.8)
        }
        Sound::Flame => {
            (noise(0.8, [500.0, 1700.0]).trembling(23.0, 0.4).with(noise(0.8, [160.0; 2]), 0.8, 0.0).swelling(), 0.55)
        }
        Sound::Gas => (noise(1.0, [9000.0, 4000.0]).swelling(), 0.22),
        Sound::Blow => {
            (noise(0.12, [1200.0, 5000.0]).swelling().with(tone(0.14, [170.0, 70.0]).struck(3.0), 1.8, 0.09), 0.42)
        }
        Sound::Ricochet => (metal(0.2, 1400.0).with(tone(0.22, [3100.0, 1500.0]).struck(3.0), 0.6, 0.02), 0.2),
        Sound::Step => {
            (noise(0.07, [900.0, 250.0]).struck(4.0).with(tone(0.07, [120.0, 75.0]).struck(4.0), 0.8, 0.0), 0.13)
        }
        Sound::Skitter => (noise(0.11, [6000.0, 3500.0]).trembling(48.0, 1.0).struck(1.0), 0.1),
        Sound::Clank => (metal(0.11, 310.0), 0.12),
        Sound::Door => (
            noise(0.28, [3800.0, 700.0])
                .swelling()
                .with(tone(0.26, [95.0, 150.0]).harsh(3.0).swelling(), 0.25, 0.0)
                .with(metal(0.14, 150.0), 0.6, 0.24),
            0.3,
        ),
        Sound::Seal => (metal(0.5, 82.0).with(noise(0.5, [7000.0, 2500.0]).struck(3.0), 0.5, 0.08), 0.5),
        Sound::Batter => (metal(0.35, 125.0).harsh(1.5).echoing(0.11), 0.5),
        Sound::Screech => (
            tone(0.42, [1500.0, 820.0])
                .with(tone(0.42, [2050.0, 1230.0]), 0.7, 0.0)
                .trembling(62.0, 0.9)
                .harsh(2.5)
                .swelling(),
            0.24,
        ),
        Sound::Spit => (
            noise(0.2, [1500.0, 6500.0]).struck(3.0).with(tone(0.12, [320.0, 900.0]).struck(3.0), 0.5, 0.0).with(
                noise(0.4, [8000.0, 6000.0]).trembling(37.0, 0.7).struck(2.0),
                0.4,
                0.16,
            ),
            0.3,
        ),
        Sound::Rattle => (
            noise(0.55, [5200.0, 3000.0])
                .trembling(27.0, 1.0)
                .with(tone(0.55, [600.0, 1100.0]).trembling(27.0, 1.0), 0.3, 0.0)
                .swelling(),
            0.24,
        ),
        Sound::Gurgle => (
            tone(0.6, [140.0, 420.0])
                .trembling(14.0, 1.0)
                .with(tone(0.5, [330.0, 170.0]).trembling(9.0, 1.0), 0.7, 0.08)
                .swelling(),
            0.28,
        ),
        Sound::Burst => (
            tone(0.3, [260.0, 45.0])
                .struck(3.0)
                .with(noise(0.7, [3200.0, 250.0]).trembling(29.0, 0.7).struck(3.0), 1.0, 0.02)
                .harsh(1.8),
            0.6,
        ),
        Sound::Hiss => {
            (noise(0.8, [9000.0, 5000.0]).swelling().with(metal(0.12, 1900.0), 0.3, 0.55).echoing(0.13), 0.24)
        }
        Sound::Groan => (
            tone(1.1, [82.0, 49.0]).with(tone(1.1, [87.0, 55.0]), 0.8, 0.0).trembling(7.0, 0.5).harsh(3.0).swelling(),
            0.42,
        ),
        Sound::Hatch => {
            (noise(0.6, [250.0, 900.0]).trembling(11.0, 0.9).with(tone(0.6, [60.0, 130.0]), 0.6, 0.0).swelling(), 0.3)
        }
        Sound::Squelch => (
            noise(0.24, [2400.0, 300.0]).trembling(34.0, 0.8).struck(2.0).with(
                tone(0.2, [900.0, 180.0]).struck(3.0),
                0.4,
                0.0,
            ),
            0.32,
        ),
        Sound::Wreck => (tone(0.45, [700.0, 60.0]).harsh(4.0).struck(2.0).with(metal(0.3, 220.0), 0.7, 0.22), 0.32),
        Sound::Fall => (
            tone(0.25, [110.0, 45.0]).struck(3.0).with(noise(0.2, [700.0, 150.0]).struck(3.0), 0.7, 0.0).echoing(0.13),
            0.5,
        ),
        Sound::Alarm => (alarm(), 0.5),
        Sound::Chime => (melody(&[880.0, 1318.5], 0.08, 0.35), 0.22),
        Sound::Fate => (melody(&[587.3, 880.0, 1244.5, 1760.0], 0.06, 0.7), 0.28),
        Sound::Victory => (melody(&[293.7, 440.0, 587.3, 740.0, 880.0], 0.16, 1.3), 0.4),
        Sound::Defeat => (melody(&[293.7, 233.1, 220.0, 146.8], 0.34, 1.6), 0.4),
        Sound::Knell => (metal(2.6, 110.0).with(tone(2.2, [55.0; 2]).struck(3.0), 0.8, 0.0).echoing(0.37), 0.55),
        Sound::Roar => (
            tone(1.5, [150.0, 48.0])
                .with(tone(1.5, [212.0, 71.0]), 0.7, 0.0)
                .with(noise(1.5, [1400.0, 200.0]), 0.8, 0.0)
                .trembling(31.0, 0.6)
                .harsh(4.0)
                .swelling()
                .echoing(0.21),
            0.6,
        ),
        Sound::Pyre => (
            noise(2.2, [300.0, 1500.0])
                .trembling(19.0, 0.5)
                .swelling()
                .with(tone(1.6, [2300.0, 380.0]).trembling(43.0, 0.9).harsh(2.0).swelling(), 0.3, 0.1)
                .with(melody(&[293.7, 440.0, 587.3], 0.2, 1.1), 0.35, 1.0),
            0.6,
        ),
        Sound::Radio => (noise(0.09, [3400.0; 2]).swelling().with(tone(0.05, [1650.0; 2]).swelling(), 0.5, 0.09), 0.07),
        Sound::Music(layer) => (super::music::layer(layer), 0.3),
        Sound::Click => (tone(0.04, [1250.0, 900.0]).struck(3.0), 0.08),
        Sound::Hum => (hum(), 0.2),
        Sound::Wind => (
            noise(13.0, [260.0; 2])
                .trembling(0.25, 0.4)
                .with(noise(13.0, [700.0; 2]).trembling(1.0 / 6.0, 0.9), 0.4, 0.0)
                .looped(),
            0.2,
        ),
        Sound::Tracker(pace) => (tracker(pace), 0.14),
    };
    wave.peak(peak).samples
}
