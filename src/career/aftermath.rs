//! The return from a wreck: the pay, the fallen, promotions and Fate.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::Career;
use super::clauses::is_met;
use super::contracts::Contract;
use super::corporation::{Gone, Member, Parting};
use super::ids::CorporationId;
use super::report::{Account, Debrief, Happening, Verdict, WeekReport};
use crate::battle::{Figure, Presence, SuitState};
use crate::content::{CrewId, FigureId, Quality, Recruit, Side, WeaponTrait};
use crate::crew::{
    BattleReport, Deeds, LooseGuns, Lot, REPRIEVE_FATE, Recovery, days_out, roll_recovery, shared_feats,
};

/// A wound that lays someone up for this long leaves a mark.
const BAD_WOUND: i32 = 3;
/// The most experience that one wreck's kills can give, at one for every two.
const MOST_FOR_KILLS: i32 = 2;
/// A promotion offers a choice of this many knacks.
const KNACKS_OFFERED: usize = 2;

/// One corporation's part in a battle that is over.
struct Boarding<'a> {
    corporation: CorporationId,
    side: Side,
    contract: &'a Contract,
    /// Only this side's figures have a `CrewId` in it.
    battle: BattleReport,
    left_behind: Vec<FigureId>,
}

impl Boarding<'_> {
    fn is_won(&self) -> bool {
        self.battle.outcome.winner == Some(self.side)
    }

    /// Those of the party who came home on their feet.
    fn walkers(&self) -> impl Iterator<Item = &Figure> {
        let party = self.battle.figures.iter().filter(|figure| figure.crew.is_some());
        party.filter(|figure| figure.presence != Presence::Fallen && !self.left_behind.contains(&figure.id))
    }

    fn verdict(&self) -> Verdict {
        if self.is_won() {
            Verdict::Won
        } else if self.walkers().next().is_some() {
            Verdict::PulledOut
        } else {
            Verdict::Lost
        }
    }
}

/// Two corporations' crews have the same ids, so each reads a report in which only its own have any.
fn with_crew_of(side: Side, battle: &BattleReport) -> BattleReport {
    let mut figures = battle.figures.clone();
    for figure in &mut figures {
        if figure.side != side {
            figure.profile.crew = None;
        }
    }
    BattleReport { figures, events: battle.events.clone(), ..*battle }
}

impl Career {
    /// Takes the result of the battle that it is waiting for.
    pub fn conclude(&mut self, report: &BattleReport) {
        let Some(engagement) = self.state.engagements.pop_front() else { return };
        let contract = Contract { level: self.level(&engagement), ..self.contracts[engagement.contract].clone() };
        let mut loose = report.loose_guns();
        for (side, corporation) in Side::TEAMS.into_iter().zip(engagement.corporations) {
            let battle = with_crew_of(side, report);
            let left_behind = battle.left_behind(side);
            let boarding = Boarding { corporation, side, contract: &contract, battle, left_behind };
            let wages = self.corporations[corporation].wages(&self.rules);
            self.bring_guns_home(&boarding, &mut loose);
            let week_report = self.come_home(&boarding);
            self.settle(corporation, week_report, wages);
        }
        self.go_on();
    }

    /// What only one wreck knows of stays there.
    fn bring_guns_home(&mut self, boarding: &Boarding, loose: &mut LooseGuns) {
        let crew = self.state.corporations[boarding.corporation].crew.iter_mut();
        let party = crew.filter(|member| member.is_going).map(|member| (member.id, &mut member.recruit));
        boarding.battle.bring_guns_home(party, &self.state.rules.catalogue, loose);
    }

