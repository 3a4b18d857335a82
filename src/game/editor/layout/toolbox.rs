//! The panel of tools, with the mirror and what can be done to a selection.

use bevy::prelude::*;

use crate::game::editor::Editor;
use crate::game::editor::mirror::Axis;
use crate::game::editor::requests::{EditorAction, SelectionAction};
use crate::game::editor::tools::Tool;
use crate::game::ui::*;

struct ToolButton {
    tool: Tool,
    art: &'static str,
    key: KeyCode,
    key_name: &'static str,
}

impl ToolButton {
    const fn new(tool: Tool, art: &'static str, key: KeyCode, key_name: &'static str) -> Self {
        Self { tool, art, key, key_name }
    }
}

const TOOLS: [ToolButton; 21] = [
    ToolButton::new(Tool::Select, "icons/select", KeyCode::KeyQ, "Q"),
    ToolButton::new(Tool::Room, "icons/room", KeyCode::KeyR, "R"),
    ToolButton::new(Tool::Corridor, "icons/corridor", KeyCode::KeyC, "C"),
    ToolButton::new(Tool::Erase, "icons/erase", KeyCode::KeyX, "X"),
    ToolButton::new(Tool::Letter('#'), "tiles/wall", KeyCode::Digit1, "1"),
    ToolButton::new(Tool::Letter('.'), "tiles/floor-0", KeyCode::Digit2, "2"),
    ToolButton::new(Tool::Letter('+'), "props/door-leaf", KeyCode::Digit3, "3"),
    ToolButton::new(Tool::Letter('~'), "tiles/tunnel", KeyCode::Digit4, "4"),
    ToolButton::new(Tool::Letter('x'), "props/crate", KeyCode::Digit5, "5"),
    ToolButton::new(Tool::Letter('E'), "tiles/entry", KeyCode::Digit6, "6"),
    ToolButton::new(Tool::Letter('N'), "props/nest", KeyCode::Digit7, "7"),
    ToolButton::new(Tool::Letter('$'), "props/counter", KeyCode::Digit8, "8"),
    ToolButton::new(Tool::Letter('B'), "props/blip", KeyCode::Digit9, "9"),
    ToolButton::new(Tool::Figure, "icons/squad", KeyCode::KeyF, "F"),
    ToolButton::new(Tool::Objective, "icons/objective", KeyCode::KeyO, "O"),
    ToolButton::new(Tool::Event, "icons/message", KeyCode::KeyE, "E"),
    ToolButton::new(Tool::Console, "props/console", KeyCode::KeyU, "U"),
    ToolButton::new(Tool::DoorState, "icons/door", KeyCode::KeyK, "K"),
    ToolButton::new(Tool::TeamEntry, "icons/leave", KeyCode::KeyT, "T"),
    ToolButton::new(Tool::Vacuum, "icons/air", KeyCode::KeyV, "V"),
    ToolButton::new(Tool::SetCounter, "icons/counter", KeyCode::KeyP, "P"),
];

fn name(tool: Tool) -> String {
    match tool {
        Tool::Select => say!(editor_tool_select),
        Tool::Room => say!(editor_tool_room),
        Tool::Corridor => say!(editor_tool_corridor),
        Tool::Erase => say!(editor_tool_erase),
        Tool::Letter('#') => say!(editor_tool_wall),
        Tool::Letter('.') => say!(editor_tool_floor),
        Tool::Letter('+') => say!(editor_tool_door),
        Tool::Letter('~') => say!(editor_tool_tunnel),
        Tool::Letter('x') => say!(editor_tool_crate),
        Tool::Letter('E') => say!(editor_tool_entry),
        Tool::Letter('N') => say!(editor_tool_nest),
        Tool::Letter('$') => say!(editor_tool_counter),
        Tool::Letter('B') => say!(editor_tool_defender),
        Tool::Figure => say!(editor_tool_figure),
        Tool::Objective => say!(editor_tool_objective),
        Tool::Event => say!(editor_tool_event),
        Tool::Console => say!(editor_tool_console),
        Tool::DoorState => say!(editor_tool_lock),
        Tool::TeamEntry => say!(editor_tool_team),
        Tool::Vacuum => say!(editor_tool_vacuum),
        Tool::SetCounter => say!(editor_tool_prize),
        Tool::Paste => say!(editor_paste),
        Tool::Letter(other) => other.into(),
    }
}

