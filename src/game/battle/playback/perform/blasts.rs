//! How grenades, fire, gas and breaches look.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::effects::SOOT;
use crate::battle::Event;
use crate::board::Square;
use crate::content::{FigureId, WeaponId, WeaponTrait};
use crate::game::battle::playback::Playback;
use crate::game::board::{Animation, Beam, Caption, Ember, FLAMES, GAS, SQUARE, centre_of, square_at};
use crate::game::ui::{FROST, MUTED, PURPLE};

const FIREBALLS: [&str; 2] = ["effects/fireball-0", "effects/fireball-1"];
const SCORCHES: [&str; 3] = ["stains/scorch-0", "stains/scorch-1", "stains/scorch-2"];
const FRESH_FIRE: Color = Color::srgb(1.25, 1.4, 1.4);
const DYING_FIRE: Color = Color::srgb(0.9, 0.45, 0.25);
/// A level's own blast may cover hundreds of squares. About this many are drawn.
const MOST_SQUARES: usize = 25;
const MOST_EMBERS: usize = 24;

fn some_of(squares: &[Square]) -> impl Iterator<Item = Vec2> {
    squares.iter().step_by(squares.len().div_ceil(MOST_SQUARES).max(1)).map(|&at| centre_of(at))
}

impl Playback {
    pub(super) fn animate_area(&mut self, event: &Event) -> f32 {
        match *event {
            Event::Throw { figure, at, .. } => {
                self.strike(figure, centre_of(at), 10.0);
                self.scene.focus = Some(centre_of(at));
                self.scene.context = vec![self.place(figure)];
                self.lob(self.place(figure), &[at], 0.4)
            }
            Event::Scatter { from, ref path, .. } => self.lob(centre_of(from), path, 0.16 * path.len().max(1) as f32),
            Event::Blast { weapon, at, ref squares } => self.blast(weapon, centre_of(at), squares),
            Event::Flame { figure, ref squares, .. } => self.flame(figure, squares),
            Event::Gas { at, ref squares, .. } => {
                for place in some_of(squares) {
                    self.puff(place, 130.0, GAS.with_alpha(0.3), place.distance(centre_of(at)) / 500.0);
                }
                0.4
            }
            Event::Dud { at, .. } => {
                self.scene.captions.push(Caption::new(say!(hud_label_no_air), centre_of(at), MUTED));
                0.4
            }
            _ => 0.0,
        }
    }

    fn lob(&mut self, from: Vec2, path: &[Square], seconds: f32) -> f32 {
        let grenade = Animation::new("effects/grenade", from, 84.0, seconds);
        self.play(grenade.through(path.iter().map(|&at| centre_of(at))).spinning(12.0).solid());
        seconds
    }

    fn blast(&mut self, weapon: WeaponId, at: Vec2, squares: &[Square]) -> f32 {
        let weapon = self.scene.view.level.catalogue.weapon(weapon);
        let is_bile = weapon.is(WeaponTrait::Natural);
        let is_fire = weapon.is(WeaponTrait::NeedsAir);
        self.scene.focus = Some(at);
        self.scene.shake = 9.0;
        if is_bile {
            for place in some_of(squares) {
                self.puff(place, 100.0, GAS.with_alpha(0.4), 0.0);
                self.splash(at, place - at, GAS);
            }
        } else if is_fire {
            self.set_alight(at, squares);
        } else {
            self.explode(at, squares);
        }
        0.5
    }

    fn explode(&mut self, at: Vec2, squares: &[Square]) {
        self.play(Animation::flash(Beam::new(at, Vec3::new(9.0, 3.6, 1.2), 11.0), 0.55));
        let reach = some_of(squares).map(|place| place.distance(at)).fold(0.0, f32::max) + SQUARE / 2.0;
        for place in some_of(squares) {
            self.puff(place, 130.0, SOOT, 0.2);
        }
        for place in some_of(squares) {
            let flight = (place - at) * 0.8 + self.jitter.within(18.0);
            let ball = Animation::new(self.jitter.one_of(FIREBALLS), at, 30.0, self.jitter.between(0.35, 0.65));
            let ball = ball.flung(flight).growing_to(self.jitter.between(70.0, 130.0)).turned(self.jitter.angle());
            self.play(ball.cooling_to(Color::srgb(0.3, 0.12, 0.08)));
        }
        self.play(Animation::new("effects/glow", at, 1.6 * reach, 0.2).tinted(Color::srgb(1.0, 0.95, 0.8)));
        self.play(
            Animation::new("effects/ring", at, SQUARE, 0.3).growing_to(2.6 * reach).tinted(MUTED.with_alpha(0.2)),
        );
        self.sparks(at, Vec2::ZERO, 14);
        self.debris(at, 1.6 * reach, 12);
        let scorch = self.jitter.one_of(SCORCHES);
        self.stain(scorch, at, 2.2 * reach, Color::WHITE.with_alpha(0.7));
    }

