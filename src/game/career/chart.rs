//! The chart: this week's wrecks, and the probe's report on the one that is chosen.

use bevy::prelude::*;

use super::parts::*;
use crate::career::{CareerDecision, Contract, Engagement, Fortune, Verdict, livery};
use crate::content::{Atmosphere, Level, Livery, Scenario, title as capitalised};
use crate::game::briefing::conditions;
use crate::game::ui::*;
use crate::game::words::{listed, mission, side_name, signed};

/// Where the wrecks lie on the chart, in per cent of its open part.
const BERTHS: [(f32, f32); 4] = [(34.0, 2.0), (66.0, 24.0), (36.0, 46.0), (64.0, 70.0)];
const DANGERS: [(&str, Color); 5] = [
    ("Very good odds", GREEN),
    ("Good odds", GREEN),
    ("A fair fight", AMBER),
    ("Poor odds", RED),
    ("Little hope", RED),
];

/// Against the party as it is.
fn danger(office: Office, contract: &Contract) -> El {
    let rating = contract.danger(office.own.party_points(office.rules));
    let (words, colour) = DANGERS[rating - 1];
    let skulls =
        (0..DANGERS.len()).map(|skull| picture("icons/skull", 13.0).colour(if skull < rating { colour } else { LINE }));
    row().gap(2.0).with_all(skulls).with(row().width(4.0)).with(text(words, 12.5).colour(colour).one_line())
}

/// The battle that the planner would fight for a contract.
fn prospect(office: Office, contract: usize) -> (Engagement, Level) {
    let engagement = office.career.engagement(contract, Some(office.index));
    let level = office.career.level(&engagement);
    (engagement, level)
}

/// Who else would board, and in what colours.
fn rival(office: Office, level: &Level) -> Option<(String, Livery)> {
    let other = level.team_sides().find(|&side| level.livery(side) != livery(office.index))?;
    Some((side_name(level, other), level.livery(other)))
}

fn marker(office: Office, index: usize, (left, top): (f32, f32)) -> El {
    let contract = office.career.contract(index);
    let colour = match contract.level.scenario {
        Scenario::Robot => FROST,
        Scenario::Inhabited => GREEN,
        Scenario::Infested => PURPLE,
        _ => MUTED,
    };
    let about = row()
        .spread()
        .with(note(capitalised(&contract.level.scenario_name())))
        .with(price(office.career.scaled(office.index, contract.fee)));
    let rivals = rival(office, &prospect(office, index).1).map(|(name, side)| {
        let name = text(format!("Race with {name}"), 12.0).colour(side_colour(side)).one_line();
        row().gap(5.0).with(badge(side, 13.0)).with(name)
    });
    let words = column().grow().gap(2.0).clipped().with_all([
        text(&contract.level.name, 15.0).bold().one_line(),
        about,
        danger(office, contract),
    ]);
    let frame =
        row().width(262.0).gap(10.0).pad(10.0, 8.0).round(10.0).fill(PANEL.with_alpha(0.92)).border(LINE).at(0.0, 0.0);
    let frame = frame
        .style(|node| (node.left, node.top) = (percent(left), percent(top)))
        .when(office.own.contract == Some(index), chosen);
    office.offer(
        frame.with(picture("icons/wreck", 40.0).colour(colour)).with(words.with_all(rivals)),
        CareerDecision::Choose(index),
    )
}

