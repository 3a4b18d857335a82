//! How each sort of figure moves its parts. Offsets are in the drawing's units, with x ahead.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::art::Part;
use crate::battle::{Figure, View};
use crate::content::KindTrait;
use crate::game::board::Pose;

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Salvager,
    Creature,
    Machine,
    Inhabitant,
}

impl Build {
    pub fn of(view: &View, figure: &Figure) -> Self {
        let kind = view.kind(figure);
        if kind.is(KindTrait::Creature) {
            Self::Creature
        } else if kind.is(KindTrait::Machine) {
            Self::Machine
        } else if figure.side.is_team() {
            Self::Salvager
        } else {
            Self::Inhabitant
        }
    }
}

/// Where a part is, against where it was drawn.
#[derive(Clone, Copy)]
pub struct Shift {
    pub by: Vec2,
    pub turn: f32,
    pub scale: f32,
}

const STILL: Shift = Shift { by: Vec2::ZERO, turn: 0.0, scale: 1.0 };

fn ahead(by: f32) -> Shift {
    Shift { by: Vec2::X * by, ..STILL }
}

pub struct Motion<'a> {
    pub build: Build,
    pub figure: &'a Figure,
    pub pose: &'a Pose,
    pub now: f32,
}

impl Motion<'_> {
    /// From −1 to 1 and back in each `length` that it walks.
    fn stride(&self, length: f32) -> f32 {
        (self.pose.walked * TAU / length).sin() * self.pose.pace
    }

    /// From −1 to 1 with time, out of step with its neighbours.
    fn idle(&self, speed: f32) -> f32 {
        (self.now * speed * (0.8 + 0.4 * self.pose.quirk) + self.pose.quirk * 40.0).sin()
    }

    /// Of the whole figure.
    pub fn whole(&self) -> Shift {
        let rearing = (self.pose.rearing * PI).sin();
        match self.build {
            Build::Creature => {
                let turn = 0.14 * self.stride(170.0) + 0.5 * (self.pose.quirk - 0.5) * (1.0 - self.pose.pace);
                Shift { by: Vec2::Y * 4.0 * self.stride(170.0), turn, scale: 1.0 + 0.2 * rearing }
            }
            // One on watch leans into its gun, and one in a panic trembles.
            Build::Salvager => {
                let bracing = f32::from(self.figure.watching);
                let trembling = 0.07 * f32::from(self.figure.panicked) * self.idle(24.0);
                Shift { turn: 0.08 * self.stride(130.0) + trembling, ..ahead(2.0 * bracing) }
            }
            Build::Machine => Shift { scale: 1.0 + 0.03 * self.stride(64.0).abs(), ..STILL },
            Build::Inhabitant => Shift { by: Vec2::Y * (1.5 * self.idle(1.1) + 4.0 * self.stride(220.0)), ..STILL },
        }
    }

    pub fn of(&self, part: Part) -> Shift {
        let side = if part == Part::Left { 1.0 } else { -1.0 };
        let rearing = (self.pose.rearing * PI).sin();
        match (self.build, part) {
            (Build::Creature, Part::Left | Part::Right) => {
                // At rest the legs are still, but for a twitch now and then.
                let twitch = (self.idle(1.7) - 0.7).max(0.0) * self.idle(19.0);
                let swing = side * (self.stride(85.0) + twitch);
                Shift { turn: 0.18 * swing, scale: 1.0 + 0.08 * rearing, ..ahead(3.0 * swing) }
            }
            (Build::Creature, Part::Head | Part::Eyes) => {
                Shift { turn: 0.09 * self.idle(2.3), scale: 1.0 + 0.2 * rearing, ..ahead(4.0 * rearing) }
            }
            (Build::Creature, Part::Body | Part::Glow) => Shift { scale: 1.0 + 0.025 * self.idle(3.0), ..STILL },
            (_, Part::Tail) => Shift { turn: 0.1 * self.idle(1.9) - 0.14 * self.stride(170.0), ..STILL },
            (Build::Machine, Part::Left | Part::Right) => {
                ahead(side * 5.0 * (3.0 * self.stride(128.0)).clamp(-1.0, 1.0))
            }
            (Build::Machine, Part::Head | Part::Eyes) => Shift { turn: self.pose.scan(self.now), ..STILL },
            (Build::Inhabitant, Part::Head | Part::Eyes) => Shift { turn: 0.25 * self.idle(0.6).powi(5), ..STILL },
            (Build::Salvager, Part::Left | Part::Right) if self.figure.watching => ahead(side * 8.0),
            (_, Part::Left | Part::Right) => ahead(side * 10.0 * self.stride(130.0)),
            (_, Part::Head) => Shift { turn: 0.15 * self.idle(0.7), ..STILL },
            _ => STILL,
        }
    }

    /// A gun is held low until its bearer fires or keeps watch, and kicks with each shot.
    pub fn of_weapon(&self) -> Shift {
        let is_raised = self.figure.watching || self.pose.rearing > 0.0 || self.build != Build::Salvager;
        let kick = 0.6 * self.pose.jolt.length().min(9.0);
        Shift { by: Vec2::X * -kick, turn: if is_raised { 0.0 } else { 0.16 }, scale: 1.15 }
    }
}
