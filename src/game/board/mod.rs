//! The ship on screen: its tiles, its light, everything on it, and the camera.

mod camera;
mod canvas;
mod deck;
mod director;
mod figures;
mod light;
mod objectives;
mod overlay;
mod pieces;

use bevy::prelude::*;

use super::Phase;
use super::menus::Screen;
use crate::board::Square;

pub use camera::BoardCamera;
pub use canvas::{Canvas, Mark};
pub use deck::DeckPlan;

/// The side of a square, in world units.
pub const SQUARE: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, canvas::plugin, deck::plugin, light::plugin));
    let painters = (director::direct, pieces::paint, objectives::paint, overlay::paint, figures::paint).chain();
    app.add_systems(Update, painters.in_set(Phase::Draw).run_if(in_state(Screen::Battle)));
}

pub fn centre_of(at: Square) -> Vec2 {
    Vec2::new(at.x as f32, -at.y as f32) * SQUARE
}

fn square_at(point: Vec2) -> Square {
    Square::new((point.x / SQUARE).round() as i32, (-point.y / SQUARE).round() as i32)
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Depth {
    Stars,
    Deck,
    Stains,
    Doors,
    /// What is behind this is dimmed where nobody sees it.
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
