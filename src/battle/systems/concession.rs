//! Giving up: a battle of two sides ends, and a race or a campaign's battle goes on without whoever does.

use bevy_ecs::prelude::*;

use super::belongings::drop_counters;
use super::{fallen, objectives};
use crate::battle::state::Referee;
use crate::battle::steps::{Fall, Step};
use crate::battle::{Cause, Ending, Event, Figure, GivingUp, Outcome, Plight, Presence};
use crate::content::Side;

/// Whatever is under way is finished first, with no more questions for this side.
pub fn concede(In(side): In<Side>, mut referee: Referee) {
    if referee.rules.giving_up == GivingUp::Forfeits {
        referee.tell(Event::Conceded { side });
        referee.steps.push_last(Step::Forfeit(side));
        return;
    }
    let winner = referee.level.sides().find(|&other| other != side);
    referee.end(Outcome { winner, ending: Ending::Conceded });
}

/// Those of a side that are aboard, or yet to come by any way but the script.
pub fn force_of(side: Side, referee: &Referee) -> Vec<Figure> {
    let present =
        [Presence::Aboard, Presence::Reserve, Presence::Waiting].map(|presence| referee.figures.with(presence));
    present.into_iter().flatten().filter(|figure| figure.side == side).cloned().collect()
}

/// Its figures leave the race, and drop all that the fallen would.
pub fn forfeit(In(side): In<Side>, mut referee: Referee) {
    for quitter in force_of(side, &referee) {
        if quitter.is_aboard() && !quitter.blip {
            fallen::release(&quitter, Plight::Lying, &mut referee);
            objectives::drop_things(&quitter, &mut referee);
            referee.steps.push(Step::DropAll(quitter.id));
        }
        referee.tell(Event::Left { figure: quitter.id });
    }
    let judge = Step::Judge { round_over: false };
    if referee.progress.turn == Some(side) {
        referee.steps.push_all([Step::EndActivation, judge, Step::NextTurn]);
    } else {
        referee.steps.push(judge);
    }
}

/// A faction withdraws. Those that an enemy can see are cut down. The rest get away with what they have banked.
pub fn withdraw(In(side): In<Side>, mut referee: Referee) {
    referee.tell(Event::Conceded { side });
    let enemies =
        referee.figures.aboard_in_any_order().filter(|other| referee.occupancy.truce.are_enemies(side, other.side));
    let enemies: Vec<_> = enemies.map(|enemy| enemy.at).collect();
    for runner in force_of(side, &referee) {
        if runner.is_aboard() && referee.occupancy.sees_any(runner.at, enemies.iter().copied()) {
            referee.steps.push(Step::Fall(Fall { figure: runner.id, by: None, cause: Cause::Rout, slain: false }));
        } else {
            drop_counters(runner.id, &mut referee);
            let plight = if side.is_team() { Plight::BroughtOut } else { Plight::Lying };
            fallen::release(&runner, plight, &mut referee);
            referee.tell(Event::Left { figure: runner.id });
        }
    }
}
