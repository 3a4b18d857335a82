//! What came of each entry of the log, in a few words.

use super::Journal;
use super::entry::{LogResult, Weight};
use crate::battle::{Cause, Event, SuitState, ToHit, View, WoundResult, counter_margin};
use crate::content::FigureId;
use crate::game::words::sentence;

/// What one hit came to.
#[derive(Clone, Copy)]
enum Blow {
    Harmless,
    Wounding,
    /// Fate may yet undo it.
    Felling,
    Fatal,
}

impl Journal {
    pub(super) fn record_result(&mut self, view: &View, event: &Event) {
        if self.sum_up_volley(view, event) {
            return;
        }
        let Some(words) = self.result_words(view, event) else { return };
        let is_aside = matches!(event, Event::Panicked { .. } | Event::Suit { .. });
        let result = LogResult { words: sentence(&words), weight: self.weight(view, event), is_aside };
        let hit = match *event {
            Event::WoundRoll { target: figure, .. } | Event::Fell { figure, .. } => Some(figure),
            _ => None,
        };
        let follows = !is_aside && (self.last_hit.is_none() || self.last_hit == hit);
        if let Some(entry) = self.entries.get_mut(self.open) {
            if follows {
                entry.results.pop_if(|last| last.weight == Weight::Nothing);
            }
            entry.results.push(result);
            self.last_hit = hit;
        }
    }

    /// `None` for an event that is no result.
    fn result_words(&self, view: &View, event: &Event) -> Option<String> {
        let words = match *event {
            Event::Shot { figure, target, roll, .. } => {
                say!(log_result_shot, name = self.name(figure), target = self.name(target), hit = roll.hit)
            }
            Event::Fight { figure, target, ref attack, ref defence, .. } => {
                self.melee_words(view, figure, target, attack.total - defence.total)
            }
            Event::WoundRoll { target, by, result: WoundResult::Unharmed | WoundResult::ArmourSave, .. } => {
                self.blow_words(Blow::Harmless, by, target)
            }
            Event::WoundRoll { target, by, wounds_left: 1.., .. } => self.blow_words(Blow::Wounding, by, target),
            Event::WoundRoll { target, by, .. } => self.blow_words(Blow::Felling, by, target),
            Event::Fell { cause: Cause::Vacuum | Cause::Rout, .. }
            | Event::Flame { .. }
            | Event::Throw { roll: ToHit { hit: true, .. }, .. } => self.entries.get(self.open)?.heading.clone(),
            Event::Fell { figure, by, lies: true, .. } => self.blow_words(Blow::Felling, by, figure),
            Event::Fell { figure, by, .. } => self.blow_words(Blow::Fatal, by, figure),
            Event::Throw { figure, roll: ToHit { hit: false, .. }, .. } => {
                say!(log_result_throw_wide, name = self.name(figure))
            }
            Event::Panicked { figure } => say!(log_result_panics, name = self.name(figure)),
            Event::Suit { figure, state: SuitState::Damaged, .. } => {
                say!(log_result_suit_torn, name = self.name(figure))
            }
            Event::NestRoll { by: Some(by), destroyed, .. } => {
                say!(log_result_burns_nest, name = self.name(by), destroyed)
            }
            Event::NestRoll { by: None, destroyed, .. } => say!(log_result_nest, destroyed),
            Event::Hatched { placed: 0, .. } | Event::Spawned { placed: 0, .. } => say!(log_result_nothing_hatches),
            Event::Hatched { placed, .. } | Event::Spawned { placed, .. } => say!(log_result_hatched, placed),
            Event::TechTest { figure, passed, .. } => say!(log_result_tech_test, name = self.name(figure), passed),
            Event::DoorStruck { figure, success: false, .. } => say!(log_result_door_holds, name = self.name(figure)),
            Event::DoorStruck { figure, success: true, .. } => say!(log_result_door_buckles, name = self.name(figure)),
            Event::ReserveRoll { arrives, .. } => say!(log_result_reserve, arrives),
            _ => return None,
        };
        Some(words)
    }

    /// `lead` is by how much the attacker's roll was the higher.
    fn melee_words(&self, view: &View, attacker: FigureId, target: FigureId, lead: i32) -> String {
        let name = self.name(attacker);
        let target = self.name(target);
        if lead > 0 {
            say!(log_result_past_guard, name, target)
        } else if view.figure(attacker).is_some_and(|attacker| -lead >= counter_margin(&view.level, attacker)) {
            say!(log_result_strikes_back, name, target)
        } else {
            say!(log_result_holds_off, name, target)
        }
    }

    fn blow_words(&self, blow: Blow, by: Option<FigureId>, victim: FigureId) -> String {
        let target = self.name(victim);
        let attacker = by.filter(|&by| by != victim).map(|by| self.name(by));
        match (blow, attacker) {
            (Blow::Harmless, Some(name)) => say!(log_result_fails_to_hurt, name, target),
            (Blow::Harmless, None) => say!(log_result_unharmed, target),
            (Blow::Wounding, Some(name)) => say!(log_result_wounds, name, target),
            (Blow::Wounding, None) => say!(log_result_wounded, target),
            (Blow::Felling, Some(name)) => say!(log_result_strikes_down, name, target),
            (Blow::Felling, None) => say!(log_result_struck_down, target),
            (Blow::Fatal, Some(name)) => say!(log_result_kills, name, target),
            (Blow::Fatal, None) => say!(log_result_dies, target),
        }
    }

    fn weight(&self, view: &View, event: &Event) -> Weight {
        match *event {
            Event::WoundRoll { result: WoundResult::Unharmed | WoundResult::ArmourSave, .. } => Weight::Nothing,
            Event::WoundRoll { target: victim, wounds_left: 1.., .. }
            | Event::Fell { figure: victim, .. }
            | Event::Panicked { figure: victim }
            | Event::Suit { figure: victim, .. } => {
                let is_own = self.seen.get(&victim).is_some_and(|known| known.side == view.side);
                if is_own { Weight::Bad } else { Weight::Good }
            }
            Event::NestRoll { .. }
            | Event::Hatched { placed: 1.., .. }
            | Event::Spawned { placed: 1.., .. }
            | Event::TechTest { .. }
            | Event::DoorStruck { success: true, .. }
            | Event::Throw { roll: ToHit { hit: false, .. }, .. }
            | Event::ReserveRoll { .. } => Weight::Plain,
            _ => Weight::Nothing,
        }
    }
}
