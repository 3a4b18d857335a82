//! What each sound is made of. Weapons, bodies and the ship are here.

use super::synth::Wave;
use super::take::Take;
use super::{Sound, beds, creatures, music, signals};

/// A crack of noise over a falling thump, then the action working, and the corridor's answer.
fn gunshot(take: &Take, seconds: f32, crack: f32, thump: f32) -> Wave {
    let body = take.tone(seconds * 0.6, [thump, thump / 3.0]).struck(4.0);
    let report = take.noise(seconds, [crack, crack / 8.0]).struck(4.0).with(body, 0.5, 0.0).harsh(5.0);
    report.with(take.metal(0.07, 5.0 * thump), 0.15, take.time(seconds * 0.7)).ringing(0.25 + seconds, 0.15)
}

fn explosion(take: &Take) -> Wave {
    let thump = take.tone(0.7, [90.0, 32.0]).struck(3.0);
    let debris = take.scatter(0.8, 6, |size| take.metal(0.08, 800.0 * size));
    let blast = take.noise(1.4, [3400.0, 90.0]).wandering(25.0, 0.3, take.seed()).struck(2.5);
    blast.with(thump, 0.45, 0.0).harsh(5.0).with(debris, 0.12, take.time(0.3)).ringing(0.5, 0.12)
}

fn flame(take: &Take, seconds: f32) -> Wave {
    let sparks = take.scatter(seconds, 12, |size| take.air(0.015, [3000.0 * size; 2], 1.0).struck(3.0));
    let jet = take.noise(seconds, [600.0, 2000.0]).wandering(28.0, 0.4, take.seed());
    jet.with(take.noise(seconds, [170.0; 2]), 0.7, 0.0).with(sparks, 0.3, 0.0).harsh(2.0).swelling()
}

fn blow(take: &Take) -> Wave {
    let thud = take.tone(0.16, [170.0, 65.0]).with(take.noise(0.16, [2400.0, 300.0]), 1.3, 0.0).struck(3.0).harsh(3.0);
    take.air(0.12, [700.0, 2800.0], 1.5).swelling().with(thud, 2.0, take.time(0.09)).ringing(0.25, 0.08)
}

/// The heel, the toe, and the deck plate under them.
fn step(take: &Take) -> Wave {
    let heel = take.noise(0.07, [1100.0, 250.0]).with(take.tone(0.07, [125.0, 75.0]), 0.6, 0.0).struck(4.0);
    let toe = take.air(0.05, [1500.0, 900.0], 1.0).struck(3.0);
    heel.with(take.metal(0.13, 240.0), 0.2, 0.0).with(toe, 0.3, take.time(0.055)).ringing(0.18, 0.07)
}

fn clank(take: &Take) -> Wave {
    let servo = take.buzz(0.09, [420.0, 640.0], 0.01).dulled([1800.0; 2]).swelling();
    take.metal(0.16, 310.0).with(servo, 0.14, take.time(0.04)).ringing(0.18, 0.07)
}

fn door(take: &Take) -> Wave {
    let motor = take.buzz(0.26, [80.0, 135.0], 0.02).dulled([700.0; 2]).swelling();
    let slide = take.air(0.28, [3800.0, 800.0], 0.8).swelling().with(motor, 0.4, 0.0);
    slide.with(take.metal(0.22, 140.0), 0.9, take.time(0.24)).ringing(0.3, 0.08)
}

fn seal(take: &Take) -> Wave {
    let bolts = take.scatter(0.22, 3, |size| take.metal(0.09, 420.0 * size));
    let shut = take.metal(0.6, 88.0).with(take.air(0.5, [6000.0, 2500.0], 1.0).struck(3.0), 0.4, take.time(0.08));
    shut.with(bolts, 0.4, take.time(0.12)).harsh(1.5).ringing(0.4, 0.1)
}

fn wreck(take: &Take) -> Wave {
    let motor = take.buzz(0.5, [520.0, 50.0], 0.05).dulled([3000.0, 400.0]).wandering(40.0, 0.7, take.seed());
    let parts = take.scatter(0.4, 4, |size| take.metal(0.22, 260.0 * size));
    motor.struck(1.0).with(parts, 0.7, take.time(0.2)).ringing(0.3, 0.1)
}

/// The knees, the body, and the kit.
fn fall(take: &Take) -> Wave {
    let thud = || take.tone(0.25, [115.0, 48.0]).with(take.noise(0.25, [900.0, 180.0]), 1.2, 0.0).struck(3.0);
    let kit = take.scatter(0.25, 3, |size| take.metal(0.09, 650.0 * size));
    thud().with(thud(), 1.4, take.time(0.16)).with(kit, 0.35, take.time(0.22)).harsh(1.3).ringing(0.3, 0.08)
}

