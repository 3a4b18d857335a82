//! The lists of a level's own kinds and weapons, the form for each, and its prices.

use strum::VariantArray;

use super::change::{Change, Choices};
use super::controls::Form;
use super::describe::describe;
use crate::content::{Catalogue, KindTrait, Level, Quality, WeaponTrait, title};
use crate::game::ui::*;
use crate::workshop::{Ids, Place};

const POINTS: std::ops::RangeInclusive<i32> = 0..=10_000;

pub fn kit_tab(form: &mut Form, level: &Level) {
    for (ids, key, noun) in [(Ids::Kinds, "kinds", "kind"), (Ids::Weapons, "weapons", "weapon")] {
        form.heading(key);
        form.outline
            .bearers(ids)
            .iter()
            .for_each(|entry| form.link(entry, describe(form.outline, entry, level), INK, false));
        let pick =
            |title: &str, replaces| Change::default().asking(&Place::of(key), title, Choices::Entry { ids, replaces });
        form.button(&format!("New {noun}"), pick(&format!("Start from which {noun}?"), false));
        form.button(&format!("Change a shipped {noun}"), pick(&format!("Change which {noun}, in this level?"), true));
    }
    form.heading("Prices");
    let shipped = Catalogue::shipped();
    for (quality, points) in Quality::VARIANTS.iter().map(|quality| (quality.to_string(), shipped.qualities[quality])) {
        form.within(&Place::of("qualities").key(&quality), |form| {
            form.whole("points", &title(&quality), -1000..=10_000, 1, points)
        });
    }
    form.within(&Place::of("armour"), |form| {
        let prices = form.at("points");
        let value = |form: &Form| form.table.index().unwrap_or(0);
        form.each("points", |form| form.whole("", &format!("Armour {}", value(form)), POINTS, 1, ""));
        match form.has("points") {
            true => form.button("Add heavier armour", Change::of([form.outline.end_of(&prices).set(50)])),
            false => form.button("Change the prices of armour", Change::of([prices.set(shipped.armour.clone())])),
        }
    });
}

fn looks(form: &mut Form, ids: Ids) {
    form.id(ids);
    form.hint("As it reads within a sentence").name("name", "Name", "its id");
    form.hint("An SVG or a PNG in the level's folder, facing right").choice(
        "picture",
        "Picture",
        Choices::Pictures,
        "Shipped art",
    );
    form.prose("description", "For the bestiary or the armoury", 300);
    form.required().whole("points", "Points", POINTS, 1, "");
    form.hint("Whether the team builder offers it").flag("for_sale", "For sale", true);
}

fn spawn(form: &mut Form) {
    form.choice("spawn", "Spawns", Choices::Kinds, "Nothing");
    if form.has("spawn") || form.has("dice") {
        form.dice("dice", "How many", "1");
    }
}

pub(super) fn kind(form: &mut Form) {
    looks(form, Ids::Kinds);
    form.required().whole("toughness", "Toughness", 0..=1000, 1, "");
    form.whole("wounds", "Wounds", 1..=100, 1, 1);
    form.whole("ap", "AP", 0..=50, 1, "by quality");
    form.whole("melee", "Melee", -100..=100, 1, 0);
    form.dice("melee_damage", "Melee damage", "2d6");
    form.hint("What it has, at no cost, unless it is given another").choice(
        "weapon",
        "Weapon",
        Choices::Weapons,
        "None",
    );
    form.toggles("traits", KindTrait::VARIANTS);
    form.heading("When it dies");
    form.within(&form.at("on_death"), |form| {
        form.choice("blast", "Bursts as", Choices::Blasts, "Nothing");
        spawn(form);
    });
    form.heading("Each round");
    form.within(&form.at("each_round"), |form| {
        form.whole("heal", "Mends wounds", 0..=100, 1, 0);
        spawn(form);
    });
}

pub(super) fn weapon(form: &mut Form) {
    looks(form, Ids::Weapons);
    form.required().dice("damage", "Damage", "");
    form.required().whole("short", "Short range", 0..=400, 1, "");
    form.required().whole("long", "Long range", 1..=400, 1, "");
    form.whole("shots", "Shots in a burst", 1..=20, 1, 1);
    form.whole("radius", "Blast radius", 0..=10, 1, "none");
    form.whole("uses", "Uses", 1..=1000, 1, "no limit");
    form.toggles("traits", WeaponTrait::VARIANTS);
    form.heading("On a hit");
    form.within(&form.at("on_hit"), |form| {
        form.hint("Taken from its target's next activation").whole("ap", "AP", -50..=0, 1, 0);
        form.whole("push", "Pushes", 0..=10, 1, 0);
    });
}
