//! The offer of Fate Points at the moment of a roll, and the setting for how often it is made.

use bevy::prelude::*;
use strum::VariantArray;

use crate::battle::Event;
use crate::battle::{Choice, FateOffer, Figure, Harm, Order, Peril, Prompt, Prospect, View};
use crate::game::battle::commands::Command;
use crate::game::battle::screen::Shown;
use crate::game::board::{BoardCamera, centre_of};
use crate::game::ui::*;
use crate::game::words::{count, offer_fate_name, percent as chance};
use crate::save::OfferFate;

const DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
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

/// What an answer comes to. Where harm is at stake every answer is given as harm, so that they can be compared.
fn outcome(view: &View, offer: FateOffer, choice: Choice, recent: &[Event]) -> Option<(String, Color)> {
    let harm = |Harm { wound, kill }, share: f64| match wound - kill < 1e-9 {
        true => format!("{} to die", chance(share * kill)),
        false => format!("{} hurt, {} to die", chance(share * wound), chance(share * kill)),
    };
    let is_fatal = matches!(offer.peril, Peril::InstantDeath | Peril::FailedBreathingGear);
    let fate_of = |id| {
        view.figure(id)
            .map(|one| format!("{} {}", one.name, if is_fatal || one.wounds <= 1 { "dies" } else { "is wounded" }))
    };
    let words = match (view.prospect(offer, choice, recent), view.prospect(offer, Choice::Accept, recent), choice) {
        (Some(Prospect::Harm(blow)), ..) => harm(blow, 1.0),
        (Some(Prospect::Success(odds)), Some(Prospect::Harm(blow)), _) => harm(blow, 1.0 - odds),
        (Some(Prospect::Success(odds)), ..) if is_fatal => format!("{} to die", chance(1.0 - odds)),
        (Some(Prospect::Success(odds)), ..) => return Some((format!("{} to succeed", chance(odds)), GREEN)),
        (None, _, Choice::PassWound { to }) => fate_of(to)?,
        (None, _, Choice::Accept) if offer.deadly => format!("{} dies", view.figure(offer.figure)?.name),
        _ => return None,
    };
    Some((words, RED))
}

/// It keeps to the side of the board that the character is not on.
pub(super) fn offer(battle: &Shown, camera: &BoardCamera) -> Option<El> {
    let view = battle.selection.live()?;
    let Some(Prompt::Question(question)) = &view.prompt else { return None };
    let fate_offer = question.fate_offer?;
    let character = view.character(question.fate_offer?.figure)?;
    let friend = |id| {
        view.figure(id)
            .map_or(String::new(), |one| format!("{}, who has {}", one.name, count(one.wounds as usize, "wound")))
    };
    let options = question.options.iter().enumerate().map(|(option, &choice)| {
        let words = match choice {
            Choice::Reroll => "Roll again".into(),
            Choice::PassHit { to } => format!("Pass the hit to {}", friend(to)),
            Choice::PassWound { to } if fate_offer.peril == Peril::InstantDeath => {
                format!("Pass the blow to {}", view.figure(to).map_or("", |one| one.name.as_str()))
            }
            Choice::PassWound { to } => format!("Pass the wound to {}", friend(to)),
            Choice::CheatDeath => "Stay up on 1 wound, once a battle".into(),
            _ => "Burn nothing".into(),
        };
        let price = (choice.price() > 0).then(|| tally("icons/fate", format!("−{}", choice.price()), PURPLE));
        // Burning nothing is never on a key that saved a life at the last offer.
        let number = question.options[..=option].iter().skip(1).filter(|&&other| other != Choice::Accept).count();
        let (key, name) = match (option, choice) {
            (0, _) => (Some(KeyCode::Enter), "Enter".into()),
            (_, Choice::Accept) => (Some(DIGITS[0]), "0".into()),
            _ => (DIGITS.get(number).copied(), DIGITS.get(number).map_or(String::new(), |_| number.to_string())),
        };
        let odds = outcome(view, fate_offer, choice, &battle.playback.recent)
            .map(|(words, colour)| text(words, 12.5).colour(colour));
        let frame = row().gap(8.0).pad(10.0, 6.0).round(6.0).fill(CARD).border(LINE);
        let answer = (frame.on(Command::Order(Order::Choose { option })))
            .when(key.is_some(), |answer| answer.key(key.unwrap_or(KeyCode::Enter)))
            .with(column().grow().with(text(words, 13.0)))
            .with_all(odds.map(|odds| odds.bold().one_line().rigid()))
            .with_all(price);
        answer
            .with(row().width(36.0).centred().with(text(name, 11.0).bold().colour(MUTED)))
            .when(option == 0, |first| first.border(CYAN))
    });
    let face = likeness(&view.level, character, 48.0);
    let words = text(format!("{} {}", character.name, plight(fate_offer)), 15.0).bold().colour(if fate_offer.deadly {
        RED
    } else {
        INK
    });
    let wounds = if character.wounds > 0 {
        format!(" and {}", count(character.wounds as usize, "wound"))
    } else {
        String::new()
    };
    let left = note(format!("{}{wounds} left", count(character.fate_points? as usize, "Fate Point")));
    let is_on_the_left = camera.to_screen(centre_of(character.at)).x < camera.area.center().x;
    let head = row().gap(10.0).with(face).with(column().grow().with(words).with(left));
    let can_pass = fate_offer.peril == Peril::LostFight
        && character.fate_points >= Some(Choice::PassWound { to: character.id }.price());
    let options =
        options.chain(can_pass.then(|| note("With 2 points kept, a wound can still be passed to a friend close by.")));
    let frame = card().width(500.0).gap(5.0).fill(PANEL).border(PURPLE).solid();
    Some(row().with_all(is_on_the_left.then(spacer)).with(frame.with(head).with_all(options).with(setting(
        battle,
        character,
        "Offer Fate",
    ))))
}

pub(super) fn setting(battle: &Shown, character: &Figure, label: &str) -> El {
    let asking = battle.seat.asking(character.name);
    small_stepper(label, offer_fate_name(asking), |by| {
        Command::Ask(character.name, cycled(OfferFate::VARIANTS, asking, by))
    })
}
