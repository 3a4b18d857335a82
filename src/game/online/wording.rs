//! The words for seats, clocks and a server's refusals.

use std::time::Duration;

use crate::content::Side;
use crate::online::{Gathering, Person, SeatId, Trouble, VERSION};

pub fn role(gathering: &Gathering, person: &Person) -> String {
    let side = person.seat.side;
    let seats = || gathering.people.iter().map(|other| other.seat);
    if seats().any(|other| other.side == side && other.partner > 0) {
        return say!(online_partner, number = person.seat.partner + 1);
    }
    person.side_name.clone().unwrap_or_else(|| match side {
        Side::Defender => say!(online_defender),
        Side::Team1 if seats().all(|other| other.side == side || !other.side.is_team()) => say!(side_salvagers),
        Side::Team1 => say!(side_team1),
        Side::Team2 => say!(side_team2),
        Side::Team3 => say!(side_team3),
        Side::Team4 => say!(side_team4),
    })
}

/// One who has given no name goes by its seat.
pub fn person_name(gathering: &Gathering, seat: SeatId) -> String {
    match gathering.person(seat) {
        Some(person) if person.name.is_empty() => role(gathering, person),
        Some(person) => person.name.clone(),
        None => String::new(),
    }
}

pub fn clock_name(seconds: Option<u32>) -> String {
    match seconds {
        None => say!(online_no_clock),
        Some(seconds) if seconds % 86_400 == 0 => say!(online_days, count = seconds / 86_400),
        Some(seconds) if seconds % 3600 == 0 => say!(online_hours, count = seconds / 3600),
        Some(seconds) if seconds % 60 == 0 => say!(online_minutes, count = seconds / 60),
        Some(seconds) => say!(online_seconds, count = seconds),
    }
}

pub fn time_left(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => say!(online_hours, count = seconds / 3600),
    }
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::OtherVersion(theirs) => say!(online_other_version, theirs, ours = VERSION),
        Trouble::NoSuchGame => say!(online_no_such_game),
        Trouble::WrongLink => say!(online_wrong_link),
        Trouble::SeatTaken => say!(online_seat_taken),
        Trouble::Replaced => say!(online_replaced),
        Trouble::Unreadable(cause) => say!(online_unreadable, cause),
        Trouble::TooLarge(bytes) => say!(online_too_large, kilobytes = bytes / 1024),
        Trouble::BadPlan(cause) => say!(online_bad_plan, cause),
        Trouble::TooFast => say!(online_too_fast),
        Trouble::TooManyGames => say!(online_too_many_games),
        Trouble::TooManyConnections => say!(online_too_many_connections),
        Trouble::Fault => say!(online_fault),
        Trouble::Unreachable(_) => say!(online_unreachable),
    }
}