    fn come_home(&mut self, boarding: &Boarding) -> WeekReport {
        let &Boarding { corporation, side, contract, ref battle, .. } = boarding;
        let is_won = boarding.is_won();
        let is_clause_met = is_won && contract.clause.is_some_and(|clause| is_met(clause, battle, side));
        let has_find = is_won && self.has_find(corporation, contract);
        self.take_pay(boarding, is_clause_met);
        let own = &mut self.state.corporations[corporation];
        own.rest();
        own.finds += i32::from(has_find);
        let party = self.stand_party_down(boarding);
        WeekReport {
            wreck: Some((contract.level.name.clone(), contract.level.scenario)),
            verdict: boarding.verdict(),
            debrief: Some(Debrief::of(battle, side, &contract.level.catalogue, &self.rules.catalogue)),
            clause: contract.clause.map(|clause| (clause, is_clause_met)),
            has_find,
            party,
            ..WeekReport::rested(self.week)
        }
    }

    fn take_pay(&mut self, boarding: &Boarding, is_clause_met: bool) {
        let fee = self.scaled(boarding.corporation, boarding.contract.fee);
        let bonus = self.scaled(boarding.corporation, boarding.contract.bonus());
        let carried: i32 = boarding.walkers().flat_map(|figure| &figure.counters).sum();
        let salvage = (boarding.battle.banked(boarding.side) + carried) * self.rules.money.salvage / 100;
        let own = &mut self.state.corporations[boarding.corporation];
        if boarding.is_won() {
            own.book(Account::Fee, fee);
        }
        if is_clause_met {
            own.book(Account::Clause, bonus);
        }
        own.book(Account::Salvage, salvage);
    }

    /// Returns each who went, with what happened to it.
    fn stand_party_down(&mut self, boarding: &Boarding) -> Vec<(Recruit, Vec<Happening>)> {
        let corporation = boarding.corporation;
        let all_deeds = boarding.battle.deeds();
        let earned = self.fate_earned(boarding);
        let mut party = Vec::new();
        for mut member in std::mem::take(&mut self.state.corporations[corporation].crew) {
            let figure = if member.is_going { boarding.battle.member(member.id) } else { None };
            let Some(figure) = figure else {
                self.state.corporations[corporation].crew.push(member);
                continue;
            };
            let went = Recruit { crew: Some(member.id), ..member.recruit.clone() };
            let deeds = all_deeds.get(&figure.id).copied().unwrap_or_default();
            let mut happened = self.stand_down(&mut member, figure, deeds, boarding);
            if let Some(how) = parting(&happened) {
                let gone = Gone { member, how, week: self.week, wreck: boarding.contract.level.name.clone() };
                self.state.corporations[corporation].gone.push(gone);
            } else {
                let fate = earned.get(&member.id).copied().unwrap_or(0);
                happened.extend(self.reward(&mut member, deeds, boarding.is_won(), fate));
                self.state.corporations[corporation].crew.push(member);
            }
            party.push((went, happened));
        }
        party
    }

    /// The Fate Points that each character has earned. The party's own go to whichever has the fewest.
    fn fate_earned(&self, boarding: &Boarding) -> BTreeMap<CrewId, i32> {
        let battle = &boarding.battle;
        let party = self.corporations[boarding.corporation].party();
        let records: Vec<_> =
            party.filter_map(|member| battle.record(member.id, member.recruit.fate_points?)).collect();
        let fighters = records.iter().filter(|record| record.has_fought);
        let standing = fighters.clone().filter(|record| !record.has_fallen);
        let poorest = standing.min_by_key(|record| battle.member(record.member).map(|figure| figure.fate_points));
        let mut earned = BTreeMap::new();
        for record in fighters {
            let mut feats = record.feats(self.rules.feats).len();
            if poorest.is_some_and(|poorest| poorest.member == record.member) {
                feats += shared_feats(&records, boarding.is_won(), std::iter::empty()).len();
            }
            earned.insert(record.member, feats as i32);
        }
        earned
    }

