//! Counters and weapons changing hands, banking, and leaving the wreck.

use bevy_ecs::prelude::*;

use super::objectives;
use crate::battle::state::{Counter, DroppedWeapon, Figures, Presence, Referee, part_with};
use crate::battle::{Arm, Event};
use crate::board::Square;
use crate::content::{FigureId, WeaponTrait};

/// The fallen drop their counters and weapons.
pub fn drop_all(In(figure): In<FigureId>, mut figures: Figures, mut commands: Commands, mut referee: Referee) {
    let fallen = figures.get(figure);
    for value in std::mem::take(&mut figures.edit(figure).kit.counters) {
        commands.spawn(Counter { at: fallen.at, known: true, value });
        referee.log.tell(Event::CounterDropped { at: fallen.at, value });
    }
    fallen.arms().for_each(|weapon| drop_weapon(fallen.at, weapon, &mut commands, &mut referee));
}

fn drop_weapon(at: Square, weapon: Arm, commands: &mut Commands, referee: &mut Referee) {
    commands.spawn(DroppedWeapon { at, weapon });
    referee.log.tell(Event::WeaponDropped { at, weapon });
}

pub fn take_counter(
    In(figure): In<FigureId>,
    counters: Query<(Entity, &Counter)>,
    mut figures: Figures,
    mut commands: Commands,
    mut referee: Referee,
) {
    let at = figures.get(figure).at;
    let here = counters.iter().filter(|(_, counter)| counter.at == at);
    let Some((entity, &Counter { value, .. })) = here.max_by_key(|(_, counter)| **counter) else { return };
    commands.entity(entity).despawn();
    figures.edit(figure).kit.counters.push(value);
    referee.log.tell(Event::CounterTaken { figure, at, value });
}

pub fn take_weapon(
    In((figure, weapon)): In<(FigureId, Arm)>,
    lying: Query<(Entity, &DroppedWeapon)>,
    mut figures: Figures,
    mut commands: Commands,
    mut referee: Referee,
) {
    let at = figures.get(figure).at;
    let Some((entity, _)) = lying.iter().find(|(_, dropped)| **dropped == DroppedWeapon { at, weapon }) else { return };
    commands.entity(entity).despawn();
    referee.log.tell(Event::WeaponTaken { figure, at, weapon });
    if let Some(replaced) = equip(figure, weapon, &mut figures, &referee) {
        drop_weapon(at, replaced, &mut commands, &mut referee);
    }
}

/// Thrown weapons join the gear. Any other takes the place of the one in hand, which is returned if it is of any use.
fn equip(figure: FigureId, weapon: Arm, figures: &mut Figures, referee: &Referee) -> Option<Arm> {
    let mut kit = figures.edit(figure).kit;
    if referee.level.catalogue.weapon(weapon.id).is(WeaponTrait::Thrown) {
        kit.gear.push(weapon);
        return None;
    }
    kit.weapon.replace(weapon).filter(|replaced| replaced.is_loaded())
}

pub fn give(
    In((figure, target, weapon)): In<(FigureId, FigureId, Option<Arm>)>,
    mut figures: Figures,
    mut referee: Referee,
) {
    let kit = figures.edit(figure).kit.into_inner();
    if let Some(weapon) = weapon {
        part_with(&mut kit.weapon, &mut kit.gear, weapon);
        equip(target, weapon, &mut figures, &referee);
    } else {
        let counter = kit.counters.pop();
        figures.edit(target).kit.counters.extend(counter);
    }
    referee.log.tell(Event::Gave { figure, target, weapon });
}

/// Only banked counters score.
pub fn bank(In(figure): In<FigureId>, mut figures: Figures, mut referee: Referee) {
    bank_counters(figure, &mut figures, &mut referee);
}

pub fn bank_counters(figure: FigureId, figures: &mut Figures, referee: &mut Referee) {
    let side = figures.get(figure).side;
    objectives::bank(&figures.get(figure), referee);
    let values = std::mem::take(&mut figures.edit(figure).kit.counters);
    if !values.is_empty() {
        let (counters, points) = (values.len(), values.iter().sum());
        *referee.progress.banked.entry(side).or_default() += counters;
        referee.log.tell(Event::Banked { figure, side, counters, points });
        referee.score(side, points);
    }
}

/// Leaving banks what the figure carries.
pub fn leave(In(figure): In<FigureId>, mut figures: Figures, mut referee: Referee) {
    let Some(leaver) = figures.in_play(figure) else { return };
    bank_counters(figure, &mut figures, &mut referee);
    figures.remove(figure, Presence::Left);
    referee.progress.count_departure(&leaver);
    referee.log.tell(Event::Left { figure });
    objectives::leave(leaver.side, &mut referee);
}
