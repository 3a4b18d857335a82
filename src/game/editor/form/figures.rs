//! The list of a level's figures, and the form for one.

use strum::VariantArray;

use super::change::Choices;
use super::controls::Form;
use super::describe::describe;
use super::names::{self, Named};
use crate::content::{Defence, Level, Quality};
use crate::game::ui::*;
use crate::workshop::Ids;

const MOST_LISTED: usize = 80;

pub fn figures_tab(form: &mut Form, level: &Level) {
    let figures = form.outline.figures();
    form.add(note(match figures.len() {
        0 => say!(form_no_figures),
        1..=MOST_LISTED => say!(form_some_figures),
        _ => say!(form_many_figures),
    }));
    for figure in figures.iter().take(MOST_LISTED) {
        let colour = if form.outline.word(&figure.key("side")).as_deref() == Some("defender") { RED } else { CYAN };
        form.link(figure, describe(form.outline, figure, level), colour);
    }
}

pub(super) fn figure(form: &mut Form, level: &Level) {
    let is_defender = form.word("side") == "defender";
    let is_brought = form.table.is_nested();
    let protection = 0..=(level.catalogue.armour.len() as i32 - 1).max(0);
    form.required().choice("side", say!(form_side), names::sides(level), "");
    form.required().choice("kind", say!(form_kind), Choices::Kinds, "");
    if is_defender || form.word("reserve") != "true" {
        form.required();
    }
    form.square("at", say!(form_square), &say!(form_its_entry));
    let usual_name = if is_defender { say!(form_named_by_kind) } else { say!(form_named_at_random) };
    form.name("name", say!(form_name), &usual_name);
    form.id(Ids::Figures);
    let usual_squad = if is_defender { say!(form_squad_by_room) } else { "alpha".into() };
    form.name("squad", say!(form_squad), &usual_squad);
    form.one_of("quality", say!(form_quality), Quality::VARIANTS, &Quality::Average.title());
    form.choice("weapon", say!(form_weapon), Choices::Weapons, &say!(form_no_weapon));
    form.choices("gear", say!(form_gear), &Choices::AreaWeapons, say!(form_add_gear));
    form.whole("armour", say!(form_armour), protection.clone(), 1, 0);
    form.whole("suit", say!(form_suit), protection, 1, 0);
    form.flag("suit_worn", say!(form_suit_worn), false);
    form.hint(say!(form_fate_points_hint));
    form.whole("fate_points", say!(form_fate_points), 0..=100, 1, 0);
    if is_defender || form.has("blip") {
        form.flag("blip", say!(form_blip), is_defender && level.defence == Defence::Blips);
    }
    if !is_brought || form.has("reserve") {
        form.hint(say!(form_reserve_hint)).flag("reserve", say!(form_reserve), false);
        form.hint(say!(form_extra_hint)).flag("extra", say!(form_extra), false);
    }
}
