//! A level's own objectives: killing, protecting, reaching, holding, retrieving and getting out.

use super::script;
use crate::battle::state::{ObjectiveChange, ObjectiveState, Referee};
use crate::battle::{Event, Figure, Presence};
use crate::board::Square;
use crate::content::{Goal, Objective, Side};

/// The objectives that are not yet met, by index.
fn open(referee: &Referee) -> Vec<(usize, Goal, ObjectiveState)> {
    let states = referee.level.objectives.iter().zip(&referee.progress.objectives).enumerate();
    states
        .filter(|(_, (_, state))| state.is_open())
        .map(|(index, (aim, state))| (index, aim.goal, state.clone()))
        .collect()
}

fn update(referee: &mut Referee, objective: usize, side: Option<Side>, change: ObjectiveChange, state: ObjectiveState) {
    referee.tell(Event::Objective { objective, side, change, state });
}

/// In a race, the team that met it scores. A lone team scores only those that are optional.
pub fn meet(referee: &mut Referee, objective: usize, side: Option<Side>) {
    let state =
        ObjectiveState { done: true, at: None, carrier: None, ..referee.progress.objectives[objective].clone() };
    update(referee, objective, side, ObjectiveChange::Done, state);
    let Objective { points, optional, .. } = referee.level.objectives[objective];
    if let Some(side) = if referee.rules.is_race { side } else { optional.then_some(Side::Team1) } {
        referee.score(side, points);
    }
    script::wake(side, referee);
}

/// Settles each objective whose event has happened, whose figure is gone or whose square has a salvager on it, even
/// if that was so before it was revealed. The credit goes to whoever did the deed.
pub fn catch_up(referee: &mut Referee) {
    for (index, goal, state) in open(referee) {
        let found = |id| referee.figures.in_any_order().find(|one| one.id == id).map(|one| (one.presence, one.side));
        match goal {
            Goal::Trigger { event } if let Some(happened) = referee.script.past(event) => {
                meet(referee, index, happened.done_by)
            }
            Goal::Reach { at } if let Some(team) = referee.occupancy.side_at(at).filter(|side| side.is_team()) => {
                meet(referee, index, Some(team))
            }
            Goal::Kill { figure, .. } if matches!(found(figure), Some((Presence::Fallen, _))) => {
                meet(referee, index, None)
            }
            Goal::Protect { figure } => match found(figure) {
                Some((Presence::Fallen, _)) => {
                    update(referee, index, None, ObjectiveChange::Failed, ObjectiveState { failed: true, ..state })
                }
                Some((Presence::Left, side)) if !referee.progress.conceded.contains(&side) => {
                    meet(referee, index, side.is_team().then_some(side))
                }
                _ => {}
            },
            _ => {}
        }
    }
}

/// At the end of a battle, each figure that was to be protected and still lives has been.
pub fn honour_protectors(referee: &mut Referee) {
    for (index, goal, _) in open(referee) {
        if let Goal::Protect { figure } = goal {
            let side = referee.figures.in_play(figure).map(|ward| ward.side);
            meet(referee, index, side.filter(|side| side.is_team()));
        }
    }
}

/// A team that has nobody in the room starts again. Of two that finish together, the earlier in initiative meets it.
pub fn count_holds(mut referee: Referee) {
    for (index, goal, state) in open(&referee) {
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
            update(
                &mut referee,
                index,
                None,
                ObjectiveChange::Held,
                ObjectiveState { held: held.into_iter().collect(), ..state },
            );
        }
        winner.into_iter().for_each(|team| meet(&mut referee, index, Some(team)));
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
    catch_up(referee);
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

pub fn leave(side: Side, at: Square, referee: &mut Referee) {
    catch_up(referee);
    // To pull out, early or by another way, is no escape.
    let is_work = |&(index, goal, _): &(usize, Goal, _)| !goal.is_escape() && referee.level.objectives[index].is_task();
    let is_elsewhere = referee.level.exit().is_some_and(|exit| referee.level.deck.entry_at(at) != Some(exit));
    if referee.rules.pulls_out && (is_elsewhere || open(referee).into_iter().any(|objective| is_work(&objective))) {
        return;
    }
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
