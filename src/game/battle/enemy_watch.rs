//! What the known enemy watchers would do about a move or an order.

use crate::battle::{Figure, FireMode, Order, Reaction, View, aim, duel, hit_chance, reaction};
use crate::board::Square;

pub struct Walk {
    pub steps: Vec<Footstep>,
    /// The chance that some watcher lands a blow on the way.
    pub risk: f64,
}

pub struct Footstep {
    pub at: Square,
    /// A known watcher would answer this step.
    pub is_watched: bool,
}

/// Each watcher answers while its AP last.
pub fn footsteps(view: &View, figure: &Figure, path: &[Square]) -> Walk {
    let level = &view.level;
    let without = view.occupancy.without(figure);
    let mut watchers: Vec<_> = view.enemies().filter(|enemy| enemy.watching).cloned().collect();
    let mut unscathed = 1.0;
    let mut steps = Vec::with_capacity(path.len());
    for &at in path {
        let stepped = Figure { at, blip: false, ..figure.clone() };
        let mut occupancy = without.clone();
        occupancy.add(&stepped);
        let mut is_watched = false;
        for watcher in &mut watchers {
            let Some((answer, ap)) = reaction(level, &occupancy, watcher, &stepped, true) else { continue };
            watcher.ap -= ap;
            is_watched = true;
            let lands = match answer {
                Reaction::Shoot => {
                    let shot = aim(level, &occupancy, watcher, &stepped, FireMode::Single, true);
                    shot.map_or(0.0, |shot| hit_chance(shot.needed))
                }
                Reaction::Fight => duel(level, watcher, &stepped).win,
            };
            unscathed *= 1.0 - lands;
        }
        steps.push(Footstep { at, is_watched });
    }
    Walk { steps, risk: 1.0 - unscathed }
}

/// How many known watchers would answer an order other than a move, with its door as the order leaves it.
pub fn watchers_of(view: &View, order: &Order) -> usize {
    let mut occupancy = view.occupancy.clone();
    match *order {
        Order::Move { .. } => return 0,
        Order::Open { door, .. } | Order::Break { door, .. } | Order::Close { door, .. } => {
            if let Some(door) = view.deck().door_at(door) {
                occupancy.terrain.set_shut(door, matches!(order, Order::Close { .. }));
            }
        }
        _ => {}
    }
    let Some(actor) = order.figure().and_then(|id| view.figure(id)) else { return 0 };
    let seen = Figure { blip: false, ..actor.clone() };
    view.enemies().filter(|enemy| reaction(&view.level, &occupancy, enemy, &seen, false).is_some()).count()
}

#[test]
fn a_watcher_fires_at_each_step_until_its_ap_are_spent() {
    use crate::battle::Reach;
    use crate::battle::tests::orders::{at, watch};
    use crate::battle::tests::table::Table;
    use crate::content::Side;

    let mut table = Table::new("a.....z\n.......");
    table.play(watch('z', Reach::Any));
    let path = [at(0, 1), at(1, 1), at(0, 1), at(0, 0)];
    let Walk { steps, risk } = footsteps(&table.view(Side::Team1), &table.figure('a'), &path);
    assert_eq!(steps.iter().map(|step| step.is_watched).collect::<Vec<_>>(), [true, true, true, false]);
    assert!((risk - (1.0 - (1.0 - hit_chance(9)).powi(3))).abs() < 1e-9, "{risk}");
}
