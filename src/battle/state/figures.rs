//! How rules read figures: by id, and always in the same order.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use rustc_hash::FxHashMap;

use super::{Figure, Presence};
use crate::board::Square;
use crate::content::{FigureId, SquadId};

/// Every figure's entity, in the order in which they last arrived or were revealed. The fallen stay in it.
#[derive(Resource, Default)]
pub struct FigureIndex {
    pub order: Vec<Entity>,
    /// Only ever looked up, so its order decides nothing.
    by_id: FxHashMap<FigureId, Entity>,
}

impl FigureIndex {
    pub fn add(&mut self, id: FigureId, entity: Entity) {
        self.order.push(entity);
        self.by_id.insert(id, entity);
    }

    pub fn entity(&self, id: FigureId) -> Option<Entity> {
        self.by_id.get(&id).copied()
    }

    pub(super) fn move_to_end(&mut self, id: FigureId) {
        let entity = self.by_id[&id];
        self.order.retain(|&other| other != entity);
        self.order.push(entity);
    }
}

#[derive(SystemParam)]
pub struct Figures<'w, 's> {
    pub(super) index: ResMut<'w, FigureIndex>,
    pub(super) query: Query<'w, 's, &'static mut Figure>,
}

impl Figures<'_, '_> {
    pub fn get(&self, id: FigureId) -> &Figure {
        self.query.get(self.index.by_id[&id]).expect("steps name only figures of this battle")
    }

    pub(super) fn get_mut(&mut self, id: FigureId) -> Option<&mut Figure> {
        self.query.get_mut(*self.index.by_id.get(&id)?).ok().map(Mut::into_inner)
    }

    /// The figure, unless it is out of play: it may have fallen since its step was queued.
    pub fn in_play(&self, id: FigureId) -> Option<&Figure> {
        Some(self.get(id)).filter(|figure| figure.is_aboard())
    }

    /// How many the battle has had, the fallen included.
    pub fn count(&self) -> usize {
        self.index.order.len()
    }

    pub fn all(&self) -> impl Iterator<Item = &Figure> {
        self.query.iter_many(&self.index.order)
    }

    pub fn with(&self, presence: Presence) -> impl Iterator<Item = &Figure> {
        self.all().filter(move |figure| figure.presence == presence)
    }

    /// Quicker than `all`, for a rule that only sums them or goes on to sort them.
    pub fn in_any_order(&self) -> impl Iterator<Item = &Figure> {
        self.query.iter()
    }

    pub fn aboard_in_any_order(&self) -> impl Iterator<Item = &Figure> {
        self.in_any_order().filter(|figure| figure.is_aboard())
    }

    pub fn salvager_squares(&self) -> Vec<Square> {
        self.with(Presence::Aboard).filter(|figure| figure.side.is_team()).map(|figure| figure.at).collect()
    }

    /// Those aboard on the chosen squares, in the order of their squares.
    pub fn standing_on(&self, is_chosen: impl Fn(Square) -> bool) -> Vec<FigureId> {
        let mut inside: Vec<_> = self.with(Presence::Aboard).filter(|figure| is_chosen(figure.at)).collect();
        inside.sort_by_key(|figure| figure.at);
        inside.iter().map(|figure| figure.id).collect()
    }

    /// No side knows of a figure that the script has yet to bring, so renaming it takes no event.
    pub fn rename_scripted(&mut self, old: FigureId, id: FigureId) {
        if let Some(figure) = self.get_mut(old) {
            figure.profile.id = id;
        }
        if let Some(entity) = self.index.by_id.remove(&old) {
            self.index.by_id.insert(id, entity);
        }
    }

    /// Nor does dropping it.
    pub fn dismiss_scripted(&mut self, id: FigureId) {
        if let Some(figure) = self.get_mut(id) {
            figure.presence = Presence::Left;
        }
    }

    /// Nor does renaming a squad of them.
    pub fn rename_scripted_squad(&mut self, old: SquadId, squad: SquadId) {
        for mut figure in self.query.iter_mut().filter(|figure| figure.squad == old) {
            figure.squad = squad;
        }
    }
}
