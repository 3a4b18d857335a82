//! How each event looks. The view is still as it was before the event, and each function that starts an animation says
//! how many seconds to give it.

mod attacks;
mod blasts;
mod effects;
mod jitter;
mod labels;
mod wounds;

use bevy::prelude::*;

use super::{Banner, Playback};
use crate::battle::{Event, Figure};
use crate::board::Square;
use crate::content::{DoorState, FigureId, Side};
use crate::game::board::{Animation, Beam, Pose, SCURRYING, SQUARE, WALKING, centre_of};
use crate::game::ui::{CYAN, GREEN, MUTED, PURPLE, RED};

pub(super) use jitter::Jitter;
use labels::{Announcement, Label};

impl Playback {
    pub(super) fn perform(&mut self, event: &Event) -> f32 {
        self.show_harm(event);
        // Words across the board give way to a fight, unless they are a moment's.
        if matches!(event, Event::Shot { .. } | Event::Fight { .. } | Event::Throw { .. } | Event::Flame { .. }) {
            self.banner.take_if(|banner| banner.moment.is_none());
        }
        if let Event::Round { round } = *event {
            self.scene.embers.retain(|ember| ember.until >= round);
        }
        if let Some(Announcement { words, colour, seconds }) = Announcement::of(&self.scene.view, event) {
            self.banner = Some(Banner::new(words, colour, seconds + 0.6));
            seconds
        } else if let Some(Label { figure, words, colour }) = Label::of(&self.scene.view, event) {
            self.caption(figure, words, colour)
        } else {
            self.animate(event)
        }
    }

    fn animate(&mut self, event: &Event) -> f32 {
        match *event {
            Event::Activated { side, ref figures, .. } => self.look_at_activation(side, figures),
            Event::Moved { figure, to, .. } | Event::Pushed { figure, to } => self.walk(figure, to),
            Event::Door { figure, at, state } => self.work_door(figure, at, state),
            Event::DoorStruck { figure, at, success, .. } => {
                self.lunge(figure, centre_of(at), 16.0);
                self.sparks(centre_of(at), Vec2::ZERO, if success { 10 } else { 4 });
                0.25
            }
            Event::Shot { figure, target, roll, .. } => self.shoot(figure, target, roll.hit),
            Event::Fight { figure, target, ref attack, ref defence, .. } => {
                self.fight(figure, target, attack.total == defence.total)
            }
            Event::Fell { figure, lies, .. } => self.fall(figure, lies),
            Event::PatchedUp { figure, ref profile, .. } => {
                self.scene.poses.insert(figure, Pose::new(figure, profile.at, 0.0));
                self.burst("effects/ring", centre_of(profile.at), 130.0, GREEN);
                self.caption(figure, say!(hud_label_patched_up), GREEN) + 0.3
            }
            Event::Swapped { figure, target } => self.change_places(figure, target),
            Event::Throw { .. }
            | Event::Scatter { .. }
            | Event::Blast { .. }
            | Event::Flame { .. }
            | Event::Gas { .. }
            | Event::Dud { .. } => self.animate_area(event),
            Event::NestRoll { at, destroyed, .. } => self.hit_nest(at, destroyed),
            Event::Spawned { at, .. } | Event::Hatched { at, .. } | Event::NestPlaced { at, .. } => {
                let ring = Animation::new("effects/ring", centre_of(at), SQUARE, 0.6).growing_to(4.0 * SQUARE);
                self.play(ring.tinted(PURPLE.with_alpha(0.4)));
                self.play(Animation::flash(Beam::new(centre_of(at), Vec3::new(4.0, 0.8, 3.6), 6.0), 0.8));
                0.2
            }
            Event::BlipArrived { blip, at } => self.appear(blip, at),
            Event::Arrived { figure, ref profile } => {
                if self.scene.focus.is_none() && profile.side.is_team() {
                    self.scene.focus = Some(centre_of(profile.at));
                }
                self.appear(figure, profile.at)
            }
            Event::Revealed { blip, figure, ref profile } => self.reveal(blip, figure, profile),
            Event::Breach(breach) => self.breach(breach.at),
            Event::Left { figure } => {
                self.burst("effects/ring", self.place(figure), 110.0, GREEN);
                self.scene.poses.remove(&figure);
                0.25
            }
            Event::ConsoleUsed { figure, at } => {
                self.lunge(figure, centre_of(at), 10.0);
                self.burst("effects/ring", centre_of(at), 130.0, CYAN);
                0.4
            }
            Event::Message { ref text } => self.show_message(text),
            Event::FateBurnt { figure, .. } if self.scene.view.figure(figure).is_some() => {
                self.burst("effects/ring", self.place(figure), 150.0, PURPLE);
                self.caption(figure, say!(hud_label_fate), PURPLE) + 0.3
            }
            Event::Over(_) => 1.0,
            _ => 0.0,
        }
    }

