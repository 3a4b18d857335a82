//! The campaign's screen: the town's figures along the top, the factions on the left, a picture, and what to do next.

use bevy::prelude::*;

use super::actions::CampaignAction;
use super::parts::{Panel, PanelContext, colour_of, goods_row, person};
use super::town::Scenery;
use super::words::{PHASES, phase, place_name, range};
use super::{
    CampaignScreen, Tab, council, deals, dialogs, dilemma, ending, fighting, march, muster, news_feed, people, report,
    town, wastes,
};
use crate::campaign::{CampaignPrompt, Matter, Place};
use crate::game::navigation::Screen;
use crate::game::ui::Gallery;
use crate::game::ui::*;

const LATEST: usize = 40;

pub(super) fn draw(
    screen: Res<CampaignScreen>,
    mut scenery: ResMut<Scenery>,
    mut gallery: Gallery,
    mut layers: ResMut<Layers>,
) {
    if let Some(stage) = &screen.stage {
        let lone = screen.confidant().filter(|_| screen.players().len() == 1);
        return layers.show(Layer::Screen, stage.layout(&screen.town, screen.session.campaign().chronicle(), lone));
    }
    if let CampaignPrompt::Over(winner) = screen.session.campaign().prompt()
        && !screen.is_reviewing
    {
        return layers.show(Layer::Screen, ending::layout(&screen, winner));
    }
    if let Some(faction) = screen.awaited() {
        let curtain =
            if screen.is_paused { dialogs::pause().fill(SPACE) } else { dialogs::hand_over(&screen, faction) };
        return layers.show(Layer::Dialog, curtain);
    }
    if screen.knocked_out().is_some() {
        return layers.show(Layer::Dialog, report::layout(&screen).fill(SPACE));
    }
    if screen.is_paused {
        layers.show(Layer::Dialog, dialogs::pause());
    } else if screen.has_report() && !screen.is_working() {
        layers.show(Layer::Dialog, report::layout(&screen));
    }
    let content = match screen.tab {
        Tab::Town => vec![town::view(&screen, &scenery.of(&screen, is_night(&screen), &mut gallery)), latest(&screen)],
        Tab::Wastes => vec![wastes::map(&screen), wastes::details(&screen).unwrap_or_else(|| latest(&screen))],
        Tab::People => vec![people::census(&screen)],
        Tab::Chronicle => chronicle(&screen),
    };
    let tabs = [
        (Tab::Town, "Town", KeyCode::Digit1),
        (Tab::Wastes, "Wastes", KeyCode::Digit2),
        (Tab::People, "People", KeyCode::Digit3),
        (Tab::Chronicle, "Chronicle", KeyCode::Digit4),
    ];
    let tabs = tabs.map(|(tab, name, key)| {
        chip(name, CampaignAction::Show(tab)).key(key).height(26.0).when(tab == screen.tab, chosen)
    });
    let middle = column().grow().pad(12.0, 8.0).gap(8.0).with(row().gap(6.0).rigid().with_all(tabs)).with_all(content);
    let left = side_panel(UiRect::right(px(1))).width(240.0).gap(6.0).with_all(people::factions(&screen));
    let body = row().stretched().grow().with(left).with(middle).with(panel(&screen));
    layers.show(Layer::Screen, column().covering().fill(SPACE).with(top(&screen)).with(body));
}

fn current_phase(screen: &CampaignScreen) -> Option<usize> {
    match screen.session.campaign().prompt() {
        CampaignPrompt::Decide(_, matter) => phase(matter, screen.choices.is_marching),
        CampaignPrompt::Fight(battle) => Some(if battle.place == Place::Wall { 4 } else { 1 }),
        CampaignPrompt::Over(_) => None,
    }
}

fn is_night(screen: &CampaignScreen) -> bool {
    current_phase(screen) == Some(4)
}

fn top(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let now = current_phase(screen);
    let phases = PHASES.iter().enumerate().map(|(index, name)| {
        let is_now = Some(index) == now;
        let name = text(*name, 13.0).bold().one_line().colour(if is_now { SPACE } else { FAINT });
        row().centred().height(24.0).pad(9.0, 0.0).round(12.0).when(is_now, |pill| pill.fill(AMBER)).with(name)
    });
    let day = text(format!("Day {}", town.day.max(1)), 15.0).bold().one_line().rigid().colour(AMBER);
    let left = row()
        .gap(12.0)
        .grow()
        .clipped()
        .with(title(&town.rules.name, 15.0).one_line().rigid())
        .with(day)
        .with(row().with_all(phases));
    let stock = format!(
        "The common store: {}. The town eats {} supplies each dawn; short of them, its labour is halved.",
        town.store,
        town.appetite()
    );
    let store = row().gap(9.0).rigid().hint(stock).with(note("Store")).with(goods_row(town.store, true));
    let labour = tally("icons/labour", town.labour(), if town.is_hungry { RED } else { MUTED })
        .hint("Labour today: one for each living neutral. It goes into what the council votes to build.");
    let outlook = match town.forecast.map(|attackers| attackers > town.defence()) {
        [true, _] => RED,
        [_, true] => AMBER,
        _ => GREEN,
    };
    let odds = row().gap(8.0).rigid().with(note("Defence")).with(tally("icons/defence", town.defence(), CYAN));
    let odds = odds
        .when(town.day > 0, |odds| odds.with(note("Tonight")).with(tally("icons/moon", range(town.forecast), outlook)));
    let odds = odds.hint("The true number of attackers is in this range. Those over the town's defence break in, and each that is not killed on the wall kills a citizen.");
    let menu = row()
        .size(34.0, 30.0)
        .centred()
        .round(6.0)
        .on(CampaignAction::Pause(true))
        .key(KeyCode::Escape)
        .hint("Menu (Esc)")
        .with(picture("icons/menu", 22.0));
    let bar = row().height(46.0).pad(14.0, 0.0).gap(18.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1)));
    bar.with_all([left, store, labour, odds, menu])
}

