//! The log's words for shots, melee and wounds.

use super::Journal;
use super::entry::{Die, dice, dice_of, total};
use crate::battle::{Cause, Event, Roll, ToHit, WoundResult};
use crate::content::FigureId;
use crate::game::battle::nouns::{a_weapon, the_weapon};
use crate::game::words;

fn dice_to_hit(roll: ToHit) -> Vec<Die> {
    let faces: Vec<_> = [roll.face].into_iter().chain(roll.second).collect();
    dice(&faces, roll.sides)
}

impl Journal {
    pub(super) fn record_attack(&mut self, event: &Event) {
        match *event {
            Event::Shot { figure, target, roll, opportunity, .. } => {
                let name = self.name(figure);
                let target = self.name(target);
                let heading =
                    if opportunity { say!(log_fires_from_watch, name, target) } else { say!(log_fires, name, target) };
                let needed = words::was_needed(roll);
                let as_one_of_many = say!(log_volley_roll, name, target, hit = roll.hit, needed = needed.clone());
                let joins = self.join_volley(figure, heading);
                let words = if joins { as_one_of_many } else { say!(log_hit_roll, hit = roll.hit, needed) };
                self.roll(dice_to_hit(roll), words);
            }
            Event::Fight { figure, target, ref attack, ref defence, .. } => {
                self.deed(figure, say!(log_fights, name = self.name(figure), target = self.name(target)));
                self.record_melee_roll(figure, attack, defence);
                self.record_melee_roll(target, defence, attack);
            }
            Event::Throw { figure, weapon, roll, .. } => {
                let weapon = a_weapon(&self.catalogue, weapon);
                self.deed(figure, say!(log_throws, name = self.name(figure), weapon));
                self.roll(dice_to_hit(roll), say!(log_hit_roll, hit = roll.hit, needed = words::was_needed(roll)));
            }
            Event::Scatter { direction, distance, .. } => {
                let dice = vec![Die { face: direction, sides: 8 }, Die { face: distance, sides: 0 }];
                self.roll(dice, say!(log_scatters, direction, distance));
            }
            Event::Flame { figure, weapon, .. } => {
                let weapon = the_weapon(&self.catalogue, weapon);
                self.deed(figure, say!(log_flames, name = self.name(figure), weapon));
            }
            Event::Burst { figure, .. } => self.deed(figure, say!(log_bursts, name = self.name(figure))),
            Event::Dud { .. } => self.line(say!(log_dud)),
            _ => {}
        }
    }

    fn record_melee_roll(&mut self, figure: FigureId, roll: &Roll, other: &Roll) {
        let wins = roll.total > other.total;
        self.roll(dice_of(roll), say!(log_melee_roll, total = total(roll), name = self.name(figure), wins));
    }

    pub(super) fn record_harm(&mut self, event: &Event) {
        match *event {
            Event::WoundRoll { target, by, ref roll, toughness, result, wounds_left, gas } => {
                if gas {
                    self.deed(target, say!(log_breathes_gas, name = self.name(target)));
                } else if by.is_none() {
                    self.deed(target, say!(log_caught_in_blast, name = self.name(target)));
                }
                let total = total(roll);
                let name = &self.known(target).bare_name;
                let words = match result {
                    WoundResult::Unharmed => say!(log_wound_roll_unharmed, total, toughness, name),
                    WoundResult::ArmourSave => say!(log_wound_roll_saved, total, toughness, name),
                    WoundResult::Wound if wounds_left > 0 => say!(log_wound_roll_wounded, total, toughness, name),
                    WoundResult::Wound if self.known(target).side.is_team() => {
                        say!(log_wound_roll_down, total, toughness, name)
                    }
                    WoundResult::Wound => say!(log_wound_roll_killed, total, toughness, name),
                    WoundResult::InstantDeath => say!(log_wound_roll_killed_outright, total, toughness, name),
                };
                self.roll(dice_of(roll), words);
            }
            Event::Healed { figure, .. } => self.deed(figure, say!(log_mends, name = self.name(figure))),
            Event::Slowed { figure, ap } => self.line(say!(log_slowed, name = self.name(figure), ap)),
            Event::Nerve { figure, ref roll, passed } => {
                self.roll(dice_of(roll), say!(log_nerve_roll, total = total(roll), name = self.name(figure), passed));
            }
            Event::BreathingGear { roll, holds, .. } => {
                self.roll(dice(&[roll], 6), say!(log_breathing_gear_roll, holds))
            }
            Event::Fell { figure, cause: Cause::Vacuum, .. } => {
                self.deed(figure, say!(log_dies_in_vacuum, name = self.name(figure)));
            }
            Event::Fell { figure, cause: Cause::Rout, .. } => {
                self.deed(figure, say!(log_cut_down, name = self.name(figure)));
            }
            Event::NestRoll { ref roll, toughness, destroyed, .. } => {
                self.roll(dice_of(roll), say!(log_nest_roll, total = total(roll), toughness, destroyed));
            }
            Event::HullRoll { ref roll, toughness, breached } => {
                self.roll(dice_of(roll), say!(log_hull_roll, total = total(roll), toughness, breached));
            }
            _ => {}
        }
    }
}
