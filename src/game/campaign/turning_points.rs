//! The moments of a finished campaign that are worth telling again.

use super::words::{named, promise};
use crate::campaign::{ChronicleEntry, End, FactionId, News, Sitting, TownState};

const MOST_BREACHES: usize = 4;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    /// Its place in the chronicle.
    index: usize,
    words: String,
}

/// In order, each with its day. `people` are the factions whose own broken deals count before any other.
pub fn turning_points(town: &TownState, chronicle: &[ChronicleEntry], people: &[FactionId]) -> Vec<(i32, String)> {
    let mut points: Vec<_> = moments(chronicle, |news| departure(town, news)).collect();
    let own_breaches: Vec<_> = moments(chronicle, |news| breach(town, news, people)).take(MOST_BREACHES).collect();
    if own_breaches.is_empty() {
        points.extend(moments(chronicle, |news| breach(town, news, &FactionId::ALL)).next());
    }
    points.extend(own_breaches);
    for first_of_its_kind in [failed_exile, witnessed_shot, secret_shot] {
        points.extend(moments(chronicle, |news| first_of_its_kind(town, news)).next());
    }
    points.extend(moments(chronicle, failed_wall).next());
    points.extend(closest_vote(town, chronicle));
    points.extend(worst_night(chronicle));
    points.extend(last_neutral(town, chronicle));
    points.sort();
    points.into_iter().map(|point| (chronicle[point.index].day, point.words)).collect()
}

fn moments(chronicle: &[ChronicleEntry], tell: impl Fn(&News) -> Option<String>) -> impl Iterator<Item = Moment> {
    chronicle.iter().enumerate().filter_map(move |(index, entry)| Some(Moment { index, words: tell(&entry.news)? }))
}

fn departure(town: &TownState, news: &News) -> Option<String> {
    match *news {
        News::Lost { who, end: End::Exiled, .. } => Some(say!(town_point_exile, name = named(town, who))),
        News::Out { faction, .. } => Some(say!(town_point_out, faction = town.house(faction).name)),
        _ => None,
    }
}

fn breach(town: &TownState, news: &News, among: &[FactionId]) -> Option<String> {
    let News::Broke { by, deal } = *news else { return None };
    if among.iter().all(|&own| deal.partner(own).is_none()) {
        return None;
    }
    let partner = town.house(deal.partner(by)?).name;
    Some(say!(town_point_breach, faction = town.house(by).name, promise = promise(town, deal.promise), partner))
}

fn failed_exile(town: &TownState, news: &News) -> Option<String> {
    let News::Verdict { accused, votes, needed } = *news else { return None };
    (votes < needed).then(|| say!(town_point_failed_exile, name = named(town, accused), lacking = needed - votes))
}

fn witnessed_shot(town: &TownState, news: &News) -> Option<String> {
    let News::OpenedFire { by, victim, fine: Some(_) } = *news else { return None };
    Some(say!(town_point_first_shot, faction = town.house(by).name, victim = town.house(victim).name))
}

fn secret_shot(town: &TownState, news: &News) -> Option<String> {
    let News::OpenedFire { by, victim, fine: None } = *news else { return None };
    Some(say!(town_point_secret_shot, faction = town.house(by).name, victim = town.house(victim).name))
}

fn failed_wall(news: &News) -> Option<String> {
    let News::Night { attackers, defence } = *news else { return None };
    (attackers > defence).then(|| say!(town_point_wall_failed, attackers, defence))
}

fn closest_vote(town: &TownState, chronicle: &[ChronicleEntry]) -> Option<Moment> {
    let mut by_margin = Vec::new();
    for (index, entry) in chronicle.iter().enumerate() {
        let News::Carried { choice, votes, .. } = entry.news else { continue };
        let sitting = Sitting::of(chronicle.iter().filter(|other| other.day == entry.day));
        let rivals = sitting.proposals.iter().filter(|&&(_, id)| id != choice);
        if let Some((against, rival)) = rivals.map(|&(_, id)| (sitting.votes_for(id, None), id)).max()
            && against > 0
        {
            let [won, lost] = [choice, rival].map(|id| town.rules.building(id).name);
            by_margin.push((
                votes - against,
                Moment { index, words: say!(town_point_closest_vote, won, lost, votes, against) },
            ));
        }
    }
    by_margin.into_iter().min().map(|(_, moment)| moment)
}

fn worst_night(chronicle: &[ChronicleEntry]) -> Option<Moment> {
    let is_killing = |entry: &&ChronicleEntry| matches!(entry.news, News::Lost { end: End::InTheNight, .. });
    let toll = |day| chronicle.iter().filter(|entry| entry.day == day).filter(is_killing).count();
    let nights = chronicle.iter().enumerate().filter(|(_, entry)| matches!(entry.news, News::BrokeIn { .. }));
    let (dead, index) = nights.map(|(index, entry)| (toll(entry.day), index)).max()?;
    (dead > 1).then(|| Moment { index, words: say!(town_point_worst_night, dead) })
}

fn last_neutral(town: &TownState, chronicle: &[ChronicleEntry]) -> Option<Moment> {
    if town.neutrals().next().is_some() {
        return None;
    }
    let (index, who) = chronicle.iter().enumerate().rev().find_map(|(index, entry)| match entry.news {
        News::Lost { who, .. } if town[who].faction.is_none() => Some((index, who)),
        _ => None,
    })?;
    Some(Moment { index, words: say!(town_point_last_neutral, name = town[who].name()) })
}
