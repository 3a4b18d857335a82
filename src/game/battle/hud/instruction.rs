//! The strips at the top of the board: what to do next, what the enemy just did, and who is about to lose their air.

use bevy::prelude::*;

use super::hint;
use super::turn_order::defender_activations_left;
use crate::battle::{Choice, Order, Prompt, Question, Topic, Turn, View};
use crate::game::battle::commands::Command;
use crate::game::battle::hold;
use crate::game::battle::nouns::{a_weapon, the_weapon};
use crate::game::battle::orders::doomed;
use crate::game::battle::screen::Shown;
use crate::game::battle::selection::{LineUp, Mode};
use crate::game::board::BoardCamera;
use crate::game::ui::*;
use crate::game::words::{figure_name, listed, muster, side_name};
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
    let Some(view) = battle.selection.live() else { return Vec::new() };
    if battle.playback.is_at_a_moment() {
        return Vec::new();
    }
    let mut strips = Vec::new();
    if matches!(view.prompt, Some(Prompt::Activate | Prompt::Act)) {
        strips.extend(recap(battle, view));
        strips.extend(air_warning(battle, view));
    }
    if let Some(advice) = hint::advice(battle, view) {
        strips.push(strip(AMBER, advice));
    } else if let Some(Instruction { words, buttons }) = instruction(battle, view, camera, settings) {
        let colour = side_colour(view.level.livery(view.side)).with_alpha(0.5);
        strips.push(strip(colour, [text(words, 14.0)].into_iter().chain(buttons)));
    }
    strips
}

fn recap(battle: &Shown, view: &View) -> Option<El> {
    if battle.playback.lesson().is_some() || battle.selection.holding.is_some() {
        return None;
    }
    let line = battle.playback.recap.line(view)?;
    let words = text(line.words, 14.0).colour(if line.drew_blood { RED } else { INK });
    Some(strip(LINE, [badge(view.level.livery(line.side), 14.0), words.no_wider_than(WIDEST)]))
}

fn air_warning(battle: &Shown, view: &View) -> Option<El> {
    let round = view.progress.round;
    // The battle is ahead of the screen, and a warning must not come before its cause is seen.
    if doomed(&battle.playback.view, round + 1).is_empty() {
        return None;
    }
    let warning = |words: String, colour| {
        let words = text(words, 14.0).bold().colour(colour).no_wider_than(WIDEST);
        strip(colour, [picture("icons/air", 18.0).colour(colour), words])
    };
    let now = doomed(view, round);
    if !now.is_empty() {
        return Some(warning(say!(hud_airless_this_round, names = listed(&now), count = now.len()), RED));
    }
    let next = doomed(view, round + 1);
    if !next.is_empty() {
        return Some(warning(say!(hud_airless_next_round, names = listed(&next), count = next.len()), AMBER));
    }
    None
}

struct Instruction {
    words: String,
    buttons: Vec<El>,
}

impl Instruction {
    fn plain(words: String) -> Self {
        Self { words, buttons: Vec::new() }
    }

    /// Until the team's first move. Its first squad may have been activated for want of a choice.
    fn offering_line_up(mut self, battle: &Shown, view: &View) -> Self {
        let is_untouched = battle.selection.can_switch_squad() && view.own().all(|one| one.turn != Turn::Done);
        let is_first_move = view.is_lining_up() || (view.progress.round == 1 && view.side.is_team() && is_untouched);
        if is_first_move && view.level.lessons.is_empty() && view.own().count() > 1 {
            let chip = chip(say!(hud_line_up), Command::LineUp(true));
            self.buttons.push(chip.height(22.0).hint(say!(hud_line_up_hint)));
        }
        self
    }
}

fn instruction(battle: &Shown, view: &View, camera: &BoardCamera, settings: &Settings) -> Option<Instruction> {
    let mode = battle.selection.mode;
    match view.prompt.as_ref()? {
        Prompt::Question(Question { fate_offer: Some(_), .. }) => None,
        Prompt::Question(question) => Some(to_set_up(view, question, camera, settings)),
        Prompt::Activate if let Some(line_up) = battle.selection.line_up => Some(to_line_up(view, line_up)),
        Prompt::Activate | Prompt::Act if mode == Mode::USUAL && hold::is_quiet(view) => {
            Some(to_hold().offering_line_up(battle, view))
        }
        Prompt::Activate => Some(to_activate(battle, view, settings).offering_line_up(battle, view)),
        Prompt::Act => {
            to_act(view, mode, settings).map(|words| Instruction::plain(words).offering_line_up(battle, view))
        }
    }
}

