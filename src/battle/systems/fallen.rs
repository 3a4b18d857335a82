//! The fallen who are not dead: patching them up, and what vacuum and nests do to them.

use bevy_ecs::prelude::*;

use super::belongings::drop_weapons;
use super::effects::{bring_forth, hatching_ground};
use crate::battle::state::Referee;
use crate::battle::steps::Step;
use crate::battle::{EATEN_AFTER, Event, Figure, NEST_GRASP, Plight, is_doomed, place_to_stand};
use crate::board::Square;
use crate::content::{FigureId, KindId, KindTrait, Level};

/// Only people do, and of them only salvagers.
pub fn can_lie(level: &Level, figure: &Figure) -> bool {
    let kind = level.catalogue.kind(figure.kind);
    figure.side.is_team() && !kind.is(KindTrait::Machine) && !kind.is(KindTrait::Creature) && !kind.is(KindTrait::Fixed)
}

/// A figure lets go of whomever it carries.
pub fn release(bearer: &Figure, plight: Plight, referee: &mut Referee) {
    if let Some(figure) = bearer.carrying {
        referee.tell(Event::Plight { figure, plight });
    }
}

pub fn patch_up(In((by, figure)): In<(FigureId, FigureId)>, mut referee: Referee) {
    let fallen = referee.figures.get(figure);
    if fallen.is_lying()
        && let Some(at) = place_to_stand(&referee.occupancy, fallen, referee.figures.get(by).at)
    {
        let profile = Box::new(fallen.patched_up(at));
        referee.tell(Event::PatchedUp { figure, by, profile });
        referee.steps.push(Step::Placed(figure));
    }
}

/// At the end of a round, vacuum kills those with no air. A nest takes hold of those who lie by it, and in time eats them.
pub fn tend(mut referee: Referee) {
    let round = referee.progress.round;
    let all: Vec<_> = referee.figures.all().filter(|one| one.can_be_saved()).cloned().collect();
    for fallen in all {
        if is_doomed(&referee.level, &referee.hazards, &fallen, round) {
            die(&fallen, &mut referee);
            continue;
        }
        let figure = fallen.id;
        match (fallen.plight, nest_by(fallen.at, &referee)) {
            (Some(Plight::Lying), Some(_)) => {
                referee.tell(Event::Plight { figure, plight: Plight::Nested { until: round + EATEN_AFTER } })
            }
            (Some(Plight::Nested { .. }), None) => referee.tell(Event::Plight { figure, plight: Plight::Lying }),
            (Some(Plight::Nested { until }), Some(nest)) if until <= round => {
                die(&fallen, &mut referee);
                hatch_feeder(nest, &mut referee);
            }
            _ => {}
        }
    }
}

fn nest_by(at: Square, referee: &Referee) -> Option<Square> {
    let is_near = |nest: &Square| nest.radius_to(at) <= NEST_GRASP && referee.occupancy.sees(*nest, at);
    referee.pieces.living_nests().filter(is_near).min()
}

fn die(fallen: &Figure, referee: &mut Referee) {
    referee.tell(Event::Plight { figure: fallen.id, plight: Plight::Dead });
    drop_weapons(fallen.arms(), fallen.at, referee);
}

fn hatch_feeder(nest: Square, referee: &mut Referee) {
    let feeder = KindId::new("feeder");
    let ground = hatching_ground(&referee.occupancy, nest, referee.level.catalogue.kind(feeder));
    if let Some(at) = ground.into_iter().min_by_key(|at| at.steps_to(nest))
        && referee.level.sides().any(|side| !side.is_team() && !referee.progress.conceded.contains(&side))
    {
        bring_forth([(feeder, at)].into_iter(), None, referee);
    }
}
