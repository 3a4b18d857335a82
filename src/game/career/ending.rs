//! The end of a career: how it went, the ranking, and what became of each of the crew.

use bevy::prelude::*;

use super::later_lives::later_lives;
use super::memorial::{epitaph, plaque};
use super::parts::*;
use crate::career::{CorporationId, Fortune};
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::difficulty_name;
use crate::game::words::signed;

pub fn layout(office: Office) -> El {
    let options = office.career.options();
    let finale = &office.rules.finale;
    let players = || (0..options.players).map(|index| Office::of(office.screen, CorporationId(index)));
    let (verdict, story) = match players().map(|player| player.own.fortune).max() {
        Some(Fortune::Triumphant) => (Remark::new(say!(career_ending_won), GREEN), finale.victory.clone()),
        Some(Fortune::Failed) => (Remark::new(say!(career_ending_failed), RED), finale.defeat.clone()),
        _ => (Remark::new(say!(career_ending_bankrupt), RED), say!(career_ending_bankrupt_story)),
    };
    let tale = panel().grow().gap(10.0).pad(22.0, 18.0).scrolling().with_all(paragraphs(&story));
    let left = column().width(640.0).gap(10.0).with(tale).with(ranking(office));
    let crews = panel().width(420.0).gap(10.0).scrolling().with_all(players().flat_map(crew));
    let body = row().stretched().gap(12.0).with_all([left, spacer(), crews]);
    let seed =
        say!(career_ending_seed, seed = options.seed.to_string(), difficulty = difficulty_name(options.difficulty));
    let foot = [
        button(say!(button_main_menu), Screen::Menu).key(KeyCode::Escape),
        note(seed).colour(INK),
        spacer(),
        primary(say!(career_ending_new_career), Screen::NewCareer),
    ];
    let art = if office.career.is_finale() { SHEPHERD } else { MEMORIAL };
    scene(art, title(verdict.words, 26.0).colour(verdict.colour), body, foot)
}

fn crew(office: Office) -> Vec<El> {
    let mut rows = vec![heading(office.own.name.as_str())];
    for (member, life) in office.own.crew.iter().zip(later_lives(office.own)) {
        rows.push(plaque(office, member, life.words(), false));
    }
    for gone in &office.own.gone {
        rows.push(epitaph(office, gone));
    }
    rows
}

fn ranking(office: Office) -> El {
    let places = (1..).zip(office.career.ranking());
    let lines = places.map(|(place, index)| ranking_line(Office::of(office.screen, index), place));
    panel().rigid().gap(5.0).with(heading(say!(career_ending_ranking))).with_all(lines)
}

fn ranking_line(office: Office, place: usize) -> El {
    let own = office.own;
    let wins = own.returns.iter().filter(|report| report.is_won()).count();
    let dead = own.gone.iter().filter(|gone| gone.is_lost()).count();
    let record = say!(career_ending_record, wins, dead);
    let record = match own.fortune {
        Fortune::Bankrupt => say!(career_ending_record_bankrupt, record, week = own.returns.len()),
        Fortune::Triumphant => say!(career_ending_record_won, record, finale = office.rules.finale.name),
        Fortune::Trading | Fortune::Failed => record,
    };
    row().gap(10.0).with_all([
        text(say!(career_ending_place, place, name = own.name), 15.0).bold().one_line().colour(office.colour()),
        note(record).grow(),
        text(signed(own.worth(office.rules)), 15.0).bold(),
    ])
}
