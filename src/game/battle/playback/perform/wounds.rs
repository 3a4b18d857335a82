//! How wounds and deaths look, and what they leave on the deck.

use bevy::prelude::*;

use super::effects::SOOT;
use crate::battle::{Event, Figure, Plight, WoundResult};
use crate::board::Square;
use crate::content::FigureId;
use crate::game::battle::playback::Playback;
use crate::game::board::{Animation, Build, Mark, SQUARE, centre_of, sprawl_of, sprawled, width_of};
use crate::game::ui::Art;

const POOLS: [&str; 3] = ["stains/pool-0", "stains/pool-1", "stains/pool-2"];
const SPRAYS: [&str; 3] = ["stains/spray-0", "stains/spray-1", "stains/spray-2"];

fn blood_of(build: Build) -> Color {
    match build {
        Build::Salvager => Color::srgba(0.55, 0.04, 0.04, 0.92),
        Build::Creature => Color::srgba(0.42, 0.48, 0.1, 0.8),
        Build::Machine => Color::srgba(0.07, 0.07, 0.09, 0.85),
        Build::Inhabitant => Color::srgba(0.36, 0.06, 0.16, 0.9),
    }
}

impl Playback {
    /// What an event does to a body, besides any words that it is shown in.
    pub(super) fn show_harm(&mut self, event: &Event) {
        match *event {
            Event::WoundRoll { target, by, result, gas: false, .. } => self.hit(target, by, result),
            Event::Plight { figure, plight: Plight::Dead } => {
                if let Some(dead) = self.scene.view.fallen_figure(figure).cloned() {
                    self.leave_remains(dead);
                }
            }
            Event::Moved { figure, from, to } => self.leave_trail(figure, from, to),
            _ => {}
        }
    }

    fn hit(&mut self, target: FigureId, by: Option<FigureId>, result: WoundResult) {
        let Some(victim) = self.scene.view.figure(target) else { return };
        let build = Build::of(&self.scene.view, victim);
        let at = centre_of(victim.at);
        let attacker = by.filter(|by| self.scene.poses.contains_key(by));
        let way = attacker.and_then(|by| (at - self.place(by)).try_normalize());
        let way = way.unwrap_or(Vec2::from_angle(self.jitter.angle()));
        let is_hurt = matches!(result, WoundResult::Wound | WoundResult::InstantDeath);
        if let Some(pose) = self.scene.poses.get_mut(&target) {
            pose.jolt = way * if is_hurt { 14.0 } else { 5.0 };
            pose.flinch = f32::from(is_hurt);
        }
        if is_hurt {
            self.splash(at, way * 0.6 * SQUARE, blood_of(build));
        }
        if !is_hurt || build == Build::Machine {
            self.sparks(at - way * 14.0, -way, 6);
        }
    }

    /// It flies by `flight`, and stays where it lands.
    pub(super) fn splash(&mut self, from: Vec2, flight: Vec2, colour: Color) {
        let art = self.jitter.one_of(SPRAYS);
        let angle = flight.to_angle() + self.jitter.between(-0.3, 0.3);
        let size = self.jitter.between(60.0, 100.0);
        self.play(Animation::new(art, from, 24.0, 0.3).growing_to(size).flung(flight).turned(angle).tinted(colour));
        self.scene.stains.add(Mark::new(art, from + flight).sized(size).turned(angle).tinted(colour));
    }

    /// One who is dragged leaves a smear, and one who is carried leaves drips.
    fn leave_trail(&mut self, mover: FigureId, from: Square, to: Square) {
        let Some(bearer) = self.scene.view.figure(mover).filter(|mover| mover.carrying.is_some()) else { return };
        let blood = blood_of(Build::Salvager);
        if bearer.side.is_team() {
            self.stain("stains/drips", centre_of(from), 40.0, blood);
        } else {
            let smear = Mark::new("stains/smear", centre_of(from).midpoint(centre_of(to))).sized(76.0);
            self.scene.stains.add(smear.turned((centre_of(to) - centre_of(from)).to_angle()).tinted(blood));
        }
    }

    /// It reels and goes down, over the body that it leaves.
    pub(super) fn fall(&mut self, id: FigureId, lies: bool) -> f32 {
        let view = &self.scene.view;
        let Some(fallen) = view.figure(id).cloned() else { return 0.0 };
        let at = centre_of(fallen.at);
        let blood = blood_of(Build::of(view, &fallen));
        if let Some(pose) = self.scene.poses.remove(&id) {
            let art = Art::figure(&view.level.catalogue, fallen.kind, view.level.livery(fallen.side));
            let width = width_of(view, &fallen, pose.quirk);
            let reeling = Animation::new(art, at, width, 0.45).growing_to(0.75 * width).flung(1.5 * pose.jolt);
            self.play(reeling.turned(pose.facing).spinning(3.0).cooling_to(Color::srgb(0.3, 0.2, 0.2)));
        }
        self.scene.focus = fallen.side.is_team().then_some(at);
        let pool = self.jitter.one_of(POOLS);
        self.stain(pool, at, if fallen.side.is_team() { 84.0 } else { 66.0 }, blood);
        if !lies {
            self.leave_remains(fallen);
        }
        0.15
    }

    fn leave_remains(&mut self, dead: Figure) {
        let at = centre_of(dead.at);
        if Build::of(&self.scene.view, &dead) == Build::Machine {
            self.stain("stains/scrap", at, 80.0, Color::WHITE);
            self.sparks(at, Vec2::ZERO, 12);
            self.puff(at, 110.0, SOOT, 0.1);
            self.leave_ember(at);
        }
        let is_salvager = dead.side.is_team();
        let place = if is_salvager { at } else { at + self.jitter.within(12.0) };
        let turn = if is_salvager { sprawl_of(&dead) } else { self.jitter.angle() };
        for part in sprawled(&self.scene.view, &dead, place, turn, true) {
            self.scene.stains.add_body(part);
        }
        if is_salvager && dead.side == self.scene.view.side {
            self.fallen.push(dead);
        }
    }
}
