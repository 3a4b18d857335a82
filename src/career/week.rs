//! The turn of the week: new contracts and applicants, the shuttles leaving, and the bills.

use super::contracts::{Contract, draw_week, fee_for};
use super::{Account, Career, Corporation, Fortune, WeekReport};
use crate::content::{Forces, NameBook, Recruit};

const APPLICANTS: usize = 4;
/// The first contract's threat, in per cent of the week's.
const FIRST_RISK: i32 = 70;
/// A last operation that goes round for this many missions has failed.
const LONGEST_FINALE: i32 = 20;

impl Career {
    /// With a name, and so a face, that nobody of any corporation has, and that nobody of this one has had.
    pub(super) fn named(&mut self, corporation: usize, recruit: &Recruit) -> Recruit {
        let mut names = NameBook::default();
        names.enter(self.corporations.iter().flat_map(Corporation::names));
        names.enter(self.corporations[corporation].gone.iter().flat_map(|gone| gone.member.recruit.names()));
        let spare: Vec<_> = Forces::shipped().all_surnames().filter(|&name| names.is_free(name)).collect();
        let name = names.give(self.dice.by_weight(&spare, |_| 1).copied());
        Recruit { name: Some(name), fate_points: None, ..recruit.clone() }
    }

    pub(super) fn begin_week(&mut self) {
        self.week += 1;
        let rules = self.rules.clone();
        let playing: Vec<_> = (0..self.corporations.len()).filter(|&index| self.is_in_play(index)).collect();
        let own = |&index: &usize| match self.deck(index) {
            Some(mission) => {
                let share = rules.finale_defenders.get(self.corporations[index].deck).copied().unwrap_or(100);
                Contract::fixed(&mission.level, share, 0, index)
            }
            None => Contract {
                threat: rules.threat.start * FIRST_RISK / 100,
                ..Contract::fixed(&rules.first, 100, fee_for(&rules, rules.threat.start), index)
            },
        };
        self.contracts = match self.week == 1 || self.is_finale() {
            true => playing.iter().map(own).collect(),
            false => draw_week(&rules, self.terms.seed, self.week, self.terms.players),
        };
        self.corporations
            .iter_mut()
            .for_each(|own| (own.contract, own.is_ready, own.applicants) = (None, false, Vec::new()));
        for index in playing {
            // Once the last operation has begun, nobody else can reach it.
            for _ in (0..APPLICANTS).filter(|_| self.week <= rules.weeks + 1).collect::<Vec<_>>() {
                let applicant = self.dice.by_weight(&rules.applicants, |_| 1).map(|recruit| self.named(index, recruit));
                self.corporations[index].applicants.extend(applicant);
            }
            let room = self.shuttle(index);
            let only = <[usize; 1]>::try_from(self.chart(index)).ok();
            self.corporations[index].fill_shuttle(&rules, room);
            self.corporations[index].contract =
                only.map(|[only]| only).filter(|&only| self.contracts[only].only_for.is_some());
        }
    }

    /// Once all are ready. The players' battles are fought first.
    pub(super) fn launch(&mut self) {
        let engagement = |contract| self.engagement(contract, None);
        let mut engagements: Vec<_> =
            (0..self.contracts.len()).map(engagement).filter(|one| !one.corporations.is_empty()).collect();
        engagements.sort_by_key(|engagement| engagement.corporations[0]);
        for index in (0..self.corporations.len()).filter(|&index| self.is_in_play(index)).collect::<Vec<_>>() {
            if engagements.iter().all(|engagement| !engagement.corporations.contains(&index)) {
                self.corporations[index].contract = None;
                self.rest(index);
                self.settle(index, WeekReport::rested(self.week), self.corporations[index].wages(&self.rules));
            }
        }
        self.engagements = engagements.into();
        self.go_on();
    }

    /// A week passes for those who stay behind.
    pub(super) fn rest(&mut self, corporation: usize) {
        let own = &mut self.corporations[corporation];
        for member in own.crew.iter_mut().filter(|member| !member.is_going || own.contract.is_none()) {
            member.weeks_out = (member.weeks_out - 1).max(0);
            member.is_hurt = false;
        }
    }

    /// Pays a corporation's bills, and files the week's return. `wages` are as they stood at the launch.
    pub(super) fn settle(&mut self, corporation: usize, mut filed: WeekReport, wages: i32) {
        let rules = self.rules.clone();
        let mission = self.deck(corporation).map(|deck| (deck.won, deck.lost, deck.resupply));
        let own = &mut self.corporations[corporation];
        let is_too_long = self.week >= rules.weeks + LONGEST_FINALE;
        if let Some((won, lost, resupply)) = mission {
            match if filed.is_won() { won } else { lost } {
                None if filed.is_won() => own.fortune = Fortune::Triumphant,
                Some(next) if !is_too_long && filed.wreck.is_some() => {
                    // As in an operation, going round in a circle earns nothing.
                    let result = (own.deck, filed.is_won());
                    if !own.supplied.contains(&result) {
                        own.supplied.push(result);
                        own.book(Account::Supplies, resupply);
                    }
                    own.deck = next;
                }
                _ => own.fortune = Fortune::Failed,
            }
        } else {
            let instalment = own.instalment(&rules);
            own.book(Account::Wages, -wages);
            own.book(Account::Debt, -instalment);
            own.debt -= instalment;
            own.fortune = if own.money < -rules.money.overdraft { Fortune::Bankrupt } else { Fortune::Trading };
        }
        filed.accounts = std::mem::take(&mut own.accounts);
        own.returns.push(filed);
    }

    /// To the next week, if this one's battles are over and a player is left.
    pub(super) fn go_on(&mut self) {
        if self.engagements.is_empty() && (0..self.terms.players).any(|player| self.is_in_play(player)) {
            self.begin_week();
        }
    }
}
