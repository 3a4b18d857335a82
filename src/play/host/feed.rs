//! One seat's place in the open battle, and cutting its updates. A seat counts only the events that it sees.

use std::collections::BTreeMap;

use super::table::Table;
use crate::battle::{Event, LoggedEvent, View, WholeView};
use crate::content::Side;
use crate::play::session::Session;
use crate::seat::{BattleStatus, BattleUpdate, Opening};

pub struct Feed {
    pub side: Side,
    /// It has that side's view, less what only that side knows.
    is_watcher: bool,
    /// How much of the whole history has been gone through, and how many of those events the seat has.
    passed: usize,
    sent: usize,
    due: Due,
    /// How much of the whole history each side had been shown when the seat moved on from it.
    left_at: BTreeMap<Side, usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Due {
    Events,
    /// Events have been taken back, so the seat's view cannot be brought forward.
    View,
    /// With how much of the whole history counts as shown.
    Opening {
        is_new_battle: bool,
        shown: usize,
    },
}

impl Feed {
    /// It picks up where that side last gave an order. A replay starts at its beginning.
    pub fn open(table: &Table, side: Side) -> Self {
        let shown = if table.is_replay { 0 } else { table.session.last_seen_by(side) };
        let due = Due::Opening { is_new_battle: true, shown };
        Self { side, is_watcher: false, passed: 0, sent: 0, due, left_at: BTreeMap::new() }
    }

    /// It starts at the last order.
    #[cfg(not(target_family = "wasm"))]
    pub fn for_a_watcher(table: &Table) -> Self {
        let session = &table.session;
        let team = session.setup().level.team_sides().next().unwrap_or(Side::Team1);
        let due = Due::Opening { is_new_battle: true, shown: session.history_length() };
        Self { is_watcher: true, due, ..Self::open(table, team) }
    }

    fn seen<'a>(&self, logged: &'a LoggedEvent) -> Option<&'a Event> {
        if self.is_watcher { logged.public() } else { logged.seen_by(self.side) }
    }

    /// How many of the first so many events of the whole history it saw.
    fn count_seen(&self, session: &Session, events: usize) -> usize {
        session.history().take(events).filter_map(|logged| self.seen(logged)).count()
    }

    fn whole(&self, view: View) -> WholeView {
        WholeView(if self.is_watcher { view.for_a_watcher() } else { view })
    }

    /// See `Request::Sit`.
    pub fn move_to(&mut self, session: &Session, side: Side, shown: usize, catches_up: bool) {
        let mut seen = session.history().enumerate().filter(|(_, logged)| logged.seen_by(self.side).is_some());
        let now = seen.nth(shown).map_or(session.history_length(), |(first_unshown, _)| first_unshown);
        if side != self.side {
            self.left_at.insert(self.side, now);
        }
        let last_look = self.left_at.get(&side).copied().unwrap_or_else(|| session.last_seen_by(side));
        let is_new_battle = matches!(self.due, Due::Opening { is_new_battle: true, .. });
        self.due = Due::Opening { is_new_battle, shown: if catches_up { last_look } else { now } };
        self.side = side;
        self.passed = 0;
        self.sent = 0;
    }

    /// After an undo.
    pub fn go_back(&mut self, session: &Session) {
        self.passed = self.passed.min(session.history_length());
        let sent_before = self.sent;
        self.sent = self.count_seen(session, self.passed);
        // A seat that saw none of it is not told that there was anything.
        if self.due == Due::Events && self.sent < sent_before {
            self.due = Due::View;
        }
    }

    pub fn update(&mut self, session: &Session, status: BattleStatus) -> BattleUpdate {
        let view = session.battle().view(self.side);
        let fresh = session.history_after(self.passed).filter_map(|logged| self.seen(logged));
        let mut update = BattleUpdate {
            opening: None,
            kept: self.sent,
            events: fresh.cloned().collect(),
            view: (self.due != Due::Events).then(|| self.whole(View::clone(&view))),
            prompt: if self.is_watcher { None } else { view.prompt.clone() },
            status,
            thought: None,
        };
        if let Due::Opening { is_new_battle, shown } = self.due {
            let view = self.whole(View::of(&session.opening(), self.side));
            update.opening = Some(Opening { is_new_battle, view, shown: self.count_seen(session, shown) });
        }
        self.passed = session.history_length();
        self.sent += update.events.len();
        self.due = Due::Events;
        update
    }
}
