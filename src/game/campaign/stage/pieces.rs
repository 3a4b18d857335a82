//! What the scenes share.

use bevy::prelude::*;

use crate::campaign::{FactionId, News, Speech};
use crate::game::ui::*;

/// A plate that can be read over the scenery.
pub fn plate() -> El {
    card().rigid().fill(PANEL.with_alpha(0.85))
}

/// What a scene comes to, across its middle.
pub fn banner(words: String, colour: Color, detail: Option<String>) -> El {
    let lines = plate().centred().gap(3.0).border(colour).with(text(words, 21.0).bold().colour(colour));
    row().centred().rigid().with(lines.with_all(detail.map(|words| text(words, 14.5))))
}

pub fn said_by(steps: &[News], speaker: FactionId) -> Option<&Speech> {
    steps.iter().find_map(|news| match news {
        News::Said { faction, line } if *faction == speaker => Some(line),
        _ => None,
    })
}
