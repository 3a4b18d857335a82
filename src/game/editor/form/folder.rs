//! The forms for an operation, its missions, and a pack's manifest.

use super::change::{Change, Choices};
use super::controls::Form;
use crate::content::{LONGEST_MESSAGE, LONGEST_STORY};
use crate::game::ui::*;
use crate::workshop::{Ids, Place, table_value};

const MISSIONS: Choices = Choices::Tables(Ids::Missions, &["mission"]);

/// `open` is the mission whose form is beside it.
pub fn operation(form: &mut Form, open: Option<&Place>) {
    form.prose("name", "Its name", 64);
    form.prose("description", "A line for the menu", LONGEST_MESSAGE);
    form.whole("team_points", "Points of the first crew", 25..=50_000, 25, "300");
    form.prose("victory", "What is told when it is won", LONGEST_STORY);
    form.prose("defeat", "What is told when it is lost", LONGEST_STORY);
    form.heading("Missions, from the first");
    form.each("mission", |form| {
        let mission = form.table.clone();
        let next = |key, end: &str| form.outline.text(&form.at(key)).unwrap_or(end.into());
        let words =
            format!("{}\nwon → {}     lost → {}", next("id", "?"), next("won", "victory"), next("lost", "defeat"));
        form.link(&mission, words, if open == Some(&mission) { CYAN } else { INK }, true);
    });
    let next = form.outline.end_of(&Place::of("mission"));
    let added = Change::of([next.set(table_value([]))]).showing(&next);
    form.button("Add a mission", added.asking(&next.key("level"), "Its level", Choices::Levels));
}

pub fn mission(form: &mut Form) {
    form.id(Ids::Missions);
    form.required().choice("level", "Level", Choices::Levels, "");
    form.choice("won", "If it is won", MISSIONS, "Victory");
    form.choice("lost", "If it is lost", MISSIONS, "Defeat");
    form.hint("Points to spend after it. A salvager costs about 45").whole("resupply", "Resupply", 0..=10_000, 10, 0);
    form.prose("story", "The story that is shown before its briefing", LONGEST_STORY);
}

pub fn manifest(form: &mut Form) {
    form.required().name("name", "Name", "");
    form.name("version", "Version", "none");
    form.prose("description", "What is in it, and who made it", LONGEST_MESSAGE);
}
