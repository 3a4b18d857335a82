//! The return from a wreck: what it did to each of the party, and to the books.

use bevy::prelude::*;

use super::actions::CareerAction;
use super::parts::*;
use super::wording;
use crate::battle::Ending;
use crate::career::{Account, Debrief, Fortune, Happening, Verdict, WeekReport, livery};
use crate::content::{Kit, Name, Quality, Recruit};
use crate::game::ui::*;
use crate::game::words::{signed, weapon_name};

pub fn layout(office: Office) -> El {
    let Some(report) = office.screen.unread_report(office.id) else { return row() };
    let mut party: Vec<_> = report.party.iter().collect();
    party.sort_by_key(|(_, happened)| (!is_lost(happened), happened.is_empty()));
    let people = party.iter().map(|(recruit, happened)| person(office, report, recruit, happened));
    let summary = report.debrief.as_ref().map(|debrief| summary(report, debrief));
    let left = column().grow().gap(8.0).with_all(summary).with(card_grid(people).gap(8.0));
    let body = row().stretched().gap(12.0).with(left).with(column().scrolling().with(books(office, report)));
    let art = if party.iter().any(|(_, happened)| is_lost(happened)) { MEMORIAL } else { QUARTERS };
    let onward = primary(say!(career_homecoming_carry_on), CareerAction::Read).key(KeyCode::Enter);
    scene(art, head(office, report), body, [spacer(), onward])
}

fn is_lost(happened: &[Happening]) -> bool {
    happened.iter().any(|happening| happening.is_loss())
}

fn head(office: Office, report: &WeekReport) -> El {
    let name = report.wreck_name().map_or_else(|| say!(career_homecoming_in_port), String::from);
    let verdict = match report.verdict {
        Verdict::Won => Remark::new(say!(career_homecoming_won), GREEN),
        Verdict::PulledOut => Remark::new(say!(career_homecoming_pulled_out), AMBER),
        Verdict::Lost => Remark::new(say!(career_homecoming_lost), RED),
        Verdict::Rested => Remark::new(String::new(), INK),
    };
    row().gap(16.0).with_all([
        badge(livery(office.id), 24.0),
        title(name, 26.0),
        title(verdict.words, 26.0).colour(verdict.colour),
        spacer(),
        text(office.own.name.as_str(), 18.0).bold().one_line().colour(office.colour()),
    ])
}

/// How the battle went, in a line or two.
fn summary(report: &WeekReport, debrief: &Debrief) -> El {
    let Debrief { rounds, kills, blows, .. } = debrief;
    let mut sentences = vec![say!(career_debrief, rounds, kills, fell = blows.len(), party = report.party.len())];
    if !report.is_won() {
        sentences.push(why_not_won(report, debrief));
    }
    panel().rigid().with(text(sentences.join(" "), 15.0))
}

fn why_not_won(report: &WeekReport, debrief: &Debrief) -> String {
    let is_lost = report.verdict == Verdict::Lost;
    match debrief.ending {
        Ending::NothingToBurnWith => say!(career_debrief_nothing_to_burn_with),
        Ending::RoundLimit => say!(career_debrief_round_limit),
        Ending::ObjectiveFailed | Ending::Scripted => say!(career_debrief_job_lost),
        _ if is_lost && debrief.blows.len() < report.party.len() => say!(career_debrief_left_behind),
        Ending::NoSalvagers | Ending::Decided | Ending::Conceded if is_lost => say!(career_debrief_all_fell),
        Ending::NoSalvagers | Ending::Decided | Ending::Conceded => say!(career_debrief_pulled_out),
        _ => say!(career_debrief_beaten_to_it),
    }
}

