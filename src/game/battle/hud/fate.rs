//! The offer of Fate Points at the moment of a roll, and the setting for how often it is made.

use bevy::prelude::*;
use strum::VariantArray;

use crate::battle::{Choice, FateOffer, Figure, Harm, Order, Peril, Prompt, Prospect};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::ui::*;
use crate::game::words::{asking_name, count, percent as chance};
use crate::save::Asking;

const KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Enter, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

fn plight(fate_offer: FateOffer) -> &'static str {
    match fate_offer.peril {
        Peril::MissedShot => "has missed the shot",
        Peril::MissedThrow => "has missed the throw",
        Peril::LostFight => "has lost the round of melee",
        Peril::FailedToWound => "has failed to wound",
        Peril::FailedToBurnNest => "has failed to destroy the nest",
        Peril::FailedNerve => "is about to panic",
        Peril::FailedTechTest => "has failed the tech test",
        Peril::FailedToBreakDoor => "has failed to break the door",
        Peril::FailedBreathingGear => "is about to choke",
        Peril::FailedToArrive => "has failed to arrive",
        Peril::Hit => "is hit, and the wound roll comes next",
        Peril::Wounded if fate_offer.deadly => "is about to fall",
        Peril::Wounded => "is wounded",
        Peril::InstantDeath => "is about to be killed outright",
    }
}

/// It keeps to the side of the board that the character is not on.
pub(super) fn offer(battle: &Shown, camera: &BoardCamera) -> Option<El> {
    let view = battle.selection.live()?;
    let Some(Prompt::Question(question)) = &view.prompt else { return None };
    let (fate_offer, character) = (question.fate_offer?, view.character(question.fate_offer?.figure)?);
    let friend = |id| {
        view.figure(id)
            .map_or(String::new(), |one| format!("{}, who has {}", one.name, count(one.wounds as usize, "wound")))
    };
    let options = question.options.iter().enumerate().map(|(option, &choice)| {
        let words = match choice {
            Choice::Reroll => "Roll again".into(),
            Choice::PassHit { to } => format!("Pass the hit to {}", friend(to)),
            Choice::PassWound { to } => format!("Pass the wound to {}", friend(to)),
            Choice::CheatDeath => "Stay up on 1 wound, once a battle".into(),
            _ => "Burn nothing".into(),
        };
        let price = (choice.price() > 0).then(|| tally("icons/fate", format!("−{}", choice.price()), PURPLE));
        let name =
            if option == 0 { "Enter".into() } else { KEYS.get(option).map_or(String::new(), |_| option.to_string()) };
        let odds = view.prospect(fate_offer, choice, &battle.playback.recent).map(|prospect| match prospect {
            Prospect::Success(odds) => text(format!("{} to succeed", chance(odds)), 12.5).colour(GREEN),
            Prospect::Harm(Harm { wound, kill }) if wound - kill < 1e-9 => {
                text(format!("{} to die", chance(kill)), 12.5).colour(RED)
            }
            Prospect::Harm(Harm { wound, kill }) => {
                text(format!("{} hurt, {} to die", chance(wound), chance(kill)), 12.5).colour(RED)
            }
        });
        let answer = chip(words, Command::Order(Order::Choose { option }))
            .when(option < KEYS.len(), |answer| answer.key(KEYS[option]))
            .with(spacer())
            .with_all(odds.map(|odds| odds.bold().one_line().rigid()))
            .with_all(price);
        answer
            .with(row().width(36.0).centred().with(text(name, 11.0).bold().colour(MUTED)))
            .when(option == 0, |first| first.border(CYAN))
    });
    let face = likeness(&view.level.catalogue, character, 48.0);
    let words = text(format!("{} {}", character.name, plight(fate_offer)), 15.0).bold().colour(if fate_offer.deadly {
        RED
    } else {
        INK
    });
    let wounds = count(character.wounds.max(0) as usize, "wound");
    let left = note(format!("{} and {wounds} left", count(character.fate_points? as usize, "Fate Point")));
    let is_on_the_left = camera.to_screen(centre_of(character.at)).x < camera.area.center().x;
    let head = row().gap(10.0).with(face).with(column().grow().with(words).with(left));
    let frame = card().width(500.0).gap(5.0).fill(PANEL).border(PURPLE).solid();
    Some(row().with_all(is_on_the_left.then(spacer)).with(frame.with(head).with_all(options).with(setting(
        battle,
        character,
        "Offer Fate",
    ))))
}

pub(super) fn setting(battle: &Shown, character: &Figure, label: &str) -> El {
    let asking = battle.seat.asking(character.name);
    small_stepper(label, asking_name(asking), |by| Command::Ask(character.name, cycled(Asking::VARIANTS, asking, by)))
}
