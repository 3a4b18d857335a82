//! A level's own objectives: killing, protecting, reaching, holding, retrieving and getting out.

use crate::battle::state::{ObjectiveChange, ObjectiveState, Referee};
use crate::battle::{Event, Figure, Presence};
use crate::board::Square;
use crate::content::{Goal, Objective, Side};

/// An objective that is not yet met.
struct Open {
    index: usize,
    goal: Goal,
    state: ObjectiveState,
}

fn open(referee: &Referee) -> Vec<Open> {
    let mut open = Vec::new();
    for (index, (objective, state)) in referee.level.objectives.iter().zip(&referee.progress.objectives).enumerate() {
        if state.is_open() {
            open.push(Open { index, goal: objective.goal, state: state.clone() });
        }
    }
    open
}

fn update(referee: &mut Referee, objective: usize, side: Option<Side>, change: ObjectiveChange, state: ObjectiveState) {
    referee.tell(Event::Objective { objective, side, change, state });
}

/// Meets every objective that takes only walking, for a team that has the wreck to itself.
pub fn grant_all(team: Side, referee: &mut Referee) {
    for Open { index, goal, .. } in open(referee) {
        if matches!(goal, Goal::Reach { .. } | Goal::Retrieve { .. } | Goal::Hold { .. } | Goal::Escape { .. }) {
            meet(referee, index, Some(team));
        }
    }
}

/// In a race, the team that met it scores. A lone team scores only those that are optional.
pub fn meet(referee: &mut Referee, objective: usize, side: Option<Side>) {
    let state =
        ObjectiveState { done: true, at: None, carrier: None, ..referee.progress.objectives[objective].clone() };
    update(referee, objective, side, ObjectiveChange::Done, state);
    let Objective { points, optional, .. } = referee.level.objectives[objective];
    let scorer = if referee.rules.is_race { side } else { optional.then_some(Side::Team1) };
    if let Some(scorer) = scorer {
        referee.score(scorer, points);
    }
    referee.wake_script(side);
}

/// Settles each objective whose event has happened, whose figure is gone or whose square has a salvager on it, even
/// if that was so before it was revealed. The credit goes to whoever did the deed.
pub fn catch_up(referee: &mut Referee) {
    for Open { index, goal, state } in open(referee) {
        let found = |id| referee.figures.in_any_order().find(|one| one.id == id);
        match goal {
            Goal::Trigger { event } if let Some(happened) = referee.script.past(event) => {
                meet(referee, index, happened.done_by)
            }
            Goal::Reach { at } if let Some(team) = referee.occupancy.side_at(at).filter(|side| side.is_team()) => {
                meet(referee, index, Some(team))
            }
            Goal::Kill { figure, .. } if found(figure).is_some_and(|one| one.presence == Presence::Fallen) => {
                meet(referee, index, None)
            }
            Goal::Protect { figure } if let Some(ward) = found(figure) => {
                let side = ward.side;
                if ward.presence == Presence::Fallen {
                    update(referee, index, None, ObjectiveChange::Failed, ObjectiveState { failed: true, ..state });
                } else if ward.presence == Presence::Left && !referee.progress.conceded.contains(&side) {
                    meet(referee, index, side.is_team().then_some(side));
                }
            }
            _ => {}
        }
    }
}

/// At the end of a battle, each figure that was to be protected and still lives has been.
pub fn honour_protectors(referee: &mut Referee) {
    for Open { index, goal, .. } in open(referee) {
        if let Goal::Protect { figure } = goal {
            let side = referee.figures.in_play(figure).map(|ward| ward.side);
            meet(referee, index, side.filter(|side| side.is_team()));
        }
    }
}

/// A team that has nobody in the room starts again. Of two that finish together, the earlier in initiative meets it.
pub fn count_holds(mut referee: Referee) {
    for Open { index, goal, state } in open(&referee) {
        let Goal::Hold { at, rounds } = goal else { continue };
        let deck = &referee.level.deck;
        let is_there = |team: &Side| {
            let mut own = referee.figures.aboard_in_any_order().filter(|one| one.side == *team);
            team.is_team() && own.any(|one| deck.section_at(one.at) == deck.section_at(at))
        };
        let holders = referee.progress.initiative.iter().copied().filter(is_there);
        let held: Vec<_> = holders.map(|team| (team, state.held.get(&team).unwrap_or(&0) + 1)).collect();
        let winner = held.iter().find(|(_, so_far)| *so_far >= rounds).map(|(team, _)| *team);
        if !held.is_empty() || !state.held.is_empty() {
            let counted = ObjectiveState { held: held.into_iter().collect(), ..state };
            update(&mut referee, index, None, ObjectiveChange::Held, counted);
        }
        if winner.is_some() {
            meet(&mut referee, index, winner);
        }
    }
}

/// A salvager has come to a square.
pub fn arrive(walker: &Figure, referee: &mut Referee) {
    let deck = referee.level.deck.clone();
    for Open { index, goal, state } in open(referee) {
        match goal {
            Goal::Reach { at } if at == walker.at => meet(referee, index, Some(walker.side)),
            Goal::Kill { .. } if state.at.is_some_and(|at| deck.section_at(at) == deck.section_at(walker.at)) => {
                let searched = ObjectiveState { at: None, ..state };
                update(referee, index, Some(walker.side), ObjectiveChange::Searched, searched);
            }
            _ => {}
        }
    }
}

/// The fallen may have been wanted dead, by whatever means. A team scores nothing for its own figure.
pub fn fall(fallen: &Figure, killer: Option<Side>, referee: &mut Referee) {
    for Open { index, goal, state } in open(referee) {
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
    catch_up(referee);
    drop_things(fallen, referee);
}

fn carried_by(figure: &Figure, referee: &Referee) -> Vec<Open> {
    let mut things = open(referee);
    things.retain(|thing| thing.state.carrier == Some(figure.id));
    things
}

/// What a figure was retrieving stays where it last stood.
pub fn drop_things(carrier: &Figure, referee: &mut Referee) {
    for Open { index, state, .. } in carried_by(carrier, referee) {
        let lying = ObjectiveState { at: Some(carrier.at), carrier: None, ..state };
        update(referee, index, Some(carrier.side), ObjectiveChange::Dropped, lying);
    }
}

pub fn bank(banker: &Figure, referee: &mut Referee) {
    for Open { index, .. } in carried_by(banker, referee) {
        meet(referee, index, Some(banker.side));
    }
}

pub fn leave(side: Side, at: Square, referee: &mut Referee) {
    catch_up(referee);
    // To pull out, early or by another way, is no escape.
    let is_work = |open: &Open| !open.goal.is_escape() && referee.level.objectives[open.index].is_task();
    let is_elsewhere = referee.level.exit().is_some_and(|exit| referee.level.deck.entry_at(at) != Some(exit));
    if is_elsewhere || (!referee.rules.holds_a_room && open(referee).iter().any(is_work)) {
        return;
    }
    for Open { index, goal, mut state } in open(referee) {
        let Goal::Escape { figures, .. } = goal else { continue };
        *state.escaped.entry(side).or_default() += 1;
        let is_enough = state.escaped[&side] >= figures;
        update(referee, index, Some(side), ObjectiveChange::Escaped, state);
        if is_enough {
            meet(referee, index, Some(side));
        }
    }
}
