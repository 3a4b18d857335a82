//! All that the board draws of a battle: one side's view, and everything that moves on screen.

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::{PI, TAU};
use std::ops::Deref;

use bevy::prelude::*;

use super::{Animation, Caption, centre_of};
use crate::battle::View;
use crate::board::Square;
use crate::content::FigureId;
use crate::game::ui::Art;

/// World units a second.
pub const WALKING: f32 = 470.0;
pub const SCURRYING: f32 = 900.0;

/// A resource that hands the board its scene.
pub trait HasScene: Resource + Deref<Target = Scene> {}

pub struct Scene {
    pub view: View,
    /// Goes up whenever `view` changes.
    pub revision: u32,
    pub poses: BTreeMap<FigureId, Pose>,
    /// How far each door has slid open, from 0 to 1.
    pub doors: Vec<f32>,
    /// Remains and scorch marks.
    pub stains: Vec<(Art, Square, f32)>,
    pub effects: Vec<Animation>,
    pub captions: Vec<Caption>,
    /// Somewhere that the camera should bring into view.
    pub focus: Option<Vec2>,
    pub shake: f32,
}

impl Scene {
    pub fn new(view: View) -> Self {
        let mut scene = Self {
            doors: vec![0.0; view.doors.len()],
            view,
            revision: 0,
            poses: BTreeMap::new(),
            stains: Vec::new(),
            effects: Vec::new(),
            captions: Vec::new(),
            focus: None,
            shake: 0.0,
        };
        scene.note_new_view();
        scene
    }

    pub fn change_view(&mut self, change: impl FnOnce(&mut View)) {
        change(&mut self.view);
        self.note_new_view();
    }

    /// Anyone who is new to it is given a pose.
    fn note_new_view(&mut self) {
        self.revision += 1;
        let middle = self.view.deck().width() / 2;
        let figures = self.view.figures.iter().map(|figure| (figure.id, figure.at));
        let blips = self.view.blips.iter().map(|blip| (blip.id, blip.at));
        for (id, at) in figures.chain(blips) {
            let facing = if at.x <= middle { 0.0 } else { PI };
            self.poses.entry(id).or_insert_with(|| Pose::new(at, facing));
        }
    }

    pub fn is_anyone_walking(&self) -> bool {
        self.poses.values().any(Pose::is_walking)
    }

    pub fn advance(&mut self, seconds: f32) {
        for pose in self.poses.values_mut() {
            pose.advance(seconds);
        }
        for (slid, door) in self.doors.iter_mut().zip(&self.view.doors) {
            let opening = if door.state.is_shut() { -seconds } else { seconds };
            *slid = (*slid + opening * 4.5).clamp(0.0, 1.0);
        }
        self.effects.retain_mut(|effect| effect.grow_older(seconds));
        self.captions.retain_mut(|caption| caption.grow_older(seconds));
        self.shake = (self.shake - seconds * 30.0).max(0.0);
    }
}

/// Where a figure or blip is drawn, which lags behind where it is.
pub struct Pose {
    pub at: Vec2,
    pub facing: f32,
    pub wants_to_face: f32,
    pub route: VecDeque<Vec2>,
    pub speed: f32,
    /// A lunge or a recoil, which dies away.
    pub jolt: Vec2,
    /// Grows to 1 as it appears.
    pub size: f32,
}

impl Pose {
    pub fn new(at: Square, facing: f32) -> Self {
        Self {
            at: centre_of(at),
            facing,
            wants_to_face: facing,
            route: VecDeque::new(),
            speed: WALKING,
            jolt: Vec2::ZERO,
            size: 1.0,
        }
    }

    pub fn is_walking(&self) -> bool {
        !self.route.is_empty()
    }

    fn advance(&mut self, seconds: f32) {
        let mut travel = self.speed * seconds;
        while travel > 0.0
            && let Some(&next) = self.route.front()
        {
            let gap = self.at.distance(next);
            if gap > 0.1 {
                self.wants_to_face = (next - self.at).to_angle();
            }
            self.at = self.at.move_towards(next, travel);
            travel -= gap;
            if travel >= 0.0 {
                self.route.pop_front();
            }
        }
        let turn = (self.wants_to_face - self.facing + PI).rem_euclid(TAU) - PI;
        self.facing += turn * (seconds * 18.0).min(1.0);
        self.jolt *= (1.0 - seconds * 8.0).max(0.0);
        self.size = (self.size + seconds * 4.0).min(1.0);
    }
}
