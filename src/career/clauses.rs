//! A contract's clause: which wrecks it suits, what it adds to the level, and whether a battle met it.

use crate::battle::{Battle, Event, Obstacle, Presence, Setup};
use crate::board::{FAR, Square};
use crate::content::{Atmosphere, ClauseKind, ClausePlan, Goal, Level, Name, Objective, Side};
use crate::crew::BattleReport;

/// The id of the objective that a clause adds: the voyage recorder. The screens name it.
pub const RECORDER: &str = "#recorder";
const THIN_HULL: i32 = 17;
/// What the voyage recorder scores in a race.
const RECORDER_POINTS: i32 = 10;

pub(super) fn can_be_kept(clause: &ClausePlan, level: &Level) -> bool {
    match clause.kind {
        ClauseKind::NoBreach => level.atmosphere != Atmosphere::Vacuum,
        ClauseKind::Deadline => can_be_finished_by(clause.round, level),
        ClauseKind::Recorder | ClauseKind::NoLosses => true,
    }
}

fn can_be_finished_by(round: i32, level: &Level) -> bool {
    let is_timed = |objective: &Objective| matches!(objective.goal, Goal::Hold { .. } | Goal::Trigger { .. });
    if !level.objectives.iter().any(is_timed) {
        return true;
    }
    let hurried = Setup::new(Level { rounds: round.min(level.rounds), ..level.clone() }, 0);
    let obstacles = Battle::forecast(&hurried, |_| true).obstacles;
    !obstacles.iter().any(|(_, obstacle)| matches!(obstacle, Obstacle::NoTime | Obstacle::NoEvent))
}

/// The recorder is the level's first objective.
pub(super) fn write_in(clause: ClauseKind, level: &mut Level) {
    match clause {
        ClauseKind::NoBreach => level.hull_toughness = level.hull_toughness.or(Some(THIN_HULL)),
        ClauseKind::Recorder => {
            let recorder = Objective {
                goal: Goal::Retrieve { at: farthest_bare_square(level) },
                name: None,
                points: RECORDER_POINTS,
                id: Some(Name::new(RECORDER)),
                hidden: false,
                optional: true,
            };
            level.objectives.insert(0, recorder);
        }
        ClauseKind::Deadline | ClauseKind::NoLosses => {}
    }
}

/// From the entries, on foot.
fn farthest_bare_square(level: &Level) -> Square {
    let deck = &level.deck;
    let walk = deck.steps_from_entries();
    let is_taken = |at| level.objectives.iter().any(|objective| objective.goal.square() == Some(at));
    let bare = deck.squares().filter(|&at| deck.letter(at) == '.' && walk[at] < FAR && !is_taken(at));
    bare.max_by_key(|&at| walk[at]).unwrap_or_default()
}

pub(super) fn is_met(clause: ClausePlan, battle: &BattleReport, side: Side) -> bool {
    let mut events = battle.events.iter();
    match clause.kind {
        ClauseKind::NoBreach => !events.any(|event| matches!(event, Event::Breach(breach) if breach.by.is_some())),
        ClauseKind::Deadline => !events.any(|event| matches!(*event, Event::Round { round } if round > clause.round)),
        ClauseKind::NoLosses => battle
            .figures
            .iter()
            .all(|figure| figure.side != side || (figure.presence != Presence::Fallen && !figure.patched)),
        ClauseKind::Recorder => has_recorder(battle, side),
    }
}

fn has_recorder(battle: &BattleReport, side: Side) -> bool {
    for event in battle.events.iter().rev() {
        if let Event::Objective { objective: 0, side: holder, state, .. } = event {
            return *holder == Some(side) && (state.done || state.carrier.is_some());
        }
    }
    false
}
