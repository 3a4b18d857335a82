//! The end of a campaign: the standings, its turning points, and what became of every citizen.

use bevy::prelude::*;

use super::CampaignScreen;
use super::actions::CampaignAction;
use super::parts::{colour_of, face, face_of_the_lost};
use super::turning_points::turning_points;
use super::words::place_name;
use crate::campaign::{ChronicleEntry, End, FactionId, News, TownState};
use crate::content::CitizenId;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::count;

/// The winner, and then the others from the last to fall.
fn standings(town: &TownState, chronicle: &[ChronicleEntry], winner: FactionId) -> El {
    let out = |entry: &ChronicleEntry| match entry.news {
        News::Out { faction, .. } => Some((faction, format!("out on day {}", entry.day))),
        _ => None,
    };
    let survivors = format!("{} alive", town.members(winner).count());
    let cells =
        |values: [String; 4]| values.map(|value| row().centred().width(74.0).rigid().with(note(value).one_line()));
    let line = |(place, (own, fate)): (usize, (FactionId, String))| {
        let deeds = |entry: &ChronicleEntry| match entry.news {
            News::HandedIn { faction, goods, .. } if faction == own => [goods.total(), 0, 0, 0],
            News::Killed { faction, scavvies, .. } if faction == own => [0, scavvies, 0, 0],
            News::Struck { deal, .. } if deal.partner(own).is_some() => [0, 0, 1, 0],
            News::Broke { by, .. } if by == own => [0, 0, 0, 1],
            _ => [0; 4],
        };
        let sums =
            [0, 1, 2, 3].map(|column| chronicle.iter().map(|entry| deeds(entry)[column]).sum::<i32>().to_string());
        let name =
            text(format!("{place}. {}", town.house(own).name), 15.0).bold().one_line().colour(colour_of(Some(own)));
        row()
            .gap(8.0)
            .with(row().gap(8.0).grow().clipped().with(name).with(note(fate).one_line()))
            .with_all(cells(sums))
    };
    let head = row()
        .gap(8.0)
        .with(heading("Standings").grow())
        .with_all(cells(["Handed in", "Wall kills", "Deals", "Broken"].map(String::from)));
    let order = [(winner, survivors)].into_iter().chain(chronicle.iter().rev().filter_map(out));
    card().rigid().gap(5.0).with(head).with_all((1..).zip(order).map(line))
}

pub(super) fn fate(town: &TownState, chronicle: &[ChronicleEntry], id: CitizenId) -> String {
    let Some(end) = chronicle.iter().position(|entry| matches!(entry.news, News::Lost { who, .. } if who == id)) else {
        return "Lives".into();
    };
    let day = chronicle[end].day;
    let before = || chronicle[..end].iter().map(|entry| &entry.news);
    let saved = match before().filter(|news| matches!(news, News::ShelterWrecked { saved } if *saved == id)).count() {
        0 => String::new(),
        times => format!(", after {}", count(times, "escape")),
    };
    let place = before().rev().find_map(|news| if let News::Battle { place, .. } = *news { Some(place) } else { None });
    match (town[id].end, place) {
        (Some(End::Exiled), _) => format!("Exiled on day {day}"),
        (Some(End::OfWounds), Some(place)) => format!("Fell at {} on day {day}", place_name(town, place)),
        _ => format!("Killed on night {day}{saved}"),
    }
}

pub(super) fn layout(screen: &CampaignScreen, winner: FactionId) -> El {
    let town = &screen.town;
    let chronicle = screen.session.campaign().chronicle();
    let point = |(day, words): (i32, String)| {
        let day = text(format!("Day {day}"), 13.5).bold().one_line().colour(AMBER);
        let frame = row().gap(8.0).rigid().style(|node| node.align_items = AlignItems::Start);
        frame.with(row().width(56.0).rigid().with(day)).with(column().grow().with(text(words, 14.0)))
    };
    let points = turning_points(town, chronicle, &screen.session.people().collect::<Vec<_>>()).into_iter().map(point);
    let story = card().grow().gap(6.0).scrolling().with(heading("Turning points")).with_all(points);
    let citizen = |id: CitizenId| {
        let is_alive = town[id].end.is_none();
        let name = text(town[id].name().as_str(), 13.5).bold().one_line();
        let end = text(fate(town, chronicle, id), 12.0).colour(if is_alive { GREEN } else { MUTED });
        let picture = if is_alive { face(town, id, 36.0) } else { face_of_the_lost(town, id, 36.0) };
        row().width(250.0).gap(7.0).with(picture).with(column().grow().clipped().with(name).with(end))
    };
    let house = |faction: Option<FactionId>| {
        let name = heading(faction.map_or("Neutrals", |id| town.house(id).name.as_str())).colour(colour_of(faction));
        [
            name,
            row()
                .wrapping()
                .gap(5.0)
                .rigid()
                .with_all(town.everyone().filter(|&id| town[id].faction == faction).map(citizen)),
        ]
    };
    let mut order = FactionId::ALL;
    order.sort_by_key(|&faction| (!screen.session.is_person(faction), faction != winner));
    let roll =
        card().width(548.0).rigid().scrolling().with_all(order.map(Some).into_iter().chain([None]).flat_map(house));
    let body = row()
        .stretched()
        .gap(12.0)
        .with(column().grow().gap(10.0).with(standings(town, chronicle, winner)).with(story));
    let name = title(&format!("{} outlive the town", town.house(winner).name), 26.0).colour(colour_of(Some(winner)));
    let foot = [
        button("Main menu", Screen::Menu),
        button("Read the chronicle", CampaignAction::Review(true)).key(KeyCode::Escape),
        note(format!("{}, seed {}", count(town.day as usize, "day"), screen.session.record.seed)).colour(INK),
        spacer(),
        primary("New campaign", Screen::NewCampaign),
    ];
    page_over("backdrops/gate", name, body.with(roll), foot)
}
