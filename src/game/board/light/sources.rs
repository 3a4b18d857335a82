//! What gives light in a scene. All of it comes from the seat's view, so a blip gives none.

use bevy::prelude::*;

use super::mood::{COLD, Mood};
use crate::art::noise;
use crate::battle::{Figure, View};
use crate::board::{SectionId, Square};
use crate::content::KindTrait;
use crate::game::board::beam::Beam;
use crate::game::board::growth::heartbeat;
use crate::game::board::scene::Scene;
use crate::game::board::{Animation, SQUARE, centre_of};

const TORCH_RANGE: f32 = 9.0;
const TORCH_SPREAD: f32 = 0.44;
/// Of a hundred lamps, so many are dead, and so many more are failing.
const DEAD_LAMPS: u32 = 38;
const FAILING_LAMPS: u32 = 28;

/// A lamp on a wall, and the square that it faces.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub wall: Square,
    pub faces: Square,
}

/// An even light over a room.
pub struct Wash {
    pub room: SectionId,
    pub colour: Vec3,
}

/// Shots, blasts and flames. `share` softens them.
pub fn flashes(scene: &Scene, share: f32) -> impl Iterator<Item = Beam> {
    scene.effects.iter().filter_map(Animation::beam).map(move |beam| Beam { colour: beam.colour * share, ..beam })
}

/// Torches, and the glow of machines and inhabitants.
pub fn carried(scene: &Scene, mood: &Mood, now: f32) -> Vec<Beam> {
    let view = &scene.view;
    let mut beams = Vec::new();
    for figure in view.figures.iter().filter(|figure| !figure.blip) {
        let Some(pose) = scene.poses.get(&figure.id) else { continue };
        let kind = view.kind(figure);
        if kind.is(KindTrait::Creature) {
            continue;
        }
        if figure.side.is_team() {
            let facing = pose.facing + wander(figure, now + pose.quirk * 9.0);
            let torch = Beam::new(pose.at, mood.torches * 1.9, TORCH_RANGE);
            beams.push(torch.aimed(facing, TORCH_SPREAD));
        } else if kind.is(KindTrait::Machine) {
            let facing = pose.facing + pose.scan(now);
            beams.push(Beam::new(pose.at, Beam::ALARM * 3.0, 5.0).aimed(facing, 0.26));
        } else {
            beams.push(Beam::new(pose.at, mood.lamps * 0.6, 1.9));
        }
    }
    // A torch that has been dropped lies where it rolled.
    for fallen in view.lying() {
        let torch = Beam::new(centre_of(fallen.at), mood.torches * 1.4, 4.0);
        beams.push(torch.aimed(noise(fallen.at, 23) as f32, TORCH_SPREAD));
    }
    beams
}

/// How far a torch strays from its bearer's facing. One on watch holds it still, and one in a panic cannot.
fn wander(bearer: &Figure, now: f32) -> f32 {
    if bearer.panicked {
        0.4 * (now * 3.1).sin() + 0.12 * (now * 11.0).sin()
    } else if bearer.watching {
        0.015 * (now * 1.3).sin()
    } else {
        0.1 * (now * 0.7).sin() + 0.03 * (now * 1.9).sin()
    }
}

/// Nests, embers, consoles and the alarm's beacons.
pub fn fixed(scene: &Scene, now: f32) -> Vec<Beam> {
    let view = &scene.view;
    let mut beams = Vec::new();
    for nest in &view.nests {
        let colour = Vec3::new(1.0, 0.16, 0.9) * (0.9 + 1.1 * heartbeat(nest.at, now));
        beams.push(Beam::new(centre_of(nest.at), colour, 4.5));
    }
    for ember in &scene.embers {
        beams.push(Beam::new(ember.at, Beam::FIRE * 2.4 * ember.flicker(now), 2.8));
    }
    for console in view.progress.consoles.iter().filter(|console| !console.used) {
        beams.push(Beam::new(centre_of(console.at), COLD * 1.5, 2.5));
    }
    for at in alarms(view) {
        for facing in [now * 2.2, now * 2.2 + std::f32::consts::PI] {
            beams.push(Beam::new(centre_of(at), Beam::ALARM * 4.0, 6.0).aimed(facing, 0.6));
        }
    }
    beams
}

fn alarms(view: &View) -> impl Iterator<Item = Square> {
    view.progress.alarm.iter().flat_map(|alarm| &alarm.at).copied()
}

/// Red where the alarm is about to bring defenders, and blue where the air has gone or is going.
pub fn washes(view: &View, now: f32) -> Vec<Wash> {
    let red = Beam::ALARM * (0.75 + 0.3 * (now * 3.0).sin());
    let alarmed = alarms(view).filter_map(|at| view.deck().section_at(at)).map(|room| Wash { room, colour: red });
    let airless = view.hazards.breaches.iter().map(|breach| Wash { room: breach.section, colour: COLD * 0.55 });
    alarmed.chain(airless).collect()
}

impl Lamp {
    /// `None` if it is dead. All turn red while a countdown runs.
    pub fn beam(self, view: &View, mood: &Mood, now: f32) -> Option<Beam> {
        let lot = noise(self.wall, 24).checked_sub(DEAD_LAMPS)?;
        let room = view.deck().section_at(self.faces);
        let colour = if !view.progress.countdowns.is_empty() {
            Beam::ALARM * (1.2 + 0.5 * (now * 3.0).sin())
        } else if room.is_some_and(|room| view.hazards.breach_of(room).is_some()) {
            COLD
        } else {
            mood.lamps
        };
        let power = if lot < FAILING_LAMPS { sputter(now + lot as f32 * 1.7) } else { 1.0 };
        let at = centre_of(self.faces).move_towards(centre_of(self.wall), 0.45 * SQUARE);
        Some(Beam::new(at, colour * 1.7 * power, 3.4))
    }
}

/// Mostly on, with a stutter every few seconds: under three dips a second, which is safe to look at.
fn sputter(now: f32) -> f32 {
    let is_failing = (now * 1.1).sin() + (now * 0.47).sin() > 0.9;
    if is_failing && (now * 16.0).sin() > -0.2 { 0.25 } else { 0.85 }
}
