//! The probe's report on the wreck that is chosen.

use bevy::prelude::*;

use super::parts::*;
use crate::career::{Contract, ContractId, Engagement, livery};
use crate::content::{Atmosphere, Level, Side};
use crate::game::briefing::conditions;
use crate::game::ui::*;
use crate::game::words::{kind_name, listed, mission, side_name};

const MOST_DANGER: usize = 5;

/// The battle that the planner would fight for a contract.
pub struct Prospect {
    engagement: Engagement,
    pub level: Level,
    /// Who else would board.
    pub rival: Option<Side>,
}

impl Prospect {
    pub fn of(office: Office, contract: ContractId) -> Self {
        let engagement = office.career.engagement(contract, Some(office.id));
        let level = office.career.level(&engagement);
        let rival = level.team_sides().find(|&side| level.livery(side) != livery(office.id));
        Self { engagement, level, rival }
    }
}

/// Against the party as it is.
pub fn danger(office: Office, contract: &Contract) -> El {
    let rating = contract.danger(office.own.party_points(office.rules));
    let odds = match rating {
        ..=1 => Remark::new(say!(career_odds_very_good), GREEN),
        2 => Remark::new(say!(career_odds_good), GREEN),
        3 => Remark::new(say!(career_odds_fair), AMBER),
        4 => Remark::new(say!(career_odds_poor), RED),
        MOST_DANGER.. => Remark::new(say!(career_odds_little_hope), RED),
    };
    let colour = odds.colour;
    let skulls =
        (0..MOST_DANGER).map(|skull| picture("icons/skull", 13.0).colour(if skull < rating { colour } else { LINE }));
    row().gap(2.0).with_all(skulls).with(row().width(4.0)).with(odds.shown(12.5).one_line())
}

pub fn report(office: Office) -> El {
    let frame = panel().width(380.0).gap(6.0).scrolling().with(heading(say!(career_probe)));
    match office.own.contract {
        Some(contract) => frame.with_all(findings(office, contract).into_iter().map(El::rigid)),
        None => frame.with(text(say!(career_probe_none_chosen), 14.5).colour(MUTED)),
    }
}

fn findings(office: Office, index: ContractId) -> Vec<El> {
    let contract = office.career.contract(index);
    let prospect = Prospect::of(office, index);
    let level = &prospect.level;
    let mut rows = Vec::new();
    if let Some(chart) = &office.screen.chart {
        rows.push(chart.within(Vec2::new(330.0, 120.0)));
    }
    rows.push(text(&level.name, 18.0).bold());
    rows.push(text(mission(level), 13.5).colour(AMBER));
    rows.extend(pay(office, contract));

    let size = say!(career_probe_squares, width = level.deck.width(), height = level.deck.height());
    let air = air(office, level);
    rows.push(fact(say!(career_probe_size), size, INK));
    rows.push(fact(say!(career_probe_air), air.words, air.colour));
    rows.push(fact(say!(career_probe_defenders), strength(contract), INK));
    let mut kinds: Vec<_> = level.defenders.iter().map(|line| kind_name(&level.catalogue, line.kind)).collect();
    kinds.dedup();
    if !kinds.is_empty() {
        rows.push(note(say!(career_probe_signs, kinds = listed(&kinds))));
    }
    rows.push(danger(office, contract));
    rows.push(note(say!(career_probe_odds_about)));

    if let Some(warning) = race_warning(office, &prospect) {
        rows.push(text(warning, 13.5).colour(RED));
    }
    if office.career.has_find(office.id, contract) {
        rows.push(text(say!(career_probe_find), 13.5).colour(PURPLE));
    }
    rows.extend(conditions(level).into_iter().map(|words| text(words, 13.0)));
    rows.push(note(&level.briefing));
    rows
}

fn air(office: Office, level: &Level) -> Remark {
    if office.career.lends_suits(office.id, level) {
        Remark::new(say!(career_air_suits_lent), AMBER)
    } else if office.career.needs_suits(office.id, level) {
        Remark::new(say!(career_air_none), RED)
    } else if level.atmosphere == Atmosphere::Alien {
        Remark::new(say!(career_air_alien), AMBER)
    } else if level.hull_toughness.is_some() {
        Remark::new(say!(career_air_thin_hull), AMBER)
    } else {
        Remark::new(say!(career_air_good), INK)
    }
}

fn strength(contract: &Contract) -> String {
    let [least, most] = contract.strength;
    if most == 0 {
        say!(career_probe_no_defenders)
    } else if least == most {
        say!(count_points, count = most)
    } else {
        say!(career_probe_strength, least, most)
    }
}

fn race_warning(office: Office, prospect: &Prospect) -> Option<String> {
    let rival = side_name(&prospect.level, prospect.rival?);
    let warning = match office.career.latecomer(&prospect.engagement) {
        Some(index) => {
            say!(career_probe_race_or_latecomer, rival, latecomer = office.career.corporations()[index].name)
        }
        None => say!(career_probe_race, rival),
    };
    Some(warning)
}