fn to_line_up(view: &View, line_up: LineUp) -> Instruction {
    let words = match line_up.first.and_then(|id| view.figure(id)) {
        Some(first) => say!(hud_click_second_to_swap, name = figure_name(&view.level.catalogue, first)),
        None => say!(hud_click_first_to_swap),
    };
    Instruction { words, buttons: vec![chip(say!(hud_line_up_done), Command::LineUp(false)).height(22.0).border(CYAN)] }
}

fn to_hold() -> Instruction {
    let hold = chip(say!(hud_hold), Command::Hold).key(KeyCode::F6).border(CYAN).hint(say!(hud_hold_hint));
    Instruction { words: say!(hud_nothing_in_sight), buttons: vec![hold] }
}

fn to_activate(battle: &Shown, view: &View, settings: &Settings) -> Instruction {
    let whose = if battle.seat.people().len() > 1 { side_name(&view.level, view.side) } else { say!(hud_your_turn) };
    if !view.side.is_team() {
        return Instruction::plain(match defender_activations_left(view) {
            Some(left) => say!(hud_activations_left, whose, left),
            None => say!(hud_activate_room, whose),
        });
    }
    let mut instruction = Instruction::plain(say!(hud_activate_squad, whose, key = Bind::NextFigure.label(settings)));
    if view.level.lessons.is_empty() {
        let march = chip(say!(hud_march_all, key = Bind::Squad.label(settings)), Command::Arm(Mode::March));
        instruction.buttons.push(march.bind(Bind::Squad).height(22.0).hint(say!(hud_march_all_hint)));
    }
    instruction
}

fn to_act(view: &View, mode: Mode, settings: &Settings) -> Option<String> {
    let catalogue = &view.level.catalogue;
    let has_ap = view.acting().any(|figure| figure.ap > 0);
    let is_first_round = view.progress.round == 1 && view.level.lessons.is_empty();
    let words = match mode {
        Mode::Area(weapon) => say!(hud_click_to_aim, weapon = the_weapon(catalogue, weapon)),
        Mode::Fight => say!(hud_click_to_fight),
        Mode::Give(Some(weapon)) => say!(hud_click_to_give_weapon, weapon = a_weapon(catalogue, weapon)),
        Mode::Give(None) => say!(hud_click_to_give_counter),
        Mode::March | Mode::Shoot(_) if !has_ap => say!(hud_all_have_acted, key = Bind::End.label(settings)),
        Mode::March => say!(hud_click_to_march, key = Bind::End.label(settings)),
        Mode::Shoot(_) if is_first_round => say!(hud_click_to_act),
        Mode::Shoot(_) => return None,
    };
    Some(words)
}

fn to_set_up(view: &View, question: &Question, camera: &BoardCamera, settings: &Settings) -> Instruction {
    let words = match (question.topic, question.options.first()) {
        (Topic::WeldDoor, Some(&Choice::Weld { left, .. })) => say!(hud_click_to_weld, welds = left + 1),
        (Topic::PlaceNest, _) => say!(hud_click_for_nest, number = view.nests.len() + 1, nests = view.level.nests),
        (Topic::PlaceSquad, _) => {
            let next = view.reserves.first().map(|first| first.squad);
            let kinds = view.reserves.iter().filter(|figure| Some(figure.squad) == next).map(|figure| figure.kind);
            say!(hud_click_for_squad, squad = muster(&view.level.catalogue, kinds))
        }
        _ => say!(hud_click_for_stand),
    };
    let choose = |option| Command::Order(Order::Choose { option });
    let usual = if camera.pointer.is_none() {
        chip(say!(hud_choose_for_me_by_key, key = Bind::Click.label(settings)), choose(0)).bind(Bind::Click)
    } else {
        chip(say!(hud_choose_for_me), choose(0))
    };
    let mut buttons = vec![usual];
    if let Some(done) = question.options.iter().position(|&choice| choice == Choice::Done) {
        let label = say!(hud_weld_no_more, key = Bind::StopWelding.label(settings));
        buttons.push(chip(label, choose(done)).bind(Bind::StopWelding));
    }
    Instruction { words, buttons }
}
