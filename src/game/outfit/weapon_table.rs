//! The team builder's table of weapons. A click on a row arms the selected figure with it.

use bevy::prelude::*;

use super::{Outfit, shop};
use crate::content::{Level, Recruit, WeaponTrait};
use crate::game::ui::*;
use crate::game::words::{count, percent as chance};

const COLUMNS: [&str; 6] = ["Points", "Damage", "Short", "Long", "Burst", "Wounds"];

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
    let rows = shop::weapons(catalogue, false).into_iter().map(|id| {
        let weapon = catalogue.weapon(id);
        let cells = [
            weapon.points.to_string(),
            weapon.damage.to_string(),
            weapon.short.to_string(),
            weapon.long.to_string(),
            if weapon.shots > 1 { weapon.shots.to_string() } else { "–".into() },
            chance(weapon.damage.chance_of_at_least(toughness)),
        ];
        let uses = weapon.uses.map(|uses| count(uses as usize, "use"));
        let remarks: Vec<_> = uses
            .into_iter()
            .chain(weapon.radius.map(|radius| format!("Blast of radius {radius}")))
            .chain(weapon.traits.iter().filter_map(|&quirk| remark(quirk)).map(String::from))
            .collect();
        line(
            text(catalogue.weapon_title(id), 14.0).bold().one_line(),
            cells.map(|cell| text(cell, 14.0)),
            note(remarks.join(". ")),
        )
        .round(6.0)
        .fill(CARD)
        .on(Outfit::Change(Recruit { weapon: Some(id), ..figure.clone() }))
        .when(figure.weapon == Some(id), chosen)
    });
    let rows = column().gap(3.0).scrolling().style(|node| node.max_height = px(420)).with_all(rows);
    let key = format!(
        "Wounds: the chance that a hit wounds an unarmoured {}, of toughness {toughness}. Within short range a shot is at +1.",
        catalogue.kind_name(foe)
    );
    let done = primary("Done", Outfit::Compare(false)).key(KeyCode::Escape);
    dialog(
        "Weapons",
        1020.0,
        [line(note(""), COLUMNS.map(note), note("")), rows, row().spread().with(note(key)).with(done)],
    )
}

pub fn remark(quirk: WeaponTrait) -> Option<&'static str> {
    match quirk {
        WeaponTrait::Close => Some("Fires with an enemy adjacent"),
        WeaponTrait::Heavy => Some("Not from tunnels"),
        WeaponTrait::Flame => Some("Hits a whole line"),
        WeaponTrait::DestroysNests => Some("Burns nests"),
        WeaponTrait::NeedsAir => Some("Needs air"),
        WeaponTrait::Thrown | WeaponTrait::Gas | WeaponTrait::Natural => None,
    }
}
