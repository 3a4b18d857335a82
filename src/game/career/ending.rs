//! The end of a career: how it went, the ranking, and what became of each of the crew.

use bevy::prelude::*;

use super::memorial::{epitaph, plaque};
use super::parts::*;
use crate::career::{Corporation, Fortune, Parting, livery};
use crate::content::{Quality, count};
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::signed;

const RUINED: &str = "The bank's agent is very polite. She has the tug's name painted out while you are still signing.\n\n\
                      The others go on without you. You follow it on the news, in a bar at the foot of the docks.";

const SCARRED: &[&str] = &[
    "Never quite healed, and never went out again.",
    "Drinks for free, on the story of that wound.",
    "Teaches new hands what not to do.",
    "Works in the dock clinic, and is good with the frightened ones.",
];
const UNPAID: &[&str] = &[
    "Signed on with a rival the same week.",
    "Went back to loading freight.",
    "Is still owed two weeks' pay.",
    "Took the galley kettle in place of wages.",
    "Sends a card every year, with no message.",
];
const FAMOUS: &[&str] = &[
    "Bought a tug, and has a crew of their own.",
    "Has a dock named after them.",
    "Went back in, with the scientists.",
    "Wrote the book, and was fair to everyone in it.",
    "Turned down the medal, and kept the helmet.",
    "Pays for the lamp at the memorial.",
];
const RICH: &[&str] = &[
    "Went home rich, and stayed there.",
    "Tells it a little larger each year.",
    "Is still with the firm.",
    "Lost it all at cards, and does not mind.",
    "Keeps bees, a long way from any port.",
];
const HAUNTED: &[&str] = &[
    "Does not talk about it.",
    "Watches the sky on clear nights.",
    "Is putting a crew together, to try again.",
    "Sleeps with the light on.",
    "Hauls ice now, and likes the quiet.",
    "Visits the families, one each year.",
];

/// For each of the crew, by what the career made of them. No line comes twice while another is unused.
fn afterwards(own: &Corporation) -> Vec<&'static str> {
    let mut told = Vec::new();
    for member in &own.crew {
        let lives: &[&[&str]] = match own.fortune {
            Fortune::Bankrupt => &[UNPAID, HAUNTED],
            Fortune::Triumphant if member.recruit.quality >= Quality::Veteran => &[FAMOUS, RICH],
            Fortune::Triumphant => &[RICH, FAMOUS],
            _ => &[HAUNTED, &UNPAID[..2]],
        };
        let scarred = SCARRED.iter().filter(|_| !member.marks.is_empty());
        let lives = scarred.chain(lives.iter().copied().flatten());
        told.extend(lives.min_by_key(|life| told.iter().filter(|other| other == life).count()));
    }
    told
}

fn ranking(office: Office) -> El {
    let line = |(place, index): (usize, usize)| {
        let own = &office.career.corporations()[index];
        let wins = own.returns.iter().filter(|filed| filed.is_won()).count();
        let dead = own.gone.iter().filter(|gone| gone.how != Parting::Dismissed).count();
        let fortune = match own.fortune {
            Fortune::Bankrupt => format!("; bankrupt in week {}", own.returns.len()),
            Fortune::Triumphant => format!("; won {}", office.rules.finale.name),
            Fortune::Trading | Fortune::Failed => String::new(),
        };
        let name = text(format!("{place}. {}", own.name), 15.0).bold().one_line().colour(side_colour(livery(index)));
        row().gap(10.0).with_all([
            name,
            note(format!("{}, {dead} dead{fortune}", count(wins, "win"))).grow(),
            text(signed(own.worth(office.rules)), 15.0).bold(),
        ])
    };
    panel()
        .rigid()
        .gap(5.0)
        .with(heading("The corporations: victors first, then by money and crew less debt"))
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
            .zip(afterwards(player.own))
            .map(move |(member, life)| plaque(player, member, life.into(), false));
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
