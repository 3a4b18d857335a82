//! The pause menu, the warnings, and the hand-over between players.

use bevy::prelude::*;

use super::fate;
use crate::battle::{CHARACTERS, Order};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::{Dialog, Shown};
use crate::game::navigation::{Sheet, quit_button};
use crate::game::ui::*;
use crate::game::words::{listed, mission, side_name};
use crate::seat::Whereabouts;

pub(super) fn layout(battle: &Shown, shown: &Dialog) -> El {
    let level = &battle.playback.view.level;
    match shown {
        Dialog::Pause => {
            let mut body = vec![note(mission(level)), resume(None), sheets()];
            if battle.replay.is_none() {
                body.extend(choices(battle));
            }
            let name = if battle.seat.is_online() { say!(online_menu) } else { say!(pause_title) };
            dialog(name, 420.0, body.into_iter().chain(ways_out(battle)))
        }
        &Dialog::PausedAtHandOver(side) => {
            let body = [resume(Some(Dialog::HandOver(side))), sheets()];
            dialog(say!(pause_title), 420.0, body.into_iter().chain(ways_out(battle))).fill(SPACE)
        }
        Dialog::Concede => concession(battle),
        Dialog::Hint => {
            let take = (say!(coach_take_hint), Command::HintAnyway);
            question(say!(coach_hint_title), say!(coach_hint_warning), stay(say!(battle_go_back)), take)
        }
        Dialog::OpenFire(victim, orders) => {
            let words = say!(battle_open_fire_warning, victim = side_name(level, *victim));
            let fire = (say!(battle_open_fire), Command::Orders(orders.clone()));
            question(say!(battle_open_fire_title), words, stay(say!(battle_hold_fire)), fire)
        }
        Dialog::FriendlyFire(friends, orders) => {
            let words = say!(battle_friendly_fire_warning, friends = listed(friends));
            let fire = (say!(battle_fire_anyway), Command::Orders(orders.clone()));
            question(say!(battle_friendly_fire_title), words, stay(say!(battle_hold_fire)), fire)
        }
        Dialog::Doomed(names) => {
            let words = say!(battle_no_air_warning, names = names.join(", "));
            let end = (say!(battle_end_anyway), Command::EndAnyway);
            question(say!(battle_no_air_title), words, stay(say!(battle_go_back)), end)
        }
        &Dialog::HandOver(side) => {
            let words = if side.is_team() { say!(battle_hand_over_team) } else { say!(battle_hand_over_defender) };
            let pause = Command::Show(Some(Dialog::PausedAtHandOver(side)));
            curtain(level.livery(side), side_name(level, side), words, Command::TakeSeat(side), pause)
        }
    }
}

fn stay(label: String) -> (String, Command) {
    (label, Command::Show(None))
}

fn resume(behind: Option<Dialog>) -> El {
    primary(say!(button_resume), Command::Show(behind)).key(KeyCode::Escape)
}

fn sheets() -> El {
    let guide = button(say!(button_how_to_play), Sheet::Guide);
    let settings = button(say!(button_settings), Sheet::Settings);
    row().gap(10.0).with(guide.grow()).with(settings.grow())
}

fn ways_out(battle: &Shown) -> impl Iterator<Item = El> {
    [battle.exits.way_out(battle.replay.is_some())].into_iter().chain(quit_button())
}

/// For a battle that is being played.
fn choices(battle: &Shown) -> Vec<El> {
    let view = &battle.playback.view;
    let is_playing = battle.seat.people().contains(&battle.seat.side());
    let mut rows = Vec::new();
    if is_playing {
        for character in view.own().filter(|figure| figure.fate_points.is_some()).take(CHARACTERS) {
            rows.push(fate::setting(battle, character, &say!(pause_offer_fate, name = character.name)));
        }
    }
    let waits_its_turn = view.level.town_battle.is_some() || view.level.is_race();
    let may_not_concede = if battle.seat.status.whereabouts == Whereabouts::Watching {
        return rows;
    } else if !is_playing {
        Some(say!(pause_ai_plays_every_side))
    } else if waits_its_turn && battle.selection.live().is_none_or(|live| live.check(&Order::Concede).is_err()) {
        Some(say!(pause_only_in_your_turn))
    } else {
        None
    };
    let give_up = |label| button(label, Command::Show(Some(Dialog::Concede))).off(may_not_concede.as_ref());
    if let Some(choices) = battle.exits.pause_choices(&view.level, &give_up) {
        rows.extend(choices);
    } else {
        let copy = button(say!(button_save_a_copy), Command::SaveCopy).hint(say!(pause_copy_hint));
        rows.extend((!battle.seat.is_online()).then_some(copy));
        rows.push(give_up(say!(pause_concede)));
    }
    rows
}

fn concession(battle: &Shown) -> El {
    let level = &battle.playback.view.level;
    let name = side_name(level, battle.seat.side());
    let ask = |title, words, label| {
        question(title, words, stay(say!(battle_fight_on)), (label, Command::Order(Order::Concede)))
    };
    if level.town_battle.is_some() {
        return ask(say!(battle_withdraw_title), say!(battle_withdraw_warning), say!(pause_withdraw));
    }
    if level.is_contract {
        return ask(say!(battle_abandon_title), say!(battle_abandon_warning), say!(battle_abandon));
    }
    let words = if !level.is_race() {
        say!(battle_concede_alone, name)
    } else if level.teams == 2 {
        say!(battle_concede_duel, name)
    } else {
        say!(battle_concede_race, name)
    };
    ask(say!(battle_concede_title), words, say!(pause_concede))
}
