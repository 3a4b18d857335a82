//! What the other sides have done since the player last did anything, in one line.

use std::collections::{BTreeMap, BTreeSet};

use crate::battle::{Event, View, WoundResult};
use crate::board::Square;
use crate::content::{DoorState, FigureId, Side};
use crate::game::words::{called, listed, side_name};

/// More victims than this are counted rather than named.
const MOST_NAMED: usize = 2;

#[derive(Default)]
pub struct Recap {
    sides: BTreeMap<Side, Doings>,
}

pub struct RecapLine {
    pub words: String,
    /// The last of the sides that it tells of.
    pub side: Side,
    pub drew_blood: bool,
}

#[derive(Default)]
struct Doings {
    killed: Vec<String>,
    wounded: Vec<String>,
    attacks: usize,
    lost: usize,
    broken: usize,
    opened: usize,
    has_battered: bool,
    hatched: usize,
    taken: usize,
    banked: i32,
    moved: BTreeSet<FigureId>,
    /// By how many squares, all told, they have come nearer to the viewer's figures.
    nearer: i32,
}

impl Recap {
    /// `view` is as it was before the event.
    pub(super) fn note(&mut self, view: &View, event: &Event) {
        let side = if matches!(event, Event::Hatched { .. }) && view.side.is_team() {
            Side::Defender
        } else if let Some(activation) = view.progress.activation {
            activation.side
        } else {
            return;
        };
        if side == view.side {
            self.sides.clear();
        } else {
            self.sides.entry(side).or_default().note(view, side, event);
        }
    }

    pub fn line(&self, view: &View) -> Option<RecapLine> {
        let side = *self.sides.keys().last()?;
        let sentences: Vec<_> =
            self.sides.iter().map(|(&side, doings)| doings.sentence(&side_name(&view.level, side))).collect();
        Some(RecapLine { words: sentences.join(" "), side, drew_blood: self.sides.values().any(Doings::drew_blood) })
    }
}

impl Doings {
    fn note(&mut self, view: &View, side: Side, event: &Event) {
        let enemy = |id| view.figure(id).filter(|figure| figure.side != side);
        let gap = |at: Square| view.own().map(|own| own.at.distance(at)).min().unwrap_or(0);
        match *event {
            Event::Moved { figure, from, to } => {
                self.moved.insert(figure);
                self.nearer += gap(from) - gap(to);
            }
            Event::Shot { figure, .. }
            | Event::Fight { figure, .. }
            | Event::Throw { figure, .. }
            | Event::Flame { figure, .. }
                if enemy(figure).is_none() =>
            {
                self.attacks += 1
            }
            Event::WoundRoll { target, result: WoundResult::Wound, wounds_left: 1.., .. } => {
                if let Some(victim) = enemy(target) {
                    self.wounded.push(called(&view.level.catalogue, victim));
                }
            }
            Event::Fell { figure, .. } => match enemy(figure) {
                Some(victim) => {
                    let name = called(&view.level.catalogue, victim);
                    self.wounded.retain(|wounded| *wounded != name);
                    self.killed.push(name);
                }
                None => self.lost += 1,
            },
            Event::Door { state: DoorState::Broken, .. } => self.broken += 1,
            Event::Door { state: DoorState::Open, .. } => self.opened += 1,
            Event::DoorStruck { .. } => self.has_battered = true,
            Event::Hatched { placed, .. } | Event::Spawned { placed, .. } => self.hatched += placed,
            Event::CounterTaken { .. } => self.taken += 1,
            Event::Banked { points, .. } => self.banked += points,
            _ => {}
        }
    }

    fn drew_blood(&self) -> bool {
        !self.killed.is_empty() || !self.wounded.is_empty()
    }

    fn sentence(&self, side: &str) -> String {
        let deeds = self.deeds();
        if deeds.is_empty() { say!(hud_recap_nothing, side) } else { say!(hud_recap, side, deeds = listed(&deeds)) }
    }

    fn deeds(&self) -> Vec<String> {
        let mut deeds = Vec::new();
        match self.killed.len() {
            0 => {}
            1..=MOST_NAMED => deeds.push(say!(hud_recap_killed, names = listed(&self.killed))),
            count => deeds.push(say!(hud_recap_killed_many, count)),
        }
        match self.wounded.len() {
            0 => {}
            1..=MOST_NAMED => deeds.push(say!(hud_recap_wounded, names = listed(&self.wounded))),
            count => deeds.push(say!(hud_recap_wounded_many, count)),
        }
        if self.attacks > 0 && !self.drew_blood() {
            deeds.push(say!(hud_recap_attacked, attacks = self.attacks));
        }
        if self.banked > 0 {
            deeds.push(say!(hud_recap_banked, points = self.banked));
        }
        if self.taken > 0 {
            deeds.push(say!(hud_recap_took, counters = self.taken));
        }
        if self.broken > 0 {
            deeds.push(say!(hud_recap_broke, doors = self.broken));
        } else if self.has_battered {
            deeds.push(say!(hud_recap_battered));
        }
        if self.opened > 0 && self.attacks == 0 {
            deeds.push(say!(hud_recap_opened, doors = self.opened));
        }
        if !self.moved.is_empty() && self.attacks == 0 {
            let moved = self.moved.len();
            deeds.push(match self.nearer {
                ..0 => say!(hud_recap_drew_back, moved),
                0 => say!(hud_recap_shifted, moved),
                1.. => say!(hud_recap_closed_in, moved),
            });
        }
        if self.lost > 0 {
            deeds.push(say!(hud_recap_lost, count = self.lost));
        }
        if self.hatched > 0 {
            deeds.push(say!(hud_recap_hatched, count = self.hatched));
        }
        deeds
    }
}

#[test]
fn it_tells_of_the_enemys_turn_until_the_player_acts() {
    use crate::battle::tests::orders::{at, id};
    use crate::battle::tests::table::Table;
    use crate::battle::{Cause, Order};

    let mut table = Table::new("ab..yz").with("a", "name = 'Ash'");
    table.activate('z');
    let view = table.view(Side::Team1);
    let enemy = side_name(&view.level, Side::Defender);
    let mut recap = Recap::default();

    recap.note(&view, &Event::Moved { figure: id('y'), from: at(4, 0), to: at(3, 0) });
    assert_eq!(recap.line(&view).unwrap().words, format!("{enemy} closed in (1 moved)."));

    for figure in ['y', 'a'] {
        recap.note(&view, &Event::Fell { figure: id(figure), by: None, cause: Cause::Melee, lies: false });
    }
    assert_eq!(recap.line(&view).unwrap().words, format!("{enemy} felled Ash, closed in (1 moved) and lost 1."));

    table.apply(Side::Defender, Order::End, &[]).unwrap();
    table.activate('b');
    let view = table.view(Side::Team1);
    recap.note(&view, &Event::Stance { figure: id('b'), down: true });
    assert!(recap.line(&view).is_none());
}
