//! The night: the count, the wall, and the dead drawn one by one from all the living.

use bevy::prelude::*;

use super::{plate, verdict};
use crate::campaign::{ChronicleEntry, End, FactionId, News, Speech, TownState};
use crate::content::{CitizenId, count};
use crate::game::campaign::parts::{colour_of, face, face_of_the_lost};
use crate::game::campaign::voices::spoken;
use crate::game::campaign::words::{listed, named, short_name};
use crate::game::ui::*;

pub fn shows(news: &News) -> bool {
    use News::*;
    matches!(news, Posted { .. } | Killed { .. } | BrokeIn { .. } | ShelterWrecked { .. } | Lost { .. } | Out { .. })
}

fn shelters<'a>(town: &TownState, news: impl Iterator<Item = &'a News>, own: FactionId) -> i32 {
    let change = |news: &News| match *news {
        News::Sheltered { faction, .. } if faction == own => 1,
        News::Affected { faction, shelters, .. } if faction == own => shelters,
        News::ShelterWrecked { saved } if town[saved].faction == Some(own) => -1,
        _ => 0,
    };
    news.map(change).sum()
}

fn is_lost(news: &News, id: CitizenId) -> bool {
    matches!(*news, News::Lost { who, .. } if who == id)
}

/// The step that is being told, in large.
fn caption(town: &TownState, steps: &[News]) -> El {
    let killed = steps.iter().filter(|news| matches!(news, News::Lost { end: End::InTheNight, .. })).count();
    let loose = steps
        .iter()
        .find_map(|news| if let News::BrokeIn { scavvies } = *news { Some(scavvies as usize) } else { None });
    let toll = loose.map(|loose| match loose - killed {
        0 => format!("{killed} dead by morning."),
        left => format!("{killed} dead, and {} still loose.", count(left, "scavvy")),
    });
    let out = |news: &News| if let News::Out { faction, .. } = *news { Some(town.house(faction).name) } else { None };
    let gone = listed(steps.iter().filter_map(out));
    let told = steps.iter().rev().find_map(|news| {
        Some(match *news {
            News::Night { attackers, defence } => {
                let odds = Some(format!("{} against a defence of {defence}.", count(attackers as usize, "scavvy")));
                match attackers - defence {
                    ..=0 => (None, "The wall holds".into(), GREEN, odds),
                    over => (None, format!("{over} over the wall"), RED, odds),
                }
            }
            News::BrokeIn { scavvies: 0 } => (None, "Every scavvy was killed".into(), GREEN, None),
            News::BrokeIn { scavvies } => (
                None,
                format!("{} in the streets", count(scavvies as usize, "scavvy")),
                RED,
                Some("Each draws one of the living.".into()),
            ),
            News::ShelterWrecked { saved } => {
                (Some(saved), format!("A shelter saves {}", named(town, saved)), FROST, toll.clone())
            }
            News::Lost { who, end: End::InTheNight, .. } => {
                (Some(who), format!("{} is killed", named(town, who)), RED, toll.clone())
            }
            News::Lost { who, .. } => (Some(who), format!("{} dies on the wall", named(town, who)), RED, None),
            News::Out { .. } => (None, format!("{gone} are no more"), RED, toll.clone()),
            _ => return None,
        })
    });
    let (who, words, colour, detail) = told.unwrap_or((None, "The lookout counts…".into(), AMBER, None));
    row()
        .centred()
        .gap(12.0)
        .height(96.0)
        .rigid()
        .with_all(who.map(|id| face(town, id, 84.0)))
        .with(verdict(words, colour, detail))
}

/// How a faction stood on the wall.
fn duty(steps: &[News], own: FactionId) -> El {
    let deed = |news: &News| match *news {
        News::Posted { faction, wall: 0, reserve: 0, .. } if faction == own => {
            Some(("Nobody on the wall".into(), AMBER))
        }
        News::Posted { faction, wall, reserve, home } if faction == own => {
            let held_back = if reserve > 0 { format!(", {reserve} in reserve") } else { String::new() };
            Some((format!("{wall} of {} on the wall{held_back}", wall + reserve + home), MUTED))
        }
        News::Broke { by, .. } if by == own => Some(("Broke their word".into(), RED)),
        News::Killed { faction, scavvies, .. } if faction == own => Some((count(scavvies as usize, "kill"), MUTED)),
        _ => None,
    };
    let deeds =
        steps.iter().filter_map(deed).map(|(words, colour): (String, _)| text(words, 13.0).one_line().colour(colour));
    row().gap(10.0).height(18.0).clipped().with_all(deeds)
}

/// `before` is the chronicle up to nightfall.
pub fn layout(town: &TownState, before: &[ChronicleEntry], steps: &[News]) -> Vec<El> {
    let earlier = || before.iter().map(|entry| &entry.news);
    let drawn = steps.last().and_then(|news| match *news {
        News::Lost { who, .. } => Some((who, RED)),
        News::ShelterWrecked { saved } => Some((saved, FROST)),
        _ => None,
    });
    let citizen = |id: CitizenId| {
        let ring = drawn.filter(|&(who, _)| who == id).map_or(Color::NONE, |(_, colour)| colour);
        let picture = if steps.iter().any(|news| is_lost(news, id)) {
            face_of_the_lost(town, id, 40.0)
        } else {
            face(town, id, 40.0)
        };
        row().rigid().round(8.0).edge(ring, UiRect::all(px(2))).hint(named(town, id)).with(picture)
    };
    let faces = |faction: Option<FactionId>| {
        let at_dusk =
            town.everyone().filter(|&id| town[id].faction == faction && !earlier().any(|news| is_lost(news, id)));
        row().wrapping().with_all(at_dusk.map(citizen))
    };
    let house = |faction: FactionId| {
        let name = text(short_name(town, faction), 15.0).bold().one_line().colour(colour_of(Some(faction)));
        let cover = tally("icons/shelter", shelters(town, earlier().chain(steps), faction), FROST).hint("Shelters");
        let words = said_by(steps, faction)
            .map(|line| text(format!("“{}”", spoken(town, line)), 12.5).colour(colour_of(Some(faction))));
        let head = row().gap(8.0).with_all([badge(faction.side(), 14.0), name, cover, spacer(), duty(steps, faction)]);
        let body =
            row().gap(8.0).with(faces(Some(faction)).rigid()).with_all(words.map(|words| column().grow().with(words)));
        plate().width(445.0).pad(10.0, 8.0).gap(4.0).with(head).with(body)
    };
    let is_there =
        |&faction: &FactionId| !earlier().any(|news| matches!(*news, News::Out { faction: out, .. } if out == faction));
    let houses =
        row().stretched().wrapping().gap(10.0).rigid().with_all(FactionId::ALL.into_iter().filter(is_there).map(house));
    let has_neutrals = town.everyone().any(|id| town[id].faction.is_none() && !earlier().any(|news| is_lost(news, id)));
    let neutrals = has_neutrals.then(|| plate().pad(8.0, 8.0).gap(4.0).with(heading("Neutrals")).with(faces(None)));
    [caption(town, steps), houses].into_iter().chain(neutrals).collect()
}

fn said_by(steps: &[News], own: FactionId) -> Option<&Speech> {
    steps.iter().find_map(|news| match news {
        News::Said { faction, line } if *faction == own => Some(line),
        _ => None,
    })
}
