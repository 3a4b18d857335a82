//! How each event looks. The view is still as it was before the event.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Banner, Playback};
use crate::art::noise;
use crate::battle::{Event, ObjectiveChange, SuitState, WoundResult};
use crate::board::Square;
use crate::content::{DoorState, FigureId, KindTrait, WeaponTrait};
use crate::game::board::{Animation, Caption, Pose, SCURRYING, SQUARE, WALKING, centre_of};
use crate::game::ui::{AMBER, FROST, GREEN, INK, MUTED, PURPLE, RED, side_colour};
use crate::game::ui::{Art, CYAN};
use crate::game::words::{count, side_name};

const MOST_STAINS: usize = 300;

impl Playback {
    /// Starts the event's animation, and says how many seconds to give it.
    pub(super) fn perform(&mut self, event: &Event) -> f32 {
        match *event {
            Event::Round { round } => self.announce(format!("Round {round}"), INK, 0.5),
            Event::Initiative { ref order, .. } if self.scene.view.rules.is_race && !order.is_empty() => {
                let view = &self.scene.view;
                let first = order[0];
                self.announce(
                    format!("Round {}: {} rolled first", view.progress.round, side_name(&view.level, first)),
                    side_colour(view.level.livery(first)),
                    0.9,
                )
            }
            Event::Rescue { .. } => self.announce("Rescue has come".into(), GREEN, 1.2),
            Event::Activated { side, ref figures, .. } => {
                self.scene.focus = figures
                    .first()
                    .filter(|_| side.is_team() || side == self.scene.view.side)
                    .map(|&first| self.place(first));
                if side == self.scene.view.side { 0.0 } else { 0.2 }
            }
            Event::Moved { figure, to, .. } | Event::Pushed { figure, to } => self.walk(figure, to),
            Event::Halted { figure }
                if self.scene.view.figure(figure).is_some_and(|mover| mover.side == self.scene.view.side) =>
            {
                self.say(figure, "halts", AMBER)
            }
            Event::Door { figure, at, state } => self.work_door(figure, at, state),
            Event::DoorStruck { figure, at, success, .. } => {
                self.lunge(figure, centre_of(at), 16.0);
                self.burst("effects/spark", centre_of(at), if success { 80.0 } else { 40.0 }, AMBER);
                0.25
            }
            Event::TechTest { figure, passed, .. } => {
                self.say(figure, if passed { "done" } else { "failed" }, if passed { GREEN } else { MUTED })
            }
            Event::Shot { figure, target, hit, .. } => self.shoot(figure, target, hit),
            Event::Fight { figure, target, ref attack, ref defence, .. } => {
                self.lunge(target, self.place(figure), 0.0);
                self.lunge(figure, self.place(target), 26.0);
                let between = self.place(figure).midpoint(self.place(target));
                self.scene.focus = Some(between);
                self.burst(
                    if attack.total == defence.total { "effects/spark" } else { "effects/slash" },
                    between,
                    58.0,
                    INK,
                );
                0.3
            }
            Event::WoundRoll { target, result, wounds_left, .. } => match result {
                WoundResult::Unharmed => self.say(target, "unharmed", MUTED),
                WoundResult::ArmourSave => self.say(target, "armour", FROST),
                _ if wounds_left > 0 => self.say(target, "wounded", RED),
                _ => 0.0,
            },
            Event::Fell { figure, .. } => self.fall(figure),
            Event::Panicked { figure } => self.say(figure, "panics!", AMBER),
            Event::Suit { figure, state: SuitState::Damaged, .. } => self.say(figure, "suit torn!", RED),
            Event::Suit { figure, .. } => self.say(figure, "suit sealed", FROST),
            Event::Throw { .. }
            | Event::Scatter { .. }
            | Event::Blast { .. }
            | Event::Flame { .. }
            | Event::Gas { .. }
            | Event::Dud { .. } => self.perform_area(event),
            Event::NestRoll { at, destroyed, .. } => {
                self.scene.captions.push(Caption::new(
                    if destroyed { "nest destroyed!" } else { "it survives" },
                    centre_of(at),
                    PURPLE,
                ));
                let deck = self.scene.view.deck();
                let fire: Vec<_> =
                    at.neighbours().into_iter().chain([at]).filter(|&near| deck.tile(near).is_inside()).collect();
                if destroyed { self.explode(at, &fire, "effects/flame") + 0.5 } else { 0.3 }
            }
            Event::Slowed { figure, ap } => self.say(figure, &format!("−{ap} AP"), GREEN),
            Event::Healed { figure, .. } => self.say(figure, "mends", GREEN),
            Event::Spawned { at, .. } | Event::Hatched { at, .. } | Event::NestPlaced { at, .. } => {
                self.scene.effects.push(
                    Animation::new("effects/ring", centre_of(at), SQUARE, 0.6).growing_to(6.0 * SQUARE).tinted(PURPLE),
                );
                0.2
            }
            Event::BlipArrived { blip: id, at } => self.appear(id, at),
            Event::Arrived { figure, ref profile } => {
                self.scene.focus = self.scene.focus.or(profile.side.is_team().then(|| centre_of(profile.at)));
                self.appear(figure, profile.at)
            }
            Event::Revealed { blip, figure, ref profile } => {
                self.scene.poses.remove(&blip);
                self.appear(figure, profile.at);
                let nearest = self
                    .scene
                    .view
                    .figures
                    .iter()
                    .filter(|other| other.side.is_team())
                    .min_by_key(|other| other.at.distance(profile.at));
                self.lunge(figure, centre_of(nearest.map_or(profile.at, |salvager| salvager.at)), 0.0);
                self.burst("effects/ring", centre_of(profile.at), 120.0, RED);
                self.scene.focus = Some(centre_of(profile.at));
                0.14
            }
            Event::Breach(breach) if breach.round > self.scene.view.progress.round => {
                self.announce("The breach spreads".into(), FROST, 1.1)
            }
            Event::Breach(breach) => self.explode(breach.at, &[], "effects/spark"),
            Event::CounterTaken { figure, value, .. } => self.say(figure, &format!("worth {value}"), AMBER),
            Event::Banked { figure, points, .. } => self.say(figure, &format!("+{points}"), GREEN),
            Event::Left { figure } => {
                self.burst("effects/ring", self.place(figure), 110.0, GREEN);
                self.scene.poses.remove(&figure);
                0.25
            }
            Event::Objective { change: ObjectiveChange::Done, .. } => self.announce("Objective met".into(), GREEN, 1.0),
            Event::ObjectiveRevealed { .. } => self.announce("New objective".into(), AMBER, 1.0),
            Event::Countdown(countdown) => {
                self.announce(format!("{}: {}", countdown.name, count(countdown.rounds as usize, "round")), RED, 1.2)
            }
            Event::ConsoleUsed { figure, at } => {
                self.lunge(figure, centre_of(at), 10.0);
                self.burst("effects/ring", centre_of(at), 130.0, CYAN);
                0.4
            }
            Event::Message { ref text } => {
                let earlier = self.message.take().map_or(String::new(), |(words, _)| words + "\n\n");
                self.message = Some((earlier + text, 6.0 + text.len() as f32 / 10.0));
                0.8
            }
            Event::FateBurnt { figure, .. } if self.scene.view.figure(figure).is_some() => {
                self.burst("effects/ring", self.place(figure), 150.0, PURPLE);
                self.say(figure, "Fate!", PURPLE) + 0.3
            }
            Event::WoundPassed { target, wounds_left: 1.. } => self.say(target, "wounded", RED),
            Event::OpenedFire { .. } => self.announce("Betrayal".into(), RED, 1.2),
            Event::Wave { size, .. } => self.announce(format!("{size} over the wall"), RED, 0.9),
            Event::Over(_) => 1.0,
            _ => 0.0,
        }
    }

