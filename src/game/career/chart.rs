//! The chart: this week's wrecks, the news and the standings.

use bevy::prelude::*;

use super::parts::*;
use super::probe::{self, Prospect};
use crate::career::{CareerDecision, ContractId, Corporation, Fortune, Verdict, livery};
use crate::content::Scenario;
use crate::game::ui::*;
use crate::game::words::level_scenario_name;
use crate::game::words::{side_name, signed};

/// Where the wrecks lie on the chart, in per cent of its open part.
const PLACES: [Vec2; 4] = [Vec2::new(34.0, 2.0), Vec2::new(66.0, 24.0), Vec2::new(36.0, 46.0), Vec2::new(64.0, 70.0)];

pub fn layout(office: Office) -> El {
    let aside = column().width(262.0).with_all(news(office)).with(spacer()).with(standings(office));
    let wrecks = office.career.chart(office.id).into_iter().zip(PLACES);
    let markers = wrecks.map(|(contract, place)| marker(office, contract, place));
    let chart = row().grow().stretched().with(aside).with_all(markers);
    row().stretched().gap(12.0).with(chart).with(probe::report(office))
}

pub fn last_operation(office: Office) -> El {
    let mission = office.career.finale_mission(office.id);
    let story = mission.map_or("", |mission| &mission.story);
    let can_be_lost = mission.is_some_and(|mission| mission.lost.is_some());
    let stake = if can_be_lost { say!(career_finale_setback) } else { say!(career_finale_last_chance) };
    let rules = note([stake, say!(career_finale_rules)].join(" ")).rigid();
    let tale = panel().width(520.0).pad(22.0, 18.0).gap(10.0).scrolling().with_all(paragraphs(story)).with(rules);
    row().stretched().with(tale).with(spacer()).with(probe::report(office))
}

fn marker(office: Office, id: ContractId, place: Vec2) -> El {
    let contract = office.career.contract(id);
    let colour = match contract.level.scenario {
        Scenario::Robot => FROST,
        Scenario::Inhabited => GREEN,
        Scenario::Infested => PURPLE,
        _ => MUTED,
    };
    let scenario = note(level_scenario_name(&contract.level));
    let fee = price(office.career.scaled(office.id, contract.fee));
    let words = column().grow().gap(2.0).clipped().with_all([
        text(&contract.level.name, 15.0).bold().one_line(),
        row().spread().with(scenario).with(fee),
        probe::danger(office, contract),
    ]);
    let words = words.with_all(race(&Prospect::of(office, id)));
    let frame = row().width(262.0).gap(10.0).pad(10.0, 8.0).round(10.0).fill(PANEL.with_alpha(0.92)).border(LINE);
    let frame = frame.at(0.0, 0.0).style(|node| {
        node.left = percent(place.x);
        node.top = percent(place.y);
    });
    let frame = frame.when(office.own.contract == Some(id), chosen);
    office.offer(frame.with(picture("icons/wreck", 40.0).colour(colour)).with(words), CareerDecision::Choose(id))
}

fn race(prospect: &Prospect) -> Option<El> {
    let side = prospect.rival?;
    let colours = prospect.level.livery(side);
    let words = say!(career_chart_race, rival = side_name(&prospect.level, side));
    let name = text(words, 12.0).colour(side_colour(colours)).one_line();
    Some(row().gap(5.0).with(badge(colours, 13.0)).with(name))
}

/// What is new this week.
fn news(office: Office) -> Option<El> {
    let rules = office.rules;
    let week = office.career.week();
    let new_wrecks = rules.wrecks.iter().filter(|plan| plan.weeks[0] == week);
    let mut news: Vec<_> = new_wrecks.filter_map(|plan| plan.news.clone()).collect();
    if week == 1 {
        news.push(say!(career_news_first_week));
    }
    if week == rules.weeks {
        news.push(say!(career_news_last_week, finale = rules.finale.name));
    }
    if news.is_empty() {
        return None;
    }
    let items = news.into_iter().map(|words| text(words, 13.5));
    Some(panel().border(AMBER).with(heading(say!(career_news))).with_all(items))
}

fn standings(office: Office) -> El {
    let lines = office.career.ranking().into_iter().map(|id| standing(Office::of(office.screen, id)));
    panel().gap(5.0).with(heading(say!(career_standings))).with_all(lines)
}

fn standing(office: Office) -> El {
    let Office { rules, own, id, .. } = office;
    let name = row().gap(6.0).with_all([
        badge(livery(id), 13.0),
        text(own.name.as_str(), 13.0).bold().one_line(),
        spacer(),
        note(signed(own.worth(rules))),
    ]);
    let last_week = last_week(own).map(|words| text(words, 11.5).colour(MUTED));
    column().with(name).with_all(last_week).hint(say!(career_standing_hint, motto = rules.corporations[id].motto))
}

fn last_week(own: &Corporation) -> Option<String> {
    let report = own.returns.last()?;
    if own.fortune == Fortune::Bankrupt {
        return Some(say!(career_standing_bankrupt));
    }
    let wreck = report.wreck_name().unwrap_or_default();
    let words = match report.verdict {
        Verdict::Won => say!(career_standing_won, wreck),
        Verdict::PulledOut => say!(career_standing_pulled_out, wreck),
        Verdict::Lost => say!(career_standing_lost, wreck),
        Verdict::Rested => say!(career_standing_rested),
    };
    Some(words)
}
