//! The crew's quarters: who goes, each one's record and knacks, and those who are asking for work.

use bevy::prelude::*;

use super::actions::{CareerAction, Confirmation, NAME_FIELD};
use super::crew_list::crew_list;
use super::parts::*;
use super::wording;
use crate::career::{BERTH, CareerDecision, Member, Personal};
use crate::content::{Knack, Recruit, sentence};
use crate::game::ui::*;

pub fn layout(office: Office, typing: &Typing) -> El {
    let middle = column().grow().with_all(office.selected().map(|member| record(office, member, typing)));
    let aside = column().width(320.0).gap(10.0).scrolling();
    let aside = aside.with(applicants(office).rigid()).with(berth(office).rigid());
    row().stretched().gap(12.0).with_all([crew_list(office), middle, aside])
}

fn record(office: Office, member: &Member, typing: &Typing) -> El {
    let rules = office.rules;
    let kit = text(sentence(&office.kit(&member.recruit)), 14.0);
    let mut rows = vec![identity(office, member, typing), experience(office, member), kit];
    if let Some(offer) = member.offers.first() {
        rows.push(knack_choice(office, member, offer));
    }
    for &knack in &member.knacks {
        rows.push(knack_row(&rules.knacks[knack], "icons/knack", GREEN));
    }
    for &mark in &member.marks {
        rows.push(knack_row(&rules.marks[mark], "icons/wound", RED));
    }
    if let Some(points) = member.recruit.fate_points {
        rows.push(row().gap(8.0).with(fate_points(points)).with(note(say!(career_quarters_marked))));
    }
    rows.push(row().wrapping().gap(6.0).with_all(actions(office, member)));
    panel().gap(10.0).scrolling().with_all(rows.into_iter().map(El::rigid))
}

fn identity(office: Office, member: &Member, typing: &Typing) -> El {
    let name = text_field(NAME_FIELD, member.name(), say!(career_quarters_name_placeholder), typing);
    let words = column().grow().gap(4.0).with_all([
        name.hint(say!(career_quarters_name_hint)),
        text(office.rank(&member.recruit), 15.0).bold(),
        note(say!(career_record_with_wage, record = wording::record(member), wage = member.wage(office.rules))),
    ]);
    row().gap(14.0).with(office.face(&member.recruit, 92.0)).with(words)
}

fn experience(office: Office, member: &Member) -> El {
    let experience = member.experience;
    let next = office.rules.promotions.iter().find(|(quality, _)| **quality > member.recruit.quality);
    let (words, share) = match next {
        Some((&quality, &needed)) => {
            let words = say!(career_quarters_experience_for, experience, needed, quality = wording::quality(quality));
            (words, experience as f32 / needed.max(1) as f32)
        }
        None => (say!(career_quarters_experience, experience), 1.0),
    };
    let filled = row().height(5.0).fill(GREEN).style(|node| node.width = percent(100.0 * share.min(1.0)));
    let bar = row().fill(SPACE).with(filled);
    column().gap(3.0).with(note(words)).with(bar).hint(say!(career_quarters_experience_hint))
}

fn knack_choice(office: Office, member: &Member, offer: &[usize]) -> El {
    let mut options = row().stretched().gap(8.0);
    for &index in offer {
        let knack = &office.rules.knacks[index];
        let name = text(knack.name.as_str(), 15.0).bold().colour(GREEN);
        let frame = card().grow().gap(2.0).border(GREEN).with(name).with(note(wording::effect(knack)));
        options = options.with(office.offer(frame, CareerDecision::About(member.id, Personal::Learn(index))));
    }
    column().gap(4.0).with(heading(say!(career_quarters_choose_knack))).with(options)
}

fn knack_row(knack: &Knack, icon: &'static str, colour: Color) -> El {
    row().gap(8.0).with_all([
        picture(icon, 16.0).colour(colour),
        text(knack.name.as_str(), 14.0).bold().one_line().rigid().colour(colour),
        note(wording::effect(knack)),
    ])
}

fn actions(office: Office, member: &Member) -> Vec<El> {
    let money = &office.rules.money;
    let mut actions = Vec::new();
    if member.is_damaged {
        let mend = office.priced(say!(career_quarters_mend), member, Personal::Mend, money.mending);
        actions.push(mend.hint(say!(career_quarters_mend_hint)));
    }
    if member.is_hurt || !member.is_fit() {
        let label = if member.is_fit() { say!(career_quarters_treat_hurt) } else { say!(career_quarters_treat_wound) };
        let treat = office.priced(label, member, Personal::Treat, money.clinic);
        actions.push(treat.hint(say!(career_quarters_treat_hint)));
    }
    if office.check(&CareerDecision::About(member.id, Personal::MarkByFate)).is_ok() {
        let mark = office.priced(say!(career_quarters_mark), member, Personal::MarkByFate, 0);
        actions.push(mark.border(PURPLE).hint(say!(career_quarters_mark_hint)));
    }
    let dismiss = office.priced(say!(career_dismiss), member, Personal::Dismiss, 0);
    let ask_first = CareerAction::Ask(Some(Confirmation::Dismiss(member.id)));
    actions.push(dismiss.hint(say!(career_quarters_dismiss_hint)).on(ask_first));
    actions
}

fn applicants(office: Office) -> El {
    let mut list = panel().gap(5.0).with(heading(say!(career_quarters_applicants)));
    for (index, recruit) in office.own.applicants.iter().enumerate() {
        list = list.with(office.offer(applicant(office, recruit), CareerDecision::Hire(index)));
    }
    if office.own.applicants.is_empty() {
        list = list.with(note(say!(career_quarters_no_applicants)));
    }
    list
}

fn applicant(office: Office, recruit: &Recruit) -> El {
    let rules = office.rules;
    let points = rules.catalogue.price(recruit);
    let wage = rules.money.wages.get(&recruit.quality).unwrap_or(&0);
    let name = text(office.name_and_rank(recruit), 13.5).bold().one_line();
    let kit = text(say!(career_quarters_applicant_kit, kit = office.kit(recruit), points), 12.0);
    let words = column().grow().clipped().with(name).with(kit.colour(MUTED).one_line());
    let frame = tile().pad(8.0, 5.0).hint(say!(career_quarters_hire_hint, wage));
    frame.with_all([office.face(recruit, 38.0), words, price(rules.money.signing + points)])
}

fn berth(office: Office) -> El {
    let name = text(say!(career_quarters_berth), 13.5).bold();
    let words = column().grow().with(name).with(note(say!(career_quarters_berth_about, points = BERTH)));
    let parts = [picture("icons/shuttle", 30.0).colour(CYAN), words, price(office.own.berth_price(office.rules))];
    let offer = office.offer(tile().pad(8.0, 5.0).with_all(parts), CareerDecision::Enlarge);
    panel().gap(5.0).with(heading(say!(career_quarters_shuttle))).with(offer)
}
