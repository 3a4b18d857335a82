//! The top bar, with the turn order and the score, and the line that says what to do next.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::battle::{Choice, Order, Prompt, Question, Topic, View, defender_limit};
use crate::content::{Atmosphere, Side};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::{Dialog, Shown};
use crate::game::battle::selection::Mode;
use crate::game::board::BoardCamera;
use crate::game::navigation::Screen;
use crate::game::ui::Bind;
use crate::game::ui::*;
use crate::game::words::{count, mission, muster, objective, plain, shortened, side_name, squad_name};
use crate::save::Settings;

use crate::game::battle::hold;

const MOST_TURNS_SHOWN: usize = 5;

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
    let scores = view.level.team_sides().filter(|_| view.rules.is_race || view.rules.crews_last).map(|side| {
        let score =
            text(view.progress.score.get(&side).unwrap_or(&0).to_string(), 16.0).bold().colour(side_colour(side));
        row()
            .gap(5.0)
            .rigid()
            .hint(format!(
                "{}: {}",
                side_name(&view.level, side),
                if view.rules.raiders.is_some() { "kills" } else { "score" }
            ))
            .with(badge(side, 15.0))
            .with(score)
    });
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
        .style(|node| node.justify_content = JustifyContent::End)
        .with_all(scores)
        .with(goal)
        .with_all(
            battle.seat.is_trial().then(|| chip("Editor  F5", Screen::Editor).key(KeyCode::F5).border(CYAN).rigid()),
        )
        .with(menu);
    let bar = row().height(46.0).pad(14.0, 0.0).gap(10.0).fill(PANEL).edge(LINE, UiRect::bottom(px(1))).solid();
    bar.with(left).with(turn_order(view)).with(right).with(hotkey(KeyCode::Escape, escape))
}

fn defender_activations_left(view: &View) -> Option<usize> {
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

fn turn_order(view: &View) -> El {
    let active = view.progress.activation.and_then(|activation| activation.squad);
    let mut squads: BTreeMap<_, _> =
        view.level.team_sides().map(|side| (side, view.ready_squads(side).into_iter())).collect();
    let pills = turns_left(view).into_iter().enumerate().map(|(index, side)| {
        let squad = active.filter(|_| index == 0 && side.is_team()).or_else(|| squads.get_mut(&side)?.next());
        let (name, colour) = (
            squad.filter(|_| !view.rules.crews_last && !view.rules.is_race).map_or(
                shortened(side_name(&view.level, side).trim_start_matches("The ").trim_end_matches(" team"), 12),
                squad_name,
            ),
            side_colour(side),
        );
        let ink = if index == 0 { SPACE } else { colour };
        let pill = row().centred().gap(5.0).height(28.0).pad(11.0, 0.0).round(14.0).border(colour.with_alpha(0.6));
        pill.when(index == 0, |pill| pill.fill(colour))
            .with(badge(side, 12.0).colour(ink))
            .with(text(name, 13.0).bold().one_line().colour(ink))
    });
    row().gap(6.0).rigid().hint("Who acts now, and who is still to act this round").with_all(pills)
}

pub(super) fn instruction(battle: &Shown, camera: &BoardCamera, settings: &Settings) -> Option<El> {
    let view = battle.selection.live()?;
    let whose = if battle.seat.people().len() > 1 { side_name(&view.level, view.side) } else { "Your turn" };
    let (words, buttons) = match (view.prompt.as_ref()?, battle.selection.mode) {
        (Prompt::Question(Question { fate_offer: Some(_), .. }), _) => return None,
        (Prompt::Question(question), _) => ask(view, question, camera, settings),
        (_, mode) if mode == Mode::USUAL && hold::is_quiet(view) => {
            let hold = chip("Hold until contact (F6)", Command::Hold).key(KeyCode::F6).border(CYAN);
            (
                "Nothing in sight. Take up positions, or".into(),
                vec![hold.hint("Everyone stays put and on watch, round after round, until something happens")],
            )
        }
        (Prompt::Activate, _) if view.side.is_team() => (
            format!("{whose}: click a figure, or press {}, to activate a squad", Bind::NextFigure.label(settings)),
            Vec::new(),
        ),
        (Prompt::Activate, _) => {
            let left = defender_activations_left(view)
                .map_or(String::new(), |left| format!(". {} left", count(left, "activation")));
            (format!("{whose}: click a figure to activate its room{left}"), Vec::new())
        }
        (Prompt::Act, Mode::Area(weapon)) => {
            (format!("Click a square to aim the {}. Esc cancels", plain(weapon)), Vec::new())
        }
        (Prompt::Act, Mode::Fight) => ("Click an enemy to close in and fight. Esc cancels".into(), Vec::new()),
        (Prompt::Act, Mode::March) => ("Click where the squad should head. Esc cancels".into(), Vec::new()),
        (Prompt::Act, Mode::Give(item)) => (
            format!("Click a neighbour to hand over a {}. Esc cancels", item.map_or("counter".into(), plain)),
            Vec::new(),
        ),
        (Prompt::Act, _) if view.acting().all(|figure| figure.ap == 0) => {
            (format!("Everyone has acted. End the activation with {}", Bind::End.label(settings)), Vec::new())
        }
        (Prompt::Act, _) if view.progress.round == 1 && view.level.lessons.is_empty() => {
            ("Click a square to move, a door to open it, an enemy to attack".into(), Vec::new())
        }
        (Prompt::Act, _) => return None,
    };
    let strip = row().gap(10.0).pad(16.0, 7.0).round(17.0).fill(PANEL).border(side_colour(view.side).with_alpha(0.5));
    Some(row().centred().with(strip.with(text(words, 14.0)).with_all(buttons)))
}

fn ask(view: &View, question: &Question, camera: &BoardCamera, settings: &Settings) -> (String, Vec<El>) {
    let words = match (question.topic, question.options.first()) {
        (Topic::WeldDoor, Some(&Choice::Weld { left, .. })) => {
            format!("Click a door to weld it shut: {} left", count(left as usize + 1, "weld"))
        }
        (Topic::PlaceNest, _) => {
            format!("Click a marked square for nest {} of {}", view.nests.len() + 1, view.level.nests)
        }
        (Topic::PlaceSquad, _) => {
            let next = view.reserves.first().map(|first| first.squad);
            let squad = view.reserves.iter().filter(|figure| Some(figure.squad) == next);
            format!("Click a room for {}", muster(squad.map(|figure| figure.kind)))
        }
        _ => "Click the room in which to make your stand".into(),
    };
    let choose = |option| Command::Order(Order::Choose { option });
    let keyed = |label, option, key: Bind| chip(format!("{label} ({})", key.label(settings)), choose(option)).bind(key);
    let usual = if camera.pointer.is_none() {
        keyed("Choose for me", 0, Bind::Click)
    } else {
        chip("Choose for me", choose(0))
    };
    let done = question
        .options
        .iter()
        .position(|&choice| choice == Choice::Done)
        .map(|option| keyed("Weld no more", option, Bind::StopWelding));
    (words, [usual].into_iter().chain(done).collect())
}
