//! What a week did to a corporation: to its books, and to each of its party.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::battle::{Cause, Ending, Event};
use crate::content::{Catalogue, ClausePlan, CrewId, KindId, Quality, Recruit, Scenario, Side};
use crate::crew::{BattleReport, Death};

/// In the order of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    Fee,
    Clause,
    Salvage,
    Supplies,
    Hiring,
    Kit,
    Shuttle,
    Care,
    Wages,
    Debt,
}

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

impl Happening {
    /// Whether the crew has lost a member by it.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Died | Self::LeftAboard)
    }
}

/// How one of a party fell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub member: CrewId,
    pub round: i32,
    pub cause: Cause,
    /// The killer's own name, if it had one.
    pub by_name: Option<String>,
    /// The killer's kind, in the career's catalogue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_kind: Option<KindId>,
    /// The name of its kind instead, where only the wreck's own file had that. Older saves have this for every kind.
    #[serde(rename = "by")]
    pub by_kind_named: Option<String>,
}

impl Blow {
    fn of(member: CrewId, death: Death, battle: &BattleReport, aboard: &Catalogue, home: &Catalogue) -> Self {
        let Death { round, cause, by } = death;
        let mut blow = Self { member, round, cause, by_name: None, by_kind: None, by_kind_named: None };
        let Some(killer) = battle.figures.iter().find(|figure| Some(figure.id) == by) else { return blow };
        blow.by_name = killer.own_name(aboard).map(|name| name.to_string());
        if home.kinds.get(&killer.kind).is_some_and(|known| known.name == aboard.kind(killer.kind).name) {
            blow.by_kind = Some(killer.kind);
        } else {
            blow.by_kind_named = Some(aboard.kind_name(killer.kind));
        }
        blow
    }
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
    /// `aboard` is the wreck's catalogue, and `home` the career's.
    pub(super) fn of(battle: &BattleReport, side: Side, aboard: &Catalogue, home: &Catalogue) -> Self {
        let while_aboard = battle.events.iter().take_while(|event| **event != Event::Conceded { side });
        let rounds = while_aboard.filter(|event| matches!(event, Event::Round { .. })).count();
        let mut debrief = Self { ending: battle.outcome.ending, rounds, kills: 0, blows: Vec::new() };
        let all_deeds = battle.deeds();
        for figure in &battle.figures {
            let Some(member) = figure.crew else { continue };
            let Some(deeds) = all_deeds.get(&figure.id) else { continue };
            debrief.kills += deeds.kills;
            if let Some(death) = deeds.death {
                debrief.blows.push(Blow::of(member, death, battle, aboard, home));
            }
        }
        debrief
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

    /// Only what the standings tell everyone: the wreck, and how it went.
    pub(super) fn headline(&self) -> Self {
        Self { wreck: self.wreck.clone(), verdict: self.verdict, ..Self::rested(self.week) }
    }

    pub fn wreck_name(&self) -> Option<&str> {
        self.wreck.as_ref().map(|(name, _)| name.as_str())
    }

    pub fn blow_to(&self, member: CrewId) -> Option<&Blow> {
        self.debrief.as_ref()?.blows.iter().find(|blow| blow.member == member)
    }

    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Won
    }
}
