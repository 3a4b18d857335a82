//! How shots and melee look.

use bevy::prelude::*;

use crate::content::{FigureId, KindTrait, WeaponTrait};
use crate::game::battle::playback::Playback;
use crate::game::board::{Animation, Beam, GAS, SQUARE, square_at};
use crate::game::ui::{INK, MUTED};

const MUZZLE: Vec3 = Vec3::new(1.0, 0.72, 0.36);
/// How far past its target a miss flies, in quarters of a square.
const OVERSHOOT: usize = 14;

impl Playback {
    pub(super) fn shoot(&mut self, figure: FigureId, target: FigureId, hit: bool) -> f32 {
        let from = self.place(figure);
        let mark = self.place(target);
        let way = (mark - from).normalize_or(Vec2::X);
        let muzzle = from + way * 38.0 - way.perp() * 7.0;
        let end = if hit { mark } else { self.end_of_miss(muzzle, mark) };
        self.strike(figure, mark, -7.0);
        self.scene.focus = Some(mark);
        self.scene.context = vec![from];
        if !hit {
            self.caption(target, say!(hud_label_miss), INK);
        }

        let view = &self.scene.view;
        let gun = view.figure(figure).and_then(|firer| firer.weapon);
        if gun.is_some_and(|gun| view.level.catalogue.weapon(gun.id).is(WeaponTrait::Natural)) {
            self.spit(muzzle, end);
            return 0.3;
        }
        let tracer = Animation::new("effects/tracer", muzzle.midpoint(end), 0.0, 0.2);
        let tracer = tracer.shaped(Vec2::new(muzzle.distance(end), 34.0)).turned((end - muzzle).to_angle());
        self.play(tracer.tinted(Color::srgb(1.0, 0.88, 0.55)));
        self.play(Animation::new("effects/flash", muzzle, 104.0, 0.16).turned(way.to_angle()));
        self.play(Animation::flash(Beam::new(from + way * 26.0, MUZZLE * 6.0, 7.0), 0.2));
        self.puff(muzzle, 46.0, MUTED.with_alpha(0.12), 0.05);
        self.stain("stains/casings", from - way.perp() * 22.0, 30.0, Color::WHITE);
        if !hit {
            self.sparks(end, -way, 9);
            self.stain("stains/pock", end, 20.0, Color::WHITE);
        }
        0.27
    }

    /// It goes by on one side, as far as a wall or a little way along the deck.
    fn end_of_miss(&mut self, from: Vec2, mark: Vec2) -> Vec2 {
        let side = self.jitter.between(-1.0, 1.0).signum();
        let mut end = mark + (mark - from).normalize_or(Vec2::X).perp() * side * 24.0;
        let step = (end - from).normalize_or(Vec2::X) * SQUARE / 4.0;
        for _ in 0..OVERSHOOT {
            if self.scene.view.occupancy.is_solid(square_at(end + step)) {
                break;
            }
            end += step;
        }
        end
    }

    fn spit(&mut self, from: Vec2, to: Vec2) {
        let gob = Animation::new("stains/spray-0", from, 36.0, 0.3).through([to]).growing_to(58.0);
        self.play(gob.turned((from - to).to_angle()).tinted(GAS).solid());
        self.play(Animation::flash(Beam::new(from, Vec3::new(0.8, 2.4, 0.3), 2.5), 0.4).through([to]));
        self.puff(to, 70.0, GAS.with_alpha(0.4), 0.3);
        self.stain("stains/drips", to, 56.0, GAS);
    }

    pub(super) fn fight(&mut self, figure: FigureId, target: FigureId, is_tied: bool) -> f32 {
        let from = self.place(figure);
        let mark = self.place(target);
        self.lunge(target, from, -6.0);
        self.strike(figure, mark, 28.0);
        let between = from.lerp(mark, 0.7);
        self.scene.focus = Some(between);
        let view = &self.scene.view;
        let has_claws = view.figure(figure).is_some_and(|one| view.kind(one).is(KindTrait::Creature));
        if is_tied {
            self.sparks(between, Vec2::ZERO, 6);
        } else {
            let art = if has_claws { "effects/claw" } else { "effects/slash" };
            let blow = Animation::new(art, between, 36.0, 0.3).growing_to(60.0).turned(self.jitter.angle());
            self.play(blow.tinted(INK));
        }
        0.3
    }
}
