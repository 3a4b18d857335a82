//! The opening of the ballots, on a building or on an exile.

use bevy::prelude::*;

use super::pieces::{banner, plate, said_by};
use crate::campaign::{FactionId, News, Sitting, TieBreak, TownState};
use crate::content::{BuildingId, CitizenId};
use crate::game::campaign::parts::{colour_of, face, speaker};
use crate::game::campaign::words::{benefit, named, promise};
use crate::game::ui::*;

/// What can be voted for, with a pip for each vote so far in its faction's colour.
fn ballot_box(name: &str, about: El, ballots: Vec<(FactionId, i32)>, is_chosen: bool) -> El {
    let total: i32 = ballots.iter().map(|(_, votes)| votes).sum();
    let pips = ballots.into_iter().flat_map(|(faction, votes)| (0..votes).map(move |_| badge(faction.side(), 16.0)));
    let head = row().spread().with(text(name, 19.0).bold()).with(text(total.to_string(), 26.0).bold().rigid());
    let pips = row().wrapping().gap(3.0).style(|node| node.min_height = px(36)).with_all(pips);
    plate().grow().gap(4.0).when(is_chosen, |plate| plate.border(GREEN)).with_all([head, about, pips])
}

fn voters(town: &TownState, steps: &[News]) -> El {
    let turns = steps.chunk_by(|_, next| matches!(next, News::Said { .. } | News::Broke { .. }));
    column().gap(5.0).rigid().with_all(turns.filter_map(|turn| voter(town, turn)))
}

/// A faction's head as its ballot is opened, with what it said and any promise that it broke.
fn voter(town: &TownState, turn: &[News]) -> Option<El> {
    let (faction, ballot) = match turn[0] {
        News::Voted { faction, votes, choice: Some(id) } => {
            (faction, say!(town_ballot_for, building = town.rules.building(id).name, votes))
        }
        News::Voted { faction, .. } => (faction, say!(town_ballot_abstain)),
        News::Judged { faction, votes, agrees, .. } => (faction, say!(town_ballot_on_exile, agrees, votes)),
        _ => return None,
    };
    let mut deeds = column().width(250.0).rigid().with(text(ballot, 16.0).bold());
    for news in turn {
        if let News::Broke { by, deal } = *news
            && let Some(partner) = deal.partner(by)
        {
            let words =
                say!(town_ballot_breach, partner = town.house(partner).name, promise = promise(town, deal.promise));
            deeds = deeds.with(text(words, 13.5).bold().colour(RED));
        }
    }
    let frame = row().gap(12.0).pad(10.0, 5.0).round(8.0).rigid().fill(PANEL.with_alpha(0.85));
    Some(frame.with(speaker(town, faction, said_by(turn, faction)).grow()).with(deeds))
}

fn proposal_box(town: &TownState, steps: &[News], by: FactionId, id: BuildingId) -> El {
    let cast = |news: &News| match *news {
        News::Voted { faction, votes, choice } if choice == Some(id) => Some((faction, votes)),
        _ => None,
    };
    let is_chosen = steps.iter().any(|news| matches!(*news, News::Carried { choice, .. } if choice == id));
    let building = town.rules.building(id);
    let mover = text(say!(town_ballot_moved_by, faction = town.house(by).name), 13.0).colour(colour_of(Some(by)));
    let about = column().with(mover).with(note(benefit(building.gives)));
    ballot_box(building.name.as_str(), about, steps.iter().filter_map(cast).collect(), is_chosen)
}

/// What a lone player's votes did, if they could have turned it.
fn own_part(sitting: &Sitting, own: FactionId, choice: BuildingId) -> Option<String> {
    if !sitting.was_decided_by(own) {
        None
    } else if sitting.has_voted_for(own, choice) {
        Some(say!(town_ballot_you_carried))
    } else {
        Some(say!(town_ballot_you_could_have))
    }
}

pub fn vote(town: &TownState, steps: &[News], sitting: &Sitting, own: Option<FactionId>) -> Vec<El> {
    let boxes = sitting.proposals.iter().map(|&(by, id)| proposal_box(town, steps, by, id));
    let mut body = vec![row().stretched().gap(10.0).rigid().with_all(boxes), voters(town, steps)];
    if let Some(&News::Carried { choice, tie, .. }) = steps.last() {
        let detail = match tie {
            Some(TieBreak::Influence) => Some(say!(town_ballot_tie_influence)),
            Some(TieBreak::Lot) => Some(say!(town_ballot_tie_lot)),
            None => own.and_then(|own| own_part(sitting, own, choice)),
        };
        body.push(banner(say!(town_ballot_carried, building = town.rules.building(choice).name), GREEN, detail));
    }
    body
}

/// `shown` of the steps have been shown. The last is the verdict.
pub fn exile(town: &TownState, all_steps: &[News], shown: usize, accused: CitizenId) -> Vec<El> {
    let Some(&News::Verdict { votes, needed, .. }) = all_steps.last() else { return Vec::new() };
    let steps = &all_steps[..shown];
    let is_over = shown == all_steps.len();
    let is_gone = votes >= needed;
    let side = |name: String, about: String, wanted: bool| {
        let cast = |news: &News| match *news {
            News::Judged { faction, votes, agrees, .. } if agrees == wanted => Some((faction, votes)),
            _ => None,
        };
        ballot_box(&name, note(about), steps.iter().filter_map(cast).collect(), is_over && is_gone == wanted)
    };
    let name = text(named(town, accused), 16.0).bold().colour(colour_of(town[accused].faction));
    let boxes = [
        side(say!(town_ballot_exile), say!(town_ballot_exile_needs, needed), true),
        plate().centred().gap(4.0).with(face(town, accused, 96.0)).with(name),
        side(say!(town_ballot_keep), say!(town_ballot_keep_needs), false),
    ];
    let mut body = vec![row().stretched().gap(10.0).rigid().with_all(boxes), voters(town, steps)];
    let name = town[accused].name();
    if is_over && is_gone {
        body.push(banner(say!(town_ballot_exiled, name), RED, None));
    } else if is_over {
        body.push(banner(say!(town_ballot_kept, name), GREEN, Some(say!(town_ballot_kept_detail))));
    }
    body
}
