//! The page for the folder's operations and its pack.

use std::path::PathBuf;

use bevy::prelude::*;

use super::findings;
use crate::content::PackFolder;
use crate::game::editor::folder::FolderPage;
use crate::game::editor::form::{self, Form, Input};
use crate::game::editor::requests::{Exit, FileAction, FolderAction};
use crate::game::ui::{self, *};
use crate::workshop::{Outline, Place};

pub fn layout(page: &FolderPage, typing: &Typing, inputs: &mut Vec<Input>) -> El {
    let mut whole = Form::new(&page.outline, typing);
    let mut part = Form::new(&page.outline, typing);
    if page.is_manifest() {
        form::manifest(&mut whole);
        about_the_pack(&mut part, page);
    } else {
        form::operation(&mut whole, page.focus.as_ref());
        part.heading(say!(form_mission));
        if let Some(mission) = &page.focus {
            part.within(mission, form::mission);
        }
    }
    let findings = findings::list(&page.findings, say!(editor_file_is_sound));
    let part = column().grow().gap(8.0).with(part.finish(inputs).grow()).with(findings);
    let body = row().stretched().grow().gap(22.0).with_all([files(page), whole.finish(inputs).width(400.0), part]);
    let path = note(page.folder.display().to_string()).one_line();
    let name = row().gap(16.0).with(title(say!(editor_folder_title), 22.0)).with(path);
    ui::page(name, card().fill(PANEL).with(body), buttons(page)).solid()
}

fn files(page: &FolderPage) -> El {
    let tab = |name: String, path: PathBuf| {
        chip(name, FolderAction::Show(path.clone())).clipped().when(path == page.path(), chosen)
    };
    let operations = page.operations.iter().filter_map(|file| {
        let name = Outline::of(&file.text).text(&Place::of("name")).unwrap_or(file.id.clone());
        Some(tab(name, file.path.clone()?))
    });
    let list = column().width(200.0).gap(6.0).scrolling().with(heading(say!(editor_operations))).with_all(operations);
    list.with_all([
        chip(say!(editor_new_operation), FolderAction::NewOperation).hint(say!(editor_new_operation_hint)),
        heading(say!(editor_to_share)),
        tab(say!(editor_pack), PackFolder::manifest_in(&page.folder)),
    ])
}

fn about_the_pack(form: &mut Form, page: &FolderPage) {
    form.add(note(say!(editor_about_packs)));
    let (report, colour) = match &page.packed {
        Some(Ok(contents)) => (contents.as_str(), GREEN),
        Some(Err(why)) => (why.as_str(), RED),
        None => ("", INK),
    };
    for line in report_lines(report, 30) {
        form.add(line.colour(colour));
    }
}

fn buttons(page: &FolderPage) -> Vec<El> {
    let back = button(say!(editor_back_to_level), FolderAction::Close).key(KeyCode::Escape);
    let undo = button(say!(button_undo), FolderAction::Undo).repeatable().chord(KeyCode::KeyZ);
    let mut buttons = vec![back, undo.off((!page.can_undo()).then(|| say!(editor_nothing_to_undo)))];
    if !page.is_manifest() {
        let label = if page.is_asking_to_delete { say!(editor_delete_operation) } else { say!(editor_delete) };
        buttons.push(button(label, FolderAction::Delete));
    }
    buttons.push(row().grow().centred().with(note(say!(editor_saved_at_once))));
    let broken = findings::what_to_mend(&page.findings);
    buttons.push(if page.is_manifest() {
        primary(say!(editor_make_pack), FolderAction::MakePack).off(broken)
    } else if let Some(plan) = &page.plan {
        primary(say!(editor_play_operation), FileAction::Leave(Exit::Operation(plan.clone())))
    } else {
        primary(say!(editor_play_operation), FolderAction::Open).off(broken)
    });
    buttons
}
