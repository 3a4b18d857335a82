//! Opportunity fire. One trigger serves every action.

use bevy_ecs::prelude::*;

use crate::battle::state::{Figures, Presence, Referee};
use crate::battle::steps::{Bout, Shot, Step};
use crate::battle::{Event, FireMode, Reach, Reaction, Turn, reaction};
use crate::content::FigureId;

pub fn go_on_watch(In((figure, reach)): In<(FigureId, Reach)>, mut figures: Figures, mut referee: Referee) {
    let mut parts = figures.edit(figure);
    (parts.watch.0, parts.ap.turn) = (Some(reach), Turn::Done);
    let watcher = figures.get(figure);
    referee.log.tell_unless_blip(&watcher, Event::Watch { figure, ap: watcher.ap, reach });
}

/// Each enemy on watch gets its chance, nearest first.
pub fn react(In((actor, stepped)): In<(FigureId, bool)>, figures: Figures, mut referee: Referee) {
    let Some(actor) = figures.in_play(actor).filter(|actor| !actor.blip) else { return };
    let on_watch = figures
        .in_any_order()
        .filter(|parts| parts.watch.0.is_some() && parts.ap.left > 0 && parts.profile.side != actor.side)
        .filter(|parts| parts.position.presence == Presence::Aboard);
    let mut watchers: Vec<_> = on_watch.map(|parts| (parts.position.at, parts.profile.id)).collect();
    watchers.retain(|&(at, _)| figures.occupancy.sees(at, actor.at));
    watchers.sort_by_key(|&(at, _)| (at.distance(actor.at), at));
    referee.steps.push_all(watchers.into_iter().map(|(_, watcher)| Step::WatchFire {
        watcher,
        target: actor.id,
        stepped,
    }));
}

pub fn fire(In((figure, target, stepped)): In<(FigureId, FigureId, bool)>, mut figures: Figures, mut referee: Referee) {
    let (Some(watcher), Some(enemy)) = (figures.in_play(figure), figures.in_play(target)) else { return };
    let Some((answer, ap)) = reaction(&referee.level, &figures.occupancy, &watcher, &enemy, stepped) else { return };
    figures.edit(figure).ap.pay(ap);
    referee.steps.push(match answer {
        Reaction::Shoot => Step::Shoot(Shot { figure, target, mode: FireMode::Single, opportunity: true }),
        Reaction::Fight => Step::Fight(Bout::new(figure, target, true)),
    });
}
