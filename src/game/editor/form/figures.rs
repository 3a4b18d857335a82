//! The list of a level's figures, and the form for one.

use strum::VariantArray;

use super::change::Choices;
use super::controls::Form;
use super::describe::describe;
use super::level::sides;
use crate::content::{Defence, Level, Quality};
use crate::game::ui::*;
use crate::workshop::Ids;

const MOST_LISTED: usize = 80;

pub fn figures_tab(form: &mut Form, level: &Level) {
    let figures = form.outline.figures();
    form.add(note(match figures.len() {
        0 => "No figure is listed, so every side is bought or drawn. The Figure tool places one.",
        1..=MOST_LISTED => "A side that has listed figures has only those, unless each is an extra.",
        _ => "These are the first. Click any other on the map, with the Select tool.",
    }));
    for figure in figures.iter().take(MOST_LISTED) {
        let colour = if form.outline.word(&figure.key("side")).as_deref() == Some("defender") { RED } else { CYAN };
        form.link(figure, describe(form.outline, figure, level), colour, false);
    }
}

pub(super) fn figure(form: &mut Form, level: &Level) {
    let is_defender = form.word("side") == "defender";
    let is_brought = form.table.0.len() > 2;
    let protection = 0..=(level.catalogue.armour.len() as i32 - 1).max(0);
    form.required().choice("side", "Side", sides(level, |_| true), "");
    form.required().choice("kind", "Kind", Choices::Kinds, "");
    if is_defender || form.word("reserve") != "true" {
        form.required();
    }
    form.square("at", "Square", "Its entry");
    form.name("name", "Name", if is_defender { "its kind" } else { "at random" });
    form.id(Ids::Figures);
    form.name("squad", "Squad", if is_defender { "by room" } else { "alpha" });
    form.one_of("quality", "Quality", Quality::VARIANTS, "average");
    form.choice("weapon", "Weapon", Choices::Weapons, "None");
    form.choices("gear", "Gear", &Choices::AreaWeapons, "Add gear");
    form.whole("armour", "Armour", protection.clone(), 1, 0);
    form.whole("suit", "Spacesuit", protection, 1, 0);
    form.flag("suit_worn", "Suit is on", false);
    form.hint("Any makes it a character, if the level has Fate Points").whole(
        "fate_points",
        "Fate Points",
        0..=100,
        1,
        0,
    );
    if is_defender || form.has("blip") {
        form.flag("blip", "Is a blip", is_defender && level.defence == Defence::Blips);
    }
    if !is_brought || form.has("reserve") {
        form.hint("It arrives on a 4 or more, from round 2").flag("reserve", "In reserve", false);
        form.hint("It joins its side's bought or drawn force, rather than replacing it")
            .flag("extra", "An extra", false);
    }
}
