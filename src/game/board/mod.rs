//! The ship on screen: its tiles, its light, everything on it, and the camera.

mod air;
mod animation;
mod beam;
mod camera;
mod canvas;
mod deck;
mod doors;
mod figures;
mod growth;
mod labels;
mod light;
mod minimap;
mod objectives;
mod pieces;
mod pose;
mod remains;
mod scene;
mod steering;
mod touch;

use bevy::prelude::*;

use super::navigation::{Screen, draws};
use crate::board::Square;

pub use air::GAS;
pub use animation::{Animation, Caption};
pub use beam::Beam;
pub use camera::BoardCamera;
pub use canvas::{Canvas, Mark};
pub use deck::DeckPlan;
pub use figures::{Build, sprawl_of, sprawled, width_of};
pub use minimap::minimap;
pub use pose::{Pose, SCURRYING, WALKING};
pub use remains::{DEBRIS, Ember, FLAMES, SMOKES};
pub use scene::{HasScene, Scene};
pub use steering::{LookAt, Zoom};

/// The side of a square, in world units.
pub const SQUARE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, canvas::plugin, deck::plugin, light::plugin, steering::plugin, touch::plugin));
}

/// Where a scene's own pieces are painted. Whatever is to lie over them comes after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Painting;

/// Draws the scene that `S` holds, for as long as a battle is on screen.
pub(super) fn draw_scene<S: HasScene>(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), (deck::spawn_tiles::<S>, deck::spawn_backdrop::<S>, light::spawn::<S>));
    let things = (light::update::<S>, pieces::paint::<S>, objectives::paint::<S>, figures::paint::<S>).chain();
    let words = (labels::paint::<S>, pieces::write_captions::<S>).chain();
    draws(app, Screen::Battle, (things, words).chain().in_set(Painting));
}

pub fn centre_of(at: Square) -> Vec2 {
    Vec2::new(at.x as f32, -at.y as f32) * SQUARE
}

pub fn square_at(point: Vec2) -> Square {
    Square::new((point.x / SQUARE).round() as i32, (-point.y / SQUARE).round() as i32)
}

/// Bevy refuses only a handle whose asset has been dropped, and then the board goes on without it.
fn replace<A: Asset>(assets: &mut Assets<A>, handle: &Handle<A>, asset: A) {
    if let Err(error) = assets.insert(handle, asset) {
        error!("{error}");
    }
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Depth {
    Stars,
    Deck,
    Stains,
    Doors,
    /// What is behind this is lit by the torches and lamps, and dark elsewhere.
    Light,
    Pieces,
    Ground,
    Figures,
    Air,
    Marks,
}

impl Depth {
    pub fn z(self) -> f32 {
        self as u8 as f32 * 10.0
    }
}
