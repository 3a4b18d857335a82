//! Who has won. It is asked after every order and at the end of every round.

use bevy_ecs::prelude::*;

use super::objectives;
use crate::battle::state::{Counter, DroppedWeapon, Figures, Nest, Presence, Progress, Referee, Script};
use crate::battle::{Arm, COUNTER_VALUE, Ending, NEST_POINTS, Outcome, Task, can_destroy_nests};
use crate::content::{Goal, Level, Objective, Scenario, Side, Trigger};

/// The facts that victory hangs on.
#[derive(Default)]
struct Standing {
    /// Figures aboard, in reserve, or due in a later round, by side.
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
    script: Res<Script>,
    mut referee: Referee,
) {
    let (nests, counters, dropped) = pieces;
    let level = &referee.level.0.clone();
    let is_due = |id| script.0.iter().any(|(cue, ids)| matches!(cue.trigger, Trigger::Round(_)) && ids.contains(&id));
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
    for parts in figures.in_any_order().filter(|parts| parts.position.presence != Presence::Fallen) {
        let (side, kit) = (parts.profile.side, parts.kit);
        standing.surviving[side as usize] += parts.profile.points;
        if matches!(parts.position.presence, Presence::Aboard | Presence::Reserve) || is_due(parts.profile.id) {
            standing.fielded[side as usize] += 1;
            standing.holding_out += usize::from(side.is_team() && !parts.profile.rescuer);
            standing.can_burn = standing.can_burn || kit.weapon.iter().chain(&kit.gear).any(burns);
            standing.counters_unbanked += kit.counters.len();
            standing.points_unbanked += kit.counters.iter().sum::<i32>();
        }
    }
    let is_open =
        |&index: &usize| level.objectives[index].goal == Goal::Scenario && !referee.progress.objectives[index].done;
    let scenario = (0..level.objectives.len()).find(is_open);
    if let Some(objective) = scenario.filter(|_| standing.scenario_won(level, &referee.progress).is_some()) {
        objectives::meet(&mut referee, objective, None);
    }
    let outcome = match conceder {
        Some(side) => Some(standing.conceded(level, &referee.progress, side)),
        None if level.is_race() => standing.race(level, &referee.progress),
        None => standing.lone_team(level, &referee.progress),
    };
    if let Some(outcome) = outcome {
        referee.end(outcome);
    }
}

impl Standing {
    fn no_salvagers(&self) -> bool {
        Side::TEAMS.iter().all(|&team| self.fielded[team as usize] == 0)
    }

    /// How the scenario's own victory was won, if it has been. In a race that leaves the question of by whom.
    fn scenario_won(&self, level: &Level, progress: &Progress) -> Option<Ending> {
        let banked: usize = progress.banked.values().sum();
        let is_all_banked = self.counters_unbanked == 0;
        match level.scenario {
            Scenario::Infested => {
                (self.nests == 0 && (is_all_banked || !level.is_race())).then_some(Ending::NestsDestroyed)
            }
            // With nothing to bank, a cold wreck is decided by who survives.
            Scenario::Cold if level.counters == 0 => None,
            _ if level.is_race() => is_all_banked.then_some(Ending::CountersBanked),
            Scenario::LastStand if level.rescue => {
                progress.rescue.filter(|rescue| rescue.escaped >= rescue.needed.max(1)).map(|_| Ending::Escaped)
            }
            Scenario::LastStand => (self.out_of_rounds && !self.no_salvagers()).then_some(Ending::Survived),
            _ if banked > self.counters_unbanked => Some(Ending::CountersBanked),
            _ => (self.fielded[Side::Defender as usize] == 0 && self.nests == 0).then_some(Ending::ShipCleared),
        }
    }

    /// A level's objectives take the place of the scenario's victory, unless they list it.
    fn all_done(&self, level: &Level, progress: &Progress) -> Option<Ending> {
        match level.objectives.is_empty() {
            true => self.scenario_won(level, progress),
            false => progress.objectives.iter().all(|task| task.done).then_some(Ending::ObjectivesMet),
        }
    }

    /// Why the teams can get no further, if they cannot.
    fn dead_end(&self, level: &Level) -> Option<Ending> {
        let must_burn = level.scenario == Scenario::Infested && level.plays_scenario() && self.nests > 0;
        let no_salvagers = self.no_salvagers().then_some(Ending::NoSalvagers);
        no_salvagers.or((must_burn && !self.can_burn).then_some(Ending::NothingToBurnWith))
    }

    fn is_too_few_to_escape(&self, level: &Level, progress: &Progress) -> bool {
        let is_short = |(objective, task): (&Objective, &Task)| {
            let at_best = task.escaped.values().sum::<usize>() + self.fielded[Side::Team1 as usize];
            let rescue_is_coming = level.rescue && progress.rescue.is_none();
            matches!(objective.goal, Goal::Escape { figures, .. } if at_best < figures && !rescue_is_coming)
        };
        let rescue = progress.rescue.filter(|_| level.plays_scenario());
        rescue.is_some_and(|rescue| rescue.escaped + self.holding_out < rescue.needed.max(1))
            || level.objectives.iter().zip(&progress.objectives).any(is_short)
    }

    /// A lone team that has not won when the battle ends has lost.
    fn lone_team(&self, level: &Level, progress: &Progress) -> Option<Outcome> {
        let lost = (self.dead_end(level))
            .or(self.is_too_few_to_escape(level, progress).then_some(Ending::Decided))
            .or(self.out_of_rounds.then_some(Ending::RoundLimit));
        let outcome = |winner, ending: Option<Ending>| Some(Outcome { winner: Some(winner), ending: ending? });
        outcome(Side::Team1, self.all_done(level, progress)).or(outcome(Side::Defender, lost))
    }

    fn race(&self, level: &Level, progress: &Progress) -> Option<Outcome> {
        let winner = self.race_winner(level, progress, None);
        let is_decided = winner.is_some_and(|leader| leader.is_team() && self.is_out_of_reach(level, progress, leader));
        let ending = (self.all_done(level, progress).or(self.dead_end(level)))
            .or(is_decided.then_some(Ending::Decided))
            .or(self.out_of_rounds.then_some(Ending::RoundLimit))?;
        Some(Outcome { winner, ending })
    }

    /// Whether no rival could match the leader's score, even with everything still to be had.
    fn is_out_of_reach(&self, level: &Level, progress: &Progress, leader: Side) -> bool {
        let open = level.objectives.iter().zip(&progress.objectives).filter(|(_, task)| !task.done);
        let prizes: i32 = open.map(|(objective, _)| objective.points).sum();
        let to_be_had = self.points_unbanked + NEST_POINTS * self.nests as i32 + prizes;
        let at_best = |team: Side| progress.score[&team] + if self.fielded[team as usize] > 0 { to_be_had } else { 0 };
        level.team_sides().all(|team| team == leader || at_best(team) < progress.score[&leader])
    }

    /// Who would win a race that ended now: the most victory points, then the more surviving points.
    fn race_winner(&self, level: &Level, progress: &Progress, conceder: Option<Side>) -> Option<Side> {
        let defender_wins = match level.scenario {
            Scenario::Cold | Scenario::LastStand => false,
            _ if !level.plays_scenario() => progress.objectives.iter().all(|task| !task.done),
            Scenario::Infested => self.nests > 0,
            Scenario::Robot | Scenario::Inhabited => progress.banked.values().all(|&banked| banked == 0),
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
