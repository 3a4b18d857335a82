//! The panel of tools, with the mirror and what can be done to a selection.

use bevy::prelude::*;

use super::Editor;
use super::actions::EditorAction;
use super::selection::SelectionAction;
use super::tools::Tool;
use crate::game::ui::*;

/// A tool, its name, picture and key, and how it is used.
type ToolButton = (Tool, &'static str, &'static str, (KeyCode, &'static str), &'static str);

#[rustfmt::skip]
const TOOLS: [ToolButton; 21] = [
    (Tool::Select, "Select", "icons/select", (KeyCode::KeyQ, "Q"), "Click a thing to inspect it, or drag it. Drag a box round squares, and then drag the box."),
    (Tool::Room, "Room", "icons/room", (KeyCode::KeyR, "R"), "Drag from corner to corner. Start on a wall to share it."),
    (Tool::Corridor, "Corridor", "icons/corridor", (KeyCode::KeyC, "C"), "Drag from inside one room to inside another. It gets its walls and doors."),
    (Tool::Erase, "Erase", "icons/erase", (KeyCode::KeyX, "X"), "Click, or drag a box. It removes what stands there or, with nothing there, the squares."),
    (Tool::Letter('#'), "Wall", "tiles/wall", (KeyCode::Digit1, "1"), "Click or drag."),
    (Tool::Letter('.'), "Floor", "tiles/floor-0", (KeyCode::Digit2, "2"), "Click or drag. It also clears a site or a crate."),
    (Tool::Letter('+'), "Door", "props/door-leaf", (KeyCode::Digit3, "3"), "One square of a wall, or two that touch."),
    (Tool::Letter('~'), "Tunnel", "tiles/tunnel", (KeyCode::Digit4, "4"), "Drag it one square wide: it brings its own walls. Large figures cannot enter."),
    (Tool::Letter('x'), "Crate", "props/crate", (KeyCode::Digit5, "5"), "Cover, which nobody can walk through."),
    (Tool::Letter('E'), "Entry", "tiles/entry", (KeyCode::Digit6, "6"), "Where a team boards. Squares that touch are one entry."),
    (Tool::Letter('N'), "Nest", "props/nest", (KeyCode::Digit7, "7"), "A site. Spare sites vary the battle."),
    (Tool::Letter('$'), "Counter", "props/counter", (KeyCode::Digit8, "8"), "A site for salvage of random value."),
    (Tool::Letter('B'), "Defender", "props/blip", (KeyCode::Digit9, "9"), "A site. Defenders start here, and in the same room."),
    (Tool::Figure, "Figure", "icons/squad", (KeyCode::KeyF, "F"), "Click where it stands, and set it up on the right. The next is like the last."),
    (Tool::Objective, "Objective", "icons/objective", (KeyCode::KeyO, "O"), "Click a figure, a square or an entry. Objectives replace the scenario's own victory."),
    (Tool::Event, "Event", "icons/message", (KeyCode::KeyE, "E"), "Click the room whose first visitor sets it off, and give it effects on the right."),
    (Tool::Console, "Console", "props/console", (KeyCode::KeyU, "U"), "Click where it stands, and give it effects on the right."),
    (Tool::DoorState, "Lock", "icons/door", (KeyCode::KeyK, "K"), "Click a door: closed, open, welded, sealed, locked."),
    (Tool::TeamEntry, "Team", "icons/leave", (KeyCode::KeyT, "T"), "Click an entry to give it to a team, and again for the next."),
    (Tool::Vacuum, "Vacuum", "icons/air", (KeyCode::KeyV, "V"), "Click a room to let its air out, or back in."),
    (Tool::SetCounter, "Prize", "icons/counter", (KeyCode::KeyP, "P"), "Click to lay a counter of a set value, face up."),
];

pub fn layout(editor: &Editor, typing: &Typing) -> El {
    let held = editor.kit.tool;
    let tile = |&(tool, name, art, (key, key_name), usage): &ToolButton| {
        let face = row().when(tool == Tool::Letter('#'), |frame| frame.border(MUTED)).with(picture(art, 20.0));
        let tile = column().centred().size(54.0, 41.0).round(6.0).fill(CARD).border(LINE);
        let tile = tile.on(EditorAction::Take(tool)).key(key).hint(usage).when(tool == held, chosen);
        tile.with(face).with(text(name, 10.5).one_line()).with(text(key_name, 10.0).colour(MUTED).at(4.0, 1.0))
    };
    let usage =
        TOOLS.iter().find(|entry| entry.0 == held).map_or("Click where its top left corner goes.", |entry| entry.4);
    let settings = if matches!(held, Tool::Select | Tool::Paste) { selection(editor) } else { mirror(editor) };
    // While a field is typed in, these keys are its own.
    let keys = [
        (KeyCode::KeyC, SelectionAction::Copy),
        (KeyCode::KeyX, SelectionAction::Cut),
        (KeyCode::KeyV, SelectionAction::Paste),
    ];
    let keys = keys
        .map(|(key, action)| shortcut(key, EditorAction::Selection(action)))
        .into_iter()
        .filter(|_| typing.0.is_none());
    let tiles = row().wrapping().gap(3.0).rigid().with_all(TOOLS.iter().map(tile));
    let delete = hotkey(KeyCode::Delete, EditorAction::Selection(SelectionAction::Delete));
    column().gap(8.0).scrolling().with_all([tiles, settings, note(usage).rigid(), delete]).with_all(keys)
}

fn selection(editor: &Editor) -> El {
    let no_box = editor.area().is_none().then_some("Drag a box first");
    let nothing = no_box.filter(|_| editor.focus.is_none()).map(|_| "Select something first");
    let button = |label: &str, action, hint: &str, off: Option<&str>| {
        chip(label, EditorAction::Selection(action)).size(73.0, 26.0).pad(0.0, 0.0).hint(hint).off(off)
    };
    row().wrapping().gap(3.0).rigid().with_all([
        button("Copy", SelectionAction::Copy, "Ctrl+C", nothing),
        button("Cut", SelectionAction::Cut, "Ctrl+X", nothing),
        button("Paste", SelectionAction::Paste, "Ctrl+V", editor.clipboard.is_none().then_some("Copy something first")),
        button("Flip ↔", SelectionAction::Flip(0), "Left for right", no_box),
        button("Flip ↕", SelectionAction::Flip(1), "Top for bottom", no_box),
        button("Delete", SelectionAction::Delete, "Del", nothing),
    ])
}

fn mirror(editor: &Editor) -> El {
    let mirror = editor.kit.mirror;
    let document = &editor.document;
    let line = |(axis, (label, arrows)): (usize, (&str, [&str; 2]))| {
        let is_on = mirror.0[axis].is_some();
        let toggled = mirror.toggled(axis, &document.level.deck, document.origin());
        let toggle = chip(label, EditorAction::Reflect(toggled)).height(26.0).grow().when(is_on, chosen);
        let nudge = |(arrow, by)| {
            chip(arrow, EditorAction::Reflect(mirror.nudged(axis, by)))
                .size(26.0, 26.0)
                .pad(0.0, 0.0)
                .hint("Moves the line by half a square")
        };
        row()
            .gap(3.0)
            .with(toggle.hint("All that you draw or place is repeated across the line"))
            .with_all(arrows.into_iter().zip([-1, 1]).filter(|_| is_on).map(nudge))
    };
    let lines = [("Mirror left and right", ["←", "→"]), ("Mirror top and bottom", ["↑", "↓"])];
    column().gap(3.0).rigid().with_all(lines.into_iter().enumerate().map(line))
}
