//! Who an `activate` order wakes, and how a team lines up before its first.

use crate::battle::steps::{Activating, Step};
use crate::battle::{Event, Figure, Prompt, Refusal, Turn, View, is_fixed, squad_cap};
use crate::board::{SectionId, Square};
use crate::content::{FigureId, SquadId};

/// A side's figures that have yet to act, each with every room that it is in or at the door of.
pub struct ReadyByRoom<'a>(Vec<(SectionId, &'a Figure)>);

impl<'a> ReadyByRoom<'a> {
    fn in_room(&self, wanted: SectionId) -> Vec<&'a Figure> {
        let from_there = &self.0[self.0.partition_point(|&(room, _)| room < wanted)..];
        from_there.iter().take_while(|&&(room, _)| room == wanted).map(|&(_, figure)| figure).collect()
    }
}

impl View {
    pub(super) fn activation(&self, squad: Option<SquadId>, room: Option<Square>) -> Result<Step, Refusal> {
        let members = match (squad, room) {
            (Some(squad), None) => self.squad_members(squad)?,
            (None, Some(room)) => self.roomful(room)?,
            _ => return Err(Refusal::BadRequest),
        };
        let figures = members.iter().map(|figure| figure.id).collect();
        Ok(Step::Activate(Activating { side: self.side, squad, figures }))
    }

    /// Whether this is a team that has yet to make its first activation.
    pub fn is_lining_up(&self) -> bool {
        let mut own = self.figures.iter().chain(&self.fallen).filter(|figure| figure.side == self.side);
        self.side.is_team()
            && self.progress.round == 1
            && self.prompt == Some(Prompt::Activate)
            && own.all(|figure| figure.turn == Turn::Ready)
    }

    pub(super) fn swap(&self, figure: FigureId, target: FigureId) -> Result<Step, Refusal> {
        let one = self.figure(figure).ok_or(Refusal::UnknownFigure)?;
        let other = self.figure(target).ok_or(Refusal::UnknownFigure)?;
        let room = self.deck().section_at(one.at);
        let is_in_line = |who: &Figure| self.deck().section_at(who.at) == room && !self.occupancy.is_tunnel(who.at);
        if one.side != self.side || other.side != self.side || figure == target {
            Err(Refusal::NotAFriend)
        } else if is_fixed(&self.level, one) || is_fixed(&self.level, other) {
            Err(Refusal::Immobile)
        } else if room.is_some() && is_in_line(one) && is_in_line(other) && self.is_lining_up() {
            Ok(Step::Tell(vec![Event::Swapped { figure, target }]))
        } else {
            Err(Refusal::CannotSwap)
        }
    }

    fn squad_members(&self, squad: SquadId) -> Result<Vec<&Figure>, Refusal> {
        let mut members: Vec<_> = self.own().filter(|figure| figure.squad == squad).collect();
        if members.is_empty() {
            return Err(Refusal::UnknownSquad);
        }
        members.retain(|figure| figure.turn == Turn::Ready);
        if members.is_empty() { Err(Refusal::AlreadyActed) } else { Ok(members) }
    }

    /// The defenders in a room or its doorways that have not yet acted, nearest to `at` first, up to the cap on a squad.
    pub fn roomful(&self, at: Square) -> Result<Vec<&Figure>, Refusal> {
        self.roomful_of(&self.ready_by_room(), at)
    }

    pub fn ready_by_room(&self) -> ReadyByRoom<'_> {
        let mut ready = Vec::with_capacity(self.figures.len());
        for figure in self.own().filter(|figure| figure.turn == Turn::Ready) {
            ready.extend(self.deck().sections_touching(figure.at).iter().map(|&room| (room, figure)));
        }
        ready.sort_by_key(|&(room, _)| room);
        ReadyByRoom(ready)
    }

    /// As `roomful`, for one who asks about many rooms.
    pub fn roomful_of<'a>(&self, ready: &ReadyByRoom<'a>, at: Square) -> Result<Vec<&'a Figure>, Refusal> {
        if self.side.is_team() {
            return Err(Refusal::RoomsAreForDefenders);
        }
        // A doorway names the fuller of its rooms.
        let rooms = self.deck().sections_touching(at).iter().map(|&room| ready.in_room(room));
        let mut members = rooms.max_by_key(Vec::len).unwrap_or_default();
        if members.is_empty() {
            return Err(Refusal::NobodyInRoom);
        }
        members.sort_by_key(|figure| figure.at.distance(at));
        let mut points = 0;
        let within_cap = members.iter().take_while(|figure| {
            points += figure.points;
            points <= squad_cap(&self.level)
        });
        // A figure that is dearer than the cap acts alone.
        let count = within_cap.count().max(1);
        members.truncate(count);
        Ok(members)
    }
}
