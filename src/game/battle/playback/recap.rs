//! What the other sides have done since the player last did anything, in one line.

use std::collections::{BTreeMap, BTreeSet};

use crate::battle::{Event, View, WoundResult};
use crate::board::Square;
use crate::content::{DoorState, FigureId, Side};
use crate::game::words::{called, count, listed, side_name};

/// More victims than this are counted rather than named.
const MOST_NAMED: usize = 2;

#[derive(Default)]
pub struct Recap(BTreeMap<Side, Doings>);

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
        let side = match (event, view.progress.activation.map(|activation| activation.side)) {
            (Event::Hatched { .. }, _) if view.side.is_team() => Side::Defender,
            (_, Some(side)) if side != view.side => side,
            (_, Some(_)) => return self.0.clear(),
            (_, None) => return,
        };
        let doings = self.0.entry(side).or_default();
        let victim = |id| {
            view.figure(id).filter(|figure| figure.side != side).map(|figure| called(&view.level.catalogue, figure))
        };
        let is_theirs = |id| victim(id).is_none();
        let gap = |at: Square| view.own().map(|own| own.at.distance(at)).min().unwrap_or(0);
        match *event {
            Event::Moved { figure, from, to } => {
                doings.moved.insert(figure);
                doings.nearer += gap(from) - gap(to);
            }
            Event::Shot { figure, .. }
            | Event::Fight { figure, .. }
            | Event::Throw { figure, .. }
            | Event::Flame { figure, .. } => doings.attacks += usize::from(is_theirs(figure)),
            Event::WoundRoll { target, result: WoundResult::Wound, wounds_left: 1.., .. } => {
                doings.wounded.extend(victim(target))
            }
            Event::Fell { figure, .. } if is_theirs(figure) => doings.lost += 1,
            Event::Fell { figure, .. } => {
                doings.wounded.retain(|name| Some(name) != victim(figure).as_ref());
                doings.killed.extend(victim(figure));
            }
            Event::Door { state: DoorState::Broken, .. } => doings.broken += 1,
            Event::Door { state: DoorState::Open, .. } => doings.opened += 1,
            Event::DoorStruck { .. } => doings.has_battered = true,
            Event::Hatched { placed, .. } | Event::Spawned { placed, .. } => doings.hatched += placed,
            Event::CounterTaken { .. } => doings.taken += 1,
            Event::Banked { points, .. } => doings.banked += points,
            _ => {}
        }
    }

    /// With the last of the sides that it tells of, and whether they drew blood.
    pub fn line(&self, view: &View) -> Option<(String, Side, bool)> {
        let told =
            self.0.iter().map(|(&side, doings)| format!("{} {}.", side_name(&view.level, side), doings.in_words()));
        let is_grave = self.0.values().any(|doings| doings.killed.len() + doings.wounded.len() > 0);
        Some((told.collect::<Vec<_>>().join(" "), *self.0.keys().last()?, is_grave))
    }
}

impl Doings {
    fn in_words(&self) -> String {
        let who = |names: &[String]| if names.len() > MOST_NAMED { names.len().to_string() } else { listed(names) };
        let way = ["drew back", "shifted", "closed in"][(self.nearer.signum() + 1) as usize];
        let count = |number, thing| {
            count(number, thing).replacen("1 ", if thing == "attack" { "an " } else { "a " }, usize::from(number == 1))
        };
        let is_bloodless = self.killed.is_empty() && self.wounded.is_empty();
        let deeds = [
            (!self.killed.is_empty(), format!("killed {}", who(&self.killed))),
            (!self.wounded.is_empty(), format!("wounded {}", who(&self.wounded))),
            (self.attacks > 0 && is_bloodless, format!("made {} in vain", count(self.attacks, "attack"))),
            (self.banked > 0, format!("banked {}", self.banked)),
            (self.taken > 0, format!("took {}", count(self.taken, "counter"))),
            (self.broken > 0, format!("broke {}", count(self.broken, "door"))),
            (self.has_battered && self.broken == 0, "battered a door".into()),
            (self.opened > 0 && self.attacks == 0, format!("opened {}", count(self.opened, "door"))),
            (!self.moved.is_empty() && self.attacks == 0, format!("{way} ({} moved)", self.moved.len())),
            (self.lost > 0, format!("lost {}", self.lost)),
            (self.hatched > 0, format!("hatched {} more", self.hatched)),
        ];
        let done: Vec<_> = deeds.into_iter().filter(|(is_so, _)| *is_so).map(|(_, words)| words).collect();
        if done.is_empty() { "kept still".into() } else { listed(&done) }
    }
}

#[test]
fn it_tells_of_the_enemys_turn_until_the_player_acts() {
    use crate::battle::Cause;
    use crate::battle::tests::orders::{at, id};
    let mut table = crate::battle::tests::table::Table::new("ab..yz").with("a", "name = 'Ash'");
    table.activate('z');
    let view = table.view(Side::Team1);
    let mut recap = Recap::default();
    let mut after = |view: &View, event| {
        recap.note(view, &event);
        recap.line(view).map(|(words, ..)| words.split_once(' ').unwrap().1.to_owned())
    };
    let fell = |figure| Event::Fell { figure: id(figure), by: None, cause: Cause::Melee };
    assert_eq!(
        after(&view, Event::Moved { figure: id('y'), from: at(4, 0), to: at(3, 0) }).unwrap(),
        "closed in (1 moved)."
    );
    after(&view, fell('y'));
    assert_eq!(after(&view, fell('a')).unwrap(), "killed Ash, closed in (1 moved) and lost 1.");

    table.apply(Side::Defender, crate::battle::Order::End, &[]).unwrap();
    table.activate('b');
    assert_eq!(after(&table.view(Side::Team1), Event::Stance { figure: id('b'), down: true }), None);
}
