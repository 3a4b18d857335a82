//! The log's words for doors, nests and air.

use super::{Journal, faces, pick, total};
use crate::battle::{DOOR_TOUGHNESS, Event, SuitState, View};
use crate::content::DoorState;
use crate::game::ui::{FROST, GREEN, PURPLE, RED};
use crate::game::words::count;

impl Journal {
    pub(super) fn record_ship(&mut self, view: &View, event: &Event) {
        match *event {
            Event::Door { figure: Some(figure), state, .. } => {
                self.deed(
                    figure,
                    if state == DoorState::Broken {
                        "breaks a door down"
                    } else {
                        pick(state.is_shut(), "closes a door", "opens a door")
                    },
                );
            }
            Event::Door { figure: None, state: DoorState::Welded, .. } => self.head(FROST, "A door is welded"),
            Event::Door { figure: None, state: DoorState::Locked, .. } => self.head(FROST, "A door locks"),
            Event::ConsoleUsed { figure, at } => self.deed(
                figure,
                &format!("uses: {}", view.console_at(at).map_or("console", |console| console.name.as_str())),
            ),
            Event::Countdown(countdown) => {
                self.head(RED, format!("{}: {}", countdown.name, count(countdown.rounds as usize, "round")))
            }
            Event::CountdownOver { countdown, stopped: true } => {
                self.head(GREEN, format!("{}: stopped", countdown.name))
            }
            Event::CountdownOver { countdown, .. } => self.head(RED, format!("{}: now", countdown.name)),
            Event::Door { figure: None, state: DoorState::Sealed, .. } => _ = self.head_once(FROST, "The doors seal"),
            Event::Door { figure: None, state, .. } => {
                self.head(FROST, pick(state.is_shut(), "A door closes", "A door opens"))
            }
            Event::DoorStruck { figure, ref roll, success, .. } => {
                self.deed(figure, "batters a door");
                if let Some(roll) = roll {
                    self.line(
                        faces(roll),
                        format!("{} against {DOOR_TOUGHNESS}: {}", roll.total, pick(success, "it buckles", "it holds")),
                    );
                }
            }
            Event::TechTest { figure, ref roll, difficulty, passed } => {
                self.deed(figure, "takes a tech test");
                self.line(
                    faces(roll),
                    format!("{} against {difficulty}: {}", total(roll), pick(passed, "passed", "failed")),
                );
            }
            Event::Hatched { ref dice, sides, placed, .. } => {
                self.head(PURPLE, pick(view.nests.len() == 1, "The nest hatches", "A nest hatches"));
                self.line(
                    dice.iter().map(|&face| (face, sides)).collect(),
                    format!("{} {}", count(placed, "hatchling"), pick(placed == 1, "crawls out", "crawl out")),
                );
            }
            Event::NestPlaced { .. } => self.head(PURPLE, "A nest grows"),
            Event::Breach(breach) => {
                self.head(FROST, pick(breach.round > view.progress.round, "The breach spreads", "Hull breach!"));
                self.line(
                    Vec::new(),
                    format!("doors seal after round {}; no air after round {}", breach.round, breach.round + 1),
                );
            }
            Event::Pushed { figure, .. } if view.figure(figure).is_some_and(|one| view.door_at(one.at).is_none()) => {
                self.line(Vec::new(), format!("{} is thrown back", self.name(figure)))
            }
            Event::Pushed { figure, .. } => self.deed(figure, "is pushed from the doorway"),
            Event::Suit { state: SuitState::Damaged, .. } => self.line(Vec::new(), "one short: the spacesuit is torn"),
            Event::Suit { figure, .. } => self.deed(figure, "is sealed in a spacesuit"),
            _ => {}
        }
    }
}
