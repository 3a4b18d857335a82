//! The editor's screen: a bar of commands, tools on the left, keys and findings on the right.

use bevy::prelude::*;

use super::actions::EditorAction;
use super::files::{Exit, FileAction};
use super::folder::FolderAction;
use super::paint::Hull;
use super::{Editor, dialogs, findings, folder, form, panel, toolbox};
use crate::game::board::{BoardCamera, Zoom, minimap};
use crate::game::ui::*;
use crate::game::words::shortened;

const MOST_MARKED: usize = 30;

pub fn draw(
    mut editor: ResMut<Editor>,
    hull: Single<&Sprite, With<Hull>>,
    camera: Res<BoardCamera>,
    typing: Res<Typing>,
    keys: Res<ButtonInput<KeyCode>>,
    mut layers: ResMut<Layers>,
) {
    let document = &editor.document;
    let mut inputs = Vec::new();
    let screen = match &editor.folder {
        Some(page) => folder::layout(page, &typing, &mut inputs),
        None => {
            let marks = document
                .findings
                .iter()
                .take(MOST_MARKED)
                .filter_map(|finding| Some((finding.at?, finding.colour(), 5.0, 5.0)));
            let map = minimap(&document.level.deck, &hull.image, &camera, marks);
            let left =
                side_panel(UiRect::right(px(1))).width(244.0).with(toolbox::layout(&editor, &typing).grow()).with(map);
            let right =
                side_panel(UiRect::left(px(1))).width(300.0).with(panel::layout(&editor, &typing, &mut inputs).grow());
            let right = right.with(findings::list(&document.findings, "The level is sound"));
            let middle = row().stretched().grow().with(left).with(board(&editor, &camera)).with(right);
            column().covering().with(bar(&editor, &keys)).with(middle)
        }
    };
    layers.show(Layer::Screen, screen);
    let asked = || editor.dialog.as_ref().map(|dialog| dialogs::layout(&editor, dialog, &typing));
    dialogs::about_the_file(document).or_else(asked).into_iter().for_each(|dialog| layers.show(Layer::Dialog, dialog));
    editor.inputs = inputs;
}

fn board(editor: &Editor, camera: &BoardCamera) -> El {
    let asking = editor.square_wanted().map(|at| {
        let words = text(format!("Click the square for the {}", at.owner().name()), 15.0).bold().colour(AMBER);
        row()
            .gap(12.0)
            .pad(14.0, 6.0)
            .round(8.0)
            .fill(PANEL)
            .border(AMBER)
            .solid()
            .with(words)
            .with(chip("Cancel", EditorAction::Cancel))
    });
    let whole = chip("Whole ship", Zoom(0)).height(24.0).hint("Shows all of it, or comes back close");
    let head = row()
        .style(|node| node.align_items = AlignItems::Start)
        .with(row().grow().centred().with_all(asking))
        .with(whole);
    let foot = row().with(status(editor, camera));
    column().grow().region(Region::Board).pad(10.0, 10.0).with_all([
        head,
        spacer(),
        foot,
        hotkey(KeyCode::Escape, EditorAction::Cancel),
    ])
}

fn bar(editor: &Editor, keys: &ButtonInput<KeyCode>) -> El {
    let document = &editor.document;
    let command = |icon: &'static str, label: &str, action: Action| {
        let frame = row().gap(6.0).height(32.0).pad(10.0, 0.0).round(6.0).fill(CARD).border(LINE).on(action);
        frame.with(picture(icon, 17.0)).with(text(label, 13.5).bold().one_line())
    };
    let [can_undo, can_redo] = document.history();
    let is_shifted = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let broken = document.first_error().map(|error| format!("Mend this first: {}", error.cause));
    let commands = [
        command("icons/undo", "Undo", EditorAction::Undo.into())
            .hint("Ctrl+Z")
            .repeatable()
            .off((!can_undo).then_some("Nothing to undo")),
        command("icons/redo", "Redo", EditorAction::Redo.into())
            .hint("Ctrl+Y")
            .repeatable()
            .chord(KeyCode::KeyY)
            .off((!can_redo).then_some("Nothing to redo")),
        command("icons/menu", "File", FileAction::Menu.into()).hint("New, open, save as, rename, delete"),
        command("icons/give", "Operation, pack", FolderAction::Open.into())
            .hint("Saves, and then links this folder's levels or packs them"),
        command("icons/save", "Save", FileAction::Save(None).into()).hint("Ctrl+S").chord(KeyCode::KeyS),
        command("icons/chart", "Simulate  F6", EditorAction::Simulate.into())
            .key(KeyCode::F6)
            .hint("200 games, AI against AI")
            .off(broken.as_ref()),
        command("icons/play", "Play  F5", EditorAction::Play.into())
            .key(KeyCode::F5)
            .hint("F5 again comes back here")
            .border(CYAN)
            .off(broken),
        shortcut(KeyCode::KeyZ, if is_shifted { EditorAction::Redo } else { EditorAction::Undo }),
    ];
    let file = document.path().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    let state = match (file, document.is_unsaved) {
        (None, _) => note("No file yet"),
        (Some(file), true) => note(format!("{file}, not saved")).colour(AMBER),
        (Some(file), false) => note(file),
    };
    let name = row()
        .gap(12.0)
        .grow()
        .clipped()
        .with(title(&document.level.name, 15.0).one_line().rigid())
        .with(state.one_line());
    let back = chip("← Menu", FileAction::Leave(Exit::Menu));
    let bar = row().height(46.0).pad(10.0, 0.0).gap(8.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1))).solid();
    bar.with(back).with(name).with_all(commands)
}

/// The square under the cursor, and whatever `check` says of it.
fn status(editor: &Editor, camera: &BoardCamera) -> El {
    let deck = &editor.document.level.deck;
    let here = editor.document.findings.iter().filter(|finding| finding.at.is_some() && finding.at == camera.hovered);
    let size = format!("{}×{}", deck.width(), deck.height());
    let things = camera.hovered.iter().flat_map(|&at| editor.things_at(at)).take(3);
    let things = things.map(|place| {
        text(shortened(&form::describe(&editor.document.outline, &place.start(2), &editor.document.level), 56), 12.5)
            .one_line()
    });
    let words = match camera.hovered {
        Some(at) => format!("{at} of {size}"),
        None => format!("{size}. Right-drag to pan, wheel to zoom"),
    };
    let strip = column()
        .gap(2.0)
        .pad(10.0, 5.0)
        .round(6.0)
        .fill(PANEL.with_alpha(0.9))
        .when(here.clone().count() > 0, |strip| strip.width(390.0));
    strip.with_all(here.take(3).flat_map(|finding| finding.lines())).with_all(things).with(note(words))
}
