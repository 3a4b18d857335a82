//! What an event means to the player who sees it.

use crate::battle::{Event, View};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Significance {
    /// It tells something new, so the order behind it cannot be taken back.
    pub is_news: bool,
    /// The rest of a run of orders is dropped.
    pub is_surprise: bool,
    /// A team that is holding until contact stops.
    pub is_contact: bool,
}

impl Significance {
    /// `view` is of the side that sees it, from before its order.
    #[expect(clippy::too_many_lines, reason = "a new event must be placed here")]
    pub fn of(event: &Event, view: &View) -> Self {
        let nothing = Self::default();
        match *event {
            Event::Revealed { .. } | Event::Breach(_) => Self { is_news: true, is_surprise: true, is_contact: true },
            Event::Message { .. }
            | Event::ObjectiveRevealed { .. }
            | Event::Countdown(_)
            | Event::AlarmRaised { .. } => Self { is_news: true, is_contact: true, ..nothing },
            Event::CounterTaken { .. }
            | Event::CounterDropped { figure: None, .. }
            | Event::Arrived { .. }
            | Event::BlipArrived { .. }
            | Event::Door { figure: None, .. }
            | Event::ConsoleUsed { .. }
            | Event::CountdownOver { .. }
            | Event::Blast { .. }
            | Event::Gas { .. }
            | Event::NestPlaced { .. } => Self { is_news: true, ..nothing },
            Event::Halted { .. } => Self { is_surprise: true, ..nothing },
            Event::WoundRoll { target, .. } => {
                let is_own = view.figure(target).is_some_and(|hit| hit.side == view.side);
                Self { is_surprise: is_own, is_contact: true, ..nothing }
            }
            Event::Shot { .. } | Event::Fight { .. } | Event::DoorStruck { success: true, .. } => {
                Self { is_contact: true, ..nothing }
            }
            // An order that rolls a die cannot be taken back either, whatever its events.
            Event::Round { .. }
            | Event::Initiative { .. }
            | Event::Activated { .. }
            | Event::Ended { .. }
            | Event::Moved { .. }
            | Event::Pushed { .. }
            | Event::Stance { .. }
            | Event::Watch { .. }
            | Event::Door { figure: Some(_), .. }
            | Event::DoorStruck { success: false, .. }
            | Event::TechTest { .. }
            | Event::Fell { .. }
            | Event::Plight { .. }
            | Event::PatchedUp { .. }
            | Event::Swapped { .. }
            | Event::Alarm(_)
            | Event::Routed
            | Event::ClearRun { .. }
            | Event::Nerve { .. }
            | Event::Throw { .. }
            | Event::Scatter { .. }
            | Event::Flame { .. }
            | Event::Dud { .. }
            | Event::NestRoll { .. }
            | Event::Hatched { .. }
            | Event::Spawned { .. }
            | Event::Burst { .. }
            | Event::Healed { .. }
            | Event::Slowed { .. }
            | Event::ReserveRoll { .. }
            | Event::HullRoll { .. }
            | Event::Suit { .. }
            | Event::BreathingGear { .. }
            | Event::CounterDropped { figure: Some(_), .. }
            | Event::WeaponTaken { .. }
            | Event::WeaponDropped { .. }
            | Event::Gave { .. }
            | Event::Banked { .. }
            | Event::Scored { .. }
            | Event::Left { .. }
            | Event::Rescue { .. }
            | Event::Objective { .. }
            | Event::FateBurnt { .. }
            | Event::WoundPassed { .. }
            | Event::OpenedFire { .. }
            | Event::Gathered { .. }
            | Event::Wave { .. }
            | Event::Conceded { .. }
            | Event::Over(_)
            | Event::Turn { .. }
            | Event::Paid { .. }
            | Event::Panicked { .. }
            | Event::Entered { .. }
            | Event::Reserved { .. } => nothing,
        }
    }
}
