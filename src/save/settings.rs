//! The player's settings.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Stored;

pub const SPEEDS: [u32; 4] = [1, 2, 4, 8];
/// In per cent.
pub const UI_SCALES: [u32; 8] = [75, 90, 100, 125, 150, 175, 200, 300];
pub const LOUDEST: u32 = 10;
pub const USUAL_BRIGHTNESS: u32 = 3;
pub const BRIGHTEST: u32 = 9;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: u32,
    pub effects: u32,
    pub ambience: u32,
    pub music: u32,
    /// How many times faster than usual events are played.
    pub speed: u32,
    /// Ending an activation puts figures with spare AP on watch.
    pub auto_watch: bool,
    pub reduced_motion: bool,
    /// `None` follows the size of the window.
    pub ui_scale: Option<u32>,
    pub full_screen: bool,
    pub palette: Palette,
    /// Of the ship where no light falls, from 1.
    pub brightness: u32,
    pub graphics: Graphics,
    /// The keys that have been changed, by the name of what they do.
    pub keys: BTreeMap<String, String>,
    /// Those of `keys` that were changed to follow the keyboard's layout, and not by the player.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub layout_keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            effects: LOUDEST,
            ambience: 6,
            music: 7,
            speed: 1,
            auto_watch: true,
            reduced_motion: false,
            ui_scale: None,
            full_screen: false,
            palette: Palette::Usual,
            brightness: USUAL_BRIGHTNESS,
            graphics: Graphics::Automatic,
            keys: BTreeMap::new(),
            layout_keys: BTreeMap::new(),
        }
    }
}

/// Named for the colours that a player cannot tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    #[default]
    Usual,
    RedGreen,
    BlueYellow,
}

/// Whether a battle is drawn with its lights and shadows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Graphics {
    /// Full, unless the machine proves too slow.
    Automatic,
    Full,
    Plain,
}

impl Stored for Settings {
    const KIND: &'static str = "settings";

    fn is_sound(&self) -> bool {
        [self.volume, self.effects, self.ambience, self.music].iter().all(|&volume| volume <= LOUDEST)
            && (1..=BRIGHTEST).contains(&self.brightness)
            && SPEEDS.contains(&self.speed)
            && self.ui_scale.is_none_or(|scale| UI_SCALES.contains(&scale))
    }
}
