//! What each of a party brings home. Every gun is one that somebody held or left aboard, so none is made.

use super::report::BattleReport;
use crate::battle::{Event, Figure, Plight, Presence};
use crate::content::{Catalogue, CrewId, Recruit, WeaponId, WeaponTrait};

/// The weapons that lie on the floor when a battle ends. Parties that shared the battle share these.
pub struct LooseGuns {
    lying: Vec<WeaponId>,
}

impl BattleReport {
    /// A member keeps what is left of its Fate Points, and up to `most_gear` of the gear that it `can_keep`. The fallen
    /// have dropped theirs.
    pub fn bring_kit_home(
        &self,
        id: CrewId,
        recruit: &mut Recruit,
        most_gear: usize,
        can_keep: impl Fn(WeaponId) -> bool,
    ) {
        let Some(figure) = self.member(id) else { return };
        let kept = if figure.presence == Presence::Fallen { 0 } else { most_gear };
        recruit.fate_points = figure.fate_points;
        recruit.gear = figure.gear.iter().map(|arm| arm.id).filter(|&gear| can_keep(gear)).take(kept).collect();
    }

    /// As `bring_kit_home`, where any gear can be kept, and there is always room for as much as the member went with.
    pub fn carry_over(&self, id: CrewId, recruit: &mut Recruit, most_gear: usize) {
        let most_gear = most_gear.max(recruit.gear.len());
        self.bring_kit_home(id, recruit, most_gear, |_| true);
    }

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
        LooseGuns { lying }
    }

    /// Each keeps the gun in its hands, if `catalogue` has it. One who has none takes back the gun that it went with,
    /// if that still lies aboard, or else any other that the party brought and left lying.
    pub fn bring_guns_home<'a>(
        &self,
        party: impl Iterator<Item = (CrewId, &'a mut Recruit)>,
        catalogue: &Catalogue,
        loose: &mut LooseGuns,
    ) {
        let party: Vec<_> = party.collect();
        let mut unclaimed: Vec<_> = party.iter().filter_map(|(_, recruit)| recruit.weapon).collect();
        let mut unarmed = Vec::new();
        for (id, recruit) in party {
            let held = self.member(id).map_or(recruit.weapon, |figure| in_hand(figure, recruit, catalogue));
            if let Some(gun) = held {
                take(&mut unclaimed, gun);
                recruit.weapon = held;
            } else {
                unarmed.push(recruit);
            }
        }
        unclaimed.retain(|&gun| take(&mut loose.lying, gun));

        let mut waiting = Vec::new();
        for recruit in unarmed {
            if let Some(own) = recruit.weapon
                && !take(&mut unclaimed, own)
            {
                waiting.push(recruit);
            }
        }
        for recruit in waiting {
            recruit.weapon = unclaimed.pop();
        }
    }
}

/// The dead have dropped theirs, unless it was empty. What a kind is born with is no gun of its own.
fn in_hand(figure: &Figure, went_as: &Recruit, catalogue: &Catalogue) -> Option<WeaponId> {
    let arm = figure.weapon?;
    let weapon = catalogue.weapons.get(&arm.id)?;
    if weapon.is(WeaponTrait::Natural) {
        return went_as.weapon;
    }
    let is_born_with = went_as.weapon.is_none() && catalogue.kind(went_as.kind).weapon == Some(arm.id);
    let is_dropped =
        figure.presence == Presence::Fallen && arm.is_loaded() && matches!(figure.plight, None | Some(Plight::Dead));
    (!is_born_with && !is_dropped).then_some(arm.id)
}

/// Removes one like it, and says whether there was one.
fn take(guns: &mut Vec<WeaponId>, wanted: WeaponId) -> bool {
    let Some(place) = guns.iter().position(|&gun| gun == wanted) else { return false };
    guns.swap_remove(place);
    true
}
