//! At the wreck: the briefing, and whether to lead the battle by hand.

use bevy::prelude::*;

use super::CareerAction;
use super::parts::*;
use crate::career::{Engagement, livery};
use crate::game::briefing::briefing_card;
use crate::game::navigation::Screen;
use crate::game::ui::*;

pub fn layout(office: Office, engagement: &Engagement) -> El {
    let contract = office.career.contract(engagement.contract);
    let saved = office.screen.session.record.battle.as_ref();
    let party = |&index: &usize| {
        let office = Office::of(office.screen, index);
        let faces = row()
            .wrapping()
            .gap(4.0)
            .with_all(office.own.party().map(|member| office.face(&member.recruit, 44.0).hint(member.name())));
        let name = text(office.own.name.as_str(), 15.0).bold().colour(side_colour(livery(index)));
        panel()
            .rigid()
            .with(row().spread().with(name).with(note(format!("{} points", office.own.party_points(office.rules)))))
            .with(faces)
    };
    let level = office.career.level(engagement);
    let is_lent = engagement.corporations.iter().any(|&index| office.career.lends_suits(index, &level));
    let remarks = [
        is_lent.then(|| note("Anyone with no spacesuit is lent one.")),
        saved.map(|save| fact("It stands at", format!("round {}", save.current.round()), CYAN)),
        Some(note(
            "Anyone can go back to the entry and board the shuttle, with what they carry. Whoever is still aboard when the rounds run out, or the wreck is lost, is lost too. So are the fallen, if the team pulls out, though one marked by Fate still has a chance.",
        )),
    ];
    let aside = column().width(380.0).gap(8.0).scrolling().with_all(engagement.corporations.iter().map(party));
    let briefing = office.screen.chart.as_ref().map(|(_, chart)| briefing_card(&level, chart));
    let (fight, delegate) =
        if saved.is_some() { ("Fight on", "Let the AI finish") } else { ("Board the wreck", "Let the AI fight") };
    let foot = [
        button("Menu", Screen::Menu).key(KeyCode::Escape),
        spacer(),
        button(delegate, CareerAction::Delegate)
            .hint("It fights the same battle, may burn your Fate Points, and pulls out if it is beaten"),
        primary(fight, CareerAction::Fight).key(KeyCode::Enter),
    ];
    let body =
        row().stretched().gap(12.0).with_all(briefing).with(
            aside.with(panel().rigid().with_all(terms(office, contract)).with_all(remarks.into_iter().flatten())),
        );
    scene(if office.career.is_finale() { SHEPHERD } else { CHART }, title(&contract.level.name, 26.0), body, foot)
}
