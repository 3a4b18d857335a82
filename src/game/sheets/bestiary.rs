//! Every kind of figure and every weapon, straight from the catalogue.

use bevy::prelude::*;

use crate::content::{Catalogue, Kind, KindId, KindTrait, Quality, Side, Weapon, WeaponId, WeaponTrait};
use crate::game::ui::*;

use crate::game::words;

fn kind_trait(feature: KindTrait) -> &'static str {
    match feature {
        KindTrait::Tech => "+3 on tech tests",
        KindTrait::Leader => "+1 to initiative, and to nerve nearby",
        KindTrait::Creature => "fights for 1 AP, never panics, shot at +1",
        KindTrait::Machine => "needs no air, never panics",
        KindTrait::Airless => "lives in vacuum",
        KindTrait::Large => "too large for tunnels",
        KindTrait::Smash => "smashes doors",
        KindTrait::Fixed => "never moves",
    }
}

fn weapon_trait(feature: WeaponTrait) -> &'static str {
    match feature {
        WeaponTrait::Close => "fires with an enemy adjacent",
        WeaponTrait::Heavy => "heavy: not from a tunnel, and can breach any hull",
        WeaponTrait::Flame => "hits every square on its line",
        WeaponTrait::Thrown => "thrown",
        WeaponTrait::Gas => "lingers, and ignores armour",
        WeaponTrait::DestroysNests => "destroys nests",
        WeaponTrait::NeedsAir => "needs air",
        WeaponTrait::Natural => "part of a creature",
    }
}

pub(super) fn figures(catalogue: &Catalogue) -> El {
    let entry = |(&id, kind): (&KindId, &Kind)| {
        let side = if ["trooper", "tech", "leader"].contains(&id.as_str()) { Side::Team1 } else { Side::Defender };
        let figure = |(label, value): (&str, String)| {
            column()
                .centred()
                .with(text(value, 14.0).bold().one_line())
                .with(text(label, 11.0).colour(MUTED).one_line())
        };
        let numbers = [
            ("points", kind.points.to_string()),
            ("AP", kind.ap.unwrap_or(Quality::Average.action_points()).to_string()),
            ("tough", kind.toughness.to_string()),
            ("wounds", kind.wounds.to_string()),
            ("melee", format!("{:+}", kind.melee).replace('-', "−")),
            ("blow", kind.melee_damage.to_string()),
        ];
        let traits = kind
            .traits
            .iter()
            .map(|&feature| kind_trait(feature).to_owned())
            .chain(words::abilities(catalogue, kind))
            .collect::<Vec<_>>()
            .join("; ");
        let words = column()
            .grow()
            .gap(3.0)
            .with(text(catalogue.kind_title(id), 16.0).bold())
            .with_all((!kind.description.is_empty()).then(|| text(&kind.description, 12.5).colour(MUTED)));
        let head = row().gap(12.0).with(portrait(catalogue, id, None, side, 72.0)).with(words);
        card()
            .width(362.0)
            .gap(6.0)
            .with(head)
            .with(row().spread().with_all(numbers.map(figure)))
            .with(text(traits, 12.5).colour(AMBER))
    };
    let mut kinds: Vec<_> = catalogue.kinds.iter().collect();
    kinds.sort_by_key(|(_, kind)| (!kind.is(KindTrait::Creature), !kind.is(KindTrait::Machine), kind.points));
    row()
        .stretched()
        .wrapping()
        .gap(10.0)
        .scrolling()
        .style(|node| node.align_content = AlignContent::Start)
        .with_all(kinds.into_iter().map(entry))
}

pub(super) fn weapons(catalogue: &Catalogue) -> El {
    let line = |name: El, cells: [El; 6], notes: El| {
        let cells = cells.map(|cell| row().width(84.0).centred().with(cell.one_line()));
        row()
            .rigid()
            .pad(10.0, 9.0)
            .edge(LINE, UiRect::bottom(px(1)))
            .with(row().width(130.0).with(name))
            .with_all(cells)
            .with(column().grow().pad(16.0, 0.0).with(notes))
    };
    let entry = |(id, weapon): (&WeaponId, &Weapon)| {
        let some = |number: Option<i32>| number.map_or("–".into(), |number| number.to_string());
        let range = format!("{} / {}", weapon.short, weapon.long);
        let cells = [
            weapon.points.to_string(),
            weapon.damage.to_string(),
            range,
            some(Some(weapon.shots).filter(|&shots| shots > 1)),
            some(weapon.radius),
            some(weapon.uses),
        ];
        let traits = weapon
            .traits
            .iter()
            .map(|&feature| weapon_trait(feature).to_owned())
            .chain(words::on_hit(weapon))
            .chain(Some(weapon.description.clone()).filter(|words| !words.is_empty()))
            .collect::<Vec<_>>()
            .join("; ");
        line(
            text(catalogue.weapon_title(*id), 15.0).bold(),
            cells.map(|cell| text(cell, 14.0)),
            text(traits, 13.0).colour(AMBER),
        )
    };
    let mut weapons: Vec<_> = catalogue.weapons.iter().collect();
    weapons.sort_by_key(|(_, weapon)| (weapon.is(WeaponTrait::Thrown), weapon.points));
    let head = line(note("Weapon"), ["Points", "To wound", "Short / long", "Burst", "Radius", "Uses"].map(note), row());
    let prices: Vec<_> =
        catalogue.armour.iter().enumerate().skip(1).map(|(value, points)| format!("+{value} for {points}")).collect();
    let armour = note(format!("Armour, or a spacesuit that is worn, adds to toughness: {} points.", prices.join(", ")));
    column()
        .scrolling()
        .with(head)
        .with_all(weapons.into_iter().map(entry))
        .with(column().rigid().pad(10.0, 12.0).with(armour))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_shipped_kind_is_described() {
        assert!(super::Catalogue::shipped().kinds.values().all(|kind| !kind.description.is_empty()));
    }
}
