//! One side's shots in a row share an entry, and one line says what they came to.

use std::collections::BTreeMap;

use super::Journal;
use super::entry::{LogResult, Weight};
use crate::battle::{Event, View};
use crate::content::{FigureId, Side};
use crate::game::words::{listed, muster, sentence, side_name};

/// More firers than this go by their side's name.
const MOST_NAMED: usize = 3;

pub(super) struct Volley {
    entry: usize,
    side: Side,
    firers: Vec<FigureId>,
    shots: usize,
    /// The worst that has come to each who was hurt.
    victims: BTreeMap<FigureId, Hurt>,
    /// Whether any of them is the viewer's.
    is_against_the_viewer: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Hurt {
    Wounded,
    Down,
    Dead,
}

impl Journal {
    /// Starts an entry for a shot, unless it goes on with a volley. True if it does.
    pub(super) fn join_volley(&mut self, firer: FigureId, heading: String) -> bool {
        let side = self.known(firer).side;
        let going_on = self.volley.take().filter(|volley| volley.side == side);
        let joins = going_on.is_some();
        let mut volley = going_on.unwrap_or_else(|| {
            self.deed(firer, heading);
            let victims = BTreeMap::new();
            Volley { entry: self.open, side, firers: Vec::new(), shots: 0, victims, is_against_the_viewer: false }
        });
        if !volley.firers.contains(&firer) {
            volley.firers.push(firer);
        }
        volley.shots += 1;
        self.volley = Some(volley);
        joins
    }

    /// Takes in a result. True if the volley's one line has told it.
    pub(super) fn sum_up_volley(&mut self, view: &View, event: &Event) -> bool {
        let Some(volley) = &mut self.volley else { return false };
        let hurt = match *event {
            Event::Fell { figure, lies, .. } => Some((figure, if lies { Hurt::Down } else { Hurt::Dead })),
            Event::WoundRoll { target, wounds_left, .. } => {
                let has_lost_one = view.figure(target).is_some_and(|victim| (1..victim.wounds).contains(&wounds_left));
                has_lost_one.then_some((target, Hurt::Wounded))
            }
            Event::Shot { .. } => None,
            _ => return false,
        };
        if let Some((victim, hurt)) = hurt {
            volley.victims.insert(victim, hurt);
            volley.is_against_the_viewer |= self.seen.get(&victim).is_some_and(|known| known.side == view.side);
        }
        let Some(volley) = self.volley.as_ref().filter(|volley| volley.shots > 1) else { return false };
        let result = self.volley_result(view, volley);
        let entry = &mut self.entries[volley.entry];
        if volley.shots == 2 && matches!(event, Event::Shot { .. }) {
            entry.results.retain(|result| result.is_aside);
            entry.results.insert(0, result);
        } else {
            entry.results[0] = result;
        }
        true
    }

    fn volley_result(&self, view: &View, volley: &Volley) -> LogResult {
        let is_named = |id: &FigureId| self.known(*id).has_own_name;
        let name = if let [only] = volley.firers[..] {
            self.name(only).to_owned()
        } else if volley.firers.len() > MOST_NAMED && volley.firers.iter().any(is_named) {
            side_name(&view.level, volley.side)
        } else {
            self.company(&volley.firers)
        };
        let mut tolls = Vec::new();
        for hurt in [Hurt::Dead, Hurt::Down, Hurt::Wounded] {
            let victims: Vec<_> = volley.victims.iter().filter(|(_, how)| **how == hurt).map(|(&id, _)| id).collect();
            if victims.is_empty() {
                continue;
            }
            let victims = self.company(&victims);
            tolls.push(match hurt {
                Hurt::Dead => say!(log_volley_killed, victims),
                Hurt::Down => say!(log_volley_down, victims),
                Hurt::Wounded => say!(log_volley_wounded, victims),
            });
        }
        let shots = volley.shots;
        let (words, weight) = if tolls.is_empty() {
            (say!(log_volley_harmless, name, shots), Weight::Nothing)
        } else {
            let weight = if volley.is_against_the_viewer { Weight::Bad } else { Weight::Good };
            (say!(log_volley, name, shots, tolls = tolls.join("; ")), weight)
        };
        LogResult { words: sentence(&words), weight, is_aside: false }
    }

    /// Those with names of their own by name, and the rest counted by kind.
    fn company(&self, figures: &[FigureId]) -> String {
        let known = || figures.iter().map(|&id| self.known(id));
        let mut names: Vec<_> = known().filter(|one| one.has_own_name).map(|one| one.name.clone()).collect();
        let kinds: Vec<_> = known().filter(|one| !one.has_own_name).filter_map(|one| one.kind).collect();
        if !kinds.is_empty() {
            names.push(muster(&self.catalogue, kinds));
        }
        if names.is_empty() { self.blip.name.clone() } else { listed(&names) }
    }
}