    fn perform_area(&mut self, event: &Event) -> f32 {
        let catalogue = self.scene.view.level.catalogue.clone();
        match *event {
            Event::Throw { figure, at, .. } => {
                self.lunge(figure, centre_of(at), 10.0);
                self.scene.focus = Some(centre_of(at));
                self.lob(self.place(figure), &[at], 0.4)
            }
            Event::Scatter { from, ref path, .. } => self.lob(centre_of(from), path, 0.16 * path.len().max(1) as f32),
            Event::Blast { weapon, at, ref squares } => {
                let art = match catalogue.weapon(weapon) {
                    weapon if weapon.is(WeaponTrait::Natural) => "effects/gas",
                    weapon if weapon.is(WeaponTrait::NeedsAir) => "effects/flame",
                    _ => "effects/explosion",
                };
                self.explode(at, squares, art)
            }
            Event::Flame { figure, ref squares, .. } => {
                let from = self.place(figure);
                let Some(&end) = squares.last() else { return 0.0 };
                self.lunge(figure, centre_of(end), -6.0);
                for puff in 0..14 {
                    let to = centre_of(end) + Vec2::from_angle(puff as f32 * 2.4) * 14.0;
                    let flame = Animation::new("effects/flame", from.move_towards(to, 30.0), 22.0, 0.45)
                        .through([to])
                        .growing_to(84.0);
                    self.scene.effects.push(flame.spinning(3.0).after(puff as f32 * 0.03));
                }
                self.stain("props/scorch".into(), end);
                self.scene.focus = Some(centre_of(end));
                0.65
            }
            Event::Gas { at, .. } => {
                self.burst("effects/gas", centre_of(at), 4.0 * SQUARE, Color::WHITE);
                0.4
            }
            Event::Dud { at, .. } => {
                self.scene.captions.push(Caption::new("no air", centre_of(at), MUTED));
                0.4
            }
            _ => 0.0,
        }
    }

