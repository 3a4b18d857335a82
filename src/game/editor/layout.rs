//! The editor's screen: a bar of commands, tools on the left, keys and findings on the right.

use bevy::prelude::*;

use super::actions::{EditorAction, Exit};
use super::{Editor, dialogs, findings, keys, toolbox};
use crate::game::board::BoardCamera;
use crate::game::ui::*;

pub fn draw(
    editor: Res<Editor>,
    (camera, typing, keys): (Res<BoardCamera>, Res<Typing>, Res<ButtonInput<KeyCode>>),
    mut layers: ResMut<Layers>,
) {
    let document = &editor.document;
    let left = side_panel(UiRect::right(px(1)))
        .width(244.0)
        .with(toolbox::layout(&editor.kit, &document.level, &typing).grow());
    let right = side_panel(UiRect::left(px(1))).width(276.0);
    let right = right.with(keys::layout(document, &typing).grow()).with(findings::list(&document.findings));
    let trial = editor.trial.as_ref().map(|trial| trial.panel(document));
    let foot =
        row().spread().style(|node| node.align_items = AlignItems::End).with(status(&editor, &camera)).with_all(trial);
    let board = column().grow().region(Region::Board).pad(10.0, 10.0).with(spacer()).with(foot);
    let middle = row().stretched().grow().with(left).with(board).with(right);
    layers.show(Layer::Screen, column().covering().with(bar(&editor, &keys)).with(middle));
    let asked = || editor.dialog.as_ref().map(|dialog| dialogs::layout(&editor, dialog, &typing));
    dialogs::about_the_file(document).or_else(asked).into_iter().for_each(|dialog| layers.show(Layer::Dialog, dialog));
}

fn bar(editor: &Editor, keys: &ButtonInput<KeyCode>) -> El {
    let document = &editor.document;
    let command = |icon: &'static str, label: &str, action: EditorAction| {
        let frame = row().gap(6.0).height(32.0).pad(10.0, 0.0).round(6.0).fill(CARD).border(LINE).on(action);
        frame.with(picture(icon, 17.0)).with(text(label, 13.5).bold().one_line())
    };
    let [can_undo, can_redo] = document.history();
    let is_shifted = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let broken = document.first_error().map(|error| format!("Mend this first: {}", error.cause));
    let commands = [
        command("icons/undo", "Undo", EditorAction::Undo).hint("Ctrl+Z").off((!can_undo).then_some("Nothing to undo")),
        command("icons/redo", "Redo", EditorAction::Redo)
            .hint("Ctrl+Y")
            .chord(KeyCode::KeyY)
            .off((!can_redo).then_some("Nothing to redo")),
        command("icons/menu", "Open", EditorAction::ChooseLevel).hint("Another level, or a new one"),
        command("icons/save", "Save", EditorAction::Save(None)).hint("Ctrl+S").chord(KeyCode::KeyS),
        command("icons/chart", "Simulate  F6", EditorAction::Simulate)
            .key(KeyCode::F6)
            .hint("200 games, AI against AI")
            .off(broken.as_ref()),
        command("icons/play", "Play  F5", EditorAction::Play)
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
    let back = chip("← Menu", EditorAction::Leave(Exit::Menu));
    let bar = row().height(46.0).pad(10.0, 0.0).gap(8.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1))).solid();
    bar.with(back).with(name).with_all(commands)
}

/// The square under the cursor, and whatever `check` says of it.
fn status(editor: &Editor, camera: &BoardCamera) -> El {
    let deck = &editor.document.level.deck;
    let here = editor.document.findings.iter().filter(|finding| finding.at.is_some() && finding.at == camera.hovered);
    let size = format!("{}×{}", deck.width(), deck.height());
    let words = match camera.hovered {
        Some(at) => format!("{at} of {size}"),
        None => format!("{size}. Right-drag to pan, wheel to zoom"),
    };
    let strip =
        column().gap(2.0).pad(10.0, 5.0).round(6.0).fill(PANEL.with_alpha(0.9)).style(|node| node.max_width = px(420));
    strip.with_all(here.take(3).flat_map(|finding| finding.lines())).with(note(words))
}
