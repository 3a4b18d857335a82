//! The store: kit for whoever is selected, and what alien finds would unlock.

use super::actions::CareerAction;
use super::crew_list::crew_list;
use super::parts::*;
use crate::career::{CareerDecision, Member, Personal, Supply};
use crate::content::{Catalogue, Kit, Stock, Weapon, WeaponTrait};
use crate::game::ui::*;
use crate::game::words::{on_hit, weapon_name, weapon_title};

pub fn layout(office: Office) -> El {
    let Some(member) = office.selected() else { return row().stretched().with(crew_list(office)) };
    let words = column().grow().with(text(member.name(), 17.0).bold()).with(note(say!(career_store_trade_in)));
    let gear = say!(career_store_gear, carried = member.recruit.gear.len(), slots = member.gear_slots(office.rules));
    let shelves = panel().width(590.0).gap(6.0).scrolling().with_all([
        row().gap(12.0).rigid().with(office.face(&member.recruit, 48.0)).with(words),
        heading(say!(career_store_weapon)),
        shelf(office, member, |kit| matches!(kit, Kit::Weapon(_))),
        heading(gear),
        shelf(office, member, Kit::is_gear),
        sales(office, member),
        heading(say!(career_store_protection)),
        shelf(office, member, |kit| matches!(kit, Kit::Armour(_) | Kit::Suit(_))),
    ]);
    row().stretched().gap(12.0).with_all([crew_list(office), shelves, supplies(office)])
}

fn shelf(office: Office, member: &Member, is_wanted: fn(Kit) -> bool) -> El {
    // A gun that was looted need not be one that the store sells.
    let is_unsold = |kit: &Kit| office.rules.store.iter().all(|stock| stock.kit != *kit);
    let looted = member.recruit.weapon.map(Kit::Weapon).filter(is_unsold).map(|kit| Stock { kit, finds: 0 });
    let stock = office.rules.store.iter().copied().chain(looted);
    let wares = stock.filter(|stock| is_wanted(stock.kit)).map(|stock| ware(office, member, stock));
    row().wrapping().gap(4.0).rigid().with_all(wares)
}

fn ware(office: Office, member: &Member, stock: Stock) -> El {
    let Stock { kit, finds } = stock;
    let catalogue = &office.rules.catalogue;
    let points = kit.points(catalogue);
    let frame = row().width(182.0).height(30.0).spread().pad(9.0, 0.0).round(6.0).fill(CARD).border(LINE);
    let frame = frame.with(text(name(catalogue, kit), 13.0).one_line()).hint(say!(
        career_store_ware_hint,
        about = about(catalogue, kit),
        points
    ));
    if is_held(member, kit) {
        return chosen(frame.with(picture("icons/done", 16.0).colour(CYAN)));
    }
    let decision = CareerDecision::About(member.id, Personal::Buy(kit));
    let tag = if finds > office.own.finds {
        tally("icons/find", finds, PURPLE)
    } else {
        price(office.check(&decision).unwrap_or(points))
    };
    office.offer(frame.with(tag), decision)
}

/// Gear never is, as there may be room for more of the same.
fn is_held(member: &Member, kit: Kit) -> bool {
    match kit {
        Kit::Weapon(id) => member.recruit.weapon == Some(id),
        Kit::Armour(value) => member.recruit.armour == value,
        Kit::Suit(value) => member.recruit.suit == value,
        Kit::Gear(_) => false,
    }
}

fn name(catalogue: &Catalogue, kit: Kit) -> String {
    match kit {
        Kit::Weapon(id) | Kit::Gear(id) => weapon_title(catalogue, id),
        Kit::Armour(value) => say!(career_store_armour, value),
        Kit::Suit(value) => say!(career_store_suit, value),
    }
}

fn about(catalogue: &Catalogue, kit: Kit) -> String {
    match kit {
        Kit::Weapon(id) | Kit::Gear(id) => weapon_facts(catalogue.weapon(id)).join(", "),
        Kit::Armour(value) => say!(career_store_armour_about, value),
        Kit::Suit(value) => say!(career_store_suit_about, value),
    }
}

fn weapon_facts(weapon: &Weapon) -> Vec<String> {
    let damage = weapon.damage.to_string();
    let mut facts = vec![say!(career_store_damage_and_range, damage, short = weapon.short, long = weapon.long)];
    if weapon.shots > 1 {
        facts.push(say!(career_store_bursts, shots = weapon.shots));
    }
    if let Some(radius) = weapon.radius {
        facts.push(say!(career_store_radius, radius));
    }
    facts.extend(weapon.traits.iter().copied().map(trait_name));
    facts.extend(on_hit(weapon));
    facts
}

fn trait_name(weapon_trait: WeaponTrait) -> String {
    match weapon_trait {
        WeaponTrait::Close => say!(career_store_trait_close),
        WeaponTrait::Heavy => say!(career_store_trait_heavy),
        WeaponTrait::Flame => say!(career_store_trait_flame),
        WeaponTrait::Thrown => say!(career_store_trait_thrown),
        WeaponTrait::Gas => say!(career_store_trait_gas),
        WeaponTrait::DestroysNests => say!(career_store_trait_destroys_nests),
        WeaponTrait::NeedsAir => say!(career_store_trait_needs_air),
        WeaponTrait::Natural => say!(career_store_trait_natural),
    }
}

/// A button for each piece of gear that a member carries.
fn sales(office: Office, member: &Member) -> El {
    let mut buttons = row().wrapping().gap(4.0).rigid();
    for (index, &id) in member.recruit.gear.iter().enumerate() {
        let sale = Personal::Sell(index);
        let cost = office.check(&CareerDecision::About(member.id, sale)).unwrap_or(0);
        let label = say!(career_store_sell, gear = weapon_name(&office.rules.catalogue, id));
        buttons = buttons.with(office.priced(label, member, sale, cost).height(26.0));
    }
    buttons
}

/// Buttons that buy one thing for each of the party who lacks it.
fn supplies(office: Office) -> El {
    let mut buttons = Vec::new();
    if office.career.first_in_store(office.id, Kit::is_gear).is_some() {
        buttons.push(supply(office, say!(career_store_all_grenades), Supply::Grenades));
    }
    if office.career.first_in_store(office.id, Kit::is_suit).is_some() {
        buttons.push(supply(office, say!(career_store_all_suits), Supply::Suits));
    }
    buttons.push(supply(office, say!(career_store_mend_all), Supply::Mending));
    column().grow().gap(6.0).with_all(buttons)
}

fn supply(office: Office, label: String, supply: Supply) -> El {
    let decision = CareerDecision::AllRound(supply);
    let mut frame = chip(label, CareerAction::Decide(decision.clone())).hint(say!(career_store_supply_hint));
    if let Ok(cost) = office.check(&decision) {
        frame = frame.with(price(cost));
    }
    office.offer(frame, decision)
}
