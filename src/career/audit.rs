//! Checks on a career that comes from a file, so that the rules can trust every id and index in it.

use std::sync::Arc;

use super::Career;
use super::corporation::{Corporation, MOST_BERTHS, Member};
use super::ids::CorporationId;
use super::report::Happening;
use super::view::Engagement;
use crate::battle::{Setup, audit_recruit, ensure};
use crate::content::{CareerRules, Growth, Level, Reference, WreckPlan, WreckSource, inspect};

impl Career {
    pub fn audit(&self) -> Result<(), String> {
        let rules = &*self.rules;
        inspect(self, &|_| true)?;
        // Recruits are checked against a level, so this one has the career's catalogue.
        let mut home = Level { catalogue: rules.catalogue.clone(), ..rules.first.clone() };
        Arc::make_mut(&mut home.catalogue).inherit(&rules.first.catalogue);
        self.audit_levels(&home)?;
        self.audit_kinds_and_weapons()?;

        let corporations = self.corporations.len();
        ensure(corporations == rules.corporations.len() && corporations <= 4, "its corporations are not its file's")?;
        let has_players = (1..=corporations.min(2)).contains(&self.options.players);
        ensure(has_players && (1..=200).contains(&self.week), "its week or its players are impossible")?;
        audit_rules(rules, &home)?;
        for corporation in self.corporations.iter().chain(&self.undoable) {
            self.audit_corporation(corporation, &home)?;
        }
        let can_be_fought = self.engagements.iter().all(|engagement| self.can_be_fought(engagement));
        ensure(can_be_fought, "a battle is called for that nobody can fight")?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")
    }

    fn audit_levels(&self, home: &Level) -> Result<(), String> {
        let made = self.rules.wrecks.iter().filter_map(|plan| match &plan.source {
            WreckSource::Made(level) => Some(&**level),
            WreckSource::Generated(_) => None,
        });
        let finale = self.rules.finale.missions.iter().map(|mission| &mission.level);
        let offered = self.contracts.iter().map(|contract| &contract.level);
        for level in made.chain(finale).chain([&self.rules.first, home]).chain(offered) {
            Setup::new(level.clone(), 0).audit()?;
        }
        Ok(())
    }

    fn audit_kinds_and_weapons(&self) -> Result<(), String> {
        let rules = &*self.rules;
        let ships: Vec<_> =
            rules.wrecks.iter().filter(|plan| matches!(plan.source, WreckSource::Generated(_))).collect();
        inspect(&(&rules.store, ships, &self.corporations, &self.undoable), &|reference| match reference {
            Reference::Kind(id) => rules.catalogue.kinds.contains_key(&id),
            Reference::Weapon(id) => rules.catalogue.weapons.contains_key(&id),
            _ => false,
        })
    }

    fn audit_corporation(&self, corporation: &Corporation, home: &Level) -> Result<(), String> {
        for member in corporation.crew.iter().chain(corporation.gone.iter().map(|gone| &gone.member)) {
            audit_recruit(home, &member.recruit)?;
            self.audit_knacks(member)?;
        }
        for recruit in &corporation.applicants {
            audit_recruit(home, recruit)?;
        }
        let parties = corporation.returns.iter().flat_map(|report| &report.party);
        let mut happenings = parties.flat_map(|(_, happened)| happened);
        let marks = self.rules.marks.len();
        let has_unknown_mark =
            happenings.any(|happening| matches!(*happening, Happening::Marked(mark) if mark >= marks));
        let is_placed = corporation.finale_mission < self.rules.finale.missions.len()
            && (0..=MOST_BERTHS).contains(&corporation.berths)
            && corporation.contract.is_none_or(|id| id.0 < self.contracts.len());
        ensure(!has_unknown_mark && is_placed, "a corporation names what there is not")
    }

    fn audit_knacks(&self, member: &Member) -> Result<(), String> {
        let mut knacks = member.knacks.iter().chain(member.offers.iter().flatten());
        let is_known = knacks.all(|&knack| knack < self.rules.knacks.len())
            && member.marks.iter().all(|&mark| mark < self.rules.marks.len());
        ensure(is_known && member.weeks_out >= 0, "someone has a knack or a wound that there is not")
    }

    fn can_be_fought(&self, engagement: &Engagement) -> bool {
        let has_party = |id: &CorporationId| self.corporations.get(id.0).is_some_and(|own| own.party().count() > 0);
        engagement.contract.0 < self.contracts.len()
            && (1..=2).contains(&engagement.corporations.len())
            && engagement.corporations.iter().all(has_party)
    }
}

fn audit_rules(rules: &CareerRules, home: &Level) -> Result<(), String> {
    let is_small = |number: &i32| (0..=300).contains(number);
    let is_steady = |growth: Growth| (1..=2000).contains(&growth.start) && is_small(&growth.each_week);
    let is_weighed = |plan: &WreckPlan| (1..=1000).contains(&plan.weight) && (0.0..=5.0).contains(&plan.ratio);
    let money = &rules.money;
    let bonuses = rules.clauses.iter().map(|clause| &clause.bonus);
    let mut shares =
        money.by_difficulty.values().chain(bonuses).chain([&money.fee, &money.salvage]).chain(&rules.finale_defenders);
    let is_possible = is_steady(rules.shuttle)
        && is_steady(rules.threat)
        && rules.wrecks.iter().all(is_weighed)
        && shares.all(is_small);
    ensure(is_possible, "its rules are impossible")?;
    for recruit in rules.crew.iter().chain(&rules.applicants) {
        audit_recruit(home, recruit)?;
    }
    let missions = &rules.finale.missions;
    let mut links = missions.iter().flat_map(|mission| [mission.won, mission.lost]).flatten();
    ensure(links.all(|next| next < missions.len()), "it names a mission that there is not")
}
