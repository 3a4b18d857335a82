//! Playing one side's events back: they wait in a queue, and each in turn changes the scene, the log and the sound.

mod journal;
mod lessons;
mod moments;
mod noises;
mod perform;
mod radio;
mod recap;
mod timeline;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use bevy::prelude::*;

use crate::battle::{Event, Figure, View};
use crate::content::KindId;
use crate::game::board::{HasScene, Scene};
use crate::seat::BattleMirror;
use crate::sound::Sound;

pub use journal::{Journal, LogEntry, LogLine, Weight};
pub use moments::Banner;
pub use noises::Noise;

/// Enough to reach back from an offer of Fate to the roll that it is about.
const RECENT: usize = 12;

#[derive(Resource, Deref)]
pub struct Playback {
    /// Its view is as far as events have been shown.
    #[deref]
    pub scene: Scene,
    pub journal: Journal,
    pub banner: Option<Banner>,
    pub radio: radio::Radio,
    pub recap: recap::Recap,
    pub timeline: timeline::Timeline,
    /// This side's dead, in the order that they fell.
    pub fallen: Vec<Figure>,
    /// The latest events that have been shown, oldest first.
    pub recent: Vec<Event>,
    /// The kinds that have been seen, and whether any defender has.
    met: BTreeSet<KindId>,
    has_met_a_defender: bool,
    /// What the level last said, and the seconds that it stays up.
    pub message: Option<(String, f32)>,

    /// What is to be heard this frame.
    pub sounds: Vec<Noise>,
    jitter: perform::Jitter,
    pub lessons: lessons::Lessons,
    /// How many of the seat's events have been taken in, and how many of those shown.
    taken: usize,
    pub shown: usize,
    queue: VecDeque<(usize, Event)>,
    /// Seconds until the next event.
    wait: f32,
    /// The seat's view, until another event is shown. A large ship's is too dear to compare in every frame.
    settled_on: Option<Arc<View>>,
}

impl HasScene for Playback {}

impl Playback {
    /// The battle as a seat saw it, with the first `shown` events already over and the rest waiting to be played.
    pub fn new(seat: &BattleMirror, shown: usize) -> Self {
        let view = seat.opening_view().clone();
        let mut playback = Self {
            journal: Journal::new(&view),
            met: view.figures.iter().map(|figure| figure.kind).collect(),
            has_met_a_defender: view.figures.iter().any(|figure| !figure.side.is_team()),
            radio: default(),
            recap: default(),
            timeline: default(),
            fallen: Vec::new(),
            recent: Vec::new(),
            scene: Scene::new(view),
            lessons: default(),
            sounds: Vec::new(),
            jitter: default(),
            banner: None,
            message: None,
            taken: 0,
            shown: 0,
            queue: VecDeque::new(),
            wait: 0.0,
            settled_on: None,
        };
        playback.take_in(seat);
        playback.timeline = timeline::Timeline::of(&playback.view, playback.queue.iter(), playback.taken);
        playback.skip_to(shown);
        playback.lessons.unread.clear();
        Self { message: None, ..playback }
    }

    /// As `new`, in this one's place.
    pub fn rewind(&mut self, seat: &BattleMirror, shown: usize) {
        let revision = std::mem::replace(self, Self::new(seat, shown)).revision;
        self.scene.revision += revision;
    }

    /// Queues whatever has happened since it last looked.
    pub fn take_in(&mut self, seat: &BattleMirror) {
        for event in seat.events().iter().skip(self.taken) {
            self.taken += 1;
            self.queue.push_back((self.taken, event.clone()));
        }
    }

    /// Takes the seat's own view, which also has the prompt. Only for when nothing is left to play.
    pub fn settle(&mut self, view: &Arc<View>) {
        let is_settled = self.settled_on.as_ref().is_some_and(|last| Arc::ptr_eq(last, view));
        if !is_settled && self.view != **view {
            self.scene.change_view(|shown| shown.clone_from(view));
        }
        self.settled_on = Some(view.clone());
        self.shown = self.taken;
    }

    /// Holds back the next event.
    pub fn wait_for(&mut self, seconds: f32) {
        self.wait = seconds;
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.wait <= 0.0 && !self.is_anyone_walking()
    }

    /// Whether even the last spark has died away.
    pub fn is_still(&self) -> bool {
        self.is_idle() && self.effects.is_empty() && self.captions.is_empty() && self.banner.is_none()
    }

    /// Shows the next event, if the last has had its time. Steps overlap; anything else waits for them.
    fn show_next(&mut self) -> bool {
        let is_due = |(_, event): &(usize, Event)| {
            self.wait <= 0.0
                && (matches!(event, Event::Moved { .. } | Event::Entered { .. }) || !self.is_anyone_walking())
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
        let seconds = self.perform(&event).max(self.mark_moment(&event));
        if self.radio.hear(&self.scene.view, &event) {
            self.sounds.push(Sound::Radio.into());
        }
        self.recap.note(&self.scene.view, &event);
        self.sounds.extend(noises::noises_of(&self.scene.view, &event));
        self.lessons.learn(&self.scene.view, &event);
        self.journal.record(&self.scene.view, &event);
        self.settled_on = None;
        self.scene.change_view(|view| {
            view.prompt = None;
            view.follow(&event);
        });
        if matches!(event, Event::Round { .. } | Event::Ended { .. }) {
            self.scene.face_danger();
        }
        self.recent.push(event);
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        self.shown = shown;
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
        self.scene.advance(seconds);
        self.banner = self.banner.take().and_then(|banner| banner.after(seconds));
        let is_held = self.banner.as_ref().is_some_and(|banner| banner.moment.is_some() && banner.seconds_left > 0.6);
        self.scene.suspense = self.suspense.lerp(f32::from(is_held), (seconds * 7.0).min(1.0));
        if self.banner.is_none() {
            self.scene.suspense = 0.0;
        }
        if let Some((_, seconds_left)) = &mut self.message {
            *seconds_left -= seconds;
        }
        self.message.take_if(|(_, seconds_left)| *seconds_left <= 0.0);
    }

    /// Jumps past every animation, as far as the first `shown` events.
    pub fn skip_to(&mut self, shown: usize) {
        while self.queue.front().is_some_and(|&(position, _)| position <= shown) {
            self.step();
        }
        self.sounds.clear();
        let message = self.message.take();
        self.advance(1000.0, true);
        // Walking has turned them since.
        self.scene.face_danger();
        self.scene.advance(1000.0);
        self.wait = 0.0;
        self.message = message;
    }

    pub fn skip(&mut self) {
        if !self.is_idle() {
            self.skip_to(usize::MAX);
        }
    }
}
