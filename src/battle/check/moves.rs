//! Moves and door work.

use super::Action;
use crate::battle::steps::{DoorChange, Step, Walk};
use crate::battle::{Door, Figure, Refusal, View, cost, door_work, is_fixed, path_to};
use crate::board::Square;
use crate::content::{DoorState, KindTrait};

impl View {
    /// The way that a `move` without a path takes, whatever AP it needs.
    pub fn path(&self, figure: &Figure, to: Square) -> Result<Vec<Square>, Refusal> {
        self.check_destination(figure, to)?;
        if figure.at.is_beside(to) {
            return Ok(vec![to]);
        }
        path_to(&self.level, &self.occupancy, figure, &[to]).ok_or(Refusal::NoPath)
    }

    fn check_destination(&self, figure: &Figure, to: Square) -> Result<(), Refusal> {
        if is_fixed(&self.level, figure) {
            Err(Refusal::Immobile)
        } else if !self.occupancy.is_open(to) {
            Err(Refusal::Blocked)
        } else if self.occupancy.is_occupied(to) {
            Err(Refusal::Occupied)
        } else if self.occupancy.is_tunnel(to) && self.kind(figure).is(KindTrait::Large) {
            Err(Refusal::TooLarge)
        } else {
            Ok(())
        }
    }

    pub(super) fn walk(&self, figure: &Figure, to: Square, given: Option<&[Square]>) -> Result<Action, Refusal> {
        let path = match given {
            None => self.path(figure, to)?,
            Some(given) => self.check_path(figure, to, given)?.to_vec(),
        };
        let ap = cost::step(figure) * path.len() as i32;
        Ok(Action { ap, step: Step::Walk(Walk { figure: figure.id, path, halted: false }) })
    }

    /// The squares that a given path enters. It may begin with the figure's own.
    fn check_path<'p>(&self, figure: &Figure, to: Square, given: &'p [Square]) -> Result<&'p [Square], Refusal> {
        self.check_destination(figure, to)?;
        let path = given.strip_prefix(&[figure.at]).unwrap_or(given);
        let is_large = self.kind(figure).is(KindTrait::Large);
        let mut from = figure.at;
        for &at in path {
            let can_enter = at == figure.at || self.occupancy.can_pass(figure.side, is_large, at);
            if !from.is_beside(at) || !can_enter {
                return Err(Refusal::BadPath);
            }
            from = at;
        }
        if path.last() == Some(&to) { Ok(path) } else { Err(Refusal::BadPath) }
    }

    fn door_beside(&self, figure: &Figure, at: Square) -> Result<&Door, Refusal> {
        let door = self.door_at(at).ok_or(Refusal::NoDoor)?;
        let squares = self.deck().door_squares(door.id);
        let in_reach = squares.iter().any(|&square| square == figure.at || square.is_beside(figure.at));
        if in_reach { Ok(door) } else { Err(Refusal::NotAdjacent) }
    }

    pub(super) fn work_door(&self, figure: &Figure, at: Square, state: DoorState) -> Result<Action, Refusal> {
        let door = self.door_beside(figure, at)?;
        if door.state.is_shut() == state.is_shut() {
            return Err(if state.is_shut() { Refusal::DoorShut } else { Refusal::DoorOpen });
        }
        let work = door_work(&self.level, self.rules, figure, door.state)?;
        if self.deck().door_squares(door.id).iter().any(|&square| self.occupancy.is_occupied(square)) {
            return Err(Refusal::DoorOccupied);
        }
        let mut step = Step::WorkDoor(DoorChange { figure: figure.id, door: door.id, state });
        if let Some(difficulty) = work.test {
            step = step.after_tech_test(figure.id, difficulty);
        }
        Ok(Action { ap: work.ap, step })
    }

    pub(super) fn break_door(&self, figure: &Figure, at: Square) -> Result<Action, Refusal> {
        let door = self.door_beside(figure, at)?;
        if !door.state.is_shut() {
            return Err(Refusal::DoorOpen);
        }
        Ok(Action { ap: cost::BREAK_DOOR, step: Step::StrikeDoor { figure: figure.id, door: door.id } })
    }
}
