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
    let Some(mover) = referee.figures.in_play(figure) else { return };
    let side = mover.side;
    let mut from = mover.at;
    while !walk.path.is_empty() {
        if referee.steps.has_pushed() {
            referee.steps.push(Step::Walk(walk));
            return;
        }
        if walk.halted && !referee.occupancy.is_shared(from) {
            referee.tell(Event::Halted { figure });
            return;
        }
        let to = walk.path.remove(0);
        referee.tell(Event::Moved { figure, from, to });
        from = to;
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
    if referee.progress.round > 0
        && let Some(figure) = referee.figures.in_play(id)
    {
        set_off_square(id, figure.side, figure.at, &mut referee);
    }
}

/// What a figure sets off by coming to a square, however it came: sight, the level's events and objectives, and gas.
fn set_off_square(figure: FigureId, side: Side, at: Square, referee: &mut Referee) {
    if side.is_team()
        && let Some(room) = referee.level.deck.section_at(at)
        && !referee.progress.entered.contains(&room)
    {
        referee.tell(Event::Entered { room });
    }
    if referee.occupancy.sees_another_side(at, side) {
        referee.steps.push(Step::Reveal(Some(figure)));
    }
    if side.is_team() && !(referee.script.events.is_empty() && referee.progress.objectives.is_empty()) {
        referee.steps.push(Step::CheckScript(Some(figure)));
    }
    if referee.hazards.has_gas(at) {
        referee.steps.push(Step::BreatheGas(figure));
    }
}
