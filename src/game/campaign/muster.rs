//! Marking the characters, and the morning's muster: gear, borrowed neutrals and shelters.

use bevy::prelude::*;

use super::choices::{Choices, toggled};
use super::panel::{Panel, PanelContext};
use super::parts::{fate_offer_row, kit_of, person, remark, tick};
use super::words::item_name;
use crate::battle::{CHARACTERS, FATE_POINTS};
use crate::campaign::{CampaignDecision, Payment, TownState};
use crate::content::{Catalogue, CitizenId, Item, WareId, WeaponId};
use crate::game::ui::*;
use crate::game::words::{sentence, weapon_name};

const NEUTRALS_OFFERED: usize = 6;

pub(super) fn mark(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, screen, .. } = context;
    let mut body = Vec::new();
    for id in town.members(faction) {
        let pick = Choices { chosen: toggled(&choices.chosen, id), ..choices.clone() };
        let is_marked = choices.chosen.contains(&id);
        let full = (!is_marked && choices.chosen.len() >= CHARACTERS).then(|| say!(town_mark_full));
        body.push(person(town, id).on(pick).with(tick(is_marked)).when(is_marked, chosen).off(full));
    }
    body.push(heading(say!(town_mark_offer_fate)));
    body.extend(choices.chosen.iter().map(|&id| fate_offer_row(screen, id, town[id].name().as_str())));
    body.push(remark(say!(town_mark_remark)));
    Panel {
        name: say!(town_mark_title),
        advice: say!(town_mark_advice, most = CHARACTERS, points = FATE_POINTS),
        body,
        buttons: vec![context.confirm(say!(town_mark_confirm), CampaignDecision::Mark(choices.chosen.clone()))],
    }
}

fn weapon_profile(catalogue: &Catalogue, id: WeaponId) -> String {
    let weapon = catalogue.weapon(id);
    let damage = weapon.damage.to_string();
    if weapon.shots > 1 {
        say!(town_ware_profile_bursts, short = weapon.short, long = weapon.long, shots = weapon.shots, damage)
    } else {
        say!(town_ware_profile, short = weapon.short, long = weapon.long, damage)
    }
}

fn item_hint(town: &TownState, citizen: CitizenId, item: Item) -> String {
    let catalogue = &town.rules.catalogue;
    let profile = |id| weapon_profile(catalogue, id);
    match item {
        Item::Gear(id) => say!(town_ware_gear, profile = profile(id)),
        Item::Weapon(id) => match town[citizen].recruit.weapon {
            Some(held) if held != id => say!(
                town_ware_weapon_replaces,
                profile = profile(id),
                held = weapon_name(catalogue, held),
                held_profile = profile(held)
            ),
            _ => say!(town_ware_weapon, profile = profile(id)),
        },
        Item::Armour(value) => say!(town_ware_armour, value),
        Item::Training(quality) => say!(town_ware_training, bonus = format!("{:+}", quality.bonus())),
    }
}

fn ware_button(context: PanelContext, citizen: CitizenId, ware: WareId) -> El {
    let town = context.town;
    let item = town.rules.wares[ware.ware].item;
    let buy = CampaignDecision::Buy { citizen, ware };
    let label = sentence(&item_name(&town.rules.catalogue, item));
    let price = tally("icons/hoard", town.ware_price(ware), AMBER);
    let button = chip(label, buy.clone()).height(26.0).pad(7.0, 0.0).hint(item_hint(town, citizen, item));
    context.deciding(button.with(price), buy)
}

fn shelter_button(context: PanelContext, payment: Payment) -> El {
    let (label, icon) = match payment {
        Payment::Hoard => (say!(town_shelter_from_hoard), "icons/hoard"),
        Payment::Influence => (say!(town_shelter_with_influence), "icons/influence"),
    };
    let buy = CampaignDecision::Shelter(payment);
    let price = tally(icon, context.town.shelter_price(context.faction, payment), AMBER);
    context.deciding(chip(label, buy.clone()).grow().with(price).hint(say!(town_shelter_hint)), buy)
}

/// The best first. The borrowed are still listed, so that no purchase moves a button.
fn neutrals_row(context: PanelContext) -> El {
    let PanelContext { town, faction, .. } = context;
    let is_ours = |id: CitizenId| town[id].borrowed_by == Some(faction);
    let mut able: Vec<_> =
        town.neutrals().filter(|&id| is_ours(id) || town.idle_neutrals().any(|idle| idle == id)).collect();
    able.sort_by_key(|&id| -town.rules.catalogue.price(&town[id].recruit));
    let mut offers = Vec::new();
    for id in able.into_iter().take(NEUTRALS_OFFERED) {
        let borrow = CampaignDecision::Borrow(id);
        let price = tally("icons/influence", town.borrow_price(), AMBER);
        let offer = chip(town[id].name().as_str(), borrow.clone()).height(26.0).hint(kit_of(town, id)).with(price);
        if is_ours(id) {
            offers.push(chosen(offer).off(Some(say!(town_muster_borrowed))));
        } else {
            offers.push(context.deciding(offer, borrow));
        }
    }
    row().wrapping().gap(4.0).rigid().with_all(offers)
}

pub(super) fn panel(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let mut body = Vec::new();
    for id in town.members(faction) {
        let pick = Choices { shopper: Some(id), ..choices.clone() };
        body.push(person(town, id).on(pick).when(choices.shopper == Some(id), chosen));
    }
    let shelters = [Payment::Hoard, Payment::Influence].map(|payment| shelter_button(context, payment));
    body.push(heading(say!(town_muster_shelter)));
    body.push(row().gap(4.0).rigid().with_all(shelters));
    if let Some(shopper) = choices.shopper {
        let wares = town.rules.ware_ids().map(|id| ware_button(context, shopper, id));
        body.push(heading(say!(town_muster_gear, name = town[shopper].name())));
        body.push(row().wrapping().gap(4.0).rigid().with_all(wares));
    }
    // Last, so that no other button moves as they come and go.
    let is_short = town.members(faction).filter(|&id| town.is_fit(id)).count() < town.house(faction).members.len();
    if is_short && town.neutrals().next().is_some() {
        body.push(heading(say!(town_muster_borrow)));
        body.push(neutrals_row(context));
    }
    let take_back = button(say!(town_muster_take_back), CampaignDecision::TakeBack)
        .chord(KeyCode::KeyZ)
        .repeatable()
        .hint(say!(town_muster_take_back_hint));
    let onward = Choices { is_marching: true, chosen: town.fighters(faction), area: None, ..choices.clone() };
    Panel {
        name: say!(town_muster_title),
        advice: say!(town_muster_advice),
        body,
        buttons: vec![
            context.deciding(take_back, CampaignDecision::TakeBack),
            primary(say!(town_muster_onward), onward).key(KeyCode::Enter).grow(),
        ],
    }
}
