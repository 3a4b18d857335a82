//! Who an `activate` order wakes.

use crate::battle::steps::{Activating, Step};
use crate::battle::{Figure, Refusal, Turn, View, squad_cap};
use crate::board::Square;
use crate::content::SquadId;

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
        if self.side.is_team() {
            return Err(Refusal::RoomsAreForDefenders);
        }
        let ready_in = |section| -> Vec<_> {
            self.own().filter(|figure| figure.turn == Turn::Ready && self.deck().touches(figure.at, section)).collect()
        };
        // A doorway names the fuller of its rooms.
        let rooms = self.deck().sections_touching(at).iter().copied().map(ready_in);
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
