//! The log's words for rounds, stances and who comes on.

use super::entry::{LogEntry, LogLine, dice};
use super::{Journal, Run};
use crate::battle::{Event, View};
use crate::content::{FigureId, KindId, Side};
use crate::game::ui::{MUTED, RED};
use crate::game::words::{muster, side_name};

fn who_is_first(view: &View, order: &[Side]) -> String {
    match order.first() {
        Some(&first) => say!(log_side_first, side = side_name(&view.level, first)),
        None => say!(log_nobody_first),
    }
}

impl Journal {
    pub(super) fn record_turn(&mut self, view: &View, event: &Event) {
        match *event {
            Event::Round { round } => self.head(MUTED, say!(log_round, round)),
            Event::Initiative { ref order, ref rolls } => {
                self.head(MUTED, who_is_first(view, order));
                for roll in rolls {
                    let mut labels = vec![side_name(&view.level, roll.side)];
                    if roll.bonus > 0 {
                        labels.push(say!(log_leader_bonus));
                    }
                    if roll.rolls.len() > 1 {
                        labels.push(say!(log_rerolled));
                    }
                    self.roll(dice(&roll.rolls, 6), labels.join(", "));
                }
            }
            Event::Watch { figure, .. } => self.record_watch(view, figure),
            Event::Stance { figure, down: true } => self.deed(figure, say!(log_keeps_down, name = self.name(figure))),
            Event::Stance { figure, down: false } => self.deed(figure, say!(log_stands_up, name = self.name(figure))),
            Event::ReserveRoll { side, roll, arrives } => {
                self.head(self.colours[&side], say!(log_calls_reserve, side = side_name(&view.level, side)));
                self.roll(dice(&[roll], 6), say!(log_reserve_roll, arrives));
            }
            Event::Wave { size, due } => self.head(RED, say!(log_wave, size, due)),
            Event::Arrived { ref profile, .. } => self.meet(profile),
            Event::Revealed { ref profile, .. } => {
                self.meet(profile);
                self.record_contact(profile.kind);
            }
            _ => {}
        }
    }

    fn record_watch(&mut self, view: &View, figure: FigureId) {
        let side = view.figure(figure).map_or(view.side, |watcher| watcher.side);
        let mut names = match self.run.take() {
            Some(Run::Watchers(last_side, names)) if last_side == side => names,
            _ => {
                self.head(self.colours[&side], say!(log_on_watch));
                Vec::new()
            }
        };
        let name = &self.known(figure).bare_name;
        if !names.contains(name) {
            names.push(name.clone());
        }
        self.sum_up_run(names.join(", "));
        self.run = Some(Run::Watchers(side, names));
    }

    fn record_contact(&mut self, kind: KindId) {
        let mut kinds = match self.run.take() {
            Some(Run::Contacts(kinds)) => kinds,
            _ => {
                self.entries.push(LogEntry::new(RED, say!(log_contact)));
                Vec::new()
            }
        };
        kinds.push(kind);
        self.sum_up_run(muster(&self.catalogue, kinds.iter().copied()));
        self.run = Some(Run::Contacts(kinds));
    }

    /// Rewrites the one line of the last entry.
    fn sum_up_run(&mut self, words: String) {
        if let Some(entry) = self.entries.last_mut() {
            entry.lines = vec![LogLine { dice: Vec::new(), words }];
        }
    }
}
