//! Who is at a meeting, as everyone may know it.

use std::ops::Add;

use super::Meeting;
use super::member::Member;
use crate::online::{Gathering, Glance, Lobby, Person, Stage, Subject};

/// Who is connected, at one server or at several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attendance {
    /// A bit for each member, by its place.
    pub members: i64,
    pub watchers: i64,
}

impl Add for Attendance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { members: self.members | other.members, watchers: self.watchers + other.watchers }
    }
}

impl Meeting {
    /// At this server.
    pub fn attendance(&self) -> Attendance {
        let of = |member: Option<usize>| match member {
            Some(place) => Attendance { members: 1 << place, watchers: 0 },
            None => Attendance { members: 0, watchers: 1 },
        };
        self.guests.values().map(|guest| of(guest.member)).fold(Attendance::default(), Add::add)
    }

    pub(super) fn gathering(&self, own: Option<usize>, attendance: Attendance) -> Gathering {
        let plan = &self.state.plan;
        let stage = self.stage();
        let person = |(place, member): (usize, &Member)| Person {
            seat: member.seat,
            side_name: plan.side_name(member.seat.side),
            name: member.name.clone(),
            has_come: member.key.is_some(),
            is_connected: attendance.members & (1 << place) != 0,
            is_ready: member.is_ready,
            is_awaited: member.asked.is_some(),
            is_away: stage == Stage::Playing && member.is_absent(),
            deadline: member.deadline(plan.clock),
        };
        Gathering {
            title: plan.title().into(),
            stage,
            battles: self.state.battles,
            people: self.state.members.iter().enumerate().map(person).collect(),
            own: own.map(|own| self.state.members[own].seat),
            watchers: attendance.watchers as usize,
            clock: plan.clock,
        }
    }

    pub fn glance(&self, own: Option<usize>, attendance: Attendance, now: u64) -> Glance {
        Glance { gathering: self.gathering(own, attendance), is_overdue: self.deadline().is_some_and(|due| due <= now) }
    }

    /// The first of those who share a team buys it.
    pub(super) fn may_buy(&self, member: &Member) -> bool {
        let Subject::Battle { level, .. } = &self.state.plan.subject else { return false };
        let side = member.seat.side;
        let is_for_sale = side.is_team() || (!level.defenders.is_empty() && level.defender_ratio > 0.0);
        is_for_sale && !level.is_fixed(side) && member.seat.partner == 0
    }

    pub(super) fn lobby(&self, own: Option<usize>) -> Option<Lobby> {
        let Subject::Battle { level, best_of, .. } = &self.state.plan.subject else { return None };
        let member = own.map(|own| &self.state.members[own]);
        Some(Lobby {
            level: level.public(),
            best_of: *best_of,
            may_buy: member.is_some_and(|member| self.may_buy(member)),
            team: member.and_then(|member| member.team.clone()),
        })
    }
}
