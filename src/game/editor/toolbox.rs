//! The panel of tools, and the settings of the one in hand.

use bevy::prelude::*;
use strum::VariantArray;

use super::actions::EditorAction;
use super::tools::{GOALS, Tool, ToolSettings};
use super::{MESSAGE_FIELD, OBJECTIVE_NAME_FIELD};
use crate::content::{Goal, Level, Quality, Side, title as capitalised};
use crate::game::ui::*;
use crate::game::words::{goal, side_name};

/// A tool, its name, picture and key, and how it is used.
type ToolButton = (Tool, &'static str, &'static str, (KeyCode, &'static str), &'static str);

const BUILD: [ToolButton; 3] = [
    (
        Tool::Room,
        "Room",
        "icons/room",
        (KeyCode::KeyR, "R"),
        "Drag from corner to corner. Start on a wall to share it.",
    ),
    (
        Tool::Corridor,
        "Corridor",
        "icons/corridor",
        (KeyCode::KeyC, "C"),
        "Drag from inside one room to inside another. It gets its walls and doors.",
    ),
    (
        Tool::Erase,
        "Erase",
        "icons/erase",
        (KeyCode::KeyX, "X"),
        "Click, or drag a box. It removes what stands there or, with nothing there, the squares.",
    ),
];
const PAINT: [ToolButton; 9] = [
    (Tool::Letter('#'), "Wall", "tiles/wall", (KeyCode::Digit1, "1"), "Click or drag."),
    (
        Tool::Letter('.'),
        "Floor",
        "tiles/floor-0",
        (KeyCode::Digit2, "2"),
        "Click or drag. It also clears a site or a crate.",
    ),
    (Tool::Letter('+'), "Door", "props/door-leaf", (KeyCode::Digit3, "3"), "One square of a wall, or two that touch."),
    (
        Tool::Letter('~'),
        "Tunnel",
        "tiles/tunnel",
        (KeyCode::Digit4, "4"),
        "Drag it one square wide: it brings its own walls. Large figures cannot enter.",
    ),
    (Tool::Letter('x'), "Crate", "props/crate", (KeyCode::Digit5, "5"), "Cover, which nobody can walk through."),
    (
        Tool::Letter('E'),
        "Entry",
        "tiles/entry",
        (KeyCode::Digit6, "6"),
        "Where a team boards. Squares that touch are one entry.",
    ),
    (Tool::Letter('N'), "Nest", "props/nest", (KeyCode::Digit7, "7"), "A site. Spare sites vary the battle."),
    (Tool::Letter('$'), "Counter", "props/counter", (KeyCode::Digit8, "8"), "A site for salvage of random value."),
    (
        Tool::Letter('B'),
        "Defender",
        "props/blip",
        (KeyCode::Digit9, "9"),
        "A site. Defenders start here, and in the same room.",
    ),
];
const PLACE: [ToolButton; 7] = [
    (Tool::Figure, "Figure", "icons/squad", (KeyCode::KeyF, "F"), "Click where it stands."),
    (
        Tool::Objective,
        "Objective",
        "icons/objective",
        (KeyCode::KeyO, "O"),
        "Click the figure, square or entry. Objectives replace the scenario's own victory.",
    ),
    (
        Tool::Message,
        "Message",
        "icons/message",
        (KeyCode::KeyM, "M"),
        "Type it, then click the room whose first visitor hears it.",
    ),
    (
        Tool::DoorState,
        "Door state",
        "icons/door",
        (KeyCode::KeyK, "K"),
        "Click a door: closed, open, welded, sealed, locked.",
    ),
    (
        Tool::TeamEntry,
        "Team entry",
        "icons/leave",
        (KeyCode::KeyT, "T"),
        "Click an entry to give it to a team, and again for the next.",
    ),
    (Tool::Vacuum, "Vacuum", "icons/air", (KeyCode::KeyV, "V"), "Click a room to let its air out, or back in."),
    (
        Tool::SetCounter,
        "Prize",
        "icons/counter",
        (KeyCode::KeyP, "P"),
        "Click to lay a counter of a set value, face up.",
    ),
];

pub fn layout(kit: &ToolSettings, level: &Level, typing: &Typing) -> El {
    let tile = |&(tool, name, art, (key, key_name), usage): &ToolButton| {
        let face = row().when(tool == Tool::Letter('#'), |frame| frame.border(MUTED)).with(picture(art, 22.0));
        let tile = column().centred().gap(1.0).size(72.0, 44.0).round(6.0).fill(CARD).border(LINE);
        let tile = tile.on(take(kit, |kit| kit.tool = tool)).key(key).hint(usage).when(tool == kit.tool, chosen);
        tile.with(face).with(text(name, 11.0).one_line()).with(text(key_name, 10.0).colour(MUTED).at(4.0, 1.0))
    };
    let group = |entries: &[ToolButton]| row().wrapping().gap(4.0).rigid().with_all(entries.iter().map(tile));
    let held = BUILD.iter().chain(&PAINT).chain(&PLACE).find(|entry| entry.0 == kit.tool);
    let usage = held.map(|&(_, name, .., usage)| column().rigid().gap(3.0).with(heading(name)).with(note(usage)));
    let settings = column().gap(4.0).rigid().with_all(settings(kit, level, typing));
    column().gap(9.0).scrolling().with_all([group(&BUILD), group(&PAINT), group(&PLACE)]).with_all(usage).with(settings)
}

fn take(kit: &ToolSettings, change: impl FnOnce(&mut ToolSettings)) -> EditorAction {
    let mut kit = Box::new(kit.clone());
    change(&mut kit);
    EditorAction::Take(kit)
}

fn settings(kit: &ToolSettings, level: &Level, typing: &Typing) -> Vec<El> {
    let setting = |label: &str, value: &dyn ToString, step: &dyn Fn(&mut ToolSettings, i32)| {
        small_stepper(label, capitalised(&value.to_string()), |by| take(kit, |kit| step(kit, by)))
    };
    let (catalogue, recruit) = (&level.catalogue, &kit.recruit);
    match kit.tool {
        Tool::Figure => {
            let (sides, kinds): (Vec<Side>, Vec<_>) =
                (level.sides().collect(), catalogue.kinds.keys().copied().collect());
            let weapons: Vec<_> = [None].into_iter().chain(catalogue.weapons.keys().copied().map(Some)).collect();
            let weapon = recruit.weapon.map_or("none", |weapon| weapon.as_str());
            let armours = catalogue.armour.len().max(1) as i32;
            vec![
                setting("Side", &side_name(level, kit.side), &|kit, by| kit.side = cycled(&sides, kit.side, by)),
                setting("Kind", &recruit.kind, &|kit, by| kit.recruit.kind = cycled(&kinds, recruit.kind, by)),
                setting("Weapon", &weapon, &|kit, by| kit.recruit.weapon = cycled(&weapons, recruit.weapon, by)),
                setting("Quality", &recruit.quality, &|kit, by| kit.recruit.quality = cycled(Quality::VARIANTS, recruit.quality, by)),
                setting("Armour", &recruit.armour, &|kit, by| kit.recruit.armour = (recruit.armour + by).rem_euclid(armours)),
                setting("Side has", &if kit.is_extra { "others too" } else { "only these" }, &|kit, _| kit.is_extra ^= true)
                    .hint("Whether the figure's side still gets its bought or generated force, besides the figures that you place"),
            ]
        }
        Tool::SetCounter => {
            vec![setting("Value", &kit.value, &|kit, by| kit.value = (kit.value + 5 * by).clamp(5, 200))]
        }
        Tool::Message => vec![text_area(MESSAGE_FIELD, &kit.message, "What is said", typing)],
        Tool::Objective => {
            let mut rows = vec![setting("Kind", &kit.goal, &|kit, by| kit.goal = cycled(&GOALS, kit.goal, by))];
            if kit.goal == "escape" {
                rows.push(setting("Survivors", &kit.survivors, &|kit, by| kit.survivors = (kit.survivors + by).max(1)));
            }
            rows.push(text_area(OBJECTIVE_NAME_FIELD, &kit.name, "Its name, such as: the bridge", typing));
            rows.extend(level.objectives.iter().enumerate().map(|(index, objective)| {
                let raise = (index > 0).then(|| {
                    chip("↑", EditorAction::RaiseObjective(index))
                        .height(22.0)
                        .rigid()
                        .hint("The AI takes them in order")
                });
                let remove = chip("×", EditorAction::RemoveObjective(objective.goal)).height(22.0);
                row()
                    .gap(4.0)
                    .with(column().grow().with(text(goal(level, objective), 12.5).colour(AMBER)))
                    .with_all(raise)
                    .with(remove.rigid())
            }));
            if !level.objectives.is_empty() && level.objectives.iter().all(|objective| objective.goal != Goal::Scenario)
            {
                rows.push(chip("Add the scenario's own", EditorAction::AddScenarioObjective).height(24.0));
            }
            rows
        }
        _ => Vec::new(),
    }
}