    /// Its kit, its wounds and, if it fell, the recovery table.
    fn stand_down(
        &mut self,
        member: &mut Member,
        figure: &Figure,
        deeds: Deeds,
        boarding: &Boarding,
    ) -> Vec<Happening> {
        let mut happened = Vec::new();
        let burnt = member.recruit.fate_points.unwrap_or(0) - figure.fate_points.unwrap_or(0);
        if burnt > 0 {
            happened.push(Happening::Burnt(burnt));
        }
        // What only one wreck knows of stays there.
        let weapons = &self.rules.catalogue.weapons;
        let is_known = |id| weapons.get(&id).is_some_and(|weapon| !weapon.is(WeaponTrait::Natural));
        let slots = member.gear_slots(&self.rules);
        boarding.battle.bring_kit_home(member.id, &mut member.recruit, slots, is_known);

        let has_fallen = figure.presence == Presence::Fallen;
        let is_torn = figure.suit == SuitState::Damaged && member.recruit.suit > 0;
        member.wrecks += 1;
        member.kills += deeds.kills as i32;
        member.is_damaged |= is_torn || (has_fallen && member.recruit.armour + member.recruit.suit > 0);
        member.is_hurt = !has_fallen && (member.is_hurt || deeds.wounds_taken > 0);
        if boarding.left_behind.contains(&figure.id) {
            happened.push(Happening::LeftAboard);
        } else if boarding.battle.lot_of(figure) == Some(Lot::Killed) {
            happened.push(Happening::Died);
        } else if has_fallen {
            happened.extend(self.recover(member));
        } else if deeds.wounds_taken > 0 {
            happened.push(Happening::Hurt);
        }
        happened
    }

    fn recover(&mut self, member: &mut Member) -> Vec<Happening> {
        let mut happened = Vec::new();
        let (_, recovery) = roll_recovery(&member.recruit, 0, &mut self.dice);
        member.weeks_out = match recovery {
            Recovery::Unhurt => 0,
            Recovery::Unavailable { days } => days,
            Recovery::Dead => {
                let Some(points @ REPRIEVE_FATE..) = &mut member.recruit.fate_points else {
                    return vec![Happening::Died];
                };
                *points -= REPRIEVE_FATE;
                happened.extend([Happening::Reprieved, Happening::Burnt(REPRIEVE_FATE)]);
                days_out(0, &mut self.dice)
            }
        };
        happened.push(Happening::LaidUp(member.weeks_out));
        if member.weeks_out >= BAD_WOUND {
            let marks: Vec<_> = (0..self.rules.marks.len()).filter(|mark| !member.marks.contains(mark)).collect();
            if let Some(&mark) = self.dice.by_weight(&marks, |_| 1) {
                member.marks.push(mark);
                happened.push(Happening::Marked(mark));
            }
        }
        happened
    }

    /// Experience is 1 for going, 1 for winning, and some for kills.
    fn reward(&mut self, member: &mut Member, deeds: Deeds, is_won: bool, fate: i32) -> Vec<Happening> {
        let mut happened = Vec::new();
        if fate > 0 {
            happened.push(Happening::Earned(fate));
        }
        if let Some(points) = &mut member.recruit.fate_points {
            *points += fate;
        }
        member.experience += 1 + i32::from(is_won) + (deeds.kills as i32 / 2).min(MOST_FOR_KILLS);
        for &quality in Quality::VARIANTS {
            let is_earned = self.rules.promotions.get(&quality).is_some_and(|&needed| member.experience >= needed);
            if quality > member.recruit.quality && is_earned {
                self.offer_knacks(member);
                member.recruit.quality = quality;
                happened.push(Happening::Promoted(quality));
            }
        }
        happened
    }

    fn offer_knacks(&mut self, member: &mut Member) {
        let offered = member.offers.concat();
        let is_new = |knack: &usize| !member.knacks.contains(knack) && !offered.contains(knack);
        let mut knacks: Vec<_> = (0..self.rules.knacks.len()).filter(is_new).collect();
        self.dice.shuffle(&mut knacks);
        knacks.truncate(KNACKS_OFFERED);
        if !knacks.is_empty() {
            member.offers.push(knacks);
        }
    }
}

/// `None` for one who is still of the crew.
fn parting(happened: &[Happening]) -> Option<Parting> {
    if happened.contains(&Happening::Died) {
        Some(Parting::Died)
    } else if happened.contains(&Happening::LeftAboard) {
        Some(Parting::LeftAboard)
    } else {
        None
    }
}
