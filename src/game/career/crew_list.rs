//! The crew, a row each, with a box to tick for those who go.

use super::actions::CareerAction;
use super::parts::*;
use crate::career::{CareerDecision, Member, Personal};
use crate::game::ui::*;

pub fn crew_list(office: Office) -> El {
    let points = office.own.party_points(office.rules);
    let most = office.career.shuttle(office.id);
    let going = text(say!(career_crew_going, count = office.own.party().count()), 15.0).bold();
    let load = text(say!(career_crew_load, points, most), 15.0).bold().colour(if points > most { RED } else { CYAN });
    let head = row()
        .gap(8.0)
        .rigid()
        .with_all([picture("icons/shuttle", 20.0), going, spacer(), load])
        .hint(say!(career_crew_load_hint, growth = office.rules.shuttle.each_week));
    let rows = office.own.crew.iter().map(|member| crew_row(office, member));
    panel().width(440.0).with(head).with(column().grow().gap(3.0).scrolling().with_all(rows))
}

fn crew_row(office: Office, member: &Member) -> El {
    let name = text(office.name_and_rank(&member.recruit), 13.5).bold().one_line();
    let words = column().grow().clipped().with(name).with(state(office, member).shown(12.0).one_line());
    let is_selected = office.selected().is_some_and(|selected| selected.id == member.id);
    let frame = tile().pad(6.0, 3.0).rigid().on(CareerAction::Select(member.id)).when(is_selected, chosen);
    let mut frame = frame.with_all([tick_box(office, member), office.face(&member.recruit, 34.0), words]);
    if !member.knacks.is_empty() {
        frame = frame.with(tally("icons/knack", member.knacks.len(), GREEN));
    }
    let points = text(member.points(office.rules).to_string(), 13.5).bold();
    frame.with_all(member.recruit.fate_points.map(fate_points)).with(row().width(26.0).centred().with(points))
}

fn tick_box(office: Office, member: &Member) -> El {
    let square = row().size(26.0, 26.0).centred().round(5.0).fill(SPACE).hint(say!(career_crew_tick_hint));
    let square = if member.is_going {
        square.border(CYAN).with(picture("icons/done", 16.0).colour(CYAN))
    } else {
        square.border(FAINT)
    };
    office.offer(square, CareerDecision::About(member.id, Personal::Send(!member.is_going)))
}

/// Whatever most needs the player's eye, or else its kit.
fn state(office: Office, member: &Member) -> Remark {
    let weeks = member.weeks_out;
    if !member.is_fit() && member.has_offer() {
        Remark::new(say!(career_crew_laid_up_with_knack, weeks), RED)
    } else if !member.is_fit() {
        Remark::new(say!(career_laid_up, weeks), RED)
    } else if member.is_hurt && member.has_offer() {
        Remark::new(say!(career_crew_hurt_with_knack), AMBER)
    } else if member.has_offer() {
        Remark::new(say!(career_crew_promoted), GREEN)
    } else if member.is_hurt {
        Remark::new(say!(career_crew_hurt), AMBER)
    } else if member.is_damaged {
        Remark::new(say!(career_crew_damaged), AMBER)
    } else {
        Remark::new(office.kit(&member.recruit), MUTED)
    }
}
