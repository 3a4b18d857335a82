//! The top bar, with the turn order and the score.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::battle::{View, defender_limit};
use crate::content::{Atmosphere, Level, Side};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::{Dialog, Shown};
use crate::game::battle::selection::Mode;
use crate::game::navigation::Screen;
use crate::game::ui::*;
use crate::game::words::{mission, objective, sentence, shortened, side_name, squad_name};
use crate::save::RIVALS;

const MOST_TURNS_SHOWN: usize = 5;
const LONGEST_NAME: usize = 14;
/// In the UI's units: what the turns may take of the bar beside a race's scores, one's frame, and one letter.
const ROOM: usize = 400;
const PILL: usize = 45;
const LETTER: usize = 8;

pub(super) fn layout(battle: &Shown) -> El {
    let view = &battle.playback.view;
    let round = if view.progress.round == 0 {
        "Set-up".into()
    } else {
        format!("Round {} of {}", view.progress.round, view.level.rounds)
    };
    let left = row()
        .gap(14.0)
        .grow()
        .clipped()
        .with(title(&view.level.name, 15.0).one_line().rigid())
        .with(text(round, 14.0).colour(MUTED).one_line());
    let air = match view.level.atmosphere {
        Atmosphere::Air => None,
        Atmosphere::Vacuum => Some("No air: a torn suit must be repaired by the end of the next round"),
        Atmosphere::Alien => Some("Alien air: a near miss can wreck breathing gear"),
    };
    let left = left.with_all(air.map(|air| picture("icons/air", 20.0).colour(FROST).hint(air)));
    let series = battle.seat.series();
    let scores =
        view.level.team_sides().filter(|_| view.rules.is_race || view.rules.crews_last).map(|side| score(view, side));
    let left = left.with_all(series.filter(|series| series.best_of > 1).map(|series| {
        let wins =
            RIVALS.map(|side| text(series.wins(side).to_string(), 15.0).bold().one_line().colour(side_colour(side)));
        let [one, other] = wins;
        row().gap(4.0).rigid().hint(format!("Races won, in the best of {}", series.best_of)).with_all([
            picture("icons/trophy", 15.0).colour(MUTED),
            one,
            note("–"),
            other,
        ])
    }));
    let goal = text(objective(view), 14.0).bold().one_line().rigid().hint(mission(&view.level));
    let menu = row()
        .size(34.0, 30.0)
        .centred()
        .round(6.0)
        .on(Command::Show(Some(Dialog::Pause)))
        .hint("Menu (Esc)")
        .with(picture("icons/menu", 22.0));
    let escape = if battle.selection.mode == Mode::USUAL {
        Command::Show(Some(Dialog::Pause))
    } else {
        Command::Arm(Mode::USUAL)
    };
    let right = row()
        .gap(14.0)
        .grow()
        .style(|node| (node.justify_content, node.min_width) = (JustifyContent::End, Val::Auto))
        .with_all(scores)
        .with(goal)
        .with_all(
            battle.seat.is_trial().then(|| chip("Editor  F5", Screen::Editor).key(KeyCode::F5).border(CYAN).rigid()),
        )
        .with(menu);
    let bar = row().height(46.0).pad(14.0, 0.0).gap(10.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1))).solid();
    bar.with(left).with(turn_order(view)).with(right).with(hotkey(KeyCode::Escape, escape))
}

/// What a team has banked, and beside it what it carries.
fn score(view: &View, side: Side) -> El {
    let carriers = view.figures.iter().filter(|figure| figure.side == side);
    let prizes = view.level.objectives.iter().zip(&view.progress.objectives);
    let prizes = prizes.filter(|(_, state)| carriers.clone().any(|carrier| state.carrier == Some(carrier.id)));
    let carried: i32 = carriers
        .clone()
        .flat_map(|carrier| carrier.counters.iter().copied())
        .chain(prizes.map(|(prize, _)| prize.points))
        .sum();
    let name = side_name(&view.level, side);
    let banked = view.progress.score.get(&side).unwrap_or(&0);
    let hint = match view.rules.raiders {
        Some(_) => format!("{name}: kills"),
        None => format!("{name}: {banked} scored, and {carried} more being carried"),
    };
    row()
        .gap(5.0)
        .rigid()
        .hint(hint)
        .with(badge(view.level.livery(side), 15.0))
        .with(text(banked.to_string(), 16.0).bold().colour(side_colour(view.level.livery(side))))
        .with_all((carried > 0).then(|| text(format!("+{carried}"), 14.0).bold().one_line().colour(AMBER)))
}