fn usage(tool: Tool) -> String {
    match tool {
        Tool::Select => say!(editor_tool_select_usage),
        Tool::Room => say!(editor_tool_room_usage),
        Tool::Corridor => say!(editor_tool_corridor_usage),
        Tool::Erase => say!(editor_tool_erase_usage),
        Tool::Letter('#') => say!(editor_tool_wall_usage),
        Tool::Letter('.') => say!(editor_tool_floor_usage),
        Tool::Letter('+') => say!(editor_tool_door_usage),
        Tool::Letter('~') => say!(editor_tool_tunnel_usage),
        Tool::Letter('x') => say!(editor_tool_crate_usage),
        Tool::Letter('E') => say!(editor_tool_entry_usage),
        Tool::Letter('N') => say!(editor_tool_nest_usage),
        Tool::Letter('$') => say!(editor_tool_counter_usage),
        Tool::Letter('B') => say!(editor_tool_defender_usage),
        Tool::Figure => say!(editor_tool_figure_usage),
        Tool::Objective => say!(editor_tool_objective_usage),
        Tool::Event => say!(editor_tool_event_usage),
        Tool::Console => say!(editor_tool_console_usage),
        Tool::DoorState => say!(editor_tool_lock_usage),
        Tool::TeamEntry => say!(editor_tool_team_usage),
        Tool::Vacuum => say!(editor_tool_vacuum_usage),
        Tool::SetCounter => say!(editor_tool_prize_usage),
        Tool::Paste => say!(editor_tool_paste_usage),
        Tool::Letter(_) => String::new(),
    }
}

pub fn layout(editor: &Editor, typing: &Typing) -> El {
    let held = editor.tools.tool;
    let tiles = row().wrapping().gap(3.0).rigid().with_all(TOOLS.iter().map(|button| tile(button, held)));
    let settings = if matches!(held, Tool::Select | Tool::Paste) { selection(editor) } else { mirror(editor) };
    let delete = hotkey(KeyCode::Delete, EditorAction::Selection(SelectionAction::Delete));
    let panel = column().gap(8.0).scrolling().with_all([tiles, settings, note(usage(held)).rigid(), delete]);
    // While a field is typed in, these keys are its own.
    if typing.0.is_some() {
        return panel;
    }
    panel.with_all([
        shortcut(KeyCode::KeyC, EditorAction::Selection(SelectionAction::Copy)),
        shortcut(KeyCode::KeyX, EditorAction::Selection(SelectionAction::Cut)),
        shortcut(KeyCode::KeyV, EditorAction::Selection(SelectionAction::Paste)),
    ])
}

fn tile(button: &ToolButton, held: Tool) -> El {
    let ToolButton { tool, art, key, key_name } = *button;
    let face = row().when(tool == Tool::Letter('#'), |frame| frame.border(MUTED)).with(picture(art, 20.0));
    let tile = column().centred().size(54.0, 41.0).round(6.0).fill(CARD).border(LINE);
    let tile = tile.on(EditorAction::ChooseTool(tool)).key(key).hint(usage(tool)).when(tool == held, chosen);
    tile.with(face).with(text(name(tool), 10.5).one_line()).with(text(key_name, 10.0).colour(MUTED).at(4.0, 1.0))
}

fn selection(editor: &Editor) -> El {
    let has_box = editor.area().is_some();
    let no_box = (!has_box).then(|| say!(editor_drag_box_first));
    let nothing = (!has_box && editor.focus.is_none()).then(|| say!(editor_select_first));
    let no_copy = editor.clipboard.is_none().then(|| say!(editor_copy_first));
    let button = |label: String, action, hint: String, off: &Option<String>| {
        chip(label, EditorAction::Selection(action)).size(73.0, 26.0).pad(0.0, 0.0).hint(hint).off(off.as_ref())
    };
    row().wrapping().gap(3.0).rigid().with_all([
        button(say!(editor_copy), SelectionAction::Copy, say!(editor_copy_hint), &nothing),
        button(say!(editor_cut), SelectionAction::Cut, say!(editor_cut_hint), &nothing),
        button(say!(editor_paste), SelectionAction::Paste, say!(editor_paste_hint), &no_copy),
        button(say!(editor_flip_x), SelectionAction::Flip(Axis::X), say!(editor_flip_x_hint), &no_box),
        button(say!(editor_flip_y), SelectionAction::Flip(Axis::Y), say!(editor_flip_y_hint), &no_box),
        button(say!(editor_delete), SelectionAction::Delete, say!(editor_delete_hint), &nothing),
    ])
}

fn mirror(editor: &Editor) -> El {
    column().gap(3.0).rigid().with(mirror_line(editor, Axis::X)).with(mirror_line(editor, Axis::Y))
}

fn mirror_line(editor: &Editor, axis: Axis) -> El {
    let mirror = editor.tools.mirror;
    let (label, [back, forward]) = match axis {
        Axis::X => (say!(editor_mirror_x), ["←", "→"]),
        Axis::Y => (say!(editor_mirror_y), ["↑", "↓"]),
    };
    let toggled = mirror.toggled(axis, &editor.document.level.deck, editor.document.origin());
    let toggle = chip(label, EditorAction::Reflect(toggled)).height(26.0).grow().when(mirror.is_on(axis), chosen);
    let line = row().gap(3.0).with(toggle.hint(say!(editor_mirror_hint)));
    let nudge = |arrow: &str, by| {
        let button = chip(arrow, EditorAction::Reflect(mirror.nudged(axis, by)));
        button.size(26.0, 26.0).pad(0.0, 0.0).hint(say!(editor_nudge_mirror_hint))
    };
    if mirror.is_on(axis) { line.with(nudge(back, -1)).with(nudge(forward, 1)) } else { line }
}
