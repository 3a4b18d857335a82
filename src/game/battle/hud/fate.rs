//! The offer of Fate Points at the moment of a roll, and the setting for how often it is made.

use bevy::prelude::*;
use strum::VariantArray;

use crate::battle::{Choice, Event, FateOffer, Figure, Harm, Order, Peril, Prompt, Prospect, View};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::ui::*;
use crate::game::words::{figure_name, offer_fate_name, percent as chance};
use crate::save::OfferFate;

const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// It keeps to the side of the board that the character is not on.
pub(super) fn offer(battle: &Shown, camera: &BoardCamera) -> Option<El> {
    let view = battle.selection.live()?;
    let Some(Prompt::Question(question)) = &view.prompt else { return None };
    let offer = question.fate_offer?;
    let character = view.character(offer.figure)?;
    let points = character.fate_points?;

    let mut panel = card().width(500.0).gap(5.0).fill(PANEL).border(PURPLE).solid();
    panel = panel.with(head(view, offer, character, points));
    for option in 0..question.options.len() {
        panel = panel.with(answer(view, offer, &question.options, option, &battle.playback.recent));
    }
    let price_of_passing = Choice::PassWound { to: character.id }.price();
    if offer.peril == Peril::LostFight && points >= price_of_passing {
        panel = panel.with(note(say!(hud_fate_keep_two)));
    }
    panel = panel.with(setting(battle, character, &say!(hud_fate_setting)));

    let is_on_the_left = camera.to_screen(centre_of(character.at)).x < camera.area.center().x;
    Some(row().when(is_on_the_left, |row| row.with(spacer())).with(panel))
}

fn head(view: &View, offer: FateOffer, character: &Figure, points: i32) -> El {
    let peril = peril(offer, &figure_name(&view.level.catalogue, character));
    let left = match character.wounds {
        wounds @ 1.. => say!(hud_fate_and_wounds_left, points, wounds),
        _ => say!(hud_fate_left, points),
    };
    let words =
        column().grow().with(text(peril, 15.0).bold().colour(if offer.deadly { RED } else { INK })).with(note(left));
    row().gap(10.0).with(likeness(&view.level, character, 48.0)).with(words)
}

fn peril(offer: FateOffer, name: &str) -> String {
    match offer.peril {
        Peril::MissedShot => say!(hud_peril_missed_shot, name),
        Peril::MissedThrow => say!(hud_peril_missed_throw, name),
        Peril::LostFight => say!(hud_peril_lost_fight, name),
        Peril::FailedToWound => say!(hud_peril_failed_to_wound, name),
        Peril::FailedToBurnNest => say!(hud_peril_failed_to_burn, name),
        Peril::FailedNerve => say!(hud_peril_panic, name),
        Peril::FailedTechTest => say!(hud_peril_failed_tech_test, name),
        Peril::FailedToBreakDoor => say!(hud_peril_failed_to_break, name),
        Peril::FailedBreathingGear => say!(hud_peril_choking, name),
        Peril::FailedToArrive => say!(hud_peril_failed_to_arrive, name),
        Peril::Hit => say!(hud_peril_hit, name),
        Peril::Wounded if offer.deadly => say!(hud_peril_falling, name),
        Peril::Wounded => say!(hud_peril_wounded, name),
        Peril::InstantDeath => say!(hud_peril_instant_death, name),
    }
}

fn answer(view: &View, offer: FateOffer, options: &[Choice], option: usize, recent: &[Event]) -> El {
    let choice = options[option];
    let frame = row().gap(8.0).pad(10.0, 6.0).round(6.0).fill(CARD).border(if option == 0 { CYAN } else { LINE });
    let mut answer = frame
        .on(Command::Order(Order::Choose { option }))
        .with(column().grow().with(text(choice_label(view, offer, choice).unwrap_or_default(), 13.0)))
        .with_all(outcome(view, offer, choice, recent));
    if choice.price() > 0 {
        answer = answer.with(tally("icons/fate", format!("−{}", choice.price()), PURPLE));
    }
    let key_label = |label: String| row().width(36.0).centred().with(text(label, 11.0).bold().colour(MUTED));
    if option == 0 {
        return answer.key(KeyCode::Enter).with(key_label(say!(hud_fate_enter_key)));
    }
    let digit = digit_of(options, option);
    match DIGITS.get(digit) {
        Some(&key) => answer.key(key).with(key_label(digit.to_string())),
        None => answer.with(key_label(String::new())),
    }
}

