//! A message that waits to be read, over whatever screen is open.

use std::path::Path;

use bevy::prelude::*;

use crate::game::Phase;
use crate::game::listing::file_name;
use crate::game::ui::*;

const LINES_SHOWN: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<Dismiss>().add_systems(Update, show.in_set(Phase::Draw));
}

#[derive(Message, Clone)]
pub(super) struct Notice {
    pub title: String,
    pub report: String,
}

impl Notice {
    /// The file goes by its name alone: in a browser, its folder is none that the player knows.
    pub fn about(file: &Path, title: String, report: &str) -> Self {
        let name = file_name(file);
        let mut report = report.replace(&*file.to_string_lossy(), &name);
        if !report.contains(&name) {
            report = say!(intake_about_file, file = name, report);
        }
        Self { title, report }
    }
}

#[derive(Message, Clone, PartialEq)]
struct Dismiss;

fn show(
    mut notices: MessageReader<Notice>,
    mut dismissals: MessageReader<Dismiss>,
    mut unread: Local<Vec<Notice>>,
    mut layers: ResMut<Layers>,
) {
    let read = dismissals.read().count().min(unread.len());
    unread.drain(..read);
    unread.extend(notices.read().cloned());
    if let Some(Notice { title, report }) = unread.first() {
        let close = row().with(spacer()).with(primary(say!(button_close), Dismiss).key(KeyCode::Escape));
        // Opaque, as another dialog may be open beneath it.
        let notice = dialog(title, 700.0, report_lines(report, LINES_SHOWN).chain([close])).fill(SPACE);
        layers.show(Layer::Alert, notice);
    }
}
