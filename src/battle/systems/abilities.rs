//! What kinds do each round and when they fall, and what weapons do on a hit.

use bevy_ecs::prelude::In;

use crate::battle::arithmetic::{full_wounds, pushed_to};
use crate::battle::event::Event;
use crate::battle::state::{Effect, Figure, Presence, Referee};
use crate::battle::steps::{Impact, Step};
use crate::content::FigureId;

/// In the order of their squares, which tells nothing of what a blip is.
pub fn each_round(mut referee: Referee) {
    let catalogue = &referee.level.catalogue;
    let mut effects = Vec::new();
    for figure in referee.figures.with(Presence::Aboard) {
        let kind = catalogue.kind(figure.kind);
        let is_hurt = figure.wounds < full_wounds(kind, figure.fate_points);
        if is_hurt && kind.each_round.heal > 0 {
            effects.push((figure.at, Effect::Heal(figure.id, kind.each_round.heal)));
        }
        if let Some(spawn) = kind.each_round.spawn {
            effects.push((figure.at, Effect::Spawn(figure.id, spawn)));
        }
    }
    effects.sort_by_key(|(at, _)| *at);
    referee.steps.push_all(effects.into_iter().map(|(_, effect)| Step::Perform(effect)));
}

pub fn on_death(fallen: &Figure, referee: &mut Referee) {
    let on_death = referee.level.catalogue.kind(fallen.kind).on_death;
    if let Some(weapon) = on_death.blast {
        referee.steps.push(Step::Perform(Effect::Burst(fallen.id, weapon)));
    }
    if let Some(spawn) = on_death.spawn {
        referee.steps.push(Step::Perform(Effect::Spawn(fallen.id, spawn)));
    }
}

/// Of several hits that slow a figure, only the worst counts.
pub fn stagger(In((figure, impact)): In<(FigureId, Impact)>, mut referee: Referee) {
    let Impact { on_hit, from } = impact;
    let Some(victim) = referee.figures.in_play(figure).cloned() else { return };
    if -on_hit.ap > victim.slowed {
        referee.tell(Event::Slowed { figure, ap: -on_hit.ap });
    }
    if let Some(to) = pushed_to(&referee.level, &referee.occupancy, &referee.hazards, &victim, from, on_hit.push) {
        referee.tell(Event::Pushed { figure, to });
        referee.steps.push(Step::Placed(figure));
    }
}
