//! What the scenario asks of each figure: where it should be going, and what to do on arriving.

use super::objectives::{self, is_leaving, wanted_consoles};
use crate::ai::legal;
use crate::ai::perception::maps::{distances, enemy_squares};
use crate::ai::weights::{BEATEN_PER_CENT, RETREAT_RATIO, STEPS_A_ROUND};
use crate::battle::{Arm, Figure, Order, SuitState, View, needs_air};
use crate::board::Square;

/// Whether this square is, or is about to be, the figure's death.
pub fn would_suffocate(view: &View, figure: &Figure, at: Square) -> bool {
    view.hazards.airless_from(&view.level, at).is_some() && needs_air(&view.level, figure)
}

/// Whether a member of an expedition has nothing left to gain, or its party no hope of gaining it.
pub fn is_retreating(view: &View, figure: &Figure) -> bool {
    if view.rules.pulls_out && figure.side.is_team() {
        return is_pulling_out(view, figure);
    }
    if !view.rules.crews_last || view.rules.raiders.is_some() || !figure.side.is_team() {
        return false;
    }
    let can_burn = !view.nests.is_empty() && view.own().any(|friend| view.is_burner(friend));
    let has_rival_to_rob = view.enemies().any(|enemy| enemy.side.is_team() && !enemy.counters.is_empty());
    let friends = view.figures.iter().filter(|one| one.side == view.side || view.is_ally(one.side));
    let ours: i32 = friends.map(|one| one.points).sum();
    let theirs: i32 = view.enemies().map(|one| one.points).sum();
    (view.counters.is_empty() && !can_burn && !has_rival_to_rob) || theirs >= RETREAT_RATIO * ours
}

/// Whether one of a crew under contract should make for the shuttle: while there is time, or before the rest are killed.
fn is_pulling_out(view: &View, figure: &Figure) -> bool {
    let rounds_left = view.level.rounds - view.progress.round;
    let is_late = || distances(view, view.entry(figure.side), false).at(figure.at) / STEPS_A_ROUND + 3 >= rounds_left;
    let ours = view.own().map(|one| one.points).sum::<i32>();
    let foes = view.enemies().count() + view.blips.len();
    let is_beaten = 100 * ours < BEATEN_PER_CENT * view.level.team_points && foes >= 2 * view.own().count();
    (is_beaten && !is_leaving(view)) || (2 * rounds_left < view.level.rounds && is_late())
}

/// The squares that the figure should head for. With none, it holds its ground.
pub fn goals(view: &View, figure: &Figure) -> Vec<Square> {
    if would_suffocate(view, figure, figure.at) && figure.suit != SuitState::Carried {
        return view
            .deck()
            .squares()
            .filter(|&at| view.occupancy.is_free_floor(at) && !would_suffocate(view, figure, at))
            .collect();
    }
    if !figure.side.is_team() || view.rules.raiders.is_some() {
        return enemy_squares(view);
    }
    if let Some(destination) = objectives::destination(view, figure) {
        return destination.goals;
    }
    let home = view.entry(figure.side).to_vec();
    if view.rules.holds_a_room {
        return if figure.rescuer {
            view.own().filter(|held| !held.rescuer).map(|held| held.at).collect()
        } else {
            home
        };
    }
    let nests = view.nests.iter().map(|nest| nest.at);
    let counters: Vec<_> = view.counters.iter().map(|counter| counter.at).collect();
    let is_late =
        || distances(view, &home, false).at(figure.at) / STEPS_A_ROUND + 2 >= view.level.rounds - view.progress.round;
    if !figure.has_a_free_hand() || (!figure.counters.is_empty() && (counters.is_empty() || is_late())) {
        home
    } else if !view.nests.is_empty() && !view.own().any(|friend| view.is_burner(friend)) {
        view.loose_weapons().filter(|lying| view.burns_a_nest(lying.weapon.id)).map(|lying| lying.at).collect()
    } else if !view.nests.is_empty() && (counters.is_empty() || view.is_burner(figure)) {
        nests.collect()
    } else if counters.is_empty() {
        enemy_squares(view)
    } else {
        counters
    }
}

/// Something that the figure should do where it stands.
pub fn chore(view: &View, actor: &Figure) -> Option<Order> {
    let figure = actor.id;
    let mut chores = Vec::new();
    if would_suffocate(view, actor, actor.at) {
        chores.extend([Order::WearSuit { figure }, Order::RepairSuit { figure, target: None }]);
    }
    if (view.progress.rescue.is_some() && !actor.rescuer) || is_leaving(view) || is_retreating(view, actor) {
        chores.push(Order::Leave { figure });
    }
    if !actor.counters.is_empty() || view.has_thing(actor) || actor.carrying.is_some() {
        chores.push(Order::Bank { figure });
    }
    let has_counter = actor.has_a_free_hand() && view.counters.iter().any(|counter| counter.at == actor.at);
    if has_counter || view.thing_at(actor.at).is_some() {
        chores.push(Order::PickUp { figure, weapon: None });
    }
    chores.extend(wanted_consoles(view).map(|at| Order::Use { figure, at }));
    let is_unarmed = !actor.weapon.is_some_and(Arm::is_loaded);
    let wants =
        |arm: Arm| is_unarmed || (!view.nests.is_empty() && view.burns_a_nest(arm.id) && !view.is_burner(actor));
    let wanted = view.loose_weapons().filter(|lying| lying.at == actor.at && wants(lying.weapon));
    chores.extend(wanted.map(|lying| Order::PickUp { figure, weapon: Some(lying.weapon.id) }));
    chores.into_iter().find_map(|order| legal(view, order))
}
