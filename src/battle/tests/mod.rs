//! The rules on small boards, a file to a mechanic, and the properties that hold in whole battles.

mod abilities;
mod air;
mod alarm;
mod area;
mod belongings;
mod blips;
mod concession;
mod conclusion;
mod contests;
mod credit;
mod doors;
mod fallen;
mod fate;
mod forces;
mod knacks;
mod last_stand;
mod movement;
mod nests;
mod objectives;
pub mod orders;
mod placing;
mod previews;
pub mod properties;
mod rounds;
mod script;
mod scripted;
mod shooting;
mod suits;
pub mod table;
mod victory;
mod watch;
mod wounds;
mod wrecks;

use super::*;
use crate::board::Square;
use crate::content::DoorState;
use crate::content::Side::{self, Defender, Team1, Team2};
use orders::*;
use table::{Table, level};

/// How many of the events match a pattern.
macro_rules! count {
    ($events:expr, $pattern:pat $(if $guard:expr)?) => {
        $events.iter().filter(|event| matches!(event, $pattern $(if $guard)?)).count()
    };
}

/// Something from each event that matches a pattern.
macro_rules! each {
    ($events:expr, $pattern:pat => $value:expr) => {
        $events
            .iter()
            .filter_map(|event| if let $pattern = event.clone() { Some($value) } else { None })
            .collect::<Vec<_>>()
    };
}

pub(crate) use {count, each};
