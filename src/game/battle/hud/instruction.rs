//! The strips at the top of the board: what to do next, what the enemy just did, and who is about to lose their air.

use bevy::prelude::*;

use super::top::defender_activations_left;
use crate::battle::{Choice, Order, Prompt, Question, Topic, View};
use crate::game::battle::commands::Command;
use crate::game::battle::hold;

use crate::game::battle::orders::doomed;
use crate::game::battle::screen::Shown;
use crate::game::battle::selection::Mode;
use crate::game::board::BoardCamera;
use crate::game::ui::*;
use crate::game::words::{count, listed, muster, plain, side_name};
use crate::save::Settings;

/// Of a strip's text, on the smallest board.
const WIDEST: f32 = 640.0;

fn strip(colour: Color, content: impl IntoIterator<Item = El>) -> El {
    let strip = row()
        .gap(10.0)
        .pad(16.0, 7.0)
        .round(17.0)
        .fill(PANEL)
        .border(colour)
        .style(|node| node.max_width = percent(92));
    row().centred().with(strip.with_all(content))
}

pub(super) fn strips(battle: &Shown, camera: &BoardCamera, settings: &Settings) -> Vec<El> {
    let is_covered = battle.playback.banner.as_ref().is_some_and(|banner| banner.moment.is_some());
    let Some(view) = battle.selection.live().filter(|_| !is_covered) else { return Vec::new() };
    // The battle is ahead of the screen, and a warning must not come before its cause is seen.
    let air = air(view).filter(|_| !doomed(&battle.playback.view, view.progress.round + 1).is_empty());
    let is_choosing = matches!(view.prompt, Some(Prompt::Activate | Prompt::Act)) && battle.playback.lesson().is_none();
    let recap = battle.playback.recap.line(view).filter(|_| is_choosing && battle.selection.holding.is_none()).map(
        |(words, side, is_grave)| {
            strip(
                LINE,
                [
                    badge(view.level.livery(side), 14.0),
                    text(words, 14.0).colour(if is_grave { RED } else { INK }).no_wider_than(WIDEST),
                ],
            )
        },
    );
    [recap, air, instruction(battle, camera, settings)].into_iter().flatten().collect()
}

fn air(view: &View) -> Option<El> {
    let round = Some(view.progress.round).filter(|_| matches!(view.prompt, Some(Prompt::Activate | Prompt::Act)))?;
    let (words, colour) = match [round, round + 1].map(|round| listed(&doomed(view, round))) {
        [now, _] if !now.is_empty() => {
            (format!("{now} will die in the vacuum after this round. Get out, or into a working suit"), RED)
        }
        [_, next] if !next.is_empty() => {
            (format!("{next} will have no air after the next round. Get out now, or into a working suit"), AMBER)
        }
        _ => return None,
    };
    Some(strip(
        colour,
        [picture("icons/air", 18.0).colour(colour), text(words, 14.0).bold().colour(colour).no_wider_than(WIDEST)],
    ))
}

fn instruction(battle: &Shown, camera: &BoardCamera, settings: &Settings) -> Option<El> {
    let view = battle.selection.live()?;
    let whose = if battle.seat.people().len() > 1 { side_name(&view.level, view.side) } else { "Your turn".into() };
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
        (Prompt::Activate, _) if view.side.is_team() => {
            let march = chip(format!("March ({})", Bind::Squad.label(settings)), Command::Arm(Mode::March))
                .bind(Bind::Squad)
                .height(22.0);
            let march = march.hint("Squad after squad heads where you click, until contact");
            (
                format!("{whose}: click a figure, or press {}, to activate a squad", Bind::NextFigure.label(settings)),
                Vec::from_iter(view.level.lessons.is_empty().then_some(march)),
            )
        }
        (Prompt::Activate, _) => {
            let left = defender_activations_left(view)
                .map_or(String::new(), |left| format!(". {} left", count(left, "activation")));
            (format!("{whose}: click a figure to activate its room, or a pack on the left{left}"), Vec::new())
        }
        (Prompt::Act, Mode::Area(weapon)) => {
            (format!("Click a square to aim the {}. Esc cancels", view.level.catalogue.weapon_name(weapon)), Vec::new())
        }
        (Prompt::Act, Mode::Fight) => ("Click an enemy to close in and fight. Esc cancels".into(), Vec::new()),
        (Prompt::Act, Mode::March) if view.acting().any(|figure| figure.ap > 0) => (
            format!("Click where the squad should head, then {}. Esc ends the march", Bind::End.label(settings)),
            Vec::new(),
        ),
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
    Some(strip(
        side_colour(view.level.livery(view.side)).with_alpha(0.5),
        [text(words, 14.0)].into_iter().chain(buttons),
    ))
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
            format!("Click a room for {}", muster(&view.level.catalogue, squad.map(|figure| figure.kind)))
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
