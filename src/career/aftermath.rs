//! The return from a wreck: the pay, the fallen, promotions and Fate.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Account, Career, Contract, Gone, Member, Parting};
use crate::battle::{Cause, Ending, Event, Figure, Presence, SuitState};
use crate::content::{ClauseKind, ClausePlan, CrewId, Level, Quality, Recruit, Scenario, Side, WeaponTrait};
use crate::crew::{BattleReport, Deeds, LooseGuns, REPRIEVE_FATE, Recovery, days_out, roll_recovery, shared_feats};

/// A wound that lays someone up for this long leaves a mark.
const BAD_WOUND: i32 = 3;
/// The most experience that one wreck's kills can give, at one for every two.
const MOST_FOR_KILLS: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    /// It lost, and some of the party came home on their feet.
    PulledOut,
    Lost,
    Rested,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Died,
    LeftAboard,
    /// For so many weeks, which may be none.
    LaidUp(i32),
    /// It would have died, and burnt Fate not to.
    Reprieved,
    Hurt,
    /// By index.
    Marked(usize),
    Promoted(Quality),
    /// Fate Points, gained and spent.
    Earned(i32),
    Burnt(i32),
}

/// How one of a party fell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub member: usize,
    pub round: i32,
    pub cause: Cause,
    /// The name of its kind.
    pub by: Option<String>,
    /// Its own name, if it had one.
    pub by_name: Option<String>,
}

/// How a battle went, for a player who did not watch it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Debrief {
    pub ending: Ending,
    pub rounds: usize,
    pub kills: usize,
    pub blows: Vec<Blow>,
}

impl Debrief {
    fn of(report: &BattleReport, level: &Level, side: Side) -> Self {
        let deeds = report.deeds();
        let party = || report.figures.iter().filter_map(|figure| Some((figure.crew?, deeds.get(&figure.id)?)));
        let blow = |(member, deeds): (CrewId, &Deeds)| {
            let death = deeds.death?;
            let killer = report.figures.iter().find(|figure| Some(figure.id) == death.by);
            Some(Blow {
                member: member.0,
                round: death.round,
                cause: death.cause,
                by: killer.map(|killer| level.catalogue.kind_name(killer.kind)),
                by_name: killer
                    .filter(|killer| killer.name.as_str() != level.catalogue.kind_title(killer.kind))
                    .map(|killer| killer.name.to_string()),
            })
        };
        Self {
            ending: report.outcome.ending,
            rounds: report
                .events
                .iter()
                .take_while(|event| **event != Event::Conceded { side })
                .filter(|event| matches!(event, Event::Round { .. }))
                .count(),
            kills: party().map(|(_, deeds)| deeds.kills).sum(),
            blows: party().filter_map(blow).collect(),
        }
    }
}

/// One corporation's week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeekReport {
    pub week: i32,
    pub wreck: Option<(String, Scenario)>,
    pub verdict: Verdict,
    pub debrief: Option<Debrief>,
    /// With whether it was met.
    pub clause: Option<(ClausePlan, bool)>,
    pub has_find: bool,
    /// Each who went, as it went.
    pub party: Vec<(Recruit, Vec<Happening>)>,
    pub accounts: BTreeMap<Account, i32>,
}

impl WeekReport {
    pub(super) fn rested(week: i32) -> Self {
        Self {
            week,
            wreck: None,
            verdict: Verdict::Rested,
            debrief: None,
            clause: None,
            has_find: false,
            party: Vec::new(),
            accounts: BTreeMap::new(),
        }
    }

    pub fn blow_to(&self, member: CrewId) -> Option<&Blow> {
        self.debrief.as_ref()?.blows.iter().find(|blow| blow.member == member.0)
    }

    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Won
    }
}

fn is_met(clause: ClausePlan, report: &BattleReport, side: Side) -> bool {
    let mut events = report.events.iter().rev();
    match clause.kind {
        ClauseKind::NoBreach => !events.any(|event| matches!(event, Event::Breach(breach) if breach.by.is_some())),
        ClauseKind::Deadline => !events.any(|event| matches!(*event, Event::Round { round } if round > clause.round)),
        ClauseKind::NoLosses => {
            report.figures.iter().all(|figure| figure.side != side || figure.presence != Presence::Fallen)
        }
        ClauseKind::Recorder => {
            let last = events.find_map(|event| {
                if let Event::Objective { objective: 0, side, state, .. } = event { Some((*side, state)) } else { None }
            });
            last.is_some_and(|(by, state)| by == Some(side) && (state.done || state.carrier.is_some()))
        }
    }
}

