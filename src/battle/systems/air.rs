//! Breaches, doors that seal, vacuum and spacesuits.

use bevy_ecs::prelude::*;

use super::fate;
use crate::battle::state::{Breach, Doors, Figures, Hazards, Presence, Referee};
use crate::battle::steps::Step;
use crate::battle::{Cause, Choice, Event, Peril, SuitState, breach_chance, breached_section, holed_wall, is_doomed};
use crate::board::{DoorId, SectionId, Square};
use crate::content::{DoorState, FigureId, WeaponId};

/// Every miss makes a wound roll, without modifiers, against the hull.
pub fn strike_hull(
    In((weapon, from, at)): In<(WeaponId, Square, Square)>,
    mut hazards: ResMut<Hazards>,
    mut referee: Referee,
) {
    let level = referee.level.0.clone();
    let profile = level.catalogue.weapon(weapon);
    let Some(toughness) = level.hull_toughness.filter(|_| breach_chance(&level, profile).is_some()) else { return };
    let Some(section) = breached_section(&level.deck, &hazards, from, at) else { return };
    let roll = referee.dice.roll(profile.damage);
    let breached = roll.total >= toughness;
    referee.log.tell(Event::HullRoll { roll, toughness, breached });
    if breached {
        let breach = Breach { at: holed_wall(&level.deck, section, at), section, round: referee.progress.round };
        hazards.breaches.push(breach);
        referee.log.tell(Event::Breach(breach));
    }
}

/// Anyone in vacuum with no air of their own dies.
pub fn suffocate(figures: Figures, hazards: Res<Hazards>, mut referee: Referee) {
    let mut doomed = figures.with(Presence::Aboard);
    doomed.retain(|figure| is_doomed(&referee.level, &hazards, figure, referee.progress.round));
    doomed.sort_by_key(|figure| figure.at);
    referee.steps.push_all(doomed.iter().map(|figure| Step::Choke(figure.id)));
}

pub fn choke(In(figure): In<FigureId>, figures: Figures, mut referee: Referee) {
    let death = vec![Step::Fall { figure, by: None, cause: Cause::Vacuum }];
    let reprieve = vec![(Choice::CheatDeath, Vec::new())];
    fate::offer(&mut referee, &figures.get(figure), (Peril::InstantDeath, true), reprieve, death);
}

/// Every door of a breached section seals, each round. Through a broken one the breach spreads.
pub fn seal_doors(mut figures: Figures, mut doors: Doors, mut hazards: ResMut<Hazards>, mut referee: Referee) {
    let (deck, round) = (referee.level.deck.clone(), referee.progress.round);
    for breach in hazards.breaches.clone().into_iter().filter(|breach| breach.round <= round) {
        for door in deck.doors_of(breach.section) {
            let (at, state) = (deck.door_squares(door)[0], doors.get(door).state);
            match state {
                DoorState::Open | DoorState::Closed
                    if clear_doorway(door, Some(breach.section), &mut figures, &mut referee) =>
                {
                    doors.set(door, DoorState::Sealed, &mut figures.field);
                    referee.log.tell(Event::Door { figure: None, at, state: DoorState::Sealed });
                }
                DoorState::Broken => {
                    for section in deck.sections_touching(at) {
                        if hazards.breach_of(section).is_none() {
                            let spread = Breach { at, section, round: round + 1 };
                            hazards.breaches.push(spread);
                            referee.log.tell(Event::Breach(spread));
                        }
                    }
                }
                _ => {}
            }
        }
    }
    referee.steps.push(Step::Reveal(None));
}

/// Pushes those in a doorway to the nearest free square, outside any breached section. False if there is none at all.
pub fn clear_doorway(door: DoorId, breached: Option<SectionId>, figures: &mut Figures, referee: &mut Referee) -> bool {
    let deck = referee.level.deck.clone();
    let in_doorway = figures.with(Presence::Aboard).into_iter().filter(|figure| deck.door_at(figure.at) == Some(door));
    for figure in in_doorway {
        let mut free = figures.field.free_floor_near(&[figure.at]);
        let sides = deck.sections_touching(figure.at);
        free.retain(|&at| deck.section_at(at).is_some_and(|section| sides.contains(&section)));
        let Some(&to) = free.iter().find(|&&at| deck.section_at(at) != breached).or(free.first()) else {
            return false;
        };
        figures.place(figure.id, to);
        referee.log.tell_of(&figure, |figure| Event::Pushed { figure, to });
    }
    true
}

pub fn wear_suit(In(figure): In<FigureId>, mut figures: Figures, mut referee: Referee) {
    let mut suit = figures.edit(figure).suit;
    (suit.state, suit.failed) = (SuitState::Worn, None);
    referee.log.tell(Event::Suit { figure, state: SuitState::Worn });
}
