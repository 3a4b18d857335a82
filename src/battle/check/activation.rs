//! Who an `activate` order wakes.

use crate::battle::steps::{Activating, Step};
use crate::battle::{Figure, Refusal, Turn, View, squad_cap};
use crate::board::{SectionId, Square};
use crate::content::SquadId;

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
