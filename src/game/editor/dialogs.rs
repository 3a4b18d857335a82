//! The editor's questions: about unsaved work and the level's file, and those that its forms ask.

use std::path::PathBuf;

use bevy::prelude::*;

use super::actions::EditorAction;
use super::document::Document;
use super::files::{Exit, FileAction, Naming, Purpose, is_loose};
use super::form::{Choices, Offer};
use super::recovery::name_of_draft;
use super::{Editor, FILE_NAME_FIELD, PROJECT_FIELD};
use crate::content::{LevelFile, PackFolder};
use crate::game::ui::*;
use crate::save::UnsavedLevel;

pub enum Dialog {
    /// With the drafts that other work has left.
    File(Vec<(PathBuf, UnsavedLevel)>),
    Unsaved(Exit),
    Name(Naming),
    /// It comes on the way to a save, and perhaps to an exit after it.
    Replace(Option<Exit>),
    Delete(PathBuf),
    Open(Vec<LevelFile>),
    /// With its title.
    Choose(String, Choices, Vec<Offer>),
}

/// What the file itself needs of the designer, which comes before anything else.
pub fn about_the_file(document: &Document) -> Option<El> {
    if let Some(report) = &document.never_read {
        let advice =
            note("Mend it in a text editor. It opens here as soon as you save it, and is left as it is until then.");
        let menu = row().with(button("Main menu", FileAction::Leave(Exit::Menu)).key(KeyCode::Escape));
        return Some(
            dialog("This file cannot be read", 700.0, report_lines(report, 8).chain([advice, menu])).fill(SPACE),
        );
    }
    let words = "Another program has saved this level, and you have changes here that are not saved. If you take the file's, Undo brings yours back.";
    let choice = |label, takes_theirs| button(label, FileAction::Resolve { takes_theirs }).grow();
    let buttons =
        row().gap(10.0).with(choice("Keep mine", false).key(KeyCode::Escape)).with(choice("Take the file's", true));
    document.is_contested().then(|| dialog("The file has changed", 500.0, [text(words, 15.0), buttons]))
}

fn buttons(others: impl IntoIterator<Item = El>) -> El {
    row().gap(10.0).with(button("Cancel", EditorAction::Cancel).key(KeyCode::Escape)).with(spacer()).with_all(others)
}

fn list(entries: impl Iterator<Item = El>) -> El {
    row().stretched().wrapping().gap(6.0).scrolling().style(|node| node.max_height = px(470)).with_all(entries)
}

pub fn layout(editor: &Editor, shown: &Dialog, typing: &Typing) -> El {
    match shown {
        Dialog::File(drafts) => {
            let unwritten = editor.document.path().is_none().then_some("The level has no file yet");
            let choices = [
                button("New level", FileAction::Leave(Exit::New)),
                button("Open", FileAction::ChooseLevel),
                button("Save as", FileAction::Name(Purpose::Save(None)))
                    .hint("A copy, under another name or in another folder"),
                button("Rename or move", FileAction::Name(Purpose::Rename)).off(unwritten),
                button("Delete", FileAction::AskToDelete).off(unwritten),
            ];
            let restore = |(path, work): &(PathBuf, UnsavedLevel)| {
                let action = FileAction::Leave(Exit::Draft(path.clone(), work.clone()));
                chip(format!("Restore {}", name_of_draft(work)), action).clipped()
            };
            let list = column().gap(6.0).scrolling().height(36.0 * drafts.len().min(4) as f32);
            let left_over = [heading("Unsaved drafts"), list.with_all(drafts.iter().map(restore))];
            let left_over = left_over.into_iter().filter(|_| !drafts.is_empty());
            dialog("File", 340.0, choices.into_iter().chain(left_over).chain([buttons([])]))
        }
        Dialog::Unsaved(exit) => {
            let words = text(format!("{} has changes that are not saved.", editor.document.level.name), 15.0);
            let save = primary("Save", FileAction::Save(Some(exit.clone()))).key(KeyCode::Enter);
            dialog(
                "Save your work?",
                480.0,
                [words, buttons([button("Discard", FileAction::Discard(exit.clone())), save])],
            )
        }
        Dialog::Name(naming) => name(editor, naming, typing),
        Dialog::Replace(then) => {
            let words =
                "Another program has changed the file, and the editor cannot read it. Saving replaces those changes.";
            dialog(
                "Replace the file?",
                480.0,
                [text(words, 15.0), buttons([button("Replace", FileAction::SaveAnyway(then.clone()))])],
            )
        }
        Dialog::Delete(path) => dialog(
            "Delete for good?",
            520.0,
            [text(path.display().to_string(), 15.0), buttons([button("Delete", FileAction::Delete)])],
        ),
        Dialog::Open(files) => {
            let open = |file: &LevelFile| {
                let whose = file
                    .path
                    .as_deref()
                    .map_or("shipped", |path| if PackFolder::is_installed(path) { "pack" } else { "yours" });
                chip(&file.id, FileAction::Leave(Exit::Open(file.clone())))
                    .width(240.0)
                    .spread()
                    .clipped()
                    .with(note(whose))
            };
            let about = note("A shipped level, or one of a pack, is saved as a copy of your own.");
            dialog(
                "Open a level",
                786.0,
                [about, list(files.iter().map(open)), buttons([button("New level", FileAction::Leave(Exit::New))])],
            )
        }
        Dialog::Choose(title, choices, offers) => choose(title, choices, offers),
    }
}

