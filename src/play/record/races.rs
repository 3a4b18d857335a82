//! Battles that stand alone, one after another: rematches, or the races of a match. Each is saved as a battle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::battle::{Setup, audit_recruit};
use crate::content::{Level, Name, Recruit, Side};
use crate::crew::BattleReport;
use crate::matches::Match;
use crate::play::battle::Save;
use crate::play::series::{Kept, Leaders, Series};
use crate::play::session::random_seed;
use crate::play::summary::{Details, Summary};
use crate::save::{FateOffers, Player, Seats};
use crate::seat::{Decision, Refused, Replay, SeriesView, Trophy, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Races {
    /// Of the battle that is next, or under way.
    setup: Setup,
    seats: Seats,
    /// Before that battle.
    standing: Option<Match>,
    fate_offers: FateOffers,
    partners: Vec<Name>,
    pub(super) battle: Option<Save>,
}

impl Races {
    pub fn start(setup: Setup, seats: Seats) -> Self {
        Self { setup, seats, standing: None, fate_offers: FateOffers::new(), partners: Vec::new(), battle: None }
    }

    pub fn in_match(self, standing: Option<Match>) -> Self {
        Self { standing, ..self }
    }

    /// With a person at each team.
    pub fn of_match(standing: Match, level: Level, rosters: BTreeMap<Side, Vec<Recruit>>) -> Self {
        let seats = level.sides().map(|side| (side, if side.is_team() { Player::Human } else { Player::Normal }));
        let seats = seats.collect();
        let setup = Setup { rosters, ..Setup::new(level, random_seed()) };
        Self::start(setup, seats).in_match(Some(standing))
    }

    pub fn resume(battle: Save) -> Self {
        Self {
            setup: battle.setup.clone(),
            seats: battle.seats.clone(),
            standing: battle.series.clone(),
            fate_offers: battle.fate_offers.clone(),
            partners: battle.partners.clone(),
            battle: Some(battle),
        }
    }

    /// The same dice, seats and teams on a level that has been edited. `None` if it is as it was.
    pub fn restarted_on(&self, level: Level) -> Option<Self> {
        if level == self.setup.level {
            return None;
        }
        let mut rosters = self.setup.rosters.clone();
        rosters.retain(|_, team| team.iter().all(|recruit| audit_recruit(&level, recruit).is_ok()));
        let seats = level.sides().map(|side| (side, self.player(side, true))).collect();
        let setup = Setup { level, rosters, seed: self.setup.seed, plots: self.setup.plots.clone() };
        Some(Self { partners: self.partners.clone(), ..Self::start(setup, seats) })
    }
}

impl Series for Races {
    fn kept(&mut self) -> Kept<'_> {
        Kept { battle: &mut self.battle, fate_offers: &mut self.fate_offers, partners: Some(&mut self.partners) }
    }

    fn turn(&self) -> Turn {
        Turn::Battle
    }

    fn view(&self) -> Option<SeriesView> {
        None
    }

    fn decide(&mut self, _: Decision) -> Result<(), Refused> {
        Err(Refused::NotNow)
    }

    fn next_battle(&mut self, _: Leaders) -> Option<Setup> {
        if let Some(standing) = &mut self.standing {
            self.setup = standing.stage(self.setup.level.clone(), self.setup.rosters.clone(), self.setup.seed);
        }
        Some(self.setup.clone())
    }

    fn player(&self, side: Side, _: bool) -> Player {
        self.seats.get(&side).copied().unwrap_or(Player::Normal)
    }

    /// People take the seats that programs had.
    fn conclude(&mut self, report: &BattleReport) -> Option<Replay> {
        self.standing = self.standing.take().map(|standing| standing.after(report.outcome.winner).going_on());
        self.setup.seed = random_seed();
        for seated in self.seats.values_mut().filter(|seated| **seated == Player::Stdio) {
            *seated = Player::Human;
        }
        None
    }

    fn trophy(&self) -> Option<Trophy> {
        None
    }

    fn is_decisive(&self) -> bool {
        false
    }

    fn standing(&self) -> Option<Match> {
        self.standing.clone()
    }

    fn summary(&self) -> Summary {
        let outcome = self.battle.as_ref().and_then(|battle| battle.current.outcome());
        Summary {
            name: self.setup.level.name.clone(),
            is_over: outcome.is_some(),
            details: Details::Battle {
                level: Box::new(self.setup.level.public()),
                seats: self.seats.clone(),
                round: self.battle.as_ref().map_or(0, |battle| battle.current.round()),
                outcome,
                standing: self.standing.clone(),
            },
        }
    }
}
