//! What can be decided about one member of a crew, and what it costs.

use serde::{Deserialize, Serialize};

use super::corporation::{Corporation, Gone, Member, Parting};
use super::refusal::{CareerRefusal, refuse_if};
use super::report::Account;
use super::view::CareerView;
use crate::battle::CHARACTERS;
use crate::content::{CareerRules, CrewId, Kit, Name};

/// One who is marked after the start has only this many Fate Points.
const LATE_FATE: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Personal {
    Send(bool),
    Buy(Kit),
    /// A piece of gear, by index.
    Sell(usize),
    Mend,
    /// Heals a hurt, or a week of a wound.
    Treat,
    Learn(usize),
    MarkByFate,
    Rename(Name),
    Dismiss,
}

/// Old kit goes back to the store for half its price.
fn trade_in(kit: Kit, rules: &CareerRules) -> i32 {
    kit.points(&rules.catalogue) / 2
}

impl CareerView {
    pub(super) fn price(&self, own: &Corporation, member: &Member, personal: Personal) -> Result<i32, CareerRefusal> {
        let rules = &*self.rules;
        match personal {
            Personal::Send(is_going) => {
                refuse_if(is_going && !member.is_fit(), CareerRefusal::LaidUp)?;
                Ok(0)
            }
            Personal::Buy(kit) => self.price_of_kit(own, member, kit),
            Personal::Sell(index) => {
                let &gear = member.recruit.gear.get(index).ok_or(CareerRefusal::NothingToSell)?;
                Ok(-trade_in(Kit::Gear(gear), rules))
            }
            Personal::Mend => {
                refuse_if(!member.is_damaged, CareerRefusal::NotDamaged)?;
                Ok(rules.money.mending)
            }
            Personal::Treat => {
                refuse_if(member.is_fit() && !member.is_hurt, CareerRefusal::Healthy)?;
                Ok(rules.money.clinic)
            }
            Personal::Learn(knack) => {
                let is_offered = member.offers.first().is_some_and(|offer| offer.contains(&knack));
                refuse_if(!is_offered, CareerRefusal::KnackNotOffered)?;
                Ok(0)
            }
            Personal::MarkByFate => {
                refuse_if(member.recruit.fate_points.is_some(), CareerRefusal::AlreadyMarked)?;
                let marked = own.crew.iter().filter(|one| one.recruit.fate_points.is_some()).count();
                refuse_if(marked >= CHARACTERS, CareerRefusal::MostMarked)?;
                Ok(0)
            }
            Personal::Rename(name) => {
                self.may_rename(member, name)?;
                Ok(0)
            }
            Personal::Dismiss => {
                refuse_if(own.crew.len() == 1, CareerRefusal::LastOfCrew)?;
                Ok(0)
            }
        }
    }

    fn price_of_kit(&self, own: &Corporation, member: &Member, kit: Kit) -> Result<i32, CareerRefusal> {
        let rules = &*self.rules;
        let recruit = &member.recruit;
        let listings = rules.store.iter().filter(|stock| stock.kit == kit);
        let needed = listings.map(|stock| stock.finds).min().ok_or(CareerRefusal::NotForSale)?;
        refuse_if(needed > own.finds, CareerRefusal::TooFewFinds { needed, found: own.finds })?;
        let replaced = match kit {
            Kit::Gear(_) => {
                refuse_if(recruit.gear.len() >= member.gear_slots(rules), CareerRefusal::GearFull)?;
                None
            }
            Kit::Weapon(_) => recruit.weapon.map(Kit::Weapon),
            Kit::Armour(_) => Some(Kit::Armour(recruit.armour)),
            Kit::Suit(_) => Some(Kit::Suit(recruit.suit)),
        };
        refuse_if(replaced == Some(kit), CareerRefusal::AlreadyHeld)?;
        Ok(kit.points(&rules.catalogue) - replaced.map_or(0, |old| trade_in(old, rules)))
    }

    /// A seat's view lacks the others' applicants, so it may allow a name that the career refuses.
    fn may_rename(&self, member: &Member, name: Name) -> Result<(), CareerRefusal> {
        refuse_if(name.as_str().trim().is_empty(), CareerRefusal::EmptyName)?;
        let is_own = member.recruit.names().any(|known| known == name);
        let mut taken = self.corporations.iter().flat_map(Corporation::names);
        refuse_if(!is_own && taken.any(|known| known == name), CareerRefusal::NameTaken)
    }
}

impl Corporation {
    pub(super) fn carry_out(&mut self, id: CrewId, personal: Personal, cost: i32, week: i32) {
        let account = if personal == Personal::Treat { Account::Care } else { Account::Kit };
        self.book(account, -cost);
        let Some(place) = self.crew.iter().position(|member| member.id == id) else { return };
        let member = &mut self.crew[place];
        match personal {
            Personal::Send(is_going) => member.is_going = is_going,
            Personal::Buy(Kit::Weapon(weapon)) => member.recruit.weapon = Some(weapon),
            Personal::Buy(Kit::Gear(gear)) => member.recruit.gear.push(gear),
            Personal::Buy(Kit::Armour(value)) => member.recruit.armour = value,
            Personal::Buy(Kit::Suit(value)) => member.recruit.suit = value,
            Personal::Sell(index) => {
                member.recruit.gear.remove(index);
            }
            Personal::Mend => member.is_damaged = false,
            Personal::Treat => member.heal_for_a_week(),
            Personal::Learn(knack) => {
                member.offers.remove(0);
                member.knacks.push(knack);
            }
            Personal::MarkByFate => member.recruit.fate_points = Some(LATE_FATE),
            Personal::Rename(name) => member.recruit.rename(Some(name)),
            Personal::Dismiss => {
                let member = self.crew.remove(place);
                self.gone.push(Gone { member, how: Parting::Dismissed, week, wreck: String::new() });
            }
        }
    }
}
