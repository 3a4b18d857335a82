//! The one thing that most needs doing before the launch.

use super::parts::{Office, Remark};
use super::wording;
use crate::battle::can_destroy_nests;
use crate::career::{CareerDecision, Contract};
use crate::game::ui::*;

/// With fewer points to spare in the shuttle, hiring is not urged.
const ROOM_TO_HIRE: i32 = 40;
/// A berth is urged only if it would leave so many weeks' bills in hand.
const WEEKS_IN_HAND: i32 = 3;

pub fn next_step(office: Office) -> Remark {
    let Office { career, rules, own, id, .. } = office;
    let Some(contract) = own.contract else { return Remark::new(say!(career_advice_choose), INK) };
    if let Err(why) = office.check(&CareerDecision::Launch) {
        return Remark::new(say!(career_advice_refused, why = wording::refusal(&why)), RED);
    }
    let short = career.bills(id) - own.money - rules.money.overdraft;
    if short > 0 {
        return Remark::new(say!(career_advice_bankrupt, credits = short), RED);
    }
    if let Some(member) = own.party().find(|member| member.recruit.is_unarmed(&rules.catalogue)) {
        return Remark::new(say!(career_advice_unarmed, name = member.name()), AMBER);
    }
    let room = career.shuttle(id) - own.party_points(rules);
    let spare_hands = || own.crew.iter().filter(|member| member.is_fit() && !member.is_going && !member.is_hurt);
    if let Some(member) = spare_hands().find(|member| member.points(rules) <= room) {
        return Remark::new(say!(career_advice_room_for, name = member.name()), AMBER);
    }
    if let Some(member) = own.crew.iter().find(|member| member.has_offer()) {
        return Remark::new(say!(career_advice_knack, name = member.name()), GREEN);
    }
    if cannot_burn_nests(office, career.contract(contract)) {
        return Remark::new(say!(career_advice_nests), AMBER);
    }
    if let Some(member) = own.party().find(|member| member.is_damaged) {
        return Remark::new(say!(career_advice_mend, name = member.name()), AMBER);
    }
    if room >= ROOM_TO_HIRE && !own.applicants.is_empty() {
        return Remark::new(say!(career_advice_hire, points = room), INK);
    }
    if spare_hands().next().is_some() && own.money > own.berth_price(rules) + WEEKS_IN_HAND * career.bills(id) {
        return Remark::new(say!(career_advice_berth), INK);
    }
    Remark::new(say!(career_advice_ready), INK)
}

fn cannot_burn_nests(office: Office, contract: &Contract) -> bool {
    let mut weapons = office.own.party().flat_map(|member| member.recruit.weapons());
    contract.level.nests > 0 && !weapons.any(|id| can_destroy_nests(&contract.level, office.rules.catalogue.weapon(id)))
}
