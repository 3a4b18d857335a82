//! The lanes that known watchers cover, and what a figure would suffer in them.

use std::cell::OnceCell;

use super::situation::{Situation, keep_nearest};
use crate::ai::weights;
use crate::battle::{Cause, Figure, FireMode, Reach, aim, cost, gun_of, hit_chance, wound_share};
use crate::board::{Grid, Square};

pub struct WatchRisk<'a> {
    situation: &'a Situation<'a>,
    runner: &'a Figure,
    watchers: Vec<Watcher<'a>>,
}

struct Watcher<'a> {
    foe: &'a Figure,
    shots: usize,
    /// The share of the runner that one shot at each square would take, filled in as squares are asked about.
    shares: Grid<OnceCell<f64>>,
}

impl<'a> WatchRisk<'a> {
    pub fn new(situation: &'a Situation<'a>, runner: &'a Figure) -> Self {
        let view = situation.view;
        let watcher = |foe: &'a Figure| Watcher {
            foe,
            shots: (foe.ap / cost::watch(&view.level, foe)) as usize,
            shares: view.deck().grid_around(runner.at, runner.ap, OnceCell::new()),
        };
        let may_fire = |foe: &&Figure| {
            foe.at.distance(runner.at) <= weights::THREAT_RANGE
                && situation.is_watcher(foe)
                && view.deck().may_see_near(foe.at, runner.at, runner.ap)
        };
        let mut near: Vec<_> = situation.enemies().filter(may_fire).collect();
        keep_nearest(&mut near, runner.at, |foe| foe.at);
        Self { situation, runner, watchers: near.into_iter().map(watcher).collect() }
    }

    /// The share of the runner that is lost in walking to `to` and then acting there so many times, as far as it cares.
    #[inline]
    pub fn share(&self, steps: &Grid<i32>, to: Square, actions: usize) -> f64 {
        if self.watchers.is_empty() { 0.0 } else { self.share_lost(steps, to, actions) }
    }

    fn share_lost(&self, steps: &Grid<i32>, to: Square, actions: usize) -> f64 {
        let mut squares = steps.path_to(to).unwrap_or_default();
        squares.extend(std::iter::repeat_n(to, actions));
        let taken_by = |watcher: &Watcher| -> f64 {
            let share =
                |&at: &Square| watcher.shares.get(at).map(|share| *share.get_or_init(|| self.shot(watcher.foe, at)));
            squares.iter().filter_map(share).filter(|&share| share > 0.0).take(watcher.shots).sum()
        };
        self.situation.risk_weight() * (1.0 - libm::exp(-self.watchers.iter().map(taken_by).sum::<f64>()))
    }

    fn shot(&self, foe: &Figure, at: Square) -> f64 {
        let view = self.situation.view;
        let Ok((_, gun)) = gun_of(&view.level, foe) else { return 0.0 };
        if (foe.reach == Reach::Short && foe.at.distance(at) > gun.short) || !view.occupancy.sees(foe.at, at) {
            return 0.0;
        }
        let runner = Figure { at, down: false, ..self.runner.clone() };
        let aim = aim(&view.level, &view.occupancy, foe, &runner, FireMode::Single, true);
        aim.map_or(0.0, |aim| hit_chance(aim.needed) * wound_share(&view.level, gun.damage, &runner, Cause::Shot))
    }
}
