//! What a rule works with: the battle to read, the dice, the queue, and `tell`, which is its only way to change anything in sight.

use std::ops::Deref;
use std::sync::Arc;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{
    Counter, Door, DroppedWeapon, EventState, Figure, Figures, Hazards, Nest, Occupancy, Outcome, Pieces, Progress,
    Roller, Script, Serials,
};
use crate::battle::apply::{Store, apply};
use crate::battle::log::{Log, LoggedEvent};
use crate::battle::steps::{Step, Steps};
use crate::battle::view::Blip;
use crate::battle::{Event, Ruleset};
use crate::board::{DoorId, Square};
use crate::content::{FigureId, Level, Side};

#[derive(SystemParam)]
pub struct Referee<'w, 's> {
    pub level: Guarded<'w, PublicLevel>,
    pub rules: Res<'w, Ruleset>,
    pub progress: Guarded<'w, Progress>,
    pub hazards: Guarded<'w, Hazards>,
    pub occupancy: Guarded<'w, Occupancy>,
    pub figures: Figures<'w, 's>,
    pub pieces: Pieces<'w, 's>,
    // No side sees these four, so a rule changes them as it likes.
    pub script: ResMut<'w, Script>,
    pub serials: ResMut<'w, Serials>,
    pub dice: ResMut<'w, Roller>,
    pub steps: ResMut<'w, Steps>,
    log: ResMut<'w, Log>,
    commands: Commands<'w, 's>,
}

impl Referee<'_, '_> {
    /// Makes something happen. A new figure, nest, counter or weapon can be found once the system has ended.
    pub fn tell(&mut self, event: Event) {
        let secrecy = event.secrecy(|id| self.figures.get(id));
        apply(self, &event);
        self.log.is_judged &= event.is_routine();
        self.log.events.push(LoggedEvent::new(event, secrecy));
    }

    pub fn score(&mut self, side: Side, points: i32) {
        let score = self.progress.score.get(&side).unwrap_or(&0) + points;
        self.tell(Event::Scored { side, score });
    }

    /// Something has happened that one of the level's events may be waiting on. `by` is the team that did it.
    pub fn wake_script(&mut self, by: Option<Side>) {
        if self.script.events.iter().any(|pending| pending.stage != EventState::Over) {
            self.steps.push(Step::FollowScript(by));
        }
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.steps.clear();
        self.tell(Event::Over(outcome));
    }
}

/// A resource that a rule can read, and only an event can change.
#[derive(SystemParam)]
pub struct Guarded<'w, T: Resource<Mutability = Mutable>> {
    inner: ResMut<'w, T>,
}

impl<T: Resource<Mutability = Mutable>> Deref for Guarded<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.inner
    }
}

/// The level, less its secrets.
#[derive(Resource)]
pub struct PublicLevel(pub Arc<Level>);

impl PublicLevel {
    /// A handle that a rule can keep while it tells events.
    pub fn shared(&self) -> Arc<Level> {
        self.0.clone()
    }
}

impl Deref for PublicLevel {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.0
    }
}

impl Store for Referee<'_, '_> {
    fn level(&self) -> &Arc<Level> {
        &self.level.inner.0
    }

    fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.level.inner.0)
    }

    fn rules(&self) -> Ruleset {
        *self.rules
    }

    fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress.inner
    }

    fn hazards_mut(&mut self) -> &mut Hazards {
        &mut self.hazards.inner
    }

    fn occupancy_mut(&mut self) -> &mut Occupancy {
        &mut self.occupancy.inner
    }

    fn figure_mut(&mut self, id: FigureId) -> Option<&mut Figure> {
        self.figures.get_mut(id)
    }

    fn for_each_aboard(&mut self, mut change: impl FnMut(&mut Figure)) {
        for mut figure in self.figures.query.iter_mut().filter(|figure| figure.is_aboard()) {
            change(&mut figure);
        }
    }

    fn admit(&mut self, figure: Figure) {
        let id = figure.id;
        match self.figures.get_mut(id) {
            Some(known) => {
                *known = figure;
                self.figures.index.move_to_end(id);
            }
            None => self.figures.index.add(id, self.commands.spawn(figure).id()),
        }
    }

    fn put_away(&mut self, _: FigureId) {}

    fn blips_mut(&mut self) -> Option<&mut Vec<Blip>> {
        None
    }

    fn door_mut(&mut self, id: DoorId) -> Option<&mut Door> {
        self.pieces.doors.iter_mut().find(|door| door.id == id).map(Mut::into_inner)
    }

    fn put_nest(&mut self, from: Square, nest: Nest) {
        if let Some(mut known) = self.pieces.nests.iter_mut().find(|known| known.at == from) {
            *known = nest;
        } else {
            self.commands.spawn(nest);
        }
    }

    fn drop_counter(&mut self, at: Square, value: i32) {
        self.commands.spawn(Counter { at, known: true, value });
    }

    fn take_counter(&mut self, at: Square, value: i32) {
        let alike = self.pieces.counters.iter().filter(|(_, counter)| counter.at == at && counter.value == value);
        if let Some((entity, _)) = alike.max_by_key(|(_, counter)| counter.known) {
            self.commands.entity(entity).despawn();
        }
    }

    fn take_all_counters(&mut self) {
        for (entity, _) in &self.pieces.counters {
            self.commands.entity(entity).despawn();
        }
    }

    fn drop_weapon(&mut self, weapon: DroppedWeapon) {
        self.commands.spawn(weapon);
    }

    fn take_weapon(&mut self, weapon: DroppedWeapon) {
        if let Some((entity, _)) = self.pieces.weapons.iter().find(|(_, lying)| **lying == weapon) {
            self.commands.entity(entity).despawn();
        }
    }
}