    /// The fire runs out from `at`, burns for a moment on every square, and leaves embers.
    fn set_alight(&mut self, at: Vec2, squares: &[Square]) {
        self.play(Animation::flash(Beam::new(at, Beam::FIRE * 9.0, 8.0), 1.9));
        for place in some_of(squares) {
            let delay = place.distance(at) / 450.0;
            let life = self.jitter.between(0.4, 1.3);
            self.puff(place, 120.0, SOOT, delay + life);
            self.burn(place, delay, life);
            let scorch = self.jitter.one_of(SCORCHES);
            self.stain(scorch, place, 100.0, Color::WHITE.with_alpha(0.6));
        }
        for place in some_of(squares).step_by(4) {
            self.leave_ember(place);
        }
    }

    /// Tongues of flame that rise from about one place, for so many seconds.
    fn burn(&mut self, at: Vec2, delay: f32, seconds: f32) {
        for index in 0..3 + (seconds * 6.0) as usize {
            let size = self.jitter.between(36.0, 84.0);
            let place = at + self.jitter.within(30.0);
            let rise = FRAC_PI_2 + self.jitter.between(-0.6, 0.6);
            let tongue = Animation::new(self.jitter.one_of(FLAMES), place, 0.3 * size, self.jitter.between(0.4, 0.7));
            let tongue = tongue.growing_to(size).through([place + Vec2::from_angle(rise) * 20.0]).turned(rise);
            let tongue = tongue.tinted(FRESH_FIRE).cooling_to(DYING_FIRE).after(delay + index as f32 / 8.0);
            self.play(if index % 2 == 0 { tongue } else { tongue.spare() });
        }
    }

    /// It burns out with the next round. Nothing burns without air.
    pub(super) fn leave_ember(&mut self, near: Vec2) {
        let view = &self.scene.view;
        if !view.is_vacuum(square_at(near)) && self.scene.embers.len() < MOST_EMBERS {
            let until = view.progress.round + 1;
            self.scene.embers.push(Ember { at: near + self.jitter.within(22.0), until });
        }
    }

    fn flame(&mut self, figure: FigureId, squares: &[Square]) -> f32 {
        let Some(end) = squares.last().map(|&last| centre_of(last)) else { return 0.0 };
        let from = self.place(figure).move_towards(end, 36.0);
        self.strike(figure, end, -6.0);
        self.play(Animation::flash(Beam::new(from, Beam::FIRE * 9.0, 7.0), 1.1).flung(0.7 * (end - from)));
        for index in 0..26 {
            let flight = end - from + self.jitter.within(22.0);
            let tongue = Animation::new(self.jitter.one_of(FLAMES), from, 16.0, 0.45).through([from + flight]);
            let tongue = tongue.growing_to(self.jitter.between(50.0, 95.0)).turned(flight.to_angle());
            self.play(tongue.tinted(FRESH_FIRE).cooling_to(DYING_FIRE).after(index as f32 * 0.02));
        }
        self.puff(end, 130.0, SOOT, 0.6);
        self.burn(end, 0.35, 0.5);
        for place in some_of(squares) {
            let scorch = self.jitter.one_of(SCORCHES);
            self.stain(scorch, place, 84.0, Color::WHITE.with_alpha(0.55));
        }
        self.leave_ember(end);
        self.scene.focus = Some(end);
        self.scene.context = vec![from];
        0.65
    }

    pub(super) fn hit_nest(&mut self, at: Square, is_destroyed: bool) -> f32 {
        let words = if is_destroyed { say!(hud_label_nest_destroyed) } else { say!(hud_label_nest_survives) };
        self.scene.captions.push(Caption::new(words, centre_of(at), PURPLE));
        if !is_destroyed {
            return 0.3;
        }
        let deck = self.scene.view.deck();
        let fire: Vec<_> =
            [at].into_iter().chain(at.neighbours()).filter(|&near| deck.tile(near).is_inside()).collect();
        self.set_alight(centre_of(at), &fire);
        self.scene.focus = Some(centre_of(at));
        0.95
    }

    pub(super) fn breach(&mut self, at: Square) -> f32 {
        let hole = centre_of(at);
        self.sparks(hole, Vec2::ZERO, 12);
        self.debris(hole, 3.0 * SQUARE, 16);
        for index in 0..6 {
            self.puff(hole, 170.0, FROST.with_alpha(0.25), index as f32 * 0.15);
        }
        self.scene.shake = 9.0;
        self.scene.focus = Some(hole);
        0.45
    }
}
