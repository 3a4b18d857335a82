//! The players' talk, open and private.

use bevy::prelude::*;

use super::wording::person_name;
use super::{OnlineGame, WhileOnline};
use crate::game::Phase;
use crate::game::pacing::Activity;
use crate::game::ui::*;
use crate::online::{Deed, Gathering, LONGEST_REMARK, Remark, Said, SeatId};

pub(super) const TALK_FIELD: TextField = TextField::line("talk", LONGEST_REMARK);
const SHOWN_AT_ONCE: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TalkAction>().init_resource::<Talk>();
    app.add_systems(Update, obey.in_set(Phase::Act).in_set(WhileOnline));
}

#[derive(Message, Clone, PartialEq)]
enum TalkAction {
    To(Option<SeatId>),
    Send,
    /// By so many remarks.
    Back(usize),
}

/// What the player is about to say, and how far back it is reading.
#[derive(Resource, Default)]
pub struct Talk {
    pub(super) draft: String,
    to: Option<SeatId>,
    back: usize,
    /// The field takes the keys again, or the next line would be taken for orders.
    goes_on: bool,
}

fn obey(
    mut actions: MessageReader<TalkAction>,
    mut typed: MessageReader<Typed>,
    mut entered: MessageReader<Entered>,
    mut talk: ResMut<Talk>,
    mut game: ResMut<OnlineGame>,
    mut typing: ResMut<Typing>,
    mut activity: ResMut<Activity>,
) {
    // A frame after the last line was sent, so that the field is a new and empty one.
    if std::mem::take(&mut talk.goes_on) {
        typing.0 = Some((TALK_FIELD, String::new()));
    }
    for Typed(_, draft) in typed.read().filter(|Typed(field, _)| *field == TALK_FIELD) {
        talk.draft.clone_from(draft);
    }
    let mut is_sent = entered.read().any(|Entered(field)| *field == TALK_FIELD);
    for action in actions.read() {
        match *action {
            TalkAction::To(to) => talk.to = to,
            TalkAction::Send => is_sent = true,
            TalkAction::Back(back) => talk.back = back,
        }
    }
    if is_sent && !talk.draft.trim().is_empty() {
        let text = std::mem::take(&mut talk.draft).trim().into();
        game.remote.send(Deed::Say { to: talk.to, text });
        talk.back = 0;
        talk.goes_on = typing.0.is_none();
        activity.wants_a_frame = true;
    }
}

/// Who said it, and to whom if it was private.
pub(super) fn speaker(gathering: &Gathering, remark: &Remark) -> El {
    let name = person_name(gathering, remark.from);
    let words = match remark.to {
        Some(to) => say!(online_in_private, name, to = person_name(gathering, to)),
        None => name,
    };
    text(words, 12.5).bold().one_line().rigid().colour(side_colour(remark.from.side))
}

pub(super) fn words_of(remark: &Remark) -> Option<&str> {
    if let Said::Words(words) = &remark.said { Some(words) } else { None }
}

/// The newest at the foot, and the oldest cut off at the top.
fn remarks(game: &OnlineGame, gathering: &Gathering, talk: &Talk) -> Vec<El> {
    let all: Vec<_> = game.remote.talk.iter().filter_map(|remark| Some((remark, words_of(remark)?))).collect();
    let end = all.len().saturating_sub(talk.back);
    let mut lines = column().gap(6.0).rigid();
    for &(remark, words) in &all[end.saturating_sub(SHOWN_AT_ONCE)..end] {
        let words = text(words, 14.0).colour(if remark.to.is_some() { PURPLE } else { INK });
        lines = lines.with(column().rigid().with(speaker(gathering, remark)).with(words));
    }
    let arrow = |label, back| chip(label, TalkAction::Back(back)).size(24.0, 22.0).pad(0.0, 0.0).repeatable();
    let earlier = arrow("↑", (talk.back + 3).min(all.len().saturating_sub(1))).hint(say!(online_earlier));
    let later = arrow("↓", talk.back.saturating_sub(3)).hint(say!(online_later));
    let head = row().gap(4.0).rigid().with(heading(say!(online_talk))).with(spacer());
    let head = head.when(all.len() > 3, |head| head.with(earlier).with(later));
    vec![head, column().grow().clipped().style(|node| node.justify_content = JustifyContent::End).with(lines)]
}

pub fn talk_card(game: &OnlineGame, gathering: &Gathering, talk: &Talk, typing: &Typing) -> El {
    let frame = card().pad(12.0, 10.0).with_all(remarks(game, gathering, talk));
    if gathering.own.is_none() {
        return frame.with(note(say!(online_watchers_listen)).rigid());
    }
    let others = gathering.people.iter().map(|person| person.seat).filter(|&seat| Some(seat) != gathering.own);
    let to = |label, to| chip(label, TalkAction::To(to)).height(24.0).when(talk.to == to, chosen);
    let listeners = others.map(|seat| to(person_name(gathering, seat), Some(seat)));
    let listeners = row().gap(4.0).wrapping().rigid().with(to(say!(online_everyone), None)).with_all(listeners);
    let prompt = match talk.to {
        Some(to) => say!(online_say_to, name = person_name(gathering, to)),
        None => say!(online_say),
    };
    let field = text_field(TALK_FIELD, &talk.draft, prompt, typing).grow();
    let entry = row().gap(6.0).rigid().with(field).with(chip(say!(online_send), TalkAction::Send).rigid());
    frame.with_all((gathering.people.len() > 2).then_some(listeners)).with(entry)
}
