//! The campaign's screen: the town's figures along the top, the factions on the left, a picture, and what to do next.

use bevy::prelude::*;

use super::parts::{Panel, Sitting, colour_of, goods_row, person};
use super::town::Scenery;
use super::words::{PHASES, phase, place_name, range};
use super::{Hall, HallAction, Tab, council, dialogs, fighting, march, muster, people, tidings, town, wastes};
use crate::campaign::{Matter, Place, Prompt};
use crate::game::gallery::Gallery;
use crate::game::screens::Screen;
use crate::game::theme::*;

const LATEST: usize = 40;

pub(super) fn draw(hall: Res<Hall>, mut scenery: ResMut<Scenery>, mut gallery: Gallery, mut layers: ResMut<Layers>) {
    if let Some(faction) = hall.awaited() {
        let curtain = if hall.is_paused { dialogs::pause().fill(SPACE) } else { dialogs::hand_over(&hall, faction) };
        return layers.show(Layer::Dialog, curtain);
    }
    if hall.is_paused {
        layers.show(Layer::Dialog, dialogs::pause());
    } else if hall.has_report() && !hall.is_working() {
        layers.show(Layer::Dialog, dialogs::report(&hall));
    }
    let content = match hall.tab {
        Tab::Town => vec![town::view(&hall, scenery.of(&hall, is_night(&hall), &mut gallery)), latest(&hall)],
        Tab::Wastes => vec![wastes::map(&hall), wastes::details(&hall).unwrap_or_else(|| latest(&hall))],
        Tab::People => vec![people::census(&hall)],
        Tab::Chronicle => chronicle(&hall),
    };
    let tabs = [
        (Tab::Town, "Town", KeyCode::Digit1),
        (Tab::Wastes, "Wastes", KeyCode::Digit2),
        (Tab::People, "People", KeyCode::Digit3),
        (Tab::Chronicle, "Chronicle", KeyCode::Digit4),
    ];
    let tabs = tabs
        .map(|(tab, name, key)| chip(name, HallAction::Show(tab)).key(key).height(26.0).when(tab == hall.tab, chosen));
    let middle = column().grow().pad(12.0, 8.0).gap(8.0).with(row().gap(6.0).rigid().with_all(tabs)).with_all(content);
    let left = side_panel(UiRect::right(px(1))).width(240.0).gap(6.0).with_all(people::factions(&hall));
    let body = row().stretched().grow().with(left).with(middle).with(panel(&hall));
    layers.show(Layer::Screen, column().covering().fill(SPACE).with(top(&hall)).with(body));
}

fn current_phase(hall: &Hall) -> Option<usize> {
    match hall.saga.campaign().prompt() {
        Prompt::Decide(_, matter) => phase(matter, hall.draft.is_marching),
        Prompt::Fight(battle) => Some(if battle.place == Place::Wall { 4 } else { 1 }),
        Prompt::Over(_) => None,
    }
}

fn is_night(hall: &Hall) -> bool {
    current_phase(hall) == Some(4)
}

fn top(hall: &Hall) -> El {
    let (town, now) = (&hall.town, current_phase(hall));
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
        .with(title(&town.charter.name, 15.0).one_line().rigid())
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
        .on(HallAction::Pause(true))
        .key(KeyCode::Escape)
        .hint("Menu (Esc)")
        .with(picture("icons/menu", 22.0));
    let bar = row().height(46.0).pad(14.0, 0.0).gap(18.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1)));
    bar.with_all([left, store, labour, odds, menu])
}

/// The newest at the foot, and the oldest cut off at the top.
fn latest(hall: &Hall) -> El {
    let chronicle = hall.saga.campaign().chronicle();
    let today =
        chronicle.iter().skip(chronicle.len().saturating_sub(LATEST)).filter(|entry| entry.day == hall.town.day);
    let lines = column().gap(4.0).rigid().with_all(tidings::lines(hall, today));
    column().grow().clipped().style(|node| node.justify_content = JustifyContent::End).with(lines).with(spacer())
}

fn chronicle(hall: &Hall) -> Vec<El> {
    let day = hall.page.max(1);
    let entries = hall.saga.campaign().chronicle().iter().filter(|entry| entry.day.max(1) == day);
    let pager = stepper("All that happened, and every battle to watch again", format!("Day {day}"), |by| {
        HallAction::TurnTo(day + by)
    });
    vec![pager, card().grow().gap(4.0).scrolling().with_all(tidings::lines(hall, entries))]
}

fn panel(hall: &Hall) -> El {
    let (town, draft) = (&hall.town, &hall.draft);
    let waiting = |advice| Panel { name: "Meanwhile".into(), advice, body: Vec::new(), buttons: Vec::new() };
    let Panel { name, advice, body, buttons } = match (hall.asked(), hall.saga.campaign().prompt()) {
        (Some((faction, matter)), _) => {
            let sitting = Sitting { hall, town, draft, faction, matter };
            match matter {
                Matter::Mark => muster::mark(sitting),
                Matter::Muster if draft.is_marching => march::panel(sitting),
                Matter::Muster => muster::panel(sitting),
                &Matter::Reprieve(character) => fighting::reprieve(sitting, character),
                Matter::Crown { feat, candidates } => fighting::crown(sitting, *feat, candidates),
                Matter::HandIn => council::hand_in(sitting),
                Matter::Propose => council::propose(sitting),
                Matter::Vote => council::vote(sitting),
                &Matter::Judge { motion } => council::judge(sitting, &town.motions[motion]),
                Matter::Post => fighting::post(sitting),
            }
        }
        (_, Prompt::Fight(battle)) if hall.is_working() || hall.is_ai_turn() => {
            waiting(format!("There is fighting at {}…", place_name(town, battle.place)))
        }
        (_, Prompt::Fight(battle)) => fighting::battle(hall, battle),
        (_, Prompt::Decide(faction, _)) => waiting(format!("{} are deciding…", town.house(faction).name)),
        (_, Prompt::Over(winner)) => Panel {
            name: format!("{} win", town.house(winner).name),
            advice: format!(
                "Today they are the last faction in town. The chronicle has every day of it, and every battle. The seed of the dice was {}.",
                hall.saga.record.seed
            ),
            body: town.members(winner).map(|id| person(town, id)).collect(),
            buttons: vec![button("Main menu", Screen::Menu), primary("New campaign", Screen::Founding).grow()],
        },
    };
    let whose = hall.asked().map(|(faction, _)| faction);
    let head =
        row().gap(9.0).rigid().with_all(whose.map(|faction| badge(faction.side(), 20.0))).with(title(&name, 18.0));
    let addressee = whose
        .filter(|_| hall.players().len() > 1)
        .map(|id| text(town.house(id).name.as_str(), 15.0).bold().rigid().colour(colour_of(whose)));
    side_panel(UiRect::left(px(1))).width(400.0).pad(14.0, 12.0).with(head).with_all(addressee).with_all([
        text(advice, 13.5).rigid(),
        column().grow().gap(5.0).scrolling().with_all(body),
        row().gap(8.0).rigid().with_all(buttons),
    ])
}
