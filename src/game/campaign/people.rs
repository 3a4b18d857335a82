//! The factions at a glance, and everyone in town by name.

use bevy::prelude::*;

use super::CampaignScreen;
use super::parts::{asking_row, colour_of, goods_row, kit_of};
use super::words::{day_name, manner, power, ruler_name};
use crate::ai::{Feeling, feeling};
use crate::campaign::{End, FactionId, TownState};
use crate::content::{CitizenId, title as capitalised};
use crate::game::ui::*;
use crate::game::words::count;

fn fortune(town: &TownState, id: CitizenId) -> Option<String> {
    match town[id].end {
        Some(End::OfWounds) => Some("died of wounds".into()),
        Some(End::InTheNight) => Some("killed in the night".into()),
        Some(End::Exiled) => Some("exiled".into()),
        None => (!town.is_fit(id)).then(|| format!("out until {}", day_name(town, town[id].fit_on))),
    }
}

fn pips(town: &TownState, faction: Option<FactionId>) -> El {
    let pip = |id: CitizenId| {
        let (icon, colour) = match town[id].borrowed_by.or(faction) {
            _ if town[id].end.is_some() => ("icons/skull", FAINT.with_alpha(0.6)),
            _ if !town.is_fit(id) => ("icons/rest", RED),
            master => ("icons/citizen", colour_of(master)),
        };
        picture(icon, 18.0).colour(colour).hint(format!(
            "{}: {}",
            town[id].name(),
            fortune(town, id).unwrap_or_else(|| kit_of(town, id))
        ))
    };
    row().wrapping().gap(1.0).with_all(town.everyone().filter(|&id| town[id].faction == faction).map(pip))
}

pub(super) fn factions(screen: &CampaignScreen) -> Vec<El> {
    let town = &screen.town;
    let backing = match town.backing() {
        Some((leader, votes)) => {
            format!("{votes} of them vote with {}, who lead in influence.", town.house(leader).name)
        }
        None => "Nobody leads in influence, so none of them votes.".into(),
    };
    let name =
        heading(&count(town.neutrals().count(), "neutral")).hint(format!("Each gives one labour a day. {backing}"));
    let neutrals = card().pad(9.0, 7.0).gap(4.0).clipped().with(name).with(pips(town, None));
    FactionId::ALL.into_iter().map(|faction| faction_card(screen, faction)).chain([neutrals]).collect()
}

fn faction_card(screen: &CampaignScreen, id: FactionId) -> El {
    let town = &screen.town;
    let house = screen.town.house(id);
    let is_out = screen.town.is_out(id);
    let name =
        text(house.name.as_str(), 14.5).bold().one_line().colour(if is_out { FAINT } else { colour_of(Some(id)) });
    let head = row()
        .gap(6.0)
        .clipped()
        .hint(format!("“{}” {}", house.motto, power(&house.power)))
        .with(badge(id.side(), 14.0))
        .with(name);
    let frame = card()
        .pad(9.0, 7.0)
        .gap(4.0)
        .rigid()
        .when(screen.asked().is_some_and(|(asked, _)| asked == id), chosen)
        .with(head);
    if is_out {
        return frame.with(pips(town, Some(id)));
    }
    let ruler = screen.session.record.seats[id as usize];
    let nature = match screen.session.is_person(id) {
        true => text(if screen.players().len() == 1 { "You" } else { "A person" }, 12.0),
        false => text(format!("{} · {}", capitalised(&house.temperament.to_string()), ruler_name(ruler)), 12.0)
            .hint(manner(house.temperament)),
    };
    let tallies = [
        tally("icons/influence", town[id].influence, AMBER).hint("Influence: earned by handing in and by kills on the wall. It borrows neutrals, buys shelters, and sways the council."),
        tally("icons/shelter", town[id].shelters, FROST).hint("Shelters: when a scavvy draws a member, one is wrecked instead."),
        tally("icons/fortify", town.land(id).count(), MUTED).hint("Areas held"),
        tally("icons/vote", town.votes(id), MUTED).hint("Votes: one for each living member, any for its power, and the neutrals' if it leads in influence."),
    ];
    let hoard = (screen.confidant() == Some(id)).then(|| {
        row()
            .spread()
            .hint("Your secret hoard: scrap, parts and supplies. Any of them buys gear and shelters.")
            .with(note("Hoard"))
            .with(goods_row(town[id].secrets.hoard, true))
    });
    let shaken = town[id].shaken.then(|| {
        picture("icons/panic", 16.0)
            .colour(RED)
            .hint("It has lost a character: nerve tests are at −1 in its next battle")
    });
    frame
        .with(row().spread().with(nature.colour(MUTED).one_line()).with_all(shaken))
        .with(
            row()
                .spread()
                .with(pips(town, Some(id)))
                .with_all((!screen.session.is_person(id)).then(|| grudges(town, id))),
        )
        .with(row().spread().with_all(tallies))
        .with_all(hoard)
}

/// The badge of each rival that it holds something against.
fn grudges(town: &TownState, holder: FactionId) -> El {
    let badges = town.in_turn().filter_map(|rival| {
        let (feeling, why) = feeling(town, holder, rival)?;
        let why = super::voices::spoken(town, &why);
        let (verb, colour) = match feeling {
            Feeling::Wary => ("Is wary of", FAINT),
            Feeling::Resentful => ("Would vote to exile one of", AMBER),
            Feeling::Hostile => ("Would open fire on", RED),
        };
        let ring = row().centred().size(22.0, 22.0).round(11.0).edge(colour, UiRect::all(px(2)));
        Some(ring.hint(format!("{verb} {}. “{why}”", town.house(rival).name)).with(badge(rival.side(), 11.0)))
    });
    row().gap(3.0).with_all(badges)
}

pub(super) fn census(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let block = |faction: Option<FactionId>| {
        let entry = |id: CitizenId| {
            let is_alive = town[id].end.is_none();
            let name =
                text(town[id].name().as_str(), 13.5).bold().one_line().colour(if is_alive { INK } else { FAINT });
            let fate = town[id].recruit.fate_points.filter(|_| is_alive);
            let state = fortune(town, id).map_or_else(
                || note(kit_of(town, id)),
                |words| text(words, 13.0).colour(if is_alive { RED } else { FAINT }),
            );
            let setting =
                (fate.is_some() && faction == Some(screen.reader()) && screen.session.is_person(screen.reader()))
                    .then(|| asking_row(screen, id, "").hint("When to offer this character's Fate Points in battle"));
            let who = row().width(160.0).gap(6.0).clipped().with(name).with_all(fate.map(fate_points));
            row().gap(6.0).with(who).with(column().grow().with(state)).with_all(setting)
        };
        let name = faction.map_or("Neutrals", |id| town.house(id).name.as_str());
        card()
            .rigid()
            .gap(3.0)
            .with(heading(name).colour(colour_of(faction)))
            .with_all(faction.map(|id| note(power(&town.house(id).power))))
            .with_all(town.everyone().filter(|&id| town[id].faction == faction).map(entry))
    };
    column().grow().gap(6.0).scrolling().with_all(FactionId::ALL.map(Some).into_iter().chain([None]).map(block))
}
