//! The report of a morning, or of the return from the wastes. It leads with the reader's faction, and the rest unfolds.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::news_feed;
use super::parts::colour_of;
use super::screen::CampaignScreen;
use super::words::range;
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

/// What some news did to a faction.
#[derive(Default)]
pub(super) struct Changes {
    pub members: i32,
    hoard: i32,
    influence: i32,
    shelters: i32,
    pub land: i32,
}

impl Changes {
    pub fn of<'a>(town: &TownState, news: impl Iterator<Item = &'a News>, own: FactionId) -> Self {
        let mut changes = Self::default();
        for news in news {
            changes.add(town, news, own);
        }
        changes
    }

    fn add(&mut self, town: &TownState, news: &News, own: FactionId) {
        match *news {
            News::Lost { who, .. } if town[who].faction == Some(own) => self.members -= 1,
            News::ShelterWrecked { saved } if town[saved].faction == Some(own) => self.shelters -= 1,
            News::Banked { faction, goods } if faction == own => self.hoard += goods.total(),
            News::Bonus { faction, goods, influence } if faction == own => {
                self.hoard += goods.total();
                self.influence += influence;
            }
            News::Affected { faction, gained, paid, influence, shelters } if faction == own => {
                self.hoard += gained.total() - paid.total();
                self.influence += influence;
                self.shelters += shelters;
            }
            News::Killed { faction, influence, .. } | News::Credited { faction, influence } if faction == own => {
                self.influence += influence;
            }
            News::OpenedFire { by, fine: Some(fine), .. } if by == own => self.influence -= fine,
            News::Struck { deal, paid } if deal.to == own => self.hoard += paid.total(),
            News::Struck { deal, paid } if deal.by == own => self.hoard -= paid.total(),
            News::Took { faction, .. } if faction == own => self.land += 1,
            News::Took { from, .. } if from == Some(own) => self.land -= 1,
            _ => {}
        }
    }

    /// One for each thing that has changed.
    fn tallies(&self) -> Vec<El> {
        let mut tallies = Vec::new();
        let mut add = |icon: &'static str, by: i32, words: String| {
            if by != 0 {
                tallies.push(tally(icon, words, if by > 0 { GREEN } else { RED }));
            }
        };
        add("icons/citizen", self.members, say!(town_report_members, change = signed(self.members)));
        add("icons/hoard", self.hoard, say!(town_report_hoard, change = signed(self.hoard)));
        add("icons/influence", self.influence, say!(town_report_influence, change = signed(self.influence)));
        add("icons/shelter", self.shelters, say!(town_report_shelters, change = signed(self.shelters)));
        add("icons/fortify", self.land, say!(town_report_land, change = signed(self.land)));
        tallies
    }
}

fn own_part(screen: &CampaignScreen, told: &[&ChronicleEntry], own: FactionId) -> El {
    let town = &screen.town;
    let known = || told.iter().copied();
    let changes = Changes::of(town, known().map(|entry| &entry.news), own);
    let name = text(town.house(own).name.as_str(), 16.0).bold().one_line().colour(colour_of(Some(own)));
    let who = row().gap(7.0).with(badge(own.side(), 15.0)).with(name);
    let head = row().gap(12.0).wrapping().with(who).with_all(changes.tallies());
    let mut lines = news_feed::lines(screen, known().filter(|entry| concerns(town, &entry.news, own)));
    if lines.is_empty() {
        lines.push(note(say!(town_report_quiet)));
    }
    card().rigid().gap(5.0).border(colour_of(Some(own))).with(head).with_all(lines)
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
        .unread(screen.reader())
        .skip_while(|entry| !is_opening(entry))
        .take_while(|entry| !is_closing(entry))
        .collect()
}

