//! The team builder's table of weapons. A click on a row arms the selected figure with it.

use bevy::prelude::*;

use super::action::Outfit;
use super::shop;
use crate::content::{Catalogue, Level, Recruit, WeaponId, WeaponTrait};
use crate::game::ui::*;
use crate::game::words::{kind_name, percent as chance, weapon_title};

fn line(name: El, cells: [El; 6], last: El) -> El {
    let cells = cells.map(|cell| row().centred().width(72.0).with(cell.one_line()));
    row()
        .pad(10.0, 0.0)
        .height(32.0)
        .with(row().width(150.0).with(name))
        .with_all(cells)
        .with(column().grow().with(last))
}

pub fn layout(level: &Level, figure: &Recruit) -> El {
    let catalogue = &level.catalogue;
    let foe = level.defenders.iter().max_by_key(|line| line.weight).map_or(figure.kind, |line| line.kind);
    let toughness = catalogue.kind(foe).toughness;
    let columns = [
        say!(weapon_table_points),
        say!(weapon_table_damage),
        say!(weapon_table_short),
        say!(weapon_table_long),
        say!(weapon_table_burst),
        say!(weapon_table_wounds),
    ];
    let head = line(note(""), columns.map(note), note(""));
    let rows = shop::guns(catalogue).into_iter().map(|id| {
        let arm = Outfit::Change(Recruit { weapon: Some(id), ..figure.clone() });
        weapon_line(catalogue, id, toughness).on(arm).when(figure.weapon == Some(id), chosen)
    });
    let rows = column().gap(3.0).scrolling().style(|node| node.max_height = px(420)).with_all(rows);
    let key = note(say!(weapon_table_key, kind = kind_name(catalogue, foe), toughness));
    let done = primary(say!(weapon_table_done), Outfit::Compare(false)).key(KeyCode::Escape);
    dialog(say!(weapon_table_title), 1020.0, [head, rows, row().spread().with(key).with(done)])
}

/// With its chance of wounding a target of this toughness.
fn weapon_line(catalogue: &Catalogue, id: WeaponId, toughness: i32) -> El {
    let weapon = catalogue.weapon(id);
    let cells = [
        weapon.points.to_string(),
        weapon.damage.to_string(),
        weapon.short.to_string(),
        weapon.long.to_string(),
        if weapon.shots > 1 { weapon.shots.to_string() } else { "–".into() },
        chance(weapon.damage.chance_of_at_least(toughness)),
    ];
    let mut remarks = Vec::new();
    if let Some(uses) = weapon.uses {
        remarks.push(say!(weapon_table_uses, uses));
    }
    if let Some(radius) = weapon.radius {
        remarks.push(say!(weapon_table_blast, radius));
    }
    remarks.extend(weapon.traits.iter().copied().filter_map(remark));
    let name = text(weapon_title(catalogue, id), 14.0).bold().one_line();
    line(name, cells.map(|cell| text(cell, 14.0)), note(remarks.join(". "))).round(6.0).fill(CARD)
}

pub fn remark(feature: WeaponTrait) -> Option<String> {
    match feature {
        WeaponTrait::Close => Some(say!(weapon_table_close)),
        WeaponTrait::Heavy => Some(say!(weapon_table_heavy)),
        WeaponTrait::Flame => Some(say!(weapon_table_flame)),
        WeaponTrait::DestroysNests => Some(say!(weapon_table_destroys_nests)),
        WeaponTrait::NeedsAir => Some(say!(weapon_table_needs_air)),
        WeaponTrait::Thrown | WeaponTrait::Gas | WeaponTrait::Natural => None,
    }
}
