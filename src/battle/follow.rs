//! Bringing a view forward by one event, so that the screen can show a battle as it unfolds, and a replay needs no rules.

use super::state::{Activation, Cloud, DroppedWeapon, Nest, Rescue, part_with, spend_use};
use super::view::{Blip, CounterView};
use super::{Arm, Door, Event, Figure, Occupancy, SuitState, Turn, View, full_ap};
use crate::board::Square;
use crate::content::{FigureId, Side, WeaponId, WeaponTrait};

impl View {
    /// Everything on the board is followed. Events do not tell of AP spent, so those go stale.
    pub fn follow(&mut self, event: &Event) {
        self.prompt = None;
        self.follow_turns(event);
        self.follow_figures(event);
        self.follow_ship(event);
        self.follow_belongings(event);
        self.occupancy = Occupancy::new(&self.level, &self.progress, &self.doors, &self.nests, &self.figures);
        self.blips.iter().for_each(|blip| self.occupancy.occupy(blip.at, Side::Defender, false));
    }

    fn change(&mut self, id: FigureId, change: impl FnOnce(&mut Figure)) {
        if let Some(figure) = self.figures.iter_mut().find(|figure| figure.id == id) {
            change(figure);
        }
    }

    fn follow_turns(&mut self, event: &Event) {
        let progress = &mut self.progress;
        match *event {
            Event::Round { round } => {
                (progress.round, progress.turn, progress.defender_activations) = (round, None, 0);
                self.hazards.gas.retain(|cloud| cloud.until >= round);
                self.figures.iter_mut().for_each(|figure| figure.turn = Turn::Ready);
            }
            Event::Initiative { ref order, .. } => progress.initiative.clone_from(order),
            Event::Activated { side, squad, ref figures } => {
                (progress.turn, progress.activation) = (Some(side), Some(Activation { side, squad }));
                progress.defender_activations += usize::from(!side.is_team());
                for figure in self.figures.iter_mut().filter(|figure| figures.contains(&figure.id)) {
                    figure.ap = full_ap(&self.level, figure);
                    (figure.turn, figure.watching, figure.panicked) = (Turn::Acting, false, false);
                    figure.squad = squad.unwrap_or(figure.squad);
                }
            }
            Event::Ended { .. } => {
                progress.activation = None;
                for figure in self.figures.iter_mut().filter(|figure| figure.turn == Turn::Acting) {
                    (figure.turn, figure.ap) = (Turn::Done, 0);
                }
            }
            Event::Banked { side, counters, .. } | Event::Gathered { side, counters, .. } => {
                *progress.banked.entry(side).or_default() += counters
            }
            Event::Scored { side, score } => _ = progress.score.insert(side, score),
            Event::Rescue { entry, needed } => {
                progress.entries.insert(Side::Team1, entry);
                progress.rescue = Some(Rescue { needed, escaped: 0 });
            }
            Event::Left { figure: id } => {
                self.figures
                    .iter()
                    .filter(|figure| figure.id == id)
                    .for_each(|leaver| progress.count_departure(leaver));
            }
            Event::Conceded { side } => progress.conceded.push(side),
            Event::Wave { due, .. } => progress.raid.iter_mut().for_each(|raid| raid.due = due),
            Event::OpenedFire { side, victim } => progress.feuds.push([side, victim]),
            Event::Objective { objective, side, ref state, .. } => progress.set_objective(objective, side, state),
            Event::Over(outcome) => progress.outcome = Some(outcome),
            _ => {}
        }
    }

    fn follow_figures(&mut self, event: &Event) {
        let round = self.progress.round;
        match *event {
            Event::Moved { figure, to, .. } | Event::Pushed { figure, to } => {
                self.change(figure, |figure| figure.at = to);
                self.blips.iter_mut().filter(|blip| blip.id == figure).for_each(|blip| blip.at = to);
            }
            Event::Stance { figure, down } => self.change(figure, |figure| figure.down = down),
            Event::Watch { figure, ap, reach } => {
                self.change(figure, |figure| {
                    (figure.watching, figure.ap, figure.reach, figure.turn) = (true, ap, reach, Turn::Done)
                });
            }
            Event::WoundRoll { target, wounds_left, .. } | Event::WoundPassed { target, wounds_left } => {
                self.change(target, |figure| figure.wounds = wounds_left)
            }
            Event::FateBurnt { figure, ref profile, .. } => {
                let known = self.figures.iter_mut().chain(&mut self.reserves).filter(|known| known.id == figure);
                known.for_each(|known| known.clone_from(profile));
            }
            Event::Nerve { figure, passed: false, .. } => {
                self.change(figure, |figure| (figure.watching, figure.panicked) = (false, figure.turn != Turn::Acting));
            }
            Event::Suit { figure, state, by } => {
                self.change(figure, |figure| {
                    figure.suit_torn_by = by;
                    (figure.suit, figure.suit_failed) = (state, (state != SuitState::Worn).then_some(round))
                });
            }
            Event::Fell { figure, .. } | Event::Left { figure } => {
                self.figures.retain(|other| other.id != figure);
                self.blips.retain(|other| other.id != figure);
                self.reserves.retain(|other| other.id != figure);
            }
            Event::Arrived { figure, ref profile } | Event::Revealed { figure, ref profile, .. } => {
                self.blips.retain(|other| !matches!(event, Event::Revealed { blip, .. } if *blip == other.id));
                self.reserves.retain(|other| other.id != figure);
                match self.figures.iter_mut().find(|other| other.id == figure) {
                    Some(known) => known.clone_from(profile),
                    None => self.figures.push(Figure::clone(profile)),
                }
            }
            Event::BlipArrived { blip, at } => self.blips.push(Blip { id: blip, at }),
            _ => {}
        }
    }

