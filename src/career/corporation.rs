//! A corporation: its money, its crew, and those that it has lost.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ids::ContractId;
use super::report::{Account, WeekReport};
use crate::content::{CareerRules, CrewId, Name, Recruit, StatChanges};

/// Pieces of gear, before any knack.
const GEAR_SLOTS: usize = 2;
pub(super) const MOST_BERTHS: i32 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: CrewId,
    /// As it is at its best: see `fielded`.
    pub recruit: Recruit,
    pub experience: i32,
    /// Indices into the career's.
    pub knacks: Vec<usize>,
    pub marks: Vec<usize>,
    /// For each promotion that has not been answered, the knacks to choose from.
    pub offers: Vec<Vec<usize>>,
    pub weeks_out: i32,
    /// It was wounded and stayed up. It is the weaker until it has had a week off.
    pub is_hurt: bool,
    /// Its armour is a point worse, and its suit no use, until they are mended.
    pub is_damaged: bool,
    pub is_going: bool,
    pub wrecks: i32,
    pub kills: i32,
}

impl Member {
    pub fn name(&self) -> &'static str {
        self.recruit.name.map_or("", Name::as_str)
    }

    pub fn edge(&self, rules: &CareerRules) -> StatChanges {
        let knacks = self.knacks.iter().map(|&knack| &rules.knacks[knack]);
        let marks = self.marks.iter().map(|&mark| &rules.marks[mark]);
        let hurt = StatChanges { toughness: -i8::from(self.is_hurt), ..StatChanges::default() };
        knacks.chain(marks).fold(hurt, |sum, knack| sum.plus(knack.edge))
    }

    /// As it would go aboard.
    pub fn fielded(&self, rules: &CareerRules) -> Recruit {
        let mut recruit = Recruit { crew: Some(self.id), edge: self.edge(rules), ..self.recruit.clone() };
        if self.is_damaged {
            recruit.armour = (recruit.armour - 1).max(0);
            recruit.suit = 0;
        }
        recruit
    }

    /// What it takes of the shuttle.
    pub fn points(&self, rules: &CareerRules) -> i32 {
        rules.catalogue.price(&self.recruit)
    }

    pub fn wage(&self, rules: &CareerRules) -> i32 {
        rules.money.wages.get(&self.recruit.quality).unwrap_or(&0) + self.knacks.len() as i32
    }

    pub fn gear_slots(&self, rules: &CareerRules) -> usize {
        GEAR_SLOTS.saturating_add_signed(self.edge(rules).gear.into())
    }

    pub fn is_fit(&self) -> bool {
        self.weeks_out == 0
    }

    /// Whether it has a knack to choose.
    pub fn has_offer(&self) -> bool {
        !self.offers.is_empty()
    }

    pub(super) fn heal_for_a_week(&mut self) {
        self.weeks_out = (self.weeks_out - 1).max(0);
        self.is_hurt = false;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    Died,
    LeftAboard,
    Dismissed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gone {
    pub member: Member,
    pub how: Parting,
    pub week: i32,
    /// Its name; empty for one who was dismissed.
    pub wreck: String,
}

impl Gone {
    /// Whether it never came back from a wreck.
    pub fn is_lost(&self) -> bool {
        self.how != Parting::Dismissed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortune {
    Bankrupt,
    Trading,
    /// In the last operation.
    Failed,
    Triumphant,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corporation {
    pub name: Name,
    pub fortune: Fortune,
    pub money: i32,
    pub debt: i32,
    /// What has come in and gone out since its last report.
    pub accounts: BTreeMap<Account, i32>,
    pub crew: Vec<Member>,
    pub gone: Vec<Gone>,
    pub applicants: Vec<Recruit>,
    pub finds: i32,
    /// That it has added to its shuttle.
    pub berths: i32,
    /// Of this week's, by index.
    pub contract: Option<ContractId>,
    pub is_ready: bool,
    /// The mission of the last operation that it faces, by index.
    #[serde(rename = "deck")]
    pub finale_mission: usize,
    /// The missions of it that have brought supplies, each with whether it was won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub supplied: Vec<(usize, bool)>,
    /// One for each week that it has seen out.
    pub returns: Vec<WeekReport>,
}

impl Corporation {
    /// With no crew yet.
    pub(super) fn new(name: Name, money: i32, debt: i32) -> Self {
        Self {
            name,
            fortune: Fortune::Trading,
            money,
            debt,
            accounts: BTreeMap::new(),
            crew: Vec::new(),
            gone: Vec::new(),
            applicants: Vec::new(),
            finds: 0,
            berths: 0,
            contract: None,
            is_ready: false,
            finale_mission: 0,
            supplied: Vec::new(),
            returns: Vec::new(),
        }
    }

    /// Leaves out what only its owner may know.
    pub(super) fn hide_secrets(&mut self) {
        self.applicants.clear();
        self.accounts.clear();
        for report in &mut self.returns {
            *report = report.headline();
        }
    }

    pub fn member(&self, id: CrewId) -> Option<&Member> {
        self.crew.iter().find(|member| member.id == id)
    }

    /// The names and faces of its crew and its applicants.
    pub(super) fn names(&self) -> impl Iterator<Item = Name> {
        self.crew.iter().map(|member| &member.recruit).chain(&self.applicants).flat_map(Recruit::names)
    }

    pub fn party(&self) -> impl Iterator<Item = &Member> + Clone {
        self.crew.iter().filter(|member| member.is_going)
    }

    pub fn party_points(&self, rules: &CareerRules) -> i32 {
        self.party().map(|member| member.points(rules)).sum()
    }

    pub fn wages(&self, rules: &CareerRules) -> i32 {
        self.crew.iter().map(|member| member.wage(rules)).sum()
    }

    pub fn instalment(&self, rules: &CareerRules) -> i32 {
        rules.money.instalment.min(self.debt)
    }

    /// Each costs more than the last.
    pub fn berth_price(&self, rules: &CareerRules) -> i32 {
        rules.money.berth * (4 + self.berths) / 4
    }

    /// Its money and its crew's points, less its debt.
    pub fn worth(&self, rules: &CareerRules) -> i32 {
        self.money - self.debt + self.crew.iter().map(|member| member.points(rules)).sum::<i32>()
    }

    /// The one way that its money changes.
    pub(super) fn book(&mut self, account: Account, credits: i32) {
        self.money += credits;
        *self.accounts.entry(account).or_default() += credits;
        self.accounts.retain(|_, credits| *credits != 0);
    }

    pub(super) fn sign_on(&mut self, recruit: Recruit, rules: &CareerRules) {
        self.crew.push(Member {
            id: CrewId(self.crew.len() + self.gone.len()),
            experience: rules.promotions.get(&recruit.quality).copied().unwrap_or(0),
            recruit,
            knacks: Vec::new(),
            marks: Vec::new(),
            offers: Vec::new(),
            weeks_out: 0,
            is_hurt: false,
            is_damaged: false,
            is_going: false,
            wrecks: 0,
            kills: 0,
        });
    }

    /// Fills the shuttle with whoever is fit, in order, keeping those who are going already.
    pub(super) fn fill_shuttle(&mut self, rules: &CareerRules, mut room: i32) {
        for was_going in [true, false] {
            for member in self.crew.iter_mut().filter(|member| member.is_going == was_going) {
                member.is_going = member.is_fit() && member.points(rules) <= room;
                if member.is_going {
                    room -= member.points(rules);
                }
            }
        }
    }

    /// A week passes for those who stay behind.
    pub(super) fn rest(&mut self) {
        for member in &mut self.crew {
            if !member.is_going || self.contract.is_none() {
                member.heal_for_a_week();
            }
        }
    }
}
