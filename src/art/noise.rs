//! Variety that needs no dice.

use crate::board::Square;

/// A number below 100 that looks random but belongs to the square, so that the ship is the same each time.
pub fn noise(at: Square, salt: u32) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (at.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 12) % 100
}
