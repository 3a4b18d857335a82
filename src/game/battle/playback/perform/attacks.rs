//! How shots, melee, blasts and deaths look.

use bevy::prelude::*;

use crate::battle::{Event, Figure};
use crate::board::Square;
use crate::content::{FigureId, KindTrait, Weapon, WeaponTrait};
use crate::game::battle::playback::Playback;
use crate::game::board::{Animation, Caption, SQUARE, centre_of};
use crate::game::ui::{AMBER, Art, GREEN, INK, MUTED, PURPLE, RED};

fn blast_art(weapon: &Weapon) -> &'static str {
    if weapon.is(WeaponTrait::Natural) {
        "effects/gas"
    } else if weapon.is(WeaponTrait::NeedsAir) {
        "effects/flame"
    } else {
        "effects/explosion"
    }
}

impl Playback {
    pub(super) fn shoot(&mut self, figure: FigureId, target: FigureId, hit: bool) -> f32 {
        let from = self.place(figure);
        let mark = self.place(target);
        let way = (mark - from).normalize_or(Vec2::X);
        let wide = way.perp() * if self.scene.revision.is_multiple_of(2) { 22.0 } else { -22.0 };
        let muzzle = from + way * 32.0 - way.perp() * 5.0;
        let end = if hit { mark } else { mark + wide + way * 16.0 };
        self.lunge(figure, mark, -7.0);
        self.scene.focus = Some(from.midpoint(mark));
        if !hit {
            self.caption(target, say!(hud_label_miss), MUTED);
        }

        let view = &self.scene.view;
        let gun = view.figure(figure).and_then(|firer| firer.weapon);
        if gun.is_some_and(|gun| view.level.catalogue.weapon(gun.id).is(WeaponTrait::Natural)) {
            let spit = Animation::new("effects/gas", muzzle, 30.0, 0.3).through([end]);
            self.scene.effects.push(spit.growing_to(60.0).solid());
            return if hit { 0.3 } else { 0.25 };
        }
        let tracer = Animation::new("effects/tracer", muzzle.midpoint(end), 0.0, 0.22)
            .shaped(Vec2::new(muzzle.distance(end), 46.0));
        self.scene.effects.extend([
            Animation::new("effects/glow", muzzle, 170.0, 0.16).tinted(AMBER.with_alpha(0.3)),
            tracer.turned((end - muzzle).to_angle()).tinted(Color::srgb(1.0, 0.88, 0.55)),
            Animation::new("effects/flash", muzzle, 60.0, 0.14).turned(way.to_angle()),
        ]);
        self.burst("effects/spark", end, if hit { 58.0 } else { 26.0 }, AMBER);
        0.27
    }

    pub(super) fn fight(&mut self, figure: FigureId, target: FigureId, is_tied: bool) -> f32 {
        self.lunge(target, self.place(figure), 0.0);
        self.lunge(figure, self.place(target), 26.0);
        let between = self.place(figure).midpoint(self.place(target));
        self.scene.focus = Some(between);
        self.burst(if is_tied { "effects/spark" } else { "effects/slash" }, between, 58.0, INK);
        0.3
    }

    pub(super) fn animate_area(&mut self, event: &Event) -> f32 {
        match *event {
            Event::Throw { figure, at, .. } => {
                self.lunge(figure, centre_of(at), 10.0);
                self.scene.focus = Some(centre_of(at));
                self.lob(self.place(figure), &[at], 0.4)
            }
            Event::Scatter { from, ref path, .. } => self.lob(centre_of(from), path, 0.16 * path.len().max(1) as f32),
            Event::Blast { weapon, at, ref squares } => {
                let art = blast_art(self.scene.view.level.catalogue.weapon(weapon));
                self.explode(at, squares, art)
            }
            Event::Flame { figure, ref squares, .. } => self.flame(figure, squares),
            Event::Gas { at, .. } => {
                self.burst("effects/gas", centre_of(at), 4.0 * SQUARE, Color::WHITE);
                0.4
            }
            Event::Dud { at, .. } => {
                self.scene.captions.push(Caption::new(say!(hud_label_no_air), centre_of(at), MUTED));
                0.4
            }
            _ => 0.0,
        }
    }

    fn flame(&mut self, figure: FigureId, squares: &[Square]) -> f32 {
        let Some(&end) = squares.last() else { return 0.0 };
        let from = self.place(figure);
        self.lunge(figure, centre_of(end), -6.0);
        for puff in 0..14 {
            let to = centre_of(end) + Vec2::from_angle(puff as f32 * 2.4) * 14.0;
            let flame = Animation::new("effects/flame", from.move_towards(to, 30.0), 22.0, 0.45).through([to]);
            self.scene.effects.push(flame.growing_to(84.0).spinning(3.0).after(puff as f32 * 0.03));
        }
        self.stain("props/scorch".into(), end);
        self.scene.focus = Some(centre_of(end));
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
            at.neighbours().into_iter().chain([at]).filter(|&near| deck.tile(near).is_inside()).collect();
        self.explode(at, &fire, "effects/flame") + 0.5
    }

    pub(super) fn fall(&mut self, id: FigureId, lies: bool) -> f32 {
        let Some(fallen) = self.scene.view.figure(id).cloned() else { return 0.0 };
        self.scene.focus = fallen.side.is_team().then(|| centre_of(fallen.at));
        self.scene.poses.remove(&id);
        if lies {
            self.burst("effects/smoke", centre_of(fallen.at), 100.0, RED.with_alpha(0.8));
        } else {
            self.leave_remains(fallen);
        }
        0.15
    }

    pub(super) fn leave_remains(&mut self, dead: Figure) {
        let is_salvager = dead.side.is_team();
        let (remains, splash) = if self.scene.view.kind(&dead).is(KindTrait::Machine) {
            ("props/remains-machine", AMBER)
        } else if is_salvager || dead.kind.as_str() == "scavvy" {
            ("props/remains-human", RED)
        } else {
            ("props/remains-creature", GREEN)
        };
        self.burst("effects/smoke", centre_of(dead.at), 100.0, splash.with_alpha(0.8));
        self.stain(Art::from(remains).in_livery(self.scene.view.level.livery(dead.side)), dead.at);
        if is_salvager && dead.side == self.scene.view.side {
            self.fallen.push(dead);
        }
    }
}
