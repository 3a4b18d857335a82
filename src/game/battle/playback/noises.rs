//! How each event sounds. Like the picture, it comes from the viewer's view alone, so a blip makes no sound of its own.

use crate::battle::{Event, ObjectiveChange, View, WoundResult};
use crate::content::{DoorState, Kind, KindTrait, Weapon, WeaponTrait};
use crate::sound::Sound;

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
pub(super) fn noise_of(view: &View, event: &Event) -> Option<Sound> {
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
