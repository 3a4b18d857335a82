//! Giving up: a battle of two sides ends, and a race or a campaign's battle goes on without whoever does.

use bevy_ecs::prelude::*;

use super::objectives;
use crate::battle::state::{Counter, Figures, Presence, Referee};
use crate::battle::steps::Step;
use crate::battle::{Cause, Ending, Event, Figure, Outcome};
use crate::content::Side;

/// Whatever is under way is finished first, with no more questions for this side.
pub fn concede(In(side): In<Side>, mut referee: Referee) {
    if referee.level.is_race() {
        give_up(side, &mut referee);
        return referee.steps.push_last(Step::Forfeit(side));
    }
    let winner = referee.level.sides().find(|&other| other != side);
    referee.end(Outcome { winner, ending: Ending::Conceded });
}

fn give_up(side: Side, referee: &mut Referee) {
    referee.progress.conceded.push(side);
    referee.log.tell(Event::Conceded { side });
}

/// Its figures leave the race, and drop all that the fallen would.
pub fn forfeit(In(side): In<Side>, mut figures: Figures, mut referee: Referee) {
    let present = [Presence::Aboard, Presence::Reserve, Presence::Waiting].map(|presence| figures.with(presence));
    for quitter in present.concat().iter().filter(|figure| figure.side == side) {
        if quitter.is_aboard() && !quitter.blip {
            objectives::drop_things(quitter, &mut referee);
            referee.steps.push(Step::DropAll(quitter.id));
        }
        take_off(quitter, &mut figures, &mut referee);
    }
    let is_its_turn = referee.progress.turn == Some(side);
    referee.steps.push_all(is_its_turn.then_some(Step::EndActivation));
    referee.steps.push(Step::Judge { round_over: false });
    referee.steps.push_all(is_its_turn.then_some(Step::NextTurn));
}

/// A faction withdraws. Those that an enemy can see are cut down. The rest get away with what they have banked.
pub fn withdraw(In(side): In<Side>, mut figures: Figures, mut commands: Commands, mut referee: Referee) {
    give_up(side, &mut referee);
    let (occupancy, aboard) = (figures.occupancy.clone(), figures.with(Presence::Aboard));
    let is_seen = |runner: &Figure| {
        aboard.iter().any(|other| occupancy.truce.are_enemies(side, other.side) && occupancy.sees(other.at, runner.at))
    };
    for runner in aboard.iter().chain(&figures.with(Presence::Reserve)).filter(|runner| runner.side == side) {
        if runner.is_aboard() && is_seen(runner) {
            referee.steps.push(Step::Fall { figure: runner.id, by: None, cause: Cause::Rout });
            continue;
        }
        for value in std::mem::take(&mut figures.edit(runner.id).kit.counters) {
            commands.spawn(Counter { at: runner.at, known: true, value });
            referee.log.tell(Event::CounterDropped { at: runner.at, value });
        }
        take_off(runner, &mut figures, &mut referee);
    }
}

/// Other sides never knew of the defender's reserves, and are not told of them now.
fn take_off(quitter: &Figure, figures: &mut Figures, referee: &mut Referee) {
    figures.remove(quitter.id, Presence::Left);
    if quitter.is_aboard() || quitter.side.is_team() {
        referee.log.tell_of(quitter, |figure| Event::Left { figure });
    } else {
        referee.log.confide(quitter.side, Event::Left { figure: quitter.id }, None);
    }
}
