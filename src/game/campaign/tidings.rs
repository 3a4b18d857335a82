//! The chronicle as lines on a page, with runs of like news told once.

use bevy::prelude::*;

use super::parts::colour_of;
use super::sentences::{Tiding, by, tell};
use super::words::listed;
use super::{Hall, HallAction};
use crate::campaign::{End, Entry, FactionId, News, Standing};
use crate::content::CitizenId;
use crate::game::theme::*;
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

fn run_of(hall: &Hall, entry: &Entry) -> Option<Run> {
    let is_rival = |id: CitizenId| !hall.town[id].faction.is_some_and(|faction| hall.saga.is_person(faction));
    match entry.news {
        News::ShelterWrecked { .. } | News::Lost { end: End::InTheNight, .. } => Some(Run::Reckoning),
        News::Out { faction, .. }
            if hall
                .town
                .everyone()
                .any(|id| hall.town[id].faction == Some(faction) && hall.town[id].end == Some(End::InTheNight)) =>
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

pub fn lines<'a>(hall: &Hall, entries: impl Iterator<Item = &'a Entry>) -> Vec<El> {
    let (town, entries): (_, Vec<_>) = (&hall.town, entries.filter(|entry| hall.may_know(entry)).collect());
    let told = |run: &[&Entry]| -> Vec<El> {
        let Entry { day, news, .. } = run[0];
        match (run_of(hall, run[0]), news) {
            (Some(kind), _) => tell_run(town, &kind, run).into_iter().map(line).collect(),
            (_, &News::Battle { place, .. }) => {
                let replay =
                    Some(Replay { day: *day, place }).filter(|replay| hall.saga.record.replays.contains(replay));
                let watch = replay.map(|replay| chip("Watch", HallAction::Watch(replay)).height(20.0).rigid());
                let spaced = |line: El| line.style(|node| node.margin.top = px(5));
                tell(town, news).map(|tiding| spaced(line(tiding)).with_all(watch)).into_iter().collect()
            }
            _ => tell(town, news).map(line).into_iter().collect(),
        }
    };
    entries
        .chunk_by(|one, next| run_of(hall, one).is_some() && run_of(hall, one) == run_of(hall, next))
        .flat_map(told)
        .collect()
}

fn tell_run(town: &Standing, kind: &Run, run: &[&Entry]) -> Vec<Tiding> {
    let item = |entry: &&Entry| match entry.news {
        News::Borrowed { neutral: id, .. } | News::Earned { character: id, .. } => town[id].name().to_string(),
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

fn line((icon, colour, words): Tiding) -> El {
    let is_grave = icon == "icons/skull" || icon == "icons/warning";
    let words = text(words, 13.5).colour(if icon == "icons/message" { colour } else { INK }).when(is_grave, El::bold);
    let frame = row().gap(8.0).rigid().style(|node| node.align_items = AlignItems::Start);
    frame.with(picture(icon, 17.0).colour(colour)).with(column().grow().with(words))
}

/// The morning names the dead, faction by faction.
fn reckoning(town: &Standing, run: &[&Entry]) -> Vec<Tiding> {
    let mut tidings = Vec::new();
    for faction in FactionId::ALL.map(Some).into_iter().chain([None]) {
        let is_theirs = |id: CitizenId| town[id].faction == faction;
        let wrecked =
            run.iter().filter(|entry| matches!(entry.news, News::ShelterWrecked { saved } if is_theirs(saved))).count();
        let name = |entry: &&Entry| match entry.news {
            News::Lost { who, .. } if is_theirs(who) => Some(town[who].name()),
            _ => None,
        };
        let dead: Vec<_> = run.iter().filter_map(name).collect();
        tidings.extend(faction.filter(|_| wrecked > 0).map(|id| {
            by(town, id, "icons/shelter", format!("lose {} rather than a life.", count(wrecked, "shelter")))
        }));
        let whose = faction.map_or("the neutrals", |id| town.house(id).name.as_str());
        tidings.extend((!dead.is_empty()).then(|| {
            ("icons/skull", colour_of(faction), format!("Killed in the night, of {whose}: {}.", listed(dead)))
        }));
    }
    tidings.extend(
        run.iter().filter(|entry| matches!(entry.news, News::Out { .. })).filter_map(|entry| tell(town, &entry.news)),
    );
    tidings
}
