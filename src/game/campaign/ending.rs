//! The end of a campaign: the standings, its turning points, and what became of every citizen.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::parts::{colour_of, face, face_of_the_lost};
use super::screen::CampaignScreen;
use super::turning_points::turning_points;
use super::words::group_name;
use crate::campaign::{ChronicleEntry, End, FactionId, News, Place, TownState};
use crate::content::CitizenId;
use crate::game::navigation::Screen;
use crate::game::ui::*;

/// What a faction did in the whole campaign.
#[derive(Default)]
struct Deeds {
    handed_in: i32,
    wall_kills: i32,
    deals: i32,
    broken: i32,
}

impl Deeds {
    fn of(chronicle: &[ChronicleEntry], own: FactionId) -> Self {
        let mut deeds = Self::default();
        for entry in chronicle {
            match entry.news {
                News::HandedIn { faction, goods, .. } if faction == own => deeds.handed_in += goods.total(),
                News::Killed { faction, scavvies, .. } if faction == own => deeds.wall_kills += scavvies,
                News::Struck { deal, .. } if deal.partner(own).is_some() => deeds.deals += 1,
                News::Broke { by, .. } if by == own => deeds.broken += 1,
                _ => {}
            }
        }
        deeds
    }
}

fn cell(words: String) -> El {
    row().centred().width(74.0).rigid().with(note(words).one_line())
}

/// The winner, and then the others from the last to fall.
fn standings(town: &TownState, chronicle: &[ChronicleEntry], winner: FactionId) -> El {
    let mut order = vec![(winner, say!(town_ending_alive, count = town.members(winner).count()))];
    for entry in chronicle.iter().rev() {
        if let News::Out { faction, .. } = entry.news {
            order.push((faction, say!(town_ending_out_on, day = entry.day)));
        }
    }
    let labels =
        [say!(town_ending_handed_in), say!(town_ending_wall_kills), say!(town_ending_deals), say!(town_ending_broken)];
    let head = row().gap(8.0).with(heading(say!(town_ending_standings)).grow()).with_all(labels.map(cell));
    let mut table = card().rigid().gap(5.0).with(head);
    for (index, (id, outcome)) in order.into_iter().enumerate() {
        let Deeds { handed_in, wall_kills, deals, broken } = Deeds::of(chronicle, id);
        let sums = [handed_in, wall_kills, deals, broken].map(|sum| cell(sum.to_string()));
        let name = say!(town_ending_place, place = index + 1, faction = town.house(id).name);
        let name = text(name, 15.0).bold().one_line().colour(colour_of(Some(id)));
        let who = row().gap(8.0).grow().clipped().with(name).with(note(outcome).one_line());
        table = table.with(row().gap(8.0).with(who).with_all(sums));
    }
    table
}

pub(super) fn fate(town: &TownState, chronicle: &[ChronicleEntry], id: CitizenId) -> String {
    let Some(end) = chronicle.iter().position(|entry| matches!(entry.news, News::Lost { who, .. } if who == id)) else {
        return say!(town_fate_lives);
    };
    let day = chronicle[end].day;
    let before = || chronicle[..end].iter().map(|entry| &entry.news);
    let escapes = before().filter(|news| matches!(news, News::ShelterWrecked { saved } if *saved == id)).count();
    let place = before().rev().find_map(|news| if let News::Battle { place, .. } = *news { Some(place) } else { None });
    match (town[id].end, place) {
        (Some(End::Exiled), _) => say!(town_fate_exiled, day),
        (Some(End::OfWounds | End::Killed | End::LeftBehind), Some(Place::Wall)) => say!(town_fate_fell_on_wall, day),
        (Some(End::OfWounds | End::Killed | End::LeftBehind), Some(Place::Area(at))) => {
            say!(town_fate_fell, area = town.rules.area(at).name, day)
        }
        _ => say!(town_fate_killed, escapes, day),
    }
}

fn story(screen: &CampaignScreen) -> El {
    let people: Vec<_> = screen.people().collect();
    let mut story = card().grow().gap(6.0).scrolling().with(heading(say!(town_ending_turning_points)));
    for (day, words) in turning_points(&screen.town, &screen.chronicle, &people) {
        let day = text(say!(town_day, day), 13.5).bold().one_line().colour(AMBER);
        let frame = row().gap(8.0).rigid().style(|node| node.align_items = AlignItems::Start);
        story =
            story.with(frame.with(row().width(56.0).rigid().with(day)).with(column().grow().with(text(words, 14.0))));
    }
    story
}

fn citizen(screen: &CampaignScreen, id: CitizenId) -> El {
    let town = &screen.town;
    let is_alive = town[id].end.is_none();
    let name = text(town[id].name().as_str(), 13.5).bold().one_line();
    let end = text(fate(town, &screen.chronicle, id), 12.0).colour(if is_alive { GREEN } else { MUTED });
    let picture = if is_alive { face(town, id, 36.0) } else { face_of_the_lost(town, id, 36.0) };
    row().width(250.0).gap(7.0).with(picture).with(column().grow().clipped().with(name).with(end))
}

/// The people's factions first, and the neutrals last.
fn citizens(screen: &CampaignScreen, winner: FactionId) -> El {
    let town = &screen.town;
    let mut order = FactionId::ALL;
    order.sort_by_key(|&faction| (!screen.is_person(faction), faction != winner));
    let mut list = card().width(548.0).rigid().scrolling();
    for faction in order.map(Some).into_iter().chain([None]) {
        let members = town.everyone().filter(|&id| town[id].faction == faction).map(|id| citizen(screen, id));
        list = list.with(heading(group_name(town, faction)).colour(colour_of(faction)));
        list = list.with(row().wrapping().gap(5.0).rigid().with_all(members));
    }
    list
}

pub(super) fn layout(screen: &CampaignScreen, winner: FactionId, seed: u64) -> El {
    let town = &screen.town;
    let left = column().grow().gap(10.0).with(standings(town, &screen.chronicle, winner)).with(story(screen));
    let body = row().stretched().gap(12.0).with(left).with(citizens(screen, winner));
    let name = title(say!(town_ending_title, faction = town.house(winner).name), 26.0).colour(colour_of(Some(winner)));
    let foot = [
        button(say!(button_main_menu), Screen::Menu),
        button(say!(town_ending_read), CampaignAction::Review(true)).key(KeyCode::Escape),
        note(say!(town_ending_length, days = town.day, seed = seed.to_string())).colour(INK),
        spacer(),
        primary(say!(town_ending_new), Screen::NewCampaign),
    ];
    page_over("backdrops/gate", name, body, foot)
}
