//! Patching up the fallen, and carrying them.

use super::Action;
use crate::battle::steps::Step;
use crate::battle::{Event, Figure, Plight, Refusal, View, cost, is_fixed, place_to_stand};
use crate::content::{FigureId, KindTrait};

impl View {
    /// One who lies on the figure's square, or beside it.
    fn lying_in_reach(&self, figure: &Figure, id: FigureId) -> Result<&Figure, Refusal> {
        let fallen = self.lying().find(|fallen| fallen.id == id).ok_or(Refusal::NotFallen)?;
        if fallen.at.steps_to(figure.at) <= 1 { Ok(fallen) } else { Err(Refusal::NotAdjacent) }
    }

    pub(super) fn patch_up(&self, figure: &Figure, target: FigureId) -> Result<Action, Refusal> {
        let fallen = self.lying_in_reach(figure, target)?;
        let kind = self.kind(figure);
        if fallen.side != figure.side {
            Err(Refusal::NotAFriend)
        } else if kind.is(KindTrait::Creature) {
            Err(Refusal::NoTechTests)
        } else if fallen.patched {
            Err(Refusal::PastPatching)
        } else if place_to_stand(&self.occupancy, fallen, figure.at).is_none() {
            Err(Refusal::NoRoomToStand)
        } else {
            Ok(Action { ap: cost::patch_up(kind), step: Step::PatchUp { figure: figure.id, target } })
        }
    }

    /// Friends carry their own. The defender's creatures drag anyone.
    pub(super) fn carry(&self, figure: &Figure, target: FigureId) -> Result<Action, Refusal> {
        let fallen = self.lying_in_reach(figure, target)?;
        let is_predator = !figure.side.is_team() && self.kind(figure).is(KindTrait::Creature);
        if fallen.side != figure.side && !is_predator {
            Err(Refusal::NotAFriend)
        } else if is_fixed(&self.level, figure) {
            Err(Refusal::Immobile)
        } else if figure.carrying.is_some() {
            Err(Refusal::HandsFull)
        } else {
            let plight = Plight::Carried { by: figure.id };
            Ok(Action::telling(cost::CARRY, vec![Event::Plight { figure: target, plight }]))
        }
    }

    pub(super) fn put_down(bearer: &Figure) -> Result<Action, Refusal> {
        let figure = bearer.carrying.ok_or(Refusal::NotCarrying)?;
        Ok(Action::telling(0, vec![Event::Plight { figure, plight: Plight::Lying }]))
    }
}
