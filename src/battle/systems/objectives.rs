//! A level's own objectives: killing, reaching, retrieving and getting out.

use crate::battle::state::{ObjectiveChange, ObjectiveState, Referee};
use crate::battle::{Event, Figure};
use crate::content::{Goal, Side};

/// The objectives that are not yet met, by index.
fn open(referee: &Referee) -> Vec<(usize, Goal, ObjectiveState)> {
    let states = referee.level.objectives.iter().zip(&referee.progress.objectives).enumerate();
    states.filter(|(_, (_, state))| !state.done).map(|(index, (aim, state))| (index, aim.goal, state.clone())).collect()
}

fn update(referee: &mut Referee, objective: usize, side: Option<Side>, change: ObjectiveChange, state: ObjectiveState) {
    referee.tell(Event::Objective { objective, side, change, state });
}

/// In a race, the team that met it scores.
pub fn meet(referee: &mut Referee, objective: usize, side: Option<Side>) {
    let state =
        ObjectiveState { done: true, at: None, carrier: None, ..referee.progress.objectives[objective].clone() };
    update(referee, objective, side, ObjectiveChange::Done, state);
    if let Some(side) = side.filter(|_| referee.rules.is_race) {
        referee.score(side, referee.level.objectives[objective].points);
    }
}

/// A salvager has come to a square.
pub fn arrive(walker: &Figure, referee: &mut Referee) {
    let deck = referee.level.deck.clone();
    for (index, goal, state) in open(referee) {
        match goal {
            Goal::Reach { at } if at == walker.at => meet(referee, index, Some(walker.side)),
            Goal::Kill { .. } if state.at.is_some_and(|at| deck.section_at(at) == deck.section_at(walker.at)) => {
                update(
                    referee,
                    index,
                    Some(walker.side),
                    ObjectiveChange::Searched,
                    ObjectiveState { at: None, ..state },
                );
            }
            _ => {}
        }
    }
}

/// The fallen may have been wanted dead, by whatever means. A team scores nothing for its own figure.
pub fn fall(fallen: &Figure, killer: Option<Side>, referee: &mut Referee) {
    for (index, goal, state) in open(referee) {
        if !matches!(goal, Goal::Kill { figure, .. } if figure == fallen.id) {
            continue;
        }
        match killer.filter(|side| side.is_team()) {
            Some(team) if team == fallen.side => {
                let spoilt = ObjectiveState { done: true, at: None, spoilt_by: Some(team), ..state };
                update(referee, index, None, ObjectiveChange::Done, spoilt);
            }
            team => meet(referee, index, team),
        }
    }
    drop_things(fallen, referee);
}

/// What a figure was retrieving stays where it last stood.
pub fn drop_things(carrier: &Figure, referee: &mut Referee) {
    for (index, _, state) in open(referee).into_iter().filter(|(.., state)| state.carrier == Some(carrier.id)) {
        let lying = ObjectiveState { at: Some(carrier.at), carrier: None, ..state };
        update(referee, index, Some(carrier.side), ObjectiveChange::Dropped, lying);
    }
}

pub fn bank(banker: &Figure, referee: &mut Referee) {
    for (index, ..) in open(referee).into_iter().filter(|(.., state)| state.carrier == Some(banker.id)) {
        meet(referee, index, Some(banker.side));
    }
}

pub fn leave(side: Side, referee: &mut Referee) {
    for (index, goal, mut state) in open(referee) {
        let Goal::Escape { figures, .. } = goal else { continue };
        *state.escaped.entry(side).or_default() += 1;
        let is_enough = state.escaped[&side] >= figures;
        update(referee, index, Some(side), ObjectiveChange::Escaped, state);
        if is_enough {
            meet(referee, index, Some(side));
        }
    }
}
