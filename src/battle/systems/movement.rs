//! Walking, a square at a time, and keeping down.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Hazards, Referee, Script};
use crate::battle::steps::{Step, Walk};
use crate::battle::{Event, cost};
use crate::content::FigureId;

/// Takes one step, lets everything answer it, and only then goes on. A halted move stops at the next free square.
pub fn walk(
    In(mut walk): In<Walk>,
    mut figures: Figures,
    (hazards, script): (Res<Hazards>, Res<Script>),
    mut referee: Referee,
) {
    let Some(mover) = figures.in_play(walk.figure).filter(|_| !walk.path.is_empty()) else { return };
    if walk.halted && !figures.field.is_shared(mover.at) {
        referee.log.tell_of(&mover, |figure| Event::Halted { figure });
        return;
    }
    let to = walk.path.remove(0);
    figures.edit(mover.id).ap.pay(cost::step(&mover));
    figures.place(mover.id, to);
    referee.log.tell_of(&mover, |figure| Event::Moved { figure, from: mover.at, to });
    referee.steps.push(Step::Reveal(Some(mover.id)));
    if mover.side.is_team() && !(script.0.is_empty() && referee.progress.objectives.is_empty()) {
        referee.steps.push(Step::Cues(Some(mover.id)));
    }
    if hazards.gas_at(to).is_some() {
        referee.steps.push(Step::BreatheGas(mover.id));
    }
    referee.steps.push(Step::React { actor: mover.id, stepped: true });
    if !mover.side.is_team() && referee.level.is_wall() && referee.level.deck.is_entry(to) {
        referee.steps.push(Step::Leave(mover.id));
    }
    if !walk.path.is_empty() {
        referee.steps.push(Step::Walk(walk));
    }
}

pub fn set_stance(In((figure, down)): In<(FigureId, bool)>, mut figures: Figures, mut referee: Referee) {
    figures.set_down(figure, down);
    referee.log.tell(Event::Stance { figure, down });
}
