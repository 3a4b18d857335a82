//! Playing one side's events back: the view as far as it has been shown, and everything that moves on screen.

mod effect;
mod journal;
mod lessons;
mod noises;
mod perform;

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::board::centre_of;
use super::gallery::Art;
use crate::battle::{Battle, Event, View};
use crate::board::Square;
use crate::content::{FigureId, Side};
use crate::play::Session;
use crate::sound::Sound;
pub use effect::{Animation, Caption};
pub use journal::{Journal, LogEntry, LogLine};

/// World units a second.
const WALKING: f32 = 470.0;
const SCURRYING: f32 = 900.0;

pub struct Playback {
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
    pub journal: Journal,
    /// Words across the board, their colour, and the seconds that they have left.
    pub banner: Option<(String, Color, f32)>,
    /// What the level last said, and the seconds that it stays up.
    pub message: Option<(String, f32)>,
    /// Somewhere that the camera should bring into view.
    pub focus: Option<Vec2>,
    pub shake: f32,
    /// What is to be heard this frame.
    pub sounds: Vec<Sound>,
    pub lessons: lessons::Lessons,
    /// How much of the session's history has been taken in, and how much of that shown.
    taken: usize,
    pub shown: usize,
    queue: VecDeque<(usize, Event)>,
    /// Seconds until the next event.
    wait: f32,
}

/// Where a figure or blip is drawn, which lags behind where it is.
pub struct Pose {
    pub at: Vec2,
    pub facing: f32,
    wants_to_face: f32,
    route: VecDeque<Vec2>,
    speed: f32,
    /// A lunge or a recoil, which dies away.
    pub jolt: Vec2,
    /// Grows to 1 as it appears.
    pub size: f32,
}

impl Pose {
    fn new(at: Square, facing: f32) -> Self {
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
        while let Some(&next) = self.route.front().filter(|_| travel > 0.0) {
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

impl Playback {
    /// The battle as `side` saw it, with the first `shown` happenings already over and the rest waiting to be played.
    pub fn new(session: &Session, side: Side, shown: usize) -> Self {
        let view = View::clone(&Battle::restore(session.opening().clone()).view(side));
        let mut playback = Self {
            doors: vec![0.0; view.doors.len()],
            lessons: default(),
            sounds: Vec::new(),
            journal: Journal::new(&view),
            view,
            revision: 0,
            poses: BTreeMap::new(),
            stains: Vec::new(),
            effects: Vec::new(),
            captions: Vec::new(),
            banner: None,
            message: None,
            focus: None,
            shake: 0.0,
            taken: 0,
            shown: 0,
            queue: VecDeque::new(),
            wait: 0.0,
        };
        playback.pose_everyone();
        playback.take_in(session);
        playback.skip_to(shown);
        playback.lessons.unread.clear();
        Self { message: None, ..playback }
    }

    /// Queues whatever has happened since it last looked.
    pub fn take_in(&mut self, session: &Session) {
        for logged in session.history().skip(self.taken) {
            self.taken += 1;
            self.queue.extend(logged.seen_by(self.view.side).map(|event| (self.taken, event.clone())));
        }
    }

    /// Takes the true view, which also knows the AP and the prompt. Only for when nothing is left to play.
    pub fn settle(&mut self, view: &View) {
        if self.view != *view {
            self.view.clone_from(view);
            self.revision += 1;
            self.pose_everyone();
        }
        self.shown = self.taken;
    }

    fn pose_everyone(&mut self) {
        let middle = Square::new(self.view.deck().width() / 2, self.view.deck().height() / 2);
        let places = self
            .view
            .figures
            .iter()
            .map(|figure| (figure.id, figure.at))
            .chain(self.view.blips.iter().map(|blip| (blip.id, blip.at)));
        for (id, at) in places {
            self.poses.entry(id).or_insert_with(|| Pose::new(at, if at.x <= middle.x { 0.0 } else { PI }));
        }
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.wait <= 0.0 && !self.is_anyone_walking()
    }

    /// Whether even the last spark has died away.
    pub fn is_still(&self) -> bool {
        self.is_idle() && self.effects.is_empty() && self.captions.is_empty() && self.banner.is_none()
    }

    fn is_anyone_walking(&self) -> bool {
        self.poses.values().any(Pose::is_walking)
    }

    /// Shows the next event, if the last has had its time. Steps overlap; anything else waits for them.
    fn show_next(&mut self) -> bool {
        let is_due = |(_, event): &(usize, Event)| {
            self.wait <= 0.0 && (matches!(event, Event::Moved { .. }) || !self.is_anyone_walking())
        };
        if !self.queue.front().is_some_and(is_due) {
            return false;
        }
        self.wait += self.step();
        true
    }

    /// Shows one event now, and says how long it needs.
    fn step(&mut self) -> f32 {
        let Some((shown, event)) = self.queue.pop_front() else { return 0.0 };
        let seconds = self.perform(&event);
        self.sounds.extend(noises::noise_of(&self.view, &event));
        self.lessons.learn(&self.view, &event);
        self.journal.record(&self.view, &event);
        self.view.follow(&event);
        self.pose_everyone();
        (self.shown, self.revision) = (shown, self.revision + 1);
        seconds
    }

    /// Shows events up to the next that takes any time to watch.
    pub fn step_visibly(&mut self) {
        self.skip_to(self.shown);
        while !self.queue.is_empty() && self.step() == 0.0 && !self.is_anyone_walking() {}
    }

    /// Plays on for `seconds`. With `paused`, what is moving finishes but nothing new begins.
    pub fn advance(&mut self, seconds: f32, paused: bool) {
        self.wait = self.wait.max(0.0) - seconds;
        while !paused && self.show_next() {}
        self.poses.values_mut().for_each(|pose| pose.advance(seconds));
        for (slid, door) in self.doors.iter_mut().zip(&self.view.doors) {
            *slid = (*slid + if door.state.is_shut() { -seconds } else { seconds } * 4.5).clamp(0.0, 1.0);
        }
        self.effects.retain_mut(|effect| effect.grow_older(seconds));
        self.captions.retain_mut(|caption| caption.grow_older(seconds));
        self.banner = self
            .banner
            .take()
            .map(|(words, colour, left)| (words, colour, left - seconds))
            .filter(|banner| banner.2 > 0.0);
        self.message =
            self.message.take().map(|(words, left)| (words, left - seconds)).filter(|message| message.1 > 0.0);
        self.shake = (self.shake - seconds * 30.0).max(0.0);
    }

    /// Jumps past every animation, as far as the first `shown` happenings.
    pub fn skip_to(&mut self, shown: usize) {
        while self.queue.front().is_some_and(|&(position, _)| position <= shown) {
            self.step();
        }
        self.sounds.clear();
        let message = self.message.take();
        self.advance(1000.0, true);
        (self.wait, self.message) = (0.0, message);
    }

    pub fn skip(&mut self) {
        if !self.is_idle() {
            self.skip_to(usize::MAX);
        }
    }
}
