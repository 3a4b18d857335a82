//! The editor's dialogs.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::content::{LevelFile, PackFolder};
use crate::game::editor::dialog::{Dialog, Naming};
use crate::game::editor::form::{Choices, Offer};
use crate::game::editor::naming::is_loose;
use crate::game::editor::recovery::name_of_draft;
use crate::game::editor::requests::{EditorAction, Exit, FileAction, Purpose};
use crate::game::editor::{Editor, FILE_NAME_FIELD, PROJECT_FIELD};
use crate::game::ui::*;
use crate::save::UnsavedLevel;

/// What the file itself needs of the designer comes before anything else.
pub fn layout(editor: &Editor, typing: &Typing) -> Option<El> {
    if let Some(report) = &editor.document.never_read {
        return Some(unreadable(report));
    }
    if editor.document.is_contested() {
        return Some(changed_elsewhere());
    }
    Some(match editor.dialog.as_ref()? {
        Dialog::File(drafts) => file_menu(editor, drafts),
        Dialog::Unsaved(exit) => unsaved(editor, exit),
        Dialog::Name(naming) => name(editor, naming, typing),
        Dialog::Replace(then) => {
            let words = text(say!(editor_about_replacing), 15.0);
            let replace = button(say!(editor_replace), FileAction::SaveAnyway(then.clone()));
            dialog(say!(editor_replace_title), 480.0, [words, buttons([replace])])
        }
        Dialog::Delete(path) => {
            let delete = button(say!(editor_delete), FileAction::Delete);
            dialog(say!(editor_delete_title), 520.0, [text(path.display().to_string(), 15.0), buttons([delete])])
        }
        Dialog::Open(files) => open(files),
        Dialog::Choose { title, choices, offers } => choose(title, choices, offers),
    })
}

fn buttons(others: impl IntoIterator<Item = El>) -> El {
    let cancel = button(say!(button_cancel), EditorAction::Cancel).key(KeyCode::Escape);
    row().gap(10.0).with(cancel).with(spacer()).with_all(others)
}

fn list(entries: impl IntoIterator<Item = El>) -> El {
    row().stretched().wrapping().gap(6.0).scrolling().style(|node| node.max_height = px(470)).with_all(entries)
}

fn unreadable(report: &str) -> El {
    let advice = note(say!(editor_about_unreadable));
    let menu = row().with(button(say!(button_main_menu), FileAction::Leave(Exit::Menu)).key(KeyCode::Escape));
    dialog(say!(editor_unreadable_title), 700.0, report_lines(report, 8).chain([advice, menu])).fill(SPACE)
}

fn changed_elsewhere() -> El {
    let words = text(say!(editor_about_changed), 15.0);
    let mine = button(say!(editor_keep_mine), FileAction::Resolve { takes_theirs: false }).grow().key(KeyCode::Escape);
    let theirs = button(say!(editor_take_theirs), FileAction::Resolve { takes_theirs: true }).grow();
    dialog(say!(editor_changed_title), 500.0, [words, row().gap(10.0).with(mine).with(theirs)])
}

fn file_menu(editor: &Editor, drafts: &[(PathBuf, UnsavedLevel)]) -> El {
    let unwritten = editor.document.path().is_none().then(|| say!(editor_has_no_file_yet));
    let mut body = vec![
        button(say!(editor_new_level), FileAction::Leave(Exit::New)),
        button(say!(editor_open), FileAction::ChooseLevel),
        button(say!(editor_save_as), FileAction::Name(Purpose::Save(None))).hint(say!(editor_save_as_hint)),
        button(say!(editor_rename_or_move), FileAction::Name(Purpose::Rename)).off(unwritten.as_ref()),
        button(say!(editor_delete), FileAction::AskToDelete).off(unwritten),
    ];
    if !drafts.is_empty() {
        let entries = drafts.iter().map(|(path, work)| {
            let action = FileAction::Leave(Exit::Draft(path.clone(), work.clone()));
            chip(say!(editor_restore_draft, name = name_of_draft(work)), action).clipped()
        });
        body.push(heading(say!(editor_drafts)));
        body.push(column().gap(6.0).scrolling().height(36.0 * drafts.len().min(4) as f32).with_all(entries));
    }
    body.push(buttons([]));
    dialog(say!(editor_file), 340.0, body)
}