impl Career {
    /// Takes the result of the battle that it is waiting for.
    pub fn conclude(&mut self, report: &BattleReport) {
        let Some(engagement) = self.engagements.pop_front() else { return };
        let contract = Contract { level: self.level(&engagement), ..self.contracts[engagement.contract].clone() };
        let mut loose = report.loose_guns();
        for (side, corporation) in Side::TEAMS.into_iter().zip(engagement.corporations) {
            // Two corporations' crews have the same ids.
            let figures = report.figures.iter().map(|figure| {
                let mut figure = figure.clone();
                figure.profile.crew.take_if(|_| figure.profile.side != side);
                figure
            });
            let own = BattleReport { figures: figures.collect(), events: report.events.clone(), ..*report };
            let wages = self.corporations[corporation].wages(&self.rules);
            self.bring_guns_home(corporation, &own, &mut loose);
            let filed = self.come_home(corporation, side, &contract, &own);
            self.settle(corporation, filed, wages);
        }
        self.go_on();
    }

    /// What only one wreck knows of stays there.
    fn bring_guns_home(&mut self, corporation: usize, report: &BattleReport, loose: &mut LooseGuns) {
        let own = &mut self.corporations[corporation];
        let party: Vec<_> = own.party().map(|member| (member.id, &member.recruit)).collect();
        let guns = report.guns_home(&party, &self.rules.catalogue, loose);
        for member in &mut own.crew {
            member.recruit.weapon = guns.get(&member.id).copied().unwrap_or(member.recruit.weapon);
        }
    }

    fn come_home(&mut self, corporation: usize, side: Side, contract: &Contract, report: &BattleReport) -> WeekReport {
        let is_won = report.outcome.winner == Some(side);
        let lost = report.left_behind(side);
        let deeds = report.deeds();
        let walkers = || {
            report
                .figures
                .iter()
                .filter(|one| one.crew.is_some() && one.presence != Presence::Fallen && !lost.contains(&one.id))
        };
        let clause = contract.clause.map(|clause| (clause, is_won && is_met(clause, report, side)));
        let counters = report.banked(side) + walkers().flat_map(|figure| &figure.counters).sum::<i32>();
        let fee = self.scaled(corporation, contract.fee);
        let bonus = self.scaled(corporation, contract.bonus());
        self.rest(corporation);
        let has_find = is_won && self.has_find(corporation, contract);
        let own = &mut self.corporations[corporation];
        own.book(Account::Fee, if is_won { fee } else { 0 });
        own.book(Account::Clause, if clause.is_some_and(|(_, is_met)| is_met) { bonus } else { 0 });
        own.book(Account::Salvage, counters * self.rules.money.salvage / 100);
        own.finds += i32::from(has_find);
        let earned = self.honours(corporation, report, is_won);
        let mut party = Vec::new();
        for mut member in std::mem::take(&mut self.corporations[corporation].crew) {
            let figure = report.member(member.id).filter(|_| member.is_going);
            let went = Recruit { crew: Some(member.id), ..member.recruit.clone() };
            let mut happened = Vec::new();
            if let Some(figure) = figure {
                let deeds = deeds.get(&figure.id).copied().unwrap_or_default();
                happened = self.stand_down(&mut member, figure, deeds, lost.contains(&figure.id));
                if !is_lost(&happened) {
                    happened.extend(self.reward(
                        &mut member,
                        deeds,
                        is_won,
                        earned.get(&went.crew).copied().unwrap_or(0),
                    ));
                }
            }
            let own = &mut self.corporations[corporation];
            if is_lost(&happened) {
                let how = if happened.contains(&Happening::Died) { Parting::Died } else { Parting::LeftAboard };
                own.gone.push(Gone { member, how, week: self.week, wreck: contract.level.name.clone() });
            } else {
                own.crew.push(member);
            }
            party.extend(figure.map(|_| (went, happened)));
        }
        let verdict = match (is_won, walkers().count()) {
            (true, _) => Verdict::Won,
            (_, 0) => Verdict::Lost,
            _ => Verdict::PulledOut,
        };
        WeekReport {
            wreck: Some((contract.level.name.clone(), contract.level.scenario)),
            verdict,
            debrief: Some(Debrief::of(report, &contract.level, side)),
            clause,
            has_find,
            party,
            ..WeekReport::rested(self.week)
        }
    }

    /// Whether a win brings home an alien find. After the last deck there is no store for one to unlock.
    pub fn has_find(&self, corporation: usize, contract: &Contract) -> bool {
        contract.has_find() && self.deck(corporation).is_none_or(|deck| deck.won.is_some())
    }

