//! Counters, placed so that the teams' total walks to them are as near equal as the map allows.

use super::Layout;
use crate::battle::state::Counter;
use crate::board::{FAR, Grid, Square};

const FAIR: f64 = 1.05;
const SWAPS: usize = 2000;
/// Set-up puts no counter of its own choosing this near an entry, if it can help it.
const DOORSTEP: i32 = 6;

impl Layout<'_> {
    pub(super) fn place_counters(&mut self) {
        let deck = &self.level.deck;
        let set = &self.level.set_counters;
        self.state.counters.extend(set.iter().map(|&(at, value)| Counter { at, known: true, value }));
        let count = self.level.counters.saturating_sub(set.len());
        let is_set = |at: &Square| set.iter().any(|set| set.0 == *at);
        let teams = self.level.team_sides().filter(|&team| !self.entry(team).is_empty());
        let walks: Vec<_> = teams.map(|team| deck.steps_from(self.entry(team).to_vec())).collect();
        let mut sites = deck.sites('$');
        sites.retain(|at| !is_set(at));
        let is_spare = |at: &Square| {
            self.occupancy.is_free_floor(*at) && !deck.is_entry(*at) && !sites.contains(at) && !is_set(at)
        };
        let mut spare: Vec<_> =
            deck.squares().filter(is_spare).filter(|&at| walks.iter().all(|walk| walk[at] < FAR)).collect();
        let is_remote = |at: &Square| walks.iter().all(|walk| walk[*at] > DOORSTEP);
        if spare.iter().filter(|at| is_remote(at)).count() >= 2 * count {
            spare.retain(is_remote);
        }
        // With sites enough, the choice is among them. With too few, all are used and the rest is chosen.
        let (kept, mut pool) =
            if sites.len() >= count { (Vec::new(), sites) } else { (std::mem::take(&mut sites), spare) };
        self.state.dice.shuffle(&mut pool);
        let chosen = (count - kept.len()).min(pool.len());
        let unfairness = |pool: &[Square]| unfairness(&walks, kept.iter().chain(&pool[..chosen]));
        for _ in 0..SWAPS {
            let before = unfairness(&pool);
            if before <= FAIR || chosen == 0 || chosen == pool.len() {
                break;
            }
            let taken = self.state.dice.lot(chosen);
            let other = chosen + self.state.dice.lot(pool.len() - chosen);
            pool.swap(taken, other);
            if unfairness(&pool) > before {
                pool.swap(taken, other);
            }
        }
        for &at in kept.iter().chain(&pool[..chosen]) {
            self.state.counters.push(Counter {
                at,
                known: false,
                value: self.state.dice.roll(self.rules.counter_value).total,
            });
        }
        self.state.counters.sort();
    }
}

/// The longest total walk over the shortest.
fn unfairness<'a>(walks: &[Grid<i32>], squares: impl Iterator<Item = &'a Square> + Clone) -> f64 {
    let totals = walks.iter().map(|walk| squares.clone().map(|&at| i64::from(walk[at])).sum::<i64>());
    totals.clone().max().unwrap_or(0) as f64 / totals.min().unwrap_or(0).max(1) as f64
}
