//! Buying one thing for each of the party who lacks it.

use serde::{Deserialize, Serialize};

use super::corporation::{Corporation, Member};
use super::ids::CorporationId;
use super::personal::Personal;
use super::refusal::{CareerRefusal, refuse_if};
use super::view::CareerView;
use crate::content::{CrewId, Kit};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    Grenades,
    /// A suit that is damaged is mended instead.
    Suits,
    Mending,
}

impl CareerView {
    /// What a member needs of a supply, if the store has it.
    fn need(&self, corporation: CorporationId, member: &Member, supply: Supply) -> Option<Personal> {
        let buy = |is_wanted: fn(Kit) -> bool| self.first_in_store(corporation, is_wanted).map(Personal::Buy);
        match supply {
            Supply::Grenades if member.recruit.gear.is_empty() => buy(Kit::is_gear),
            Supply::Suits if member.recruit.suit == 0 => buy(Kit::is_suit),
            Supply::Suits | Supply::Mending if member.is_damaged => Some(Personal::Mend),
            _ => None,
        }
    }

    /// The corporation once it has bought as much as its money and its shuttle allow, or why it can buy none.
    pub(super) fn supplied(&self, corporation: CorporationId, supply: Supply) -> Result<Corporation, CareerRefusal> {
        let before = &self.corporations[corporation];
        let mut own = before.clone();
        let mut room = self.shuttle(corporation) - own.party_points(&self.rules);
        let mut refusal = CareerRefusal::SupplyNotNeeded;
        for member in before.party() {
            if let Err(why) = self.supply_member(corporation, &mut own, member.id, supply, &mut room) {
                refusal = why;
            }
        }
        if own == *before { Err(refusal) } else { Ok(own) }
    }

    /// What is bought before a refusal stays bought, and takes of the shuttle's `room`.
    fn supply_member(
        &self,
        corporation: CorporationId,
        own: &mut Corporation,
        id: CrewId,
        supply: Supply,
        room: &mut i32,
    ) -> Result<(), CareerRefusal> {
        // A new suit on damaged kit still needs mending.
        while let Some(member) = own.member(id)
            && let Some(personal) = self.need(corporation, member, supply)
        {
            let cost = self.price(own, member, personal)?;
            let weight = if let Personal::Buy(kit) = personal { kit.points(&self.rules.catalogue) } else { 0 };
            refuse_if(cost > own.money.max(0), CareerRefusal::SupplyTooDear)?;
            refuse_if(weight > (*room).max(0), CareerRefusal::SupplyTooHeavy)?;
            own.carry_out(id, personal, cost, self.week);
            *room -= weight;
        }
        Ok(())
    }
}
