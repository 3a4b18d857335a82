//! A whole battle as plain data, and the way into and out of the ECS world.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::{
    Counter, Door, DroppedWeapon, Figure, FigureIndex, Hazards, Log, Nest, Occupancy, PartsReadOnly, Presence,
    Progress, Roller, Rules, Script, Serials,
};
use super::steps::Steps;
use super::view::{Blip, CounterView};
use super::{Prompt, View};
use crate::content::{Level, Side};

/// All state, the dice and any pending question included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) level: Arc<Level>,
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
    #[serde(default)]
    pub(super) script: Script,
}

impl Snapshot {
    pub fn round(&self) -> i32 {
        self.progress.round
    }

    /// Every figure, the hidden and the fallen included: for reports on a battle that is over.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    pub(super) fn occupancy(&self) -> Occupancy {
        Occupancy::new(&self.level, &self.progress, &self.doors, &self.nests, &self.figures)
    }

    pub(super) fn into_world(self) -> World {
        let mut world = World::new();
        world.insert_resource(self.occupancy());
        world.insert_resource(Rules(self.level));
        world.insert_resource(self.progress);
        world.insert_resource(self.hazards);
        world.insert_resource(self.dice);
        world.insert_resource(self.serials);
        world.insert_resource(self.steps);
        world.insert_resource(self.script);
        world.init_resource::<Log>();
        world.spawn_batch(self.doors);
        world.spawn_batch(self.nests);
        world.spawn_batch(self.counters);
        world.spawn_batch(self.weapons);
        let mut index = FigureIndex::default();
        for figure in self.figures {
            index.add(figure.id, world.spawn(figure.into_bundle()).id());
        }
        world.insert_resource(index);
        world
    }
}

/// Queries that read the world without changing it. Lists come out sorted, never in the order of storage.
pub(super) struct Reader {
    figures: QueryState<PartsReadOnly>,
    doors: QueryState<&'static Door>,
    nests: QueryState<&'static Nest>,
    counters: QueryState<&'static Counter>,
    weapons: QueryState<&'static DroppedWeapon>,
}

fn sorted<T: Component + Copy, K: Ord>(query: &QueryState<&'static T>, world: &World, key: fn(&T) -> K) -> Vec<T> {
    let mut items: Vec<_> = query.iter_manual(world).copied().collect();
    items.sort_by_key(key);
    items
}

impl Reader {
    pub fn new(world: &mut World) -> Self {
        Self {
            figures: world.query(),
            doors: world.query(),
            nests: world.query(),
            counters: world.query(),
            weapons: world.query(),
        }
    }

    /// Must follow any change to the world.
    pub fn catch_up(&mut self, world: &World) {
        self.figures.update_archetypes(world);
        self.nests.update_archetypes(world);
        self.counters.update_archetypes(world);
        self.weapons.update_archetypes(world);
    }

    pub fn snapshot(&self, world: &World) -> Snapshot {
        let figures = self.figures.iter_many_manual(world, &world.resource::<FigureIndex>().order);
        Snapshot {
            level: world.resource::<Rules>().0.clone(),
            progress: world.resource::<Progress>().clone(),
            hazards: world.resource::<Hazards>().clone(),
            dice: world.resource::<Roller>().clone(),
            serials: world.resource::<Serials>().clone(),
            steps: world.resource::<Steps>().clone(),
            figures: figures.map(|parts| parts.figure()).collect(),
            doors: sorted(&self.doors, world, |door| door.id),
            nests: sorted(&self.nests, world, |nest| nest.at),
            counters: sorted(&self.counters, world, |&counter| counter),
            weapons: sorted(&self.weapons, world, |&weapon| weapon),
            script: world.resource::<Script>().clone(),
        }
    }

    /// The one place where secrets are cut out of the state.
    pub fn view(&self, world: &World, side: Side, prompt: Option<Prompt>) -> View {
        let index = &world.resource::<FigureIndex>().order;
        let (mut figures, mut blips, mut reserves) = (Vec::with_capacity(index.len()), Vec::new(), Vec::new());
        for parts in self.figures.iter_many_manual(world, index) {
            let is_own = parts.profile.side == side;
            match (parts.position.presence, parts.blip.0) {
                (Presence::Aboard, Some(id)) if !is_own => blips.push(Blip { id, at: parts.position.at }),
                (Presence::Aboard, _) => figures.push(parts.figure()),
                (Presence::Reserve | Presence::Waiting, _) if is_own => reserves.push(parts.figure()),
                _ => {}
            }
        }
        blips.sort_by_key(|blip| blip.at);
        let mut progress = world.resource::<Progress>().clone();
        progress.plots.retain(|[plotter, _]| *plotter == side);
        if let Some(activation) = progress.activation.as_mut().filter(|activation| activation.side != side) {
            let owner = activation.side;
            let is_known = |squad: &_| figures.iter().any(|figure| figure.side == owner && figure.squad == *squad);
            activation.squad = activation.squad.filter(is_known);
        }
        let counter = |counter: &Counter| CounterView { at: counter.at, value: counter.known.then_some(counter.value) };
        let mut counters: Vec<_> = self.counters.iter_manual(world).map(counter).collect();
        counters.sort();
        let (nests, burnt_nests) =
            sorted(&self.nests, world, |nest| nest.at).into_iter().partition(|nest| nest.burnt.is_none());
        View {
            side,
            level: world.resource::<Rules>().0.clone(),
            occupancy: world.resource::<Occupancy>().clone(),
            progress,
            hazards: world.resource::<Hazards>().clone(),
            figures,
            blips,
            reserves,
            doors: sorted(&self.doors, world, |door| door.id),
            nests,
            burnt_nests,
            counters,
            weapons: sorted(&self.weapons, world, |&weapon| weapon),
            prompt,
        }
    }
}
