//! Where a figure or a blip is drawn, which lags behind where it is, and what its body is doing.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::centre_of;
use crate::art::name_hash;
use crate::board::Square;
use crate::content::FigureId;

/// World units a second.
pub const WALKING: f32 = 400.0;
pub const SCURRYING: f32 = 800.0;
/// The seconds that a figure takes to come out of the dark.
const EMERGING: f32 = 1.1;

pub struct Pose {
    pub at: Vec2,
    pub facing: f32,
    pub wants_to_face: f32,
    pub route: VecDeque<Vec2>,
    pub speed: f32,
    /// How far it has walked in all, which times its legs.
    pub walked: f32,
    /// From 0 at rest to 1 in its stride.
    pub pace: f32,
    /// A lunge or a recoil, which dies away.
    pub jolt: Vec2,
    /// These die away from 1: rearing up to strike, and the shock of a blow.
    pub rearing: f32,
    pub flinch: f32,
    /// Grows to 1 as it comes out of the dark.
    pub emerged: f32,
    /// From 0 to 1. It belongs to the figure, and sets it apart from the next of its kind.
    pub quirk: f32,
}

impl Pose {
    pub fn new(id: FigureId, at: Square, facing: f32) -> Self {
        Self {
            at: centre_of(at),
            facing,
            wants_to_face: facing,
            route: VecDeque::new(),
            speed: WALKING,
            walked: 0.0,
            pace: 0.0,
            jolt: Vec2::ZERO,
            rearing: 0.0,
            flinch: 0.0,
            emerged: 1.0,
            quirk: (name_hash(id.as_str()) % 1000) as f32 / 1000.0,
        }
    }

    pub fn is_walking(&self) -> bool {
        !self.route.is_empty()
    }

    /// Where it will be once it has stopped walking.
    pub fn goal(&self) -> Vec2 {
        self.route.back().copied().unwrap_or(self.at)
    }

    /// How far a machine's sensor is turned from its facing. It moves in jerks.
    pub fn scan(&self, now: f32) -> f32 {
        let swing = (now * 0.9 + self.quirk * TAU).sin();
        0.4 * (3.0 * swing).clamp(-1.0, 1.0) * (1.0 - self.rearing)
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let wanted_pace = f32::from(self.is_walking());
        let mut travel = self.speed * seconds;
        while travel > 0.0
            && let Some(&next) = self.route.front()
        {
            let gap = self.at.distance(next);
            if gap > 0.1 {
                self.wants_to_face = (next - self.at).to_angle();
            }
            self.at = self.at.move_towards(next, travel);
            self.walked += travel.min(gap);
            travel -= gap;
            if travel >= 0.0 {
                self.route.pop_front();
            }
        }
        let turn = (self.wants_to_face - self.facing + PI).rem_euclid(TAU) - PI;
        self.facing += turn * (seconds * 12.0).min(1.0);
        self.pace = if seconds < 1.0 { self.pace.lerp(wanted_pace, (seconds * 14.0).min(1.0)) } else { 0.0 };
        self.jolt *= (1.0 - seconds * 8.0).max(0.0);
        self.rearing = (self.rearing - seconds * 1.6).max(0.0);
        self.flinch = (self.flinch - seconds * 3.0).max(0.0);
        self.emerged = (self.emerged + seconds / EMERGING).min(1.0);
    }
}
