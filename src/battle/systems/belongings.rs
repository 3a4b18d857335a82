//! Counters and weapons that are dropped or taken, banking, and leaving the wreck.

use bevy_ecs::prelude::*;

use super::objectives;
use crate::battle::state::{Counter, Referee};
use crate::battle::{Arm, Event, Plight};
use crate::board::Square;
use crate::content::{FigureId, WeaponTrait};

/// The dead drop their counters and weapons.
pub fn drop_all(In(figure): In<FigureId>, mut referee: Referee) {
    drop_counters(figure, &mut referee);
    let fallen = referee.figures.get(figure).clone();
    drop_weapons(fallen.arms(), fallen.at, &mut referee);
}

pub fn drop_weapons(weapons: impl Iterator<Item = Arm>, at: Square, referee: &mut Referee) {
    for weapon in weapons {
        if !referee.level.catalogue.weapon(weapon.id).is(WeaponTrait::Natural) {
            referee.tell(Event::WeaponDropped { at, weapon });
        }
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

/// Only banked counters score. Whoever is being carried goes into the shuttle with them.
pub fn bank(In(figure): In<FigureId>, mut referee: Referee) {
    let at = referee.figures.get(figure).at;
    bank_counters(figure, &mut referee);
    bring_out_load(figure, at, &mut referee);
}

/// Whoever the figure carries is safe, and counts towards an escape if it is time for one.
fn bring_out_load(figure: FigureId, at: Square, referee: &mut Referee) {
    let bearer = referee.figures.get(figure);
    let side = bearer.side;
    if let Some(load) = bearer.carrying {
        referee.tell(Event::Plight { figure: load, plight: Plight::BroughtOut });
        objectives::leave(side, at, referee);
    }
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
    let at = leaver.at;
    leave_by(figure, at, &mut referee);
}

/// The figure leaves as if it stood on this square.
pub fn leave_by(figure: FigureId, at: Square, referee: &mut Referee) {
    let side = referee.figures.get(figure).side;
    bank_counters(figure, referee);
    bring_out_load(figure, at, referee);
    referee.tell(Event::Left { figure });
    objectives::leave(side, at, referee);
}
