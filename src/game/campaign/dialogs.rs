//! The campaign's reports, its pause menu, and the hand-over between players.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::parts::colour_of;
use super::{CampaignScreen, news_feed};
use crate::campaign::{ChronicleEntry, FactionId, News, Prompt};
use crate::content::CitizenId;
use crate::game::navigation::{Quit, Screen, Sheet};
use crate::game::ui::*;

pub(super) fn hand_over(screen: &CampaignScreen, faction: FactionId) -> El {
    let name = screen.town.house(faction).name.as_str();
    curtain(
        faction.side(),
        name,
        "Everyone else, look away: this choice is secret.",
        CampaignAction::TakeSeat(faction),
        CampaignAction::Pause(true),
    )
}

pub(super) fn pause() -> El {
    let buttons = [
        note("The campaign saves itself at every step."),
        primary("Resume", CampaignAction::Pause(false)).key(KeyCode::Escape),
        button("How to play", Sheet::Guide),
        button("Settings", Sheet::Settings),
        button("Main menu", Screen::Menu),
        button("Quit", Quit),
    ];
    dialog("Paused", 420.0, buttons)
}

/// A morning's report tells of the council and the night, and the return's of the wastes. The chronicle has the rest.
pub(super) fn report(screen: &CampaignScreen) -> El {
    let unread: Vec<_> = screen.session.unread(screen.reader()).collect();
    let is_over = matches!(screen.session.campaign().prompt(), Prompt::Over(_));
    let is_morning = is_over || unread.iter().any(|entry| entry.news == News::Dawn && entry.day > 1);
    let day = if is_morning && !is_over { screen.town.day - 1 } else { screen.town.day };
    let is_opening = |entry: &&ChronicleEntry| match entry.news {
        News::Voted { .. } | News::Judged { .. } | News::Night { .. } => is_morning && entry.day == day,
        News::Marched { .. } | News::Fortified { .. } => !is_morning,
        _ => false,
    };
    let is_closing = |entry: &&ChronicleEntry| {
        matches!(entry.news, News::Borrowed { .. } | News::Sheltered { .. } | News::Council)
            && entry.day == screen.town.day
            && !is_over
    };
    let told =
        unread.iter().copied().skip(unread.iter().position(is_opening).unwrap_or(unread.len().saturating_sub(30)));
    let told: Vec<_> = told.take_while(|entry| !is_closing(entry)).collect();
    let returns =
        screen.session.people().filter(|_| !is_morning).filter_map(|faction| homecoming(screen, &told, faction));
    let returns = column().gap(3.0).rigid().with_all(returns);
    let fallen_house = told.iter().find_map(|entry| match entry.news {
        News::Out { faction, .. } if screen.session.is_person(faction) => Some(faction),
        _ => None,
    });
    let (toll, lines) = (toll(screen, &told, is_morning), news_feed::lines(screen, told.into_iter()));
    let name = match screen.session.campaign().prompt() {
        Prompt::Over(winner) => {
            title(&format!("{} win", screen.town.house(winner).name), 22.0).colour(colour_of(Some(winner)))
        }
        _ if let Some(own) = fallen_house => {
            title(&format!("{} are no more", screen.town.house(own).name), 22.0).colour(RED)
        }
        _ if is_morning => title(&format!("The morning of day {}", screen.town.day), 22.0),
        _ => title("Back from the wastes", 22.0),
    };
    let is_watching = screen.players().is_empty() && !is_over;
    let skip = is_watching.then(|| button("Skip to the end", CampaignAction::SkipToEnd));
    let onward = primary(if is_watching { "Watch the next day" } else { "Continue" }, CampaignAction::ReadOn)
        .key(KeyCode::Enter);
    let body = column().gap(5.0).scrolling().style(|node| node.max_height = px(400)).with_all(lines);
    let frame = card().width(760.0).pad(26.0, 20.0).gap(12.0).fill(PANEL).with_all([
        name,
        toll.with(hotkey(KeyCode::Escape, CampaignAction::ReadOn)),
        returns,
        body,
        row().gap(10.0).with(spacer()).with_all(skip).with(onward),
    ]);
    row().covering().centred().fill(SPACE.with_alpha(0.7)).solid().with(frame)
}

/// How a person's own expedition went.
fn homecoming(screen: &CampaignScreen, told: &[&ChronicleEntry], own: FactionId) -> Option<El> {
    let (town, news) = (&screen.town, || told.iter().map(|entry| &entry.news));
    let haul = news().find_map(|news| match *news {
        News::Banked { faction, goods } if faction == own => Some(goods),
        _ => None,
    })?;
    let is_own = |id: CitizenId| town[id].faction.or(town[id].borrowed_by) == Some(own);
    let fallen = news().filter(|news| matches!(news, News::Recovery { fallen, .. } if is_own(*fallen))).count();
    let land = news().find_map(|news| match *news {
        News::Took { faction, at, .. } if faction == own => Some(format!(", and take {}", town.rules.area(at).name)),
        _ => None,
    });
    let losses = if fallen == 0 { "Nobody".into() } else { fallen.to_string() };
    let words = format!("{} bring back {haul}{}. {losses} fell.", town.house(own).name, land.unwrap_or_default());
    Some(row().gap(9.0).with(badge(own.side(), 15.0)).with(text(words, 15.0).bold().colour(colour_of(Some(own)))))
}

/// The dead come first, by name.
fn toll(screen: &CampaignScreen, told: &[&ChronicleEntry], is_morning: bool) -> El {
    let dead: Vec<_> = told
        .iter()
        .filter_map(|entry| if let News::Lost { who, .. } = entry.news { Some(who) } else { None })
        .collect();
    let name = |&id: &CitizenId| {
        text(screen.town[id].name().as_str(), 14.5).bold().one_line().colour(colour_of(screen.town[id].faction))
    };
    let (icon, words, colour) = match (dead.len(), is_morning) {
        (0, true) => ("icons/sun", "Everyone has lived to see the morning.".into(), GREEN),
        (0, false) => ("icons/citizen", "Nobody has died.".into(), INK),
        (lost, _) => ("icons/skull", format!("{lost} lost:"), RED),
    };
    let line =
        row().wrapping().gap(10.0).rigid().pad(12.0, 8.0).round(7.0).fill(CARD).style(|node| node.row_gap = px(2));
    line.with(picture(icon, 20.0).colour(colour))
        .with(text(words, 15.0).bold().colour(colour))
        .with_all(dead.iter().map(name))
}
