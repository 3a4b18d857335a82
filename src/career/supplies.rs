//! Buying one thing for each of the party who lacks it.

use super::{Career, Corporation, Member, Personal};
use crate::content::Kit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Supply {
    Grenades,
    /// A suit that is damaged is mended instead.
    Suits,
    Mending,
}

impl Career {
    /// What a member needs of a supply, if the store has it.
    fn need(&self, corporation: usize, member: &Member, supply: Supply) -> Option<Personal> {
        let buy = |is_wanted| self.first_in_store(corporation, is_wanted).map(Personal::Buy);
        match supply {
            Supply::Grenades if member.recruit.gear.is_empty() => buy(Kit::is_gear as fn(Kit) -> bool),
            Supply::Suits if member.recruit.suit == 0 => buy(Kit::is_suit),
            Supply::Suits | Supply::Mending if member.is_damaged => Some(Personal::Mend),
            _ => None,
        }
    }

    /// The corporation once it has bought as much as its money and its shuttle allow, or why it can buy none.
    pub(super) fn supplied(&self, corporation: usize, supply: Supply) -> Result<Corporation, String> {
        let before = &self.corporations[corporation];
        let mut own = before.clone();
        let mut room = self.shuttle(corporation) - own.party_points(&self.rules);
        let mut refusal = "Nobody who is going needs it".to_owned();
        for id in before.party().map(|member| member.id) {
            // A new suit on damaged kit still needs mending.
            while let Some(member) = own.member(id)
                && let Some(personal) = self.need(corporation, member, supply)
            {
                let weight = if let Personal::Buy(kit) = personal { kit.points(&self.rules.catalogue) } else { 0 };
                refusal = match self.price(&own, member, personal) {
                    Err(why) => why,
                    Ok(cost) if cost > own.money.max(0) => "You cannot afford it".into(),
                    Ok(_) if weight > room.max(0) => "The shuttle has no room for it".into(),
                    Ok(cost) => {
                        own.carry_out(id, personal, cost, self.week);
                        room -= weight;
                        continue;
                    }
                };
                break;
            }
        }
        if own == *before { Err(refusal) } else { Ok(own) }
    }
}