    fn look_at_activation(&mut self, side: Side, figures: &[FigureId]) -> f32 {
        let is_own = side == self.scene.view.side;
        self.scene.focus = match figures.first() {
            Some(&first) if side.is_team() || is_own => Some(self.place(first)),
            _ => None,
        };
        if is_own { 0.0 } else { 0.2 }
    }

    /// It goes under any message that is still up.
    fn show_message(&mut self, text: &str) -> f32 {
        let words = match self.message.take() {
            Some((earlier, _)) => format!("{earlier}\n\n{text}"),
            None => text.to_owned(),
        };
        self.message = Some((words, 6.0 + text.len() as f32 / 10.0));
        0.8
    }

    /// Blips, and a team that is in no fight, move together. A defender in plain sight moves by itself, to be followed.
    fn walk(&mut self, figure: FigureId, to: Square) -> f32 {
        let view = &self.scene.view;
        let mover = view.figure(figure).filter(|mover| !mover.blip);
        let is_salvager = mover.is_some_and(|mover| mover.side.is_team());
        let is_hostile = mover.is_some_and(|mover| mover.side != view.side);
        let is_watched = is_hostile && view.own().any(|own| view.occupancy.sees(own.at, to));
        let speed = if is_salvager && !is_watched { WALKING } else { SCURRYING };
        if is_watched || is_salvager {
            self.scene.focus = Some(centre_of(to));
        }
        if let Some(pose) = self.scene.poses.get_mut(&figure) {
            pose.route.push_back(centre_of(to));
            pose.speed = speed;
        }
        if is_watched { SQUARE / speed } else { 0.0 }
    }

    fn change_places(&mut self, one: FigureId, other: FigureId) -> f32 {
        for (mover, there) in [(one, other), (other, one)] {
            if let Some(to) = self.scene.view.figure(there).map(|figure| figure.at) {
                self.walk(mover, to);
            }
        }
        0.0
    }

    fn work_door(&mut self, figure: Option<FigureId>, at: Square, state: DoorState) -> f32 {
        if let Some(figure) = figure {
            self.lunge(figure, centre_of(at), 8.0);
        }
        match state {
            DoorState::Broken => {
                self.puff(centre_of(at), 150.0, MUTED.with_alpha(0.3), 0.0);
                self.debris(centre_of(at), 2.0 * SQUARE, 10);
                self.stain("stains/scrap", centre_of(at), 96.0, Color::WHITE);
                self.scene.shake = 5.0;
            }
            DoorState::Welded => self.sparks(centre_of(at), Vec2::ZERO, 14),
            DoorState::Sealed | DoorState::Locked => self.burst("effects/ring", centre_of(at), 110.0, RED),
            DoorState::Open | DoorState::Closed => {}
        }
        0.18
    }

    fn appear(&mut self, id: FigureId, at: Square) -> f32 {
        self.scene.poses.insert(id, Pose { emerged: 0.1, ..Pose::new(id, at, 0.0) });
        0.03
    }

    /// At first it is a shape with eyes, which rears at the nearest salvager.
    fn reveal(&mut self, blip: FigureId, id: FigureId, figure: &Figure) -> f32 {
        let at = figure.at;
        self.scene.poses.remove(&blip);
        self.appear(id, at);
        let salvagers = self.scene.view.figures.iter().filter(|other| other.side.is_team());
        let nearest = salvagers.map(|salvager| salvager.at).min_by_key(|other| other.distance(at));
        self.strike(id, centre_of(nearest.unwrap_or(at)), -12.0);
        self.burst("effects/ring", centre_of(at), 120.0, RED.with_alpha(0.5));
        self.scene.focus = Some(centre_of(at));
        self.scene.context.extend(nearest.map(centre_of));
        0.14
    }
}
