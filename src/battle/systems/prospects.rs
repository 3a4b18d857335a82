//! Which of a level's events may yet happen, and which are bound to.

use crate::battle::Presence;
use crate::battle::state::{Effect, Pending, Referee, Stage};
use crate::content::{Name, Trigger};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    Never,
    Possible,
    /// By the last round, unless someone stops it.
    Certain,
}

/// For each event of the script, in order.
pub fn chances(referee: &Referee) -> Vec<Chance> {
    let mut chances = vec![Chance::Never; referee.script.0.len()];
    let is_chained = referee.script.0.iter().any(|pending| matches!(pending.trigger, Trigger::After(_)));
    // A chance only ever rises, so events that wait on each other in a circle stay at never.
    loop {
        let mut has_risen = false;
        for (index, pending) in referee.script.0.iter().enumerate() {
            let chance = chance(referee, pending, &chances);
            has_risen |= std::mem::replace(&mut chances[index], chance) != chance;
        }
        if !has_risen || !is_chained {
            return chances;
        }
    }
}

fn chance(referee: &Referee, pending: &Pending, others: &[Chance]) -> Chance {
    let (now, last) = (referee.progress.round, referee.level.rounds);
    let by = |round: i32, chance| if round <= last { chance } else { Chance::Never };
    let delay = pending.timing.delay;
    match (pending.stage, &pending.trigger) {
        (Stage::Over, _) => Chance::Never,
        (Stage::Due { round, .. }, _) => by(round, Chance::Certain),
        (_, Trigger::Round(round)) => by(round + delay, Chance::Certain),
        (_, &Trigger::Falls(id))
            if referee.figures.in_any_order().any(|one| one.id == id && one.presence == Presence::Left) =>
        {
            Chance::Never
        }
        (_, Trigger::After(ids)) => {
            by(now.max(1) + delay, ids.iter().map(|&id| of_id(referee, id, others)).min().unwrap_or(Chance::Never))
        }
        _ => by(now.max(1) + delay, Chance::Possible),
    }
}

/// That the event of this id has happened or will, or that the objective is or will be met.
pub fn of_id(referee: &Referee, id: Name, chances: &[Chance]) -> Chance {
    let mut aims = referee.level.objectives.iter().zip(&referee.progress.objectives);
    if let Some((_, state)) = aims.find(|(objective, _)| objective.id == Some(id)) {
        return [Chance::Never, Chance::Possible, Chance::Certain]
            [usize::from(!state.failed) + usize::from(state.done)];
    }
    let reveals_it = |effect: &Effect| matches!(effect, Effect::Reveal(objective) if objective.id == Some(id));
    let leads = referee.script.0.iter().zip(chances).map(|(pending, &chance)| match pending.id == Some(id) {
        true if pending.has_happened => Chance::Certain,
        true => chance,
        false if pending.effects.iter().any(reveals_it) => chance.min(Chance::Possible),
        false => Chance::Never,
    });
    leads.max().unwrap_or(Chance::Never)
}
