//! Lights as fans of rays, which walls and shut doors stop, and which crates and figures dim.

use std::f32::consts::PI;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use crate::board::{Square, Terrain};
use crate::game::board::beam::Beam;
use crate::game::board::{SQUARE, centre_of, square_at};

/// The light that fills the light map.
pub const FULL_LIGHT: f32 = 6.0;
/// How far a ray goes into a wall, so that its face is lit.
const BITE: f32 = 0.4 * SQUARE;
/// The share of a light that gets past a crate or a figure.
const PENUMBRA: f32 = 0.15;
const FEWEST_RAYS: f32 = 12.0;
const MOST_RAYS: f32 = 110.0;

/// Something low or thin enough for a little light to pass.
#[derive(Clone, Copy)]
pub struct Caster {
    pub at: Vec2,
    pub radius: f32,
    /// A salvager does not block its friends' torches, or a squad in file would walk in the dark.
    pub is_salvager: bool,
}

impl Caster {
    /// How far along a ray its shadow begins. `way` is of length 1.
    fn shades(&self, from: Vec2, way: Vec2) -> Option<f32> {
        let offset = self.at - from;
        let along = offset.dot(way);
        (along > 0.0 && offset.perp_dot(way).abs() < self.radius).then_some(along + 0.3 * self.radius)
    }
}

/// How far a ray gets, square by square. The square that it starts in never stops it.
fn reach(terrain: &Terrain, from: Vec2, way: Vec2, range: f32) -> f32 {
    let mut at = square_at(from);
    let stride = SQUARE / way.abs();
    let mut next = (SQUARE / 2.0 - (from - centre_of(at)) * way.signum()) / way.abs();
    loop {
        let gone = next.min_element();
        if gone >= range || gone.is_nan() {
            return range;
        }
        if next.x < next.y {
            next.x += stride.x;
            at.x += way.x.signum() as i32;
        } else {
            next.y += stride.y;
            at.y -= way.y.signum() as i32;
        }
        if terrain.is_solid(at) {
            return range.min(gone + BITE);
        }
    }
}

/// Every light's triangles, as beams.wgsl reads them.
#[derive(Default)]
pub struct Fans {
    places: Vec<[f32; 3]>,
    ways: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
    corners: Vec<u32>,
}

/// One ray of a light.
struct Ray {
    way: Vec2,
    /// To the first caster, and to the wall.
    clear: f32,
    reach: f32,
}

impl Fans {
    pub fn with_room_for(rays: usize) -> Self {
        Self {
            places: Vec::with_capacity(rays),
            ways: Vec::with_capacity(rays),
            colours: Vec::with_capacity(rays),
            corners: Vec::with_capacity(3 * rays),
        }
    }

    /// `grain` is how far apart the ends of its rays may be.
    pub fn add(&mut self, beam: &Beam, terrain: &Terrain, casters: &[Caster], grain: f32) {
        // One that holds the light casts no shadow in it.
        let lit = (0.55 * SQUARE).powi(2)..beam.range.powi(2);
        let is_in_range = |caster: &&Caster| lit.contains(&caster.at.distance_squared(beam.at));
        let ahead = Vec2::from_angle(beam.facing);
        let is_torch = beam.spread < PI;
        let is_in_the_way = |one: &&Caster| !is_torch || (!one.is_salvager && ahead.dot(one.at - beam.at) > 0.0);
        let casters: Vec<_> = casters.iter().filter(is_in_range).filter(is_in_the_way).collect();
        let count = (beam.arc() / grain).clamp(FEWEST_RAYS, MOST_RAYS) as usize;
        let turn = Vec2::from_angle(2.0 * beam.spread / count as f32);
        let mut way = Vec2::from_angle(beam.facing - beam.spread);
        let mut rays = Vec::with_capacity(count + 1);
        for _ in 0..=count {
            let reach = reach(terrain, beam.at, way, beam.range);
            let clear = casters.iter().filter_map(|caster| caster.shades(beam.at, way)).fold(reach, f32::min);
            rays.push(Ray { way, clear, reach });
            way = turn.rotate(way);
        }
        if rays.iter().all(|ray| ray.clear == ray.reach) {
            self.fan(beam, 1.0, rays.iter().map(|ray| ray.way * ray.reach));
        } else {
            self.fan(beam, PENUMBRA, rays.iter().map(|ray| ray.way * ray.reach));
            self.fan(beam, 1.0 - PENUMBRA, rays.iter().map(|ray| ray.way * ray.clear));
        }
    }

    fn fan(&mut self, beam: &Beam, share: f32, ends: impl Iterator<Item = Vec2>) {
        let edge = if beam.spread < PI { beam.spread.cos() } else { -2.0 };
        let colour = (beam.colour * share / FULL_LIGHT).extend(edge);
        let unturn = Vec2::from_angle(-beam.facing) / beam.range;
        let middle = self.corner(beam.at, Vec2::ZERO, colour);
        for end in ends {
            let corner = self.corner(beam.at + end, unturn.rotate(end), colour);
            if corner > middle + 1 {
                self.corners.extend([middle, corner - 1, corner]);
            }
        }
    }

    /// An even light on one square.
    pub fn wash(&mut self, at: Square, colour: Vec3) {
        let colour = (colour / FULL_LIGHT).extend(-2.0);
        let ways = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];
        let corners = ways.map(|way| self.corner(centre_of(at) + way * SQUARE / 2.0, Vec2::ZERO, colour));
        self.corners.extend([0, 1, 2, 0, 2, 3].map(|index| corners[index]));
    }

    fn corner(&mut self, place: Vec2, way: Vec2, colour: Vec4) -> u32 {
        self.places.push([place.x, place.y, 0.0]);
        self.ways.push(way.to_array());
        self.colours.push(colour.to_array());
        self.places.len() as u32 - 1
    }

    pub fn into_mesh(mut self) -> Mesh {
        // Bevy takes no mesh that is empty.
        self.wash(Square::default(), Vec3::ZERO);
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.ways)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.corners))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::tests::orders::open;
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    #[test]
    fn a_ray_ends_in_the_face_of_a_wall_or_a_shut_door_and_passes_an_open_one() {
        let mut table = Table::new("a+..#.z");
        let reach_east = |table: &Table, range| {
            reach(&table.view(Side::Team1).occupancy, centre_of(table.figure('a').at), Vec2::X, range * SQUARE)
        };
        assert_eq!(reach_east(&table, 9.0), 0.5 * SQUARE + BITE);
        table.play(open('a', 1, 0));
        assert_eq!(reach_east(&table, 9.0), 3.5 * SQUARE + BITE);
        assert_eq!(reach_east(&table, 2.0), 2.0 * SQUARE);
    }

    #[test]
    fn a_caster_shades_only_the_rays_that_pass_through_it() {
        let caster = Caster { at: Vec2::new(100.0, 0.0), radius: 20.0, is_salvager: false };
        let ways = [Vec2::X, Vec2::from_angle(0.15), Vec2::from_angle(0.25), Vec2::NEG_X];
        assert_eq!(ways.map(|way| caster.shades(Vec2::ZERO, way).is_some()), [true, true, false, false]);
    }
}
