//! Following a level's lessons as the player carries them out.

use super::Playback;
use crate::battle::{Event, Plight, SuitState, View};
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
        Event::Suit { figure, state: SuitState::Worn, .. } => (Deed::WearSuit, is_own(figure)),
        Event::CounterTaken { figure, .. } => (Deed::PickUp, is_own(figure)),
        Event::PatchedUp { by, .. } => (Deed::PatchUp, is_own(by)),
        Event::Plight { plight: Plight::Carried { by }, .. } => (Deed::Carry, is_own(by)),
        Event::Revealed { .. } => (Deed::Reveal, true),
        Event::Breach(_) => (Deed::Breach, true),
        _ => return false,
    };
    lesson.until == Some(deed) && is_by_the_player
}

/// How far the player has got.
#[derive(Default)]
pub struct Lessons {
    /// How many have been carried out.
    learnt: usize,
    /// Whether the next has been on show while it was the player's move.
    is_shown: bool,
    /// Those that were carried out before they could be read. They are shown along with the next.
    pub unread: Vec<usize>,
}

impl Lessons {
    pub fn show(&mut self) {
        self.is_shown = true;
    }

    /// A player who does the next lesson first has got past this one too, so nobody is left stuck behind one.
    /// That does not go for what happens in every activation anyway, nor for a lesson that has yet to be shown, which would be ticked undone.
    pub(super) fn learn(&mut self, view: &View, event: &Event) {
        // So a battle that is loaded gets as far as it had.
        self.is_shown |= matches!(*event, Event::Activated { side, .. } if side == view.side);
        // Watch fire is not the player's doing, so it ends no lesson that has yet to be read.
        if !self.is_shown && matches!(event, Event::Shot { opportunity: true, .. }) {
            return;
        }
        let is_routine = matches!(event, Event::Activated { .. } | Event::Watch { .. } | Event::Ended { .. });
        let within_reach = if is_routine || !self.is_shown { 1 } else { 2 };
        let mut coming = view.level.lessons.iter().skip(self.learnt).take(within_reach);
        let Some(skipped) = coming.position(|lesson| is_carried_out(lesson, view, event)) else { return };
        for _ in 0..=skipped {
            self.pass();
        }
    }

    fn pass(&mut self) {
        if self.is_shown {
            self.unread.clear();
        } else {
            self.unread.push(self.learnt);
        }
        self.is_shown = false;
        self.learnt += 1;
    }

    /// Of the lesson that is to be done next, from 1.
    pub fn number(&self) -> usize {
        self.learnt + 1
    }
}

impl Playback {
    /// The one that is to be done next.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.view.level.lessons.get(self.lessons.learnt)
    }
}

#[test]
fn no_lesson_is_passed_without_being_shown() {
    use crate::battle::tests::orders::id;
    use crate::battle::tests::table::Table;
    use crate::battle::{Cause, Reach};
    use crate::content::Side;

    let lessons =
        ["kill", "watch", "end", "kill"].map(|deed| format!("{{ text = '{deed}', until = '{deed}' }}")).join(",");
    let view = Table::new("a.z").rules(&format!("lesson = [{lessons}]")).view(Side::Team1);
    let end = [Event::Watch { figure: id('a'), ap: 4, reach: Reach::Short }, Event::Ended { side: Side::Team1 }];
    let mut lessons = Lessons::default();
    let mut after = |events: &[Event]| {
        lessons.show();
        for event in events {
            lessons.learn(&view, event);
        }
        (lessons.learnt, lessons.unread.clone())
    };
    assert_eq!(after(&end), (0, vec![]));
    assert_eq!(after(&[Event::Fell { figure: id('z'), by: None, cause: Cause::Shot, lies: false }]), (1, vec![]));
    assert_eq!(after(&end), (3, vec![2]));
}
