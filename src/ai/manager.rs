//! Running a corporation for a week. It knows what a player's screens show, and makes the same decisions.

use std::cmp::Reverse;

use crate::career::{Career, CareerDecision, Contract, Corporation, Member, Personal};
use crate::content::{CrewId, KindTrait, Kit, Management, Recruit, WeaponTrait};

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
    index: usize,
    style: Management,
}

/// Makes all of a corporation's decisions for the week, up to its launch. `seed` is for a careless choice.
pub fn manage(career: &mut Career, index: usize, style: Management, seed: u64) {
    let mut manager = Manager { career, index, style };
    manager.look_after_crew();
    manager.hire();
    while style != Management::Careless
        && manager.fit_points() > manager.shuttle()
        && manager.affords(CareerDecision::Enlarge, RICH)
    {
        manager.hire();
    }
    let has_chosen = manager.choose(seed);
    if has_chosen {
        manager.equip();
        manager.pick_party();
    }
    if !(has_chosen && manager.tries(CareerDecision::Launch)) {
        manager.tries(CareerDecision::Rest);
    }
}

impl Manager<'_> {
    fn own(&self) -> &Corporation {
        &self.career.corporations()[self.index]
    }

    fn shuttle(&self) -> i32 {
        self.career.shuttle(self.index)
    }

    fn tries(&mut self, decision: CareerDecision) -> bool {
        self.career.decide(self.index, &decision).is_ok()
    }

    /// Only if it would have so many weeks' bills left. Before the last operation there is nothing to save for.
    fn affords(&mut self, decision: CareerDecision, weeks: i32) -> bool {
        let spare = self.own().money - weeks * self.career.bills(self.index);
        self.career.check(self.index, &decision).is_ok_and(|cost| cost <= spare) && self.tries(decision)
    }

    fn ids(&self, wanted: impl Fn(&Member) -> bool) -> Vec<CrewId> {
        let mut members: Vec<_> = self.own().crew.iter().filter(|member| wanted(member)).collect();
        members.sort_by_key(|member| {
            Reverse((
                self.is_key(&member.recruit),
                !member.is_hurt,
                member.recruit.fate_points.is_some(),
                member.experience,
            ))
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

    /// Knacks are listed best first.
    fn look_after_crew(&mut self) {
        for id in self.ids(|_| true) {
            while let Some(&knack) = self.own().member(id).and_then(|member| member.offers.first()?.iter().min()) {
                self.tries(CareerDecision::About(id, Personal::Learn(knack)));
            }
            self.tries(CareerDecision::About(id, Personal::MarkByFate));
            if self.style != Management::Careless {
                self.tries(CareerDecision::About(id, Personal::Mend));
            }
        }
        for id in self.ids(|member| member.weeks_out == 1 || (self.career.is_finale() && !member.is_fit())) {
            while self.style != Management::Careless
                && self.fit_points() < self.shuttle()
                && self.affords(CareerDecision::About(id, Personal::Treat), 0)
            {}
        }
    }

    fn hire(&mut self) {
        while 100 * self.fit_points() < BENCH * self.shuttle() {
            let is_missing = |recruit: &Recruit| {
                let has_place = |member: &Member| {
                    member.is_fit() && (member.recruit.kind, member.recruit.weapon) == (recruit.kind, recruit.weapon)
                };
                self.is_key(recruit) && !self.own().crew.iter().any(has_place)
            };
            let best = (0..)
                .zip(&self.own().applicants)
                .max_by_key(|(_, recruit)| (is_missing(recruit), !self.is_key(recruit), recruit.quality));
            let weeks = if self.fit_points() < self.shuttle() * 3 / 4 { 0 } else { 2 };
            if !best.map(|(index, _)| CareerDecision::Hire(index)).is_some_and(|hire| self.affords(hire, weeks)) {
                break;
            }
        }
    }

    fn choose(&mut self, seed: u64) -> bool {
        let points = self.fit_points().min(self.shuttle());
        let mut chart = self.career.chart(self.index);
        chart.retain(|&contract| self.career.check(self.index, &CareerDecision::Choose(contract)).is_ok());
        let odds = |index: usize| {
            let contract = self.career.contract(index);
            let is_race = contract.level.is_race() || self.career.bidders(index).any(|other| other != self.index);
            chance_to_win(contract, points) * if is_race { RACE } else { 1.0 }
        };
        let worth = |&index: &usize| {
            let contract = self.career.contract(index);
            match self.style {
                Management::Careful => odds(index),
                Management::Bold => contract.fee.into(),
                Management::Careless => f64::from(u8::from(index == seed as usize % 4)),
                Management::Shrewd => {
                    let prize =
                        f64::from(contract.fee + contract.bonus() / 3) + if contract.has_find() { FIND } else { 0.0 };
                    odds(index) * prize - (1.0 - odds(index)) * DEFEAT
                }
            }
        };
        let best = chart.into_iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
        let is_too_few = 100 * points < TOO_FEW * self.shuttle() && !self.career.is_finale();
        best.is_some_and(|best| !is_too_few && self.tries(CareerDecision::Choose(best)))
    }

    fn equip(&mut self) {
        let Some(level) = self.own().contract.map(|contract| &self.career.contract(contract).level) else { return };
        let needs_suits = level.has_vacuum() || level.hull_toughness.is_some();
        let store: Vec<_> = self.career.rules().store.iter().map(|stock| stock.kit).collect();
        let first = |wanted: fn(Kit) -> bool| self.career.first_in_store(self.index, wanted);
        let basics = [
            (first(Kit::is_suit).filter(|_| needs_suits), (|one| one.suit == 0) as fn(&Recruit) -> bool),
            (first(Kit::is_gear), |one| one.gear.is_empty()),
        ];
        self.rearm();
        for (kit, lacks) in basics.into_iter().filter_map(|(kit, lacks)| Some((kit?, lacks))) {
            for id in self.ids(|member| member.is_fit() && lacks(&member.recruit)) {
                self.tries(CareerDecision::About(id, Personal::Buy(kit)));
            }
        }
        for id in self.ids(|member| member.is_fit() && self.style != Management::Careless) {
            for &kit in &store {
                if self.own().member(id).is_some_and(|member| self.is_better(kit, member)) {
                    self.affords(CareerDecision::About(id, Personal::Buy(kit)), RICH);
                }
            }
        }
    }

    /// Whoever came home with no gun gets one such as the first crew had, or else any.
    fn rearm(&mut self) {
        let rules = self.career.rules().clone();
        let is_usual = |kit| rules.crew.iter().any(|recruit| recruit.weapon.map(Kit::Weapon) == Some(kit));
        let usual = self.career.first_in_store(self.index, is_usual);
        let Some(gun) = usual.or(self.career.first_in_store(self.index, |kit| matches!(kit, Kit::Weapon(_)))) else {
            return;
        };
        for id in self.ids(|member| member.is_fit() && member.recruit.is_unarmed(&rules.catalogue)) {
            self.tries(CareerDecision::About(id, Personal::Buy(gun)));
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
                value > recruit.armour
                    && value <= 1 + member.knacks.len().min(1) as i32 + i32::from(recruit.fate_points.is_some())
            }
            Kit::Gear(_) | Kit::Suit(_) => false,
        }
    }

    fn pick_party(&mut self) {
        let is_airless = self
            .own()
            .contract
            .is_some_and(|contract| self.career.needs_suits(self.index, &self.career.contract(contract).level));
        let rules = self.career.rules().clone();
        let mut room = self.shuttle();
        for id in self.ids(|_| true) {
            let can_go = |member: &&Member| {
                member.is_fit() && member.points(&rules) <= room && (!is_airless || member.fielded(&rules).suit > 0)
            };
            let points = self.own().member(id).filter(can_go).map(|member| member.points(&rules));
            room -= points.unwrap_or(0);
            self.tries(CareerDecision::About(id, Personal::Send(points.is_some())));
        }
    }
}

fn chance_to_win(contract: &Contract, points: i32) -> f64 {
    let odds = FAIR_ODDS / (1.0 - FAIR_ODDS) * (f64::from(points) / f64::from(contract.threat.max(1))).powi(4);
    odds / (1.0 + odds)
}
