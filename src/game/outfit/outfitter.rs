//! The panel for one figure. One who has been aboard before keeps its role and quality, and cannot be sent away.

use bevy::prelude::*;
use strum::VariantArray;

use super::action::Outfit;
use super::shop;
use super::weapon_table::remark;
use crate::battle::wares::MOST_GEAR;
use crate::content::{Catalogue, KindTrait, Level, Name, Quality, Recruit, Weapon, WeaponId};
use crate::game::ui::*;
use crate::game::words::{kind_title, quality_name, weapon_title};

pub(super) const FIGURE_NAME_FIELD: TextField = TextField::text("figure", 24);

pub fn layout(level: &Level, figure: &Recruit, typing: &Typing) -> El {
    let catalogue = &level.catalogue;
    let name = figure.name.map_or("", Name::as_str);
    let name_field = text_field(FIGURE_NAME_FIELD, name, say!(outfit_random_name), typing);
    let settled = figure.crew.is_some().then(|| say!(outfit_one_of_the_crew));
    let settled = settled.as_deref();
    let gear = shop::thrown_weapons(catalogue).into_iter().map(|id| gear_stepper(catalogue, figure, id));
    let foot = row()
        .gap(6.0)
        .with(chip(say!(outfit_next_squad), Outfit::Shift).grow())
        .with(chip(say!(outfit_dismiss), Outfit::Remove).grow().off(settled));
    card()
        .rigid()
        .gap(6.0)
        .with(row().with(note(say!(outfit_name)).grow()).with(name_field))
        .with(role_stepper(catalogue, figure).off(settled))
        .with(quality_stepper(catalogue, figure).off(settled))
        .with(aside(talents(catalogue, figure)))
        .with_all(weapon_rows(catalogue, figure))
        .with_all(protection_rows(catalogue, figure))
        .with_all(gear)
        .with(foot)
}

fn aside(words: String) -> El {
    text(words, 12.0).colour(FAINT.mix(&MUTED, 0.5))
}

fn role_stepper(catalogue: &Catalogue, figure: &Recruit) -> El {
    let label = say!(outfit_priced, item = say!(outfit_role), points = catalogue.kind(figure.kind).points);
    let kinds = shop::kinds(catalogue);
    stepper(label, kind_title(catalogue, figure.kind), |by| {
        Outfit::Change(Recruit { kind: cycled(&kinds, figure.kind, by), ..figure.clone() })
    })
}

fn quality_stepper(catalogue: &Catalogue, figure: &Recruit) -> El {
    let points = catalogue.qualities.get(&figure.quality).copied().unwrap_or(0);
    stepper(say!(outfit_priced, item = say!(outfit_quality), points), quality_name(figure.quality), |by| {
        Outfit::Change(Recruit { quality: cycled(Quality::VARIANTS, figure.quality, by), ..figure.clone() })
    })
}

/// What its quality and its role give it.
fn talents(catalogue: &Catalogue, figure: &Recruit) -> String {
    let bonus = format!("{:+}", figure.quality.bonus());
    let of_quality = say!(outfit_quality_gives, ap = figure.quality.action_points(), bonus);
    let kind = catalogue.kind(figure.kind);
    if kind.is(KindTrait::Leader) {
        format!("{of_quality} {}", say!(outfit_leader_gives))
    } else if kind.is(KindTrait::Tech) {
        format!("{of_quality} {}", say!(outfit_tech_gives))
    } else {
        of_quality
    }
}

fn weapon_rows(catalogue: &Catalogue, figure: &Recruit) -> [El; 2] {
    let guns: Vec<_> = shop::guns(catalogue).into_iter().map(Some).collect();
    let weapon = figure.weapon.map(|id| catalogue.weapon(id));
    let label = say!(outfit_priced, item = say!(outfit_weapon), points = weapon.map_or(0, |weapon| weapon.points));
    let name = figure.weapon.map_or_else(|| say!(outfit_no_weapon), |id| weapon_title(catalogue, id));
    let picker = stepper(label, name, |by| {
        Outfit::Change(Recruit { weapon: cycled(&guns, figure.weapon, by), ..figure.clone() })
    });
    let profile = column().grow().with(aside(weapon.map(weapon_profile).unwrap_or_default()));
    let compare = chip(say!(outfit_compare), Outfit::Compare(true)).height(24.0);
    [picker, row().gap(8.0).with(profile).with(compare)]
}

fn weapon_profile(weapon: &Weapon) -> String {
    let &Weapon { short, long, shots, .. } = weapon;
    let damage = weapon.damage.to_string();
    let numbers = if shots > 1 {
        say!(outfit_weapon_profile_with_bursts, damage, short, long, shots)
    } else {
        say!(outfit_weapon_profile, damage, short, long)
    };
    let mut sentences = vec![numbers];
    sentences.extend(weapon.traits.iter().copied().filter_map(remark));
    sentences.join(". ")
}

fn protection_rows(catalogue: &Catalogue, figure: &Recruit) -> [El; 3] {
    let armour = protection_stepper(catalogue, say!(outfit_armour), figure.armour, |armour| Recruit {
        armour,
        ..figure.clone()
    });
    let suit = protection_stepper(catalogue, say!(outfit_suit), figure.suit, |suit| Recruit { suit, ..figure.clone() });
    [armour, suit, aside(say!(outfit_suit_gives))]
}

/// Armour and spacesuits have the same values and prices. `wearing` gives the figure with another value.
fn protection_stepper(catalogue: &Catalogue, item: String, value: i32, wearing: impl Fn(i32) -> Recruit) -> El {
    let values: Vec<_> = (0..catalogue.armour.len() as i32).collect();
    let points = catalogue.armour.get(value as usize).copied().unwrap_or(0);
    let shown = if value == 0 { say!(outfit_no_protection) } else { say!(outfit_protection, value) };
    stepper(say!(outfit_priced, item, points), shown, |by| Outfit::Change(wearing(cycled(&values, value, by))))
}

fn gear_stepper(catalogue: &Catalogue, figure: &Recruit, id: WeaponId) -> El {
    let label = say!(outfit_priced_each, item = weapon_title(catalogue, id), points = catalogue.weapon(id).points);
    let carried = figure.gear.iter().filter(|&&held| held == id).count();
    stepper(label, carried.to_string(), |by| {
        let mut changed = figure.clone();
        if by > 0 {
            if changed.gear.len() < MOST_GEAR {
                changed.gear.push(id);
            }
        } else if let Some(index) = changed.gear.iter().position(|&held| held == id) {
            changed.gear.remove(index);
        }
        Outfit::Change(changed)
    })
}
