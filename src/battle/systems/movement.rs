//! Walking, a square at a time, and keeping down.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Referee, Script};
use crate::battle::steps::{Step, Walk};
use crate::battle::{Event, Figure, cost};
use crate::board::Square;
use crate::content::FigureId;

/// Takes one step, lets everything answer it, and only then goes on. A halted move stops at the next free square.
pub fn walk(In(mut walk): In<Walk>, mut figures: Figures, script: Res<Script>, mut referee: Referee) {
    let Some(mover) = figures.in_play(walk.figure).filter(|_| !walk.path.is_empty()) else { return };
    if walk.halted && !figures.occupancy.is_shared(mover.at) {
        referee.log.tell_of(&mover, |figure| Event::Halted { figure });
        return;
    }
    let to = walk.path.remove(0);
    figures.edit(mover.id).ap.pay(cost::step(&mover));
    figures.place(mover.id, to);
    referee.log.tell_of(&mover, |figure| Event::Moved { figure, from: mover.at, to });
    set_off_square(&mover, to, &script, &mut referee);
    referee.steps.push(Step::React { actor: mover.id, stepped: true });
    if !mover.side.is_team() && referee.level.is_wall() && referee.level.deck.is_entry(to) {
        referee.steps.push(Step::Leave(mover.id));
    }
    if !walk.path.is_empty() {
        referee.steps.push(Step::Walk(walk));
    }
}

/// Being put on a square is no action, so it draws no fire. During set-up nothing is set off until round 1.
pub fn placed(In(id): In<FigureId>, figures: Figures, script: Res<Script>, mut referee: Referee) {
    if let Some(figure) = figures.in_play(id).filter(|_| referee.progress.round > 0) {
        set_off_square(&figure, figure.at, &script, &mut referee);
    }
}

/// What a figure sets off by coming to a square, however it came: sight, the level's events and objectives, and gas.
fn set_off_square(figure: &Figure, at: Square, script: &Script, referee: &mut Referee) {
    let room = referee
        .level
        .deck
        .section_at(at)
        .filter(|room| figure.side.is_team() && !referee.progress.entered.contains(room));
    referee.progress.entered.extend(room);
    referee.steps.push(Step::Reveal(Some(figure.id)));
    if figure.side.is_team() && !(script.0.is_empty() && referee.progress.objectives.is_empty()) {
        referee.steps.push(Step::CheckScript(Some(figure.id)));
    }
    if referee.hazards.has_gas(at) {
        referee.steps.push(Step::BreatheGas(figure.id));
    }
}

pub fn set_stance(In((figure, down)): In<(FigureId, bool)>, mut figures: Figures, mut referee: Referee) {
    figures.set_down(figure, down);
    referee.log.tell(Event::Stance { figure, down });
}
