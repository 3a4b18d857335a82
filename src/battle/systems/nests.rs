//! Nests: hatching, burning and, in a last stand, growing back.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Field, Figures, Nest, Presence, Referee, Serials};
use crate::battle::steps::Step;
use crate::battle::{Event, Figure, NEST_RETURNS_AFTER, NEST_TOUGHNESS, Peril, nest_points, squad_cap};
use crate::board::{FAR, Square};
use crate::content::{Defence, FigureId, KindId, Recruit, Scenario, Side, WeaponId};

const HATCH_STEPS: i32 = 3;

pub fn place(In(at): In<Square>, mut commands: Commands, mut field: ResMut<Field>, mut referee: Referee) {
    commands.spawn(Nest { at, burnt: None });
    field.set_nest(at, true);
    referee.log.tell(Event::NestPlaced { at });
}

/// Each nest hatches onto free squares of its section within 3 steps. Those that do not fit are lost.
pub fn hatch(nests: Query<&Nest>, mut figures: Figures, mut serials: ResMut<Serials>, mut referee: Referee) {
    let level = referee.level.0.clone();
    let is_last_stand = level.scenario == Scenario::LastStand;
    for nest in nests.iter().sort_by_key::<&Nest, _>(|nest| nest.at).filter(|nest| nest.burnt.is_none()) {
        let roll = referee.dice.roll(level.nest_dice);
        let mut squares = hatching_ground(&figures.field, nest.at);
        referee.dice.shuffle(&mut squares);
        squares.truncate(roll.total.max(0) as usize);
        // The first square drawn has the feeder. Numbering them by place keeps that secret.
        let feeder_at = squares.first().copied().filter(|_| roll.total >= if is_last_stand { 5 } else { 6 });
        squares.sort();
        referee.log.tell(Event::Hatched {
            at: nest.at,
            dice: roll.dice,
            sides: roll.sides,
            roll: roll.total,
            placed: squares.len(),
        });

        let (mut squad, mut points) = (serials.squad(), 0);
        for at in squares {
            let recruit = Recruit::plain(if Some(at) == feeder_at { KindId::new("feeder") } else { level.nest_kind });
            let mut hatchling =
                Figure::new(serials.figure(Side::Defender), Side::Defender, squad, &recruit, &level.catalogue);
            points += hatchling.points;
            if points > squad_cap(&level) && points > hatchling.points {
                (squad, points) = (serials.squad(), hatchling.points);
            }
            (hatchling.at, hatchling.presence, hatchling.squad) = (at, Presence::Aboard, squad);
            if level.defence == Defence::Blips || is_last_stand {
                hatchling.hide_as(serials.blip());
            }
            referee.log.tell_arrival(&hatchling);
            figures.spawn(hatchling);
        }
    }
}

fn hatching_ground(field: &Field, nest: Square) -> Vec<Square> {
    let section = field.deck.section_at(nest);
    let walk = field
        .deck
        .flood_from(nest, HATCH_STEPS, |at| (field.is_open(at) && field.deck.section_at(at) == section).then_some(1));
    nest.around(HATCH_STEPS).filter(|&at| walk[at] < FAR && field.is_free_floor(at)).collect()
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
        figures.field.set_nest(at, false);
        let side = figures.get(by).side;
        if let Some(points) = nest_points(&referee.level).filter(|_| side.is_team()) {
            referee.score(side, points);
        }
    } else if let Some(thrower) = figures.in_play(by) {
        fate::fail(&mut referee, &thrower, Peril::FailedToBurnNest, Step::ScorchNest { by, weapon, at }, None);
    }
}

/// In a last stand a burnt nest returns, once nobody stands on it.
pub fn regrow(mut nests: Query<&mut Nest>, mut field: ResMut<Field>, mut referee: Referee) {
    if referee.level.scenario != Scenario::LastStand {
        return;
    }
    for mut nest in nests.iter_mut().sort_by_key::<&Nest, _>(|nest| nest.at) {
        if nest.burnt.is_some_and(|round| round + NEST_RETURNS_AFTER <= referee.progress.round)
            && field.is_free(nest.at)
        {
            nest.burnt = None;
            field.set_nest(nest.at, true);
            referee.log.tell(Event::NestPlaced { at: nest.at });
        }
    }
}
