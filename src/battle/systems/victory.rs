//! Who has won. It is asked after every order, and at the start and end of every round.

use bevy_ecs::prelude::*;

use super::objectives;
use super::outlook::{Obstacle, Outlook, Task};
use crate::battle::state::Referee;
use crate::battle::steps::Step;
use crate::battle::{Ending, NEST_POINTS, Outcome, Victory};
use crate::content::{Goal, Side, Verdict};

struct Judge<'a, 'w, 's> {
    referee: &'a Referee<'w, 's>,
    outlook: &'a Outlook,
    out_of_rounds: bool,
}

pub fn judge(In(round_over): In<bool>, mut referee: Referee) {
    let outlook = &Outlook::survey(&referee);
    let out_of_rounds = round_over && referee.progress.round >= referee.level.rounds;
    let mut aims = referee.level.objectives.iter().zip(&referee.progress.objectives);
    let scenario = aims.position(|(objective, state)| objective.goal == Goal::Scenario && !state.done);
    let judge = Judge { referee: &referee, outlook, out_of_rounds };
    if let Some(objective) = scenario
        && judge.scenario_won().is_some()
    {
        objectives::meet(&mut referee, objective, None);
        // An event may be waiting for it.
        if referee.steps.has_pushed() {
            referee.steps.push(Step::Judge { round_over });
            return;
        }
    }
    let judge = Judge { referee: &referee, outlook, out_of_rounds };
    let is_race = referee.rules.is_race;
    let outcome = if is_race { judge.race() } else { judge.lone_team() };
    let Some(mut outcome) = outcome else { return };
    if is_race || outcome.winner.is_some_and(Side::is_team) {
        objectives::honour_protectors(&mut referee);
    }
    if is_race {
        outcome.winner = Judge { referee: &referee, outlook, out_of_rounds }.race_winner();
    }
    referee.end(outcome);
}

/// An event's ending stands, unless it would spare a team that has failed or reward a side that has conceded.
pub fn decree(In(verdict): In<Verdict>, mut referee: Referee) {
    let outlook = &Outlook::survey(&referee);
    if !referee.rules.is_race && has_failed(&referee) {
        referee.end(Outcome { winner: Some(Side::Defender), ending: Ending::ObjectiveFailed });
        return;
    }
    let mut winner = verdict.winner();
    if winner.is_some_and(Side::is_team) {
        objectives::honour_protectors(&mut referee);
    }
    if winner.is_some_and(|side| referee.progress.conceded.contains(&side)) {
        winner = Judge { referee: &referee, outlook, out_of_rounds: false }.race_winner();
    }
    referee.end(Outcome { winner, ending: Ending::Scripted });
}

/// Whether a figure that had to be protected has fallen.
fn has_failed(referee: &Referee) -> bool {
    let mut aims = referee.level.objectives.iter().zip(&referee.progress.objectives);
    aims.any(|(objective, state)| state.failed && !objective.optional)
}

