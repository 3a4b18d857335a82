//! Walking, a square at a time.

use bevy_ecs::prelude::*;

use crate::battle::Event;
use crate::battle::state::Referee;
use crate::battle::steps::{Step, Walk};
use crate::board::Square;
use crate::content::{FigureId, Side};

/// Takes one step, lets everything answer it, and only then goes on. A halted move stops at the next free square.
pub fn walk(In(mut walk): In<Walk>, mut referee: Referee) {
    let figure = walk.figure;
    let Some((mut from, side)) = referee.figures.in_play(figure).map(|mover| (mover.at, mover.side)) else { return };
    while !walk.path.is_empty() {
        if referee.steps.has_pushed() {
            return referee.steps.push(Step::Walk(walk));
        }
        if walk.halted && !referee.occupancy.is_shared(from) {
            return referee.tell(Event::Halted { figure });
        }
        let to = walk.path.remove(0);
        referee.tell(Event::Moved { figure, from: std::mem::replace(&mut from, to), to });
        set_off_square(figure, side, to, &mut referee);
        // With nobody in sight and nothing set off, no watcher can answer.
        if referee.steps.has_pushed() {
            referee.steps.push(Step::React { actor: figure, stepped: true });
        }
        if !side.is_team() && referee.rules.raiders.is_some() && referee.level.deck.is_entry(to) {
            referee.steps.push(Step::Leave(figure));
        }
    }
}

/// Being put on a square is no action, so it draws no fire. During set-up nothing is set off until round 1.
pub fn placed(In(id): In<FigureId>, mut referee: Referee) {
    if let Some(figure) = referee.figures.in_play(id).filter(|_| referee.progress.round > 0) {
        set_off_square(id, figure.side, figure.at, &mut referee);
    }
}

/// What a figure sets off by coming to a square, however it came: sight, the level's events and objectives, and gas.
fn set_off_square(figure: FigureId, side: Side, at: Square, referee: &mut Referee) {
    if let Some(room) =
        referee.level.deck.section_at(at).filter(|room| side.is_team() && !referee.progress.entered.contains(room))
    {
        referee.tell(Event::Entered { room });
    }
    if referee.occupancy.sees_another_side(at, side) {
        referee.steps.push(Step::Reveal(Some(figure)));
    }
    if side.is_team() && !(referee.script.0.is_empty() && referee.progress.objectives.is_empty()) {
        referee.steps.push(Step::CheckScript(Some(figure)));
    }
    if referee.hazards.has_gas(at) {
        referee.steps.push(Step::BreatheGas(figure));
    }
}
