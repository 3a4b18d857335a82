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

/// A title, and what it is about.
#[derive(Message, Clone)]
pub(super) struct Notice(pub &'static str, pub String);

impl Notice {
    /// The file goes by its name alone: in a browser, its folder is none that the player knows.
    pub fn about(file: &Path, title: &'static str, report: &str) -> Self {
        let name = file_name(file);
        let report = report.replace(&*file.to_string_lossy(), &name);
        Self(title, if report.contains(&name) { report } else { format!("{name}: {report}") })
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
    if let Some(Notice(name, report)) = unread.first() {
        let close = row().with(spacer()).with(primary("Close", Dismiss).key(KeyCode::Escape));
        // Opaque, as another dialog may be open beneath it.
        let notice = dialog(name, 700.0, report_lines(report, LINES_SHOWN).chain([close])).fill(SPACE);
        layers.show(Layer::Alert, notice);
    }
}
