//! The turn of the week: new contracts and applicants, the shuttles leaving, and the bills.

use super::Career;
use super::contracts::{Contract, draw_week, fee_for};
use super::corporation::{Corporation, Fortune};
use super::ids::{ContractId, CorporationId};
use super::report::{Account, WeekReport};
use crate::content::{CareerRules, Forces, Mission, NameBook, Recruit};

const APPLICANTS: usize = 4;
/// The first contract's threat, in per cent of the week's.
const FIRST_RISK: i32 = 70;
/// A last operation that goes round for this many missions has failed.
const LONGEST_FINALE: i32 = 20;

impl Career {
    /// With a name, and so a face, that nobody of any corporation has, and that nobody of this one has had.
    pub(super) fn named(&mut self, corporation: CorporationId, recruit: &Recruit) -> Recruit {
        let mut names = NameBook::default();
        names.enter(self.corporations.iter().flat_map(Corporation::names));
        names.enter(self.corporations[corporation].gone.iter().flat_map(|gone| gone.member.recruit.names()));
        let spare: Vec<_> = Forces::shipped().all_surnames().filter(|&name| names.is_free(name)).collect();
        let name = names.give(self.dice.by_weight(&spare, |_| 1).copied());
        Recruit { name: Some(name), fate_points: None, ..recruit.clone() }
    }

    fn in_play(&self) -> Vec<CorporationId> {
        self.corporation_ids().filter(|&id| self.is_in_play(id)).collect()
    }

    pub(super) fn begin_week(&mut self) {
        self.state.week += 1;
        let playing = self.in_play();
        self.state.contracts = if self.week == 1 || self.is_finale() {
            playing.iter().map(|&corporation| self.set_contract(corporation)).collect()
        } else {
            draw_week(&self.rules, self.options.seed, self.week, self.options.players)
        };
        for own in &mut self.state.corporations {
            own.contract = None;
            own.is_ready = false;
            own.applicants.clear();
        }
        for corporation in playing {
            // Once the last operation has begun, nobody else can reach it.
            if self.week <= self.rules.weeks + 1 {
                self.draw_applicants(corporation);
            }
            let room = self.shuttle(corporation);
            let lead = self.only_lead(corporation);
            let own = &mut self.state.corporations[corporation];
            own.fill_shuttle(&self.state.rules, room);
            own.contract = lead;
        }
    }

    /// The first week's contract, or a mission of the last operation.
    fn set_contract(&self, corporation: CorporationId) -> Contract {
        let rules = &*self.rules;
        if let Some(mission) = self.finale_mission(corporation) {
            let number = self.corporations[corporation].finale_mission;
            let share = rules.finale_defenders.get(number).copied().unwrap_or(100);
            return Contract::fixed(&mission.level, share, 0, corporation);
        }
        let first = Contract::fixed(&rules.first, 100, fee_for(rules, rules.threat.start), corporation);
        Contract { threat: rules.threat.start * FIRST_RISK / 100, ..first }
    }

    fn draw_applicants(&mut self, corporation: CorporationId) {
        let rules = self.rules.clone();
        for _ in 0..APPLICANTS {
            if let Some(recruit) = self.dice.by_weight(&rules.applicants, |_| 1) {
                let applicant = self.named(corporation, recruit);
                self.state.corporations[corporation].applicants.push(applicant);
            }
        }
    }

    /// A corporation's own lead, if its chart has nothing else.
    fn only_lead(&self, corporation: CorporationId) -> Option<ContractId> {
        match self.chart(corporation)[..] {
            [only] if self.contracts[only].only_for.is_some() => Some(only),
            _ => None,
        }
    }

    /// Once all are ready. The players' battles are fought first.
    pub(super) fn launch(&mut self) {
        let contracts = (0..self.contracts.len()).map(ContractId);
        let mut engagements: Vec<_> = contracts.map(|id| self.engagement(id, None)).collect();
        engagements.retain(|engagement| !engagement.corporations.is_empty());
        engagements.sort_by_key(|engagement| engagement.corporations[0]);
        for corporation in self.in_play() {
            if engagements.iter().all(|engagement| !engagement.corporations.contains(&corporation)) {
                let own = &mut self.state.corporations[corporation];
                own.contract = None;
                own.rest();
                let wages = own.wages(&self.state.rules);
                self.settle(corporation, WeekReport::rested(self.week), wages);
            }
        }
        self.state.engagements = engagements.into();
        self.go_on();
    }

    /// Pays a corporation's bills, and files the week's report. `wages` are as they stood at the launch.
    pub(super) fn settle(&mut self, corporation: CorporationId, mut report: WeekReport, wages: i32) {
        let rules = self.rules.clone();
        let is_finale = self.is_finale();
        let is_too_long = self.week >= rules.weeks + LONGEST_FINALE;
        let own = &mut self.state.corporations[corporation];
        if is_finale && let Some(mission) = rules.finale.missions.get(own.finale_mission) {
            own.go_on_from(mission, &report, is_too_long);
        } else {
            own.pay_bills(&rules, wages);
        }
        report.accounts = std::mem::take(&mut own.accounts);
        own.returns.push(report);
    }

    /// To the next week, if this one's battles are over and a player is left.
    pub(super) fn go_on(&mut self) {
        if self.engagements.is_empty() && self.has_player_in_play() {
            self.begin_week();
        }
    }
}

impl Corporation {
    /// To the next mission of the last operation, or to its end.
    fn go_on_from(&mut self, mission: &Mission, report: &WeekReport, is_too_long: bool) {
        let is_won = report.is_won();
        let next = if is_won { mission.won } else { mission.lost };
        match next {
            None if is_won => self.fortune = Fortune::Triumphant,
            Some(next) if !is_too_long && report.wreck.is_some() => {
                // As in an operation, going round in a circle earns nothing.
                let result = (self.finale_mission, is_won);
                if !self.supplied.contains(&result) {
                    self.supplied.push(result);
                    self.book(Account::Supplies, mission.resupply);
                }
                self.finale_mission = next;
            }
            _ => self.fortune = Fortune::Failed,
        }
    }

    fn pay_bills(&mut self, rules: &CareerRules, wages: i32) {
        let instalment = self.instalment(rules);
        self.book(Account::Wages, -wages);
        self.book(Account::Debt, -instalment);
        self.debt -= instalment;
        self.fortune = if self.money < -rules.money.overdraft { Fortune::Bankrupt } else { Fortune::Trading };
    }
}
