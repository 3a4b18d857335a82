//! At the wreck: the briefing, and whether to lead the battle by hand.

use bevy::prelude::*;

use super::actions::CareerAction;
use super::parts::*;
use crate::career::Engagement;
use crate::content::Level;
use crate::game::briefing::briefing_card;
use crate::game::navigation::Screen;
use crate::game::ui::*;

pub fn layout(office: Office, engagement: &Engagement) -> El {
    let level = office.career.level(engagement);
    let briefing = office.screen.chart.as_ref().map(|chart| briefing_card(&level, chart));
    let parties = engagement.corporations.iter().map(|&index| party(Office::of(office.screen, index)));
    let aside = column().width(380.0).gap(8.0).scrolling().with_all(parties).with(terms(office, engagement, &level));
    let body = row().stretched().gap(12.0).with_all(briefing).with(aside);
    let art = if office.career.is_finale() { SHEPHERD } else { CHART };
    scene(art, title(&level.name, 26.0), body, foot(office))
}

fn party(office: Office) -> El {
    let name = text(office.own.name.as_str(), 15.0).bold().colour(office.colour());
    let points = note(say!(count_points, count = office.own.party_points(office.rules)));
    let faces = office.own.party().map(|member| office.face(&member.recruit, 44.0).hint(member.name()));
    panel().rigid().with(row().spread().with(name).with(points)).with(row().wrapping().gap(4.0).with_all(faces))
}

fn terms(office: Office, engagement: &Engagement, level: &Level) -> El {
    let mut rows = pay(office, office.career.contract(engagement.contract));
    if engagement.corporations.iter().any(|&index| office.career.lends_suits(index, level)) {
        rows.push(note(say!(career_boarding_suits_lent)));
    }
    if let Some(round) = office.screen.seat.status.battle_round {
        rows.push(fact(say!(career_boarding_stands_at), say!(career_boarding_round, round), CYAN));
    }
    rows.push(note(say!(career_boarding_pulling_out)));
    panel().rigid().with_all(rows)
}

fn foot(office: Office) -> [El; 4] {
    let is_begun = office.screen.seat.status.battle_round.is_some();
    let delegate = if is_begun { say!(career_boarding_ai_finishes) } else { say!(career_boarding_ai_fights) };
    let fight = if is_begun { say!(career_boarding_fight_on) } else { say!(career_boarding_board) };
    [
        button(say!(button_menu), Screen::Menu).key(KeyCode::Escape),
        spacer(),
        button(delegate, CareerAction::Delegate).hint(say!(career_boarding_ai_hint)),
        primary(fight, CareerAction::Fight).key(KeyCode::Enter),
    ]
}
