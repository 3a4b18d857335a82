//! The look of every screen. A screen describes itself afresh each frame as a tree of `El`s, and `mount` makes it so.

mod action;
mod element;
mod focus;
mod gallery;
mod input;
mod key_names;
mod keyboard;
mod keys;
mod mount;
mod palette;
mod portraits;
mod runs;
mod typing;
mod widgets;

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::PrimaryWindow;

use super::Phase;
use crate::save::Settings;

pub use action::{Action, Pressed};
pub use element::{El, Region, area_of, column, picture, plan, row, text};
pub use focus::Focus;
pub use gallery::{Art, Gallery, Unpainted, image};
pub use input::{NOTCH, Toast, Wheel};
pub use keyboard::Keyboard;
pub use keys::Bind;
pub use mount::{Layer, Layers};
pub use palette::*;
pub use portraits::{
    in_mourning, likeness, likeness_of_a_neutral, likeness_of_recruit, likeness_of_the_dead, portrait,
};
pub use runs::Runs;
pub use typing::{Entered, TextField, Typed, Typing};
pub use widgets::*;

/// Not translated: it is a proper name.
pub const GAME_NAME: &str = "Derelict";

/// Every screen is laid out to fit this, and is scaled on any other.
const SMALLEST: Vec2 = Vec2::new(1280.0, 720.0);
/// Up to this size a larger window shows more; beyond it, the same but bigger.
const ROOMIEST: Vec2 = Vec2::new(1500.0, 844.0);

pub(super) fn plugin(app: &mut App) {
    let font = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts.insert(AssetId::default(), font).expect("the default id is a UUID, which never goes stale");
    app.insert_resource(ClearColor(SPACE))
        .add_plugins((gallery::plugin, input::plugin, mount::plugin, typing::plugin))
        .add_systems(Update, (fit, drop_old_glyphs).chain().in_set(Phase::Input));
}

/// The largest scale at which every screen still fits.
pub fn largest_scale(window: &Window) -> f32 {
    (window.size() / SMALLEST).min_element().max(0.1)
}

fn fit(window: Single<&Window, With<PrimaryWindow>>, settings: Res<Settings>, mut scale: ResMut<UiScale>) {
    let usual = (window.size() / ROOMIEST).min_element().max(1.0);
    let fitting = largest_scale(&window).min(settings.ui_scale.map_or(usual, |chosen| chosen as f32 / 100.0));
    if scale.0 != fitting {
        scale.0 = fitting;
    }
}

/// Bevy keeps the glyphs of every size that it has ever drawn, so at a new scale they are all dropped and drawn again.
fn drop_old_glyphs(
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    mut last: Local<[f32; 2]>,
    mut atlases: ResMut<FontAtlasSet>,
    mut fonts: Query<&mut TextFont>,
) {
    let now = [scale.0, window.scale_factor()];
    if *last == now {
        return;
    }
    *last = now;
    atlases.clear();
    for mut font in &mut fonts {
        font.set_changed();
    }
}
