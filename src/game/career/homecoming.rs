//! The return from a wreck: what it did to each of the party, and to the books.

use bevy::prelude::*;

use super::CareerAction;
use super::parts::*;
use crate::battle::Ending;
use crate::career::Blow;
use crate::career::{Fortune, Happening, Verdict, WeekReport, livery};
use crate::content::{Kit, Quality, Recruit, count, one};
use crate::game::ui::*;
use crate::game::words::{manner_of_death, signed};

fn words(office: Office, happening: Happening) -> (String, Color) {
    let points = |points: i32| count(points as usize, "Fate Point");
    match happening {
        Happening::Died => ("Dead".into(), RED),
        Happening::LeftAboard => ("Left aboard, and lost".into(), RED),
        Happening::LaidUp(0) => ("Fell, and is only shaken".into(), MUTED),
        Happening::LaidUp(weeks) => (format!("Laid up for {}", count(weeks as usize, "week")), AMBER),
        Happening::Reprieved => ("Should have died".into(), PURPLE),
        Happening::Hurt => ("Hurt".into(), AMBER),
        Happening::Marked(mark) => {
            (format!("For good: {} ({})", office.rules.marks[mark].name, effect(&office.rules.marks[mark])), RED)
        }
        Happening::Promoted(Quality::Average) => ("Promoted: no longer green".into(), GREEN),
        Happening::Promoted(quality) => (format!("Promoted to {quality}"), GREEN),
        Happening::Earned(earned) => (format!("Earned {}", points(earned)), PURPLE),
        Happening::Burnt(burnt) => (format!("Burnt {}", points(burnt)), MUTED),
    }
}

fn is_dead(happened: &[Happening]) -> bool {
    happened.iter().any(|happening| matches!(happening, Happening::Died | Happening::LeftAboard))
}

pub fn blow_words(blow: &Blow) -> String {
    let killer = blow.by_name.clone().or(blow.by.as_deref().map(one));
    format!("{} in round {}", manner_of_death(blow.cause, killer), blow.round)
}

/// How the battle went, in a line or two.
fn debrief(filed: &WeekReport) -> Option<El> {
    let told = filed.debrief.as_ref()?;
    let why = match told.ending {
        _ if filed.is_won() => "",
        Ending::NothingToBurnWith => " Nothing was left that could burn a nest.",
        Ending::RoundLimit => " Time ran out.",
        Ending::ObjectiveFailed | Ending::Scripted => " The job was lost before they could finish it.",
        _ if filed.verdict == Verdict::Lost && told.blows.len() < filed.party.len() => {
            " The shuttle left without them."
        }
        Ending::NoSalvagers | Ending::Decided | Ending::Conceded if filed.verdict == Verdict::Lost => {
            " Nobody was left standing."
        }
        Ending::NoSalvagers | Ending::Decided | Ending::Conceded => {
            " They could not finish the job, and took the shuttle home."
        }
        _ => " Another team got the job done.",
    };
    let rounds = count(told.rounds, "round");
    let kills = count(told.kills, "kill");
    let fell = told.blows.len();
    Some(
        panel()
            .rigid()
            .with(text(format!("{rounds} aboard, {kills}, and {fell} of {} fell.{why}", filed.party.len()), 15.0)),
    )
}

fn person(office: Office, filed: &WeekReport, (recruit, happened): &(Recruit, Vec<Happening>)) -> El {
    let lines = happened
        .iter()
        .map(|&happening| words(office, happening))
        .map(|(words, colour)| text(words, 12.5).colour(colour));
    let shadow = row().covering().centred().fill(SPACE.with_alpha(0.55)).with(picture("icons/skull", 26.0).colour(RED));
    let face = office.face(recruit, 56.0).when(is_dead(happened), |face| face.with(shadow));
    let name = text(recruit.name.map_or("", |name| name.as_str()), 15.0).bold();
    let safe = if filed.week > office.rules.weeks { "Unhurt" } else { "Home safe" };
    let words = column().grow().with(name).with_all(happened.is_empty().then(|| note(safe))).with_all(lines);
    let words = words
        .with_all(recruit.crew.and_then(|id| filed.blow_to(id)).map(|blow| text(blow_words(blow), 12.0).colour(MUTED)));
    row()
        .width(286.0)
        .gap(10.0)
        .pad(8.0, 8.0)
        .round(8.0)
        .fill(PANEL.with_alpha(0.93))
        .border(if is_dead(happened) { RED } else { LINE })
        .with(face)
        .with(words)
}

fn books(office: Office, filed: &WeekReport) -> El {
    let lines = filed
        .accounts
        .iter()
        .map(|(account, &credits)| fact(account.to_string(), signed(credits), if credits > 0 { GREEN } else { INK }));
    let clause = filed.clause.map(|(clause, is_met)| {
        note(format!("{}: {}.", clause_words(clause), if is_met { "done" } else { "no bonus" }))
    });
    let unlocked =
        office.rules.store.iter().filter(|stock| stock.finds == office.own.finds).map(|stock| match stock.kit {
            Kit::Weapon(id) | Kit::Gear(id) => {
                format!(" The store now has the {}.", office.rules.catalogue.weapon_name(id))
            }
            Kit::Armour(value) => format!(" The store now has armour {value}."),
            Kit::Suit(value) => format!(" The store now has spacesuit {value}."),
        });
    let find =
        filed.has_find.then(|| text(format!("An alien find.{}", unlocked.collect::<String>()), 13.5).colour(PURPLE));
    let ruin = (office.own.fortune == Fortune::Bankrupt)
        .then(|| text("The bank has called in the debt.", 15.0).bold().colour(RED));
    (panel().width(340.0).gap(5.0).with(heading("The books")).with_all(lines))
        .with(row().height(1.0).fill(LINE))
        .with(fact("This week", signed(filed.accounts.values().sum()), AMBER))
        .with(fact(
            "In hand",
            signed(office.own.money).replace('+', ""),
            if office.own.money < 0 { RED } else { AMBER },
        ))
        .with_all([clause, find, ruin].into_iter().flatten())
}

pub fn layout(office: Office) -> El {
    let Some(filed) = office.own.returns.get(office.screen.session.record.read[office.index]) else { return row() };
    let (verdict, colour) = match filed.verdict {
        Verdict::Won => ("won", GREEN),
        Verdict::PulledOut => ("pulled out", AMBER),
        Verdict::Lost => ("lost", RED),
        Verdict::Rested => ("", INK),
    };
    let mut party: Vec<_> = filed.party.iter().collect();
    party.sort_by_key(|(_, happened)| (!is_dead(happened), happened.is_empty()));
    let name = filed.wreck.as_ref().map_or("A week in port", |(name, _)| name);
    let head = row().gap(16.0).with_all([
        badge(livery(office.index), 24.0),
        title(name, 26.0),
        title(verdict, 26.0).colour(colour),
        spacer(),
        text(office.own.name.as_str(), 18.0).bold().one_line().colour(side_colour(livery(office.index))),
    ]);
    let people = card_grid(party.iter().map(|one| person(office, filed, one))).gap(8.0);
    let body = row()
        .stretched()
        .gap(12.0)
        .with(column().grow().gap(8.0).with_all(debrief(filed)).with(people))
        .with(column().scrolling().with(books(office, filed)));
    let art = if party.iter().any(|(_, happened)| is_dead(happened)) { MEMORIAL } else { QUARTERS };
    scene(art, head, body, [spacer(), primary("Carry on", CareerAction::Read).key(KeyCode::Enter)])
}
