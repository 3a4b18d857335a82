//! Nests: hatching, burning and, in a last stand, growing back.

use bevy_ecs::prelude::*;

use super::arrivals::spawn;
use super::fate;
use crate::battle::setup::ground::edge_nest_ground;
use crate::battle::setup::suited;
use crate::battle::state::{Figures, Nest, Occupancy, Referee};
use crate::battle::steps::Step;
use crate::battle::{Event, Figure, NEST_RETURNS_AFTER, NEST_TOUGHNESS, Peril, can_pass, nest_points, squad_cap};
use crate::board::{FAR, Square};
use crate::content::{Defence, FigureId, Kind, KindId, KindTrait, Recruit, Scenario, Side, WeaponId};

const HATCH_STEPS: i32 = 3;

pub fn place(In(at): In<Square>, mut commands: Commands, mut occupancy: ResMut<Occupancy>, mut referee: Referee) {
    commands.spawn(Nest { at, burnt: None });
    occupancy.set_nest(at, true);
    referee.log.tell(Event::NestPlaced { at, from: None });
}

/// Each nest hatches onto free squares of its section within 3 steps. Those that do not fit are lost.
pub fn hatch(nests: Query<&Nest>, mut figures: Figures, mut referee: Referee) {
    if referee.progress.conceded.contains(&Side::Defender) {
        return;
    }
    let level = referee.level.0.clone();
    let is_last_stand = level.scenario == Scenario::LastStand;
    for nest in nests.iter().sort_by_key::<&Nest, _>(|nest| nest.at).filter(|nest| nest.burnt.is_none()) {
        let roll = referee.dice.roll(level.nest_dice);
        let ground_for = |kind| hatching_ground(&figures.occupancy, nest.at, level.catalogue.kind(kind));
        let (feeder, mut squares) = (KindId::new("feeder"), ground_for(level.nest_kind));
        referee.dice.shuffle(&mut squares);
        squares.truncate(roll.total.max(0) as usize);
        // The feeder has the first square drawn that it could walk to. Numbering them by place keeps that secret.
        let has_feeder = roll.total >= if is_last_stand { 5 } else { 6 };
        let wide_enough = if has_feeder { ground_for(feeder) } else { Vec::new() };
        let feeder_at = squares.iter().copied().find(|at| wide_enough.contains(at));
        squares.sort();
        referee.log.tell(Event::Hatched {
            at: nest.at,
            dice: roll.dice,
            sides: roll.sides,
            roll: roll.total,
            placed: squares.len(),
        });

        let (mut squad, mut points) = (referee.serials.squad(), 0);
        for at in squares {
            let kind = if Some(at) == feeder_at { feeder } else { level.nest_kind };
            let recruit = suited(&level, Recruit::plain(kind), level.starts_in_vacuum(at));
            let id = referee.serials.figure(Side::Defender);
            let mut hatchling = Figure::new(id, Side::Defender, squad, &recruit, &level.catalogue);
            points += hatchling.points;
            if points > squad_cap(&level) && points > hatchling.points {
                (squad, points) = (referee.serials.squad(), hatchling.points);
            }
            if level.defence == Defence::Blips || is_last_stand {
                hatchling.hide_as(referee.serials.blip());
            }
            spawn(Figure { at, squad, ..hatchling }, &mut figures, &mut referee);
        }
    }
}

fn hatching_ground(occupancy: &Occupancy, nest: Square, kind: &Kind) -> Vec<Square> {
    let (deck, is_large) = (&occupancy.deck, kind.is(KindTrait::Large));
    let can_walk =
        |at| can_pass(occupancy, Side::Defender, is_large, at) && deck.section_at(at) == deck.section_at(nest);
    let walk = deck.flood_from(nest, HATCH_STEPS, |at| can_walk(at).then_some(1));
    nest.around(HATCH_STEPS).filter(|&at| walk[at] < FAR && occupancy.is_free_floor(at)).collect()
}

/// A wound roll against the nest. In a race, the team that destroys it scores.
pub fn scorch(
    In((by, weapon, at)): In<(FigureId, WeaponId, Square)>,
    mut nests: Query<&mut Nest>,
    mut figures: Figures,
    mut referee: Referee,
) {
    let Some(mut nest) = nests.iter_mut().find(|nest| nest.at == at && nest.burnt.is_none()) else { return };
    let roll = referee.dice.roll(referee.level.catalogue.weapon(weapon).damage);
    let destroyed = roll.total >= NEST_TOUGHNESS;
    referee.log.tell(Event::NestRoll { at, by, roll, toughness: NEST_TOUGHNESS, destroyed });
    if destroyed {
        nest.burnt = Some(referee.progress.round);
        figures.occupancy.set_nest(at, false);
        let side = figures.get(by).side;
        if let Some(points) = nest_points(&referee.level).filter(|_| side.is_team()) {
            referee.score(side, points);
        }
    } else if let Some(thrower) = figures.in_play(by) {
        fate::fail(&mut referee, &thrower, Peril::FailedToBurnNest, Step::ScorchNest { by, weapon, at }, None);
    }
}

/// In a last stand a burnt nest returns: to its square or, if that is taken, to the nearest other at the board's edge.
pub fn regrow(mut nests: Query<&mut Nest>, mut figures: Figures, mut referee: Referee) {
    if referee.level.scenario != Scenario::LastStand {
        return;
    }
    let is_due = |nest: &Nest| nest.burnt.is_some_and(|round| round + NEST_RETURNS_AFTER <= referee.progress.round);
    let due: Vec<_> =
        nests.iter().sort_by_key::<&Nest, _>(|nest| nest.at).filter(|nest| is_due(nest)).copied().collect();
    for burnt in due {
        // The squares of the other burnt nests are kept for them.
        let mut occupancy = figures.occupancy.clone();
        nests.iter().filter(|&&other| other != burnt).for_each(|other| occupancy.set_nest(other.at, true));
        let elsewhere = || edge_nest_ground(&occupancy, &figures.salvager_squares());
        let squares = if occupancy.is_free(burnt.at) { vec![burnt.at] } else { elsewhere() };
        let Some(at) = squares.into_iter().min_by_key(|at| at.distance(burnt.at)) else { continue };
        nests.iter_mut().filter(|nest| **nest == burnt).for_each(|mut nest| *nest = Nest { at, burnt: None });
        figures.occupancy.set_nest(at, true);
        referee.log.tell(Event::NestPlaced { at, from: Some(burnt.at).filter(|&from| from != at) });
    }
}
