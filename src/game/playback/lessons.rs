//! Following a level's lessons as the player carries them out.

use super::Stage;
use crate::battle::{Event, SuitState, View};
use crate::content::{Deed, DoorState, Lesson};

fn is_carried_out(lesson: &Lesson, view: &View, event: &Event) -> bool {
    let is_own = |id| view.figure(id).is_some_and(|figure| figure.side == view.side);
    let (deed, is_by_the_player) = match *event {
        Event::Activated { side, .. } => (Deed::Activate, side == view.side),
        Event::Ended { side } => (Deed::End, side == view.side),
        Event::Moved { figure, to, .. } => (Deed::Move, is_own(figure) && lesson.at.is_none_or(|at| at == to)),
        Event::Door { figure: Some(figure), state: DoorState::Open | DoorState::Broken, .. } => {
            (Deed::Open, is_own(figure))
        }
        Event::Shot { figure, .. } => (Deed::Shoot, is_own(figure)),
        Event::Fell { figure, .. } => (Deed::Kill, !is_own(figure)),
        Event::Watch { figure, .. } => (Deed::Watch, is_own(figure)),
        Event::Stance { figure, down: true } => (Deed::KeepDown, is_own(figure)),
        Event::Throw { figure, .. } | Event::Flame { figure, .. } => (Deed::Blast, is_own(figure)),
        Event::Suit { figure, state: SuitState::Worn } => (Deed::WearSuit, is_own(figure)),
        Event::Revealed { .. } => (Deed::Reveal, true),
        Event::Breach(_) => (Deed::Breach, true),
        _ => return false,
    };
    lesson.until == Some(deed) && is_by_the_player
}

impl Stage {
    /// The lesson that is to be done next, and its number.
    pub fn lesson(&self) -> Option<(usize, &Lesson)> {
        Some((self.learnt + 1, self.view.level.lessons.get(self.learnt)?))
    }

    /// A player who does the next lesson first has got past this one too, so nobody is left stuck behind one.
    pub(super) fn learn(&mut self, event: &Event) {
        let mut coming = self.view.level.lessons.iter().skip(self.learnt).take(2);
        self.learnt +=
            coming.position(|lesson| is_carried_out(lesson, &self.view, event)).map_or(0, |skipped| skipped + 1);
    }
}
