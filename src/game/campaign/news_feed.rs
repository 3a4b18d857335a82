//! The chronicle as lines on a page, with runs of like news told once.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::parts::colour_of;
use super::screen::CampaignScreen;
use super::sentences::{NewsLine, tell};
use super::words::{listed, named};
use crate::campaign::{ChronicleEntry, End, FactionId, News, TownState};
use crate::content::CitizenId;
use crate::game::ui::*;
use crate::seat::Replay;

/// The news that is told once for a whole run of it.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    NightDeaths,
    Shelters(FactionId),
    Loans(FactionId),
    /// Only a person's own characters get a line each.
    RivalsFate,
    Kills,
}

fn run_of(screen: &CampaignScreen, entry: &ChronicleEntry) -> Option<Run> {
    let town = &screen.town;
    let is_rival = |id: CitizenId| !town[id].faction.is_some_and(|faction| screen.is_person(faction));
    let has_night_deaths =
        |faction| town.citizens.iter().any(|one| one.faction == Some(faction) && one.end == Some(End::InTheNight));
    match entry.news {
        News::ShelterWrecked { .. } | News::Lost { end: End::InTheNight, .. } => Some(Run::NightDeaths),
        News::Out { faction, .. } if has_night_deaths(faction) => Some(Run::NightDeaths),
        News::Sheltered { faction, .. } => Some(Run::Shelters(faction)),
        News::Borrowed { faction, .. } => Some(Run::Loans(faction)),
        News::Earned { character, .. } if is_rival(character) => Some(Run::RivalsFate),
        News::Killed { .. } => Some(Run::Kills),
        _ => None,
    }
}

pub fn lines<'a>(screen: &CampaignScreen, entries: impl Iterator<Item = &'a ChronicleEntry>) -> Vec<El> {
    let entries: Vec<_> = entries.collect();
    let runs =
        entries.chunk_by(|one, next| run_of(screen, one).is_some() && run_of(screen, one) == run_of(screen, next));
    let mut lines = Vec::new();
    for run in runs {
        match run_of(screen, run[0]) {
            Some(kind) => lines.extend(tell_run(&screen.town, kind, run).into_iter().map(line)),
            None => lines.extend(lone_line(screen, run[0])),
        }
    }
    lines
}

/// A battle's stands apart, with a button for its replay.
fn lone_line(screen: &CampaignScreen, entry: &ChronicleEntry) -> Option<El> {
    let told = line(tell(&screen.town, &entry.news)?);
    let News::Battle { place, .. } = entry.news else { return Some(told) };
    let replay = Replay { day: entry.day, place };
    let watch = screen
        .replays
        .contains(&replay)
        .then(|| chip(say!(town_feed_watch), CampaignAction::Watch(replay)).height(20.0).rigid());
    Some(told.style(|node| node.margin.top = px(5)).with_all(watch))
}

fn tell_run(town: &TownState, kind: Run, run: &[&ChronicleEntry]) -> Vec<NewsLine> {
    let mut items: Vec<_> = run.iter().filter_map(|entry| item_of_run(town, &entry.news)).collect();
    items.sort();
    items.dedup();
    let line = match kind {
        Run::NightDeaths => return night_deaths(town, run),
        Run::Shelters(id) => {
            let words = say!(town_feed_shelters, faction = town.house(id).name, count = run.len());
            NewsLine::by(id, "icons/shelter", words)
        }
        Run::Loans(id) => {
            let words = say!(town_feed_loans, faction = town.house(id).name, names = listed(items));
            NewsLine::by(id, "icons/citizen", words)
        }
        Run::RivalsFate => NewsLine::new("icons/fate", MUTED, say!(town_feed_fate, names = listed(items))),
        Run::Kills => NewsLine::new("icons/shoot", AMBER, say!(town_feed_kills, tallies = items.join(", "))),
    };
    vec![line]
}

fn item_of_run(town: &TownState, news: &News) -> Option<String> {
    match *news {
        News::Borrowed { neutral, .. } => Some(town[neutral].name().to_string()),
        News::Earned { character, .. } => Some(named(town, character)),
        News::Killed { faction, scavvies, .. } => {
            Some(say!(town_feed_kill_tally, faction = town.house(faction).name, scavvies))
        }
        _ => None,
    }
}

fn line(NewsLine { icon, colour, words }: NewsLine) -> El {
    let is_grave = icon == "icons/skull" || icon == "icons/warning";
    let words = text(words, 13.5).colour(if icon == "icons/message" { colour } else { INK }).when(is_grave, El::bold);
    let frame = row().gap(8.0).rigid().style(|node| node.align_items = AlignItems::Start);
    frame.with(picture(icon, 17.0).colour(colour)).with(column().grow().with(words))
}

/// The morning names the dead, faction by faction.
fn night_deaths(town: &TownState, run: &[&ChronicleEntry]) -> Vec<NewsLine> {
    let mut lines = Vec::new();
    for faction in FactionId::ALL.map(Some).into_iter().chain([None]) {
        let mut wrecked: usize = 0;
        let mut dead = Vec::new();
        for entry in run {
            match entry.news {
                News::ShelterWrecked { saved } if town[saved].faction == faction => wrecked += 1,
                News::Lost { who, .. } if town[who].faction == faction => dead.push(town[who].name()),
                _ => {}
            }
        }
        if let Some(id) = faction
            && wrecked > 0
        {
            let words = say!(town_feed_wrecked, faction = town.house(id).name, wrecked);
            lines.push(NewsLine::by(id, "icons/shelter", words));
        }
        if !dead.is_empty() {
            let names = listed(dead);
            let words = match faction {
                Some(id) => say!(town_feed_dead, faction = town.house(id).name, names),
                None => say!(town_feed_dead_neutrals, names),
            };
            lines.push(NewsLine::new("icons/skull", colour_of(faction), words));
        }
    }
    let ends = run.iter().filter(|entry| matches!(entry.news, News::Out { .. }));
    lines.extend(ends.filter_map(|entry| tell(town, &entry.news)));
    lines
}
