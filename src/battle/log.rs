//! Events as they are recorded: cut down for each side at the moment that they happen.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Event, Figure};
use crate::content::{FigureId, Side};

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

impl Event {
    /// The one place where secrets are cut from events. `figure` finds a figure as it was just before.
    #[expect(clippy::too_many_lines, reason = "one flat match over every event")]
    pub(super) fn secrecy<'a>(&self, figure: impl Fn(FigureId) -> &'a Figure) -> Secrecy {
        let as_blip = |id, disguised: &dyn Fn(FigureId) -> Self| {
            let actor = figure(id);
            match actor.alias {
                Some(alias) => Secrecy::Disguised(actor.side, disguised(alias)),
                None => Secrecy::None,
            }
        };
        let secret_if = |is_secret: bool, side| if is_secret { Secrecy::Whole(side) } else { Secrecy::None };
        let is_unseen_reserve = |one: &Figure| !one.is_aboard() && !one.side.is_team();
        match *self {
            Self::Moved { figure: id, from, to } => as_blip(id, &|figure| Self::Moved { figure, from, to }),
            Self::Halted { figure: id } => as_blip(id, &|figure| Self::Halted { figure }),
            Self::Pushed { figure: id, to } => as_blip(id, &|figure| Self::Pushed { figure, to }),
            Self::Door { figure: Some(id), at, state } => {
                as_blip(id, &|blip| Self::Door { figure: Some(blip), at, state })
            }
            // The dice would tell what a blip is.
            Self::DoorStruck { figure: id, at, success, .. } => {
                as_blip(id, &|figure| Self::DoorStruck { figure, at, roll: None, success })
            }
            Self::Left { figure: id } if is_unseen_reserve(figure(id)) => Secrecy::Whole(Side::Defender),
            Self::Left { figure: id } => as_blip(id, &|figure| Self::Left { figure }),
            Self::Watch { figure: id, .. }
            | Self::Healed { figure: id, .. }
            | Self::TechTest { figure: id, .. }
            | Self::Paid { figure: id, .. } => secret_if(figure(id).blip, figure(id).side),
            Self::FateBurnt { ref profile, .. } => secret_if(is_unseen_reserve(profile), profile.side),
            Self::Reserved { ref profile } => Secrecy::Whole(profile.side),
            Self::Arrived { ref profile, .. } => match profile.alias {
                Some(blip) => Secrecy::Disguised(profile.side, Self::BlipArrived { blip, at: profile.at }),
                None => Secrecy::None,
            },
            Self::Activated { side, squad, ref figures } if figures.iter().any(|&id| figure(id).blip) => {
                let figures: Vec<_> = figures.iter().copied().filter(|&id| !figure(id).blip).collect();
                let squad = if figures.is_empty() { None } else { squad };
                Secrecy::Disguised(side, Self::Activated { side, squad, figures })
            }
            // None of these is ever about a blip.
            Self::Round { .. }
            | Self::Initiative { .. }
            | Self::Activated { .. }
            | Self::Ended { .. }
            | Self::Stance { .. }
            | Self::Door { figure: None, .. }
            | Self::Shot { .. }
            | Self::Fight { .. }
            | Self::WoundRoll { .. }
            | Self::Fell { .. }
            | Self::Plight { .. }
            | Self::PatchedUp { .. }
            | Self::Swapped { .. }
            | Self::Alarm(_)
            | Self::AlarmRaised { .. }
            | Self::Routed
            | Self::ClearRun { .. }
            | Self::Nerve { .. }
            | Self::Throw { .. }
            | Self::Scatter { .. }
            | Self::Blast { .. }
            | Self::Flame { .. }
            | Self::Gas { .. }
            | Self::Dud { .. }
            | Self::NestPlaced { .. }
            | Self::NestRoll { .. }
            | Self::Hatched { .. }
            | Self::Spawned { .. }
            | Self::Burst { .. }
            | Self::Slowed { .. }
            | Self::ReserveRoll { .. }
            | Self::BlipArrived { .. }
            | Self::Revealed { .. }
            | Self::HullRoll { .. }
            | Self::Breach(_)
            | Self::Suit { .. }
            | Self::BreathingGear { .. }
            | Self::CounterTaken { .. }
            | Self::CounterDropped { .. }
            | Self::WeaponTaken { .. }
            | Self::WeaponDropped { .. }
            | Self::Gave { .. }
            | Self::Banked { .. }
            | Self::Scored { .. }
            | Self::Rescue { .. }
            | Self::Objective { .. }
            | Self::ObjectiveRevealed { .. }
            | Self::ConsoleUsed { .. }
            | Self::Countdown(_)
            | Self::CountdownOver { .. }
            | Self::Message { .. }
            | Self::WoundPassed { .. }
            | Self::OpenedFire { .. }
            | Self::Gathered { .. }
            | Self::Wave { .. }
            | Self::Conceded { .. }
            | Self::Over(_)
            | Self::Turn { .. }
            | Self::Panicked { .. }
            | Self::Entered { .. } => Secrecy::None,
        }
    }

    /// Whether it certainly leaves victory as it was, so that the judge need not look.
    pub(super) fn is_routine(&self) -> bool {
        (self.is_bookkeeping() && !matches!(self, Self::Reserved { .. }))
            || matches!(
                self,
                Self::Activated { .. }
                    | Self::Ended { .. }
                    | Self::Moved { .. }
                    | Self::Halted { .. }
                    | Self::Stance { .. }
                    | Self::Watch { .. }
                    | Self::Door { .. }
                    | Self::DoorStruck { .. }
                    | Self::TechTest { .. }
                    | Self::Fight { .. }
                    | Self::WoundRoll { .. }
                    | Self::Nerve { .. }
                    | Self::HullRoll { .. }
                    | Self::Revealed { .. }
            )
    }
}