/// For any option but the first. Burning nothing is never on a key that saved a life at the last offer.
fn digit_of(options: &[Choice], option: usize) -> usize {
    if options[option] == Choice::Accept {
        0
    } else {
        options[1..=option].iter().filter(|&&other| other != Choice::Accept).count()
    }
}

fn choice_label(view: &View, offer: FateOffer, choice: Choice) -> Option<String> {
    let label = match choice {
        Choice::Reroll => say!(hud_fate_reroll),
        Choice::PassHit { to } | Choice::PassWound { to } => {
            let friend = view.figure(to)?;
            let name = figure_name(&view.level.catalogue, friend);
            if matches!(choice, Choice::PassHit { .. }) {
                say!(hud_fate_pass_hit, name, wounds = friend.wounds)
            } else if offer.peril == Peril::InstantDeath {
                say!(hud_fate_pass_blow, name)
            } else {
                say!(hud_fate_pass_wound, name, wounds = friend.wounds)
            }
        }
        Choice::CheatDeath => say!(hud_fate_cheat_death),
        _ => say!(hud_fate_accept),
    };
    Some(label)
}

/// What an answer comes to. Where harm is at stake every answer is given as harm, so that they can be compared.
fn outcome(view: &View, offer: FateOffer, choice: Choice, recent: &[Event]) -> Option<El> {
    let line = |words: String, colour| text(words, 12.5).colour(colour).bold().one_line().rigid();
    let words = match view.prospect(offer, choice, recent) {
        Some(Prospect::Harm(blow)) => harm_in_words(blow, 1.0),
        Some(Prospect::Success(odds)) => match view.prospect(offer, Choice::Accept, recent) {
            Some(Prospect::Harm(blow)) => harm_in_words(blow, 1.0 - odds),
            _ if is_fatal(offer.peril) => say!(hud_fate_to_die, chance = chance(1.0 - odds)),
            _ => return Some(line(say!(hud_fate_to_succeed, chance = chance(odds)), GREEN)),
        },
        None => certain_outcome(view, offer, choice)?,
    };
    Some(line(words, RED))
}

fn is_fatal(peril: Peril) -> bool {
    matches!(peril, Peril::InstantDeath | Peril::FailedBreathingGear)
}

/// `share` is the chance that the blow comes at all.
fn harm_in_words(blow: Harm, share: f64) -> String {
    let die = chance(share * blow.kill);
    if blow.wound - blow.kill < 1e-9 {
        say!(hud_fate_to_die, chance = die)
    } else {
        say!(hud_fate_hurt_or_die, hurt = chance(share * blow.wound), die)
    }
}

fn certain_outcome(view: &View, offer: FateOffer, choice: Choice) -> Option<String> {
    let catalogue = &view.level.catalogue;
    match choice {
        Choice::PassWound { to } => {
            let friend = view.figure(to)?;
            let name = figure_name(catalogue, friend);
            let dies = is_fatal(offer.peril) || friend.wounds <= 1;
            Some(if dies { say!(hud_fate_dies, name) } else { say!(hud_fate_is_wounded, name) })
        }
        Choice::Accept if offer.deadly => {
            Some(say!(hud_fate_dies, name = figure_name(catalogue, view.figure(offer.figure)?)))
        }
        _ => None,
    }
}

pub(super) fn setting(battle: &Shown, character: &Figure, label: &str) -> El {
    let asking = battle.seat.fate_offer(character.name);
    small_stepper(label, offer_fate_name(asking), |by| {
        Command::Ask(character.name, cycled(OfferFate::VARIANTS, asking, by))
    })
}