    fn follow_ship(&mut self, event: &Event) {
        match *event {
            Event::Door { at, state, .. } => self.change_door(at, |door| door.state = state),
            Event::DoorStruck { at, success: true, .. } => self.change_door(at, |door| door.hits += 1),
            Event::Gas { weapon, ref squares, until, by, .. } => {
                self.hazards.gas.push(Cloud { weapon, squares: squares.clone(), until, by })
            }
            Event::Breach(breach) => self.hazards.breaches.push(breach),
            Event::NestPlaced { at, from } => {
                self.burnt_nests.retain(|nest| nest.at != from.unwrap_or(at));
                self.nests.push(Nest { at, burnt: None });
            }
            Event::NestRoll { at, destroyed: true, .. } => {
                self.nests.retain(|nest| nest.at != at);
                self.burnt_nests.push(Nest { at, burnt: Some(self.progress.round) });
            }
            _ => {}
        }
    }

    fn change_door(&mut self, at: Square, change: impl FnOnce(&mut Door)) {
        if let Some(door) = self.level.deck.door_at(at).and_then(|id| self.doors.get_mut(id.0)) {
            change(door);
        }
    }

    fn follow_belongings(&mut self, event: &Event) {
        match *event {
            Event::Throw { figure, weapon, reroll: false, .. } | Event::Flame { figure, weapon, .. } => {
                self.spend(figure, weapon)
            }
            Event::Shot { figure, reroll: false, .. } => {
                let gun = self.figure(figure).and_then(|figure| figure.weapon);
                gun.into_iter().for_each(|gun| self.spend(figure, gun.id));
            }
            Event::CounterTaken { figure, at, value } => {
                let known = self.counters.iter().position(|&counter| counter == CounterView { at, value: Some(value) });
                if let Some(index) = known.or(self.counters.iter().position(|counter| counter.at == at)) {
                    self.counters.remove(index);
                }
                self.change(figure, |figure| figure.counters.push(value));
            }
            Event::CounterDropped { at, value } => self.counters.push(CounterView { at, value: Some(value) }),
            Event::WeaponDropped { at, weapon } => self.weapons.push(DroppedWeapon { at, weapon }),
            Event::WeaponTaken { figure, at, weapon } => {
                if let Some(index) = self.weapons.iter().position(|&lying| lying == DroppedWeapon { at, weapon }) {
                    self.weapons.remove(index);
                }
                self.equip(figure, weapon);
            }
            Event::Gave { figure, target, weapon: Some(weapon) } => {
                self.change(figure, |giver| part_with(&mut giver.weapon, &mut giver.gear, weapon));
                self.equip(target, weapon);
            }
            Event::Gave { figure, target, weapon: None } => {
                let mut counter = None;
                self.change(figure, |giver| counter = giver.counters.pop());
                self.change(target, |taker| taker.counters.extend(counter));
            }
            Event::Gathered { .. } => self.counters.clear(),
            Event::Banked { figure, .. } => self.change(figure, |figure| figure.counters.clear()),
            _ => {}
        }
    }

    fn spend(&mut self, figure: FigureId, weapon: WeaponId) {
        self.change(figure, |figure| spend_use(&mut figure.weapon, &mut figure.gear, weapon));
    }

    fn equip(&mut self, figure: FigureId, weapon: Arm) {
        let is_gear = self.level.catalogue.weapon(weapon.id).is(WeaponTrait::Thrown);
        self.change(figure, |figure| if is_gear { figure.gear.push(weapon) } else { figure.weapon = Some(weapon) });
    }
}
