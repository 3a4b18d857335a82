//! The bar over the editor: the level's name and file, and the commands.

use bevy::prelude::*;

use super::findings::what_to_mend;
use crate::game::editor::document::Document;
use crate::game::editor::requests::{EditorAction, Exit, FileAction, FolderAction};
use crate::game::editor::trial::GAMES;
use crate::game::ui::*;

pub fn layout(document: &Document, keys: &ButtonInput<KeyCode>) -> El {
    let back = chip(say!(editor_to_menu), FileAction::Leave(Exit::Menu));
    let level = title(&document.level.name, 15.0).one_line().rigid();
    let name = row().gap(12.0).grow().clipped().with(level).with(file_state(document).one_line());
    let is_shifted = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let undo_key = shortcut(KeyCode::KeyZ, if is_shifted { EditorAction::Redo } else { EditorAction::Undo });
    let bar = row().height(46.0).pad(10.0, 0.0).gap(8.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1))).solid();
    bar.with(back).with(name).with_all(commands(document)).with(undo_key)
}

fn file_state(document: &Document) -> El {
    let path = document.path();
    let Some(name) = path.as_deref().and_then(|path| path.file_name()) else { return note(say!(editor_no_file_yet)) };
    let file = name.to_string_lossy();
    if document.is_unsaved { note(say!(editor_file_unsaved, file)).colour(AMBER) } else { note(file) }
}

fn command(icon: &'static str, label: String, action: impl Into<Action>) -> El {
    let frame = row().gap(6.0).height(32.0).pad(10.0, 0.0).round(6.0).fill(CARD).border(LINE).on(action);
    frame.with(picture(icon, 17.0)).with(text(label, 13.5).bold().one_line())
}

fn commands(document: &Document) -> [El; 7] {
    let broken = what_to_mend(&document.findings);
    [
        command("icons/undo", say!(button_undo), EditorAction::Undo)
            .hint(say!(editor_undo_hint))
            .repeatable()
            .off((!document.can_undo()).then(|| say!(editor_nothing_to_undo))),
        command("icons/redo", say!(editor_redo), EditorAction::Redo)
            .hint(say!(editor_redo_hint))
            .repeatable()
            .chord(KeyCode::KeyY)
            .off((!document.can_redo()).then(|| say!(editor_nothing_to_redo))),
        command("icons/menu", say!(editor_file), FileAction::Menu).hint(say!(editor_file_hint)),
        command("icons/give", say!(editor_folder), FolderAction::Open).hint(say!(editor_folder_hint)),
        command("icons/save", say!(editor_save), FileAction::Save(None))
            .hint(say!(editor_save_hint))
            .chord(KeyCode::KeyS),
        command("icons/chart", say!(editor_simulate), EditorAction::Simulate)
            .key(KeyCode::F6)
            .hint(say!(editor_games_title, games = GAMES))
            .off(broken.as_ref()),
        command("icons/play", say!(editor_play), EditorAction::Play)
            .key(KeyCode::F5)
            .hint(say!(editor_play_hint))
            .border(CYAN)
            .off(broken),
    ]
}
