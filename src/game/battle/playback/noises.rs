//! How each event sounds. Like the picture, it comes from the viewer's view alone, so a blip makes no sound of its own.

use crate::battle::{Event, ObjectiveChange, View, WoundResult};
use crate::board::Square;
use crate::content::{DoorState, Kind, KindTrait, Weapon, WeaponTrait};
use crate::sound::Sound;

/// A sound, and the square that it comes from. One with none is in the player's ears.
pub struct Noise {
    pub sound: Sound,
    pub at: Option<Square>,
}

impl From<Sound> for Noise {
    fn from(sound: Sound) -> Self {
        Self { sound, at: None }
    }
}

/// Where an event happens, if it is in one place.
pub(super) fn place_of(view: &View, event: &Event) -> Option<Square> {
    match *event {
        Event::Moved { to: at, .. }
        | Event::Door { at, .. }
        | Event::DoorStruck { at, .. }
        | Event::Blast { at, .. }
        | Event::Gas { at, .. }
        | Event::NestRoll { at, .. }
        | Event::NestPlaced { at, .. }
        | Event::Hatched { at, .. }
        | Event::Spawned { at, .. } => Some(at),
        Event::Revealed { ref profile, .. }
        | Event::Arrived { ref profile, .. }
        | Event::PatchedUp { ref profile, .. } => Some(profile.at),
        Event::Shot { figure, .. }
        | Event::Fight { figure, .. }
        | Event::Throw { figure, .. }
        | Event::Flame { figure, .. }
        | Event::Fell { figure, .. }
        | Event::Suit { figure, .. }
        | Event::Healed { figure, .. }
        | Event::WoundRoll { target: figure, .. } => view.figure(figure).map(|figure| figure.at),
        _ => None,
    }
}

/// A creature's cry tells what it can do, so a level's own strains have theirs too.
fn cry(kind: &Kind) -> Sound {
    if kind.on_death.blast.is_some() {
        Sound::Gurgle
    } else if kind.on_death.spawn.is_some() || kind.each_round.spawn.is_some() {
        Sound::Groan
    } else if kind.each_round.heal > 0 {
        Sound::Hiss
    } else if kind.weapon.is_some() {
        Sound::Rattle
    } else {
        Sound::Screech
    }
}

fn footstep(kind: &Kind) -> Sound {
    if kind.is(KindTrait::Creature) {
        Sound::Skitter
    } else if kind.is(KindTrait::Machine) {
        Sound::Clank
    } else {
        Sound::Step
    }
}

fn death(kind: &Kind) -> Sound {
    if kind.is(KindTrait::Creature) {
        Sound::Squelch
    } else if kind.is(KindTrait::Machine) {
        Sound::Wreck
    } else {
        Sound::Fall
    }
}

fn gunshot(gun: &Weapon) -> Sound {
    if gun.is(WeaponTrait::Natural) {
        Sound::Spit
    } else if gun.is(WeaponTrait::Heavy) {
        Sound::Cannon
    } else if gun.damage.max() <= 12 {
        Sound::Pistol
    } else if gun.is(WeaponTrait::Close) {
        Sound::Shotgun
    } else {
        Sound::Rifle
    }
}

/// `view` is as it was before the event.
pub(super) fn noises_of(view: &View, event: &Event) -> impl Iterator<Item = Noise> + use<> {
    let own = sound_of(view, event).map(|sound| Noise { sound, at: place_of(view, event) });
    let is_a_bullet = own.as_ref().is_some_and(|noise| noise.sound != Sound::Spit);
    let miss = match *event {
        Event::Shot { target, roll, .. } if !roll.hit && is_a_bullet => view.figure(target),
        _ => None,
    };
    own.into_iter().chain(miss.map(|target| Noise { sound: Sound::Whine, at: Some(target.at) }))
}

fn sound_of(view: &View, event: &Event) -> Option<Sound> {
    let catalogue = &view.level.catalogue;
    Some(match *event {
        Event::Moved { figure, .. } => footstep(view.kind(view.figure(figure)?)),
        Event::Fell { figure, .. } => death(view.kind(view.figure(figure)?)),
        Event::Revealed { ref profile, .. } => {
            let kind = view.kind(profile);
            if kind.is(KindTrait::Creature) { cry(kind) } else { footstep(kind) }
        }
        Event::Shot { figure, .. } => gunshot(catalogue.weapon(view.figure(figure)?.weapon?.id)),
        Event::Fight { .. } => Sound::Blow,
        Event::WoundRoll { result: WoundResult::ArmourSave, .. } => Sound::Ricochet,
        Event::Throw { .. } => Sound::Throw,
        Event::Blast { weapon, .. } if catalogue.weapon(weapon).is(WeaponTrait::Natural) => Sound::Burst,
        Event::Spawned { placed: 1.., .. } => Sound::Hatch,
        Event::Healed { .. } => Sound::Hiss,
        Event::Blast { weapon, .. } if catalogue.weapon(weapon).is(WeaponTrait::NeedsAir) => Sound::Flame,
        Event::Blast { .. } | Event::NestRoll { destroyed: true, .. } => Sound::Explosion,
        Event::Flame { .. } => Sound::Flame,
        Event::Gas { .. } | Event::Suit { .. } => Sound::Gas,
        Event::Door { state: DoorState::Open | DoorState::Closed, .. } => Sound::Door,
        Event::Door { state: DoorState::Sealed | DoorState::Welded | DoorState::Locked, .. } => Sound::Seal,
        Event::DoorStruck { .. } => Sound::Batter,
        Event::Hatched { placed: 1.., .. } | Event::NestPlaced { .. } => Sound::Hatch,
        Event::Breach(_) | Event::Wave { .. } | Event::Countdown(_) => Sound::Alarm,
        Event::ConsoleUsed { .. } | Event::ObjectiveRevealed { .. } => Sound::Chime,
        Event::CounterTaken { .. } | Event::Banked { .. } | Event::Message { .. } | Event::Rescue { .. } => {
            Sound::Chime
        }
        Event::Objective { change: ObjectiveChange::Done, .. } => Sound::Chime,
        Event::FateBurnt { .. } => Sound::Fate,
        Event::Over(outcome) if outcome.winner == Some(view.side) => Sound::Victory,
        Event::Over(_) => Sound::Defeat,
        _ => return None,
    })
}
