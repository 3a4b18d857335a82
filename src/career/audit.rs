//! Checks on a career that comes from a file, so that the rules can trust every id and index in it.

use std::sync::Arc;

use super::{Career, Happening, Member};
use crate::battle::{Setup, audit_recruit, ensure};
use crate::content::{Level, Reference, WreckSource, inspect};

impl Career {
    pub fn audit(&self) -> Result<(), String> {
        let rules = &*self.rules;
        let corporations = self.corporations.len();
        inspect(self, &|_| true)?;
        let made = rules
            .wrecks
            .iter()
            .filter_map(|plan| if let WreckSource::Made(level) = &plan.source { Some(&**level) } else { None });
        let decks = rules.finale.missions.iter().map(|mission| &mission.level);
        let mut own = Level { catalogue: rules.catalogue.clone(), ..rules.first.clone() };
        Arc::make_mut(&mut own.catalogue).inherit(&rules.first.catalogue);
        let offered = self.contracts.iter().map(|one| &one.level);
        let mut levels = made.chain(decks).chain([&rules.first, &own]).chain(offered);
        levels.try_for_each(|level| Setup::new(level.clone(), 0).audit())?;
        let ships: Vec<_> =
            rules.wrecks.iter().filter(|plan| matches!(plan.source, WreckSource::Generated(_))).collect();
        inspect(&(&rules.store, ships, &self.corporations, &self.undoable), &|reference| match reference {
            Reference::Kind(id) => rules.catalogue.kinds.contains_key(&id),
            Reference::Weapon(id) => rules.catalogue.weapons.contains_key(&id),
            _ => false,
        })?;
        ensure(corporations == rules.corporations.len() && corporations <= 4, "its corporations are not its file's")?;
        ensure(
            (1..=corporations.min(2)).contains(&self.terms.players) && (1..=200).contains(&self.week),
            "its week or its players are impossible",
        )?;
        let is_small = |number: i32| (0..=300).contains(&number);
        let shares = rules.money.by_difficulty.values().chain(rules.clauses.iter().map(|clause| &clause.bonus));
        let growths = [rules.shuttle, rules.threat]
            .iter()
            .all(|growth| (1..=2000).contains(&growth.start) && is_small(growth.each_week));
        let weights =
            rules.wrecks.iter().all(|plan| (1..=1000).contains(&plan.weight) && (0.0..=5.0).contains(&plan.ratio));
        ensure(
            growths
                && weights
                && shares
                    .chain([&rules.money.fee, &rules.money.salvage])
                    .chain(&rules.finale_defenders)
                    .all(|&share| is_small(share)),
            "its rules are impossible",
        )?;
        rules.crew.iter().chain(&rules.applicants).try_for_each(|recruit| audit_recruit(&own, recruit))?;
        let mut links = rules.finale.missions.iter().flat_map(|mission| [mission.won, mission.lost]).flatten();
        ensure(links.all(|next| next < rules.finale.missions.len()), "it names a mission that there is not")?;
        for corporation in self.corporations.iter().chain(&self.undoable) {
            let mut members = corporation.crew.iter().chain(corporation.gone.iter().map(|gone| &gone.member));
            members.try_for_each(|member| audit_recruit(&own, &member.recruit).and(self.audit_knacks(member)))?;
            corporation.applicants.iter().try_for_each(|recruit| audit_recruit(&own, recruit))?;
            let mut happenings =
                corporation.returns.iter().flat_map(|filed| &filed.party).flat_map(|(_, happened)| happened);
            let is_known =
                happenings.all(|happening| !matches!(*happening, Happening::Marked(mark) if mark >= rules.marks.len()));
            let is_placed = corporation.deck < rules.finale.missions.len()
                && (0..=super::decision::MOST_BERTHS).contains(&corporation.berths)
                && corporation.contract.is_none_or(|index| index < self.contracts.len());
            ensure(is_known && is_placed, "a corporation names what there is not")?;
        }
        let is_sound = |engagement: &super::Engagement| {
            let is_manned = |&index: &usize| self.corporations.get(index).is_some_and(|own| own.party().count() > 0);
            engagement.contract < self.contracts.len()
                && (1..=2).contains(&engagement.corporations.len())
                && engagement.corporations.iter().all(is_manned)
        };
        ensure(self.engagements.iter().all(is_sound), "a battle is called for that nobody can fight")?;
        ensure(!self.dice.is_stuck(), "its dice would always show the same face")
    }

    fn audit_knacks(&self, member: &Member) -> Result<(), String> {
        let mut knacks = member.knacks.iter().chain(member.offers.iter().flatten());
        let is_known = knacks.all(|&knack| knack < self.rules.knacks.len())
            && member.marks.iter().all(|&mark| mark < self.rules.marks.len());
        ensure(is_known && member.weeks_out >= 0, "someone has a knack or a wound that there is not")
    }
}
