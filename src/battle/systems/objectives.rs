//! A level's own objectives: killing, reaching, retrieving and getting out.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Referee, Task, TaskChange};
use crate::battle::{Event, Figure};
use crate::content::{FigureId, Goal, Side};

/// The objectives that are not yet met, by index.
fn open(referee: &Referee) -> Vec<(usize, Goal, Task)> {
    let tasks = referee.level.objectives.iter().zip(&referee.progress.objectives).enumerate();
    tasks.filter(|(_, (_, task))| !task.done).map(|(index, (aim, task))| (index, aim.goal, task.clone())).collect()
}

fn update(referee: &mut Referee, objective: usize, side: Option<Side>, change: TaskChange, task: Task) {
    referee.progress.set_task(objective, side, &task);
    referee.log.tell(Event::Objective { objective, side, change, task });
}

/// In a race, the team that met it scores.
pub fn meet(referee: &mut Referee, objective: usize, side: Option<Side>) {
    let task = Task { done: true, at: None, carrier: None, ..referee.progress.objectives[objective].clone() };
    update(referee, objective, side, TaskChange::Done, task);
    if let Some(side) = side.filter(|_| referee.level.is_race()) {
        referee.score(side, referee.level.objectives[objective].points);
    }
}

/// A salvager has come to a square.
pub fn arrive(walker: &Figure, referee: &mut Referee) {
    let deck = referee.level.deck.clone();
    for (index, goal, task) in open(referee) {
        match goal {
            Goal::Reach { at } if at == walker.at => meet(referee, index, Some(walker.side)),
            Goal::Kill { .. } if task.at.is_some_and(|at| deck.section_at(at) == deck.section_at(walker.at)) => {
                update(referee, index, Some(walker.side), TaskChange::Searched, Task { at: None, ..task });
            }
            _ => {}
        }
    }
}

/// The fallen may have been wanted dead, by whatever means. A team scores nothing for its own figure.
pub fn fall(fallen: &Figure, killer: Option<Side>, referee: &mut Referee) {
    for (index, goal, task) in open(referee) {
        if !matches!(goal, Goal::Kill { figure, .. } if figure == fallen.id) {
            continue;
        }
        match killer.filter(|side| side.is_team()) {
            Some(team) if team == fallen.side => {
                let spoilt = Task { done: true, at: None, spoilt_by: Some(team), ..task };
                update(referee, index, None, TaskChange::Done, spoilt);
            }
            team => meet(referee, index, team),
        }
    }
    drop_things(fallen, referee);
}

/// What a figure was retrieving stays where it last stood.
pub fn drop_things(carrier: &Figure, referee: &mut Referee) {
    for (index, _, task) in open(referee).into_iter().filter(|(.., task)| task.carrier == Some(carrier.id)) {
        let lying = Task { at: Some(carrier.at), carrier: None, ..task };
        update(referee, index, Some(carrier.side), TaskChange::Dropped, lying);
    }
}

pub fn take(In((figure, objective)): In<(FigureId, usize)>, figures: Figures, mut referee: Referee) {
    let carried = Task { carrier: Some(figure), ..Task::default() };
    update(&mut referee, objective, Some(figures.get(figure).side), TaskChange::Taken, carried);
}

pub fn bank(banker: &Figure, referee: &mut Referee) {
    for (index, ..) in open(referee).into_iter().filter(|(.., task)| task.carrier == Some(banker.id)) {
        meet(referee, index, Some(banker.side));
    }
}

pub fn leave(side: Side, referee: &mut Referee) {
    for (index, goal, mut task) in open(referee) {
        let Goal::Escape { figures, .. } = goal else { continue };
        *task.escaped.entry(side).or_default() += 1;
        let is_enough = task.escaped[&side] >= figures;
        update(referee, index, Some(side), TaskChange::Escaped, task);
        if is_enough {
            meet(referee, index, Some(side));
        }
    }
}
