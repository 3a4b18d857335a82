//! All that the board draws of a battle: one side's view, and everything that moves on screen.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_4, PI};
use std::ops::Deref;

use bevy::prelude::*;

use super::remains::{Ember, Stains};
use super::{Animation, Caption, Pose, SQUARE, centre_of, square_at};
use crate::battle::{Figure, View};
use crate::content::FigureId;

/// In squares: how far off a blip turns a salvager's head, and how much room a torch wants ahead of it.
const EARSHOT: i32 = 9;
const ROOM_AHEAD: i32 = 3;

/// A resource that hands the board its scene.
pub trait HasScene: Resource + Deref<Target = Scene> {}

pub struct Scene {
    pub view: View,
    /// Goes up whenever `view` changes.
    pub revision: u32,
    pub poses: BTreeMap<FigureId, Pose>,
    /// How far each door has slid open, from 0 to 1.
    pub doors: Vec<f32>,
    pub stains: Stains,
    pub embers: Vec<Ember>,
    pub effects: Vec<Animation>,
    pub captions: Vec<Caption>,
    /// Somewhere that the camera should bring into view, and what it should show too if there is room, best first.
    pub focus: Option<Vec2>,
    pub context: Vec<Vec2>,
    pub shake: f32,
    /// Rises to 1 during a moment, as the camera leans in and the ship dims.
    pub suspense: f32,
}

impl Scene {
    pub fn new(view: View) -> Self {
        let mut scene = Self {
            doors: vec![0.0; view.doors.len()],
            view,
            revision: 0,
            poses: BTreeMap::new(),
            stains: Stains::default(),
            embers: Vec::new(),
            effects: Vec::new(),
            captions: Vec::new(),
            focus: None,
            context: Vec::new(),
            shake: 0.0,
            suspense: 0.0,
        };
        scene.note_new_view();
        scene.face_danger();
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
            self.poses.entry(id).or_insert_with(|| Pose::new(id, at, facing));
        }
    }

    /// Everyone turns to what it has most to fear. The rules know no facing, so this is only for the eye.
    pub fn face_danger(&mut self) {
        for figure in &self.view.figures {
            if let Some(pose) = self.poses.get_mut(&figure.id) {
                pose.wants_to_face = watchful_facing(&self.view, figure, pose);
            }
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

/// At the nearest enemy in sight. With none, the open way that lies most towards a blip that is near, or most ahead.
fn watchful_facing(view: &View, figure: &Figure, pose: &Pose) -> f32 {
    let here = centre_of(figure.at);
    let foes = view.figures.iter().filter(|other| view.occupancy.truce.are_enemies(figure.side, other.side));
    let in_sight = view.occupancy.in_sight(figure.at, foes, |foe| foe.at);
    if let Some(foe) = in_sight.min_by_key(|foe| foe.at.distance(figure.at)) {
        return (centre_of(foe.at) - here).to_angle();
    }
    let heard = view.blips.iter().map(|blip| blip.at).filter(|at| at.distance(figure.at) <= EARSHOT);
    let nearest = if figure.side.is_team() { heard.min_by_key(|at| at.distance(figure.at)) } else { None };
    let wanted = nearest.map_or(pose.wants_to_face, |at| (centre_of(at) - here).to_angle());
    let is_open = |&facing: &f32| {
        let ahead = |steps: i32| square_at(here + Vec2::from_angle(facing) * SQUARE * steps as f32);
        (1..=ROOM_AHEAD).all(|steps| !view.occupancy.is_solid(ahead(steps)))
    };
    let side = if pose.quirk < 0.5 { FRAC_PI_4 } else { -FRAC_PI_4 };
    let turns = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0].map(|turns| wanted + turns * side);
    turns.into_iter().find(is_open).unwrap_or(wanted)
}
