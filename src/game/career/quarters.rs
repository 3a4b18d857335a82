//! The crew's quarters: who goes, each one's record and knacks, and those who are asking for work.

use bevy::prelude::*;

use super::parts::*;
use super::{CareerAction, Doubt, NAME_FIELD};
use crate::career::BERTH;
use crate::career::{CareerDecision, Member, Personal};
use crate::content::{Knack, count, title as capitalised};
use crate::game::ui::CYAN;
use crate::game::ui::*;

pub fn layout(office: Office, typing: &Typing) -> El {
    let record = office.selected().map(|member| record(office, member, typing));
    let middle = column().grow().with_all(record);
    row().stretched().gap(12.0).with_all([
        office.crew_list(),
        middle,
        column().width(320.0).gap(10.0).scrolling().with(applicants(office).rigid()).with(berth(office).rigid()),
    ])
}

fn berth(office: Office) -> El {
    let about = note(format!("{BERTH} more points can go, for good"));
    let words = column().grow().with(text("Add a berth", 13.5).bold()).with(about);
    let parts = [picture("icons/shuttle", 30.0).colour(CYAN), words, price(office.own.berth_price(office.rules))];
    let frame = row().gap(8.0).pad(8.0, 5.0).round(7.0).fill(CARD).border(LINE).with_all(parts);
    panel().gap(5.0).with(heading("The shuttle")).with(office.offer(frame, CareerDecision::Enlarge))
}

fn knack_row(knack: &Knack, icon: &'static str, colour: Color) -> El {
    row().gap(8.0).with_all([
        picture(icon, 16.0).colour(colour),
        text(knack.name.as_str(), 14.0).bold().one_line().rigid().colour(colour),
        note(effect(knack)),
    ])
}

fn experience(office: Office, member: &Member) -> El {
    let next = office.rules.promotions.iter().find(|(quality, _)| **quality > member.recruit.quality);
    let (words, share) = next.map_or((format!("{} experience", member.experience), 1.0), |(quality, &needed)| {
        (
            format!("{} of {needed} experience, for {}", member.experience, quality),
            member.experience as f32 / needed.max(1) as f32,
        )
    });
    let bar = row()
        .fill(SPACE)
        .with(row().height(5.0).fill(GREEN).style(|node| node.width = percent(100.0 * share.min(1.0))));
    column()
        .gap(3.0)
        .with(note(words))
        .with(bar)
        .hint("1 for each wreck, 1 for a win, and up to 2 for kills. Each promotion brings a knack")
}

fn record(office: Office, member: &Member, typing: &Typing) -> El {
    let rules = office.rules;
    let money = &office.rules.money;
    let career = format!(
        "{}, {}; {} a week",
        count(member.wrecks as usize, "wreck"),
        count(member.kills as usize, "kill"),
        member.wage(rules)
    );
    let name = text_field(NAME_FIELD, member.name(), "a name", typing).hint("Click to rename");
    let words =
        column().grow().gap(4.0).with_all([name, text(office.rank(&member.recruit), 15.0).bold(), note(career)]);
    let head = row().gap(14.0).with(office.face(&member.recruit, 92.0)).with(words);
    let offer = member.offers.first().map(|offer| {
        let option = |&knack: &usize| {
            let words = [
                text(rules.knacks[knack].name.as_str(), 15.0).bold().colour(GREEN),
                note(effect(&rules.knacks[knack])),
            ];
            office.offer(
                card().grow().gap(2.0).border(GREEN).with_all(words),
                CareerDecision::About(member.id, Personal::Learn(knack)),
            )
        };
        column()
            .gap(4.0)
            .with(heading("Promoted: choose a knack"))
            .with(row().stretched().gap(8.0).with_all(offer.iter().map(option)))
    });
    let knacks = member.knacks.iter().map(|&knack| knack_row(&rules.knacks[knack], "icons/knack", GREEN));
    let marks = member.marks.iter().map(|&mark| knack_row(&rules.marks[mark], "icons/wound", RED));
    let fate = member.recruit.fate_points.map(|points| {
        row().gap(8.0).with(fate_points(points)).with(note("Marked by Fate: 2 wounds, and points to burn"))
    });
    let treat = if member.is_fit() { "Treat the hurt" } else { "A week less in the clinic" };
    let can_be_marked =
        office.career.check(office.index, &CareerDecision::About(member.id, Personal::MarkByFate)).is_ok();
    let dismiss = office.priced("Dismiss", member, Personal::Dismiss, 0).hint("Saves the wage. The kit goes too");
    let actions = [
        member.is_damaged.then(|| {
            office
                .priced("Mend kit", member, Personal::Mend, money.mending)
                .hint("Until then its armour is a point worse, and its suit no use")
        }),
        (member.is_hurt || !member.is_fit()).then(|| {
            office.priced(treat, member, Personal::Treat, money.clinic).hint("A week at home does the same for nothing")
        }),
        can_be_marked.then(|| {
            office
                .priced("Mark by Fate", member, Personal::MarkByFate, 0)
                .border(PURPLE)
                .hint("Three may be marked. It gives 2 wounds and a Fate Point")
        }),
        Some(dismiss.on(CareerAction::Ask(Some(Doubt::Dismiss(member.id))))),
    ];
    let rows = [head, experience(office, member), text(capitalised(&office.kit(&member.recruit)), 14.0)]
        .into_iter()
        .chain(offer)
        .chain(knacks)
        .chain(marks)
        .chain(fate);
    panel()
        .gap(10.0)
        .scrolling()
        .with_all(rows.chain([row().wrapping().gap(6.0).with_all(actions.into_iter().flatten())]).map(El::rigid))
}

fn applicants(office: Office) -> El {
    let rules = office.rules;
    let own = office.own;
    let rows = own.applicants.iter().enumerate().map(|(index, recruit)| {
        let name = format!("{} · {}", recruit.name.map_or("", |name| name.as_str()), office.rank(recruit));
        let points = rules.catalogue.price(recruit);
        let wage = rules.money.wages.get(&recruit.quality).unwrap_or(&0);
        let terms = format!("{}; {points} points", office.kit(recruit));
        let words = column()
            .grow()
            .clipped()
            .with(text(name, 13.5).bold().one_line())
            .with(text(terms, 12.0).colour(MUTED).one_line());
        let frame = row()
            .gap(8.0)
            .pad(8.0, 5.0)
            .round(7.0)
            .fill(CARD)
            .border(LINE)
            .hint(format!("Click to hire, at {wage} a week"));
        let cost = price(rules.money.signing + rules.catalogue.price(recruit));
        office.offer(frame.with_all([office.face(recruit, 38.0), words, cost]), CareerDecision::Hire(index))
    });
    let none = own.applicants.is_empty().then(|| note("Nobody else this week."));
    panel().gap(5.0).with(heading("Asking for work")).with_all(rows).with_all(none)
}
