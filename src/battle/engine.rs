//! `Battle`: the ECS world, and the one way to change it.

use std::sync::{Arc, OnceLock};

use bevy_ecs::prelude::*;

use super::snapshot::Reader;
use super::state::{Log, Progress, Roller, Rules};
use super::steps::{Step, Steps};
use super::systems::outlook::{self, Obstacle};
use super::{LoggedEvent, Order, Outcome, Prompt, Refusal, Setup, Snapshot, View, systems};
use crate::content::{Level, Side, Trigger};

pub struct Battle {
    world: World,
    reader: Reader,
    /// Each side's view, made when first asked for and kept until the next order.
    views: [OnceLock<Arc<View>>; 5],
}

impl Battle {
    /// Sets up and plays on to the first prompt. The snapshot is of the moment before that, and the events lead from it.
    pub fn start(setup: &Setup) -> (Self, Snapshot, Vec<LoggedEvent>) {
        let opening = setup.opening();
        let (battle, events) = Self::open(opening.clone());
        (battle, opening, events)
    }

    /// Plays on from an opening snapshot to the first prompt.
    pub fn open(opening: Snapshot) -> (Self, Vec<LoggedEvent>) {
        let mut battle = Self::restore(opening);
        let events = battle.resolve();
        (battle, events)
    }

    /// What makes a level unwinnable from its start, each with the index of the objective that it stops.
    /// Only the events that `can_happen` are counted on.
    pub fn obstacles(setup: &Setup, can_happen: impl Fn(Trigger) -> bool) -> Vec<(Option<usize>, Obstacle)> {
        let mut opening = setup.opening();
        opening.script.0.retain(|(event, _)| can_happen(event.trigger));
        opening.into_world().run_system_cached(outlook::obstacles).expect("the world holds all that the rules need")
    }

    pub fn restore(snapshot: Snapshot) -> Self {
        let mut world = snapshot.into_world();
        Self { reader: Reader::new(&mut world), world, views: Default::default() }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.reader.snapshot(&self.world)
    }

    pub fn level(&self) -> &Level {
        self.world.resource::<Rules>()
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
        let progress = self.world.resource::<Progress>();
        let asked = self.world.resource::<Steps>().question.as_ref().map(|question| question.side);
        asked.or(progress.turn).filter(|_| progress.outcome.is_none())
    }

    pub fn view(&self, side: Side) -> Arc<View> {
        let make = || Arc::new(self.reader.view(&self.world, side, self.prompt(side)));
        self.views[side as usize].get_or_init(make).clone()
    }

    fn prompt(&self, side: Side) -> Option<Prompt> {
        (self.to_act() == Some(side)).then(|| match &self.world.resource::<Steps>().question {
            Some(question) => Prompt::Question(question.clone()),
            None if self.world.resource::<Progress>().activation.is_some() => Prompt::Act,
            None => Prompt::Activate,
        })
    }

    /// Carries out an order, up to the next prompt. A refusal is worked out from the side's view alone, and changes nothing.
    pub fn apply(&mut self, side: Side, order: &Order) -> Result<Vec<LoggedEvent>, Refusal> {
        let plan = self.view(side).plan(order)?;
        let mut steps = self.world.resource_mut::<Steps>();
        steps.question = None;
        plan.into_iter().for_each(|step| steps.push(step));
        Ok(self.resolve())
    }

    /// Runs steps until the queue is empty or stops to ask.
    fn resolve(&mut self) -> Vec<LoggedEvent> {
        while let Some(step) = self.next_step() {
            systems::run(step, &mut self.world);
        }
        self.reader.catch_up(&self.world);
        self.views = Default::default();
        std::mem::take(&mut self.world.resource_mut::<Log>().0)
    }

    fn next_step(&mut self) -> Option<Step> {
        self.world.resource_mut::<Steps>().pop()
    }

    /// Makes these faces come up next.
    #[cfg(test)]
    pub fn load_dice(&mut self, faces: &[i32]) {
        self.world.resource_mut::<Roller>().loaded = faces.iter().copied().collect();
    }
}