fn probe(office: Office) -> El {
    let frame = panel().width(380.0).gap(6.0).scrolling().with(heading("The probe's report"));
    let Some(index) = office.own.contract else {
        let words = "Click a wreck. The fee is paid only for a win. Counters that you bring home are paid for either way, and the crew can pull out at any time.";
        return frame.with(text(words, 14.5).colour(MUTED));
    };
    let contract = office.career.contract(index);
    let (engagement, level) = &prospect(office, index);
    let air = match (level.atmosphere, level.hull_toughness) {
        _ if office.career.lends_suits(office.index, level) => ("Vacuum: suits are lent", AMBER),
        _ if office.career.needs_suits(office.index, level) => ("None: everyone needs a suit", RED),
        (Atmosphere::Alien, _) => ("Alien", AMBER),
        (_, Some(_)) => ("Good, but the hull is thin", AMBER),
        _ => ("Good", INK),
    };
    let defenders = match contract.strength {
        [_, 0] => "None".into(),
        [least, most] if least == most => format!("{most} points"),
        [least, most] => format!("{least} to {most} points"),
    };
    let mut kinds: Vec<_> = level.defenders.iter().map(|line| level.catalogue.kind_name(line.kind)).collect();
    kinds.dedup();
    let unless = office.career.latecomer(engagement).map_or(String::new(), |latecomer| {
        format!(", or {} in their place if they choose it", office.career.corporations()[latecomer].name)
    });
    let head = [
        office.screen.chart.as_ref().map(|(_, chart)| chart.within(Vec2::new(330.0, 120.0))),
        Some(text(&level.name, 18.0).bold()),
        Some(text(mission(level), 13.5).colour(AMBER)),
    ];
    let rows = [
        Some(fact("Size", format!("{}×{} squares", level.deck.width(), level.deck.height()), INK)),
        Some(fact("Air", air.0, air.1)),
        Some(fact("Defenders", defenders, INK)),
        (!kinds.is_empty()).then(|| note(format!("Signs of: {}", listed(&kinds)))),
        Some(danger(office, contract)),
        Some(note("These are the odds of a win for the party that is ticked. Even a win can leave many of them down.")),
        rival(office, level).map(|(name, _)| {
            text(format!("{name} will board too{unless}. Only the winner is paid, and they shoot."), 13.5).colour(RED)
        }),
        office
            .career
            .has_find(office.index, contract)
            .then(|| text("A win brings home an alien find.", 13.5).colour(PURPLE)),
    ];
    let hazards = conditions(level).into_iter().map(|words| text(words, 13.0));
    let rows = head.into_iter().flatten().chain(terms(office, contract)).chain(rows.into_iter().flatten());
    frame.with_all(rows.chain(hazards).chain([note(&level.briefing)]).map(El::rigid))
}

/// What is new this week, and how the others stand.
fn news(office: Office) -> El {
    let Office { career, rules, .. } = office;
    let fresh =
        rules.wrecks.iter().filter(|plan| plan.weeks[0] == career.week()).filter_map(|plan| plan.news.as_deref());
    let first = "Your first contract is a small one, and it will teach you the work. Look round the quarters and the store if you like, and then launch.";
    let last = format!("This is the last contract. Next week you board {}, with whoever is fit.", rules.finale.name);
    let fresh = fresh.chain((career.week() == 1).then_some(first));
    let fresh: Vec<_> = fresh.chain((career.week() == rules.weeks).then_some(last.as_str())).collect();
    let standing = |index: usize| {
        let own = &career.corporations()[index];
        let last =
            own.returns.last().map(|filed| match (filed.verdict, filed.wreck.as_ref().map_or("", |(name, _)| name)) {
                _ if own.fortune == Fortune::Bankrupt => "Bankrupt".into(),
                (Verdict::Won, wreck) => format!("Won {wreck}"),
                (Verdict::PulledOut, wreck) => format!("Came away from {wreck}"),
                (Verdict::Lost, wreck) => format!("Lost a crew on {wreck}"),
                (Verdict::Rested, _) => "Stayed in port".into(),
            });
        let name = row().gap(6.0).with_all([
            badge(livery(index), 13.0),
            text(own.name.as_str(), 13.0).bold().one_line(),
            spacer(),
            note(signed(own.worth(rules))),
        ]);
        column()
            .with(name)
            .with_all(last.map(|words| text(words, 11.5).colour(MUTED)))
            .hint(format!("“{}” The figure is money and crew, less debt.", rules.corporations[index].motto))
    };
    let fresh = (!fresh.is_empty())
        .then(|| panel().border(AMBER).with(heading("News")).with_all(fresh.iter().map(|words| text(*words, 13.5))));
    let standings =
        panel().gap(5.0).with(heading("Standings, by net worth")).with_all(career.ranking().into_iter().map(standing));
    column().width(262.0).with_all(fresh).with(spacer()).with(standings)
}

pub fn layout(office: Office) -> El {
    let markers =
        office.career.chart(office.index).into_iter().zip(BERTHS).map(|(index, berth)| marker(office, index, berth));
    row().stretched().gap(12.0).with(row().grow().stretched().with(news(office)).with_all(markers)).with(probe(office))
}

pub fn last_operation(office: Office) -> El {
    let deck = office.career.deck(office.index);
    let told = deck.map_or("", |deck| &deck.story);
    let stake = match deck.and_then(|deck| deck.lost) {
        Some(_) => "To lose this deck, or pull out of it, is a setback and not the end.",
        None => "To lose this deck, or pull out of it, ends the career.",
    };
    let rule = note(format!(
        "{stake} There are no more bills and no more weeks off. Nobody else can be hired once you are aboard, and each deck counts as a week for the wounded.",
    ));
    let story = panel()
        .width(520.0)
        .pad(22.0, 18.0)
        .gap(10.0)
        .scrolling()
        .with_all(told.split("\n\n").map(|words| text(words, 15.0).rigid()))
        .with(rule.rigid());
    row().stretched().with(story).with(spacer()).with(probe(office))
}
