//! The panel for one figure. One who has been aboard before keeps its role and quality, and cannot be sent away.

use bevy::prelude::*;
use strum::VariantArray;

use super::weapon_table::remark;
use super::{FIGURE_NAME_FIELD, Outfit, shop};
use crate::content::{Kind, KindTrait, Level, Name, Quality, Recruit, title as capitalised};
use crate::game::ui::*;

const MOST_GEAR: usize = 6;

pub fn layout(level: &Level, figure: &Recruit, typing: &Typing) -> El {
    let catalogue = &level.catalogue;
    let changed = |change: &dyn Fn(&mut Recruit)| {
        let mut figure = figure.clone();
        change(&mut figure);
        Outfit::Change(figure)
    };
    let kind = catalogue.kind(figure.kind);
    let guns = shop::weapons(catalogue, false).into_iter().map(Some).collect::<Vec<_>>();
    let values: Vec<_> = (0..catalogue.armour.len() as i32).collect();
    let priced =
        |label: &str, points: i32| format!("{label} · {points} point{}", if points.abs() == 1 { "" } else { "s" });
    let protection = |value: i32| catalogue.armour.get(value as usize).copied().unwrap_or(0);
    let worth = |value: i32| if value == 0 { "None".into() } else { format!("+{value} toughness") };
    let weapon = figure.weapon.map(|id| catalogue.weapon(id));
    let profile = weapon.map(|weapon| {
        let traits: String =
            weapon.traits.iter().filter_map(|&name| remark(name)).map(|words| format!(". {words}")).collect();
        let burst = if weapon.shots > 1 { format!(", bursts of {}", weapon.shots) } else { String::new() };
        format!("{} to wound, short range {}, long {}{burst}{traits}", weapon.damage, weapon.short, weapon.long)
    });
    let gear = shop::weapons(catalogue, true).into_iter().map(|id| {
        let carried = figure.gear.iter().filter(|&&held| held == id).count();
        stepper(
            &format!("{} each", priced(&catalogue.weapon_title(id), catalogue.weapon(id).points)),
            carried.to_string(),
            |by| {
                changed(&|figure| match figure.gear.iter().position(|&held| held == id) {
                    _ if by > 0 => figure.gear.extend((figure.gear.len() < MOST_GEAR).then_some(id)),
                    Some(index) => {
                        figure.gear.remove(index);
                    }
                    None => {}
                })
            },
        )
    });
    let settled = figure.crew.map(|_| "One of the crew already: only the name and the kit can change");
    let aside = |words: String| text(words, 12.0).colour(FAINT.mix(&MUTED, 0.5));
    let rows = [
        row().with(note("Name").grow()).with(text_field(
            FIGURE_NAME_FIELD,
            figure.name.map_or("", Name::as_str),
            "chosen at random",
            typing,
        )),
        stepper(&priced("Role", kind.points), catalogue.kind_title(figure.kind), |by| {
            changed(&|figure| figure.kind = cycled(&shop::kinds(catalogue), figure.kind, by))
        })
        .off(settled),
        stepper(
            &priced("Quality", catalogue.qualities.get(&figure.quality).copied().unwrap_or(0)),
            capitalised(figure.quality.into()),
            |by| changed(&|figure| figure.quality = cycled(Quality::VARIANTS, figure.quality, by)),
        )
        .off(settled),
        aside(format!(
            "{} AP, {:+} to shooting, melee and nerve. {}",
            figure.quality.action_points(),
            figure.quality.bonus(),
            talent(kind)
        )),
        stepper(
            &priced("Weapon", weapon.map_or(0, |weapon| weapon.points)),
            figure.weapon.map_or("None".into(), |id| catalogue.weapon_title(id)),
            |by| changed(&|figure| figure.weapon = cycled(&guns, figure.weapon, by)),
        ),
        row()
            .gap(8.0)
            .with(column().grow().with(aside(profile.unwrap_or_default())))
            .with(chip("Compare", Outfit::Compare(true)).height(24.0)),
        stepper(&priced("Armour", protection(figure.armour)), worth(figure.armour), |by| {
            changed(&|figure| figure.armour = cycled(&values, figure.armour, by))
        }),
        stepper(&priced("Spacesuit", protection(figure.suit)), worth(figure.suit), |by| {
            changed(&|figure| figure.suit = cycled(&values, figure.suit, by))
        }),
        aside("A worn suit gives air. Its toughness replaces lesser armour, and does not add.".into()),
    ];
    card().rigid().gap(6.0).with_all(rows).with_all(gear).with(
        row()
            .gap(6.0)
            .with(chip("Move to the next squad", Outfit::Shift).grow())
            .with(chip("Dismiss", Outfit::Remove).grow().off(settled)),
    )
}

fn talent(kind: &Kind) -> &'static str {
    match (kind.is(KindTrait::Leader), kind.is(KindTrait::Tech)) {
        (true, _) => "Helps initiative and nerve.",
        (_, true) => "+3 to tech tests; welds doors.",
        _ => "",
    }
}
