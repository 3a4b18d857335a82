//! What each `Effect` does, whether one of the level's events or an ability sets it off.

use super::arrivals::{arrive, arrive_at};
use super::doors::force_door;
use crate::battle::setup::suited;
use crate::battle::state::{Effect, Referee, UNNUMBERED};
use crate::battle::{Event, Figure, Occupancy, Placing, squad_cap};
use crate::board::{FAR, Square};
use crate::content::{DoorState, FigureId, Kind, KindId, KindTrait, Recruit, Side};

const HATCH_STEPS: i32 = 3;

pub fn perform(effect: Effect, referee: &mut Referee) {
    match effect {
        Effect::Message(text) => referee.tell(Event::Message { text }),
        Effect::Door(at, state) => {
            // A broken door stays broken.
            let door = referee.level.deck.door_at(at);
            if let Some(door) =
                door.filter(|&door| ![DoorState::Broken, state].contains(&referee.pieces.door(door).state))
            {
                force_door(door, state, None, referee);
            }
        }
        Effect::Bring(figure) => bring(figure, referee),
        Effect::Hatch(at) => hatch(at, referee),
    }
}

/// It is numbered only now, and so is its squad. Nobody comes for a side that has conceded.
fn bring(mut id: FigureId, referee: &mut Referee) {
    let &Figure { profile, squad, at, .. } = referee.figures.get(id);
    if referee.progress.conceded.contains(&profile.side) {
        return referee.figures.dismiss_scripted(id);
    }
    if id.as_str().starts_with(UNNUMBERED) {
        id = referee.serials.figure(profile.side);
        referee.figures.rename_scripted(profile.id, id);
    }
    if squad.as_str().starts_with(UNNUMBERED) {
        referee.figures.rename_scripted_squad(squad, referee.serials.squad());
    }
    arrive(referee.figures.get(id).clone(), Placing::Near(&[at]), at, referee);
}

/// Onto free squares of the room within 3 steps. Those that do not fit are lost.
fn hatch(nest: Square, referee: &mut Referee) {
    let level = referee.level.0.clone();
    let roll = referee.dice.roll(level.nest_dice);
    let ground_for = |kind| hatching_ground(&referee.occupancy, nest, level.catalogue.kind(kind));
    let (feeder, mut squares) = (KindId::new("feeder"), ground_for(level.nest_kind));
    referee.dice.shuffle(&mut squares);
    squares.truncate(roll.total.max(0) as usize);
    // The feeder has the first square drawn that it could walk to. Numbering them by place keeps that secret.
    let wide_enough = if roll.total >= referee.rules.feeder_on { ground_for(feeder) } else { Vec::new() };
    let feeder_at = squares.iter().copied().find(|at| wide_enough.contains(at));
    squares.sort();
    referee.tell(Event::Hatched {
        at: nest,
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
        if referee.rules.hatches_blips {
            hatchling.hide_as(id);
        }
        arrive_at(Figure { squad, ..hatchling }, at, referee);
    }
}

fn hatching_ground(occupancy: &Occupancy, nest: Square, kind: &Kind) -> Vec<Square> {
    let (deck, is_large) = (&occupancy.deck, kind.is(KindTrait::Large));
    let can_walk =
        |at| occupancy.can_pass(Side::Defender, is_large, at) && deck.section_at(at) == deck.section_at(nest);
    let walk = deck.flood_from(nest, HATCH_STEPS, |at| can_walk(at).then_some(1));
    nest.around(HATCH_STEPS).filter(|&at| walk[at] < FAR && occupancy.is_free_floor(at)).collect()
}
