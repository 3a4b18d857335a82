//! Who has won. It is asked after every order and at the end of every round.

use bevy_ecs::prelude::*;

use crate::battle::state::{Counter, DroppedWeapon, Figures, Nest, Presence, Progress, Referee};
use crate::battle::{Arm, COUNTER_VALUE, Ending, Event, NEST_POINTS, Outcome, can_destroy_nests};
use crate::content::{Level, Scenario, Side};

/// The facts that victory hangs on.
#[derive(Default)]
struct Standing {
    /// Figures aboard or in reserve, by side.
    fielded: [usize; 5],
    /// Points of the figures that have not fallen, by side.
    surviving: [i32; 5],
    /// Of a last stand's first team, those not yet fallen or out.
    holding_out: usize,
    nests: usize,
    can_burn: bool,
    counters_unbanked: usize,
    /// The most that the unbanked counters could be worth, for all that anyone knows.
    points_unbanked: i32,
    out_of_rounds: bool,
}

pub fn judge(
    In((round_over, conceder)): In<(bool, Option<Side>)>,
    figures: Figures,
    pieces: (Query<&Nest>, Query<&Counter>, Query<&DroppedWeapon>),
    mut referee: Referee,
) {
    let (nests, counters, dropped) = pieces;
    let level = &*referee.level;
    let burns = |arm: &Arm| arm.is_loaded() && can_destroy_nests(level, level.catalogue.weapon(arm.id));
    let mut standing = Standing {
        nests: nests.iter().filter(|nest| nest.burnt.is_none()).count(),
        can_burn: dropped.iter().any(|lying| burns(&lying.weapon)),
        counters_unbanked: counters.iter().count(),
        points_unbanked: counters
            .iter()
            .map(|counter| if counter.known { counter.value } else { COUNTER_VALUE.max() })
            .sum(),
        out_of_rounds: round_over && referee.progress.round >= level.rounds,
        ..Standing::default()
    };
    for parts in figures.all().filter(|parts| parts.position.presence != Presence::Fallen) {
        let (side, kit) = (parts.profile.side, parts.kit);
        standing.surviving[side as usize] += parts.profile.points;
        if matches!(parts.position.presence, Presence::Aboard | Presence::Reserve) {
            standing.fielded[side as usize] += 1;
            standing.holding_out += usize::from(side.is_team() && !parts.profile.rescuer);
            standing.can_burn = standing.can_burn || kit.weapon.iter().chain(&kit.gear).any(burns);
            standing.counters_unbanked += kit.counters.len();
            standing.points_unbanked += kit.counters.iter().sum::<i32>();
        }
    }
    let outcome = match conceder {
        Some(side) => Some(standing.conceded(level, &referee.progress, side)),
        None if level.is_race() => standing.race(level, &referee.progress),
        None => standing.lone_team(level, &referee.progress),
    };
    if let Some(outcome) = outcome {
        referee.progress.outcome = Some(outcome);
        referee.steps.clear();
        referee.log.tell(Event::Over(outcome));
    }
}

impl Standing {
    fn no_salvagers(&self) -> bool {
        Side::TEAMS.iter().all(|&team| self.fielded[team as usize] == 0)
    }

    /// A lone team that has not won when the battle ends has lost.
    fn lone_team(&self, level: &Level, progress: &Progress) -> Option<Outcome> {
        let banked: usize = progress.banked.values().sum();
        let won = match level.scenario {
            Scenario::Infested => (self.nests == 0).then_some(Ending::NestsDestroyed),
            Scenario::LastStand if level.rescue => {
                progress.rescue.filter(|rescue| rescue.escaped >= rescue.needed.max(1)).map(|_| Ending::Escaped)
            }
            Scenario::LastStand => (self.out_of_rounds && !self.no_salvagers()).then_some(Ending::Survived),
            _ if banked > self.counters_unbanked => Some(Ending::CountersBanked),
            _ => (self.fielded[Side::Defender as usize] == 0 && self.nests == 0).then_some(Ending::ShipCleared),
        };
        let lost = if self.no_salvagers() {
            Some(Ending::NoSalvagers)
        } else if level.scenario == Scenario::Infested && !self.can_burn {
            Some(Ending::NothingToBurnWith)
        } else if progress.rescue.is_some_and(|rescue| rescue.escaped + self.holding_out < rescue.needed.max(1)) {
            Some(Ending::Decided)
        } else {
            self.out_of_rounds.then_some(Ending::RoundLimit)
        };
        let outcome = |winner, ending: Option<Ending>| Some(Outcome { winner: Some(winner), ending: ending? });
        outcome(Side::Team1, won).or(outcome(Side::Defender, lost))
    }

    fn race(&self, level: &Level, progress: &Progress) -> Option<Outcome> {
        let is_infested = level.scenario == Scenario::Infested;
        // With nothing to bank, a cold wreck is decided by who survives.
        let is_shoot_out = level.scenario == Scenario::Cold && level.counters == 0;
        let winner = self.race_winner(level, progress, None);
        let ending = if self.counters_unbanked == 0 && is_infested && self.nests == 0 {
            Ending::NestsDestroyed
        } else if self.counters_unbanked == 0 && !is_infested && !is_shoot_out {
            Ending::CountersBanked
        } else if self.no_salvagers() {
            Ending::NoSalvagers
        } else if is_infested && self.nests > 0 && !self.can_burn {
            Ending::NothingToBurnWith
        } else if winner.is_some_and(|leader| leader.is_team() && self.is_out_of_reach(level, progress, leader)) {
            Ending::Decided
        } else {
            self.out_of_rounds.then_some(Ending::RoundLimit)?
        };
        Some(Outcome { winner, ending })
    }

    /// Whether no rival could match the leader's score, even with everything still to be had.
    fn is_out_of_reach(&self, level: &Level, progress: &Progress, leader: Side) -> bool {
        let to_be_had = self.points_unbanked + NEST_POINTS * self.nests as i32;
        let at_best = |team: Side| progress.score[&team] + if self.fielded[team as usize] > 0 { to_be_had } else { 0 };
        level.team_sides().all(|team| team == leader || at_best(team) < progress.score[&leader])
    }

    /// Who would win a race that ended now: the most victory points, then the more surviving points.
    fn race_winner(&self, level: &Level, progress: &Progress, conceder: Option<Side>) -> Option<Side> {
        let defender_wins = match level.scenario {
            Scenario::Infested => self.nests > 0,
            Scenario::Robot | Scenario::Inhabited => progress.banked.values().all(|&banked| banked == 0),
            Scenario::Cold | Scenario::LastStand => false,
        };
        if defender_wins && conceder != Some(Side::Defender) {
            return Some(Side::Defender);
        }
        let teams = || level.team_sides().filter(|&team| Some(team) != conceder);
        let rank = |team: Side| (progress.score[&team], self.surviving[team as usize]);
        teams().find(|&team| teams().all(|other| other == team || rank(other) < rank(team)))
    }

    fn conceded(&self, level: &Level, progress: &Progress, conceder: Side) -> Outcome {
        let winner = match level.is_race() {
            true => self.race_winner(level, progress, Some(conceder)),
            false => level.sides().find(|&side| side != conceder),
        };
        Outcome { winner, ending: Ending::Conceded }
    }
}
