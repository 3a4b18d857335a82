//! The figure that a decision is for, by what it can do and never by the name of its kind.

use super::{flag, rooted, scaled};
use crate::ai::perception::situation::Situation;
use crate::battle::{Cause, Figure, full_ap, gun_of, toughness};
use crate::content::{KindTrait, WeaponTrait};

inputs! {
    Actor {
        ap,
        speed,
        points,
        toughness,
        spare_wounds,
        melee,
        has_gun,
        gun_range,
        gun_damage,
        /// Uses of a blast or a flame.
        ordnance,
        has_flamer,
        can_burn_a_nest,
        counters,
        /// It has an objective's thing, or is itself to be killed or kept alive.
        is_prize,
        is_down,
        is_blip,
        is_creature,
        is_tech,
        bursts,
        /// Others of its squad that have yet to spend an AP.
        mates_to_move,
    }
}

impl Actor {
    pub fn of(situation: &Situation, figure: &Figure) -> Self {
        let view = situation.view;
        let level = &view.level;
        let kind = view.kind(figure);
        let gun = gun_of(level, figure).ok().map(|(_, gun)| gun);
        let mates = situation.acting().filter(|mate| mate.spent == 0 && mate.id != figure.id);
        Self {
            ap: scaled(figure.ap, 6),
            speed: scaled(full_ap(level, figure) - 6, 2),
            points: scaled(figure.points, 50),
            toughness: scaled(toughness(level, figure, Cause::Shot) - 6, 4),
            spare_wounds: scaled(figure.wounds - 1, 2),
            melee: scaled(kind.melee, 3),
            has_gun: flag(gun.is_some()),
            gun_range: scaled(gun.map_or(0, |gun| gun.short), 10),
            gun_damage: scaled(gun.map_or(0, |gun| gun.damage.max() * gun.shots), 30),
            ordnance: rooted(ordnance(situation, figure) as f32 / 2.0),
            has_flamer: flag(figure.arms().any(|arm| level.catalogue.weapon(arm.id).is(WeaponTrait::Flame))),
            can_burn_a_nest: flag(!view.nests.is_empty() && view.is_burner(figure)),
            counters: scaled(figure.counters.len() as i32, 2),
            is_prize: flag(view.has_thing(figure) || view.is_quarry(figure.id) || view.is_ward(figure.id)),
            is_down: flag(figure.down),
            is_blip: flag(figure.blip),
            is_creature: flag(kind.is(KindTrait::Creature)),
            is_tech: flag(kind.is(KindTrait::Tech)),
            bursts: flag(kind.on_death.blast.is_some()),
            mates_to_move: rooted(mates.count() as f32 / 3.0),
        }
    }
}

/// How many more times it could throw or flame.
pub fn ordnance(situation: &Situation, figure: &Figure) -> i32 {
    let area = figure.arms().filter(|arm| situation.view.level.catalogue.weapon(arm.id).is_area());
    area.map(|arm| arm.uses.unwrap_or(4)).sum()
}
