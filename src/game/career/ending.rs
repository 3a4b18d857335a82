//! The end of a career: how it went, the ranking, and what became of each of the crew.

use bevy::prelude::*;

use super::memorial::{epitaph, plaque};
use super::parts::*;
use crate::art::name_hash;
use crate::career::{Fortune, Member, Parting};
use crate::content::{Quality, count};
use crate::game::navigation::Screen;
use crate::game::ui::*;

const RUINED: &str = "The bank's agent is very polite. She has the tug's name painted out while you are still signing.\n\n\
                      The others go on without you. You follow it on the news, in a bar at the foot of the docks.";

/// By what the career made of that person, and among those by their name.
fn afterwards(member: &Member, fortune: Fortune) -> &'static str {
    let lives = match fortune {
        _ if !member.marks.is_empty() => [
            "Never quite healed, and never went out again.",
            "Drinks for free, on the story of that wound.",
            "Teaches new hands what not to do.",
        ],
        Fortune::Bankrupt => {
            ["Signed on with a rival the same week.", "Went back to loading freight.", "Is still owed two weeks' pay."]
        }
        Fortune::Triumphant if member.recruit.quality >= Quality::Veteran => [
            "Bought a tug, and has a crew of their own.",
            "Has a dock named after them.",
            "Went back in, with the scientists.",
        ],
        Fortune::Triumphant => {
            ["Went home rich, and stayed there.", "Tells it a little larger each year.", "Is still with the firm."]
        }
        _ => {
            ["Does not talk about it.", "Watches the sky on clear nights.", "Is putting a crew together, to try again."]
        }
    };
    lives[(name_hash(member.name()) % 3) as usize]
}

fn ranking(office: Office) -> El {
    let line = |(place, index): (usize, usize)| {
        let own = &office.career.corporations()[index];
        let (wins, dead) = (
            own.returns.iter().filter(|filed| filed.is_won()).count(),
            own.gone.iter().filter(|gone| gone.how != Parting::Dismissed).count(),
        );
        let fortune = match own.fortune {
            Fortune::Bankrupt => format!("; bankrupt in week {}", own.returns.len()),
            Fortune::Triumphant => format!("; won {}", office.rules.finale.name),
            Fortune::Trading | Fortune::Failed => String::new(),
        };
        let name = text(format!("{place}. {}", own.name), 15.0).bold().one_line().colour(side_colour(side_of(index)));
        row().gap(10.0).with_all([
            name,
            note(format!("{}, {dead} dead{fortune}", count(wins, "win"))).grow(),
            text(signed(own.worth(office.rules)), 15.0).bold(),
        ])
    };
    panel()
        .rigid()
        .gap(5.0)
        .with(heading("The corporations, by money and crew less debt"))
        .with_all((1..).zip(office.career.ranking()).map(line))
}

pub fn layout(office: Office) -> El {
    let players = || (0..office.career.terms().players).map(|index| Office::of(office.screen, index));
    let (name, told, colour) = match players().map(|player| player.own.fortune).max() {
        Some(Fortune::Triumphant) => ("The career is won", office.rules.finale.victory.as_str(), GREEN),
        Some(Fortune::Failed) => ("So near", office.rules.finale.defeat.as_str(), RED),
        _ => ("Bankrupt", RUINED, RED),
    };
    let tale = panel()
        .grow()
        .gap(10.0)
        .pad(22.0, 18.0)
        .scrolling()
        .with_all(told.split("\n\n").map(|words| text(words, 15.0).rigid()));
    let crews = players().flat_map(|player| {
        let living = player
            .own
            .crew
            .iter()
            .map(move |member| plaque(player, member, afterwards(member, player.own.fortune).into(), false));
        [heading(player.own.name.as_str())]
            .into_iter()
            .chain(living)
            .chain(player.own.gone.iter().map(move |gone| epitaph(player, gone)))
    });
    let left = column().width(640.0).gap(10.0).with(tale).with(ranking(office));
    let body = row().stretched().gap(12.0).with_all([
        left,
        spacer(),
        panel().width(420.0).gap(10.0).scrolling().with_all(crews),
    ]);
    let seed = note(format!("Seed {}, {}", office.career.terms().seed, office.career.terms().difficulty)).colour(INK);
    let foot = [
        button("Main menu", Screen::Menu).key(KeyCode::Escape),
        seed,
        spacer(),
        primary("New career", Screen::NewCareer),
    ];
    scene(if office.career.is_finale() { SHEPHERD } else { MEMORIAL }, title(name, 26.0).colour(colour), body, foot)
}
