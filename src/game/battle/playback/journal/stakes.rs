//! The log's words for Fate, and for a campaign's battles.

use super::{Journal, pick};
use crate::battle::{Choice, Event, View};
use crate::game::ui::{GREEN, PURPLE, RED};
use crate::game::words::{count, side_name};

impl Journal {
    pub(super) fn record_stakes(&mut self, view: &View, event: &Event) {
        let name = |side| side_name(&view.level, side);
        match *event {
            Event::FateBurnt { figure, choice, ref profile, .. } => {
                let burn = match choice {
                    Choice::PassHit { to } => format!("passes the hit to {}", self.name(to)),
                    Choice::PassWound { to } => format!("passes the wound to {}", self.name(to)),
                    Choice::CheatDeath => "stays up on 1 wound".into(),
                    _ => "rolls again".into(),
                };
                self.head(PURPLE, format!("{} burns {}", profile.name, count(choice.price() as usize, "Fate Point")));
                self.line(
                    Vec::new(),
                    format!("{} {burn}; {} left", self.name(figure), profile.fate_points.unwrap_or(0)),
                );
            }
            Event::WoundPassed { target, wounds_left } => {
                self.line(
                    Vec::new(),
                    format!("{} is {}", self.name(target), pick(wounds_left > 0, "wounded", "killed")),
                );
            }
            Event::OpenedFire { side, victim } => {
                self.head(RED, format!("{} open fire on {}!", name(side), name(victim)))
            }
            Event::Gathered { side, points, .. } => self.head(GREEN, format!("{} gather {points} more", name(side))),
            Event::Conceded { side } => {
                self.head(RED, format!("{} {}", name(side), pick(view.rules.crews_last, "withdrew", "conceded")))
            }
            Event::Wave { size, due } => self.head(RED, format!("A wave of {size}, with {due} to come")),

            _ => {}
        }
    }
}
