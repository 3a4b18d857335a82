//! Which gun each of a party comes home with. Every one is a gun that somebody held or left aboard, so none is made.

use std::collections::BTreeMap;

use super::BattleReport;
use crate::battle::{Event, Figure, Presence};
use crate::content::{Catalogue, CrewId, Recruit, WeaponId, WeaponTrait};

/// The weapons that lie on the floor when a battle ends. Parties that shared the battle share these.
pub struct LooseGuns(Vec<WeaponId>);

impl BattleReport {
    pub fn loose_guns(&self) -> LooseGuns {
        let mut lying = Vec::new();
        for event in &self.events {
            match event {
                Event::WeaponDropped { weapon, .. } => lying.push(weapon.id),
                Event::WeaponTaken { weapon, .. } => {
                    take(&mut lying, weapon.id);
                }
                _ => {}
            }
        }
        LooseGuns(lying)
    }

    /// Each keeps the gun in its hands, if `catalogue` has it. One who has none takes back the gun that it went with,
    /// if that still lies aboard, or else any other that the party brought and left lying.
    pub fn guns_home(
        &self,
        party: &[(CrewId, &Recruit)],
        catalogue: &Catalogue,
        loose: &mut LooseGuns,
    ) -> BTreeMap<CrewId, Option<WeaponId>> {
        let mut guns = BTreeMap::new();
        let mut unarmed = Vec::new();
        let mut unclaimed: Vec<_> = party.iter().filter_map(|(_, recruit)| recruit.weapon).collect();
        for &(id, recruit) in party {
            let gun = self.member(id).map_or(recruit.weapon, |figure| in_hand(figure, recruit, catalogue));
            guns.insert(id, gun);
            match gun {
                Some(gun) => _ = take(&mut unclaimed, gun),
                None => unarmed.push((id, recruit.weapon)),
            }
        }
        unclaimed.retain(|&gun| take(&mut loose.0, gun));

        let mut waiting = Vec::new();
        for (id, own) in unarmed {
            match own {
                Some(gun) if take(&mut unclaimed, gun) => {
                    guns.insert(id, own);
                }
                Some(_) => waiting.push(id),
                None => {}
            }
        }
        for id in waiting {
            guns.insert(id, unclaimed.pop());
        }
        guns
    }
}

/// The fallen have dropped theirs, unless it was empty. What a kind is born with is no gun of its own.
fn in_hand(figure: &Figure, went_as: &Recruit, catalogue: &Catalogue) -> Option<WeaponId> {
    let arm = figure.weapon?;
    let weapon = catalogue.weapons.get(&arm.id)?;
    if weapon.is(WeaponTrait::Natural) {
        return went_as.weapon;
    }
    let is_born_with = went_as.weapon.is_none() && catalogue.kind(went_as.kind).weapon == Some(arm.id);
    let is_dropped = figure.presence == Presence::Fallen && arm.is_loaded();
    (!is_born_with && !is_dropped).then_some(arm.id)
}

/// Removes one like it, and says whether there was one.
fn take(guns: &mut Vec<WeaponId>, wanted: WeaponId) -> bool {
    let place = guns.iter().position(|&gun| gun == wanted);
    place.map(|place| guns.swap_remove(place)).is_some()
}