    fn place(&self, figure: FigureId) -> Vec2 {
        self.scene.poses.get(&figure).map_or(Vec2::ZERO, |pose| pose.route.back().copied().unwrap_or(pose.at))
    }

    fn announce(&mut self, words: String, colour: Color, seconds: f32) -> f32 {
        self.banner = Some(Banner::new(words, colour, seconds + 0.6));
        seconds
    }

    fn say(&mut self, figure: FigureId, words: &str, colour: Color) -> f32 {
        let at = self.place(figure);
        self.scene.captions.push(Caption::new(words, at, colour));
        0.25
    }

    fn burst(&mut self, art: &'static str, at: Vec2, size: f32, colour: Color) {
        self.scene.effects.push(Animation::new(art, at, size / 3.0, 0.35).growing_to(size).tinted(colour));
    }

    fn stain(&mut self, art: Art, at: Square) {
        self.scene.stains.push((art, at, noise(at, self.scene.stains.len() as u32) as f32 / 100.0 * TAU));
        self.scene.stains.drain(..self.scene.stains.len().saturating_sub(MOST_STAINS));
    }

    /// Turns a figure towards something, and jolts it that way.
    fn lunge(&mut self, figure: FigureId, towards: Vec2, by: f32) {
        if let Some(pose) = self.scene.poses.get_mut(&figure).filter(|pose| pose.at != towards) {
            pose.wants_to_face = (towards - pose.at).to_angle();
            pose.jolt = Vec2::from_angle(pose.wants_to_face) * by;
        }
    }

    /// Blips, and a team that is in no fight, move together. A defender in plain sight moves by itself, to be followed.
    fn walk(&mut self, figure: FigureId, to: Square) -> f32 {
        let mover = self.scene.view.figure(figure).filter(|mover| !mover.blip);
        let is_hostile = mover.is_some_and(|mover| mover.side != self.scene.view.side);
        let is_watched = is_hostile && self.scene.view.own().any(|own| self.scene.view.occupancy.sees(own.at, to));
        let speed = if mover.is_some_and(|mover| mover.side.is_team()) && !is_watched { WALKING } else { SCURRYING };
        if is_watched || mover.is_some_and(|mover| mover.side.is_team()) {
            self.scene.focus = Some(centre_of(to));
        }
        if let Some(pose) = self.scene.poses.get_mut(&figure) {
            pose.route.push_back(centre_of(to));
            pose.speed = speed;
        }
        if is_watched { SQUARE / speed } else { 0.0 }
    }

    fn work_door(&mut self, figure: Option<FigureId>, at: Square, state: DoorState) -> f32 {
        figure.into_iter().for_each(|figure| self.lunge(figure, centre_of(at), 8.0));
        match state {
            DoorState::Broken => self.burst("effects/smoke", centre_of(at), 130.0, MUTED),
            DoorState::Welded => self.burst("effects/spark", centre_of(at), 90.0, AMBER),
            DoorState::Sealed | DoorState::Locked => self.burst("effects/ring", centre_of(at), 110.0, RED),
            DoorState::Open | DoorState::Closed => {}
        }
        0.18
    }

