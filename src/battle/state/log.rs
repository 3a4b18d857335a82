//! Events, and who is told of each.

use bevy_ecs::prelude::*;

use super::Figure;
use crate::battle::{Event, LoggedEvent};
use crate::content::{FigureId, Side};

/// What has happened since the last order was given.
#[derive(Resource, Default)]
pub struct Log(pub Vec<LoggedEvent>);

impl Log {
    pub fn tell(&mut self, event: Event) {
        self.0.push(LoggedEvent { public: Some(event), private: None });
    }

    /// Tells `side` one thing, and everyone else another or nothing.
    pub fn confide(&mut self, side: Side, event: Event, public: Option<Event>) {
        self.0.push(LoggedEvent { public, private: Some((side, event)) });
    }

    /// Tells what a figure did, under its blip's id to those who have not seen it.
    pub fn tell_of(&mut self, figure: &Figure, event: impl Fn(FigureId) -> Event) {
        match figure.alias {
            Some(alias) => self.confide(figure.side, event(figure.id), Some(event(alias))),
            None => self.tell(event(figure.id)),
        }
    }

    /// Tells something that a blip keeps to its own side.
    pub fn tell_unless_blip(&mut self, figure: &Figure, event: Event) {
        if figure.blip { self.confide(figure.side, event, None) } else { self.tell(event) }
    }

    pub fn tell_arrival(&mut self, figure: &Figure) {
        let arrived = Event::Arrived { figure: figure.id, profile: Box::new(figure.clone()) };
        match figure.alias {
            Some(blip) => self.confide(figure.side, arrived, Some(Event::BlipArrived { blip, at: figure.at })),
            None => self.tell(arrived),
        }
    }
}
