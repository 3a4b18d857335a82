//! The opening of the ballots, on a building or on an exile.

use bevy::prelude::*;

use super::{Cutscene, plate, verdict};
use crate::campaign::{FactionId, News, Sitting, TieBreak, TownState};
use crate::content::{BuildingId, CitizenId, count};
use crate::game::campaign::parts::{colour_of, face, speaker};
use crate::game::campaign::voices::spoken;
use crate::game::campaign::words::{benefit, named, promise};
use crate::game::ui::*;

/// What can be voted for, with a pip for each vote so far in its faction's colour.
fn urn(name: &str, about: El, ballots: Vec<(FactionId, i32)>, is_chosen: bool) -> El {
    let total: i32 = ballots.iter().map(|(_, votes)| votes).sum();
    let pips = ballots.into_iter().flat_map(|(faction, votes)| (0..votes).map(move |_| badge(faction.side(), 16.0)));
    let head = row().spread().with(text(name, 19.0).bold()).with(text(total.to_string(), 26.0).bold().rigid());
    let pips = row().wrapping().gap(3.0).style(|node| node.min_height = px(36)).with_all(pips);
    plate().grow().gap(4.0).when(is_chosen, |urn| urn.border(GREEN)).with_all([head, about, pips])
}

/// Each faction's head as its ballot is opened, with what it said and any promise that it broke.
fn voices(town: &TownState, steps: &[News]) -> El {
    let turns = steps.chunk_by(|_, next| matches!(next, News::Said { .. } | News::Broke { .. }));
    let voice = |turn: &[News]| {
        let (faction, deed) = match turn[0] {
            News::Voted { faction, votes, choice: Some(id) } => {
                (faction, format!("{votes} for {}", town.rules.building(id).name))
            }
            News::Voted { faction, .. } => (faction, "Abstain".into()),
            News::Judged { faction, votes, agrees, .. } => {
                (faction, format!("{votes} to {}", if agrees { "exile" } else { "keep" }))
            }
            _ => return None,
        };
        let said = turn
            .iter()
            .find_map(|news| if let News::Said { line, .. } = news { Some(spoken(town, line)) } else { None });
        let breach = |news: &News| {
            let News::Broke { by, deal } = news else { return None };
            let words =
                format!("They promised {} {}", town.house(deal.partner(*by)?).name, promise(town, deal.promise));
            Some(text(words, 13.5).bold().colour(RED))
        };
        let deed = column().width(250.0).rigid().with(text(deed, 16.0).bold()).with_all(turn.iter().filter_map(breach));
        Some(
            row()
                .gap(12.0)
                .pad(10.0, 5.0)
                .round(8.0)
                .rigid()
                .fill(PANEL.with_alpha(0.85))
                .with(speaker(town, faction, said.as_deref()).grow())
                .with(deed),
        )
    };
    column().gap(5.0).rigid().with_all(turns.filter_map(voice))
}

pub fn vote(town: &TownState, steps: &[News], sitting: &Sitting, own: Option<FactionId>) -> Vec<El> {
    let result = steps
        .iter()
        .find_map(|news| if let News::Carried { choice, tie, .. } = *news { Some((choice, tie)) } else { None });
    let proposal = |&(by, id): &(FactionId, BuildingId)| {
        let cast = |news: &News| match *news {
            News::Voted { faction, votes, choice } if choice == Some(id) => Some((faction, votes)),
            _ => None,
        };
        let building = town.rules.building(id);
        let mover = text(format!("Moved by {}", town.house(by).name), 13.0).colour(colour_of(Some(by)));
        let about = column().with(mover).with(note(benefit(building.gives)));
        urn(
            building.name.as_str(),
            about,
            steps.iter().filter_map(cast).collect(),
            result.is_some_and(|(choice, _)| choice == id),
        )
    };
    let result = result.map(|(choice, tie)| {
        let detail = match tie {
            Some(TieBreak::Influence) => Some("It is a tie, and its mover has more influence."),
            Some(TieBreak::Lot) => Some("It is a tie, and lots are drawn."),
            None => own.filter(|&own| sitting.was_decided_by(own)).map(|own| {
                let is_ours = sitting.has_voted_for(own, choice);
                if is_ours { "Your votes carried it." } else { "Your votes could have changed it." }
            }),
        };
        verdict(format!("The council chooses: {}", town.rules.building(choice).name), GREEN, detail.map(String::from))
    });
    let urns = row().stretched().gap(10.0).rigid().with_all(sitting.proposals.iter().map(proposal));
    [urns, voices(town, steps)].into_iter().chain(result).collect()
}

pub fn exile(town: &TownState, stage: &Cutscene, accused: CitizenId) -> Vec<El> {
    let steps = stage.so_far();
    let Some(&News::Verdict { votes, needed, .. }) = stage.steps.last() else { return Vec::new() };
    let is_gone = votes >= needed;
    let side = |name, about: String, wanted: bool| {
        let cast = |news: &News| match *news {
            News::Judged { faction, votes, agrees, .. } if agrees == wanted => Some((faction, votes)),
            _ => None,
        };
        urn(name, note(about), steps.iter().filter_map(cast).collect(), stage.is_over() && is_gone == wanted)
    };
    let name = text(named(town, accused), 16.0).bold().colour(colour_of(town[accused].faction));
    let dock = plate().centred().gap(4.0).with(face(town, accused, 96.0)).with(name);
    let urns = [
        side("Exile", format!("It takes {}.", count(needed as usize, "vote")), true),
        dock,
        side("Keep", "Anything less.".into(), false),
    ];
    let result = stage.is_over().then(|| match is_gone {
        true => verdict(format!("The gate closes behind {}", town[accused].name()), RED, None),
        false => {
            verdict(format!("{} stays", town[accused].name()), GREEN, Some("They will remember who moved it.".into()))
        }
    });
    [row().stretched().gap(10.0).rigid().with_all(urns), voices(town, steps)].into_iter().chain(result).collect()
}
