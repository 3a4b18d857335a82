//! The forms for an operation, its missions, and a pack's manifest.

use super::change::{Change, Choices};
use super::controls::Form;
use crate::content::{LONGEST_MESSAGE, LONGEST_STORY};
use crate::game::ui::*;
use crate::workshop::{Ids, Place, table_value};

/// `open` is the mission whose form is beside it.
pub fn operation(form: &mut Form, open: Option<&Place>) {
    form.prose("name", say!(form_operation_name), 64);
    form.prose("description", say!(form_operation_description), LONGEST_MESSAGE);
    form.whole("team_points", say!(form_operation_points), 25..=50_000, 25, 300);
    form.prose("victory", say!(form_operation_victory), LONGEST_STORY);
    form.prose("defeat", say!(form_operation_defeat), LONGEST_STORY);
    form.heading(say!(form_missions));
    form.each("mission", |form| {
        let mission = form.table.clone();
        let given = |key| form.outline.text(&mission.key(key));
        let id = given("id").unwrap_or("?".into());
        let won = given("won").unwrap_or_else(|| say!(form_to_victory));
        let lost = given("lost").unwrap_or_else(|| say!(form_to_defeat));
        let colour = if open == Some(&mission) { CYAN } else { INK };
        form.ordered_link(&mission, say!(form_mission_line, id, won, lost), colour);
    });
    let next = form.outline.end_of(&Place::of("mission"));
    let added = Change::of([next.set(table_value([]))]).showing(&next);
    form.button(say!(form_add_mission), added.asking(&next.key("level"), say!(form_which_level), Choices::Levels));
}

pub fn mission(form: &mut Form) {
    form.id(Ids::Missions);
    form.required().choice("level", say!(form_mission_level), Choices::Levels, "");
    form.choice("won", say!(form_if_won), Choices::MISSIONS, &say!(form_victory));
    form.choice("lost", say!(form_if_lost), Choices::MISSIONS, &say!(form_defeat));
    form.hint(say!(form_resupply_hint));
    form.whole("resupply", say!(form_resupply), 0..=10_000, 10, 0);
    form.prose("story", say!(form_story), LONGEST_STORY);
}

pub fn manifest(form: &mut Form) {
    form.required().name("name", say!(form_name), "");
    form.name("version", say!(form_version), &say!(form_no_value));
    form.prose("description", say!(form_pack_description), LONGEST_MESSAGE);
}
