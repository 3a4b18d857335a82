//! What a corporation can decide between wrecks, what each costs, and why it may be refused.

use super::{Account, Career, CareerPrompt, Corporation, Gone, Member, Parting, Supply};
use crate::battle::CHARACTERS;
use crate::content::{CareerRules, CrewId, Kit, Name, count};

const LARGEST_CREW: usize = 16;
pub(super) const MOST_BERTHS: i32 = 8;
const MOST_UNDONE: usize = 100;
/// One who is marked after the start has only this many Fate Points.
const LATE_FATE: i32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum CareerDecision {
    /// A contract, by index.
    Choose(usize),
    /// An applicant, by index.
    Hire(usize),
    About(CrewId, Personal),
    AllRound(Supply),
    /// Adds a berth to the shuttle.
    Enlarge,
    /// Takes back the last decision of this week.
    Undo,
    /// Each ends the week's planning.
    Launch,
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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

fn unless(is_refused: bool, why: impl Into<String>) -> Result<(), String> {
    if is_refused { Err(why.into()) } else { Ok(()) }
}

/// Old kit goes back to the store for half its price.
fn trade_in(kit: Kit, rules: &CareerRules) -> i32 {
    kit.points(&rules.catalogue) / 2
}

impl Career {
    /// What a decision would cost, in credits, or why it cannot be made.
    pub fn check(&self, corporation: usize, decision: &CareerDecision) -> Result<i32, String> {
        unless(
            !matches!(self.prompt(), CareerPrompt::Plan(planner) if planner == corporation),
            "The shuttle has left",
        )?;
        let own = &self.corporations[corporation];
        let cost = match *decision {
            CareerDecision::Choose(contract) => self.may_bid(corporation, contract).map(|()| 0)?,
            CareerDecision::Rest => 0,
            CareerDecision::Enlarge => unless(own.berths >= MOST_BERTHS, "The shuttle can take no more")
                .map(|()| own.berth_price(&self.rules))?,
            CareerDecision::Hire(index) => {
                unless(own.crew.len() >= LARGEST_CREW, format!("The tug has only {LARGEST_CREW} bunks"))?;
                self.rules.money.signing
                    + self.rules.catalogue.price(own.applicants.get(index).ok_or("Nobody is waiting")?)
            }
            CareerDecision::About(id, personal) => {
                self.price(own, own.member(id).ok_or("There is no such hand")?, personal)?
            }
            CareerDecision::AllRound(supply) => own.money - self.supplied(corporation, supply)?.money,
            CareerDecision::Undo => unless(self.undoable.is_empty(), "Nothing to take back").map(|()| 0)?,
            CareerDecision::Launch => self.may_launch(corporation).map(|()| 0)?,
        };
        unless(cost > own.money.max(0), format!("It costs {cost}, and you have {}", own.money)).map(|()| cost)
    }

    fn may_bid(&self, corporation: usize, contract: usize) -> Result<(), String> {
        unless(!self.chart(corporation).contains(&contract), "It is not on your chart")?;
        let can_be_raced = self.contracts[contract].can_be_raced;
        let is_player = corporation < self.terms.players;
        unless(
            !is_player && !can_be_raced && self.contracts[contract].only_for.is_none(),
            "It is kept for the players",
        )?;
        let is_taken = self.bidders(contract).any(|other| other != corporation);
        unless(is_taken && !(can_be_raced && is_player), "It has room for one team, and is taken")
    }

    fn may_launch(&self, corporation: usize) -> Result<(), String> {
        let own = &self.corporations[corporation];
        let contract = own.contract.ok_or("Choose a contract on the chart")?;
        unless(own.party().count() == 0, "Nobody is going. Choose a party in the quarters")?;
        let over = own.party_points(&self.rules) - self.shuttle(corporation);
        unless(over > 0, format!("The party is {} too many for the shuttle", count(over.max(0) as usize, "point")))?;
        let is_airless = self.needs_suits(corporation, &self.contracts[contract].level);
        let unsuited: Vec<_> = own
            .party()
            .filter(|member| is_airless && member.fielded(&self.rules).suit == 0)
            .map(Member::name)
            .collect();
        unless(!unsuited.is_empty(), format!("There is no air, and no working spacesuit for {}", unsuited.join(", ")))
    }

    pub(super) fn price(&self, own: &Corporation, member: &Member, personal: Personal) -> Result<i32, String> {
        let rules = &*self.rules;
        let recruit = &member.recruit;
        let free = |is_refused, why: &str| unless(is_refused, why).map(|()| 0);
        match personal {
            Personal::Send(is_going) => free(is_going && !member.is_fit(), "Still laid up"),
            Personal::Buy(kit) => {
                let finds = rules
                    .store
                    .iter()
                    .filter(|stock| stock.kit == kit)
                    .map(|stock| stock.finds)
                    .min()
                    .ok_or("It is not for sale")?;
                unless(
                    finds > own.finds,
                    format!("It takes {}, and you have {}", count(finds as usize, "alien find"), own.finds),
                )?;
                let old = match kit {
                    Kit::Gear(_) => {
                        return unless(recruit.gear.len() >= member.gear_slots(rules), "No room for more")
                            .map(|()| kit.points(&rules.catalogue));
                    }
                    Kit::Weapon(_) => recruit.weapon.map(Kit::Weapon),
                    Kit::Armour(_) => Some(Kit::Armour(recruit.armour)),
                    Kit::Suit(_) => Some(Kit::Suit(recruit.suit)),
                };
                unless(old == Some(kit), "Has it already")?;
                Ok(kit.points(&rules.catalogue) - old.map_or(0, |old| trade_in(old, rules)))
            }
            Personal::Sell(index) => {
                Ok(-trade_in(Kit::Gear(*recruit.gear.get(index).ok_or("Nothing to sell")?), rules))
            }
            Personal::Mend => unless(!member.is_damaged, "Nothing is damaged").map(|()| rules.money.mending),
            Personal::Treat => {
                unless(member.is_fit() && !member.is_hurt, "In good health").map(|()| rules.money.clinic)
            }
            Personal::Learn(knack) => {
                free(!member.offers.first().is_some_and(|offer| offer.contains(&knack)), "It is not on offer")
            }
            Personal::MarkByFate => {
                unless(recruit.fate_points.is_some(), "Marked already")?;
                free(
                    own.crew.iter().filter(|one| one.recruit.fate_points.is_some()).count() >= CHARACTERS,
                    "Fate marks only three at a time",
                )
            }
            Personal::Rename(name) => {
                unless(name.as_str().trim().is_empty(), "Everyone has a name")?;
                let is_own = recruit.names().any(|known| known == name);
                let mut taken = self.corporations.iter().flat_map(Corporation::names);
                free(!is_own && taken.any(|known| known == name), "Somebody else has that name")
            }
            Personal::Dismiss => free(own.crew.len() == 1, "Somebody must fly the tug"),
        }
    }

    /// A refusal changes nothing.
    pub fn decide(&mut self, corporation: usize, decision: &CareerDecision) -> Result<(), String> {
        let cost = self.check(corporation, decision)?;
        let before = self.corporations[corporation].clone();
        let room = self.shuttle(corporation);
        let own = &mut self.corporations[corporation];
        match *decision {
            CareerDecision::Choose(contract) => own.contract = Some(contract),
            CareerDecision::Hire(index) => {
                let recruit = own.applicants.remove(index);
                let has_room = own.party_points(&self.rules) + self.rules.catalogue.price(&recruit) <= room;
                own.book(Account::Hiring, -cost);
                own.sign_on(recruit, &self.rules);
                own.crew.last_mut().into_iter().for_each(|hired| hired.is_going = has_room);
            }
            CareerDecision::About(id, personal) => {
                own.carry_out(id, personal, cost, self.week);
                // Whoever is back on its feet goes if there is room, as a new hand does.
                let spare = room - own.party_points(&self.rules);
                let was_laid_up =
                    personal == Personal::Treat && before.member(id).is_some_and(|member| !member.is_fit());
                for member in own.crew.iter_mut().filter(|member| member.id == id && was_laid_up) {
                    member.is_going = member.is_fit() && member.points(&self.rules) <= spare;
                }
            }
            CareerDecision::AllRound(supply) => self.corporations[corporation] = self.supplied(corporation, supply)?,
            CareerDecision::Enlarge => {
                own.book(Account::Shuttle, -cost);
                own.berths += 1;
            }
            CareerDecision::Undo => {
                *own = self.undoable.pop().unwrap_or(before);
                return Ok(());
            }
            CareerDecision::Launch | CareerDecision::Rest => {
                own.contract.take_if(|_| *decision == CareerDecision::Rest);
                own.is_ready = true;
                self.undoable.clear();
                if !matches!(self.prompt(), CareerPrompt::Plan(_)) {
                    self.launch();
                }
                return Ok(());
            }
        }
        let after = &self.corporations[corporation];
        // A name is typed letter by letter, and is taken back whole.
        let is_same_step = match (decision, self.undoable.last()) {
            (&CareerDecision::About(id, personal @ Personal::Rename(_)), Some(earlier)) => {
                let mut renamed = earlier.clone();
                renamed.carry_out(id, personal, 0, self.week);
                renamed == *after
            }
            _ => false,
        };
        let is_step = *after != before && !is_same_step;
        self.undoable.extend(is_step.then_some(before));
        self.undoable.drain(..self.undoable.len().saturating_sub(MOST_UNDONE));
        Ok(())
    }
}

impl Corporation {
    pub(super) fn carry_out(&mut self, id: CrewId, personal: Personal, cost: i32, week: i32) {
        self.book(if personal == Personal::Treat { Account::Care } else { Account::Kit }, -cost);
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
            Personal::Treat => {
                member.weeks_out = (member.weeks_out - 1).max(0);
                member.is_hurt = false;
            }
            Personal::Learn(knack) => {
                member.offers.remove(0);
                member.knacks.push(knack);
            }
            Personal::MarkByFate => member.recruit.fate_points = Some(LATE_FATE),
            Personal::Rename(name) => member.recruit.rename(Some(name)),
            Personal::Dismiss => self.gone.push(Gone {
                member: self.crew.remove(place),
                how: Parting::Dismissed,
                week,
                wreck: String::new(),
            }),
        }
    }
}
