//! The panel of the level's keys.

use std::fmt::Display;

use strum::VariantArray;

use super::actions::EditorAction;
use super::document::Document;
use super::{BRIEFING_FIELD, LEVEL_NAME_FIELD};
use crate::content::{Atmosphere, Defence, Dice, HULLS, Scenario, Setting, title as capitalised};
use crate::game::ui::*;

const HATCHES: [Dice; 5] = [Dice::new(1, 3), Dice::new(1, 4), Dice::D6, Dice::new(1, 8), Dice::new(2, 6)];

fn named<T: Display + PartialEq + Copy>(label: &str, key: &'static str, options: &[T], current: T) -> El {
    let step = |by| EditorAction::Set(key, Some(format!("\"{}\"", cycled(options, current, by))));
    small_stepper(label, capitalised(&current.to_string()), step)
}

fn number(label: &str, key: &'static str, current: i32, step: i32, [least, most]: [i32; 2]) -> El {
    small_stepper(label, current.to_string(), |by| {
        EditorAction::Set(key, Some((current + step * by).clamp(least, most).to_string()))
    })
}

/// A key that means nothing in this scenario is left out, unless the file sets it.
pub fn layout(document: &Document, typing: &Typing) -> El {
    let (level, given) = (&document.level, |key| document.draft().get(key));
    let (is_cold, is_last_stand) = (level.scenario == Scenario::Cold, level.scenario == Scenario::LastStand);
    let twentieths = (level.defender_ratio * 20.0).round();
    let ratio = |by| {
        EditorAction::Set(
            "defender_ratio",
            Some(format!("{:?}", (twentieths + f64::from(by)).clamp(0.0, 100.0) / 20.0)),
        )
    };
    let hull =
        |by| EditorAction::Set("hull_toughness", cycled(&HULLS, level.hull_toughness, by).map(|hull| hull.to_string()));
    let rescue = |_| EditorAction::Set("rescue", (!level.rescue).then(|| "true".into()));
    let difficulty = |by: i32| {
        EditorAction::Set(
            "difficulty",
            Some((level.difficulty.unwrap_or(0) + by).min(10))
                .filter(|&rating| rating > 0)
                .map(|rating| rating.to_string()),
        )
    };
    let rows = [
        (true, named("Scenario", "scenario", Scenario::VARIANTS, level.scenario)),
        (true, number("Teams", "teams", level.teams as i32, 1, [1, 4])),
        (true, number("Team points", "team_points", level.team_points, 25, [25, 5000])),
        (!is_cold, named("Defence", "defence", Defence::VARIANTS, level.defence)),
        (!is_cold, small_stepper("Defenders", format!("{:.0}%", 100.0 * level.defender_ratio), ratio)),
        (!is_cold || level.nests > 0, number("Nests", "nests", level.nests as i32, 1, [0, 100])),
        (level.nests > 0, named("Nests hatch", "nest_dice", &HATCHES, level.nest_dice)),
        (true, number("Counters", "counters", level.counters as i32, 1, [0, 200])),
        (true, named("Atmosphere", "atmosphere", Atmosphere::VARIANTS, level.atmosphere)),
        (
            true,
            small_stepper(
                "Hull toughness",
                level.hull_toughness.map_or("No breaches".into(), |hull| hull.to_string()),
                hull,
            ),
        ),
        (true, number("Rounds", "rounds", level.rounds, 1, [1, 1000])),
        (is_last_stand || level.rescue, small_stepper("Rescue", if level.rescue { "Yes" } else { "No" }, rescue)),
        (
            true,
            small_stepper(
                "Difficulty",
                level.difficulty.map_or("Not set".into(), |rating| rating.to_string()),
                difficulty,
            ),
        ),
        (
            true,
            small_stepper("Fate Points", if level.fate { "On" } else { "Off" }, |_| {
                EditorAction::Set("fate", (!level.fate).then(|| "true".into()))
            }),
        ),
        (true, named("Setting", "setting", Setting::VARIANTS, level.setting)),
    ];
    column()
        .gap(4.0)
        .scrolling()
        .with_all([
            heading("Level"),
            text_area(LEVEL_NAME_FIELD, &given("name").unwrap_or_default(), "Its name", typing),
            text_area(BRIEFING_FIELD, &given("briefing").unwrap_or_default(), "Its briefing", typing),
        ])
        .with_all(rows.into_iter().filter(|(applies, _)| *applies).map(|(_, row)| row))
}
