//! Marking the characters, and the morning's muster: gear, borrowed neutrals and shelters.

use bevy::prelude::*;

use super::choices::{Choices, toggled};
use super::parts::{Panel, PanelContext, asking_row, kit_of, person, remark, tick};
use super::words::item_name;
use crate::battle::{CHARACTERS, FATE_POINTS};
use crate::campaign::{CampaignDecision, Payment};
use crate::content::{CitizenId, Item, WareId};
use crate::game::ui::*;

const NEUTRALS_OFFERED: usize = 6;

pub(super) fn mark(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, screen, .. } = context;
    let member = |id: CitizenId| {
        let pick = Choices { chosen: toggled(&choices.chosen, id), ..choices.clone() };
        let is_marked = choices.chosen.contains(&id);
        let full = (!is_marked && choices.chosen.len() >= CHARACTERS).then_some("Unmark another first");
        person(town, id).on(pick).with(tick(is_marked)).when(is_marked, chosen).off(full)
    };
    let mut body: Vec<_> = town.members(faction).map(member).collect();
    body.push(heading("Offer Fate in battle"));
    body.extend(choices.chosen.iter().map(|&id| asking_row(screen, id, town[id].name().as_str())));
    body.push(remark("A Fate Point re-rolls a failed roll, or passes a hit to a friend. Two pass a melee wound, cancel an instant death, or march two areas. Five call up troops, or undo a death."));
    Panel {
        name: "Mark your characters".into(),
        advice: format!(
            "Choose up to {CHARACTERS}. Each has 2 wounds and {FATE_POINTS} Fate Points, but is twice as likely to die after falling."
        ),
        body,
        buttons: vec![context.confirm("Begin", CampaignDecision::Mark(choices.chosen.clone()))],
    }
}

fn ware(context: PanelContext, citizen: CitizenId, ware: WareId) -> El {
    let town = context.town;
    let item = context.town.rules.wares[ware.ware].item;
    let profile = |id| {
        let weapon = town.rules.catalogue.weapon(id);
        let burst = if weapon.shots > 1 { format!(", bursts of {}", weapon.shots) } else { String::new() };
        format!("{}, short range {}, long {}{burst}", weapon.damage, weapon.short, weapon.long)
    };
    let effect = match item {
        Item::Gear(id) => format!("Wounds with {}. Used up when thrown", profile(id)),
        Item::Weapon(id) => {
            let held =
                town[citizen].recruit.weapon.filter(|&held| held != id).map(|held| {
                    format!(". Replaces the {}: {}", town.rules.catalogue.weapon_name(held), profile(held))
                });
            format!("Wounds with {}{}", profile(id), held.unwrap_or_default())
        }
        Item::Armour(value) => format!("+{value} toughness"),
        Item::Training(quality) => format!("{:+} to shooting, melee and nerve", quality.bonus()),
    };
    let buy = CampaignDecision::Buy { citizen, ware };
    context.deciding(
        chip(item_name(&town.rules.catalogue, item), buy.clone()).height(26.0).pad(7.0, 0.0).hint(effect).with(tally(
            "icons/hoard",
            town.ware_price(ware),
            AMBER,
        )),
        buy,
    )
}

pub(super) fn panel(context: PanelContext) -> Panel {
    let PanelContext { town, choices, faction, .. } = context;
    let member = |id| {
        person(town, id).on(Choices { shopper: Some(id), ..choices.clone() }).when(choices.shopper == Some(id), chosen)
    };
    let mut body: Vec<_> = town.members(faction).map(member).collect();
    let shelter = |(payment, label, icon)| {
        let price = tally(icon, town.shelter_price(faction, payment), AMBER);
        let buy = chip(label, CampaignDecision::Shelter(payment)).grow().with(price);
        context.deciding(
            buy.hint(
                "When a scavvy draws one of your members, a shelter is wrecked instead, and it draws someone else",
            ),
            CampaignDecision::Shelter(payment),
        )
    };
    let payments =
        [(Payment::Hoard, "From the hoard", "icons/hoard"), (Payment::Influence, "With influence", "icons/influence")];
    body.extend([heading("Build a shelter"), row().gap(4.0).rigid().with_all(payments.map(shelter))]);
    if let Some(shopper) = choices.shopper {
        let wares =
            row().wrapping().gap(4.0).rigid().with_all(town.rules.ware_ids().map(|id| ware(context, shopper, id)));
        body.extend([heading(&format!("Gear for {}", town[shopper].name())), wares]);
    }
    // Last, and with the borrowed still listed, so that no purchase moves a button.
    let is_short = town.members(faction).filter(|&id| town.is_fit(id)).count() < town.house(faction).members.len();
    if is_short && town.neutrals().next().is_some() {
        let is_ours = |id: CitizenId| town[id].borrowed_by == Some(faction);
        let mut able: Vec<_> =
            town.neutrals().filter(|&id| is_ours(id) || town.idle_neutrals().any(|idle| idle == id)).collect();
        able.sort_by_key(|&id| -town.rules.catalogue.price(&town[id].recruit));
        let offer = |id: CitizenId| {
            let price = tally("icons/influence", town.borrow_price(), AMBER);
            let offer = chip(town[id].name().as_str(), CampaignDecision::Borrow(id))
                .height(26.0)
                .hint(kit_of(town, id))
                .with(price);
            if is_ours(id) {
                chosen(offer).off(Some("Borrowed until dawn"))
            } else {
                context.deciding(offer, CampaignDecision::Borrow(id))
            }
        };
        let offers = row().wrapping().gap(4.0).rigid().with_all(able.into_iter().take(NEUTRALS_OFFERED).map(offer));
        body.extend([heading("Borrow a neutral for the day"), offers]);
    }
    let take_back = button("Take back", CampaignDecision::TakeBack)
        .chord(KeyCode::KeyZ)
        .repeatable()
        .hint("Undoes your last purchase of this morning (Ctrl+Z)");
    let onward = Choices { is_marching: true, chosen: town.fighters(faction), area: None, ..choices.clone() };
    Panel {
        name: "Muster".into(),
        advice: "Gear wins battles. A shelter saves one member from a scavvy that gets in.".into(),
        body,
        buttons: vec![
            context.deciding(take_back, CampaignDecision::TakeBack),
            primary("Plan the march", onward).key(KeyCode::Enter).grow(),
        ],
    }
}