    /// The Fate Points that each character has earned. The party's own go to whichever has the fewest.
    fn honours(&self, corporation: usize, report: &BattleReport, is_won: bool) -> BTreeMap<Option<CrewId>, i32> {
        let characters = self.corporations[corporation]
            .party()
            .filter_map(|member| report.record(member.id, member.recruit.fate_points?));
        let records: Vec<_> = characters.collect();
        let fighters = || records.iter().filter(|record| record.has_fought);
        let poorest = fighters()
            .filter(|record| !record.has_fallen)
            .min_by_key(|record| report.member(record.member).map(|one| one.fate_points));
        let shared = |id| {
            if poorest.is_some_and(|record| record.member == id) {
                shared_feats(&records, is_won, [].into_iter()).len()
            } else {
                0
            }
        };
        fighters()
            .map(|record| (Some(record.member), (record.feats(self.rules.feats).len() + shared(record.member)) as i32))
            .collect()
    }

    /// Its kit, its wounds and, if it fell, the recovery table.
    fn stand_down(&mut self, member: &mut Member, figure: &Figure, deeds: Deeds, is_abandoned: bool) -> Vec<Happening> {
        let rules = self.rules.clone();
        let has_fallen = figure.presence == Presence::Fallen;
        let burnt = member.recruit.fate_points.unwrap_or(0) - figure.fate_points.unwrap_or(0);
        let mut happened = Vec::from_iter((burnt > 0).then_some(Happening::Burnt(burnt)));
        // What only one wreck knows of stays there.
        let is_known = |id: &_| rules.catalogue.weapons.get(id).is_some_and(|weapon| !weapon.is(WeaponTrait::Natural));
        let gear = figure.gear.iter().map(|arm| arm.id).filter(|id| !has_fallen && is_known(id));
        member.recruit.gear = gear.take(member.gear_slots(&rules)).collect();

        member.recruit.fate_points = figure.fate_points;
        member.wrecks += 1;
        member.kills += deeds.kills as i32;
        let is_torn = figure.suit == SuitState::Damaged && member.recruit.suit > 0;
        member.is_damaged |= is_torn || (has_fallen && member.recruit.armour + member.recruit.suit > 0);
        member.is_hurt = !has_fallen && (member.is_hurt || deeds.wounds_taken > 0);
        if is_abandoned {
            happened.push(Happening::LeftAboard);
        } else if has_fallen {
            happened.extend(self.recover(member));
        } else if deeds.wounds_taken > 0 {
            happened.push(Happening::Hurt);
        }
        happened
    }

    fn recover(&mut self, member: &mut Member) -> Vec<Happening> {
        let mut happened = Vec::new();
        member.weeks_out = match (roll_recovery(&member.recruit, 0, &mut self.dice).1, &mut member.recruit.fate_points)
        {
            (Recovery::Unhurt, _) => 0,
            (Recovery::Unavailable { days }, _) => days,
            (Recovery::Dead, Some(points @ REPRIEVE_FATE..)) => {
                *points -= REPRIEVE_FATE;
                happened.extend([Happening::Reprieved, Happening::Burnt(REPRIEVE_FATE)]);
                days_out(0, &mut self.dice)
            }
            (Recovery::Dead, _) => return vec![Happening::Died],
        };
        happened.push(Happening::LaidUp(member.weeks_out));
        let marks: Vec<_> = (0..self.rules.marks.len())
            .filter(|mark| member.weeks_out >= BAD_WOUND && !member.marks.contains(mark))
            .collect();
        if let Some(&mark) = self.dice.by_weight(&marks, |_| 1) {
            member.marks.push(mark);
            happened.push(Happening::Marked(mark));
        }
        happened
    }

    /// Experience is 1 for going, 1 for winning, and some for kills.
    fn reward(&mut self, member: &mut Member, deeds: Deeds, is_won: bool, fate: i32) -> Vec<Happening> {
        let mut happened = Vec::from_iter((fate > 0).then_some(Happening::Earned(fate)));
        member.recruit.fate_points = member.recruit.fate_points.map(|points| points + fate);
        member.experience += 1 + i32::from(is_won) + (deeds.kills as i32 / 2).min(MOST_FOR_KILLS);
        for &quality in Quality::VARIANTS {
            if quality > member.recruit.quality
                && self.rules.promotions.get(&quality).is_some_and(|&needed| member.experience >= needed)
            {
                let is_new = |knack: &usize| !member.knacks.contains(knack) && !member.offers.concat().contains(knack);
                let mut knacks: Vec<_> = (0..self.rules.knacks.len()).filter(is_new).collect();
                self.dice.shuffle(&mut knacks);
                knacks.truncate(2);
                member.offers.extend((!knacks.is_empty()).then_some(knacks));
                member.recruit.quality = quality;
                happened.push(Happening::Promoted(quality));
            }
        }
        happened
    }
}

fn is_lost(happened: &[Happening]) -> bool {
    happened.contains(&Happening::Died) || happened.contains(&Happening::LeftAboard)
}
