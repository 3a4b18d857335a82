//! Opportunity fire. One trigger serves every action.

use bevy_ecs::prelude::*;

use crate::battle::state::{FigureIndex, Referee};
use crate::battle::steps::{MeleeRound, Shot, Step, WatchFire};
use crate::battle::{Event, Figure, FireMode, Occupancy, Reaction, reaction};
use crate::content::FigureId;

/// Whether anyone could answer a figure. Most actions are out of sight, and this is far quicker than a system.
pub fn is_exposed(actor: FigureId, world: &World) -> bool {
    let actor = world.resource::<FigureIndex>().entity(actor).and_then(|entity| world.get::<Figure>(entity));
    actor.is_some_and(|actor| !actor.blip && world.resource::<Occupancy>().sees_another_side(actor.at, actor.side))
}

/// Each enemy on watch gets its chance, nearest first.
pub fn react(In((actor, stepped)): In<(FigureId, bool)>, mut referee: Referee) {
    let Some(actor) = referee.figures.in_play(actor) else { return };
    let on_watch =
        referee.figures.aboard_in_any_order().filter(|one| one.watching && one.ap > 0 && one.side != actor.side);
    let mut watchers: Vec<_> = on_watch.filter(|one| referee.occupancy.sees(one.at, actor.at)).collect();
    watchers.sort_by_key(|one| (one.at.distance(actor.at), one.at));
    for watcher in watchers {
        referee.steps.push(Step::WatchFire(WatchFire { watcher: watcher.id, target: actor.id, stepped }));
    }
}

pub fn fire(In(chance): In<WatchFire>, mut referee: Referee) {
    let WatchFire { watcher: figure, target, stepped } = chance;
    let Some(watcher) = referee.figures.in_play(figure) else { return };
    let Some(enemy) = referee.figures.in_play(target) else { return };
    let Some((answer, ap)) = reaction(&referee.level, &referee.occupancy, watcher, enemy, stepped) else { return };
    referee.tell(Event::Paid { figure, ap });
    referee.steps.push(match answer {
        Reaction::Shoot => Step::Shoot(Shot { figure, target, mode: FireMode::Single, opportunity: true }),
        Reaction::Fight => Step::Fight(MeleeRound::new(figure, target, true)),
    });
}