/// The plate gives, and the air howls out and thins to nothing.
fn decompression(take: &Take) -> Wave {
    let howl = take.air(1.9, [1700.0, 380.0], 9.0);
    let gale = take.noise(1.9, [7000.0, 300.0]).with(howl, 0.7, 0.0).wandering(14.0, 0.3, take.seed());
    let gale = gale.shaped(|seconds, share| (seconds / 0.12).min(1.0) * (1.0 - share));
    take.metal(0.6, 75.0).with(gale, 1.3, take.time(0.04)).harsh(2.0)
}

fn whine(take: &Take) -> Wave {
    let slug = take.air(0.38, [4200.0, 1300.0], 22.0).trembling(75.0, 0.4).struck(1.2);
    take.metal(0.08, 900.0).with(slug, 0.9, take.time(0.015)).ringing(0.25, 0.1)
}

fn pyre(take: &Take) -> Wave {
    let scream = take.throat(1.4, [1300.0, 300.0], [3000.0, 700.0]);
    flame(take, 2.0).with(scream, 0.4, 0.1).with(signals::melody(&[293.7, 440.0, 587.3], 0.2, 0.9), 0.25, 1.0)
}

pub fn of(sound: Sound, take: &Take) -> Wave {
    match sound {
        Sound::Pistol => gunshot(take, 0.17, 5200.0, 260.0),
        Sound::Rifle => gunshot(take, 0.26, 7500.0, 190.0),
        Sound::Shotgun => gunshot(take, 0.38, 3600.0, 130.0),
        Sound::Cannon => gunshot(take, 0.5, 2400.0, 95.0),
        Sound::Throw => take.air(0.3, [450.0, 1700.0], 2.0).swelling().with(take.metal(0.05, 1700.0), 0.4, 0.0),
        Sound::Explosion => explosion(take),
        Sound::Flame => flame(take, 0.8),
        Sound::Gas => take.air(1.0, [6500.0, 3000.0], 0.8).swelling().with(take.metal(0.06, 500.0), 0.6, 0.0),
        Sound::Blow => blow(take),
        Sound::Ricochet => take.metal(0.26, 1100.0).harsh(2.0).ringing(0.25, 0.1),
        Sound::Step => step(take),
        Sound::Skitter => creatures::skitter(take),
        Sound::Clank => clank(take),
        Sound::Door => door(take),
        Sound::Seal => seal(take),
        Sound::Batter => take.scatter(0.3, 2, |size| take.metal(0.4, 125.0 * size)).harsh(3.0).ringing(0.45, 0.12),
        Sound::Screech => creatures::screech(take),
        Sound::Spit => creatures::spit(take),
        Sound::Rattle => creatures::rattle(take),
        Sound::Gurgle => creatures::gurgle(take),
        Sound::Burst => creatures::burst(take),
        Sound::Hiss => creatures::hiss(take),
        Sound::Groan => creatures::groan(take),
        Sound::Hatch => creatures::hatch(take),
        Sound::Squelch => creatures::squelch(take),
        Sound::Wreck => wreck(take),
        Sound::Fall => fall(take),
        Sound::Alarm => signals::alarm(),
        Sound::Chime => signals::melody(&[880.0, 1318.5], 0.08, 0.35),
        Sound::Fate => signals::melody(&[587.3, 880.0, 1244.5, 1760.0], 0.06, 0.7),
        Sound::Victory => signals::cadence(&[293.7, 440.0, 587.3, 740.0, 880.0], 0.16, 1.3, 146.8),
        Sound::Defeat => signals::cadence(&[293.7, 233.1, 220.0, 146.8], 0.34, 1.5, 73.4),
        Sound::Knell => take.metal(2.6, 110.0).with(signals::bell(2.2, 55.0), 0.4, 0.0).echoing(0.23),
        Sound::Roar => creatures::roar(take),
        Sound::Pyre => pyre(take),
        Sound::Radio => signals::radio(take),
        Sound::Click => signals::click(take),
        Sound::Sting => signals::sting(take),
        Sound::Relief => signals::cadence(&[392.0, 440.0, 587.3], 0.14, 0.8, 146.8),
        Sound::Decompression => decompression(take),
        Sound::Whine => whine(take),
        Sound::Music(layer) => music::layer(layer),
        Sound::Hum => beds::hum(take),
        Sound::Wind => beds::wind(take),
        Sound::Tracker(pace) => signals::tracker(pace),
    }
}