pub(super) fn defender_activations_left(view: &View) -> Option<usize> {
    let limit =
        defender_limit(view.rules, &view.progress, view.figures.iter().map(|figure| (figure.side, figure.squad)))?;
    Some(limit.saturating_sub(view.progress.defender_activations))
}

/// The activations that this round still holds, as far as the viewer can tell.
fn turns_left(view: &View) -> Vec<Side> {
    let progress = &view.progress;

    let left = |side: Side| {
        let squads = view.ready_squads(side).len();
        match defender_activations_left(view) {
            _ if side.is_team() => squads,
            Some(left) => left.min(squads + view.blips.len()),
            None => squads.max(usize::from(progress.defender_activations == 0 && !view.blips.is_empty())),
        }
    };
    let mut left: BTreeMap<_, _> = progress.initiative.iter().map(|&side| (side, left(side))).collect();
    let mut turns: Vec<_> = progress.activation.map(|activation| activation.side).into_iter().collect();
    let first =
        progress.initiative.iter().position(|&side| Some(side) == progress.turn).map_or(0, |index| index + turns.len());
    for side in progress.initiative.iter().cycle().skip(first).take(progress.initiative.len() * MOST_TURNS_SHOWN) {
        if let Some(count @ 1..) = left.get_mut(side) {
            *count -= 1;
            turns.push(*side);
        }
    }
    turns.truncate(MOST_TURNS_SHOWN);
    turns
}

/// A long name goes by its first word.
fn short_name(level: &Level, side: Side) -> String {
    let name = side_name(level, side);
    let name = name.trim_start_matches("The ").trim_end_matches(" team");
    let first = name.split(' ').next().filter(|_| name.chars().count() > LONGEST_NAME);
    sentence(&shortened(first.unwrap_or(name), LONGEST_NAME))
}

fn turn_order(view: &View) -> El {
    let active = view.progress.activation.and_then(|activation| activation.squad);
    let mut squads: BTreeMap<_, _> =
        view.level.team_sides().map(|side| (side, view.ready_squads(side).into_iter())).collect();
    let is_by_side = view.rules.crews_last || view.rules.is_race;
    let longest = view.level.sides().map(|side| short_name(&view.level, side).chars().count()).max().unwrap_or(0);
    let fitting = if is_by_side { (ROOM / (PILL + LETTER * longest)).max(2) } else { MOST_TURNS_SHOWN };
    let pills = turns_left(view).into_iter().take(fitting).enumerate().map(|(index, side)| {
        let squad = active.filter(|_| index == 0 && side.is_team()).or_else(|| squads.get_mut(&side)?.next());
        let name = squad.filter(|_| !is_by_side).map_or_else(|| short_name(&view.level, side), squad_name);
        let colour = side_colour(view.level.livery(side));
        let ink = if index == 0 { SPACE } else { colour };
        let pill = row().centred().gap(5.0).height(28.0).pad(11.0, 0.0).round(14.0).border(colour.with_alpha(0.6));
        pill.when(index == 0, |pill| pill.fill(colour))
            .with(badge(view.level.livery(side), 12.0).colour(ink))
            .with(text(name, 13.0).bold().one_line().colour(ink))
    });
    let is_uncertain = view.progress.round > 0 && !view.blips.is_empty() && defender_activations_left(view).is_none();
    let hint = if is_uncertain {
        "Who acts now, and who is known to be left. Blips may have more activations"
    } else {
        "Who acts now, and who is still to act this round"
    };
    row()
        .gap(6.0)
        .rigid()
        .hint(hint)
        .with_all(pills)
        .with_all(is_uncertain.then(|| text("+?", 14.0).bold().colour(side_colour(Side::Defender))))
}
