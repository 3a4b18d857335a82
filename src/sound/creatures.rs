//! The sounds of the brood: throats, claws and wet things.

use super::synth::Wave;
use super::take::Take;

fn bubbles(take: &Take, seconds: f32, pieces: u8, pitch: f32) -> Wave {
    take.scatter(seconds, pieces, |size| take.tone(0.06, [pitch * size, 2.1 * pitch * size]).struck(3.0))
}

fn claws(take: &Take, seconds: f32, pieces: u8, pitch: f32) -> Wave {
    take.scatter(seconds, pieces, |size| take.air(0.025, [pitch * size; 2], 4.0).struck(3.0))
}

fn tearing(take: &Take, seconds: f32, centre: [f32; 2]) -> Wave {
    take.air(seconds, centre, 1.6).wandering(70.0, 0.9, take.seed()).peak(1.0)
}

pub fn skitter(take: &Take) -> Wave {
    claws(take, 0.14, 5, 3000.0).ringing(0.15, 0.08)
}

pub fn screech(take: &Take) -> Wave {
    let shriek = take.throat(0.45, [1150.0, 640.0], [3000.0, 1500.0]);
    shriek.with(take.throat(0.3, [170.0, 240.0], [700.0, 1300.0]), 0.45, 0.0).ringing(0.45, 0.12)
}

pub fn spit(take: &Take) -> Wave {
    let sizzle = tearing(take, 0.4, [6000.0, 4500.0]).struck(2.0);
    let gob = take.air(0.2, [1100.0, 4500.0], 2.0).struck(2.0).with(bubbles(take, 0.08, 2, 320.0), 0.5, 0.0);
    gob.with(sizzle, 0.5, take.time(0.16)).harsh(2.0)
}

pub fn rattle(take: &Take) -> Wave {
    let breath = take.throat(0.55, [45.0, 70.0], [700.0, 1300.0]);
    claws(take, 0.55, 16, 2200.0).with(breath, 0.35, 0.0).harsh(1.5).ringing(0.35, 0.1)
}

pub fn gurgle(take: &Take) -> Wave {
    bubbles(take, 0.6, 13, 230.0).with(take.throat(0.6, [70.0, 115.0], [300.0, 750.0]), 0.8, 0.0).ringing(0.3, 0.08)
}

pub fn burst(take: &Take) -> Wave {
    let pop = take.tone(0.3, [240.0, 45.0]).struck(3.0).with(tearing(take, 0.7, [2600.0, 300.0]).struck(2.0), 1.6, 0.0);
    pop.harsh(2.5).with(bubbles(take, 0.5, 8, 420.0), 0.2, take.time(0.2)).ringing(0.4, 0.1)
}

pub fn hiss(take: &Take) -> Wave {
    let breath = take.air(0.8, [3200.0, 5200.0], 2.5).wandering(12.0, 0.3, take.seed()).swelling();
    breath.with(claws(take, 0.2, 4, 1700.0), 0.4, take.time(0.55)).ringing(0.3, 0.1)
}

pub fn groan(take: &Take) -> Wave {
    take.throat(1.0, [84.0, 50.0], [520.0, 190.0]).ringing(0.5, 0.12)
}

pub fn hatch(take: &Take) -> Wave {
    let shell = claws(take, 0.25, 6, 1400.0).with(tearing(take, 0.6, [300.0, 1100.0]).swelling(), 1.0, 0.05);
    shell.with(bubbles(take, 0.4, 6, 130.0), 0.45, take.time(0.25))
}

pub fn squelch(take: &Take) -> Wave {
    let gasp = take.throat(0.3, [720.0, 210.0], [2000.0, 600.0]);
    let flesh = tearing(take, 0.26, [2200.0, 300.0]).struck(1.5).with(bubbles(take, 0.3, 5, 200.0), 0.4, 0.03);
    flesh.with(gasp, 0.4, take.time(0.04))
}

pub fn roar(take: &Take) -> Wave {
    let chest = take.throat(1.4, [125.0, 48.0], [750.0, 220.0]);
    chest.with(take.throat(0.9, [390.0, 190.0], [2100.0, 900.0]), 0.5, take.time(0.08)).ringing(0.7, 0.14)
}
