//! The pieces that the campaign's panels are made of.

use bevy::prelude::*;
use strum::VariantArray;

use super::actions::CampaignAction;
use super::screen::CampaignScreen;
use super::voices::spoken;
use super::words::{gear_count, item_name, out_until};
use crate::campaign::{FactionId, Speech, TownState};
use crate::content::{CitizenId, Good, Goods, Item};
use crate::game::ui::*;
use crate::game::words::{offer_fate_name, rank, shortened, weapon_name};
use crate::save::OfferFate;

/// A longer list of kit may be cut off, and is given in a hint too.
const LONG_KIT: usize = 50;

pub fn colour_of(faction: Option<FactionId>) -> Color {
    faction.map_or(MUTED, |faction| side_colour(faction.side()))
}

pub fn good_icon(good: Good, amount: impl ToString) -> El {
    let colour = match good {
        Good::Scrap => Color::srgb(0.85, 0.6, 0.42),
        Good::Parts => FROST,
        Good::Supplies => GREEN,
    };
    tally(format!("icons/{good}"), amount, colour)
}

/// With `all`, what there is none of is shown too.
pub fn goods_row(goods: Goods, all: bool) -> El {
    let shown = Good::VARIANTS.iter().filter(|&&good| all || goods[good] > 0);
    row().gap(9.0).rigid().with_all(shown.map(|&good| good_icon(good, goods[good])))
}

pub fn warning(words: impl Into<String>) -> El {
    text(words, 13.0).colour(AMBER).rigid()
}

pub fn remark(words: impl Into<String>) -> El {
    note(words).rigid()
}

pub fn kit_of(town: &TownState, id: CitizenId) -> String {
    let recruit = town.as_fielded(id);
    let catalogue = &town.rules.catalogue;
    let mut parts = vec![rank(catalogue, recruit.quality, recruit.kind)];
    parts.extend(recruit.weapon.map(|id| weapon_name(catalogue, id)));
    if recruit.armour > 0 {
        parts.push(item_name(catalogue, Item::Armour(recruit.armour)));
    }
    parts.extend(recruit.gear.chunk_by(PartialEq::eq).map(|same| gear_count(catalogue, same[0], same.len())));
    parts.join(" · ")
}

/// In the colours of whoever it fights for.
pub fn face(town: &TownState, id: CitizenId, size: f32) -> El {
    let catalogue = &town.rules.catalogue;
    let recruit = &town[id].recruit;
    let mark = town[id].faction.map(|faction| badge(faction.side(), 0.3 * size).at(1.0, 0.68 * size));
    let face = match town[id].faction.or(town[id].borrowed_by) {
        Some(faction) => likeness_of_recruit(catalogue, recruit, faction.side(), size),
        None => likeness_of_a_neutral(catalogue, recruit, size),
    };
    face.rigid().with_all(mark)
}

pub fn face_of_the_lost(town: &TownState, id: CitizenId, size: f32) -> El {
    in_mourning(face(town, id, size), size)
}

/// A faction's head, or the last that it had, and what it says.
pub fn speaker(town: &TownState, faction: FactionId, speech: Option<&Speech>) -> El {
    let head = town.members(faction).next().or(town.everyone().find(|&id| town[id].faction == Some(faction)));
    let name = text(town.house(faction).name.as_str(), 15.0).bold().one_line().colour(colour_of(Some(faction)));
    let said = speech.map(|speech| text(say!(quoted, text = spoken(town, speech)), 14.0));
    let words = column().grow().with(name).with_all(said);
    row().gap(10.0).rigid().with_all(head.map(|id| face(town, id, 46.0))).with(words)
}

/// Where a row is too narrow, this is cut short and what follows it is still shown.
pub fn shrinking(name: El) -> El {
    row().clipped().style(|node| node.min_width = px(0)).with(name)
}

/// A citizen's face, name, kit and state. It is always the same height.
pub fn person(town: &TownState, id: CitizenId) -> El {
    person_with(town, id, None)
}

/// With buttons beside the name, which leave the kit its whole line.
pub fn person_with(town: &TownState, id: CitizenId, buttons: Option<El>) -> El {
    let citizen = &town[id];
    let recruit = town.as_fielded(id);
    let kit = kit_of(town, id);
    let name = shortened(citizen.name().as_str(), if buttons.is_some() { 16 } else { 28 });
    let mut label = row()
        .gap(7.0)
        .with(shrinking(text(name, 14.0).bold().one_line()))
        .with_all(recruit.fate_points.map(fate_points));
    if !town.is_fit(id) {
        label = label.with(text(out_until(town, id), 12.0).colour(RED).one_line());
    } else if citizen.borrowed_by.is_some() {
        label = label.with(text(say!(town_person_borrowed), 12.0).colour(MUTED).one_line());
    }
    let head = row().gap(4.0).with(label.grow().clipped()).with_all(buttons);
    let words = column().grow().clipped().with(head).with(text(&kit, 12.0).one_line().colour(MUTED));
    row()
        .gap(8.0)
        .pad(6.0, 3.0)
        .round(7.0)
        .rigid()
        .fill(CARD)
        .border(LINE)
        .when(kit.len() > LONG_KIT, |card| card.hint(&kit))
        .with(face(town, id, 34.0))
        .with(words)
}

pub fn tick(is_on: bool) -> El {
    let frame = row().centred().size(20.0, 20.0).round(4.0).border(if is_on { CYAN } else { FAINT });
    frame.with_all(is_on.then(|| picture("icons/done", 16.0).colour(CYAN)))
}

/// When a character's Fate Points are offered in battle.
pub fn fate_offer_row(screen: &CampaignScreen, id: CitizenId, label: &str) -> El {
    let name = screen.town[id].name();
    let offer = screen.seat.fate_offer(name);
    small_stepper(label, offer_fate_name(offer), |by| {
        CampaignAction::SetFateOffer(name, cycled(OfferFate::VARIANTS, offer, by))
    })
}
