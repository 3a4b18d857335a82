//! Running a corporation for a week. It knows what a player's screens show, and makes the same decisions.

use std::cmp::Reverse;

use crate::career::{Career, CareerDecision, Contract, ContractId, Corporation, CorporationId, Member, Personal};
use crate::content::{CrewId, KindTrait, Kit, Level, Management, Recruit, WeaponTrait};

/// It hires while its fit hands come to less than this share of the shuttle, in per cent.
const BENCH: i32 = 125;
/// With less than this share of the shuttle fit, it takes the week off.
const TOO_FEW: i32 = 35;
/// With this many weeks' bills in hand, it buys better kit.
const RICH: i32 = 3;
/// What a lost battle costs, in credits, and what an alien find is worth.
const DEFEAT: f64 = 160.0;
const FIND: f64 = 15.0;
/// A party that is a fair match for a wreck wins this often, and one twice as strong nearly always.
const FAIR_ODDS: f64 = 0.75;
/// What is left of its chances in a race.
const RACE: f64 = 0.45;

struct Manager<'a> {
    career: &'a mut Career,
    id: CorporationId,
    style: Management,
}

/// Makes all of a corporation's decisions for the week, up to its launch. `seed` is for a careless choice.
pub fn manage(career: &mut Career, id: CorporationId, style: Management, seed: u64) {
    let mut manager = Manager { career, id, style };
    manager.look_after_crew();
    manager.hire();
    while manager.is_diligent() && manager.fit_points() > manager.shuttle() {
        if !manager.buy_if_affordable(CareerDecision::Enlarge, RICH) {
            break;
        }
        manager.hire();
    }
    if manager.choose_contract(seed) {
        manager.equip();
        manager.pick_party();
        if manager.attempt(CareerDecision::Launch) {
            return;
        }
    }
    manager.attempt(CareerDecision::Rest);
}

