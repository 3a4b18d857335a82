//! Every kind of figure and every weapon, straight from the catalogue.

use bevy::prelude::*;

use crate::content::{Catalogue, Kind, KindId, KindTrait, Quality, Side, Weapon, WeaponId, WeaponTrait};
use crate::game::ui::*;
use crate::game::words;

fn kind_trait(feature: KindTrait) -> String {
    match feature {
        KindTrait::Tech => say!(bestiary_kind_tech),
        KindTrait::Leader => say!(bestiary_kind_leader),
        KindTrait::Creature => say!(bestiary_kind_creature),
        KindTrait::Machine => say!(bestiary_kind_machine),
        KindTrait::Airless => say!(bestiary_kind_airless),
        KindTrait::Large => say!(bestiary_kind_large),
        KindTrait::Smash => say!(bestiary_kind_smash),
        KindTrait::Fixed => say!(bestiary_kind_fixed),
    }
}

fn weapon_trait(feature: WeaponTrait) -> String {
    match feature {
        WeaponTrait::Close => say!(bestiary_weapon_close),
        WeaponTrait::Heavy => say!(bestiary_weapon_heavy),
        WeaponTrait::Flame => say!(bestiary_weapon_flame),
        WeaponTrait::Thrown => say!(bestiary_weapon_thrown),
        WeaponTrait::Gas => say!(bestiary_weapon_gas),
        WeaponTrait::DestroysNests => say!(bestiary_weapon_destroys_nests),
        WeaponTrait::NeedsAir => say!(bestiary_weapon_needs_air),
        WeaponTrait::Natural => say!(bestiary_weapon_natural),
    }
}

pub(super) fn figures(catalogue: &Catalogue) -> El {
    let mut kinds: Vec<_> = catalogue.kinds.iter().collect();
    kinds.sort_by_key(|(_, kind)| (!kind.is(KindTrait::Creature), !kind.is(KindTrait::Machine), kind.points));
    card_grid(kinds.into_iter().map(|(&id, kind)| kind_card(catalogue, id, kind))).gap(10.0)
}

fn kind_card(catalogue: &Catalogue, id: KindId, kind: &Kind) -> El {
    let side = if ["trooper", "tech", "leader"].contains(&id.as_str()) { Side::Team1 } else { Side::Defender };
    let about = column()
        .grow()
        .gap(3.0)
        .with(text(words::kind_title(catalogue, id), 16.0).bold())
        .with_all((!kind.description.is_empty()).then(|| text(&kind.description, 12.5).colour(MUTED)));
    let head = row().gap(12.0).with(portrait(catalogue, id, None, side, 72.0)).with(about);
    let numbers = row().spread().with_all([
        number_over(say!(bestiary_points), kind.points),
        number_over(say!(bestiary_ap), kind.ap.unwrap_or(Quality::Average.action_points())),
        number_over(say!(bestiary_toughness), kind.toughness),
        number_over(say!(bestiary_wounds), kind.wounds),
        number_over(say!(bestiary_melee), words::signed(kind.melee)),
        number_over(say!(bestiary_melee_damage), kind.melee_damage),
    ]);
    let mut traits: Vec<_> = kind.traits.iter().copied().map(kind_trait).collect();
    traits.extend(words::abilities(catalogue, kind));
    card().width(362.0).gap(6.0).with(head).with(numbers).with(text(traits.join("; "), 12.5).colour(AMBER))
}

fn number_over(label: String, value: impl ToString) -> El {
    let value = text(value.to_string(), 14.0).bold().one_line();
    column().centred().with(value).with(text(label, 11.0).colour(MUTED).one_line())
}

pub(super) fn weapons(catalogue: &Catalogue) -> El {
    let columns = [
        say!(armoury_points),
        say!(armoury_damage),
        say!(armoury_range),
        say!(armoury_burst),
        say!(armoury_radius),
        say!(armoury_uses),
    ];
    let mut weapons: Vec<_> = catalogue.weapons.iter().collect();
    weapons.sort_by_key(|(_, weapon)| (weapon.is(WeaponTrait::Thrown), weapon.points));
    let armour = catalogue.armour.iter().enumerate().skip(1);
    let prices: Vec<_> = armour.map(|(value, points)| say!(armoury_armour_price, value, points)).collect();
    column()
        .scrolling()
        .with(line(note(say!(armoury_weapon)), columns.map(note), row()))
        .with_all(weapons.into_iter().map(|(&id, weapon)| weapon_line(catalogue, id, weapon)))
        .with(column().rigid().pad(10.0, 12.0).with(note(say!(armoury_armour, prices = prices.join(", ")))))
}

fn line(name: El, cells: [El; 6], notes: El) -> El {
    let cells = cells.map(|cell| row().width(84.0).centred().with(cell.one_line()));
    row()
        .rigid()
        .pad(10.0, 9.0)
        .edge(LINE, UiRect::bottom(px(1)))
        .with(row().width(130.0).with(name))
        .with_all(cells)
        .with(column().grow().pad(16.0, 0.0).with(notes))
}

fn weapon_line(catalogue: &Catalogue, id: WeaponId, weapon: &Weapon) -> El {
    let or_dash = |number: Option<i32>| number.map_or("–".into(), |number| number.to_string());
    let cells = [
        weapon.points.to_string(),
        weapon.damage.to_string(),
        format!("{} / {}", weapon.short, weapon.long),
        or_dash((weapon.shots > 1).then_some(weapon.shots)),
        or_dash(weapon.radius),
        or_dash(weapon.uses),
    ];
    let mut notes: Vec<_> = weapon.traits.iter().copied().map(weapon_trait).collect();
    notes.extend(words::on_hit(weapon));
    if !weapon.description.is_empty() {
        notes.push(weapon.description.clone());
    }
    let name = text(words::weapon_title(catalogue, id), 15.0).bold();
    line(name, cells.map(|cell| text(cell, 14.0)), text(notes.join("; "), 13.0).colour(AMBER))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_shipped_kind_is_described() {
        assert!(super::Catalogue::shipped().kinds.values().all(|kind| !kind.description.is_empty()));
    }
}
