//! The colours of each place's light.

use bevy::prelude::*;

use crate::content::{Atmosphere, Level, Scenario, Setting};

pub const COLD: Vec3 = Vec3::new(0.35, 0.62, 1.0);

pub struct Mood {
    /// Where no light falls, in sight and out of it.
    pub seen: Vec3,
    pub unseen: Vec3,
    pub lamps: Vec3,
    pub torches: Vec3,
}

impl Mood {
    pub fn of(level: &Level) -> Self {
        let ship = Self {
            seen: Vec3::new(0.12, 0.185, 0.27),
            unseen: Vec3::new(0.022, 0.045, 0.08),
            lamps: Vec3::new(0.3, 0.55, 0.9),
            torches: Vec3::new(1.0, 0.84, 0.58),
        };
        let firelight = Vec3::new(1.0, 0.5, 0.16);
        match (level.setting, level.scenario) {
            (Setting::Dunes, _) => {
                Self { seen: Vec3::new(0.08, 0.13, 0.28), unseen: ship.unseen * 0.8, lamps: firelight, ..ship }
            }
            (Setting::Ruins | Setting::Rampart, _) => Self { lamps: firelight, ..ship },
            _ if level.atmosphere == Atmosphere::Vacuum => {
                Self { seen: COLD * 0.32, lamps: COLD, torches: Vec3::new(0.8, 0.92, 1.0), ..ship }
            }
            (_, Scenario::LastStand) => Self { lamps: Vec3::new(1.3, 0.1, 0.06), ..ship },
            (_, Scenario::Infested) => Self { lamps: Vec3::new(0.9, 0.55, 0.14), ..ship },
            (_, Scenario::Inhabited) => Self { lamps: Vec3::new(0.2, 0.9, 0.7), ..ship },
            _ => ship,
        }
    }
}
