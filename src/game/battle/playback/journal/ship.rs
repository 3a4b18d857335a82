//! The log's words for doors, nests and air.

use super::entry::{dice, dice_of, total};
use super::{Journal, Run};
use crate::battle::{DOOR_TOUGHNESS, Event, SuitState, View};
use crate::content::{DoorState, FigureId};
use crate::game::ui::{FROST, PURPLE};

impl Journal {
    pub(super) fn record_ship(&mut self, view: &View, event: &Event) {
        match *event {
            Event::Door { figure: Some(figure), state, .. } => self.record_door_worked(figure, state),
            Event::Door { figure: None, state, .. } => self.record_door_by_itself(state),
            Event::DoorStruck { figure, ref roll, success, .. } => {
                self.deed(figure, say!(log_batters_door, name = self.name(figure)));
                if let Some(roll) = roll {
                    let words = say!(log_door_roll, total = roll.total, toughness = DOOR_TOUGHNESS, success);
                    self.roll(dice_of(roll), words);
                }
            }
            Event::ConsoleUsed { figure, at } => {
                let name = self.name(figure);
                let heading = match view.console_at(at) {
                    Some(console) => say!(log_uses, name, console = console.name),
                    None => say!(log_uses_unknown_console, name),
                };
                self.deed(figure, heading);
            }
            Event::TechTest { figure, ref roll, difficulty, passed } => {
                self.deed(figure, say!(log_takes_tech_test, name = self.name(figure)));
                self.roll(dice_of(roll), say!(log_tech_roll, total = total(roll), difficulty, passed));
            }
            Event::Hatched { dice: ref faces, sides, placed, .. } => {
                let heading = if view.nests.len() == 1 { say!(log_only_nest_hatches) } else { say!(log_nest_hatches) };
                self.head(PURPLE, heading);
                self.roll(dice(faces, sides), say!(log_hatch_roll, placed));
            }
            Event::Spawned { ref roll, placed, .. } => {
                self.head(PURPLE, say!(log_brood));
                self.roll(dice_of(roll), say!(log_brood_roll, placed));
            }
            Event::NestPlaced { .. } => self.head(PURPLE, say!(log_nest_grows)),
            Event::Breach(breach) => {
                let is_spreading = breach.round > view.progress.round;
                self.head(FROST, if is_spreading { say!(log_breach_spreads) } else { say!(log_breach) });
                self.line(say!(log_breach_rounds, sealed = breach.round, airless = breach.round + 1));
            }
            Event::Pushed { figure, .. } if view.figure(figure).is_some_and(|one| view.door_at(one.at).is_none()) => {
                self.line(say!(log_thrown_back, name = self.name(figure)));
            }
            Event::Pushed { figure, .. } => self.deed(figure, say!(log_pushed_from_doorway, name = self.name(figure))),
            Event::Suit { state: SuitState::Damaged, .. } => self.line(say!(log_suit_torn)),
            Event::Suit { figure, .. } => self.deed(figure, say!(log_suit_sealed, name = self.name(figure))),
            _ => {}
        }
    }

    fn record_door_worked(&mut self, figure: FigureId, state: DoorState) {
        let name = self.name(figure);
        let heading = if state == DoorState::Broken {
            say!(log_breaks_door, name)
        } else if state.is_shut() {
            say!(log_closes_door, name)
        } else {
            say!(log_opens_door, name)
        };
        self.deed(figure, heading);
    }

    fn record_door_by_itself(&mut self, state: DoorState) {
        match state {
            DoorState::Welded => self.head(FROST, say!(log_door_welded)),
            DoorState::Locked => self.head(FROST, say!(log_door_locks)),
            DoorState::Closed => self.head(FROST, say!(log_door_closes)),
            DoorState::Open | DoorState::Broken => self.head(FROST, say!(log_door_opens)),
            DoorState::Sealed => {
                if self.run != Some(Run::DoorsSealing) {
                    self.head(FROST, say!(log_doors_seal));
                    self.run = Some(Run::DoorsSealing);
                }
            }
        }
    }
}
