//! What came of each entry of the log, in a few words.

use super::{Journal, pick};
use crate::battle::{Cause, Event, SuitState, View, WoundResult, counter_margin};
use crate::content::{FigureId, title};

/// How a result bears on the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    /// What follows from the same blow takes its place.
    Nothing,
    Plain,
    Good,
    Bad,
}

impl Journal {
    pub(super) fn record_result(&mut self, view: &View, event: &Event) {
        let name = |id| self.name(id);
        let harm = |victim: FigureId| match self.cast.get(&victim) {
            Some((_, side)) if *side == view.side => Weight::Bad,
            _ => Weight::Good,
        };
        let blow = |by: Option<FigureId>, verb: &str, passive: &str, victim| match by.filter(|&by| by != victim) {
            Some(by) => format!("{} {verb} {}", name(by), name(victim)),
            None => format!("{} {passive}", name(victim)),
        };
        let (words, weight) = match *event {
            Event::Shot { figure, target, hit, .. } => {
                (format!("{} {} {}", name(figure), pick(hit, "hits", "misses"), name(target)), Weight::Nothing)
            }
            Event::Fight { figure, target, ref attack, ref defence, .. } if attack.total > defence.total => {
                (format!("{} gets past {}'s guard", name(figure), name(target)), Weight::Nothing)
            }
            Event::Fight { figure, target, ref attack, ref defence, .. }
                if view
                    .figure(figure)
                    .is_some_and(|attacker| defence.total - attack.total >= counter_margin(&view.level, attacker)) =>
            {
                (format!("{} strikes back at {}", name(target), name(figure)), Weight::Nothing)
            }
            Event::Fight { figure, target, .. } => {
                (format!("{} holds off {}", name(target), name(figure)), Weight::Nothing)
            }
            Event::WoundRoll { target, by, result: WoundResult::Unharmed | WoundResult::ArmourSave, .. } => {
                (blow(by, "fails to hurt", "is unharmed", target), Weight::Nothing)
            }
            Event::WoundRoll { target, by, wounds_left: 1.., .. } => {
                (blow(by, "wounds", "is wounded", target), harm(target))
            }
            Event::WoundRoll { target, by, .. } => {
                (blow(by, "strikes down", "is struck down", target), Weight::Nothing)
            }
            Event::Fell { figure, cause: Cause::Vacuum | Cause::Rout, .. } => {
                (self.entries.last().map_or(String::new(), |entry| entry.heading.clone()), harm(figure))
            }
            Event::Fell { figure, by, .. } => (blow(by, "kills", "dies", figure), harm(figure)),
            Event::Panicked { figure } => (format!("{} panics", name(figure)), harm(figure)),
            Event::Suit { figure, state: SuitState::Damaged, .. } => {
                (format!("{}'s suit is torn", name(figure)), harm(figure))
            }
            Event::NestRoll { by: Some(by), destroyed, .. } => {
                (format!("{} {} the nest", name(by), pick(destroyed, "burns", "fails to burn")), Weight::Plain)
            }
            Event::NestRoll { destroyed, .. } => {
                (pick(destroyed, "The nest burns", "The nest survives").into(), Weight::Plain)
            }
            Event::Hatched { placed: 0, .. } | Event::Spawned { placed: 0, .. } => {
                ("Nothing hatches".into(), Weight::Nothing)
            }
            Event::Hatched { placed, .. } | Event::Spawned { placed, .. } => {
                (format!("{placed} more {}", pick(placed == 1, "hatches", "hatch")), Weight::Plain)
            }
            Event::TechTest { figure, passed, .. } => {
                (format!("{} {} a tech test", name(figure), pick(passed, "passes", "fails")), Weight::Plain)
            }
            Event::DoorStruck { figure, success: false, .. } => {
                (format!("A door holds against {}", name(figure)), Weight::Nothing)
            }
            Event::DoorStruck { figure, .. } => (format!("A door buckles under {}", name(figure)), Weight::Plain),
            Event::Flame { .. } | Event::Throw { hit: true, .. } => {
                (self.entries.get(self.open).map_or(String::new(), |entry| entry.heading.clone()), Weight::Nothing)
            }
            Event::Throw { figure, hit: false, .. } => (format!("{}'s throw goes wide", name(figure)), Weight::Plain),
            Event::ReserveRoll { arrives, .. } => {
                (pick(arrives, "A reserve arrives", "A reserve is delayed").into(), Weight::Plain)
            }
            _ => return,
        };
        let hit = match *event {
            Event::WoundRoll { target: figure, .. } | Event::Fell { figure, .. } => Some(figure),
            _ => None,
        };
        let is_aside = matches!(event, Event::Panicked { .. } | Event::Suit { .. });
        let follows = !is_aside && (self.last_hit.is_none() || self.last_hit == hit);
        if let Some(entry) = self.entries.get_mut(self.open) {
            entry.results.pop_if(|(_, last)| follows && *last == Weight::Nothing);
            entry.results.push((title(&words), weight));
            self.last_hit = hit;
        }
    }
}

#[test]
fn an_entry_leads_with_what_came_of_it() {
    use crate::battle::tests::orders::shoot;
    let lead = |dice: &[i32]| {
        let mut table =
            crate::battle::tests::table::Table::new("a..z").with("a", "name = 'Ash'").with("z", "name = 'Zed'");
        let view = table.view(crate::content::Side::Team1);
        let mut journal = Journal::new(&view);
        table.roll(shoot('a', 'z'), dice).iter().for_each(|event| journal.record(&view, event));
        journal.entries.remove(0).results
    };
    assert_eq!(lead(&[1]), [("Ash misses Zed".into(), Weight::Nothing)]);
    assert_eq!(lead(&[6, 1, 6]), [("Ash fails to hurt Zed".into(), Weight::Nothing)]);
    assert_eq!(lead(&[6, 20]), [("Ash kills Zed".into(), Weight::Good)]);
}

#[test]
fn each_figure_that_a_flame_catches_has_its_line() {
    use crate::battle::tests::orders::blast;
    let table = crate::battle::tests::table::Table::new("a.yz").with("a", "name = 'Ash', weapon = 'flamer'");
    let mut table = table.with("y", "name = 'Yew', kind = 'robot'").with("z", "name = 'Zed', kind = 'robot'");
    let view = table.view(crate::content::Side::Team1);
    let mut journal = Journal::new(&view);
    let mut events = table.roll(blast('a', "flamer", 3, 0), &[1; 6]);
    events.push(Event::Panicked { figure: FigureId::new("z") });
    events.iter().for_each(|event| journal.record(&view, event));
    let lines: Vec<_> = journal.entries[0].results.iter().map(|(words, _)| words.as_str()).collect();
    assert_eq!(lines, ["Ash fails to hurt Yew", "Ash fails to hurt Zed", "Zed panics"]);
}
