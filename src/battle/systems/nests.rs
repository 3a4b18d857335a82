//! Nests: hatching, burning and, in a last stand, growing back.

use bevy_ecs::prelude::*;

use super::{effects, fate};
use crate::battle::setup::ground::edge_nest_ground;
use crate::battle::state::{Effect, Referee};
use crate::battle::steps::{NestHit, Step};
use crate::battle::{Event, NEST_RETURNS_AFTER, NEST_TOUGHNESS, Nest, Peril};
use crate::content::Side;

pub fn hatch(mut referee: Referee) {
    if referee.progress.conceded.contains(&Side::Defender) {
        return;
    }
    for nest in referee.pieces.nests().into_iter().filter(|nest| nest.burnt.is_none()) {
        effects::perform(Effect::Hatch(nest.at), &mut referee);
    }
}

/// A wound roll against the nest. In a race, the team that destroys it scores.
pub fn scorch(In(hit): In<NestHit>, mut referee: Referee) {
    let NestHit { by, weapon, at } = hit;
    if !referee.occupancy.has_nest(at) {
        return;
    }
    let roll = referee.dice.roll(referee.level.catalogue.weapon(weapon).damage);
    let destroyed = roll.total >= NEST_TOUGHNESS;
    referee.tell(Event::NestRoll { at, by, roll, toughness: NEST_TOUGHNESS, destroyed });
    let Some(burner) = by else { return };
    let side = referee.figures.get(burner).side;
    if destroyed
        && side.is_team()
        && let Some(points) = referee.rules.nest_points
    {
        referee.score(side, points);
    } else if !destroyed && referee.figures.in_play(burner).is_some() {
        fate::fail(&mut referee, burner, Peril::FailedToBurnNest, Step::ScorchNest(hit), None);
    }
}

/// In a last stand a burnt nest returns: to its square or, if that is taken, to the nearest other at the board's edge.
pub fn regrow(mut referee: Referee) {
    if !referee.rules.holds_a_room {
        return;
    }
    let now = referee.progress.round;
    let is_due = |nest: &Nest| nest.burnt.is_some_and(|round| round + NEST_RETURNS_AFTER <= now);
    for burnt in referee.pieces.nests().into_iter().filter(is_due) {
        // The squares of the other burnt nests are kept for them.
        let mut occupancy = referee.occupancy.clone();
        for other in referee.pieces.nests().into_iter().filter(|&other| other != burnt) {
            occupancy.set_nest(other.at, true);
        }
        let elsewhere = || edge_nest_ground(&occupancy, &referee.figures.salvager_squares());
        let squares = if occupancy.is_free(burnt.at) { vec![burnt.at] } else { elsewhere() };
        let Some(at) = squares.into_iter().min_by_key(|at| at.distance(burnt.at)) else { continue };
        let from = (at != burnt.at).then_some(burnt.at);
        referee.tell(Event::NestPlaced { at, from });
    }
}
