//! The colours of every screen.

use bevy::prelude::*;

use crate::art::Rgb;
use crate::content::Side;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const SPACE: Color = hex(0x05080d);
pub const PANEL: Color = hex(0x0b1118);
pub const CARD: Color = hex(0x121b26);
pub const CHOSEN: Color = hex(0x16303f);
pub const ARMED: Color = hex(0x2e2410);
pub const LINE: Color = hex(0x223040);
pub const FAINT: Color = hex(0x55677a);
pub const MUTED: Color = hex(0x93a7bb);
pub const INK: Color = hex(0xe8eef4);
pub const CYAN: Color = hex(0x3cc3f0);
pub const AMBER: Color = hex(0xffb938);
pub const RED: Color = hex(0xff4d6d);
pub const GREEN: Color = hex(0x7ee29a);
pub const PURPLE: Color = hex(0xc58bff);
pub const FROST: Color = hex(0xa9d8ff);

/// Each side also has a badge of its own shape.
pub fn side_rgb(side: Side) -> Rgb {
    match side {
        Side::Team1 => [0x3c, 0xc3, 0xf0],
        Side::Team2 => [0xff, 0x9a, 0x3c],
        Side::Team3 => [0x7e, 0xe2, 0x6a],
        Side::Team4 => [0xd9, 0xa8, 0xff],
        Side::Defender => [0xff, 0x4d, 0x6d],
    }
}

pub fn side_colour(side: Side) -> Color {
    Color::srgb_u8(side_rgb(side)[0], side_rgb(side)[1], side_rgb(side)[2])
}