impl Judge<'_, '_, '_> {
    /// How the scenario's own victory was won, if it has been. In a race that leaves the question of by whom.
    fn scenario_won(&self) -> Option<Ending> {
        let level = &self.referee.level;
        let progress = &self.referee.progress;
        let outlook = self.outlook;
        let banked: usize = progress.banked.values().sum();
        let is_all_banked = outlook.counters_unbanked == 0;
        let has_no_nests = outlook.nests + outlook.nests_due == 0;
        let is_race = self.referee.rules.is_race;
        match self.referee.rules.victory {
            Victory::Nests => (has_no_nests && (is_all_banked || !is_race)).then_some(Ending::NestsDestroyed),
            // With nothing to bank, a cold wreck is decided by who survives.
            Victory::Claims if level.counters == 0 => None,
            _ if is_race => is_all_banked.then_some(Ending::CountersBanked),
            Victory::Rescue => {
                let have_escaped = progress.rescue.is_some_and(|rescue| rescue.escaped >= rescue.needed.max(1));
                have_escaped.then_some(Ending::Escaped)
            }
            // The way out opens only in the last round, so whoever has taken it has held out.
            Victory::HoldOut => {
                let has_held = outlook.has_departed || (self.out_of_rounds && !outlook.has_no_salvagers());
                has_held.then_some(Ending::Survived)
            }
            _ if banked > outlook.counters_unbanked => Some(Ending::CountersBanked),
            _ => (outlook.of(Side::Defender).fielded == 0 && has_no_nests).then_some(Ending::ShipCleared),
        }
    }

    /// A level's objectives take the place of the scenario's victory, unless they list it.
    fn all_done(&self) -> Option<Ending> {
        if !self.referee.level.has_tasks() {
            return self.scenario_won();
        }
        let mut aims = self.referee.level.objectives.iter().zip(&self.referee.progress.objectives);
        aims.all(|(objective, state)| state.done || !objective.is_task()).then_some(Ending::ObjectivesMet)
    }

    /// To victory. There are none while an event may yet end the battle for a team.
    fn obstacles(&self) -> impl Iterator<Item = Obstacle> {
        let is_needed = |task: &Task| {
            !self.outlook.may_be_spared
                && task.objective.is_none_or(|index| self.referee.level.objectives[index].is_task())
        };
        self.outlook.tasks(self.referee).filter(is_needed).filter_map(|task| task.obstacle)
    }

    /// Why the teams can get no further, if they cannot.
    fn dead_end(&self) -> Option<Ending> {
        if self.outlook.has_no_salvagers() && !self.outlook.will_be_spared {
            Some(Ending::NoSalvagers)
        } else if self.obstacles().any(|obstacle| matches!(obstacle, Obstacle::NothingToBurnWith(_))) {
            Some(Ending::NothingToBurnWith)
        } else {
            None
        }
    }

    /// A lone team that has not won when the battle ends has lost.
    fn lone_team(&self) -> Option<Outcome> {
        let lost = |ending| Some(Outcome { winner: Some(Side::Defender), ending });
        if has_failed(self.referee) {
            lost(Ending::ObjectiveFailed)
        } else if let Some(ending) = self.all_done() {
            Some(Outcome { winner: Some(Side::Team1), ending })
        } else if let Some(ending) = self.dead_end() {
            lost(ending)
        } else if self.obstacles().next().is_some() {
            lost(Ending::Decided)
        } else if self.out_of_rounds {
            lost(Ending::RoundLimit)
        } else {
            None
        }
    }

    fn race(&self) -> Option<Outcome> {
        let winner = self.race_winner();
        let contenders = self.contenders().count();
        let is_decided =
            winner.is_some_and(|leader| leader.is_team() && !self.outlook.may_be_upset && self.is_out_of_reach(leader));
        let ending = if let Some(ending) = self.all_done() {
            ending
        } else if contenders == 0 || (contenders == 1 && is_decided) {
            Ending::Conceded
        } else if let Some(ending) = self.dead_end() {
            ending
        } else if is_decided || self.is_nothing_left_to_do() {
            Ending::Decided
        } else if self.out_of_rounds {
            Ending::RoundLimit
        } else {
            return None;
        };
        Some(Outcome { winner, ending })
    }

    /// The teams that have not conceded.
    fn contenders(&self) -> impl Iterator<Item = Side> {
        self.referee.level.team_sides().filter(|team| !self.referee.progress.conceded.contains(team))
    }

    /// Whether no objective can still be met. An escape comes last, so it is stopped by whatever stops another.
    fn is_nothing_left_to_do(&self) -> bool {
        let is_escape = |index: usize| self.referee.level.objectives[index].goal.is_escape();
        let is_stopped = |task: Task| task.obstacle.is_some() || task.objective.is_some_and(is_escape);
        self.obstacles().next().is_some() && self.outlook.tasks(self.referee).all(is_stopped)
    }

    /// Whether no rival could match the leader's score, even with everything still to be had.
    fn is_out_of_reach(&self, leader: Side) -> bool {
        let level = &self.referee.level;
        let score = &self.referee.progress.score;
        let outlook = self.outlook;
        let open = outlook.tasks(self.referee).filter(|task| task.obstacle.is_none()).filter_map(|task| task.objective);
        let scoring = open.map(|index| &level.objectives[index]).filter(|objective| objective.goal != Goal::Scenario);
        let prizes: i32 = scoring.map(|objective| objective.points).sum();
        let to_be_had = outlook.points_unbanked + NEST_POINTS * outlook.nests as i32 + prizes;
        let at_best = |team: Side| score[&team] + if outlook.may_yet_act(team) { to_be_had } else { 0 };
        self.contenders().all(|team| team == leader || at_best(team) < score[&leader])
    }

    /// Who would win a race that ended now: the most victory points, then the more surviving points.
    fn race_winner(&self) -> Option<Side> {
        let level = &self.referee.level;
        let progress = &self.referee.progress;
        let victory = self.referee.rules.victory;
        let defender_wins = if victory == Victory::Claims {
            false
        } else if self.contenders().next().is_none() {
            true
        } else if !level.plays_scenario() {
            progress.objectives.iter().all(|state| !state.done)
        } else if victory == Victory::Nests {
            self.outlook.nests > 0
        } else {
            progress.banked.values().all(|&banked| banked == 0) && progress.retrievers.is_empty()
        };
        if defender_wins && !progress.conceded.contains(&Side::Defender) {
            return Some(Side::Defender);
        }
        let is_fair = |team| progress.objectives.iter().all(|state| state.spoilt_by != Some(team));
        let rank = |team: Side| (progress.score[&team], is_fair(team), self.outlook.of(team).surviving);
        self.contenders().find(|&team| self.contenders().all(|other| other == team || rank(other) < rank(team)))
    }
}
