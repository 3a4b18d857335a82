//! The colours of every screen.

use bevy::prelude::*;

use crate::content::{Livery, Side};
use crate::save::Palette;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const SPACE: Color = hex(0x05080d);
pub const PANEL: Color = hex(0x0b1118);
pub const CARD: Color = hex(0x121b26);
pub const CHOSEN: Color = hex(0x16303f);
pub const ARMED: Color = hex(0x2e2410);
pub const LINE: Color = hex(0x223040);
pub const SLATE: Color = hex(0x2a3848);
pub const FAINT: Color = hex(0x55677a);
pub const MUTED: Color = hex(0x93a7bb);
pub const INK: Color = hex(0xe8eef4);
pub const CYAN: Color = hex(0x3cc3f0);
pub const AMBER: Color = hex(0xffb938);
pub const RED: Color = hex(0xff4d6d);
pub const GREEN: Color = hex(0x7ee29a);
pub const PURPLE: Color = hex(0xc58bff);
pub const FROST: Color = hex(0xa9d8ff);
/// Of freebooters, who wear no firm's colour.
const DRAB: Color = hex(0xb3a68c);

/// Each side also has a badge of its own shape.
pub fn side_colour(livery: impl Into<Livery>) -> Color {
    let Livery::Of(side) = livery.into() else { return DRAB };
    hex(match side {
        Side::Team1 => 0x3cc3f0,
        Side::Team2 => 0xff9a3c,
        Side::Team3 => 0x7ee26a,
        Side::Team4 => 0xd9a8ff,
        Side::Defender => 0xff4d6d,
    })
}

/// What a colour of this file becomes in a palette. Screens name the usual colours, and these are swapped in as they are shown.
pub fn adapted(colour: Color, palette: Palette) -> Color {
    let swaps: &[(u32, u32)] = match palette {
        Palette::Usual => return colour,
        Palette::RedGreen => &[
            (0xff9a3c, 0xffe23c),
            (0x7ee26a, 0xf4f4e8),
            (0xd9a8ff, 0x6a5cff),
            (0xff4d6d, 0xf0561e),
            (0x7ee29a, 0x6fd0ff),
            (0xffb938, 0xffdc4a),
        ],
        Palette::BlueYellow => {
            &[(0xff9a3c, 0xffa08a), (0x7ee26a, 0xf4f4e8), (0xd9a8ff, 0x9a5cd8), (0xff4d6d, 0xff2d3d)]
        }
    };
    let swap = swaps.iter().find(|(usual, _)| hex(*usual) == colour.with_alpha(1.0));
    swap.map_or(colour, |(_, other)| hex(*other).with_alpha(colour.alpha()))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// Machado, Oliveira and Fernandes's (2009) matrices for protanopia, deuteranopia and tritanopia, by rows.
    const EYES: [(Palette, [f32; 9]); 3] = [
        (Palette::RedGreen, [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
        (Palette::RedGreen, [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
        (Palette::BlueYellow, [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
    ];

    /// How far apart the two most alike of these colours look.
    fn nearest(colours: &[Color], palette: Palette, eye: &[f32; 9]) -> f32 {
        let mut seen: Vec<Vec3> = Vec::new();
        let mut nearest = f32::INFINITY;
        for &colour in colours {
            let light = Mat3::from_cols_array(eye).transpose() * adapted(colour, palette).to_linear().to_vec3();
            let look = Srgba::from(LinearRgba::from_vec3(light.clamp(Vec3::ZERO, Vec3::ONE))).to_vec3();
            for other in &seen {
                nearest = nearest.min(other.distance(look));
            }
            seen.push(look);
        }
        nearest
    }

    #[test]
    fn each_palette_sets_the_sides_and_the_warnings_further_apart_for_the_eyes_that_it_is_for() {
        let sides: Vec<_> = Side::VARIANTS.iter().map(|&side| side_colour(side)).collect();
        for (palette, eye) in EYES {
            for colours in [&sides[..], &[RED, AMBER, GREEN]] {
                let usual = nearest(colours, Palette::Usual, &eye);
                assert!(nearest(colours, palette, &eye) > usual.max(0.33), "{palette:?}");
            }
        }
    }
}
