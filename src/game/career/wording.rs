//! The words for the career's things that more than one page tells of.

use crate::career::{Blow, CareerRefusal, Member};
use crate::content::{Catalogue, ClauseKind, ClausePlan, Knack, Name, Quality, Recruit};
use crate::game::words::{a_kind, manner_of_death, stat_changes, weapon_name};

pub fn refusal(refusal: &CareerRefusal) -> String {
    match refusal {
        CareerRefusal::NotPlanning => say!(career_refusal_not_planning),
        CareerRefusal::TooDear { cost, money } => say!(career_refusal_too_dear, cost, money),
        CareerRefusal::NothingToUndo => say!(career_refusal_nothing_to_undo),
        CareerRefusal::NotOnChart => say!(career_refusal_not_on_chart),
        CareerRefusal::KeptForPlayers => say!(career_refusal_kept_for_players),
        CareerRefusal::ContractTaken => say!(career_refusal_contract_taken),
        CareerRefusal::NoContract => say!(career_refusal_no_contract),
        CareerRefusal::NobodyGoing => say!(career_refusal_nobody_going),
        CareerRefusal::Overloaded { points } => say!(career_refusal_overloaded, points),
        CareerRefusal::Unsuited { names } => {
            let names: Vec<_> = names.iter().copied().map(Name::as_str).collect();
            say!(career_refusal_unsuited, names = names.join(", "))
        }
        CareerRefusal::MostBerths => say!(career_refusal_most_berths),
        CareerRefusal::CrewFull { most } => say!(career_refusal_crew_full, most),
        CareerRefusal::NoSuchApplicant => say!(career_refusal_no_such_applicant),
        CareerRefusal::NoSuchMember => say!(career_refusal_no_such_member),
        CareerRefusal::LaidUp => say!(career_refusal_laid_up),
        CareerRefusal::Healthy => say!(career_refusal_healthy),
        CareerRefusal::KnackNotOffered => say!(career_refusal_knack_not_offered),
        CareerRefusal::AlreadyMarked => say!(career_refusal_already_marked),
        CareerRefusal::MostMarked => say!(career_refusal_most_marked),
        CareerRefusal::EmptyName => say!(career_refusal_empty_name),
        CareerRefusal::NameTaken => say!(career_refusal_name_taken),
        CareerRefusal::LastOfCrew => say!(career_refusal_last_of_crew),
        CareerRefusal::NotForSale => say!(career_refusal_not_for_sale),
        CareerRefusal::TooFewFinds { needed, found } => say!(career_refusal_too_few_finds, needed, found),
        CareerRefusal::GearFull => say!(career_refusal_gear_full),
        CareerRefusal::AlreadyHeld => say!(career_refusal_already_held),
        CareerRefusal::NothingToSell => say!(career_refusal_nothing_to_sell),
        CareerRefusal::NotDamaged => say!(career_refusal_not_damaged),
        CareerRefusal::SupplyNotNeeded => say!(career_refusal_supply_not_needed),
        CareerRefusal::SupplyTooDear => say!(career_refusal_supply_too_dear),
        CareerRefusal::SupplyTooHeavy => say!(career_refusal_supply_too_heavy),
    }
}

pub fn clause(clause: ClausePlan) -> String {
    match clause.kind {
        ClauseKind::Recorder => say!(career_clause_recorder),
        ClauseKind::NoBreach => say!(career_clause_no_breach),
        ClauseKind::Deadline => say!(career_clause_deadline, round = clause.round),
        ClauseKind::NoLosses => say!(career_clause_no_losses),
    }
}

pub fn effect(knack: &Knack) -> String {
    stat_changes(knack.edge).join(", ")
}

/// As it reads within a sentence.
pub fn quality(quality: Quality) -> String {
    match quality {
        Quality::Green => say!(career_quality_green),
        Quality::Average => say!(career_quality_average),
        Quality::Veteran => say!(career_quality_veteran),
        Quality::Elite => say!(career_quality_elite),
    }
}

/// Such as "rifle, grenade, armour 1".
pub fn kit(catalogue: &Catalogue, recruit: &Recruit) -> String {
    let mut items: Vec<_> = recruit.weapons().map(|id| weapon_name(catalogue, id)).collect();
    if recruit.armour > 0 {
        items.push(say!(career_kit_armour, value = recruit.armour));
    }
    if recruit.suit > 0 {
        items.push(say!(career_kit_suit, value = recruit.suit));
    }
    items.join(", ")
}

/// Such as "3 wrecks, 1 kill".
pub fn record(member: &Member) -> String {
    say!(career_record, wrecks = member.wrecks, kills = member.kills)
}

/// With a sign only if it is below 0.
pub fn balance(credits: i32) -> String {
    credits.to_string().replace('-', "−")
}

/// Such as "Shot by a warden in round 3".
pub fn blow(catalogue: &Catalogue, blow: &Blow) -> String {
    say!(career_blow, manner = manner_of_death(blow.cause, killer(catalogue, blow)), round = blow.round)
}

fn killer(catalogue: &Catalogue, blow: &Blow) -> Option<String> {
    if let Some(name) = &blow.by_name {
        return Some(name.clone());
    }
    if let Some(kind) = blow.by_kind {
        return Some(a_kind(catalogue, kind));
    }
    let name = blow.by_kind_named.as_ref()?;
    let initial: String = name.chars().take(1).flat_map(char::to_lowercase).collect();
    Some(say!(own_kind_one, name, initial))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::career::CorporationId;
    use crate::content::{CrewId, KindId};
    use crate::play::inside::CareerSave;

    #[test]
    fn a_released_career_still_tells_of_its_killers_and_a_kind_reads_the_same() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/format-2-career-chart.json");
        let career = CareerSave::read(&path).unwrap().career;
        let catalogue = &career.rules().catalogue;
        let second_week = |corporation: CorporationId| &career.corporations()[corporation].returns[1];
        let by_a_builder = second_week(CorporationId(1)).blow_to(CrewId(4)).unwrap();
        let by_a_rival = second_week(CorporationId(2)).blow_to(CrewId(11)).unwrap();
        assert_eq!(blow(catalogue, by_a_builder), "Shot by a builder in round 2");
        assert_eq!(blow(catalogue, by_a_rival), "Caught in a blast from Iliescu in round 3");

        let as_data = Blow { by_kind: Some(KindId::new("builder")), by_kind_named: None, ..by_a_builder.clone() };
        assert_eq!(blow(catalogue, &as_data), "Shot by a builder in round 2");
    }
}
