//! The memorial: a line for each who did not come back.

use bevy::prelude::*;

use super::parts::*;
use crate::career::{Gone, Member, Parting};
use crate::content::count;
use crate::game::ui::*;
use crate::game::words::listed;

/// A face and a record, with what became of that person.
pub fn plaque(office: Office, member: &Member, fate: String, is_dead: bool) -> El {
    let face = office
        .face(&member.recruit, 54.0)
        .when(is_dead, |face| face.with(row().covering().fill(SPACE.with_alpha(0.45))));
    let knacks: Vec<_> = member.knacks.iter().map(|&knack| office.rules.knacks[knack].name.as_str()).collect();
    let knacks = if knacks.is_empty() { String::new() } else { format!(". {}", listed(&knacks)) };
    let record =
        format!("{}, {}{knacks}", count(member.wrecks as usize, "wreck"), count(member.kills as usize, "kill"));
    let name = text(format!("{} · {}", member.name(), office.rank(&member.recruit)), 15.0).bold();
    let words = column().grow().with_all([
        name,
        text(fate, 13.5).colour(if is_dead { RED } else { INK }),
        text(record, 12.0).colour(MUTED),
    ]);
    row().gap(12.0).rigid().with(face).with(words)
}

pub fn epitaph(office: Office, gone: &Gone) -> El {
    let Gone { member, how, week, wreck } = gone;
    let when = if *week > office.rules.weeks { "at the very end".into() } else { format!("in week {week}") };
    let blow = office.own.returns.iter().find(|filed| filed.week == *week).and_then(|filed| filed.blow_to(member.id));
    let blow = blow.map_or(String::new(), |blow| format!(" {}.", super::homecoming::blow_words(blow)));
    let fate = match how {
        Parting::Died => format!("Fell aboard {wreck}, {when}.{blow}"),
        Parting::LeftAboard => format!("Was left aboard {wreck}, {when}."),
        Parting::Dismissed => format!("Was paid off {when}, and lived."),
    };
    plaque(office, member, fate, *how != Parting::Dismissed)
}

pub fn layout(office: Office) -> El {
    let dead: Vec<_> = office
        .own
        .gone
        .iter()
        .filter(|gone| gone.how != Parting::Dismissed)
        .map(|gone| epitaph(office, gone))
        .collect();
    let empty = dead.is_empty().then(|| text("There is no name of yours here. Keep it so.", 15.0).colour(MUTED));
    let wall = panel()
        .width(520.0)
        .gap(12.0)
        .pad(20.0, 16.0)
        .scrolling()
        .with(heading("They did not come back"))
        .with_all(empty)
        .with_all(dead);
    column().with(wall)
}
