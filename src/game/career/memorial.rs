//! The memorial: a line for each who did not come back.

use bevy::prelude::*;

use super::parts::*;
use super::wording;
use crate::career::{Gone, Member, Parting};
use crate::game::ui::*;
use crate::game::words::listed;

/// A face and a record, with what became of that person.
pub fn plaque(office: Office, member: &Member, fate: String, is_dead: bool) -> El {
    let mut face = office.face(&member.recruit, 54.0);
    if is_dead {
        face = face.with(row().covering().fill(SPACE.with_alpha(0.45)));
    }
    let words = column().grow().with_all([
        text(office.name_and_rank(&member.recruit), 15.0).bold(),
        text(fate, 13.5).colour(if is_dead { RED } else { INK }),
        text(record(office, member), 12.0).colour(MUTED),
    ]);
    row().gap(12.0).rigid().with(face).with(words)
}

fn record(office: Office, member: &Member) -> String {
    let record = wording::record(member);
    if member.knacks.is_empty() {
        return record;
    }
    let knacks: Vec<_> = member.knacks.iter().map(|&knack| office.rules.knacks[knack].name.as_str()).collect();
    say!(career_record_with_knacks, record, knacks = listed(&knacks))
}

pub fn epitaph(office: Office, gone: &Gone) -> El {
    let Gone { member, how, week, wreck } = gone;
    let is_finale = *week > office.rules.weeks;
    let mut fate = match how {
        Parting::Died if is_finale => say!(career_epitaph_died_at_end, wreck),
        Parting::Died => say!(career_epitaph_died, wreck, week),
        Parting::LeftAboard if is_finale => say!(career_epitaph_left_at_end, wreck),
        Parting::LeftAboard => say!(career_epitaph_left, wreck, week),
        Parting::Dismissed if is_finale => say!(career_epitaph_dismissed_at_end),
        Parting::Dismissed => say!(career_epitaph_dismissed, week),
    };
    if *how == Parting::Died
        && let Some(report) = office.own.returns.iter().find(|report| report.week == *week)
        && let Some(blow) = report.blow_to(member.id)
    {
        fate = say!(career_epitaph_with_blow, epitaph = fate, blow = wording::blow(&office.rules.catalogue, blow));
    }
    plaque(office, member, fate, gone.is_lost())
}

pub fn layout(office: Office) -> El {
    let lost = office.own.gone.iter().filter(|gone| gone.is_lost());
    let mut lines: Vec<_> = lost.map(|gone| epitaph(office, gone)).collect();
    if lines.is_empty() {
        lines.push(text(say!(career_memorial_empty), 15.0).colour(MUTED));
    }
    let wall = panel().width(520.0).gap(12.0).pad(20.0, 16.0).scrolling();
    column().with(wall.with(heading(say!(career_memorial_heading))).with_all(lines))
}