fn unsaved(editor: &Editor, exit: &Exit) -> El {
    let words = text(say!(editor_about_unsaved, name = editor.document.level.name), 15.0);
    let discard = button(say!(editor_discard), FileAction::Discard(exit.clone()));
    let save = primary(say!(editor_save), FileAction::Save(Some(exit.clone()))).key(KeyCode::Enter);
    dialog(say!(editor_unsaved_title), 480.0, [words, buttons([discard, save])])
}

fn open(files: &[LevelFile]) -> El {
    let entries = files.iter().map(|file| {
        let whose = match &file.path {
            None => say!(editor_level_shipped),
            Some(path) if PackFolder::is_installed(path) => say!(editor_level_of_pack),
            Some(_) => say!(editor_level_yours),
        };
        chip(&file.id, FileAction::Leave(Exit::Open(file.clone()))).width(240.0).spread().clipped().with(note(whose))
    });
    let about = note(say!(editor_about_opening));
    let new = button(say!(editor_new_level), FileAction::Leave(Exit::New));
    dialog(say!(editor_open_title), 786.0, [about, list(entries), buttons([new])])
}

fn name(editor: &Editor, naming: &Naming, typing: &Typing) -> El {
    let (title, label) = match naming.purpose {
        Purpose::Save(_) => (say!(editor_save_title), say!(editor_save)),
        Purpose::Rename => (say!(editor_rename_or_move), say!(editor_rename)),
        Purpose::Share => (say!(editor_share_title), say!(editor_save_there)),
    };
    let about = if naming.purpose == Purpose::Share { say!(editor_about_sharing) } else { say!(editor_about_projects) };
    let field = |label: String, field, value: &str, usual: String| {
        row().spread().with(text(label, 15.0)).with(text_field(field, value, usual, typing).width(260.0))
    };
    let project = naming.project.as_deref().unwrap_or_default();
    let path = editor.path_for(naming);
    let place = match &path {
        Ok(path) => note(say!(editor_path_to_be, path = path.to_string_lossy())),
        Err(why) => note(why).colour(AMBER),
    };
    let body = [
        field(say!(editor_file_name), FILE_NAME_FIELD, &naming.name, say!(editor_file_name_empty)),
        field(say!(editor_project), PROJECT_FIELD, project, say!(editor_project_empty)),
        list(folders(editor, naming)).style(|node| node.max_height = px(150)),
        note(about),
        place,
        buttons([primary(label, FileAction::Named).key(KeyCode::Enter).off(path.err())]),
    ];
    dialog(title, 560.0, body)
}

/// Those that the level could go in.
fn folders(editor: &Editor, naming: &Naming) -> Vec<El> {
    let choice = |name: String, project: Option<String>| {
        let is_chosen = project == naming.project;
        chip(name, FileAction::ChooseProject(project)).when(is_chosen, chosen)
    };
    let mut folders = Vec::new();
    if editor.document.path().is_some_and(|path| !is_loose(&path)) {
        folders.push(choice(say!(editor_same_folder), None));
    }
    if naming.purpose != Purpose::Share {
        folders.push(choice(say!(editor_my_levels), Some(String::new())));
    }
    for project in PackFolder::projects() {
        folders.push(choice(project.id.clone(), Some(project.id)));
    }
    folders
}

fn choose(title: &str, choices: &Choices, offers: &[Offer]) -> El {
    let is_brief = offers.iter().all(|offer| offer.about.is_empty());
    let (columns, width) = if is_brief {
        (2.0, 180.0)
    } else if offers.len() > 8 {
        (3.0, 340.0)
    } else {
        (2.0, 320.0)
    };
    let entries = offers.iter().map(|offer| {
        let about = (!is_brief).then(|| text(&offer.about, 12.0).colour(MUTED));
        let words = column().grow().with(text(&offer.name, 14.0).bold()).with_all(about);
        let art = offer.art.clone().map(|art| picture(art, 44.0));
        let frame = row().width(width).gap(8.0).pad(10.0, 7.0).round(6.0).fill(CARD).border(LINE);
        frame.on(EditorAction::Answer(offer.change.clone())).with_all(art).with(words)
    });
    let mut body = vec![list(entries)];
    if *choices == Choices::Pictures {
        body.push(note(say!(editor_about_pictures)));
    } else if offers.is_empty() {
        body.push(note(say!(editor_nothing_offered)));
    }
    body.push(buttons([]));
    dialog(title, columns * (width + 6.0) + 50.0, body)
}
