//! The store: kit for whoever is selected, and what alien finds would unlock.

use bevy::prelude::*;

use super::CareerAction;
use super::parts::*;
use crate::career::{CareerDecision, Member, Personal, Supply};
use crate::content::{Kit, Stock, count};
use crate::game::ui::*;
use crate::game::words::{on_hit, plain};

fn describe(office: Office, kit: Kit) -> (String, String) {
    let catalogue = &office.rules.catalogue;
    match kit {
        Kit::Weapon(id) | Kit::Gear(id) => {
            let weapon = catalogue.weapon(id);
            let numbers = [
                Some(format!("{}, range {} / {}", weapon.damage, weapon.short, weapon.long)),
                (weapon.shots > 1).then(|| format!("bursts of {}", weapon.shots)),
                weapon.radius.map(|radius| format!("radius {radius}")),
            ];
            let facts: Vec<_> =
                numbers.into_iter().flatten().chain(weapon.traits.iter().map(plain)).chain(on_hit(weapon)).collect();
            (catalogue.weapon_title(id), facts.join(", "))
        }
        Kit::Armour(value) => (format!("Armour {value}"), format!("+{value} toughness")),
        Kit::Suit(value) => {
            (format!("Spacesuit {value}"), format!("Air, and +{value} toughness if that beats the armour"))
        }
    }
}

fn ware(office: Office, member: &Member, Stock { kit, finds }: Stock) -> El {
    let decision = CareerDecision::About(member.id, Personal::Buy(kit));
    let (name, about) = describe(office, kit);
    let recruit = &member.recruit;
    let points = kit.points(&office.rules.catalogue);
    let is_held = [recruit.weapon.map(Kit::Weapon), Some(Kit::Armour(recruit.armour)), Some(Kit::Suit(recruit.suit))]
        .contains(&Some(kit));
    let tag = match office.career.check(office.index, &decision) {
        _ if is_held => picture("icons/done", 16.0).colour(CYAN),
        _ if finds > office.own.finds => tally("icons/find", finds, PURPLE),
        cost => price(cost.unwrap_or(points)),
    };
    let frame = row().width(182.0).height(30.0).spread().pad(9.0, 0.0).round(6.0).fill(CARD).border(LINE);
    let frame = frame
        .with(text(name, 13.0).one_line())
        .with(tag)
        .hint(format!("{about}. It takes {} of the shuttle", count(points as usize, "point")));
    if is_held { chosen(frame) } else { office.offer(frame, decision) }
}

pub fn layout(office: Office) -> El {
    let Some(member) = office.selected() else { return row().stretched().with(office.crew_list()) };
    let shelf = |name: &str, wanted: fn(Kit) -> bool| {
        // A gun that was looted need not be one that the store sells.
        let is_unsold = |kit: &Kit| office.rules.store.iter().all(|stock| stock.kit != *kit);
        let looted = member.recruit.weapon.map(Kit::Weapon).filter(is_unsold).map(|kit| Stock { kit, finds: 0 });
        let stock = office.rules.store.iter().copied().chain(looted);
        let wares = stock.filter(|stock| wanted(stock.kit)).map(|stock| ware(office, member, stock));
        [heading(name), row().wrapping().gap(4.0).rigid().with_all(wares)]
    };
    let carried = member.recruit.gear.iter().enumerate().map(|(index, &id)| {
        let sale =
            office.career.check(office.index, &CareerDecision::About(member.id, Personal::Sell(index))).unwrap_or(0);
        office
            .priced(&format!("Sell {}", office.rules.catalogue.weapon_name(id)), member, Personal::Sell(index), sale)
            .height(26.0)
    });
    let gear = format!("Gear: {} of {}", member.recruit.gear.len(), member.gear_slots(office.rules));
    let words = column()
        .grow()
        .with(text(member.name(), 17.0).bold())
        .with(note("Prices allow for the old kit, which goes back at half its own."));
    let shelves = (panel().width(590.0).gap(6.0).scrolling())
        .with(row().gap(12.0).rigid().with(office.face(&member.recruit, 48.0)).with(words))
        .with_all(shelf("Weapon", |kit| matches!(kit, Kit::Weapon(_))))
        .with_all(shelf(&gear, |kit| matches!(kit, Kit::Gear(_))))
        .with(row().wrapping().gap(4.0).rigid().with_all(carried))
        .with_all(shelf("Protection", |kit| matches!(kit, Kit::Armour(_) | Kit::Suit(_))));
    row().stretched().gap(12.0).with_all([
        office.crew_list(),
        shelves,
        column().grow().gap(6.0).with_all(for_all(office)),
    ])
}

/// Buttons that buy one thing for each of the party who lacks it.
fn for_all(office: Office) -> impl Iterator<Item = El> {
    let is_sold = |is_wanted: fn(Kit) -> bool| office.career.first_in_store(office.index, is_wanted).is_some();
    let supplies = [
        ("Grenades all round", Supply::Grenades, is_sold(Kit::is_gear)),
        ("Suits all round", Supply::Suits, is_sold(Kit::is_suit)),
        ("Mend all", Supply::Mending, true),
    ];
    supplies.into_iter().filter(|&(.., is_sold)| is_sold).map(move |(label, supply, _)| {
        let decision = CareerDecision::AllRound(supply);
        let cost = office.career.check(office.index, &decision).ok().map(price);
        let all = chip(label, CareerAction::Decide(decision.clone())).with_all(cost);
        office.offer(
            all.hint("For each of the party who needs it, as far as your credits and the shuttle allow"),
            decision,
        )
    })
}
