//! Events as they are recorded: cut down for each side at the moment that they happen.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Event;
use crate::content::Side;

/// How much of an event is one side's secret.
pub enum Secrecy {
    None,
    /// The other sides are told nothing.
    Whole(Side),
    /// They are told this instead.
    Disguised(Side, Event),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedEvent {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    public: Option<Event>,
    /// What one side knows instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    private: Option<(Side, Event)>,
}

impl LoggedEvent {
    pub fn new(event: Event, secrecy: Secrecy) -> Self {
        match secrecy {
            Secrecy::None => Self { public: Some(event), private: None },
            Secrecy::Whole(side) => Self { public: None, private: Some((side, event)) },
            Secrecy::Disguised(side, public) => Self { public: Some(public), private: Some((side, event)) },
        }
    }

    /// What every side knows of it.
    pub fn public(&self) -> Option<&Event> {
        self.public.as_ref()
    }

    pub fn seen_by(&self, side: Side) -> Option<&Event> {
        match &self.private {
            Some((owner, event)) if *owner == side => Some(event),
            _ => self.public.as_ref(),
        }
    }

    pub(super) fn versions(&self) -> impl Iterator<Item = &Event> {
        self.public.iter().chain(self.private.iter().map(|(_, event)| event))
    }
}

#[derive(Resource, Default)]
pub(super) struct Log {
    /// Since the last order was given.
    pub events: Vec<LoggedEvent>,
    /// Nothing that bears on victory has happened since the judge last looked.
    pub is_judged: bool,
}
