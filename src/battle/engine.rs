//! `Battle`: the ECS world, each side's view of it, and the one way to change them.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::event::Event;
use super::log::Log;
use super::snapshot::Copier;
use super::state::{EventState, Occupancy, Progress, PublicLevel};
use super::steps::Steps;
use super::systems::{Systems, outlook};
use super::{LoggedEvent, Order, Outcome, Prompt, Refusal, Roller, Setup, Snapshot, View, systems};
use crate::content::{Level, Side, Trigger};

pub struct Battle {
    world: World,
    systems: Systems,
    copier: Copier,
    /// One for each side that is in the battle. They are brought forward by its events.
    views: Vec<Arc<View>>,
}

impl Battle {
    /// Sets up and plays on to the first prompt. The snapshot is of the moment before that, and the events lead from it.
    pub fn start(setup: &Setup) -> (Self, Snapshot, Vec<LoggedEvent>) {
        let opening = setup.opening();
        let (battle, events) = Self::open(&opening);
        (battle, opening, events)
    }

    /// Plays on from an opening snapshot to the first prompt.
    pub fn open(opening: &Snapshot) -> (Self, Vec<LoggedEvent>) {
        let mut battle = Self::restore(opening);
        battle.resolve();
        let events = battle.take_events();
        (battle, events)
    }

    /// As `start`, with no log, in this battle's world.
    pub fn restart(&mut self, setup: &Setup) {
        self.reset(&setup.opening());
        self.resolve();
        self.world.resource_mut::<Log>().events.clear();
    }

    /// What makes a level unwinnable from its start, and which of its events can happen. Only triggers `in_reach` are counted on.
    pub fn forecast(setup: &Setup, in_reach: impl Fn(&Trigger) -> bool) -> outlook::Forecast {
        let mut opening = setup.opening();
        for pending in opening.script.events.iter_mut().filter(|pending| !in_reach(&pending.trigger)) {
            pending.stage = EventState::Over;
        }
        let mut battle = Self::restore(&opening);
        battle.world.run_system_cached(outlook::forecast).expect("the world holds all that the rules need")
    }

    pub fn restore(snapshot: &Snapshot) -> Self {
        let mut world = World::new();
        let mut battle =
            Self { copier: Copier::new(&mut world), world, views: Vec::new(), systems: Systems::default() };
        battle.reset(snapshot);
        battle
    }

    /// As `restore`, but quick: the world and its systems are used again.
    pub fn reset(&mut self, snapshot: &Snapshot) {
        self.copier.write(&mut self.world, snapshot);
        let occupancy = self.world.resource::<Occupancy>();
        let view_of = |side| Arc::new(View::with_occupancy(snapshot, side, occupancy.clone()));
        self.views = snapshot.level.sides().map(view_of).collect();
    }

    pub fn snapshot(&self) -> Snapshot {
        self.copier.read(&self.world)
    }

    pub fn level(&self) -> &Level {
        self.world.resource::<PublicLevel>()
    }

    pub fn round(&self) -> i32 {
        self.world.resource::<Progress>().round
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Progress>().outcome
    }

    /// Whether any die has been rolled since `earlier`.
    pub fn has_rolled_since(&self, earlier: &Snapshot) -> bool {
        *self.world.resource::<Roller>() != earlier.dice
    }

    /// The side that must give the next order, until the battle is over.
    pub fn to_act(&self) -> Option<Side> {
        self.views.iter().find(|view| view.prompt.is_some()).map(|view| view.side)
    }

    pub fn view(&self, side: Side) -> Arc<View> {
        let kept = self.views.iter().find(|view| view.side == side).cloned();
        kept.unwrap_or_else(|| Arc::new(View::of(&self.snapshot(), side)))
    }

    /// Carries out an order, up to the next prompt. A refusal is worked out from the side's view alone, and changes nothing.
    pub fn apply(&mut self, side: Side, order: &Order) -> Result<Vec<LoggedEvent>, Refusal> {
        self.carry_out(side, order)?;
        Ok(self.take_events())
    }

    /// As `apply`, but it keeps no log: for simulations and searches.
    pub fn step(&mut self, side: Side, order: &Order) -> Result<(), Refusal> {
        self.step_watched(side, order, |_| {})
    }

    /// As `step`, and shows `watch` what every side saw of it.
    pub fn step_watched(&mut self, side: Side, order: &Order, mut watch: impl FnMut(&Event)) -> Result<(), Refusal> {
        self.carry_out(side, order)?;
        let mut log = self.world.resource_mut::<Log>();
        for event in log.events.iter().filter_map(LoggedEvent::public) {
            watch(event);
        }
        log.events.clear();
        Ok(())
    }

    /// For an imagined battle, so that plans which are being compared meet the same luck.
    pub fn reseed(&mut self, seed: u64) {
        *self.world.resource_mut::<Roller>() = Roller::new(seed);
    }

    fn carry_out(&mut self, side: Side, order: &Order) -> Result<(), Refusal> {
        let plan = self.view(side).plan(order)?;
        let mut steps = self.world.resource_mut::<Steps>();
        steps.question = None;
        steps.push_all(plan.steps);
        self.resolve();
        Ok(())
    }

    /// Runs steps until the queue is empty or stops to ask, and then shows each side what it saw of them.
    fn resolve(&mut self) {
        while let Some(step) = self.world.resource_mut::<Steps>().pop() {
            systems::run(step, &mut self.systems, &mut self.world);
        }
        self.copier.catch_up(&self.world);
        let log = self.world.resource::<Log>();
        let progress = self.world.resource();
        let steps = self.world.resource();
        for view in self.views.iter_mut().map(Arc::make_mut) {
            let side = view.side;
            for event in log.events.iter().filter_map(|logged| logged.seen_by(side)) {
                view.follow(event);
            }
            view.prompt = Prompt::of(side, progress, steps);
        }
    }

    fn take_events(&mut self) -> Vec<LoggedEvent> {
        std::mem::take(&mut self.world.resource_mut::<Log>().events)
    }

    /// Makes these faces come up next.
    #[cfg(test)]
    pub fn load_dice(&mut self, faces: &[i32]) {
        self.world.resource_mut::<Roller>().loaded = faces.iter().copied().collect();
    }
}