fn name(editor: &Editor, naming: &Naming, typing: &Typing) -> El {
    let (title, verb, about) = match naming.purpose {
        Purpose::Save(_) => ("Save the level", "Save", "A project is a folder of levels that belong together."),
        Purpose::Rename => ("Rename or move", "Rename", "A project is a folder of levels that belong together."),
        Purpose::Share => (
            "Start a project",
            "Save it there",
            "Operations and packs are made of a project: a folder of levels. Put this level in one.",
        ),
    };
    let field = |label, field, value: &str, usual| {
        row().spread().with(text(label, 15.0)).with(text_field(field, value, usual, typing).width(260.0))
    };
    let own = editor.document.path().filter(|path| !is_loose(path)).map(|_| ("Where it is".to_owned(), None));
    let loose = (naming.purpose != Purpose::Share).then(|| ("My levels".to_owned(), Some(String::new())));
    let projects = PackFolder::projects().into_iter().map(|project| (project.id.clone(), Some(project.id)));
    let folders = own.into_iter().chain(loose).chain(projects);
    let folders = folders
        .map(|(name, project)| chip(name, FileAction::Put(project.clone())).when(project == naming.project, chosen));
    let path = editor.path_for(naming);
    let place = match &path {
        Ok(path) => note(format!("It will be {}", path.display())),
        Err(why) => note(why).colour(AMBER),
    };
    dialog(
        title,
        560.0,
        [
            field("Name of the file", FILE_NAME_FIELD, &naming.name, "a name"),
            field(
                "Project",
                PROJECT_FIELD,
                naming.project.as_deref().unwrap_or_default(),
                "type a new one, or choose below",
            ),
            list(folders).style(|node| node.max_height = px(150)),
            note(about),
            place,
            buttons([primary(verb, FileAction::Named).key(KeyCode::Enter).off(path.err())]),
        ],
    )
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
    let entry = |offer: &Offer| {
        let about = (!is_brief).then(|| text(&offer.about, 12.0).colour(MUTED));
        let words = column().grow().with(text(&offer.name, 14.0).bold()).with_all(about);
        let frame = row().width(width).gap(8.0).pad(10.0, 7.0).round(6.0).fill(CARD).border(LINE);
        frame
            .on(EditorAction::Answer(offer.change.clone()))
            .with_all(offer.art.clone().map(|art| picture(art, 44.0)))
            .with(words)
    };
    let advice = match choices {
        Choices::Pictures => {
            Some("Drop an SVG or a PNG on the window, or put it in the level's folder, and it is listed here.")
        }
        _ => offers.is_empty().then_some("The level has none yet. Make one first."),
    };
    let body = [list(offers.iter().map(entry))].into_iter().chain(advice.map(note)).chain([buttons([])]);
    dialog(title, columns * (width + 6.0) + 50.0, body)
}
