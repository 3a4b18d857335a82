//! Which of a level's events and objectives may yet come about, which are bound to, and how soon.

use rustc_hash::FxHashMap;

use crate::battle::Presence;
use crate::battle::state::{Effect, EventState, ObjectiveState, Pending, Referee};
use crate::content::{Goal, Name, Trigger};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    Never,
    Possible,
    /// By the last round, unless someone stops it.
    Certain,
}

#[derive(Clone, Copy)]
pub struct Prospect {
    pub chance: Chance,
    /// The first in which it could come about.
    pub round: i32,
}

const NEVER: Prospect = Prospect { chance: Chance::Never, round: 0 };

impl Prospect {
    /// That both come about.
    fn and(self, other: Self) -> Self {
        Self { chance: self.chance.min(other.chance), round: self.round.max(other.round) }
    }
}

/// What an id names.
#[derive(Clone, Copy)]
enum Named {
    Event(usize),
    Objective(usize),
    Hidden(Goal),
}

/// Each prospect is worked out once, when it is first asked for.
pub struct Prospects<'a, 'w, 's> {
    referee: &'a Referee<'w, 's>,
    ids: FxHashMap<Name, Named>,
    /// The events that reveal each hidden objective.
    revealers: FxHashMap<Name, Vec<usize>>,
    of_events: Vec<Option<Prospect>>,
    of_ids: FxHashMap<Name, Prospect>,
}

impl<'a, 'w, 's> Prospects<'a, 'w, 's> {
    pub fn new(referee: &'a Referee<'w, 's>) -> Self {
        let mut ids = FxHashMap::default();
        let mut revealers: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (index, pending) in referee.script.events.iter().enumerate() {
            if let Some(id) = pending.id {
                ids.insert(id, Named::Event(index));
            }
            for effect in &pending.effects {
                if let Effect::Reveal(objective) = effect
                    && let Some(id) = objective.id
                {
                    ids.insert(id, Named::Hidden(objective.goal));
                    revealers.entry(id).or_default().push(index);
                }
            }
        }
        for (index, objective) in referee.level.objectives.iter().enumerate() {
            if let Some(id) = objective.id {
                ids.insert(id, Named::Objective(index));
            }
        }
        Self {
            referee,
            ids,
            revealers,
            of_events: vec![None; referee.script.events.len()],
            of_ids: FxHashMap::default(),
        }
    }

    /// As things would stand if the scenario's own victory were won now.
    pub fn after_victory(referee: &'a Referee<'w, 's>) -> Self {
        let mut prospects = Self::new(referee);
        let scenario = referee.level.objectives.iter().find(|objective| objective.goal == Goal::Scenario);
        if let Some(id) = scenario.and_then(|objective| objective.id) {
            prospects.of_ids.insert(id, prospects.past());
        }
        prospects
    }

    /// Whether the event's `unless` is bound to come about first.
    pub fn is_stopped(&mut self, event: usize) -> bool {
        let Some(id) = self.referee.script.events[event].timing.unless else { return false };
        let stopper = self.of_id(id);
        stopper.chance == Chance::Certain && stopper.round < self.of_event(event).round
    }

    /// Takes it that an event will not happen. Those that wait for it must not have been asked about yet.
    pub fn rule_out(&mut self, event: usize) {
        self.of_events[event] = Some(NEVER);
    }

    fn past(&self) -> Prospect {
        Prospect { chance: Chance::Certain, round: self.referee.progress.round }
    }

    fn possible_now(&self) -> Prospect {
        Prospect { chance: Chance::Possible, round: self.referee.progress.round.max(1) }
    }

    /// So many rounds after `earlier`, if the battle lasts that long.
    fn later(&self, earlier: Prospect, rounds: i32) -> Prospect {
        let round = earlier.round + rounds;
        if round <= self.referee.level.rounds { Prospect { round, ..earlier } } else { NEVER }
    }

    /// That the event of this index happens, or happens again.
    pub fn of_event(&mut self, index: usize) -> Prospect {
        if let Some(known) = self.of_events[index] {
            return known;
        }
        // Events that wait on each other in a circle find this.
        self.of_events[index] = Some(NEVER);
        let prospect = self.work_out(&self.referee.script.events[index]);
        self.of_events[index] = Some(prospect);
        prospect
    }

    fn work_out(&mut self, pending: &Pending) -> Prospect {
        let has_left =
            |id| self.referee.figures.in_any_order().any(|one| one.id == id && one.presence == Presence::Left);
        let set_off = match (pending.stage, &pending.trigger) {
            (EventState::Over, _) => NEVER,
            (EventState::Due { round, .. }, _) => return self.later(Prospect { chance: Chance::Certain, round }, 0),
            (_, &Trigger::Round(round)) => Prospect { chance: Chance::Certain, round },
            (_, &Trigger::Falls(id)) if has_left(id) => NEVER,
            (_, Trigger::After(ids)) => ids.iter().fold(self.past(), |all, &id| all.and(self.of_id(id))),
            _ => self.possible_now(),
        };
        self.later(set_off, pending.timing.delay)
    }

    /// That the event of this id has happened or will, or that the objective is or will be met.
    pub fn of_id(&mut self, id: Name) -> Prospect {
        if let Some(&known) = self.of_ids.get(&id) {
            return known;
        }
        self.of_ids.insert(id, NEVER);
        let prospect = match self.ids.get(&id).copied() {
            None => NEVER,
            Some(Named::Event(index)) if self.referee.script.events[index].has_happened => self.past(),
            Some(Named::Event(index)) => self.of_event(index),
            Some(Named::Objective(index)) => self.of_objective(index),
            Some(Named::Hidden(goal)) => {
                let revealed = self.of_revealing(id);
                self.of_goal(goal, &ObjectiveState::default(), revealed)
            }
        };
        self.of_ids.insert(id, prospect);
        prospect
    }

    /// That an objective which is in force is or will be met.
    pub fn of_objective(&mut self, index: usize) -> Prospect {
        match &self.referee.progress.objectives[index] {
            ObjectiveState { done: true, .. } => self.past(),
            ObjectiveState { failed: true, .. } => NEVER,
            state => self.of_goal(self.referee.level.objectives[index].goal, state, self.possible_now()),
        }
    }

    /// That a hidden objective comes into force.
    pub fn of_revealing(&mut self, id: Name) -> Prospect {
        let events = self.revealers.get(&id).cloned().unwrap_or_default();
        let prospects = events.into_iter().map(|event| self.of_event(event));
        let soonest =
            prospects.filter(|prospect| prospect.chance > Chance::Never).min_by_key(|prospect| prospect.round);
        soonest.map_or(NEVER, |prospect| prospect.and(self.possible_now()))
    }

    fn of_goal(&mut self, goal: Goal, state: &ObjectiveState, in_force: Prospect) -> Prospect {
        match goal {
            Goal::Trigger { event } => in_force.and(self.of_id(event)),
            // The round in which it comes into force counts.
            Goal::Hold { rounds, .. } => self.later(in_force, rounds - state.held.values().max().unwrap_or(&0) - 1),
            _ => in_force,
        }
    }
}
