//! The chronicle as lines on a page, with runs of like news told once.

use bevy::prelude::*;

use super::CampaignScreen;
use super::actions::CampaignAction;
use super::parts::colour_of;
use super::sentences::{NewsLine, by, tell};
use super::words::{listed, named};
use crate::campaign::{ChronicleEntry, End, FactionId, News, TownState};
use crate::content::CitizenId;
use crate::game::ui::*;
use crate::game::words::count;
use crate::save::Replay;

/// The news that is told once for a whole run of it.
#[derive(PartialEq)]
enum Run {
    Reckoning,
    Shelters(FactionId),
    Loans(FactionId),
    /// Only a person's own characters get a line each.
    RivalsFate,
    Kills,
}

fn run_of(screen: &CampaignScreen, entry: &ChronicleEntry) -> Option<Run> {
    let is_rival = |id: CitizenId| !screen.town[id].faction.is_some_and(|faction| screen.session.is_person(faction));
    match entry.news {
        News::ShelterWrecked { .. } | News::Lost { end: End::InTheNight, .. } => Some(Run::Reckoning),
        News::Out { faction, .. }
            if screen
                .town
                .everyone()
                .any(|id| screen.town[id].faction == Some(faction) && screen.town[id].end == Some(End::InTheNight)) =>
        {
            Some(Run::Reckoning)
        }
        News::Sheltered { faction, .. } => Some(Run::Shelters(faction)),
        News::Borrowed { faction, .. } => Some(Run::Loans(faction)),
        News::Earned { character, .. } if is_rival(character) => Some(Run::RivalsFate),
        News::Killed { .. } => Some(Run::Kills),
        _ => None,
    }
}

pub fn lines<'a>(screen: &CampaignScreen, entries: impl Iterator<Item = &'a ChronicleEntry>) -> Vec<El> {
    let town = &screen.town;
    let entries: Vec<_> = entries.filter(|entry| screen.may_know(entry)).collect();
    let told = |run: &[&ChronicleEntry]| -> Vec<El> {
        let ChronicleEntry { day, news, .. } = run[0];
        match (run_of(screen, run[0]), news) {
            (Some(kind), _) => tell_run(town, &kind, run).into_iter().map(line).collect(),
            (_, &News::Battle { place, .. }) => {
                let replay =
                    Some(Replay { day: *day, place }).filter(|replay| screen.session.record.replays.contains(replay));
                let watch = replay.map(|replay| chip("Watch", CampaignAction::Watch(replay)).height(20.0).rigid());
                let spaced = |line: El| line.style(|node| node.margin.top = px(5));
                tell(town, news).map(|news_line| spaced(line(news_line)).with_all(watch)).into_iter().collect()
            }
            _ => tell(town, news).map(line).into_iter().collect(),
        }
    };
    entries
        .chunk_by(|one, next| run_of(screen, one).is_some() && run_of(screen, one) == run_of(screen, next))
        .flat_map(told)
        .collect()
}

fn tell_run(town: &TownState, kind: &Run, run: &[&ChronicleEntry]) -> Vec<NewsLine> {
    let item = |entry: &&ChronicleEntry| match entry.news {
        News::Borrowed { neutral, .. } => town[neutral].name().to_string(),
        News::Earned { character, .. } => named(town, character),
        News::Killed { faction, scavvies, .. } => format!("{} {scavvies}", town.house(faction).name),
        _ => String::new(),
    };
    let mut items: Vec<_> = run.iter().map(item).collect();
    items.sort();
    items.dedup();
    vec![match *kind {
        Run::Reckoning => return reckoning(town, run),
        Run::Shelters(faction) => by(town, faction, "icons/shelter", format!("build {}.", count(run.len(), "shelter"))),
        Run::Loans(faction) => by(town, faction, "icons/citizen", format!("borrow {} for the day.", listed(items))),
        Run::RivalsFate => ("icons/fate", MUTED, format!("Fate Points are earned by {}.", listed(items))),
        Run::Kills => ("icons/shoot", AMBER, format!("Kills, which earn influence: {}.", items.join(", "))),
    }]
}

fn line((icon, colour, words): NewsLine) -> El {
    let is_grave = icon == "icons/skull" || icon == "icons/warning";
    let words = text(words, 13.5).colour(if icon == "icons/message" { colour } else { INK }).when(is_grave, El::bold);
    let frame = row().gap(8.0).rigid().style(|node| node.align_items = AlignItems::Start);
    frame.with(picture(icon, 17.0).colour(colour)).with(column().grow().with(words))
}

/// The morning names the dead, faction by faction.
fn reckoning(town: &TownState, run: &[&ChronicleEntry]) -> Vec<NewsLine> {
    let mut news_feed = Vec::new();
    for faction in FactionId::ALL.map(Some).into_iter().chain([None]) {
        let is_theirs = |id: CitizenId| town[id].faction == faction;
        let wrecked =
            run.iter().filter(|entry| matches!(entry.news, News::ShelterWrecked { saved } if is_theirs(saved))).count();
        let name = |entry: &&ChronicleEntry| match entry.news {
            News::Lost { who, .. } if is_theirs(who) => Some(town[who].name()),
            _ => None,
        };
        let dead: Vec<_> = run.iter().filter_map(name).collect();
        news_feed.extend(faction.filter(|_| wrecked > 0).map(|id| {
            by(town, id, "icons/shelter", format!("lose {} rather than a life.", count(wrecked, "shelter")))
        }));
        let whose = faction.map_or("the neutrals", |id| town.house(id).name.as_str());
        news_feed.extend((!dead.is_empty()).then(|| {
            ("icons/skull", colour_of(faction), format!("Killed in the night, of {whose}: {}.", listed(dead)))
        }));
    }
    news_feed.extend(
        run.iter().filter(|entry| matches!(entry.news, News::Out { .. })).filter_map(|entry| tell(town, &entry.news)),
    );
    news_feed
}
