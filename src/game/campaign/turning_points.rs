//! The moments of a finished campaign that are worth telling again.

use super::words::{named, promise};
use crate::campaign::{ChronicleEntry, End, FactionId, News, Sitting, TownState};
use crate::game::words::count;

const MOST_BREACHES: usize = 4;

/// In order, each with its day. `people` are the factions whose own broken deals count before any other.
pub fn turning_points(town: &TownState, chronicle: &[ChronicleEntry], people: &[FactionId]) -> Vec<(i32, String)> {
    let name = |faction| town.house(faction).name;
    let every = |tell: &dyn Fn(&News) -> Option<String>| -> Vec<_> {
        chronicle.iter().enumerate().filter_map(|(index, entry)| Some((index, tell(&entry.news)?))).collect()
    };
    let first = |tell: &dyn Fn(&News) -> Option<String>| every(tell).into_iter().next();
    let breach = |news: &News, among: &[FactionId]| match *news {
        News::Broke { by, deal } if among.iter().any(|&own| deal.partner(own).is_some()) => Some(format!(
            "{} promised {} {}, and broke their word.",
            name(by),
            name(deal.partner(by)?),
            promise(town, deal.promise)
        )),
        _ => None,
    };
    let mut points = every(&|news| match *news {
        News::Lost { who, end: End::Exiled, .. } => {
            Some(format!("The council put {} out of the gate.", named(town, who)))
        }
        News::Out { faction, .. } => Some(format!("The last of {} was lost.", name(faction))),
        _ => None,
    });
    let own_breaches = every(&|news| breach(news, people));
    points.extend(first(&|news| breach(news, &FactionId::ALL)).filter(|_| own_breaches.is_empty()));
    points.extend(own_breaches.into_iter().take(MOST_BREACHES));
    points.extend(first(&|news| match *news {
        News::Verdict { accused, votes, needed } if votes < needed => Some(format!(
            "A motion to exile {} fell {} short.",
            named(town, accused),
            count((needed - votes) as usize, "vote")
        )),
        _ => None,
    }));
    points.extend(first(&|news| match *news {
        News::OpenedFire { by, victim, fine: Some(_) } => {
            Some(format!("{} fired the first shot, at {}.", name(by), name(victim)))
        }
        _ => None,
    }));
    points.extend(first(&|news| match *news {
        News::OpenedFire { by, victim, fine: None } => {
            Some(format!("Nobody knew it, but {} shot down a party of {}.", name(by), name(victim)))
        }
        _ => None,
    }));
    points.extend(first(&|news| match *news {
        News::Night { attackers, defence } if attackers > defence => {
            Some(format!("The wall failed for the first time, {attackers} against {defence}."))
        }
        _ => None,
    }));
    points.extend(
        [closest_vote(town, chronicle), worst_night(chronicle), last_neutral(town, chronicle)].into_iter().flatten(),
    );
    points.sort();
    points.into_iter().map(|(index, words)| (chronicle[index].day, words)).collect()
}

fn closest_vote(town: &TownState, chronicle: &[ChronicleEntry]) -> Option<(usize, String)> {
    let close = |(index, entry): (usize, &ChronicleEntry)| {
        let News::Carried { choice, votes, .. } = entry.news else { return None };
        let sitting = Sitting::of(chronicle.iter().filter(|other| other.day == entry.day));
        let rivals = sitting.proposals.iter().filter(|&&(_, id)| id != choice);
        let (against, rival) =
            rivals.map(|&(_, id)| (sitting.votes_for(id, None), id)).max().filter(|&(against, _)| against > 0)?;
        let [won, lost] = [choice, rival].map(|id| town.rules.building(id).name);
        Some((votes - against, index, format!("The closest vote: {won} over {lost}, {votes} to {against}.")))
    };
    chronicle.iter().enumerate().filter_map(close).min().map(|(_, index, words)| (index, words))
}

fn worst_night(chronicle: &[ChronicleEntry]) -> Option<(usize, String)> {
    let toll = |day| {
        chronicle
            .iter()
            .filter(move |entry| entry.day == day && matches!(entry.news, News::Lost { end: End::InTheNight, .. }))
            .count()
    };
    let nights = chronicle.iter().enumerate().filter(|(_, entry)| matches!(entry.news, News::BrokeIn { .. }));
    let (dead, index) = nights.map(|(index, entry)| (toll(entry.day), index)).max()?;
    (dead > 1).then(|| (index, format!("The worst night: {dead} were killed in their homes.")))
}

fn last_neutral(town: &TownState, chronicle: &[ChronicleEntry]) -> Option<(usize, String)> {
    let last = chronicle.iter().enumerate().rev().find_map(|(index, entry)| match entry.news {
        News::Lost { who, .. } if town[who].faction.is_none() => Some((index, who)),
        _ => None,
    });
    let (index, who) = last.filter(|_| town.neutrals().next().is_none())?;
    Some((index, format!("{}, the last neutral, died. Nobody was left to build.", town[who].name())))
}
