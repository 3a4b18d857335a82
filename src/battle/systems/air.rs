//! Breaches, doors that seal, vacuum and spacesuits.

use bevy_ecs::prelude::*;

use super::doors::force_door;
use super::fate;
use crate::battle::state::{Breach, Presence, Referee};
use crate::battle::steps::{Fall, Step, StrayShot};
use crate::battle::{
    Cause, Choice, Event, FateOffer, Peril, SuitState, breach_chance, breached_section, holed_wall, is_doomed,
};
use crate::board::DoorId;
use crate::content::{DoorState, FigureId};

/// Every miss makes a wound roll, without modifiers, against the hull.
pub fn strike_hull(In(shot): In<StrayShot>, mut referee: Referee) {
    let StrayShot { weapon, from, at, by } = shot;
    let level = referee.level.shared();
    let profile = level.catalogue.weapon(weapon);
    if breach_chance(&level, profile).is_none() {
        return;
    }
    let Some(toughness) = level.hull_toughness else { return };
    let Some(section) = breached_section(&level.deck, &referee.hazards, from, at) else { return };
    let roll = referee.dice.roll(profile.damage);
    let breached = roll.total >= toughness;
    referee.tell(Event::HullRoll { roll, toughness, breached });
    if breached {
        let breach = Breach { at: holed_wall(&level.deck, section, at), section, round: referee.progress.round, by };
        referee.tell(Event::Breach(breach));
    }
}

/// Anyone in vacuum with no air of their own dies.
pub fn suffocate(mut referee: Referee) {
    let mut doomed: Vec<_> = referee.figures.with(Presence::Aboard).collect();
    doomed.retain(|figure| is_doomed(&referee.level, &referee.hazards, figure, referee.progress.round));
    doomed.sort_by_key(|figure| figure.at);
    referee.steps.push_all(doomed.iter().map(|figure| Step::Choke(figure.id)));
}

/// The death is the doing of whoever tore its suit or, with none to tear, holed the hull.
pub fn choke(In(figure): In<FigureId>, mut referee: Referee) {
    let victim = referee.figures.get(figure);
    let by = victim.suit_torn_by.or_else(|| referee.hazards.holed_by(&referee.level, victim.at));
    let death = vec![Step::Fall(Fall { figure, by, cause: Cause::Vacuum, slain: true })];
    let reprieve = vec![(Choice::CheatDeath, Vec::new())];
    fate::offer(&mut referee, FateOffer { figure, peril: Peril::InstantDeath, deadly: true }, reprieve, death);
}

/// Every door of a breached section seals, each round. Through a broken one the breach spreads.
pub fn seal_doors(mut referee: Referee) {
    let deck = referee.level.deck.clone();
    let round = referee.progress.round;
    for breach in referee.hazards.breaches.clone().into_iter().filter(|breach| breach.round <= round) {
        for door in deck.doors_of(breach.section) {
            match referee.pieces.door(door).state {
                DoorState::Open | DoorState::Closed => {
                    force_door(door, DoorState::Sealed, Some(breach.section), &mut referee)
                }
                DoorState::Broken => spread_through(door, breach.by, &mut referee),
                DoorState::Welded | DoorState::Sealed | DoorState::Locked => {}
            }
        }
    }
    referee.steps.push(Step::Reveal(None));
}

/// The rooms beyond a broken door are breached from the next round.
fn spread_through(door: DoorId, by: Option<FigureId>, referee: &mut Referee) {
    let deck = referee.level.deck.clone();
    let at = deck.door_squares(door)[0];
    let round = referee.progress.round + 1;
    for &section in deck.sections_joined_by(door) {
        if referee.hazards.breach_of(section).is_none() {
            referee.tell(Event::Breach(Breach { at, section, round, by }));
        }
    }
}

pub fn wear_suit(In(figure): In<FigureId>, mut referee: Referee) {
    referee.tell(Event::Suit { figure, state: SuitState::Worn, by: None });
}
