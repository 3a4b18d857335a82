//! The report of a morning, or of the return from the wastes. It leads with the reader's faction, and the rest unfolds.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::parts::colour_of;
use super::words::range;
use super::{CampaignScreen, news_feed};
use crate::campaign::{ChronicleEntry, End, FactionId, News, TownState};
use crate::content::CitizenId;
use crate::game::ui::*;
use crate::game::words::signed;

/// Whether it is about a faction or one of its people. What the scenes have just shown is left to unfold.
fn concerns(town: &TownState, news: &News, own: FactionId) -> bool {
    match *news {
        News::Bonus { faction, .. }
        | News::Halted { faction, .. }
        | News::Fortified { faction, .. }
        | News::Banked { faction, .. }
        | News::Credited { faction, .. }
        | News::Affected { faction, .. }
        | News::Out { faction, .. } => faction == own,
        News::Battle { ref factions, .. } => factions.contains(&own),
        News::Took { faction, from, .. } => faction == own || from == Some(own),
        News::OpenedFire { by, victim, .. } => by == own || victim == own,
        News::Broke { deal, .. } => deal.partner(own).is_some(),
        News::Mended(id)
        | News::Recovery { fallen: id, .. }
        | News::Reprieved { character: id, .. }
        | News::Burnt { character: id, .. }
        | News::Earned { character: id, .. }
        | News::Hurt { who: id, .. }
        | News::Lost { who: id, .. } => town[id].faction.or(town[id].borrowed_by) == Some(own),
        _ => false,
    }
}

/// What everyone needs to know.
fn is_headline(news: &News) -> bool {
    use News::*;
    match news {
        Carried { .. } | Built(_) | Event(_) | Out { .. } | Broke { .. } | OpenedFire { .. } => true,
        Verdict { .. } | BrokeIn { .. } | Adjourned { .. } => true,
        Ate { is_short, .. } => *is_short,
        Took { from, .. } => from.is_some(),
        Lost { end, .. } => *end != End::InTheNight,
        _ => false,
    }
}

/// What some news did to a faction's members, hoard, influence, shelters and land.
pub(super) fn changes<'a>(town: &TownState, news: impl Iterator<Item = &'a News>, own: FactionId) -> [i32; 5] {
    let change = |news: &News| match *news {
        News::Lost { who, .. } if town[who].faction == Some(own) => [-1, 0, 0, 0, 0],
        News::ShelterWrecked { saved } if town[saved].faction == Some(own) => [0, 0, 0, -1, 0],
        News::Banked { faction, goods } if faction == own => [0, goods.total(), 0, 0, 0],
        News::Bonus { faction, goods, influence } if faction == own => [0, goods.total(), influence, 0, 0],
        News::Affected { faction, gained, paid, influence, shelters } if faction == own => {
            [0, gained.total() - paid.total(), influence, shelters, 0]
        }
        News::Killed { faction, influence, .. } | News::Credited { faction, influence } if faction == own => {
            [0, 0, influence, 0, 0]
        }
        News::OpenedFire { by, fine: Some(fine), .. } if by == own => [0, 0, -fine, 0, 0],
        News::Struck { deal, paid } if deal.to == own => [0, paid.total(), 0, 0, 0],
        News::Struck { deal, paid } if deal.by == own => [0, -paid.total(), 0, 0, 0],
        News::Took { faction, .. } if faction == own => [0, 0, 0, 0, 1],
        News::Took { from, .. } if from == Some(own) => [0, 0, 0, 0, -1],
        _ => [0; 5],
    };
    news.map(change).fold([0; 5], |sum, more| std::array::from_fn(|index| sum[index] + more[index]))
}

fn own_part(screen: &CampaignScreen, told: &[&ChronicleEntry], own: FactionId) -> El {
    let town = &screen.town;
    let news = || told.iter().copied().filter(|entry| screen.may_know(entry));
    let labels = [
        ("citizen", "members"),
        ("hoard", "hoard"),
        ("influence", "influence"),
        ("shelter", "shelters"),
        ("fortify", "land"),
    ];
    let changed =
        changes(town, news().map(|entry| &entry.news), own).into_iter().zip(labels).filter(|(by, _)| *by != 0);
    let changed = changed.map(|(by, (icon, label))| {
        tally(format!("icons/{icon}"), format!("{label} {}", signed(by)), if by > 0 { GREEN } else { RED })
    });
    let name = text(town.house(own).name.as_str(), 16.0).bold().one_line().colour(colour_of(Some(own)));
    let head =
        row().gap(12.0).wrapping().with(row().gap(7.0).with(badge(own.side(), 15.0)).with(name)).with_all(changed);
    let lines = news_feed::lines(screen, news().filter(|entry| concerns(town, &entry.news, own)));
    let quiet = lines.is_empty().then(|| note("Nothing new for you."));
    card().rigid().gap(5.0).border(colour_of(Some(own))).with(head).with_all(lines).with_all(quiet)
}

