//! The ambient beds. They hold nothing high, so they are made fast and slowed down, which saves most of the work.

use super::synth::{Wave, silence};
use super::take::Take;

const SLOWING: usize = 6;
const SPEED: f32 = SLOWING as f32;
/// The seconds over which the steady part fades into its own start.
const SEAM: f32 = 2.0;

/// Something that comes and goes. Its seconds and hertz are as they will be heard.
struct Swell {
    at: f32,
    seconds: f32,
    hertz: [f32; 2],
    gain: f32,
}

const fn swell(at: f32, seconds: f32, hertz: [f32; 2], gain: f32) -> Swell {
    Swell { at, seconds, hertz, gain }
}

const VENTS: [Swell; 4] = [
    swell(1.0, 6.0, [240.0, 420.0], 0.6),
    swell(11.0, 4.5, [640.0, 380.0], 0.4),
    swell(19.5, 7.0, [170.0, 300.0], 0.8),
    swell(29.0, 4.0, [480.0, 720.0], 0.3),
];
const CREAKS: [Swell; 3] =
    [swell(7.5, 2.4, [31.0, 44.0], 0.3), swell(17.0, 1.4, [58.0, 47.0], 0.2), swell(27.0, 2.8, [40.0, 25.0], 0.3)];
const GUSTS: [Swell; 6] = [
    swell(0.0, 7.0, [260.0, 560.0], 0.8),
    swell(5.5, 4.0, [740.0, 480.0], 0.4),
    swell(12.0, 8.0, [430.0, 210.0], 1.0),
    swell(15.0, 4.0, [620.0, 880.0], 0.3),
    swell(23.0, 5.0, [330.0, 660.0], 0.6),
    swell(27.5, 6.0, [520.0, 300.0], 0.5),
];

fn swells(list: &[Swell], voice: impl Fn(f32, [f32; 2]) -> Wave) -> Wave {
    let mut wave = silence(0.0);
    for swell in list {
        let sound = voice(swell.seconds / SPEED, swell.hertz.map(|hertz| hertz * SPEED));
        wave = wave.with(sound.shaped(|_, share| (4.0 * share * (1.0 - share)).powi(2)), swell.gain, swell.at / SPEED);
    }
    wave
}

fn bed(steady: Wave, events: Wave) -> Wave {
    steady.looped(SEAM / SPEED).with(events, 1.0, 0.0)
}

/// A failing engine, vents that breathe, and a hull that creaks and knocks.
pub fn hum(take: &Take) -> Wave {
    let seconds = 35.0 / SPEED;
    let length = seconds + SEAM / SPEED;
    let engine = take.buzz(length, [55.0 * SPEED; 2], 0.004).dulled([110.0 * SPEED; 2]);
    let rumble = take.noise(length, [150.0 * SPEED; 2]).wandering(0.3 * SPEED, 0.35, take.seed());
    let steady = rumble.with(engine.wandering(0.25 * SPEED, 0.9, take.seed()), 0.5, 0.0);
    let vents = swells(&VENTS, |seconds, hertz| take.air(seconds, hertz, 1.8));
    let creaks = swells(&CREAKS, |seconds, hertz| take.buzz(seconds, hertz, 0.1).narrowed([2300.0, 1900.0], 7.0));
    let mut events = vents.with(creaks, 2.0, 0.0);
    for (at, hertz) in [(9.8, 96.0), (15.6, 143.0), (16.1, 131.0), (32.4, 78.0)] {
        events = events.with(take.metal(0.35, hertz * SPEED).dulled([2500.0; 2]), 0.6, at / SPEED);
    }
    bed(steady, events).wrapped(seconds).slowed(SLOWING)
}

/// Gusts that whistle, over a low rush.
pub fn wind(take: &Take) -> Wave {
    let seconds = 33.0 / SPEED;
    let rush = take.noise(seconds + SEAM / SPEED, [230.0 * SPEED; 2]).wandering(0.4 * SPEED, 0.35, take.seed());
    let gust = |seconds, hertz| take.air(seconds, hertz, 1.5).with(take.air(seconds, hertz, 16.0), 0.5, 0.0);
    bed(rush, swells(&GUSTS, gust)).wrapped(seconds).slowed(SLOWING)
}
