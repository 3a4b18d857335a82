//! Opportunity fire follows one rule, whatever the action and however a move is split.

use super::*;
use crate::battle::state::Activation;
use crate::content::FigureId;

#[test]
fn a_move_split_into_single_orders_draws_the_same_fire() {
    let mut fired = 0;
    for moment @ Moment { name, view, order, side, after, .. } in whole_orders() {
        let &Order::Move { figure, to, .. } = order else { continue };
        let mut whole = moment.events();
        let path = view.path(view.figure(figure).unwrap(), to).unwrap();
        let is_watched = moment.before.figures.iter().any(|other| other.watching && other.side != *side);
        if path.len() < 2 || !is_watched || after.progress.outcome.is_some() {
            continue;
        }
        whole.retain(|event| !matches!(event, Event::Halted { .. }));
        let mut battle = Battle::restore(&moment.before);
        let mut split = Vec::new();
        for leg in path.split_inclusive(|&square| view.occupancy.is_free(square)) {
            if split.len() < whole.len() {
                let logged =
                    battle.apply(*side, &Order::Move { figure, to: leg[leg.len() - 1], path: Some(leg.into()) });
                split.extend(logged.unwrap().iter().filter_map(|logged| logged.seen_by(*side).cloned()));
            }
        }
        assert_eq!(split, whole, "{name}");
        assert!(battle.snapshot() == *after, "{name}");
        fired += count!(whole, Event::Shot { .. });
    }
    assert!(fired > 20, "only {fired} shots were tried");
}

/// Whether the watcher could take an ordinary shot, were it its turn, that is within its reach and can still hit at −1.
fn could_fire(battle: &Battle, watcher: &Figure, target: FigureId) -> bool {
    let mut view = View::clone(&battle.view(watcher.side));
    view.prompt = Some(Prompt::Act);
    view.progress.outcome = None;
    view.progress.activation = Some(Activation { side: watcher.side, squad: Some(watcher.squad) });
    // From watch, a shot is 1 AP cheaper.
    for figure in &mut view.figures {
        figure.turn = Turn::Acting;
        figure.ap += 1;
    }
    if view.check(&Order::Shoot { figure: watcher.id, target, mode: FireMode::Single }).is_err() {
        return false;
    }
    let figure = view.figure(watcher.id).unwrap();
    let target = view.figure(target).unwrap();
    let shot = aim(&view.level, &view.occupancy, figure, target, FireMode::Single, false).unwrap();
    let short = view.level.catalogue.weapon(shot.weapon).short;
    watcher.reach == Reach::Any || figure.at.distance(target.at) <= short
}

#[test]
fn every_opportunity_shot_is_legal_as_an_ordinary_one_and_a_watcher_that_can_fire_does() {
    let mut fired = 0;
    for moment @ Moment { name, before, side, order, view, .. } in whole_orders() {
        let Some(actor) = order.figure().and_then(|id| view.figure(id)) else { continue };
        let mut watchers: Vec<_> =
            before.figures.iter().filter(|one| one.watching && one.side != *side && one.is_aboard()).collect();
        if watchers.is_empty() || matches!(order, Order::Move { to, .. } if !to.is_beside(actor.at)) {
            continue;
        }
        // With nobody on watch, the same order leads to the position that the watchers answer.
        let mut unwatched = before.clone();
        for figure in &mut unwatched.figures {
            figure.watching = false;
        }
        let mut battle = Battle::restore(&unwatched);
        battle.apply(*side, order).unwrap();
        let truce = battle.view(*side).occupancy.truce;
        watchers.retain(|watcher| truce.are_enemies(watcher.side, *side) && could_fire(&battle, watcher, actor.id));

        let events = moment.events();
        let shooters = each!(events, Event::Shot { figure, opportunity: true, .. } => figure);
        if count!(events, Event::Fight { opportunity: true, .. }) == 0 {
            assert!(shooters.iter().all(|&id| watchers.iter().any(|watcher| watcher.id == id)), "{name}");
        }
        if count!(events, Event::Fell { .. }) == 0 {
            assert_eq!(shooters.len(), watchers.len(), "{name}");
        }
        fired += shooters.len();
    }
    assert!(fired > 20, "only {fired} shots were tried");
}