/// A morning's tells of the council and the night, and the return's of the wastes. The chronicle has the rest.
fn told(screen: &CampaignScreen, is_morning: bool) -> Vec<&ChronicleEntry> {
    if let Some(own) = screen.knocked_out() {
        return last_day(screen, own);
    }
    let today = screen.town.day;
    let is_opening = |entry: &&ChronicleEntry| match entry.news {
        News::Voted { .. }
        | News::Judged { .. }
        | News::Adjourned { .. }
        | News::Carried { .. }
        | News::Built(_)
        | News::Night { .. } => is_morning && entry.day == today - 1,
        News::Marched { .. } | News::Fortified { .. } => !is_morning && entry.day == today,
        _ => false,
    };
    let is_closing = |entry: &&ChronicleEntry| {
        matches!(entry.news, News::Borrowed { .. } | News::Sheltered { .. } | News::Council) && entry.day == today
    };
    screen
        .session
        .unread(screen.reader())
        .skip_while(|entry| !is_opening(entry))
        .take_while(|entry| !is_closing(entry))
        .collect()
}

/// Up to a faction's end, on the day of it.
fn last_day(screen: &CampaignScreen, own: FactionId) -> Vec<&ChronicleEntry> {
    let mut told: Vec<_> = screen.session.unread(own).collect();
    let end = told.iter().position(|entry| matches!(entry.news, News::Out { faction, .. } if faction == own));
    told.truncate(end.map_or(0, |end| end + 1));
    let day = told.last().map(|entry| entry.day);
    told.retain(|entry| Some(entry.day) == day);
    told
}

pub(super) fn layout(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let reader = screen.reader();
    let is_morning = screen.session.unread(reader).any(|entry| entry.news == News::Dawn && entry.day > 1);
    let is_morning = is_morning && screen.knocked_out().is_none();
    let told = told(screen, is_morning);
    let has_news = |own: &FactionId| !town.is_out(*own) || told.iter().any(|entry| concerns(town, &entry.news, *own));
    let own = Some(reader).filter(|&reader| screen.session.is_person(reader)).filter(has_news);
    let name = match own {
        Some(own) if town.is_out(own) => title(&format!("{} are no more", town.house(own).name), 22.0).colour(RED),
        _ if is_morning => title(&format!("The morning of day {}", town.day), 22.0),
        _ => title("Back from the wastes", 22.0),
    };
    let others = || told.iter().copied().filter(|entry| !own.is_some_and(|own| concerns(town, &entry.news, own)));
    let is_haul = |news: &News| matches!(news, News::Banked { .. });
    let rest = match screen.is_unfolded {
        true => news_feed::lines(screen, told.iter().copied()),
        false => news_feed::lines(screen, others().filter(|entry| is_headline(&entry.news) || is_haul(&entry.news))),
    };
    let body = column().gap(6.0).scrolling().style(|node| node.max_height = px(470));
    let body = body.with_all(own.map(|own| own_part(screen, &told, own))).with_all(toll(town, &told)).with_all(rest);
    let tonight = format!("Tonight: {} scavvies, against a defence of {}.", range(town.forecast), town.defence());
    let body = body.with_all(is_morning.then(|| text(tonight, 14.5).bold().rigid().colour(AMBER)));
    let is_watching = screen.players().is_empty();
    let fold = button(
        if screen.is_unfolded { "Only what matters (M)" } else { "All that happened (M)" },
        CampaignAction::Unfold,
    );
    let skip = is_watching.then(|| button("Skip to the end", CampaignAction::SkipToEnd));
    let onward = primary(if is_watching { "Watch the next day" } else { "Continue" }, CampaignAction::ReadOn);
    let foot = row()
        .gap(10.0)
        .rigid()
        .with(fold.key(KeyCode::KeyM))
        .with(spacer())
        .with_all(skip)
        .with(onward.key(KeyCode::Enter));
    let frame = card().width(760.0).pad(26.0, 20.0).gap(12.0).fill(PANEL);
    let frame = frame.with_all([name, body, foot.with(hotkey(KeyCode::Escape, CampaignAction::ReadOn))]);
    row().covering().centred().fill(SPACE.with_alpha(0.7)).solid().with(frame)
}

/// The dead, by name and in their factions' colours.
fn toll(town: &TownState, told: &[&ChronicleEntry]) -> Option<El> {
    let dead: Vec<_> = told
        .iter()
        .filter_map(|entry| if let News::Lost { who, .. } = entry.news { Some(who) } else { None })
        .collect();
    let name = |&id: &CitizenId| {
        let name = text(town[id].name().as_str(), 14.0).bold().one_line().colour(colour_of(town[id].faction));
        row().gap(4.0).with_all(town[id].faction.map(|faction| badge(faction.side(), 11.0))).with(name)
    };
    let line =
        row().wrapping().gap(10.0).rigid().pad(12.0, 8.0).round(7.0).fill(CARD).style(|node| node.row_gap = px(2));
    let line = line.with(tally("icons/skull", format!("{} lost:", dead.len()), RED)).with_all(dead.iter().map(name));
    (!dead.is_empty()).then_some(line)
}
