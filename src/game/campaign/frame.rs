//! The campaign's screen: the town's figures along the top, the factions on the left, a picture, and what to do next.

use bevy::prelude::*;

use super::actions::{CampaignAction, Tab};
use super::screen::CampaignScreen;
use super::top_bar::DayPhase;
use super::town::Scenery;
use super::{dialogs, ending, news_feed, people, question, report, top_bar, town, wastes};
use crate::game::ui::*;
use crate::seat::TownPrompt;

const LATEST: usize = 40;

pub(super) fn draw(
    screen: Res<CampaignScreen>,
    mut scenery: ResMut<Scenery>,
    mut gallery: Gallery,
    mut layers: ResMut<Layers>,
) {
    if let Some(stage) = &screen.stage {
        let lone = if screen.players().len() == 1 { screen.confidant() } else { None };
        layers.show(Layer::Screen, stage.layout(&screen.town, &screen.chronicle, lone));
    } else if let TownPrompt::Over { winner, seed } = screen.prompt
        && !screen.is_reviewing
    {
        layers.show(Layer::Screen, ending::layout(&screen, winner, seed));
    } else if let Some(faction) = screen.awaited() {
        let curtain =
            if screen.is_paused { dialogs::pause().fill(SPACE) } else { dialogs::hand_over(&screen, faction) };
        layers.show(Layer::Dialog, curtain);
    } else if screen.knocked_out().is_some() {
        layers.show(Layer::Dialog, report::layout(&screen).fill(SPACE));
    } else {
        if screen.is_paused {
            layers.show(Layer::Dialog, dialogs::pause());
        } else if screen.has_report() && !screen.seat.line.is_host_working() {
            layers.show(Layer::Dialog, report::layout(&screen));
        }
        layers.show(Layer::Screen, layout(&screen, &mut scenery, &mut gallery));
    }
}

fn layout(screen: &CampaignScreen, scenery: &mut Scenery, gallery: &mut Gallery) -> El {
    let is_night = DayPhase::of(screen) == Some(DayPhase::Night);
    let content = match screen.tab {
        Tab::Town => vec![town::view(screen, &scenery.of(screen, is_night, gallery)), latest(screen)],
        Tab::Wastes => vec![wastes::map(screen), wastes::details(screen).unwrap_or_else(|| latest(screen))],
        Tab::People => vec![people::census(screen)],
        Tab::Chronicle => chronicle(screen),
    };
    let tabs = [Tab::Town, Tab::Wastes, Tab::People, Tab::Chronicle]
        .map(|tab| tab_button(tab).when(tab == screen.tab, chosen));
    let middle = column().grow().pad(12.0, 8.0).gap(8.0).with(row().gap(6.0).rigid().with_all(tabs)).with_all(content);
    let left = side_panel(UiRect::right(px(1))).width(240.0).gap(6.0).with_all(people::factions(screen));
    let body = row().stretched().grow().with(left).with(middle).with(question::layout(screen));
    column().covering().fill(SPACE).with(top_bar::layout(screen)).with(body)
}

fn tab_button(tab: Tab) -> El {
    let (name, key) = match tab {
        Tab::Town => (say!(town_tab_town), KeyCode::Digit1),
        Tab::Wastes => (say!(town_tab_wastes), KeyCode::Digit2),
        Tab::People => (say!(town_tab_people), KeyCode::Digit3),
        Tab::Chronicle => (say!(town_tab_chronicle), KeyCode::Digit4),
    };
    chip(name, CampaignAction::Show(tab)).key(key).height(26.0)
}

/// The newest at the foot, and the oldest cut off at the top.
fn latest(screen: &CampaignScreen) -> El {
    // Others' secrets are not counted, or the first line would tell how many there are.
    let today: Vec<_> = screen.chronicle.iter().filter(|entry| entry.day == screen.town.day).collect();
    let newest = &today[today.len().saturating_sub(LATEST)..];
    let lines = column().gap(4.0).rigid().with_all(news_feed::lines(screen, newest.iter().copied()));
    column().grow().clipped().style(|node| node.justify_content = JustifyContent::End).with(lines).with(spacer())
}

fn chronicle(screen: &CampaignScreen) -> Vec<El> {
    let day = screen.page.max(1);
    let entries = screen.chronicle.iter().filter(|entry| entry.day.max(1) == day);
    let pager = stepper(say!(town_chronicle_pager), say!(town_day, day), |by| CampaignAction::TurnTo(day + by));
    vec![pager, card().grow().gap(4.0).scrolling().with_all(news_feed::lines(screen, entries))]
}
