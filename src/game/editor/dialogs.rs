//! The editor's questions: about unsaved work, a file's name, and which level to open.

use bevy::prelude::*;

use super::actions::{EditorAction, Exit};
use super::document::Document;
use super::{Editor, FILE_NAME_FIELD};
use crate::content::LevelFile;
use crate::game::ui::*;

pub enum Dialog {
    Unsaved(Exit),
    /// These two come on the way to a save, and perhaps to an exit after it.
    Name(Option<Exit>),
    Replace(Option<Exit>),
    Open(Vec<LevelFile>),
}

/// What the file itself needs of the designer, which comes before anything else.
pub fn about_the_file(document: &Document) -> Option<El> {
    if let Some(report) = &document.never_read {
        let lines = report.lines().filter(|line| !line.ends_with('^')).take(8).map(|line| text(line, 14.0));
        let advice =
            note("Mend it in a text editor. It opens here as soon as you save it, and is left as it is until then.");
        let menu = row().with(button("Main menu", EditorAction::Leave(Exit::Menu)).key(KeyCode::Escape));
        return Some(dialog("This file cannot be read", 700.0, lines.chain([advice, menu])).fill(SPACE));
    }
    let words = "Another program has saved this level, and you have changes here that are not saved. If you take the file's, Undo brings yours back.";
    let choice = |label, takes_theirs| button(label, EditorAction::Resolve { takes_theirs }).grow();
    let buttons =
        row().gap(10.0).with(choice("Keep mine", false).key(KeyCode::Escape)).with(choice("Take the file's", true));
    document.is_contested().then(|| dialog("The file has changed", 500.0, [text(words, 15.0), buttons]))
}

pub fn layout(editor: &Editor, shown: &Dialog, typing: &Typing) -> El {
    let buttons = |others: Vec<El>| {
        row()
            .gap(10.0)
            .with(button("Cancel", EditorAction::Cancel).key(KeyCode::Escape))
            .with(spacer())
            .with_all(others)
    };
    match shown {
        Dialog::Unsaved(exit) => {
            let words = text(format!("{} has changes that are not saved.", editor.document.level.name), 15.0);
            let save = primary("Save", EditorAction::Save(Some(exit.clone()))).key(KeyCode::Enter);
            dialog(
                "Save your work?",
                480.0,
                [words, buttons(vec![button("Discard", EditorAction::Discard(exit.clone())), save])],
            )
        }
        Dialog::Name(then) => {
            let (field, path) = (text_field(FILE_NAME_FIELD, &editor.file_name, "a name", typing), editor.new_path());
            let place = match &path {
                Ok(path) => note(format!("It will be {}, and appear under New battle.", path.display())),
                Err(why) => note(why).colour(AMBER),
            };
            let save = primary("Save", EditorAction::SaveAnyway(then.clone())).key(KeyCode::Enter).off(path.err());
            let name = row().spread().with(text("Name of the file", 15.0)).with(field);
            dialog("Save the level", 480.0, [name, place, buttons(vec![save])])
        }
        Dialog::Replace(then) => {
            let words =
                "Another program has changed the file, and the editor cannot read it. Saving replaces those changes.";
            dialog(
                "Replace the file?",
                480.0,
                [text(words, 15.0), buttons(vec![button("Replace", EditorAction::SaveAnyway(then.clone()))])],
            )
        }
        Dialog::Open(files) => {
            let open = |file: &LevelFile| {
                let whose = if file.path.is_some() { "yours" } else { "shipped" };
                chip(&file.id, EditorAction::Leave(Exit::Open(file.clone())))
                    .width(240.0)
                    .spread()
                    .clipped()
                    .with(note(whose))
            };
            let list = row()
                .wrapping()
                .gap(6.0)
                .scrolling()
                .style(|node| node.max_height = px(400))
                .with_all(files.iter().map(open));
            let new = button("New level", EditorAction::Leave(Exit::New));
            dialog(
                "Open a level",
                786.0,
                [note("A shipped level is saved as a copy of your own."), list, buttons(vec![new])],
            )
        }
    }
}
