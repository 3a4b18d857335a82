//! The editor's screen: a bar of commands, tools on the left, keys and findings on the right.

mod bar;
mod dialogs;
mod findings;
pub mod folder;
mod games;
pub mod panel;
mod toolbox;

use bevy::prelude::*;

use super::requests::EditorAction;
use super::ship_picture::ShipPicture;
use super::{Editor, form};
use crate::game::board::{BoardCamera, Zoom, minimap};
use crate::game::ui::*;
use crate::game::words::shortened;
use crate::workshop::Place;

const MOST_MARKED: usize = 30;

pub fn draw(
    mut editor: ResMut<Editor>,
    ship: Single<&Sprite, With<ShipPicture>>,
    camera: Res<BoardCamera>,
    typing: Res<Typing>,
    keys: Res<ButtonInput<KeyCode>>,
    mut layers: ResMut<Layers>,
) {
    let document = &editor.document;
    let mut inputs = Vec::new();
    if let Some(page) = &editor.folder {
        layers.show(Layer::Screen, folder::layout(page, &typing, &mut inputs));
    } else {
        let marked = document.findings.iter().take(MOST_MARKED);
        let dots = marked.filter_map(|finding| Some((finding.at?, finding.colour(), 5.0, 5.0)));
        let left = side_panel(UiRect::right(px(1)))
            .width(244.0)
            .with(toolbox::layout(&editor, &typing).grow())
            .with(minimap(&document.level.deck, &ship.image, &camera, dots));
        let right = side_panel(UiRect::left(px(1)))
            .width(300.0)
            .with(panel::layout(&editor, &typing, &mut inputs).grow())
            .with(findings::list(&document.findings, say!(editor_level_is_sound)));
        let middle = row().stretched().grow().with(left).with(board(&editor, &camera)).with(right);
        layers.show(Layer::Screen, column().covering().with(bar::layout(document, &keys)).with(middle));
    }
    if let Some(dialog) = dialogs::layout(&editor, &typing) {
        layers.show(Layer::Dialog, dialog);
    }
    editor.inputs = inputs;
}

fn board(editor: &Editor, camera: &BoardCamera) -> El {
    let asking = row().grow().centred().with_all(editor.square_wanted().map(ask_for_square));
    let whole = chip(say!(editor_whole_ship), Zoom(0)).height(24.0).hint(say!(editor_whole_ship_hint));
    let head = row().style(|node| node.align_items = AlignItems::Start).with(asking).with(whole);
    let foot = row().with(status(editor, camera));
    let escape = hotkey(KeyCode::Escape, EditorAction::Cancel);
    column().grow().region(Region::Board).pad(10.0, 10.0).with_all([head, spacer(), foot, escape])
}

fn ask_for_square(at: &Place) -> El {
    let owner = at.owner();
    let words = say!(editor_ask_for_square, table = owner.name());
    let strip = row().gap(12.0).pad(14.0, 6.0).round(8.0).fill(PANEL).border(AMBER).solid();
    strip.with(text(words, 15.0).bold().colour(AMBER)).with(chip(say!(button_cancel), EditorAction::Cancel))
}

/// The square under the cursor, and whatever `check` says of it.
fn status(editor: &Editor, camera: &BoardCamera) -> El {
    let document = &editor.document;
    let size = format!("{}×{}", document.level.deck.width(), document.level.deck.height());
    let mut strip = column().gap(2.0).pad(10.0, 5.0).round(6.0).fill(PANEL.with_alpha(0.9));
    let Some(at) = camera.hovered else { return strip.with(note(say!(editor_status_no_square, size))) };
    for finding in document.findings.iter().filter(|finding| finding.at == Some(at)).take(3) {
        strip = strip.width(390.0).with_all(findings::lines(finding));
    }
    for place in editor.things_at(at).iter().take(3) {
        let words = form::describe(&document.outline, &place.outer_table(), &document.level);
        strip = strip.with(text(shortened(&words, 56), 12.5).one_line());
    }
    strip.with(note(say!(editor_status, size, square = at.to_string())))
}
