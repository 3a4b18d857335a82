//! What a corporation can decide between wrecks, what each costs, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::Career;
use super::corporation::{Corporation, MOST_BERTHS};
use super::ids::{ContractId, CorporationId};
use super::personal::Personal;
use super::refusal::{CareerRefusal, refuse_if};
use super::report::Account;
use super::supplies::Supply;
use super::view::{CareerPrompt, CareerView};
use crate::content::{CrewId, Name};

const LARGEST_CREW: usize = 16;
const MOST_UNDONE: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CareerDecision {
    Choose(ContractId),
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

impl CareerView {
    /// What a decision would cost, in credits, or why it cannot be made.
    pub fn check(&self, corporation: CorporationId, decision: &CareerDecision) -> Result<i32, CareerRefusal> {
        refuse_if(self.prompt() != CareerPrompt::Plan(corporation), CareerRefusal::NotPlanning)?;
        let own = &self.corporations[corporation];
        let cost = match *decision {
            CareerDecision::Choose(contract) => {
                self.may_bid(corporation, contract)?;
                0
            }
            CareerDecision::Hire(index) => {
                refuse_if(own.crew.len() >= LARGEST_CREW, CareerRefusal::CrewFull { most: LARGEST_CREW })?;
                let applicant = own.applicants.get(index).ok_or(CareerRefusal::NoSuchApplicant)?;
                self.rules.money.signing + self.rules.catalogue.price(applicant)
            }
            CareerDecision::About(id, personal) => {
                let member = own.member(id).ok_or(CareerRefusal::NoSuchMember)?;
                self.price(own, member, personal)?
            }
            CareerDecision::AllRound(supply) => own.money - self.supplied(corporation, supply)?.money,
            CareerDecision::Enlarge => {
                refuse_if(own.berths >= MOST_BERTHS, CareerRefusal::MostBerths)?;
                own.berth_price(&self.rules)
            }
            CareerDecision::Undo => {
                refuse_if(self.undoable.is_empty(), CareerRefusal::NothingToUndo)?;
                0
            }
            CareerDecision::Launch => {
                self.may_launch(corporation)?;
                0
            }
            CareerDecision::Rest => 0,
        };
        refuse_if(cost > own.money.max(0), CareerRefusal::TooDear { cost, money: own.money })?;
        Ok(cost)
    }

    fn may_bid(&self, corporation: CorporationId, id: ContractId) -> Result<(), CareerRefusal> {
        refuse_if(!self.chart(corporation).contains(&id), CareerRefusal::NotOnChart)?;
        let contract = &self.contracts[id];
        let is_player = self.is_player(corporation);
        let is_kept = !contract.can_be_raced && contract.only_for.is_none();
        refuse_if(is_kept && !is_player, CareerRefusal::KeptForPlayers)?;
        let is_taken = self.bidders(id).any(|other| other != corporation);
        refuse_if(is_taken && !(contract.can_be_raced && is_player), CareerRefusal::ContractTaken)
    }

    fn may_launch(&self, corporation: CorporationId) -> Result<(), CareerRefusal> {
        let own = &self.corporations[corporation];
        let contract = own.contract.ok_or(CareerRefusal::NoContract)?;
        refuse_if(own.party().count() == 0, CareerRefusal::NobodyGoing)?;
        let over = own.party_points(&self.rules) - self.shuttle(corporation);
        refuse_if(over > 0, CareerRefusal::Overloaded { points: over })?;
        if !self.needs_suits(corporation, &self.contracts[contract].level) {
            return Ok(());
        }
        let unsuited = own.party().filter(|member| member.fielded(&self.rules).suit == 0);
        let names: Vec<_> = unsuited.map(|member| Name::new(member.name())).collect();
        refuse_if(!names.is_empty(), CareerRefusal::Unsuited { names })
    }
}

impl Career {
    /// A refusal changes nothing.
    pub fn decide(&mut self, corporation: CorporationId, decision: &CareerDecision) -> Result<(), CareerRefusal> {
        let cost = self.check(corporation, decision)?;
        let before = self.corporations[corporation].clone();
        match *decision {
            CareerDecision::Choose(contract) => self.state.corporations[corporation].contract = Some(contract),
            CareerDecision::Hire(applicant) => self.hire(corporation, applicant, cost),
            CareerDecision::About(id, personal) => self.decide_about(corporation, id, personal, cost),
            CareerDecision::AllRound(supply) => {
                self.state.corporations[corporation] = self.supplied(corporation, supply)?;
            }
            CareerDecision::Enlarge => {
                let own = &mut self.state.corporations[corporation];
                own.book(Account::Shuttle, -cost);
                own.berths += 1;
            }
            CareerDecision::Undo => {
                if let Some(earlier) = self.state.undoable.pop() {
                    self.state.corporations[corporation] = earlier;
                }
                return Ok(());
            }
            CareerDecision::Launch => {
                self.end_planning(corporation);
                return Ok(());
            }
            CareerDecision::Rest => {
                self.state.corporations[corporation].contract = None;
                self.end_planning(corporation);
                return Ok(());
            }
        }
        if self.corporations[corporation] != before && !self.continues_renaming(corporation, decision) {
            self.remember(before);
        }
        Ok(())
    }

    fn hire(&mut self, corporation: CorporationId, applicant: usize, cost: i32) {
        let shuttle = self.shuttle(corporation);
        let rules = &self.state.rules;
        let own = &mut self.state.corporations[corporation];
        let recruit = own.applicants.remove(applicant);
        let has_room = own.party_points(rules) + rules.catalogue.price(&recruit) <= shuttle;
        own.book(Account::Hiring, -cost);
        own.sign_on(recruit, rules);
        if let Some(hired) = own.crew.last_mut() {
            hired.is_going = has_room;
        }
    }

    fn decide_about(&mut self, corporation: CorporationId, id: CrewId, personal: Personal, cost: i32) {
        let shuttle = self.shuttle(corporation);
        let rules = &self.state.rules;
        let own = &mut self.state.corporations[corporation];
        let was_laid_up = own.member(id).is_some_and(|member| !member.is_fit());
        own.carry_out(id, personal, cost, self.state.week);
        // Whoever is back on its feet goes if there is room, as a new hand does.
        if personal == Personal::Treat && was_laid_up {
            let room = shuttle - own.party_points(rules);
            if let Some(member) = own.crew.iter_mut().find(|member| member.id == id) {
                member.is_going = member.is_fit() && member.points(rules) <= room;
            }
        }
    }

    fn end_planning(&mut self, corporation: CorporationId) {
        self.state.corporations[corporation].is_ready = true;
        self.state.undoable.clear();
        if !matches!(self.prompt(), CareerPrompt::Plan(_)) {
            self.launch();
        }
    }

    /// A name is typed letter by letter, and is taken back whole.
    fn continues_renaming(&self, corporation: CorporationId, decision: &CareerDecision) -> bool {
        let CareerDecision::About(id, rename @ Personal::Rename(_)) = *decision else { return false };
        let Some(mut earlier) = self.undoable.last().cloned() else { return false };
        earlier.carry_out(id, rename, 0, self.week);
        earlier == self.corporations[corporation]
    }

    fn remember(&mut self, before: Corporation) {
        let undoable = &mut self.state.undoable;
        undoable.push(before);
        undoable.drain(..undoable.len().saturating_sub(MOST_UNDONE));
    }
}
