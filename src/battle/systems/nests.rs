//! Nests: hatching, burning and, in a last stand, growing back.

use bevy_ecs::prelude::*;

use super::{effects, fate};
use crate::battle::setup::ground::edge_nest_ground;
use crate::battle::state::{Effect, Referee};
use crate::battle::steps::Step;
use crate::battle::{Event, NEST_RETURNS_AFTER, NEST_TOUGHNESS, Nest, Peril};
use crate::board::Square;
use crate::content::{FigureId, Side, WeaponId};

pub fn hatch(mut referee: Referee) {
    if !referee.progress.conceded.contains(&Side::Defender) {
        let living = referee.pieces.nests().into_iter().filter(|nest| nest.burnt.is_none());
        living.for_each(|nest| effects::perform(Effect::Hatch(nest.at), &mut referee));
    }
}

/// A wound roll against the nest. In a race, the team that destroys it scores.
pub fn scorch(In((by, weapon, at)): In<(Option<FigureId>, WeaponId, Square)>, mut referee: Referee) {
    if !referee.occupancy.has_nest(at) {
        return;
    }
    let roll = referee.dice.roll(referee.level.catalogue.weapon(weapon).damage);
    let destroyed = roll.total >= NEST_TOUGHNESS;
    let side = by.map(|by| referee.figures.get(by).side);
    referee.tell(Event::NestRoll { at, by, roll, toughness: NEST_TOUGHNESS, destroyed });
    if let Some((points, side)) = referee.rules.nest_points.zip(side.filter(|side| destroyed && side.is_team())) {
        referee.score(side, points);
    } else if let Some(burner) = by.filter(|&by| !destroyed && referee.figures.in_play(by).is_some()) {
        fate::fail(&mut referee, burner, Peril::FailedToBurnNest, Step::ScorchNest { by, weapon, at }, None);
    }
}

/// In a last stand a burnt nest returns: to its square or, if that is taken, to the nearest other at the board's edge.
pub fn regrow(mut referee: Referee) {
    let regrows = referee.rules.holds_a_room;
    let now = referee.progress.round;
    let is_due = |nest: &Nest| regrows && nest.burnt.is_some_and(|round| round + NEST_RETURNS_AFTER <= now);
    for burnt in referee.pieces.nests().into_iter().filter(is_due) {
        // The squares of the other burnt nests are kept for them.
        let mut occupancy = referee.occupancy.clone();
        referee
            .pieces
            .nests()
            .iter()
            .filter(|&&other| other != burnt)
            .for_each(|other| occupancy.set_nest(other.at, true));
        let elsewhere = || edge_nest_ground(&occupancy, &referee.figures.salvager_squares());
        let squares = if occupancy.is_free(burnt.at) { vec![burnt.at] } else { elsewhere() };
        let Some(at) = squares.into_iter().min_by_key(|at| at.distance(burnt.at)) else { continue };
        referee.tell(Event::NestPlaced { at, from: Some(burnt.at).filter(|&from| from != at) });
    }
}
