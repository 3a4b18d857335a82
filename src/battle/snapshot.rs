//! A whole battle as plain data, and the way into and out of the ECS world.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Ruleset;
use super::log::Log;
use super::state::*;
use super::steps::Steps;
use crate::content::{HiveTemperament, Level, Objective};

/// All that changes in a battle, the dice and any pending question included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BattleState {
    pub(super) progress: Progress,
    pub(super) hazards: Hazards,
    pub(super) dice: Roller,
    pub(super) serials: Serials,
    pub(super) steps: Steps,
    pub(super) figures: Vec<Figure>,
    pub(super) doors: Vec<Door>,
    pub(super) nests: Vec<Nest>,
    pub(super) counters: Vec<Counter>,
    pub(super) weapons: Vec<DroppedWeapon>,
    pub(super) script: Script,
}

impl BattleState {
    pub fn round(&self) -> i32 {
        self.progress.round
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.progress.outcome
    }

    /// For reports on a battle that is over.
    pub fn temperament(&self) -> Option<HiveTemperament> {
        self.progress.temperament
    }

    /// Every figure, the hidden and the fallen included: for reports on a battle that is over.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    pub fn has_nests(&self) -> bool {
        self.nests.iter().any(|nest| nest.burnt.is_none())
    }

    /// Whether each of the level's events has happened: for reports on a battle that is over.
    pub fn events_happened(&self) -> Vec<bool> {
        self.script.events.iter().map(|pending| pending.has_happened).collect()
    }

    /// Whether each objective of the whole level, hidden ones included, has been met.
    pub fn objectives_met(&self, level: &Level) -> Vec<bool> {
        let states = &self.progress.objectives;
        let revealed = &self.progress.revealed;
        let (shown, late) = states.split_at(states.len() - revealed.len());
        let mut shown = shown.iter();
        let is_met = |objective: &Objective| {
            let state = if objective.hidden {
                revealed.iter().position(|known| known.id == objective.id).map(|index| &late[index])
            } else {
                shown.next()
            };
            state.is_some_and(|state| state.done)
        };
        level.objectives.iter().map(is_met).collect()
    }

    pub(super) fn occupancy_on(&self, level: &Level) -> Occupancy {
        let truce = Truce::new(Ruleset::of(level), &self.progress.feuds);
        Occupancy::new(&level.deck, truce, &self.doors, &self.nests, &self.figures)
    }
}

/// A state with its level: all that it takes to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// Without its secrets.
    pub(super) level: Arc<Level>,
    pub state: BattleState,
}

impl Deref for Snapshot {
    type Target = BattleState;

    fn deref(&self) -> &BattleState {
        &self.state
    }
}

impl DerefMut for Snapshot {
    fn deref_mut(&mut self) -> &mut BattleState {
        &mut self.state
    }
}

impl Snapshot {
    pub fn new(level: &Level, state: BattleState) -> Self {
        let mut level = level.public();
        level.objectives.retain(|objective| !state.progress.revealed.contains(objective));
        level.objectives.extend(state.progress.revealed.iter().cloned());
        Self { level: Arc::new(level), state }
    }

    pub(super) fn occupancy(&self) -> Occupancy {
        self.occupancy_on(&self.level)
    }
}

/// The entities of one kind of piece.
struct Entities<T: Component> {
    query: QueryState<(Entity, &'static T)>,
}

impl<T: Component<Mutability = Mutable> + Clone> Entities<T> {
    fn new(world: &mut World) -> Self {
        Self { query: world.query() }
    }

    /// Sorted, and never in the order of storage.
    fn read<K: Ord>(&self, world: &World, key: fn(&T) -> K) -> Vec<T> {
        let mut items: Vec<_> = self.query.iter_manual(world).map(|(_, item)| item.clone()).collect();
        items.sort_by_key(key);
        items
    }

    /// Gives each item an entity, which is one that was there already as far as those go.
    fn write(&mut self, world: &mut World, items: &[T]) -> Vec<Entity> {
        let mut entities: Vec<_> = self.query.iter(world).map(|(entity, _)| entity).collect();
        for spare in entities.drain(items.len().min(entities.len())..) {
            world.despawn(spare);
        }
        for (&entity, item) in entities.iter().zip(items) {
            if let Some(mut old) = world.get_mut::<T>(entity) {
                T::clone_from(&mut old, item);
            }
        }
        let fresh = items[entities.len()..].iter().map(|item| world.spawn(item.clone()).id());
        entities.extend(fresh);
        self.query.update_archetypes(world);
        entities
    }
}

/// Copies a battle's state out of its world, and into it.
pub(super) struct Copier {
    figures: Entities<Figure>,
    doors: Entities<Door>,
    nests: Entities<Nest>,
    counters: Entities<Counter>,
    weapons: Entities<DroppedWeapon>,
}

impl Copier {
    pub fn new(world: &mut World) -> Self {
        Self {
            figures: Entities::new(world),
            doors: Entities::new(world),
            nests: Entities::new(world),
            counters: Entities::new(world),
            weapons: Entities::new(world),
        }
    }

    /// Must follow any change to the world.
    pub fn catch_up(&mut self, world: &World) {
        self.nests.query.update_archetypes(world);
        self.counters.query.update_archetypes(world);
        self.weapons.query.update_archetypes(world);
    }

    pub fn read(&self, world: &World) -> Snapshot {
        let figures = world.resource::<FigureIndex>().order.iter().filter_map(|&entity| world.get::<Figure>(entity));
        let state = BattleState {
            progress: world.resource::<Progress>().clone(),
            hazards: world.resource::<Hazards>().clone(),
            dice: world.resource::<Roller>().clone(),
            serials: world.resource::<Serials>().clone(),
            steps: world.resource::<Steps>().clone(),
            figures: figures.cloned().collect(),
            doors: self.doors.read(world, |door| door.id),
            nests: self.nests.read(world, |nest| nest.at),
            counters: self.counters.read(world, |&counter| counter),
            weapons: self.weapons.read(world, |&weapon| weapon),
            script: world.resource::<Script>().clone(),
        };
        Snapshot { level: world.resource::<PublicLevel>().shared(), state }
    }

    /// Whatever the world held before, it now holds this.
    pub fn write(&mut self, world: &mut World, snapshot: &Snapshot) {
        let BattleState { progress, hazards, dice, serials, steps, figures, doors, nests, counters, weapons, script } =
            &snapshot.state;
        world.insert_resource(PublicLevel(snapshot.level.clone()));
        world.insert_resource(Ruleset::of(&snapshot.level));
        world.insert_resource(snapshot.occupancy());
        world.insert_resource(progress.clone());
        world.insert_resource(hazards.clone());
        world.insert_resource(dice.clone());
        world.insert_resource(serials.clone());
        world.insert_resource(steps.clone());
        world.insert_resource(script.clone());
        world.insert_resource(Log::default());
        self.doors.write(world, doors);
        self.nests.write(world, nests);
        self.counters.write(world, counters);
        self.weapons.write(world, weapons);
        let mut index = FigureIndex::default();
        for (figure, entity) in figures.iter().zip(self.figures.write(world, figures)) {
            index.add(figure.id, entity);
        }
        world.insert_resource(index);
    }
}
