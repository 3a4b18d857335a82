//! How each event sounds. Like the picture, it comes from the viewer's view alone, so a blip makes no sound of its own.

use crate::battle::{Event, ObjectiveChange, View, WoundResult};
use crate::content::{DoorState, Kind, KindTrait, WeaponTrait};
use crate::sound::Sound;

/// A creature's cry tells what it can do, so a level's own strains have theirs too.
fn cry(kind: &Kind) -> Sound {
    match kind {
        _ if kind.on_death.blast.is_some() => Sound::Gurgle,
        _ if kind.on_death.spawn.or(kind.each_round.spawn).is_some() => Sound::Groan,
        _ if kind.each_round.heal > 0 => Sound::Hiss,
        _ if kind.weapon.is_some() => Sound::Rattle,
        _ => Sound::Screech,
    }
}

/// `view` is as it was before the event.
pub(super) fn noise_of(view: &View, event: &Event) -> Option<Sound> {
    let catalogue = &view.level.catalogue;
    let by_kind = |kind, [creature, machine, person]: [Sound; 3]| match catalogue.kind(kind) {
        kind if kind.is(KindTrait::Creature) => creature,
        kind if kind.is(KindTrait::Machine) => machine,
        _ => person,
    };
    Some(match *event {
        Event::Moved { figure, .. } => by_kind(view.figure(figure)?.kind, [Sound::Skitter, Sound::Clank, Sound::Step]),
        Event::Fell { figure, .. } => by_kind(view.figure(figure)?.kind, [Sound::Squelch, Sound::Wreck, Sound::Fall]),
        Event::Revealed { ref profile, .. } => {
            by_kind(profile.kind, [cry(catalogue.kind(profile.kind)), Sound::Clank, Sound::Step])
        }
        Event::Shot { figure, .. } => match catalogue.weapon(view.figure(figure)?.weapon?.id) {
            gun if gun.is(WeaponTrait::Natural) => Sound::Spit,
            gun if gun.is(WeaponTrait::Heavy) => Sound::Cannon,
            gun if gun.damage.max() <= 12 => Sound::Pistol,
            gun if gun.is(WeaponTrait::Close) => Sound::Shotgun,
            _ => Sound::Rifle,
        },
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