impl Manager<'_> {
    fn own(&self) -> &Corporation {
        &self.career.corporations()[self.id]
    }

    fn shuttle(&self) -> i32 {
        self.career.shuttle(self.id)
    }

    /// Whether it mends and improves anything.
    fn is_diligent(&self) -> bool {
        self.style != Management::Careless
    }

    /// Says whether the rules allowed it. A refusal changes nothing, so the manager simply does without.
    fn attempt(&mut self, decision: CareerDecision) -> bool {
        self.career.decide(self.id, &decision).is_ok()
    }

    /// Only if it would have so many weeks' bills left. Before the last operation there is nothing to save for.
    fn buy_if_affordable(&mut self, decision: CareerDecision, weeks: i32) -> bool {
        let spare = self.own().money - weeks * self.career.bills(self.id);
        self.career.check(self.id, &decision).is_ok_and(|cost| cost <= spare) && self.attempt(decision)
    }

    /// Those that it would soonest send come first.
    fn ids(&self, wanted: impl Fn(&Member) -> bool) -> Vec<CrewId> {
        let mut members: Vec<_> = self.own().crew.iter().filter(|member| wanted(member)).collect();
        members.sort_by_key(|member| {
            let is_marked = member.recruit.fate_points.is_some();
            Reverse((self.is_key(&member.recruit), !member.is_hurt, is_marked, member.experience))
        });
        members.into_iter().map(|member| member.id).collect()
    }

    /// A leader, or one who can burn a nest from afar.
    fn is_key(&self, recruit: &Recruit) -> bool {
        let catalogue = &self.career.rules().catalogue;
        catalogue.kind(recruit.kind).is(KindTrait::Leader)
            || recruit.weapon.is_some_and(|id| catalogue.weapon(id).is(WeaponTrait::DestroysNests))
    }

    fn fit_points(&self) -> i32 {
        self.own().crew.iter().filter(|member| member.is_fit()).map(|member| member.points(self.career.rules())).sum()
    }

    fn look_after_crew(&mut self) {
        for id in self.ids(|_| true) {
            while let Some(knack) = self.best_knack_offered(id) {
                self.attempt(CareerDecision::About(id, Personal::Learn(knack)));
            }
            self.attempt(CareerDecision::About(id, Personal::MarkByFate));
            if self.is_diligent() {
                self.attempt(CareerDecision::About(id, Personal::Mend));
            }
        }
        if self.is_diligent() {
            self.treat_wounded();
        }
    }

    /// Knacks are listed best first.
    fn best_knack_offered(&self, id: CrewId) -> Option<usize> {
        self.own().member(id)?.offers.first()?.iter().min().copied()
    }

    fn treat_wounded(&mut self) {
        for id in self.ids(|member| member.weeks_out == 1 || (self.career.is_finale() && !member.is_fit())) {
            while self.fit_points() < self.shuttle() {
                if !self.buy_if_affordable(CareerDecision::About(id, Personal::Treat), 0) {
                    break;
                }
            }
        }
    }

    fn hire(&mut self) {
        while 100 * self.fit_points() < BENCH * self.shuttle() {
            let Some(applicant) = self.best_applicant() else { break };
            let weeks = if self.fit_points() < self.shuttle() * 3 / 4 { 0 } else { 2 };
            if !self.buy_if_affordable(CareerDecision::Hire(applicant), weeks) {
                break;
            }
        }
    }

    fn best_applicant(&self) -> Option<usize> {
        let applicants = self.own().applicants.iter().enumerate();
        let (best, _) = applicants
            .max_by_key(|(_, recruit)| (self.fills_key_place(recruit), !self.is_key(recruit), recruit.quality))?;
        Some(best)
    }

    /// Whether it is a key hand, and nobody who is fit has its kind and weapon.
    fn fills_key_place(&self, recruit: &Recruit) -> bool {
        let is_like = |member: &Member| member.recruit.kind == recruit.kind && member.recruit.weapon == recruit.weapon;
        self.is_key(recruit) && !self.own().crew.iter().any(|member| member.is_fit() && is_like(member))
    }

    fn choose_contract(&mut self, seed: u64) -> bool {
        let points = self.fit_points().min(self.shuttle());
        if 100 * points < TOO_FEW * self.shuttle() && !self.career.is_finale() {
            return false;
        }
        let mut chart = self.career.chart(self.id);
        chart.retain(|&contract| self.career.check(self.id, &CareerDecision::Choose(contract)).is_ok());
        let worth = |contract| self.worth(contract, points, seed);
        let best = chart.into_iter().max_by(|&one, &other| worth(one).total_cmp(&worth(other)));
        best.is_some_and(|best| self.attempt(CareerDecision::Choose(best)))
    }

    /// Of a contract, to a party of so many points.
    fn worth(&self, id: ContractId, points: i32, seed: u64) -> f64 {
        let contract = self.career.contract(id);
        match self.style {
            Management::Careful => self.odds(id, points),
            Management::Bold => contract.fee.into(),
            Management::Careless => f64::from(u8::from(id.0 == seed as usize % 4)),
            Management::Shrewd => {
                let find = if contract.has_find() { FIND } else { 0.0 };
                let prize = f64::from(contract.fee + contract.bonus() / 3) + find;
                let odds = self.odds(id, points);
                odds * prize - (1.0 - odds) * DEFEAT
            }
        }
    }

    fn odds(&self, id: ContractId, points: i32) -> f64 {
        let contract = self.career.contract(id);
        let is_race = contract.level.is_race() || self.career.bidders(id).any(|other| other != self.id);
        chance_to_win(contract, points) * if is_race { RACE } else { 1.0 }
    }

    /// Of the contract that it has chosen.
    fn level(&self) -> Option<&Level> {
        Some(&self.career.contract(self.own().contract?).level)
    }

    fn equip(&mut self) {
        let Some(level) = self.level() else { return };
        let needs_suits = level.has_vacuum() || level.hull_toughness.is_some();
        self.rearm();
        if needs_suits {
            self.supply(Kit::is_suit, |recruit| recruit.suit == 0);
        }
        self.supply(Kit::is_gear, |recruit| recruit.gear.is_empty());
        if self.is_diligent() {
            self.improve_kit();
        }
    }

    /// Buys the store's first such kit for each who is fit and lacks it.
    fn supply(&mut self, is_wanted: fn(Kit) -> bool, lacks: fn(&Recruit) -> bool) {
        let Some(kit) = self.career.first_in_store(self.id, is_wanted) else { return };
        for id in self.ids(|member| member.is_fit() && lacks(&member.recruit)) {
            self.attempt(CareerDecision::About(id, Personal::Buy(kit)));
        }
    }

    fn improve_kit(&mut self) {
        let rules = self.career.rules().clone();
        for id in self.ids(Member::is_fit) {
            for stock in &rules.store {
                if self.own().member(id).is_some_and(|member| self.is_better(stock.kit, member)) {
                    self.buy_if_affordable(CareerDecision::About(id, Personal::Buy(stock.kit)), RICH);
                }
            }
        }
    }

    /// Whoever came home with no gun gets one such as the first crew had, or else any.
    fn rearm(&mut self) {
        let rules = self.career.rules().clone();
        let is_usual = |kit| rules.crew.iter().any(|recruit| recruit.weapon.map(Kit::Weapon) == Some(kit));
        let usual = self.career.first_in_store(self.id, is_usual);
        let any = self.career.first_in_store(self.id, |kit| matches!(kit, Kit::Weapon(_)));
        let Some(gun) = usual.or(any) else { return };
        for id in self.ids(|member| member.is_fit() && member.recruit.is_unarmed(&rules.catalogue)) {
            self.attempt(CareerDecision::About(id, Personal::Buy(gun)));
        }
    }

    /// A gun that finds have unlocked, or armour up to what suits the wearer's worth.
    fn is_better(&self, kit: Kit, member: &Member) -> bool {
        let rules = self.career.rules();
        let recruit = &member.recruit;
        let finds = |kit| rules.store.iter().find(|stock| stock.kit == kit).map_or(0, |stock| stock.finds);
        match kit {
            Kit::Weapon(id) => {
                let is_plain = !rules.catalogue.weapon(id).is_area() && !self.is_key(recruit);
                is_plain && finds(kit) > recruit.weapon.map_or(0, |held| finds(Kit::Weapon(held)))
            }
            Kit::Armour(value) => {
                let most = 1 + i32::from(!member.knacks.is_empty()) + i32::from(recruit.fate_points.is_some());
                value > recruit.armour && value <= most
            }
            Kit::Gear(_) | Kit::Suit(_) => false,
        }
    }

    fn pick_party(&mut self) {
        let is_airless = self.level().is_some_and(|level| self.career.needs_suits(self.id, level));
        let rules = self.career.rules().clone();
        let mut room = self.shuttle();
        for id in self.ids(|_| true) {
            let Some(member) = self.own().member(id) else { continue };
            let points = member.points(&rules);
            let goes = member.is_fit() && points <= room && (!is_airless || member.fielded(&rules).suit > 0);
            if goes {
                room -= points;
            }
            self.attempt(CareerDecision::About(id, Personal::Send(goes)));
        }
    }
}

fn chance_to_win(contract: &Contract, points: i32) -> f64 {
    let odds = FAIR_ODDS / (1.0 - FAIR_ODDS) * (f64::from(points) / f64::from(contract.threat.max(1))).powi(4);
    odds / (1.0 + odds)
}
