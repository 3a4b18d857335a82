//! The lists of a level's own kinds and weapons, the form for each, and its prices.

use strum::VariantArray;

use super::change::{Change, Choices};
use super::controls::Form;
use super::describe::describe;
use super::names::Named;
use crate::content::{Catalogue, KindTrait, Level, Quality, WeaponTrait};
use crate::game::ui::*;
use crate::workshop::{Ids, Place};

const POINTS: std::ops::RangeInclusive<i32> = 0..=10_000;

pub fn kit_tab(form: &mut Form, level: &Level) {
    form.heading(say!(form_kinds));
    list_entries(form, Ids::Kinds, level);
    let pick = |title, replaces| {
        Change::default().asking(&Place::of("kinds"), title, Choices::Entry { ids: Ids::Kinds, replaces })
    };
    form.button(say!(form_new_kind), pick(say!(form_new_kind_question), false));
    form.button(say!(form_change_kind), pick(say!(form_change_kind_question), true));

    form.heading(say!(form_weapons));
    list_entries(form, Ids::Weapons, level);
    let pick = |title, replaces| {
        Change::default().asking(&Place::of("weapons"), title, Choices::Entry { ids: Ids::Weapons, replaces })
    };
    form.button(say!(form_new_weapon), pick(say!(form_new_weapon_question), false));
    form.button(say!(form_change_weapon), pick(say!(form_change_weapon_question), true));

    form.heading(say!(form_prices));
    for quality in Quality::VARIANTS {
        let points = Catalogue::shipped().qualities[quality];
        form.within(&Place::of("qualities").key(&quality.to_string()), |form| {
            form.whole("points", quality.title(), -1000..=10_000, 1, points);
        });
    }
    form.within(&Place::of("armour"), armour_prices);
}

fn list_entries(form: &mut Form, ids: Ids, level: &Level) {
    for entry in form.outline.tables_with_ids(ids) {
        form.link(&entry, describe(form.outline, &entry, level), INK);
    }
}

fn armour_prices(form: &mut Form) {
    form.each("points", |form| {
        let armour = form.table.index().unwrap_or(0);
        form.whole("", say!(form_armour_price, armour), POINTS, 1, "");
    });
    let prices = form.at("points");
    if form.has("points") {
        form.button(say!(form_add_armour), Change::of([form.outline.end_of(&prices).set(50)]));
    } else {
        form.button(say!(form_change_armour), Change::of([prices.set(Catalogue::shipped().armour.clone())]));
    }
}

/// The keys that kinds and weapons both have.
fn shared_keys(form: &mut Form, ids: Ids) {
    form.id(ids);
    form.hint(say!(form_entry_name_hint)).name("name", say!(form_name), &say!(form_named_by_id));
    form.hint(say!(form_picture_hint));
    form.choice("picture", say!(form_picture), Choices::Pictures, &say!(form_shipped_art));
    form.prose("description", say!(form_entry_description), 300);
    form.required().whole("points", say!(form_points), POINTS, 1, "");
    form.hint(say!(form_for_sale_hint)).flag("for_sale", say!(form_for_sale), true);
}

fn spawn(form: &mut Form) {
    form.choice("spawn", say!(form_spawns), Choices::Kinds, &say!(form_nothing));
    if form.has("spawn") || form.has("dice") {
        form.dice("dice", say!(form_how_many), "1");
    }
}

pub(super) fn kind(form: &mut Form) {
    shared_keys(form, Ids::Kinds);
    form.required().whole("toughness", say!(form_toughness), 0..=1000, 1, "");
    form.whole("wounds", say!(form_wounds), 1..=100, 1, 1);
    form.whole("ap", say!(form_ap), 0..=50, 1, say!(form_ap_by_quality));
    form.whole("melee", say!(form_melee), -100..=100, 1, 0);
    form.dice("melee_damage", say!(form_melee_damage), "2d6");
    form.hint(say!(form_own_weapon_hint));
    form.choice("weapon", say!(form_weapon), Choices::Weapons, &say!(form_no_weapon));
    form.toggles("traits", KindTrait::VARIANTS);
    form.heading(say!(form_on_death));
    form.within(&form.at("on_death"), |form| {
        form.choice("blast", say!(form_bursts_as), Choices::Blasts, &say!(form_nothing));
        spawn(form);
    });
    form.heading(say!(form_each_round));
    form.within(&form.at("each_round"), |form| {
        form.whole("heal", say!(form_heal), 0..=100, 1, 0);
        spawn(form);
    });
}

pub(super) fn weapon(form: &mut Form) {
    shared_keys(form, Ids::Weapons);
    form.required().dice("damage", say!(form_damage), "");
    form.required().whole("short", say!(form_short_range), 0..=400, 1, "");
    form.required().whole("long", say!(form_long_range), 1..=400, 1, "");
    form.whole("shots", say!(form_shots), 1..=20, 1, 1);
    form.whole("radius", say!(form_radius), 0..=10, 1, say!(form_no_value));
    form.whole("uses", say!(form_uses), 1..=1000, 1, say!(form_no_limit));
    form.toggles("traits", WeaponTrait::VARIANTS);
    form.heading(say!(form_on_hit));
    form.within(&form.at("on_hit"), |form| {
        form.hint(say!(form_hit_ap_hint)).whole("ap", say!(form_ap), -50..=0, 1, 0);
        form.whole("push", say!(form_push), 0..=10, 1, 0);
    });
}
