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
        let teams = self.level.team_sides().filter(|&team| !self.entry(team).is_empty());
        let walks: Vec<_> = teams.map(|team| deck.steps_from(self.entry(team).to_vec())).collect();
        let mut sites = deck.sites('$');
        sites.retain(|&at| !self.has_set_counter(at));
        // With sites enough, the choice is among them. With too few, all are used and the rest is chosen.
        let squares = if sites.len() >= count {
            self.choose_fairly(&walks, Vec::new(), sites, count)
        } else {
            let spare = self.spare_ground(&walks, count);
            self.choose_fairly(&walks, sites, spare, count)
        };
        for at in squares {
            let value = self.state.dice.roll(self.rules.counter_value).total;
            self.state.counters.push(Counter { at, known: false, value });
        }
        self.state.counters.sort();
    }

    pub(super) fn has_set_counter(&self, at: Square) -> bool {
        self.level.set_counters.iter().any(|&(set, _)| set == at)
    }

    /// Free floor that is no site, and that every team can walk to.
    fn spare_ground(&self, walks: &[Grid<i32>], count: usize) -> Vec<Square> {
        let deck = &self.level.deck;
        let is_spare = |&at: &Square| {
            self.occupancy.is_free_floor(at)
                && !deck.is_entry(at)
                && !deck.is_site(at, '$')
                && !self.has_set_counter(at)
        };
        let is_reached = |&at: &Square| walks.iter().all(|walk| walk[at] < FAR);
        let is_remote = |&at: &Square| walks.iter().all(|walk| walk[at] > DOORSTEP);
        let mut spare: Vec<_> = deck.squares().filter(is_spare).filter(is_reached).collect();
        if spare.iter().copied().filter(is_remote).count() >= 2 * count {
            spare.retain(is_remote);
        }
        spare
    }

    /// Makes `kept` up to `count` from the pool: at random, and then by swaps that leave the walks no less equal.
    fn choose_fairly(
        &mut self,
        walks: &[Grid<i32>],
        mut kept: Vec<Square>,
        mut pool: Vec<Square>,
        count: usize,
    ) -> Vec<Square> {
        let dice = &mut self.state.dice;
        dice.shuffle(&mut pool);
        let chosen = (count - kept.len()).min(pool.len());
        let unfairness = |pool: &[Square]| unfairness(walks, kept.iter().chain(&pool[..chosen]));
        for _ in 0..SWAPS {
            let before = unfairness(&pool);
            if before <= FAIR || chosen == 0 || chosen == pool.len() {
                break;
            }
            let taken = dice.lot(chosen);
            let other = chosen + dice.lot(pool.len() - chosen);
            pool.swap(taken, other);
            if unfairness(&pool) > before {
                pool.swap(taken, other);
            }
        }
        kept.extend(&pool[..chosen]);
        kept
    }
}

/// The longest total walk over the shortest.
fn unfairness<'a>(walks: &[Grid<i32>], squares: impl Iterator<Item = &'a Square> + Clone) -> f64 {
    let totals = walks.iter().map(|walk| squares.clone().map(|&at| i64::from(walk[at])).sum::<i64>());
    let longest = totals.clone().max().unwrap_or(0);
    let shortest = totals.min().unwrap_or(0);
    longest as f64 / shortest.max(1) as f64
}
