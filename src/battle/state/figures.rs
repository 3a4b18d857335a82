//! How systems reach figures: by id, always in the same order, with the `Occupancy` kept in step.

use std::collections::HashMap;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::parts::{PartsItem, PartsReadOnlyItem};
use super::{Figure, Occupancy, Parts, Presence};
use crate::board::Square;
use crate::content::FigureId;

/// Every figure's entity, in the order that they joined the battle. The fallen stay in it.
#[derive(Resource, Default)]
pub struct FigureIndex {
    pub order: Vec<Entity>,
    /// Only ever looked up, so its order decides nothing.
    by_id: HashMap<FigureId, Entity>,
}

impl FigureIndex {
    pub fn add(&mut self, id: FigureId, entity: Entity) {
        self.order.push(entity);
        self.by_id.insert(id, entity);
    }
}

#[derive(SystemParam)]
pub struct Figures<'w, 's> {
    pub occupancy: ResMut<'w, Occupancy>,
    index: ResMut<'w, FigureIndex>,
    parts: Query<'w, 's, Parts>,
    commands: Commands<'w, 's>,
}

const INDEXED: &str = "steps name only figures of this battle";

impl<'s> Figures<'_, 's> {
    pub fn get(&self, id: FigureId) -> Figure {
        self.parts.get(self.index.by_id[&id]).expect(INDEXED).figure()
    }

    /// The figure, unless it is out of play: it may have fallen since its step was queued.
    pub fn in_play(&self, id: FigureId) -> Option<Figure> {
        Some(self.get(id)).filter(Figure::is_aboard)
    }

    /// Position and stance change through `place`, `hold_in_reserve`, `set_down` and `remove` instead.
    pub fn edit(&mut self, id: FigureId) -> PartsItem<'_, 's> {
        self.parts.get_mut(self.index.by_id[&id]).expect(INDEXED)
    }

    pub fn all(&self) -> impl Iterator<Item = PartsReadOnlyItem<'_, 's>> {
        self.parts.iter_many(&self.index.order)
    }

    pub fn aboard(&self) -> impl Iterator<Item = PartsReadOnlyItem<'_, 's>> {
        self.all().filter(|parts| parts.position.presence == Presence::Aboard)
    }

    pub fn salvager_squares(&self) -> Vec<Square> {
        self.aboard().filter(|parts| parts.profile.side.is_team()).map(|parts| parts.position.at).collect()
    }

    /// Those aboard on the chosen squares, in the order of their squares.
    pub fn standing_on(&self, is_chosen: impl Fn(Square) -> bool) -> Vec<FigureId> {
        let mut inside: Vec<_> = self.aboard().filter(|parts| is_chosen(parts.position.at)).collect();
        inside.sort_by_key(|parts| parts.position.at);
        inside.iter().map(|parts| parts.profile.id).collect()
    }

    /// Quicker than `all`, for a system that only sums them or goes on to sort them.
    pub fn in_any_order(&self) -> impl Iterator<Item = PartsReadOnlyItem<'_, 's>> {
        self.parts.iter()
    }

    /// Copies of the figures with this presence, for a system that goes on to change them.
    pub fn with(&self, presence: Presence) -> Vec<Figure> {
        self.all().filter(|parts| parts.position.presence == presence).map(|parts| parts.figure()).collect()
    }

    /// It can be reached by id once the system has ended.
    pub fn spawn(&mut self, figure: Figure) {
        self.occupancy.add(&figure);
        self.index.add(figure.id, self.commands.spawn(figure.into_bundle()).id());
    }

    pub fn rename(&mut self, old: FigureId, id: FigureId) {
        self.edit(old).profile.id = id;
        let entity = self.index.by_id.remove(&old).expect(INDEXED);
        self.index.by_id.insert(id, entity);
    }

    pub fn place(&mut self, id: FigureId, at: Square) {
        self.reposition(id, |figure| (figure.at, figure.presence) = (at, Presence::Aboard));
    }

    pub fn hold_in_reserve(&mut self, id: FigureId, at: Square) {
        self.reposition(id, |figure| (figure.at, figure.presence) = (at, Presence::Reserve));
    }

    pub fn set_down(&mut self, id: FigureId, down: bool) {
        self.reposition(id, |figure| figure.down = down);
    }

    pub fn remove(&mut self, id: FigureId, presence: Presence) {
        self.reposition(id, |figure| figure.presence = presence);
    }

    fn reposition(&mut self, id: FigureId, change: impl FnOnce(&mut Figure)) {
        let mut figure = self.get(id);
        self.occupancy.remove(&figure);
        change(&mut figure);
        self.occupancy.add(&figure);
        let mut position = self.edit(id).position;
        (position.at, position.presence, position.down) = (figure.at, figure.presence, figure.down);
    }
}
