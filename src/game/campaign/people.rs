//! The factions at a glance, and everyone in town by name.

use bevy::prelude::*;

use super::parts::{colour_of, fate_offer_row, goods_row, kit_of, shrinking};
use super::screen::CampaignScreen;
use super::voices::spoken;
use super::words::{group_name, manner, out_until, power, ruler_name, temperament_name};
use crate::ai::{Feeling, feeling};
use crate::campaign::{End, FactionId, TownState};
use crate::content::CitizenId;
use crate::game::ui::*;

/// Why it cannot fight, if it cannot.
fn absence(town: &TownState, id: CitizenId) -> Option<String> {
    match town[id].end {
        Some(End::OfWounds) => Some(say!(town_people_died)),
        Some(End::Killed) => Some(say!(town_people_slain)),
        Some(End::LeftBehind) => Some(say!(town_people_left_behind)),
        Some(End::InTheNight) => Some(say!(town_people_killed)),
        Some(End::Exiled) => Some(say!(town_people_exiled)),
        None => (!town.is_fit(id)).then(|| out_until(town, id)),
    }
}

fn pip(town: &TownState, id: CitizenId) -> El {
    let citizen = &town[id];
    let (icon, colour) = if citizen.end.is_some() {
        ("icons/skull", FAINT.with_alpha(0.6))
    } else if town.is_fit(id) {
        ("icons/citizen", colour_of(citizen.borrowed_by.or(citizen.faction)))
    } else {
        ("icons/rest", RED)
    };
    let state = absence(town, id).unwrap_or_else(|| kit_of(town, id));
    picture(icon, 18.0).colour(colour).hint(say!(town_people_pip_hint, name = citizen.name(), state))
}

fn pips(town: &TownState, faction: Option<FactionId>) -> El {
    let members = town.everyone().filter(|&id| town[id].faction == faction);
    row().wrapping().gap(1.0).with_all(members.map(|id| pip(town, id)))
}

pub(super) fn factions(screen: &CampaignScreen) -> Vec<El> {
    let town = &screen.town;
    let hint = match town.backing() {
        Some((leader, votes)) => say!(town_people_neutrals_back, faction = town.house(leader).name, votes),
        None => say!(town_people_neutrals_abstain),
    };
    let name = heading(say!(town_people_neutrals, count = town.neutrals().count())).hint(hint);
    let neutrals = card().pad(9.0, 7.0).gap(4.0).clipped().with(name).with(pips(town, None));
    FactionId::ALL.into_iter().map(|faction| faction_card(screen, faction)).chain([neutrals]).collect()
}

fn ruler_label(screen: &CampaignScreen, id: FactionId) -> El {
    let temperament = screen.town.house(id).temperament;
    if !screen.is_human(id) {
        let words = format!("{} · {}", temperament_name(temperament), ruler_name(screen.rulers[id as usize]));
        text(words, 12.0).hint(manner(temperament))
    } else if screen.players() == [id] {
        text(say!(town_people_you), 12.0)
    } else {
        text(say!(town_people_a_person), 12.0)
    }
}

fn faction_card(screen: &CampaignScreen, id: FactionId) -> El {
    let town = &screen.town;
    let house = town.house(id);
    let is_out = town.is_out(id);
    let name =
        text(house.name.as_str(), 14.5).bold().one_line().colour(if is_out { FAINT } else { colour_of(Some(id)) });
    let about = format!("{} {}", say!(quoted, text = house.motto), power(&house.power));
    let head = row().gap(6.0).clipped().hint(about).with(badge(id.side(), 14.0)).with(name);
    let is_asked = screen.asked().is_some_and(|(asked, _)| asked == id);
    let frame = card().pad(9.0, 7.0).gap(4.0).rigid().when(is_asked, chosen).with(head);
    if is_out {
        return frame.with(pips(town, Some(id)));
    }
    let tallies = [
        tally("icons/influence", town[id].influence, AMBER).hint(say!(town_people_influence_hint)),
        tally("icons/shelter", town[id].shelters, FROST).hint(say!(town_people_shelters_hint)),
        tally("icons/fortify", town.land(id).count(), MUTED).hint(say!(town_people_land_hint)),
        tally("icons/vote", town.votes(id), MUTED).hint(say!(town_people_votes_hint)),
    ];
    let shaken = town[id].shaken.then(|| picture("icons/panic", 16.0).colour(RED).hint(say!(town_people_shaken_hint)));
    let grudges = (!screen.is_human(id)).then(|| grudges(town, id));
    let hoard = (screen.confidant() == Some(id)).then(|| hoard_row(town, id));
    frame
        .with(row().spread().with(ruler_label(screen, id).colour(MUTED).one_line()).with_all(shaken))
        .with(row().spread().with(pips(town, Some(id))).with_all(grudges))
        .with(row().spread().with_all(tallies))
        .with_all(hoard)
}

fn hoard_row(town: &TownState, id: FactionId) -> El {
    let goods = goods_row(town[id].secrets.hoard, true);
    row().spread().hint(say!(town_people_hoard_hint)).with(note(say!(town_people_hoard))).with(goods)
}

/// The badge of each rival that it holds something against.
fn grudges(town: &TownState, holder: FactionId) -> El {
    let mut badges = Vec::new();
    for id in town.in_turn() {
        let Some((feeling, why)) = feeling(town, holder, id) else { continue };
        let rival = town.house(id).name;
        let why = spoken(town, &why);
        let (hint, colour) = match feeling {
            Feeling::Wary => (say!(town_people_wary, rival, why), FAINT),
            Feeling::Resentful => (say!(town_people_resentful, rival, why), AMBER),
            Feeling::Hostile => (say!(town_people_hostile, rival, why), RED),
        };
        let ring = row().centred().size(22.0, 22.0).round(11.0).edge(colour, UiRect::all(px(2)));
        badges.push(ring.hint(hint).with(badge(id.side(), 11.0)));
    }
    row().gap(3.0).with_all(badges)
}

fn census_row(screen: &CampaignScreen, id: CitizenId) -> El {
    let town = &screen.town;
    let is_alive = town[id].end.is_none();
    let name = text(town[id].name().as_str(), 13.5).bold().one_line().colour(if is_alive { INK } else { FAINT });
    let fate = if is_alive { town[id].recruit.fate_points } else { None };
    let state = match absence(town, id) {
        Some(words) => text(words, 13.0).colour(if is_alive { RED } else { FAINT }),
        None => note(kit_of(town, id)),
    };
    let who = row().width(160.0).gap(6.0).clipped().with(shrinking(name)).with_all(fate.map(fate_points));
    let line = row().gap(6.0).with(who).with(column().grow().with(state));
    if fate.is_some() && town[id].faction == Some(screen.reader()) && screen.is_person(screen.reader()) {
        line.with(fate_offer_row(screen, id, "").hint(say!(town_people_fate_offer_hint)))
    } else {
        line
    }
}

fn census_card(screen: &CampaignScreen, faction: Option<FactionId>) -> El {
    let town = &screen.town;
    let members = town.everyone().filter(|&id| town[id].faction == faction);
    card()
        .rigid()
        .gap(3.0)
        .with(heading(group_name(town, faction)).colour(colour_of(faction)))
        .with_all(faction.map(|id| note(power(&town.house(id).power))))
        .with_all(members.map(|id| census_row(screen, id)))
}

pub(super) fn census(screen: &CampaignScreen) -> El {
    let groups = FactionId::ALL.map(Some).into_iter().chain([None]);
    column().grow().gap(6.0).scrolling().with_all(groups.map(|faction| census_card(screen, faction)))
}
