//! How each event sounds. Like the picture, it comes from the viewer's view alone, so a blip makes no sound of its own.

use crate::battle::{Event, ObjectiveChange, View, WoundResult};
use crate::content::{DoorState, KindTrait, WeaponTrait};
use crate::sound::Sound;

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
        Event::Revealed { ref profile, .. } => by_kind(profile.kind, [Sound::Screech, Sound::Clank, Sound::Step]),
        Event::Shot { figure, .. } => match catalogue.weapon(view.figure(figure)?.weapon?.id) {
            gun if gun.is(WeaponTrait::Heavy) => Sound::Cannon,
            gun if gun.damage.max() <= 12 => Sound::Pistol,
            gun if gun.is(WeaponTrait::Close) => Sound::Shotgun,
            _ => Sound::Rifle,
        },
        Event::Fight { .. } => Sound::Blow,
        Event::WoundRoll { result: WoundResult::ArmourSave, .. } => Sound::Ricochet,
        Event::Throw { .. } => Sound::Throw,
        Event::Blast { weapon, .. } if catalogue.weapon(weapon).is(WeaponTrait::NeedsAir) => Sound::Flame,
        Event::Blast { .. } | Event::NestRoll { destroyed: true, .. } => Sound::Explosion,
        Event::Flame { .. } => Sound::Flame,
        Event::Gas { .. } | Event::Suit { .. } => Sound::Gas,
        Event::Door { state: DoorState::Open | DoorState::Closed, .. } => Sound::Door,
        Event::Door { state: DoorState::Sealed | DoorState::Welded, .. } => Sound::Seal,
        Event::DoorStruck { .. } => Sound::Batter,
        Event::Hatched { placed: 1.., .. } | Event::NestPlaced { .. } => Sound::Hatch,
        Event::Breach(_) | Event::Wave { .. } => Sound::Alarm,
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