/// Up to a faction's end, on the day of it.
fn last_day(screen: &CampaignScreen, own: FactionId) -> Vec<&ChronicleEntry> {
    let mut told: Vec<_> = screen.unread(own).collect();
    let end = told.iter().position(|entry| matches!(entry.news, News::Out { faction, .. } if faction == own));
    told.truncate(end.map_or(0, |end| end + 1));
    let day = told.last().map(|entry| entry.day);
    told.retain(|entry| Some(entry.day) == day);
    told
}

pub(super) fn layout(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let reader = screen.reader();
    let is_morning = screen.unread(reader).any(|entry| entry.news == News::Dawn && entry.day > 1);
    let is_morning = is_morning && screen.knocked_out().is_none();
    let told = told(screen, is_morning);
    let has_news = |own: &FactionId| !town.is_out(*own) || told.iter().any(|entry| concerns(town, &entry.news, *own));
    let own = Some(reader).filter(|&reader| screen.is_person(reader)).filter(has_news);
    let name = match own {
        Some(own) if town.is_out(own) => title(say!(town_report_out, faction = town.house(own).name), 22.0).colour(RED),
        _ if is_morning => title(say!(town_report_morning, day = town.day), 22.0),
        _ => title(say!(town_report_return), 22.0),
    };
    let others = || told.iter().copied().filter(|entry| !own.is_some_and(|own| concerns(town, &entry.news, own)));
    let is_haul = |news: &News| matches!(news, News::Banked { .. });
    let rest = if screen.is_unfolded {
        news_feed::lines(screen, told.iter().copied())
    } else {
        news_feed::lines(screen, others().filter(|entry| is_headline(&entry.news) || is_haul(&entry.news)))
    };
    let body = column().gap(6.0).scrolling().style(|node| node.max_height = px(470));
    let mut body =
        body.with_all(own.map(|own| own_part(screen, &told, own))).with_all(toll(town, &told)).with_all(rest);
    if is_morning {
        let tonight = say!(town_report_tonight, range = range(town.forecast), defence = town.defence());
        body = body.with(text(tonight, 14.5).bold().rigid().colour(AMBER));
    }
    let frame = card().width(760.0).pad(26.0, 20.0).gap(12.0).fill(PANEL).with_all([name, body, buttons(screen)]);
    row().covering().centred().fill(SPACE.with_alpha(0.7)).solid().with(frame)
}

fn buttons(screen: &CampaignScreen) -> El {
    let is_watching = screen.players().is_empty();
    let fold = if screen.is_unfolded { say!(town_report_fold) } else { say!(town_report_unfold) };
    let skip = is_watching.then(|| button(say!(town_report_skip), CampaignAction::SkipToEnd));
    let onward = if is_watching { say!(town_report_watch_on) } else { say!(town_continue) };
    row()
        .gap(10.0)
        .rigid()
        .with(button(fold, CampaignAction::Unfold).key(KeyCode::KeyM))
        .with(spacer())
        .with_all(skip)
        .with(primary(onward, CampaignAction::ReadOn).key(KeyCode::Enter))
        .with(hotkey(KeyCode::Escape, CampaignAction::ReadOn))
}

/// The dead, by name and in their factions' colours.
fn toll(town: &TownState, told: &[&ChronicleEntry]) -> Option<El> {
    let dead: Vec<_> = told
        .iter()
        .filter_map(|entry| if let News::Lost { who, .. } = entry.news { Some(who) } else { None })
        .collect();
    if dead.is_empty() {
        return None;
    }
    let name = |&id: &CitizenId| {
        let name = text(town[id].name().as_str(), 14.0).bold().one_line().colour(colour_of(town[id].faction));
        row().gap(4.0).with_all(town[id].faction.map(|faction| badge(faction.side(), 11.0))).with(name)
    };
    let line =
        row().wrapping().gap(10.0).rigid().pad(12.0, 8.0).round(7.0).fill(CARD).style(|node| node.row_gap = px(2));
    Some(
        line.with(tally("icons/skull", say!(town_report_toll, count = dead.len()), RED))
            .with_all(dead.iter().map(name)),
    )
}