/// The newest at the foot, and the oldest cut off at the top.
fn latest(screen: &CampaignScreen) -> El {
    let chronicle = screen.session.campaign().chronicle();
    // Others' secrets are not counted, or the first line would tell how many there are.
    let today: Vec<_> =
        chronicle.iter().filter(|entry| entry.day == screen.town.day && screen.may_know(entry)).collect();
    let newest = &today[today.len().saturating_sub(LATEST)..];
    let lines = column().gap(4.0).rigid().with_all(news_feed::lines(screen, newest.iter().copied()));
    column().grow().clipped().style(|node| node.justify_content = JustifyContent::End).with(lines).with(spacer())
}

fn chronicle(screen: &CampaignScreen) -> Vec<El> {
    let day = screen.page.max(1);
    let entries = screen.session.campaign().chronicle().iter().filter(|entry| entry.day.max(1) == day);
    let pager = stepper("All that happened, and every battle to watch again", format!("Day {day}"), |by| {
        CampaignAction::TurnTo(day + by)
    });
    vec![pager, card().grow().gap(4.0).scrolling().with_all(news_feed::lines(screen, entries))]
}

fn panel(screen: &CampaignScreen) -> El {
    let town = &screen.town;
    let choices = &screen.choices;
    let waiting = |advice| Panel { name: "Meanwhile".into(), advice, body: Vec::new(), buttons: Vec::new() };
    let context = screen.asked().map(|(faction, matter)| PanelContext { screen, town, choices, faction, matter });
    let Panel { name, advice, body, buttons } = match (context, screen.session.campaign().prompt()) {
        (Some(context), _) => match context.matter {
            _ if let Some(deal) = choices.offer => deals::offer(context, deal),
            Matter::Consider(deal) => deals::consider(context, deal),
            Matter::Dilemma(event) => dilemma::panel(context, event),
            Matter::Bargain(_) => waiting(String::new()),
            Matter::Mark => muster::mark(context),
            Matter::Muster if choices.is_marching => march::panel(context),
            Matter::Muster => muster::panel(context),
            &Matter::Reprieve(character) => fighting::reprieve(context, character),
            Matter::Crown { feat, candidates } => fighting::crown(context, *feat, candidates),
            Matter::HandIn => council::hand_in(context),
            Matter::Propose => council::propose(context),
            Matter::Vote => council::vote(context),
            &Matter::Judge { motion } => council::judge(context, &town.motions[motion]),
            Matter::Post => fighting::post(context),
        },
        (_, CampaignPrompt::Fight(battle)) if screen.is_working() || screen.is_ai_turn() => {
            waiting(format!("There is fighting at {}…", place_name(town, battle.place)))
        }
        (_, CampaignPrompt::Fight(battle)) => fighting::battle(screen, battle),
        (_, CampaignPrompt::Decide(faction, _)) => waiting(format!("{} are deciding…", town.house(faction).name)),
        (_, CampaignPrompt::Over(winner)) => Panel {
            name: format!("{} win", town.house(winner).name),
            advice: "The chronicle has every day of it, and every battle.".into(),
            body: town.members(winner).map(|id| person(town, id)).collect(),
            buttons: vec![
                button("Main menu", Screen::Menu),
                primary("The ending", CampaignAction::Review(false)).grow(),
            ],
        },
    };
    let whose = screen.asked().map(|(faction, _)| faction);
    let head =
        row().gap(9.0).rigid().with_all(whose.map(|faction| badge(faction.side(), 20.0))).with(title(&name, 18.0));
    let head = head.with(spacer()).with_all(context.filter(|_| choices.offer.is_none()).and_then(deals::opener));
    let promises = whose.into_iter().flat_map(|faction| deals::standing(town, faction));
    let pending =
        context.filter(|_| choices.offer.is_none()).zip(context.and_then(|context| choices.pending(context.matter)));
    let breach = pending
        .and_then(|(context, decision)| context.breach(&decision))
        .map(|words| text(words, 13.5).bold().rigid().colour(RED));
    let addressee = whose
        .filter(|_| screen.players().len() > 1)
        .map(|id| text(town.house(id).name.as_str(), 15.0).bold().rigid().colour(colour_of(whose)));
    side_panel(UiRect::left(px(1))).width(400.0).pad(14.0, 12.0).with(head).with_all(addressee).with_all([
        text(advice, 13.5).rigid(),
        // Up here, the buttons' tips do not cover them.
        column().gap(3.0).rigid().with_all(promises),
        column().grow().gap(5.0).scrolling().with_all(body),
        // Down here, it moves no button as it comes and goes.
        column().rigid().with_all(breach),
        row().gap(8.0).rigid().with_all(buttons),
    ])
}