fn person(office: Office, report: &WeekReport, recruit: &Recruit, happened: &[Happening]) -> El {
    let mut lines = vec![text(recruit.name.map_or("", Name::as_str), 15.0).bold()];
    if happened.is_empty() {
        let is_finale = report.week > office.rules.weeks;
        lines.push(note(if is_finale { say!(career_happened_unhurt) } else { say!(career_happened_home_safe) }));
    }
    for &happening in happened {
        lines.push(remark(office, happening).shown(12.5));
    }
    if let Some(blow) = recruit.crew.and_then(|id| report.blow_to(id)) {
        lines.push(text(wording::blow(&office.rules.catalogue, blow), 12.0).colour(MUTED));
    }
    let mut face = office.face(recruit, 56.0);
    if is_lost(happened) {
        let skull = picture("icons/skull", 26.0).colour(RED);
        face = face.with(row().covering().centred().fill(SPACE.with_alpha(0.55)).with(skull));
    }
    let frame = row().width(286.0).gap(10.0).pad(8.0, 8.0).round(8.0).fill(PANEL.with_alpha(0.93));
    frame.border(if is_lost(happened) { RED } else { LINE }).with(face).with(column().grow().with_all(lines))
}

fn remark(office: Office, happening: Happening) -> Remark {
    match happening {
        Happening::Died => Remark::new(say!(career_happened_died), RED),
        Happening::LeftAboard => Remark::new(say!(career_happened_left_aboard), RED),
        Happening::LaidUp(0) => Remark::new(say!(career_happened_shaken), MUTED),
        Happening::LaidUp(weeks) => Remark::new(say!(career_laid_up, weeks), AMBER),
        Happening::Reprieved => Remark::new(say!(career_happened_reprieved), PURPLE),
        Happening::Hurt => Remark::new(say!(career_happened_hurt), AMBER),
        Happening::Marked(index) => {
            let mark = &office.rules.marks[index];
            Remark::new(say!(career_happened_marked, mark = mark.name, effect = wording::effect(mark)), RED)
        }
        Happening::Promoted(Quality::Average) => Remark::new(say!(career_happened_no_longer_green), GREEN),
        Happening::Promoted(quality) => {
            Remark::new(say!(career_happened_promoted, quality = wording::quality(quality)), GREEN)
        }
        Happening::Earned(points) => Remark::new(say!(career_happened_earned, points), PURPLE),
        Happening::Burnt(points) => Remark::new(say!(career_happened_burnt, points), MUTED),
    }
}

fn books(office: Office, report: &WeekReport) -> El {
    let money = office.own.money;
    let mut rows = vec![heading(say!(career_books))];
    for (&account, &credits) in &report.accounts {
        rows.push(fact(account_name(account), signed(credits), if credits > 0 { GREEN } else { INK }));
    }
    rows.push(row().height(1.0).fill(LINE));
    rows.push(fact(say!(career_books_this_week), signed(report.accounts.values().sum()), AMBER));
    rows.push(fact(say!(career_books_in_hand), wording::balance(money), if money < 0 { RED } else { AMBER }));
    if let Some((clause, is_met)) = report.clause {
        let clause = wording::clause(clause);
        let words =
            if is_met { say!(career_books_clause_met, clause) } else { say!(career_books_clause_missed, clause) };
        rows.push(note(words));
    }
    if report.has_find {
        rows.push(text(find(office), 13.5).colour(PURPLE));
    }
    if office.own.fortune == Fortune::Bankrupt {
        rows.push(text(say!(career_books_bankrupt), 15.0).bold().colour(RED));
    }
    panel().width(340.0).gap(5.0).with_all(rows)
}

fn account_name(account: Account) -> String {
    match account {
        Account::Fee => say!(career_account_fee),
        Account::Clause => say!(career_account_clause),
        Account::Salvage => say!(career_account_salvage),
        Account::Supplies => say!(career_account_supplies),
        Account::Hiring => say!(career_account_hiring),
        Account::Kit => say!(career_account_kit),
        Account::Shuttle => say!(career_account_shuttle),
        Account::Care => say!(career_account_care),
        Account::Wages => say!(career_account_wages),
        Account::Debt => say!(career_account_debt),
    }
}

/// An alien find, and what it has unlocked.
fn find(office: Office) -> String {
    let mut sentences = vec![say!(career_books_find)];
    for stock in office.rules.store.iter().filter(|stock| stock.finds == office.own.finds) {
        sentences.push(match stock.kit {
            Kit::Weapon(id) | Kit::Gear(id) => {
                say!(career_books_unlocked_weapon, weapon = weapon_name(&office.rules.catalogue, id))
            }
            Kit::Armour(value) => say!(career_books_unlocked_armour, value),
            Kit::Suit(value) => say!(career_books_unlocked_suit, value),
        });
    }
    sentences.join(" ")
}