    fn shoot(&mut self, figure: FigureId, target: FigureId, hit: bool) -> f32 {
        let from = self.place(figure);
        let mark = self.place(target);
        let way = (mark - from).normalize_or(Vec2::X);
        let wide = way.perp() * if self.scene.revision.is_multiple_of(2) { 22.0 } else { -22.0 };
        let muzzle = from + way * 32.0 - way.perp() * 5.0;
        let end = if hit { mark } else { mark + wide + way * 16.0 };
        self.lunge(figure, mark, -7.0);
        self.scene.focus = Some(from.midpoint(mark));
        let view = &self.scene.view;
        let catalogue = &self.scene.view.level.catalogue;
        if view
            .figure(figure)
            .and_then(|firer| firer.weapon)
            .is_some_and(|arm| catalogue.weapon(arm.id).is(WeaponTrait::Natural))
        {
            self.scene
                .effects
                .push(Animation::new("effects/gas", muzzle, 30.0, 0.3).through([end]).growing_to(60.0).solid());
            return if hit { 0.3 } else { self.say(target, "miss", MUTED) };
        }
        let tracer = Animation::new("effects/tracer", muzzle.midpoint(end), 0.0, 0.22)
            .shaped(Vec2::new(muzzle.distance(end), 46.0));
        self.scene.effects.extend([
            Animation::new("effects/glow", muzzle, 170.0, 0.16).tinted(AMBER.with_alpha(0.3)),
            tracer.turned((end - muzzle).to_angle()).tinted(Color::srgb(1.0, 0.88, 0.55)),
            Animation::new("effects/flash", muzzle, 60.0, 0.14).turned(way.to_angle()),
        ]);
        self.burst("effects/spark", end, if hit { 58.0 } else { 26.0 }, AMBER);
        if !hit {
            self.say(target, "miss", MUTED);
        }
        0.27
    }

    fn lob(&mut self, from: Vec2, path: &[Square], seconds: f32) -> f32 {
        let grenade =
            Animation::new("effects/grenade", from, 84.0, seconds).through(path.iter().map(|&at| centre_of(at)));
        self.scene.effects.push(grenade.spinning(12.0).solid());
        seconds
    }

    fn explode(&mut self, at: Square, squares: &[Square], art: &'static str) -> f32 {
        self.scene
            .effects
            .push(Animation::new("effects/glow", centre_of(at), 6.0 * SQUARE, 0.4).tinted(AMBER.with_alpha(0.5)));
        for &square in squares {
            let place = centre_of(square);
            let delay = 0.05 * square.distance(at) as f32;
            self.scene.effects.push(
                Animation::new("effects/smoke", place, 50.0, 1.0)
                    .growing_to(110.0)
                    .tinted(MUTED.with_alpha(0.3))
                    .after(delay + 0.15),
            );
            self.scene.effects.push(
                Animation::new(art, place, 30.0, 0.5).growing_to(108.0).turned(noise(square, 3) as f32).after(delay),
            );
        }
        self.stain("props/scorch".into(), at);
        self.scene.shake = 9.0;
        self.scene.focus = Some(centre_of(at));
        0.45
    }

    fn appear(&mut self, id: FigureId, at: Square) -> f32 {
        self.scene.poses.insert(id, Pose { size: 0.2, ..Pose::new(at, 0.0) });
        0.03
    }

    fn fall(&mut self, id: FigureId) -> f32 {
        let Some(fallen) = self.scene.view.figure(id).cloned() else { return 0.0 };
        let kind = self.scene.view.kind(&fallen);
        let (remains, splash) = match () {
            () if kind.is(KindTrait::Machine) => ("props/remains-machine", AMBER),
            () if fallen.side.is_team() || fallen.kind.as_str() == "scavvy" => ("props/remains-human", RED),
            () => ("props/remains-creature", GREEN),
        };
        self.burst("effects/smoke", centre_of(fallen.at), 100.0, splash.with_alpha(0.8));
        self.stain(Art::from(remains).in_livery(self.scene.view.level.livery(fallen.side)), fallen.at);

        self.scene.focus = fallen.side.is_team().then(|| centre_of(fallen.at));
        self.scene.poses.remove(&id);
        self.fallen.extend(Some(fallen).filter(|fallen| fallen.side == self.scene.view.side && fallen.side.is_team()));
        0.15
    }
}
