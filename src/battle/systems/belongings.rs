//! Counters and weapons that are dropped or taken, banking, and leaving the wreck.

use bevy_ecs::prelude::*;

use super::objectives;
use crate::battle::Event;
use crate::battle::state::{Counter, Referee};
use crate::content::{FigureId, WeaponTrait};

/// The fallen drop their counters and weapons.
pub fn drop_all(In(figure): In<FigureId>, mut referee: Referee) {
    drop_counters(figure, &mut referee);
    let fallen = referee.figures.get(figure).clone();
    let catalogue = referee.level.catalogue.clone();
    for weapon in fallen.arms().filter(|arm| !catalogue.weapon(arm.id).is(WeaponTrait::Natural)) {
        referee.tell(Event::WeaponDropped { at: fallen.at, weapon });
    }
}

pub fn drop_counters(figure: FigureId, referee: &mut Referee) {
    while let Some(&value) = referee.figures.get(figure).counters.last() {
        referee.tell(Event::CounterDropped { figure: Some(figure), at: referee.figures.get(figure).at, value });
    }
}

/// The best of those that lie face up, or else one that is face down.
pub fn take_counter(In(figure): In<FigureId>, mut referee: Referee) {
    let at = referee.figures.get(figure).at;
    if let Some(&Counter { value, .. }) = referee.pieces.counters().filter(|counter| counter.at == at).max() {
        referee.tell(Event::CounterTaken { figure, at, value });
    }
}

/// Only banked counters score.
pub fn bank(In(figure): In<FigureId>, mut referee: Referee) {
    bank_counters(figure, &mut referee);
}

pub fn bank_counters(figure: FigureId, referee: &mut Referee) {
    let banker = referee.figures.get(figure).clone();
    objectives::bank(&banker, referee);
    if !banker.counters.is_empty() {
        let side = banker.side;
        let counters = banker.counters.len();
        let points = banker.counters.iter().sum();
        referee.tell(Event::Banked { figure, side, counters, points });
        referee.score(side, points);
    }
}

/// Leaving banks what the figure carries.
pub fn leave(In(figure): In<FigureId>, mut referee: Referee) {
    let Some(leaver) = referee.figures.in_play(figure) else { return };
    let side = leaver.side;
    let at = leaver.at;
    bank_counters(figure, &mut referee);
    referee.tell(Event::Left { figure });
    objectives::leave(side, at, &mut referee);
}
